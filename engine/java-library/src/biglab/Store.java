// The one door from HBase's client classes to the store. Cells cross it as KeyValues, packed end to end.
package biglab;

import java.io.IOException;
import org.apache.hadoop.hbase.DoNotRetryIOException;
import org.apache.hadoop.hbase.client.*;

public final class Store {
    /** Writes a KeyValue at this place if it fits, and gives the place after it. */
    public static native int write(byte[] to, int at, byte[] row, byte[] family, byte[] qualifier, long time, int type,
        byte[] value);
    /** Where the column's newest cell starts, or -1. */
    public static native int find(byte[] cells, byte[] family, byte[] qualifier);
    public static native int count(byte[] cells, int size);
    /** Where a part of the cell starts: 0 its row, 1 family, 2 qualifier, 3 timestamp, 4 value, 5 the next cell. */
    public static native int start(byte[] cells, int at, int part);
    /** A copy of that part. */
    public static native byte[] part(byte[] cells, int at, int part);
    public static native void mutate(String table, Object[] mutations) throws IOException;
    public static native byte[] get(String table, Object scan) throws IOException;
    public static native Object open(String table, Object scan) throws IOException;
    /** The next rows, which may be none, or null at the end. */
    public static native byte[][] next(Object scanner) throws IOException;
    public static native long rowsExamined(Object scanner);
    /** Adds a long to a cell, or bytes to its end. */
    public static native void update(String table, byte[] cells, int at, boolean isIncrement) throws IOException;
    public static native String[] admin(String action, String... arguments) throws IOException;
    public static String[] admin(Admin admin, String action, String... arguments) throws IOException {
        checkOpen(admin, action);
        return admin(action, arguments);
    }
    public static void checkOpen(Admin admin, String action) throws IOException {
        if (!admin.getConnection().isClosed()) return;
        // These two read hbase:meta, where the others ask the master.
        if (action.equals("exists") || action.equals("is_enabled")) {
            throw new RetriesExhaustedException("Failed after attempts=16, exceptions:\n"
                + "java.io.IOException: connection is closed");
        }
        throw new DoNotRetryIOException("Connection was closed while trying to get master");
    }
    /** For each region: its start key, end key, name, encoded name and server. */
    public static native byte[][] regions(String table) throws IOException;
    /** With null for the splits, it changes a table that exists. */
    public static native void define(String[] schema, byte[][] splits) throws IOException;
    public static native String describe(String[] schema, boolean isFamily);
    public static native String tableName(String name);
    public static native void checkFamily(String name);
    public static native void checkFilter(byte[] text);
    public static native byte[] storeFile(String family, byte[] cells, long now) throws IOException;
    public static native int bulkLoad(String... arguments);
    /** Counts the mutations that wait in write buffers. */
    public static native void holding(int change);
    /** Notes that a Result gave null for this column, or with no family for a whole row. */
    public static native void missed(byte[] family, byte[] qualifier);
    private static native String cause(String failure);
    /** Hints at the cause of a failure that the student sees, if it lies in the use of HBase. */
    public static void explain(Throwable failure) {
        String cause = cause(failure.toString());
        if (!cause.isEmpty()) Traps.hint(cause);
    }
    /** Hints, once in a run, that HBase 2 has dropped an API. */
    public static native void removed(String old, String modern);
}
