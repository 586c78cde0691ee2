// HBase 1's HTable and HConnection are the classes behind HBase 2's interfaces, so both generations work side by side.
package org.apache.hadoop.hbase.client;

import biglab.Store;
import java.io.*;
import java.util.*;
import java.util.concurrent.ExecutorService;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.filter.CompareFilter.CompareOp;
import org.apache.hadoop.hbase.util.*;

public class ConnectionFactory {
    public static Connection createConnection() throws IOException {
        return createConnection(HBaseConfiguration.create());
    }
    /** Make one, and share it. */
    public static Connection createConnection(Configuration conf) throws IOException {
        return new ConnectionImplementation(conf);
    }
    public static Connection createConnection(Configuration conf, ExecutorService pool) throws IOException {
        return createConnection(conf);
    }
}

/** The way to tables and to the master. */
public interface Connection extends Closeable {
    Configuration getConfiguration();
    /** This does not check that the table exists. */
    Table getTable(TableName name) throws IOException;
    default Table getTable(TableName name, ExecutorService pool) throws IOException { return getTable(name); }
    Admin getAdmin() throws IOException;
    boolean isClosed();
    default boolean isAborted() { return false; }
    default BufferedMutator getBufferedMutator(TableName name) throws IOException {
        return getBufferedMutator(new BufferedMutatorParams(name));
    }
    BufferedMutator getBufferedMutator(BufferedMutatorParams params) throws IOException;
    default RegionLocator getRegionLocator(TableName name) throws IOException { return () -> name; }
}

@Deprecated
public interface HConnection extends Connection {
    HTableInterface getTable(TableName name) throws IOException;
    default HTableInterface getTable(String name) throws IOException { return getTable(TableName.valueOf(name)); }
    default HTableInterface getTable(byte[] name) throws IOException { return getTable(TableName.valueOf(name)); }
    default HTableDescriptor[] listTables() throws IOException { return getAdmin().listTables(); }
    default TableName[] listTableNames() throws IOException { return getAdmin().listTableNames(); }
}

@Deprecated
public class HConnectionManager {
    public static HConnection createConnection(Configuration conf) throws IOException {
        Store.removed("HConnectionManager", "ConnectionFactory.createConnection(conf)");
        return ConnectionImplementation.old(conf);
    }
    public static HConnection getConnection(Configuration conf) throws IOException { return createConnection(conf); }
}

@Deprecated
public class HTablePool implements Closeable {
    private final Configuration conf;

    public HTablePool(Configuration conf, int size) { this.conf = conf; }
    public HTablePool() { this(HBaseConfiguration.create(), 0); }
    public void closeTablePool(String name) throws IOException {}
    public HTableInterface getTable(String name) {
        Store.removed("HTablePool", "connection.getTable(TableName.valueOf(name))");
        return new HTable(ConnectionImplementation.old(conf), TableName.valueOf(name));
    }
    public HTableInterface getTable(byte[] name) { return getTable(Bytes.toString(name)); }
    public void putTable(HTableInterface table) throws IOException { table.close(); }
    public void close() throws IOException {}
}

class ConnectionImplementation implements HConnection {
    private final Configuration conf;
    private boolean isClosed;
    boolean isOld;

    // One that was reached in a way that only HBase 1 has.
    static ConnectionImplementation old(Configuration conf) {
        ConnectionImplementation connection = new ConnectionImplementation(conf);
        connection.isOld = true;
        return connection;
    }
    ConnectionImplementation(Configuration conf) { this.conf = Objects.requireNonNull(conf); }
    void check() throws IOException { if (isClosed) throw new LocalConnectionClosedException(this + " closed"); }
    static class LocalConnectionClosedException extends DoNotRetryIOException {
        LocalConnectionClosedException(String message) { super(message); }
    }
    public Configuration getConfiguration() { return conf; }
    public HTableInterface getTable(TableName name) { return new HTable(this, name); }
    public Admin getAdmin() { return new HBaseAdmin(this); }
    public BufferedMutator getBufferedMutator(BufferedMutatorParams params) {
        HTable table = new HTable(this, params.getTableName());
        table.setAutoFlush(false);
        table.bufferSize = params.getWriteBufferSize();
        BufferedMutator mutator = () -> table;
        if (params.getListener() != null) {
            table.onFailure = failure -> params.getListener().onException(failure, mutator);
        }
        return mutator;
    }
    public boolean isClosed() { return isClosed; }
    public void close() { isClosed = true; }
    public String toString() { return "hconnection-0x" + Integer.toHexString(hashCode()); }
}

/** Reads and writes one table. */
public interface Table extends Closeable {
    TableName getName();
    Configuration getConfiguration();
    Result get(Get get) throws IOException;
    ResultScanner getScanner(Scan scan) throws IOException;
    void put(Put put) throws IOException;
    /** Much quicker than one put at a time. Rows succeed or fail each on its own. */
    void put(List<Put> puts) throws IOException;
    void delete(Delete delete) throws IOException;
    /** Takes the deletes that succeed out of the list. */
    void delete(List<Delete> deletes) throws IOException;
    Result increment(Increment increment) throws IOException;
    Result append(Append append) throws IOException;
    Result mutateRow(RowMutations mutations) throws IOException;
    void batch(List<? extends Row> actions, Object[] results) throws IOException, InterruptedException;
    CheckAndMutateResult checkAndMutate(CheckAndMutate change) throws IOException;
    @Deprecated default Object[] batch(List<? extends Row> actions) throws IOException, InterruptedException {
        Object[] results = new Object[actions.size()];
        batch(actions, results);
        return results;
    }
    default List<CheckAndMutateResult> checkAndMutate(List<CheckAndMutate> changes) throws IOException {
        List<CheckAndMutateResult> results = new ArrayList<>();
        for (CheckAndMutate change : changes) results.add(checkAndMutate(change));
        return results;
    }
    default TableDescriptor getDescriptor() throws IOException { return getTableDescriptor(); }
    @Deprecated default HTableDescriptor getTableDescriptor() throws IOException {
        return HTableDescriptor.ofSettings(Store.admin("schema", getName().toString()));
    }
    default RegionLocator getRegionLocator() throws IOException { return this::getName; }
    default Result[] get(List<Get> gets) throws IOException {
        Result[] rows = new Result[gets.size()];
        int at = 0;
        for (Get get : gets) rows[at++] = get(get);
        return rows;
    }
    default boolean exists(Get get) throws IOException { return !get(new Get(get)).isEmpty(); }
    default boolean[] exists(List<Get> gets) throws IOException {
        boolean[] found = new boolean[gets.size()];
        for (int i = 0; i < found.length; i++) found[i] = exists(gets.get(i));
        return found;
    }
    @Deprecated default boolean[] existsAll(List<Get> gets) throws IOException { return exists(gets); }
    default ResultScanner getScanner(byte[] family) throws IOException {
        return getScanner(new Scan().addFamily(family));
    }
    default ResultScanner getScanner(byte[] family, byte[] qualifier) throws IOException {
        return getScanner(new Scan().addColumn(family, qualifier));
    }
    /** Adds to a counter, and gives the sum. */
    default long incrementColumnValue(byte[] row, byte[] family, byte[] qualifier, long amount) throws IOException {
        return Bytes.toLong(increment(new Increment(row).addColumn(family, qualifier, amount)).value());
    }
    default long incrementColumnValue(byte[] row, byte[] family, byte[] qualifier, long amount, Durability durability)
            throws IOException {
        return incrementColumnValue(row, family, qualifier, amount);
    }
    /** Puts only if the column has this value, or with null none. */
    @Deprecated
    default boolean checkAndPut(byte[] row, byte[] family, byte[] qualifier, byte[] value, Put put) throws IOException {
        return checkAndPut(row, family, qualifier, CompareOperator.EQUAL, value, put);
    }
    @Deprecated default boolean checkAndPut(byte[] row, byte[] family, byte[] qualifier, CompareOp op, byte[] value,
            Put put) throws IOException {
        return checkAndPut(row, family, qualifier, CompareOperator.valueOf(op.name()), value, put);
    }
    @Deprecated
    default boolean checkAndPut(byte[] row, byte[] family, byte[] qualifier, CompareOperator op, byte[] value, Put put)
            throws IOException {
        return checkAndMutate(row, family).qualifier(qualifier).ifMatches(op, value).thenPut(put);
    }
    @Deprecated default boolean checkAndDelete(byte[] row, byte[] family, byte[] qualifier, byte[] value, Delete delete)
            throws IOException {
        return checkAndDelete(row, family, qualifier, CompareOperator.EQUAL, value, delete);
    }
    @Deprecated default boolean checkAndDelete(byte[] row, byte[] family, byte[] qualifier, CompareOperator op,
        byte[] value, Delete delete)
            throws IOException {
        return checkAndMutate(row, family).qualifier(qualifier).ifMatches(op, value).thenDelete(delete);
    }
    @Deprecated default boolean checkAndDelete(byte[] row, byte[] family, byte[] qualifier, CompareOp op, byte[] value,
        Delete delete)
            throws IOException {
        return checkAndDelete(row, family, qualifier, CompareOperator.valueOf(op.name()), value, delete);
    }
    @Deprecated default boolean checkAndMutate(byte[] row, byte[] family, byte[] qualifier, CompareOperator op,
        byte[] value, RowMutations all)
            throws IOException {
        return checkAndMutate(row, family).qualifier(qualifier).ifMatches(op, value).thenMutate(all);
    }
    @Deprecated default boolean checkAndMutate(byte[] row, byte[] family, byte[] qualifier, CompareOp op, byte[] value,
        RowMutations all)
            throws IOException {
        return checkAndMutate(row, family, qualifier, CompareOperator.valueOf(op.name()), value, all);
    }
    @Deprecated default CheckAndMutateBuilder checkAndMutate(byte[] row, byte[] family) {
        return new CheckAndMutateBuilder(this, row, family);
    }
    @Deprecated default CheckAndMutateBuilder checkAndMutate(byte[] row, org.apache.hadoop.hbase.filter.Filter filter) {
        CheckAndMutateBuilder builder = new CheckAndMutateBuilder(this, row, null);
        builder.test.ifMatches(filter);
        return builder;
    }

    final class CheckAndMutateBuilder {
        private final Table table;
        private final CheckAndMutate.Builder test;
        private final byte[] family;
        private byte[] qualifier;
        CheckAndMutateBuilder(Table table, byte[] row, byte[] family) {
            this.table = table;
            this.family = family;
            test = CheckAndMutate.newBuilder(row);
        }
        public CheckAndMutateBuilder qualifier(byte[] qualifier) { this.qualifier = qualifier; return this; }
        public CheckAndMutateBuilder ifNotExists() { return ifEquals(null); }
        public CheckAndMutateBuilder ifEquals(byte[] value) { return ifMatches(CompareOperator.EQUAL, value); }
        public CheckAndMutateBuilder ifMatches(CompareOperator op, byte[] value) {
            test.ifMatches(family, qualifier, op, value);
            return this;
        }
        public boolean thenPut(Put put) throws IOException { return table.checkAndMutate(test.build(put)).isSuccess(); }
        public boolean thenDelete(Delete delete) throws IOException {
            return table.checkAndMutate(test.build(delete)).isSuccess();
        }
        public boolean thenMutate(RowMutations all) throws IOException {
            return table.checkAndMutate(test.build(all)).isSuccess();
        }
    }
}

@Deprecated
public interface HTableInterface extends Table {
    default byte[] getTableName() { return getName().getName(); }
    /** With false, puts wait in the client until flushCommits or close. */
    void setAutoFlush(boolean flushes);
    default void setAutoFlush(boolean flushes, boolean clearsOnFailure) { setAutoFlush(flushes); }
    default void setAutoFlushTo(boolean flushes) { setAutoFlush(flushes); }
    boolean isAutoFlush();
    void flushCommits() throws IOException;
    long getWriteBufferSize();
    void setWriteBufferSize(long bytes) throws IOException;
}

/** HBase 1's table. In HBase 2, connection.getTable gives a Table. */
public class HTable implements HTableInterface {
    private final ConnectionImplementation connection;
    private final TableName name;
    private final List<Mutation> buffer = new ArrayList<>();
    private boolean flushes = true;
    private long buffered;
    long bufferSize = 2097152;
    interface Handler { void take(RetriesExhaustedWithDetailsException failure) throws IOException; }
    Handler onFailure = failure -> { throw failure; };

    HTable(ConnectionImplementation connection, TableName name) {
        this.connection = connection;
        this.name = Objects.requireNonNull(name);
    }
    @Deprecated public HTable(Configuration conf, TableName name) throws IOException {
        this(ConnectionImplementation.old(conf), name);
        Store.removed("new HTable(conf, name)",
            "ConnectionFactory.createConnection(conf).getTable(TableName.valueOf(name))");
    }
    @Deprecated
    public HTable(Configuration conf, String name) throws IOException { this(conf, TableName.valueOf(name)); }
    @Deprecated
    public HTable(Configuration conf, byte[] name) throws IOException { this(conf, TableName.valueOf(name)); }
    private String table() throws IOException { connection.check(); return name.getNameAsString(); }
    public TableName getName() { return name; }
    public Configuration getConfiguration() { return connection.getConfiguration(); }
    public HConnection getConnection() { return connection; }
    public Result get(Get get) throws IOException {
        Result row = get.page(Store.get(table(), get.packed()));
        if (!get.checksExistence) return row;
        Result answer = new Result();
        answer.setExists(!row.isEmpty());
        return answer;
    }
    public ResultScanner getScanner(Scan scan) throws IOException { return new ClientScanner(table(), scan); }
    public void put(Put put) throws IOException {
        if (!flushes) hold(put);
        // HBase 1 sends even one put as a batch, and so fails as a batch does.
        else if (connection.isOld) send(new Object[] { put });
        else Store.mutate(table(), new Object[] { put });
    }
    public void put(List<Put> puts) throws IOException {
        if (flushes) send(puts.toArray());
        else for (Put put : puts) hold(put);
    }
    public void delete(Delete delete) throws IOException { Store.mutate(table(), new Object[] { delete }); }
    public void delete(List<Delete> deletes) throws IOException {
        send(deletes.toArray());
        while (!deletes.isEmpty()) deletes.remove(deletes.size() - 1);
    }
    void hold(Mutation mutation) throws IOException {
        if (mutation instanceof Put && mutation.isEmpty()) throw new IllegalArgumentException("No columns to insert");
        if (!(mutation instanceof Put || mutation instanceof Delete)) { apply(mutation); return; }
        buffer.add(mutation);
        Store.holding(1);
        if ((buffered += mutation.size + 400) > bufferSize) flushCommits();
    }
    private void send(Object[] mutations) throws IOException {
        try {
            if (mutations.length > 0) Store.mutate(table(), mutations);
        } catch (IOException cause) {
            List<Row> failed = new ArrayList<>();
            Set<byte[]> families = cause instanceof TableNotFoundException
                ? null : getDescriptor().getColumnFamilyNames();
            for (Object each : mutations) {
                boolean isFine = cause instanceof org.apache.hadoop.hbase.regionserver.NoSuchColumnFamilyException
                    && families.containsAll(((Mutation) each).getFamilyCellMap().keySet());
                if (!isFine) failed.add((Row) each);
            }
            throw new RetriesExhaustedWithDetailsException(Collections.nCopies(failed.size(), cause), failed);
        }
    }
    public Result increment(Increment increment) throws IOException { return update(increment, "increment"); }
    public Result append(Append append) throws IOException { return update(append, "append"); }
    private Result update(Mutation change, String verb) throws IOException {
        if (change.isEmpty()) throw new IOException("Invalid arguments to " + verb + ", no columns specified");
        Get get = new Get(change.row);
        // Each mention of a column starts from the old value, so only the last one lasts.
        Map<String, Integer> last = new LinkedHashMap<>();
        for (int at = 0; at < change.size; at = Store.start(change.cells, at, 5)) {
            byte[] family = Store.part(change.cells, at, 1), qualifier = Store.part(change.cells, at, 2);
            get.addColumn(family, qualifier);
            last.put(Bytes.toHex(family) + ":" + Bytes.toHex(qualifier), at);
        }
        // A change to several columns must not stop half way, so the first wrong one is tried before any other.
        Result before = get(get);
        for (Cell old : before.rawCells()) {
            if (change instanceof Increment && old.getValueLength() != 8) {
                Store.update(table(), change.cells, Store.find(Arrays.copyOf(change.cells, change.size),
                    old.getFamily(), old.getQualifier()), true);
            }
        }
        for (int at : last.values()) Store.update(table(), change.cells, at, change instanceof Increment);
        Result after = get(get);
        if (last.size() == change.size()) return after;
        List<Cell> answers = new ArrayList<>();
        for (Cell kept : after.rawCells()) {
            byte[] family = kept.getFamily(), qualifier = kept.getQualifier(), old = before.getValue(family, qualifier);
            for (Cell mention : change.get(family, qualifier)) {
                byte[] value = old == null ? mention.getValue()
                    : change instanceof Append ? Bytes.add(old, mention.getValue())
                    : Bytes.toBytes(Bytes.toLong(old) + Bytes.toLong(mention.getValue()));
                answers.add(new KeyValue(change.row, family, qualifier, kept.getTimestamp(), value));
            }
        }
        return Result.create(answers);
    }
    public Result mutateRow(RowMutations all) throws IOException {
        Get families = new Get(all.getRow());
        for (Mutation each : all.getMutations()) each.getFamilyCellMap().keySet().forEach(families::addFamily);
        get(families);
        if (all.getMutations().stream().allMatch(each -> each instanceof Put || each instanceof Delete)) {
            Store.mutate(table(), all.getMutations().toArray());
        } else {
            for (Mutation each : all.getMutations()) apply(each);
        }
        return new Result();
    }
    public CheckAndMutateResult checkAndMutate(CheckAndMutate change) throws IOException {
        if (!Bytes.equals(change.getRow(), change.getAction().getRow())) {
            throw new DoNotRetryIOException(DoNotRetryIOException.class.getName() + ": The row of the action <"
                + Bytes.toStringBinary(change.getAction().getRow()) + "> doesn't match the original one <"
                + Bytes.toStringBinary(change.getRow()) + ">");
        }
        boolean holds = change.holds(this);
        return new CheckAndMutateResult(holds, holds ? (Result) apply(change.getAction()) : null);
    }
    private Object apply(Row action) throws IOException {
        if (action instanceof Get) return get((Get) action);
        if (action instanceof Increment) return increment((Increment) action);
        if (action instanceof Append) return append((Append) action);
        if (action instanceof RowMutations) return mutateRow((RowMutations) action);
        if (action instanceof CheckAndMutate) return checkAndMutate((CheckAndMutate) action);
        Store.mutate(table(), new Object[] { (Mutation) action });
        return new Result();
    }
    public void batch(List<? extends Row> actions, Object[] results) throws IOException, InterruptedException {
        if (results != null && results.length != actions.size()) throw new AssertionError("results.length");
        List<Throwable> causes = new ArrayList<>();
        List<Row> failed = new ArrayList<>();
        int at = 0;
        for (Row action : actions) {
            Object result;
            try {
                result = apply(action);
            } catch (IOException cause) {
                causes.add(cause);
                failed.add(action);
                result = cause;
            }
            if (results != null) results[at++] = result;
        }
        if (!failed.isEmpty()) throw new RetriesExhaustedWithDetailsException(causes, failed);
    }
    @Deprecated public byte[][] getStartKeys() throws IOException { return getRegionLocator().getStartKeys(); }
    @Deprecated public byte[][] getEndKeys() throws IOException { return getRegionLocator().getEndKeys(); }
    @Deprecated public Pair<byte[][], byte[][]> getStartEndKeys() throws IOException {
        return getRegionLocator().getStartEndKeys();
    }
    @Deprecated public HRegionLocation getRegionLocation(byte[] row) throws IOException {
        return getRegionLocator().getRegionLocation(row);
    }
    @Deprecated public void setScannerCaching(int rows) {}
    @Deprecated public List<Row> getWriteBuffer() { return flushes ? null : new ArrayList<>(buffer); }
    @Deprecated public HRegionLocation getRegionLocation(String row) throws IOException {
        return getRegionLocation(Bytes.toBytes(row));
    }
    public void setAutoFlush(boolean flushes) { this.flushes = flushes; }
    public boolean isAutoFlush() { return flushes; }
    public long getWriteBufferSize() { return bufferSize; }
    public void setWriteBufferSize(long bytes) throws IOException { bufferSize = bytes; }
    public void flushCommits() throws IOException {
        Object[] waiting = buffer.toArray();
        buffer.clear();
        buffered = 0;
        Store.holding(-waiting.length);
        try {
            send(waiting);
        } catch (RetriesExhaustedWithDetailsException failure) {
            onFailure.take(failure);
        }
    }
    public void close() throws IOException { flushCommits(); }
    public String toString() { return name + ";" + connection; }
}

/** Gathers mutations, and sends them when its buffer is full, on flush and on close. Until then no read sees them. */
public interface BufferedMutator extends Closeable {
    HTable table();
    default TableName getName() { return table().getName(); }
    default Configuration getConfiguration() { return table().getConfiguration(); }
    default void mutate(Mutation mutation) throws IOException { table().hold(mutation); }
    default void mutate(List<? extends Mutation> all) throws IOException {
        for (Mutation mutation : all) mutate(mutation);
    }
    default void flush() throws IOException { table().flushCommits(); }
    default void close() throws IOException { flush(); }
    default long getWriteBufferSize() { return table().getWriteBufferSize(); }

    /** Hears of the mutations that failed. Without one, flush throws. */
    interface ExceptionListener {
        void onException(RetriesExhaustedWithDetailsException failure, BufferedMutator mutator)
                throws RetriesExhaustedWithDetailsException;
    }
}

public class BufferedMutatorParams {
    private final TableName name;
    private long size = 2097152;
    private BufferedMutator.ExceptionListener listener;

    public BufferedMutatorParams(TableName name) { this.name = name; }
    public TableName getTableName() { return name; }
    public long getWriteBufferSize() { return size; }
    public BufferedMutatorParams writeBufferSize(long bytes) { size = bytes; return this; }
    public BufferedMutatorParams pool(ExecutorService pool) { return this; }
    public BufferedMutator.ExceptionListener getListener() { return listener; }
    public BufferedMutatorParams listener(BufferedMutator.ExceptionListener listener) {
        this.listener = listener;
        return this;
    }
}

/** Some of a batch failed. The rest was written. */
public class RetriesExhaustedWithDetailsException extends RetriesExhaustedException {
    private final List<? extends Throwable> causes;
    private final List<Row> rows;

    RetriesExhaustedWithDetailsException(List<? extends Throwable> causes, List<Row> rows) {
        super("Failed " + rows.size() + " action" + (rows.size() == 1 ? ": " : "s: ") + causes.get(0).getMessage()
            + ": " + rows.size()
            + " time" + (rows.size() == 1 ? "" : "s") + ", servers with issues: null");
        this.causes = causes;
        this.rows = rows;
    }
    public int getNumExceptions() { return causes.size(); }
    public List<Throwable> getCauses() { return new ArrayList<>(causes); }
    public Throwable getCause(int index) { return causes.get(index); }
    public Row getRow(int index) { return rows.get(index); }
}

/** The rows from a start key up to, but without, an end key. An empty key is the table's edge. */
public interface RegionInfo {
    Comparator<RegionInfo> COMPARATOR = Comparator.comparing(RegionInfo::getTable)
        .thenComparing(RegionInfo::getStartKey, Bytes.BYTES_COMPARATOR);
    byte[] getStartKey();
    byte[] getEndKey();
    String getRegionNameAsString();
    String getEncodedName();
    default byte[] getRegionName() { return Bytes.toBytes(getRegionNameAsString()); }
    default byte[] getEncodedNameAsBytes() { return Bytes.toBytes(getEncodedName()); }
    default long getRegionId() { return Long.parseLong(getRegionNameAsString().replaceAll(".*,|\\..*", "")); }
    default boolean isFirst() { return getStartKey().length == 0; }
    default boolean isLast() { return getEndKey().length == 0; }
    // Only a region that has split is offline, and those are never listed.
    default boolean isOffline() { return false; }
    default TableName getTable() { return TableName.valueOf(getRegionNameAsString().split(",")[0]); }
    default boolean containsRow(byte[] row) {
        return Bytes.compareTo(row, getStartKey()) >= 0
            && (getEndKey().length == 0 || Bytes.compareTo(row, getEndKey()) < 0);
    }
}

/** Finds a table's regions, as hbase:meta lists them. */
public interface RegionLocator extends Closeable {
    TableName getName();
    default List<HRegionLocation> getAllRegionLocations() throws IOException {
        byte[][] listed = Store.regions(getName().toString());
        List<HRegionLocation> all = new ArrayList<>();
        for (int at = 0; at < listed.length; at += 5) all.add(new HRegionLocation(listed, at));
        return all;
    }
    default HRegionLocation getRegionLocation(byte[] row) throws IOException {
        return getAllRegionLocations().stream().filter(location -> location.getRegion().containsRow(row)).findFirst()
            .get();
    }
    default HRegionLocation getRegionLocation(byte[] row, boolean reloads) throws IOException {
        return getRegionLocation(row);
    }
    default byte[][] getStartKeys() throws IOException {
        return getAllRegionLocations().stream().map(location -> location.getRegion().getStartKey())
            .toArray(byte[][]::new);
    }
    default byte[][] getEndKeys() throws IOException {
        return getAllRegionLocations().stream().map(location -> location.getRegion().getEndKey())
            .toArray(byte[][]::new);
    }
    default Pair<byte[][], byte[][]> getStartEndKeys() throws IOException {
        return new Pair<>(getStartKeys(), getEndKeys());
    }
    default void close() throws IOException {}
}
