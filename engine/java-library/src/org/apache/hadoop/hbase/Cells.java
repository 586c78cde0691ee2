// A cell is a range of one array, laid out as HBase lays it out: getValueArray is the whole array, and not the value.
package org.apache.hadoop.hbase;

import biglab.Store;
import java.util.*;
import org.apache.hadoop.hbase.util.Bytes;

/** One version of one column of one row. Copy its parts out with CellUtil.cloneValue and the like. */
public interface Cell {
    byte[] getRowArray();
    int getRowOffset();
    short getRowLength();
    byte[] getFamilyArray();
    int getFamilyOffset();
    byte getFamilyLength();
    byte[] getQualifierArray();
    int getQualifierOffset();
    int getQualifierLength();
    /** The array that holds the whole cell. The value is the part from getValueOffset. */
    byte[] getValueArray();
    int getValueOffset();
    int getValueLength();
    long getTimestamp();
    @Deprecated byte getTypeByte();
    default long getSequenceId() { return 0; }
    default Type getType() {
        for (Type type : Type.values()) if (type.getCode() == getTypeByte()) return type;
        throw new UnsupportedOperationException("Invalid type of cell " + getTypeByte());
    }
    @Deprecated default byte[] getRow() { return CellUtil.cloneRow(this); }
    @Deprecated default byte[] getFamily() { return CellUtil.cloneFamily(this); }
    @Deprecated default byte[] getQualifier() { return CellUtil.cloneQualifier(this); }
    @Deprecated default byte[] getValue() { return CellUtil.cloneValue(this); }

    enum Type {
        Put(4), Delete(8), DeleteFamilyVersion(10), DeleteColumn(12), DeleteFamily(14);
        private final byte code;
        Type(int code) { this.code = (byte) code; }
        public byte getCode() { return code; }
    }
}

public interface CellScanner {
    Cell current();
    boolean advance() throws java.io.IOException;
}

public interface CellScannable {
    CellScanner cellScanner();
}

/** The usual kind of Cell. */
public class KeyValue implements Cell, Cloneable {
    @Deprecated public static final Comparator<Cell> COMPARATOR = CellComparator.getInstance();
    private final byte[] bytes;
    private final int at;

    public enum Type {
        Minimum(0), Put(4), Delete(8), DeleteFamilyVersion(10), DeleteColumn(12), DeleteFamily(14), Maximum(255);
        private final byte code;
        Type(int code) { this.code = (byte) code; }
        public byte getCode() { return code; }
        public static Type codeToType(byte code) {
            for (Type type : values()) if (type.code == code) return type;
            throw new RuntimeException("Unknown code " + code);
        }
    }

    public KeyValue() { this(new byte[0], null, null, null); }
    public KeyValue(byte[] bytes) { this(bytes, 0); }
    public KeyValue(byte[] bytes, int offset) { this.bytes = bytes; at = offset; }
    public KeyValue(byte[] bytes, int offset, int length) { this(bytes, offset); }
    public KeyValue(byte[] row, byte[] family, byte[] qualifier) {
        this(row, family, qualifier, Long.MAX_VALUE, Type.Maximum, null);
    }
    public KeyValue(byte[] row, byte[] family, byte[] qualifier, byte[] value) {
        this(row, family, qualifier, Long.MAX_VALUE, value);
    }
    public KeyValue(byte[] row, byte[] family, byte[] qualifier, long timestamp, byte[] value) {
        this(row, family, qualifier, timestamp, Type.Put, value);
    }
    public KeyValue(byte[] row, byte[] family, byte[] qualifier, long timestamp, Type type) {
        this(row, family, qualifier, timestamp, type, null);
    }
    public KeyValue(byte[] row, byte[] family, byte[] qualifier, long timestamp, Type type, byte[] value) {
        this(new byte[Store.write(null, 0, row, family, qualifier, timestamp, 0, value)], 0);
        Store.write(bytes, 0, row, family, qualifier, timestamp, type.code, value);
    }
    public KeyValue(Cell cell) {
        this(cell.getRow(), cell.getFamily(), cell.getQualifier(), cell.getTimestamp(),
            Type.codeToType(cell.getTypeByte()), cell.getValue());
    }
    private int length(int part) { return Store.start(bytes, at, part + 1) - Store.start(bytes, at, part); }
    public byte[] getBuffer() { return bytes; }
    public int getOffset() { return at; }
    public int getLength() { return Store.start(bytes, at, 5) - at; }
    public int getKeyLength() { return getValueOffset() - at - 8; }
    public byte[] getKey() { return Bytes.copy(bytes, at + 8, getKeyLength()); }
    public String getKeyString() { return Bytes.toStringBinary(getKey()); }
    public byte[] getRowArray() { return bytes; }
    public int getRowOffset() { return at + 10; }
    public short getRowLength() { return (short) (length(0) - 1); }
    public byte[] getFamilyArray() { return bytes; }
    public int getFamilyOffset() { return Store.start(bytes, at, 1); }
    public byte getFamilyLength() { return (byte) length(1); }
    public byte[] getQualifierArray() { return bytes; }
    public int getQualifierOffset() { return Store.start(bytes, at, 2); }
    public int getQualifierLength() { return length(2); }
    public byte[] getValueArray() { return bytes; }
    public int getValueOffset() { return Store.start(bytes, at, 4); }
    public int getValueLength() { return length(4); }
    public long getTimestamp() { return Bytes.toLong(bytes, Store.start(bytes, at, 3)); }
    public byte getTypeByte() { return bytes[getValueOffset() - 1]; }
    public byte[] getRow() { return Store.part(bytes, at, 0); }
    public byte[] getFamily() { return Store.part(bytes, at, 1); }
    public byte[] getQualifier() { return Store.part(bytes, at, 2); }
    public byte[] getValue() { return Store.part(bytes, at, 4); }
    public boolean isLatestTimestamp() { return getTimestamp() == Long.MAX_VALUE; }
    public KeyValue clone() { return new KeyValue(this); }
    public boolean equals(Object other) { return other instanceof Cell && CellUtil.equals(this, (Cell) other); }
    public int hashCode() { return Bytes.hashCode(getKey()); }
    public static byte[][] parseColumn(byte[] column) { return CellUtil.parseColumn(column); }
    public static byte[] makeColumn(byte[] family, byte[] qualifier) { return CellUtil.makeColumn(family, qualifier); }
    public String toString() { return CellUtil.getCellKeyAsString(this); }
}

/** Orders cells as a store does: by row, family and qualifier, and then the newest first. */
public interface CellComparator extends Comparator<Cell> {
    static CellComparator getInstance() {
        return (a, b) -> {
            int order = Bytes.compareTo(a.getRow(), b.getRow());
            if (order == 0) order = Bytes.compareTo(a.getFamily(), b.getFamily());
            if (order == 0) order = Bytes.compareTo(a.getQualifier(), b.getQualifier());
            if (order == 0) order = Long.compare(b.getTimestamp(), a.getTimestamp());
            return order == 0 ? (b.getTypeByte() & 255) - (a.getTypeByte() & 255) : order;
        };
    }
    default int compareRows(Cell a, Cell b) { return Bytes.compareTo(a.getRow(), b.getRow()); }
}

/** Copies and compares the parts of cells. */
public final class CellUtil {
    public static byte[] cloneRow(Cell c) { return Bytes.copy(c.getRowArray(), c.getRowOffset(), c.getRowLength()); }
    public static byte[] cloneFamily(Cell c) {
        return Bytes.copy(c.getFamilyArray(), c.getFamilyOffset(), c.getFamilyLength());
    }
    public static byte[] cloneQualifier(Cell c) {
        return Bytes.copy(c.getQualifierArray(), c.getQualifierOffset(), c.getQualifierLength());
    }
    public static byte[] cloneValue(Cell c) {
        return Bytes.copy(c.getValueArray(), c.getValueOffset(), c.getValueLength());
    }
    public static byte[] copyRow(Cell cell) { return cell.getRow(); }
    private static boolean same(byte[] part, byte[] given) {
        return given == null ? part.length == 0 : Bytes.equals(part, given);
    }
    @Deprecated public static boolean matchingRow(Cell cell, byte[] row) { return same(cell.getRow(), row); }
    public static boolean matchingRows(Cell cell, byte[] row) { return same(cell.getRow(), row); }
    public static boolean matchingRows(Cell a, Cell b) { return same(a.getRow(), b.getRow()); }
    public static boolean matchingFamily(Cell cell, byte[] family) { return same(cell.getFamily(), family); }
    public static boolean matchingFamily(Cell a, Cell b) { return same(a.getFamily(), b.getFamily()); }
    public static boolean matchingQualifier(Cell cell, byte[] qualifier) {
        return same(cell.getQualifier(), qualifier);
    }
    public static boolean matchingQualifier(Cell a, Cell b) { return same(a.getQualifier(), b.getQualifier()); }
    public static boolean matchingColumn(Cell cell, byte[] family, byte[] qualifier) {
        return matchingFamily(cell, family) && matchingQualifier(cell, qualifier);
    }
    public static boolean matchingColumn(Cell a, Cell b) { return matchingFamily(a, b) && matchingQualifier(a, b); }
    public static boolean matchingValue(Cell cell, byte[] value) { return same(cell.getValue(), value); }
    public static boolean matchingValue(Cell a, Cell b) { return same(a.getValue(), b.getValue()); }
    public static boolean matchingTimestamp(Cell a, Cell b) { return a.getTimestamp() == b.getTimestamp(); }
    public static boolean equals(Cell a, Cell b) { return CellComparator.getInstance().compare(a, b) == 0; }
    public static boolean isPut(Cell cell) { return cell.getTypeByte() == 4; }
    public static boolean isDelete(Cell cell) { return cell.getTypeByte() >= 8; }
    @Deprecated public static boolean isDeleteFamily(Cell cell) { return cell.getTypeByte() == 14; }
    @Deprecated public static boolean isDeleteColumns(Cell cell) { return cell.getTypeByte() == 12; }
    @Deprecated public static Cell createCell(byte[] row, byte[] family, byte[] qualifier, long timestamp, byte type,
            byte[] value) {
        return new KeyValue(row, family, qualifier, timestamp, KeyValue.Type.codeToType(type), value);
    }
    public static byte[] makeColumn(byte[] family, byte[] qualifier) {
        return Bytes.add(family, new byte[] { ':' }, qualifier);
    }
    public static byte[][] parseColumn(byte[] column) {
        int colon = Bytes.indexOf(column, (byte) ':');
        if (colon < 0) return new byte[][] { column };
        return new byte[][] { Bytes.head(column, colon), Bytes.tail(column, column.length - colon - 1) };
    }
    public static String getCellKeyAsString(Cell c) {
        return Bytes.toStringBinary(c.getRow()) + "/" + Bytes.toStringBinary(c.getFamily()) + (c.getFamilyLength() > 0
            ? ":" : "")
            + Bytes.toStringBinary(c.getQualifier()) + "/" + (c.getTimestamp() == Long.MAX_VALUE ? "LATEST_TIMESTAMP"
            : c.getTimestamp())
            + "/" + KeyValue.Type.codeToType(c.getTypeByte()) + "/vlen=" + c.getValueLength() + "/seqid=0";
    }
    public static String toString(Cell cell, boolean verbose) {
        return cell == null ? "" : getCellKeyAsString(cell) + (verbose ? "/" + Bytes.toStringBinary(cell.getValue())
            : "");
    }
}

public class KeyValueUtil {
    public static KeyValue ensureKeyValue(Cell cell) {
        return cell instanceof KeyValue ? (KeyValue) cell : new KeyValue(cell);
    }
    public static KeyValue copyToNewKeyValue(Cell cell) { return new KeyValue(cell); }
}

public enum CellBuilderType { DEEP_COPY, SHALLOW_COPY }

public final class CellBuilderFactory {
    public static CellBuilder create(CellBuilderType type) { return new CellBuilder(); }
}

public final class CellBuilder {
    private byte[] row, family, qualifier, value;
    private long timestamp = Long.MAX_VALUE;
    private Cell.Type type;

    CellBuilder() {}
    public CellBuilder setRow(byte[] row) { this.row = row; return this; }
    public CellBuilder setFamily(byte[] family) { this.family = family; return this; }
    public CellBuilder setQualifier(byte[] qualifier) { this.qualifier = qualifier; return this; }
    public CellBuilder setTimestamp(long timestamp) { this.timestamp = timestamp; return this; }
    public CellBuilder setType(Cell.Type type) { this.type = type; return this; }
    public CellBuilder setValue(byte[] value) { this.value = value; return this; }
    public Cell build() {
        if (type == null) throw new IllegalArgumentException("The type can't be NULL");
        return CellUtil.createCell(row, family, qualifier, timestamp, type.getCode(), value);
    }
}
