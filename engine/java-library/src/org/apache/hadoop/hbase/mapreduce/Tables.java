// A table as a job's input or output. These are ordinary formats over the client, with one split for each region.
package org.apache.hadoop.hbase.mapreduce;

import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.*;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** A mapper that is given each row's key and its Result. */
public abstract class TableMapper<KEYOUT, VALUEOUT> extends Mapper<ImmutableBytesWritable, Result, KEYOUT, VALUEOUT> {}

/** A reducer that writes Puts or Deletes. The key that it writes is ignored. */
public abstract class TableReducer<KEYIN, VALUEIN, KEYOUT> extends Reducer<KEYIN, VALUEIN, KEYOUT, Mutation> {}

public class IdentityTableMapper extends TableMapper<ImmutableBytesWritable, Result> {
    public static void initJob(String table, Scan scan, Class<? extends TableMapper> mapper, Job job)
            throws IOException {
        TableMapReduceUtil.initTableMapperJob(table, scan, mapper, ImmutableBytesWritable.class, Result.class, job);
    }
    public void map(ImmutableBytesWritable key, Result value, Context context)
            throws IOException, InterruptedException {
        context.write(key, value);
    }
}

/** Joins the Puts of one row. */
public class PutCombiner<K> extends Reducer<K, Put, K, Put> {
    protected void reduce(K row, Iterable<Put> puts, Context context) throws IOException, InterruptedException {
        Put all = null;
        for (Put put : puts) {
            if (all == null) all = put;
            else for (CellScanner cells = put.cellScanner(); cells.advance();) all.add(cells.current());
        }
        context.write(row, all);
    }
}

public class IdentityTableReducer extends TableReducer<Writable, Mutation, Writable> {}

/** Sets a job up to read or write a table. */
public class TableMapReduceUtil {
    /** The two classes are those of the mapper's output. */
    public static void initTableMapperJob(String table, Scan scan, Class<? extends TableMapper> mapper,
            Class<?> keyClass, Class<?> valueClass, Job job) throws IOException {
        initTableMapperJob(table, scan, mapper, keyClass, valueClass, job, true);
    }
    public static void initTableMapperJob(TableName table, Scan scan, Class<? extends TableMapper> mapper,
            Class<?> keyClass, Class<?> valueClass, Job job) throws IOException {
        initTableMapperJob(table.toString(), scan, mapper, keyClass, valueClass, job, true);
    }
    public static void initTableMapperJob(byte[] table, Scan scan, Class<? extends TableMapper> mapper,
            Class<?> keyClass, Class<?> valueClass, Job job) throws IOException {
        initTableMapperJob(table, scan, mapper, keyClass, valueClass, job, true);
    }
    public static void initTableMapperJob(byte[] table, Scan scan, Class<? extends TableMapper> mapper,
            Class<?> keyClass, Class<?> valueClass, Job job, boolean addsJars) throws IOException {
        initTableMapperJob(Bytes.toString(table), scan, mapper, keyClass, valueClass, job, addsJars);
    }
    public static void initTableMapperJob(String table, Scan scan, Class<? extends TableMapper> mapper,
            Class<?> keyClass, Class<?> valueClass, Job job, boolean addsJars) throws IOException {
        initTableMapperJob(table, scan, mapper, keyClass, valueClass, job, addsJars, TableInputFormat.class);
    }
    public static void initTableMapperJob(String table, Scan scan, Class<? extends TableMapper> mapper,
            Class<?> keyClass, Class<?> valueClass, Job job, boolean addsJars, Class<? extends InputFormat> format)
            throws IOException {
        job.setInputFormatClass(format);
        if (keyClass != null) job.setMapOutputKeyClass(keyClass);
        if (valueClass != null) job.setMapOutputValueClass(valueClass);
        job.setMapperClass(mapper);
        job.getConfiguration().set(TableInputFormat.INPUT_TABLE, table);
        job.getConfiguration().set(TableInputFormat.SCAN, convertScanToString(scan));
        addDependencyJars(job);
    }
    public static void initTableMapperJob(String table, Scan scan, Class<? extends TableMapper> mapper,
            Class<?> keyClass, Class<?> valueClass, Job job, boolean addsJars, boolean addsCredentials,
            Class<? extends InputFormat> format) throws IOException {
        initTableMapperJob(table, scan, mapper, keyClass, valueClass, job, addsJars, format);
    }
    /** Reads several tables. Each scan names its own in the attribute Scan.SCAN_ATTRIBUTES_TABLE_NAME. */
    public static void initTableMapperJob(List<Scan> scans, Class<? extends TableMapper> mapper, Class<?> keyClass,
            Class<?> valueClass, Job job) throws IOException {
        initTableMapperJob("", new Scan(), mapper, keyClass, valueClass, job, true, MultiTableInputFormat.class);
        StringJoiner all = new StringJoiner(",");
        for (Scan scan : scans) all.add(convertScanToString(scan));
        job.getConfiguration().set(MultiTableInputFormat.SCANS, all.toString());
    }
    public static void initTableMapperJob(List<Scan> scans, Class<? extends TableMapper> mapper, Class<?> keyClass,
            Class<?> valueClass, Job job, boolean addsJars) throws IOException {
        initTableMapperJob(scans, mapper, keyClass, valueClass, job);
    }
    /** The table must exist. With null for the reducer, the mapper's Puts are written as they are. */
    public static void initTableReducerJob(String table, Class<? extends TableReducer> reducer, Job job)
            throws IOException {
        initTableReducerJob(table, reducer, job, null);
    }
    public static void initTableReducerJob(String table, Class<? extends TableReducer> reducer, Job job,
            Class partitioner) throws IOException {
        job.setOutputFormatClass(TableOutputFormat.class);
        if (reducer != null) job.setReducerClass(reducer);
        job.getConfiguration().set(TableOutputFormat.OUTPUT_TABLE, table);
        job.setOutputKeyClass(ImmutableBytesWritable.class);
        job.setOutputValueClass(Writable.class);
        if (partitioner != null) job.setPartitionerClass(partitioner);
        if (partitioner == HRegionPartitioner.class) limitNumReduceTasks(table, job);
        addDependencyJars(job);
    }
    public static void initTableReducerJob(String table, Class<? extends TableReducer> reducer, Job job,
            Class partitioner, String quorum, String serverClass, String serverImpl) throws IOException {
        initTableReducerJob(table, reducer, job, partitioner);
    }
    public static void initTableReducerJob(String table, Class<? extends TableReducer> reducer, Job job,
            Class partitioner, String quorum, String serverClass, String serverImpl, boolean addsJars)
            throws IOException {
        initTableReducerJob(table, reducer, job, partitioner);
    }
    public static void limitNumReduceTasks(String table, Job job) throws IOException {
        job.setNumReduceTasks(Math.min(job.getNumReduceTasks(),
            open(job.getConfiguration(), table).getRegionLocator().getStartKeys().length));
    }
    public static void setNumReduceTasks(String table, Job job) throws IOException {
        job.setNumReduceTasks(open(job.getConfiguration(), table).getRegionLocator().getStartKeys().length);
    }
    public static void setScannerCaching(Job job, int rows) {}
    public static void initCredentials(Job job) throws IOException {}
    public static void addDependencyJars(Job job) throws IOException { addSerializations(job.getConfiguration()); }
    @Deprecated public static void addDependencyJars(Configuration conf, Class<?>... classes) throws IOException {}
    public static void addDependencyJarsForClasses(Configuration conf, Class<?>... classes) throws IOException {}
    public static void addHBaseDependencyJars(Configuration conf) throws IOException {}
    static void addSerializations(Configuration conf) {
        String ours = MutationSerialization.class.getName() + "," + ResultSerialization.class.getName();
        String known = conf.get("io.serializations", "org.apache.hadoop.io.serializer.WritableSerialization");
        if (!known.contains(ours)) conf.set("io.serializations", known + "," + ours);
    }
    static Table open(Configuration conf, String table) throws IOException {
        return ConnectionFactory.createConnection(conf).getTable(TableName.valueOf(table));
    }

    /** A scan as text, for the property TableInputFormat.SCAN. */
    public static String convertScanToString(Scan scan) throws IOException {
        DataOutputBuffer out = new DataOutputBuffer();
        byte[] filter = scan.hasFilter() ? scan.getFilter().toByteArray() : null,
            table = scan.getAttribute(Scan.SCAN_ATTRIBUTES_TABLE_NAME);
        for (byte[] part : new byte[][] { scan.getStartRow(), scan.getStopRow(), filter, table }) {
            Bytes.writeByteArray(out, part);
        }
        for (boolean flag : new boolean[] { scan.includeStartRow(), scan.includeStopRow(), scan.isReversed(),
            scan.isRaw() }) out.writeBoolean(flag);
        for (int number : new int[] { scan.getMaxVersions(), scan.getLimit(), scan.getBatch() }) out.writeInt(number);
        out.writeInt(scan.getMaxResultsPerColumnFamily());
        out.writeInt(scan.getRowOffsetPerColumnFamily());
        out.writeLong(scan.getTimeRange().getMin());
        out.writeLong(scan.getTimeRange().getMax());
        for (Map.Entry<byte[], NavigableSet<byte[]>> family : scan.getFamilyMap().entrySet()) {
            Collection<byte[]> qualifiers = family.getValue() == null ? Collections.<byte[]>emptySet()
                : family.getValue();
            Bytes.writeByteArray(out, family.getKey());
            out.writeInt(qualifiers.size());
            for (byte[] qualifier : qualifiers) Bytes.writeByteArray(out, qualifier);
        }
        return Base64.getEncoder().encodeToString(Arrays.copyOf(out.getData(), out.getLength()));
    }
    public static Scan convertStringToScan(String text) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text)));
        byte[] start = Bytes.readByteArray(in), stop = Bytes.readByteArray(in), filter = Bytes.readByteArray(in),
            table = Bytes.readByteArray(in);
        Scan scan = new Scan().withStartRow(start, in.readBoolean()).withStopRow(stop, in.readBoolean())
            .setReversed(in.readBoolean());
        scan.setRaw(in.readBoolean()).readVersions(in.readInt()).setLimit(in.readInt()).setBatch(in.readInt());
        scan.setMaxResultsPerColumnFamily(in.readInt()).setRowOffsetPerColumnFamily(in.readInt());
        scan.setTimeRange(in.readLong(), in.readLong());
        if (filter.length > 0) scan.setFilter(new ParseFilter().parseFilterString(filter));
        if (table.length > 0) scan.setAttribute(Scan.SCAN_ATTRIBUTES_TABLE_NAME, table);
        while (in.available() > 0) {
            byte[] family = Bytes.readByteArray(in);
            scan.addFamily(family);
            for (int count = in.readInt(); count > 0; count--) scan.addColumn(family, Bytes.readByteArray(in));
        }
        return scan;
    }
}

/** The rows of one region that a scan covers. */
public class TableSplit extends InputSplit implements Writable {
    private String table, scan;

    public TableSplit() {}
    TableSplit(String table, Scan scan) throws IOException {
        this.table = table;
        this.scan = TableMapReduceUtil.convertScanToString(scan);
    }
    public TableName getTable() { return TableName.valueOf(table); }
    public byte[] getTableName() { return Bytes.toBytes(table); }
    public Scan getScan() throws IOException { return TableMapReduceUtil.convertStringToScan(scan); }
    private Scan rows() {
        try {
            return getScan();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
    public byte[] getStartRow() { return rows().getStartRow(); }
    public byte[] getEndRow() { return rows().getStopRow(); }
    public String getRegionLocation() { return "localhost"; }
    public long getLength() { return 0; }
    public String[] getLocations() { return new String[] { "localhost" }; }
    public void write(DataOutput out) throws IOException { Text.writeString(out, table); Text.writeString(out, scan); }
    public void readFields(DataInput in) throws IOException { table = Text.readString(in); scan = Text.readString(in); }
    public String toString() {
        return "Split(tablename=" + table + ", startrow=" + Bytes.toStringBinary(getStartRow()) + ", endrow="
            + Bytes.toStringBinary(getEndRow()) + ")";
    }
}

public abstract class TableInputFormatBase extends InputFormat<ImmutableBytesWritable, Result> {
    static void addSplits(List<InputSplit> splits, Configuration conf, String table, Scan scan) throws IOException {
        byte[] start = scan.getStartRow(), stop = scan.getStopRow();
        for (HRegionLocation location : TableMapReduceUtil.open(conf, table).getRegionLocator()
                .getAllRegionLocations()) {
            byte[] first = location.getRegion().getStartKey(), end = location.getRegion().getEndKey();
            if (end.length > 0 && Bytes.compareTo(start, end) >= 0 || stop.length > 0
                && Bytes.compareTo(stop, first) <= 0) continue;
            Scan part = new Scan(scan).withStartRow(Bytes.compareTo(start, first) > 0 ? start : first);
            splits.add(new TableSplit(table,
                part.withStopRow(stop.length == 0 || end.length > 0 && Bytes.compareTo(end, stop) < 0 ? end : stop)));
        }
    }
    public RecordReader<ImmutableBytesWritable, Result> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new TableRecordReader();
    }
}

/** Reads the table that the property INPUT_TABLE names, with one mapper for each region. */
public class TableInputFormat extends TableInputFormatBase implements Configurable {
    public static final String INPUT_TABLE = "hbase.mapreduce.inputtable", SCAN = "hbase.mapreduce.scan";
    public static final String SCAN_ROW_START = SCAN + ".row.start", SCAN_ROW_STOP = SCAN + ".row.stop",
        SCAN_COLUMNS = SCAN + ".columns";
    public static final String SCAN_COLUMN_FAMILY = SCAN + ".column.family", SCAN_TIMESTAMP = SCAN + ".timestamp";
    public static final String SCAN_TIMERANGE_START = SCAN + ".timerange.start",
        SCAN_TIMERANGE_END = SCAN + ".timerange.end";
    public static final String SCAN_MAXVERSIONS = SCAN + ".maxversions", SCAN_CACHEBLOCKS = SCAN + ".cacheblocks";
    public static final String SCAN_CACHEDROWS = SCAN + ".cachedrows", SCAN_BATCHSIZE = SCAN + ".batchsize";
    private Configuration conf;

    public void setConf(Configuration conf) { this.conf = conf; }
    public Configuration getConf() { return conf; }
    public static void addColumns(Scan scan, byte[][] columns) {
        for (byte[] column : columns) {
            byte[][] parts = CellUtil.parseColumn(column);
            if (parts.length > 1) scan.addColumn(parts[0], parts[1]);
            else scan.addFamily(parts[0]);
        }
    }
    public static Scan createScanFromConfiguration(Configuration conf) throws IOException {
        Scan scan = new Scan(Bytes.toBytesBinary(conf.get(SCAN_ROW_START, "")),
            Bytes.toBytesBinary(conf.get(SCAN_ROW_STOP, "")));
        for (String column : (conf.get(SCAN_COLUMNS, "") + " " + conf.get(SCAN_COLUMN_FAMILY, "").replace(',', ' '))
                .split(" ")) {
            if (!column.isEmpty()) addColumns(scan, new byte[][] { Bytes.toBytes(column) });
        }
        scan.setTimeRange(conf.getLong(SCAN_TIMERANGE_START, 0), conf.getLong(SCAN_TIMERANGE_END, Long.MAX_VALUE));
        if (conf.get(SCAN_TIMESTAMP) != null) scan.setTimestamp(conf.getLong(SCAN_TIMESTAMP, 0));
        return scan.readVersions(conf.getInt(SCAN_MAXVERSIONS, 1)).setBatch(conf.getInt(SCAN_BATCHSIZE, -1));
    }
    public List<InputSplit> getSplits(JobContext context) throws IOException {
        Configuration conf = context.getConfiguration();
        if (conf.get(INPUT_TABLE) == null) {
            throw new IOException("Cannot create a record reader because of a previous error. Please look at the "
                + "previous logs lines from the task's full log for more details.");
        }
        List<InputSplit> splits = new ArrayList<>();
        addSplits(splits, conf, conf.get(INPUT_TABLE),
            conf.get(SCAN) == null ? createScanFromConfiguration(conf)
            : TableMapReduceUtil.convertStringToScan(conf.get(SCAN)));
        return splits;
    }
}

public class MultiTableInputFormat extends TableInputFormatBase {
    public static final String SCANS = "hbase.mapreduce.scans";

    public List<InputSplit> getSplits(JobContext context) throws IOException {
        List<InputSplit> splits = new ArrayList<>();
        for (String text : context.getConfiguration().getStrings(SCANS)) {
            Scan scan = TableMapReduceUtil.convertStringToScan(text);
            String table = Bytes.toString(scan.getAttribute(Scan.SCAN_ATTRIBUTES_TABLE_NAME));
            if (table == null) throw new IOException("A scan object did not have a table name");
            addSplits(splits, context.getConfiguration(), table, scan);
        }
        return splits;
    }
}

/** The key is one object, which is filled again for each row. */
public class TableRecordReader extends RecordReader<ImmutableBytesWritable, Result> {
    private final ImmutableBytesWritable key = new ImmutableBytesWritable();
    private TaskAttemptContext context;
    private ClientScanner scanner;
    private Result row;
    private long rows;

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        Table table = TableMapReduceUtil.open((this.context = context).getConfiguration(),
            ((TableSplit) split).getTable().toString());
        scanner = (ClientScanner) table.getScanner(((TableSplit) split).getScan());
    }
    public boolean nextKeyValue() throws IOException, InterruptedException {
        if ((row = scanner.next()) == null) return false;
        key.set(row.getRow());
        rows++;
        return true;
    }
    public ImmutableBytesWritable getCurrentKey() throws IOException, InterruptedException { return key; }
    public Result getCurrentValue() throws IOException, InterruptedException { return row; }
    public float getProgress() { return 0; }
    public void close() {
        context.getCounter("HBaseCounters", "REGIONS_SCANNED").increment(1);
        context.getCounter("HBaseCounters", "ROWS_FILTERED").increment(Math.max(0, scanner.rowsExamined() - rows));
        context.getCounter("HBaseCounters", "ROWS_SCANNED").increment(scanner.rowsExamined());
    }
}

/** Writes Puts and Deletes to the table that the property OUTPUT_TABLE names. A failed task's rows stay. */
public class TableOutputFormat<KEY> extends OutputFormat<KEY, Mutation> implements Configurable {
    public static final String OUTPUT_TABLE = "hbase.mapred.outputtable", QUORUM_ADDRESS = "hbase.mapred.output.quorum";
    private Configuration conf;

    public void setConf(Configuration conf) {
        if (conf.get(OUTPUT_TABLE, "").isEmpty()) throw new IllegalArgumentException("Must specify table name");
        this.conf = conf;
    }
    public Configuration getConf() { return conf; }
    public RecordWriter<KEY, Mutation> getRecordWriter(TaskAttemptContext context)
            throws IOException, InterruptedException {
        return new TableWriter<>(context.getConfiguration(), context.getConfiguration().get(OUTPUT_TABLE));
    }
    public void checkOutputSpecs(JobContext context) throws IOException, InterruptedException {
        Admin admin = ConnectionFactory.createConnection(context.getConfiguration()).getAdmin();
        TableName table = TableName.valueOf(context.getConfiguration().get(OUTPUT_TABLE));
        if (!admin.tableExists(table)) throw new TableNotFoundException("Can't write, table does not exist:" + table);
        if (!admin.isTableEnabled(table)) {
            throw new TableNotEnabledException("Can't write, table is not enabled: " + table);
        }
    }
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException, InterruptedException {
        return new TableOutputCommitter();
    }
}

/** Writes each Put or Delete to the table that its key names. */
public class MultiTableOutputFormat extends OutputFormat<ImmutableBytesWritable, Mutation> {
    public RecordWriter<ImmutableBytesWritable, Mutation> getRecordWriter(TaskAttemptContext context)
            throws IOException, InterruptedException {
        return new TableWriter<>(context.getConfiguration(), null);
    }
    public void checkOutputSpecs(JobContext context) throws IOException, InterruptedException {}
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException, InterruptedException {
        return new TableOutputCommitter();
    }
}

public class TableOutputCommitter extends OutputCommitter {
    public void setupJob(JobContext context) throws IOException {}
    public void setupTask(TaskAttemptContext context) throws IOException {}
    public boolean needsTaskCommit(TaskAttemptContext context) throws IOException { return false; }
    public void commitTask(TaskAttemptContext context) throws IOException {}
    public void abortTask(TaskAttemptContext context) throws IOException {}
}

class TableWriter<KEY> extends RecordWriter<KEY, Mutation> {
    private final Map<String, BufferedMutator> mutators = new LinkedHashMap<>();
    private final Connection connection;
    private final String table;

    TableWriter(Configuration conf, String table) throws IOException {
        connection = ConnectionFactory.createConnection(conf);
        this.table = table;
    }
    public void write(KEY key, Mutation value) throws IOException {
        if (!(value instanceof Put || value instanceof Delete)) throw new IOException("Pass a Delete or a Put");
        String name = table != null ? table : Bytes.toString(((ImmutableBytesWritable) key).get());
        BufferedMutator mutator = mutators.get(name);
        if (mutator == null) mutators.put(name, mutator = connection.getBufferedMutator(TableName.valueOf(name)));
        mutator.mutate(value);
    }
    public void close(TaskAttemptContext context) throws IOException {
        for (BufferedMutator mutator : mutators.values()) mutator.close();
    }
}

/** Sends each row key to the reducer of its region in the output table. */
public class HRegionPartitioner<KEY, VALUE> extends Partitioner<ImmutableBytesWritable, VALUE> implements Configurable {
    private Configuration conf;
    private byte[][] starts;

    public void setConf(Configuration conf) {
        try {
            starts = TableMapReduceUtil.open(this.conf = conf, conf.get(TableOutputFormat.OUTPUT_TABLE))
                .getRegionLocator().getStartKeys();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
    public Configuration getConf() { return conf; }
    public int getPartition(ImmutableBytesWritable key, VALUE value, int reducers) {
        int found = Arrays.binarySearch(starts, key.copyBytes(), Bytes.BYTES_COMPARATOR);
        return (found < 0 ? -found - 2 : found) % reducers;
    }
}
