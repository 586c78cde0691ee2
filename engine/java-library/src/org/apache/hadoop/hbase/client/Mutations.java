// Changes to one row. Each keeps its cells packed in one array, which the store reads as it stands.
package org.apache.hadoop.hbase.client;

import biglab.Store;
import java.io.IOException;
import java.util.*;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.util.Bytes;

public interface Row extends Comparable<Row> {
    Comparator<Row> COMPARATOR = (a, b) -> Bytes.compareTo(a.getRow(), b.getRow());
    byte[] getRow();
    default int compareTo(Row other) { return Bytes.compareTo(getRow(), other.getRow()); }
}

public abstract class Operation {
    static String quote(byte[] bytes) {
        return "\"" + Bytes.toStringBinary(bytes).replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }
    static byte[] checkRow(byte[] row) {
        if (row.length == 0) throw new IllegalArgumentException("Row length is 0");
        if (row.length > Short.MAX_VALUE) {
            throw new IllegalArgumentException("Row length " + row.length + " is > " + Short.MAX_VALUE);
        }
        return row;
    }
    public String toJSON() throws IOException { return toString(); }
}

/** All of one mutation is written, or none of it. */
public abstract class Mutation extends Operation implements Row, CellScannable {
    // The store reads these six by their places.
    protected byte[] row;
    protected long ts;
    byte[] cells = HConstants.EMPTY_BYTE_ARRAY;
    int size;
    private long ttl = Long.MAX_VALUE;
    private final boolean isDelete = this instanceof Delete;
    private Durability durability;
    private Map<String, byte[]> attributes;

    Mutation(byte[] row, long timestamp) { this.row = checkRow(row).clone(); ts = checkTime(timestamp); }
    Mutation(Mutation other) {
        this(other.row, other.ts);
        cells = other.cells.clone();
        size = other.size;
        ttl = other.ttl;
    }
    private static long checkTime(long time) {
        if (time < 0) throw new IllegalArgumentException("Timestamp cannot be negative. ts=" + time);
        return time;
    }
    final void addCell(byte[] family, byte[] qualifier, long time, int type, byte[] value) {
        Objects.requireNonNull(family);
        checkTime(time);
        int end = Store.write(cells, size, row, family, qualifier, time, type, value);
        if (end > cells.length) {
            Store.write(cells = Arrays.copyOf(cells, end + size), size, row, family, qualifier, time, type, value);
        }
        size = end;
    }
    final void addCell(Cell cell) throws IOException {
        if (!Bytes.equals(row, cell.getRow())) {
            throw new WrongRowIOException("The row in " + cell + " doesn't match the original one "
                + Bytes.toStringBinary(row));
        }
        addCell(cell.getFamily(), cell.getQualifier(), cell.getTimestamp(), cell.getTypeByte(), cell.getValue());
    }
    public byte[] getRow() { return row; }
    public long getTimestamp() { return ts; }
    @Deprecated public long getTimeStamp() { return ts; }
    public Mutation setTimestamp(long timestamp) { ts = checkTime(timestamp); return this; }
    /** In milliseconds. */
    public Mutation setTTL(long ttl) { this.ttl = ttl; return this; }
    public long getTTL() { return ttl; }
    public Durability getDurability() { return durability == null ? Durability.USE_DEFAULT : durability; }
    /** In biglab every edit goes to the WAL, whatever is set here. */
    public Mutation setDurability(Durability durability) { this.durability = durability; return this; }
    @Deprecated public Mutation setWriteToWAL(boolean writes) {
        return setDurability(writes ? Durability.USE_DEFAULT : Durability.SKIP_WAL);
    }
    public Mutation setAttribute(String name, byte[] value) {
        (attributes == null ? attributes = new HashMap<>() : attributes).put(name, value);
        return this;
    }
    public byte[] getAttribute(String name) { return attributes == null ? null : attributes.get(name); }
    public boolean isEmpty() { return size == 0; }
    /** The number of cells. */
    public int size() { return Store.count(cells, size); }
    public int numFamilies() { return getFamilyCellMap().size(); }
    public long heapSize() { return 200 + size + 72L * size(); }
    /** A copy of the cells, by family. */
    public NavigableMap<byte[], List<Cell>> getFamilyCellMap() {
        NavigableMap<byte[], List<Cell>> families = new TreeMap<>(Bytes.BYTES_COMPARATOR);
        for (int at = 0; at < size; at = Store.start(cells, at, 5)) {
            families.computeIfAbsent(Store.part(cells, at, 1), family -> new ArrayList<>())
                .add(new KeyValue(cells, at));
        }
        return families;
    }
    public CellScanner cellScanner() {
        List<Cell> all = new ArrayList<>();
        getFamilyCellMap().values().forEach(all::addAll);
        return Result.create(all);
    }
    public List<Cell> get(byte[] family, byte[] qualifier) {
        List<Cell> found = getFamilyCellMap().getOrDefault(family, new ArrayList<>());
        found.removeIf(cell -> !CellUtil.matchingQualifier(cell, qualifier));
        return found;
    }
    public boolean has(byte[] family, byte[] qualifier) { return !get(family, qualifier).isEmpty(); }
    public boolean has(byte[] family, byte[] qualifier, long timestamp) {
        return get(family, qualifier).stream().anyMatch(cell -> cell.getTimestamp() == timestamp);
    }
    public boolean has(byte[] family, byte[] qualifier, byte[] value) {
        return get(family, qualifier).stream().anyMatch(cell -> CellUtil.matchingValue(cell, value));
    }
    public String toString() {
        Map<String, String> families = new HashMap<>();
        int room = 5;
        for (Map.Entry<byte[], List<Cell>> family : getFamilyCellMap().entrySet()) {
            StringJoiner shown = new StringJoiner(",", quote(family.getKey()) + ":[", "]");
            for (Cell cell : family.getValue()) {
                if (--room > 0) {
                    shown.add("{\"qualifier\":" + quote(cell.getQualifier()) + ",\"vlen\":" + cell.getValueLength()
                        + ",\"tag\":[],\"timestamp\":\"" + cell.getTimestamp() + "\"}");
                }
            }
            families.put(Bytes.toStringBinary(family.getKey()), shown.toString());
        }
        return "{\"totalColumns\":" + size() + ",\"row\":" + quote(row) + ",\"families\":{" + String.join(",",
            families.values())
            + "},\"ts\":\"" + ts + "\"}";
    }
}

/** Cells to write into one row. */
public class Put extends Mutation {
    public Put(byte[] row) { super(row, Long.MAX_VALUE); }
    public Put(byte[] row, long timestamp) { super(row, timestamp); }
    public Put(byte[] row, int offset, int length) { this(Bytes.copy(row, offset, length)); }
    public Put(byte[] row, int offset, int length, long timestamp) { this(Bytes.copy(row, offset, length), timestamp); }
    public Put(Put other) { super(other); }
    /** Adds one cell. */
    public Put addColumn(byte[] family, byte[] qualifier, byte[] value) {
        addCell(family, qualifier, ts, 4, value);
        return this;
    }
    public Put addColumn(byte[] family, byte[] qualifier, long timestamp, byte[] value) {
        addCell(family, qualifier, timestamp, 4, value);
        return this;
    }
    /** HBase 1's name for addColumn. */
    @Deprecated
    public Put add(byte[] family, byte[] qualifier, byte[] value) { return add(family, qualifier, ts, value); }
    @Deprecated public Put add(byte[] family, byte[] qualifier, long timestamp, byte[] value) {
        Store.removed("put.add(family, qualifier, value)", "put.addColumn(…)");
        return addColumn(family, qualifier, timestamp, value);
    }
    @Deprecated public Put addImmutable(byte[] family, byte[] qualifier, byte[] value) {
        return addColumn(family, qualifier, value);
    }
    @Deprecated public Put addImmutable(byte[] family, byte[] qualifier, long timestamp, byte[] value) {
        return addColumn(family, qualifier, timestamp, value);
    }
    public Put add(Cell cell) throws IOException { addCell(cell); return this; }
    public Put setTimestamp(long timestamp) { super.setTimestamp(timestamp); return this; }
    public Put setTTL(long ttl) { super.setTTL(ttl); return this; }
    public Put setDurability(Durability durability) { super.setDurability(durability); return this; }
    public Put setAttribute(String name, byte[] value) { super.setAttribute(name, value); return this; }
}

/** Tombstones to write into one row. With none named, it deletes the whole row. */
public class Delete extends Mutation {
    public Delete(byte[] row) { super(row, Long.MAX_VALUE); }
    public Delete(byte[] row, long timestamp) { super(row, timestamp); }
    public Delete(byte[] row, int offset, int length) { this(Bytes.copy(row, offset, length)); }
    public Delete(Delete other) { super(other); }
    private Delete mark(byte[] family, byte[] qualifier, long time, int type) {
        addCell(family, qualifier, time, type, null);
        return this;
    }
    /** Deletes only the newest version, which may uncover an older one. addColumns deletes them all. */
    public Delete addColumn(byte[] family, byte[] qualifier) { return mark(family, qualifier, ts, 8); }
    public Delete addColumn(byte[] family, byte[] qualifier, long timestamp) {
        return mark(family, qualifier, timestamp, 8);
    }
    /** Deletes every version of the column. */
    public Delete addColumns(byte[] family, byte[] qualifier) { return mark(family, qualifier, ts, 12); }
    public Delete addColumns(byte[] family, byte[] qualifier, long timestamp) {
        return mark(family, qualifier, timestamp, 12);
    }
    public Delete addFamily(byte[] family) { return mark(family, null, ts, 14); }
    public Delete addFamily(byte[] family, long timestamp) { return mark(family, null, timestamp, 14); }
    public Delete addFamilyVersion(byte[] family, long timestamp) { return mark(family, null, timestamp, 10); }
    private Delete old() {
        Store.removed("delete.deleteColumn and deleteFamily", "addColumn, addColumns and addFamily");
        return this;
    }
    @Deprecated
    public Delete deleteColumn(byte[] family, byte[] qualifier) { return old().addColumn(family, qualifier); }
    @Deprecated public Delete deleteColumn(byte[] family, byte[] qualifier, long time) {
        return old().addColumn(family, qualifier, time);
    }
    @Deprecated
    public Delete deleteColumns(byte[] family, byte[] qualifier) { return old().addColumns(family, qualifier); }
    @Deprecated public Delete deleteColumns(byte[] family, byte[] qualifier, long time) {
        return old().addColumns(family, qualifier, time);
    }
    @Deprecated public Delete deleteFamily(byte[] family) { return old().addFamily(family); }
    @Deprecated public Delete deleteFamily(byte[] family, long time) { return old().addFamily(family, time); }
    public Delete add(Cell cell) throws IOException { addCell(cell); return this; }
    @Deprecated public Delete addDeleteMarker(Cell cell) throws IOException { return add(cell); }
    public Delete setTimestamp(long timestamp) { super.setTimestamp(timestamp); return this; }
    public Delete setDurability(Durability durability) { super.setDurability(durability); return this; }
}

/** Amounts to add to counters, which are longs of eight bytes. */
public class Increment extends Mutation {
    public Increment(byte[] row) { super(row, Long.MAX_VALUE); }
    public Increment add(Cell cell) throws IOException { addCell(cell); return this; }
    public Increment addColumn(byte[] family, byte[] qualifier, long amount) {
        addCell(family, qualifier, ts, 4, Bytes.toBytes(amount));
        return this;
    }
    public boolean hasFamilies() { return !isEmpty(); }
    public String toString() {
        StringJoiner families = new StringJoiner(", ", ", families={",
            "}").setEmptyValue(", no columns set to be incremented");
        getFamilyCellMap().forEach((family, cells) -> {
            StringJoiner columns = new StringJoiner(", ", "(family=" + Bytes.toString(family) + ", columns={", "}");
            for (Cell cell : cells) columns.add(cell + "+=" + Bytes.toLong(cell.getValue()));
            families.add(columns.toString());
        });
        return "row=" + Bytes.toStringBinary(row) + families;
    }
}

/** Bytes to add to the ends of values. */
public class Append extends Mutation {
    public Append(byte[] row) { super(row, Long.MAX_VALUE); }
    public Append add(Cell cell) throws IOException { addCell(cell); return this; }
    public Append addColumn(byte[] family, byte[] qualifier, byte[] value) {
        addCell(family, qualifier, ts, 4, value);
        return this;
    }
    @Deprecated
    public Append add(byte[] family, byte[] qualifier, byte[] value) { return addColumn(family, qualifier, value); }
}

/** Puts and deletes on one row, which take effect together. */
public class RowMutations implements Row {
    private final byte[] row;
    private final List<Mutation> mutations = new ArrayList<>();

    public RowMutations(byte[] row) { this.row = Operation.checkRow(row).clone(); }
    public RowMutations(byte[] row, int capacity) { this(row); }
    public static RowMutations of(List<? extends Mutation> all) throws IOException {
        return new RowMutations(all.get(0).row).add(all);
    }
    @Deprecated public void add(Put put) throws IOException { add((Mutation) put); }
    @Deprecated public void add(Delete delete) throws IOException { add((Mutation) delete); }
    public RowMutations add(Mutation mutation) throws IOException {
        if (!Bytes.equals(row, mutation.row)) {
            throw new WrongRowIOException("The row in the recently added Mutation <"
                + Bytes.toStringBinary(mutation.row)
                + "> doesn't match the original one <" + Bytes.toStringBinary(row) + ">");
        }
        mutations.add(mutation);
        return this;
    }
    public RowMutations add(List<? extends Mutation> all) throws IOException {
        for (Mutation mutation : all) add(mutation);
        return this;
    }
    public byte[] getRow() { return row; }
    public List<Mutation> getMutations() { return Collections.unmodifiableList(mutations); }
}

/** A change that is made only if a cell passes a test. */
public final class CheckAndMutate implements Row {
    private byte[] row, family, qualifier, value;
    private CompareOperator operator;
    private org.apache.hadoop.hbase.filter.Filter filter;
    private Row action;

    public static Builder newBuilder(byte[] row) { return new Builder(row); }
    public byte[] getRow() { return row; }
    public Row getAction() { return action; }
    boolean holds(Table table) throws IOException {
        if (filter != null) return table.exists(new Get(row).setFilter(filter));
        byte[] found = table.get(new Get(row).addColumn(family, qualifier)).value();
        if (Bytes.len(value) == 0) return Bytes.len(found) == 0;
        // Unlike in a filter, the given value is on the left.
        int order = Integer.signum(Bytes.compareTo(value, found));
        return found != null && new String[] { "<", "<=", "=", "<>", "=>", ">",
            "" }[operator.ordinal()].indexOf("<=>".charAt(order + 1)) >= 0;
    }

    public static final class Builder {
        private final CheckAndMutate made = new CheckAndMutate();
        private Builder(byte[] row) { made.row = row; }
        public Builder ifNotExists(byte[] family, byte[] qualifier) { return ifEquals(family, qualifier, null); }
        public Builder ifEquals(byte[] family, byte[] qualifier, byte[] value) {
            return ifMatches(family, qualifier, CompareOperator.EQUAL, value);
        }
        public Builder ifMatches(byte[] family, byte[] qualifier, CompareOperator operator, byte[] value) {
            made.family = family;
            made.qualifier = qualifier;
            made.operator = operator;
            made.value = value;
            return this;
        }
        public Builder ifMatches(org.apache.hadoop.hbase.filter.Filter filter) { made.filter = filter; return this; }
        public CheckAndMutate build(Row action) { made.action = action; return made; }
    }
}

public class CheckAndMutateResult {
    private final boolean success;
    private final Result result;

    public CheckAndMutateResult(boolean success, Result result) { this.success = success; this.result = result; }
    public boolean isSuccess() { return success; }
    public Result getResult() { return result; }
}
