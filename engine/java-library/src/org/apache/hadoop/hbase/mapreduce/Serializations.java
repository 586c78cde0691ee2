// Puts, Deletes, Results and cells are not Writable, so a job that shuffles them lists these in `io.serializations`.
package org.apache.hadoop.hbase.mapreduce;

import java.io.*;
import java.util.*;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.serializer.*;

abstract class Coder<T> implements Serializer<T>, Deserializer<T> {
    DataOutputStream out;
    DataInputStream in;

    public void open(OutputStream out) { this.out = new DataOutputStream(out); }
    public void open(InputStream in) { this.in = new DataInputStream(in); }
    public void close() {}
    void writeCell(Cell cell) throws IOException {
        KeyValue whole = KeyValueUtil.ensureKeyValue(cell);
        out.writeInt(whole.getLength());
        out.write(whole.getBuffer(), whole.getOffset(), whole.getLength());
    }
    void writeCells(CellScanner cells) throws IOException {
        while (cells.advance()) writeCell(cells.current());
        out.writeInt(0);
    }
    // Null at the end of a list.
    Cell readCell() throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes.length == 0 ? null : new KeyValue(bytes);
    }
}

public class MutationSerialization implements Serialization<Mutation> {
    public boolean accept(Class<?> type) { return Mutation.class.isAssignableFrom(type); }
    public Serializer<Mutation> getSerializer(Class<Mutation> type) { return new Mutations(); }
    public Deserializer<Mutation> getDeserializer(Class<Mutation> type) { return new Mutations(); }

    private static class Mutations extends Coder<Mutation> {
        public void serialize(Mutation mutation) throws IOException {
            if (!(mutation instanceof Put || mutation instanceof Delete)) {
                throw new IllegalArgumentException("Only Put and Delete are supported");
            }
            out.writeBoolean(mutation instanceof Put);
            Bytes.writeByteArray(out, mutation.getRow());
            out.writeLong(mutation.getTimestamp());
            out.writeLong(mutation.getTTL());
            writeCells(mutation.cellScanner());
        }
        public Mutation deserialize(Mutation reused) throws IOException {
            boolean isPut = in.readBoolean();
            byte[] row = Bytes.readByteArray(in);
            Mutation made = (isPut ? new Put(row, in.readLong()) : new Delete(row, in.readLong()))
                .setTTL(in.readLong());
            for (Cell cell; (cell = readCell()) != null;) if (isPut) ((Put) made).add(cell); else ((Delete) made)
                .add(cell);
            return made;
        }
    }
}

public class ResultSerialization implements Serialization<Object> {
    public boolean accept(Class<?> type) {
        return Result.class.isAssignableFrom(type) || Cell.class.isAssignableFrom(type);
    }
    public Serializer<Object> getSerializer(Class<Object> type) { return new Cells(type); }
    public Deserializer<Object> getDeserializer(Class<Object> type) { return new Cells(type); }

    private static class Cells extends Coder<Object> {
        private final boolean isRow;
        Cells(Class<?> type) { isRow = Result.class.isAssignableFrom(type); }
        public void serialize(Object value) throws IOException {
            if (isRow) writeCells(((Result) value).cellScanner());
            else writeCell((Cell) value);
        }
        public Object deserialize(Object reused) throws IOException {
            if (!isRow) return readCell();
            List<Cell> all = new ArrayList<>();
            for (Cell cell; (cell = readCell()) != null;) all.add(cell);
            return Result.create(all);
        }
    }
}

public class CellSerialization extends ResultSerialization {}

@Deprecated
public class KeyValueSerialization extends ResultSerialization {}
