// A job's two sides: Submission in the driver, and Attempt in each task. The engine does all that lies between them.
package biglab;

import java.io.*;
import java.net.URI;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.task.*;
import org.apache.hadoop.util.ReflectionUtils;

// Work that a program hands to a thread only to wait for its end, so it can be done at once.
public interface Errand {}

public final class Submission {
    public String id, failure;
    public JobStatus.State state;
    public final Counters counters = new Counters();
    public final long started = System.currentTimeMillis(), finished;

    public Submission(JobConf conf, boolean isVerbose) throws IOException, InterruptedException {
        TaskAttemptContext job = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        OutputFormat output = Attempt.outputFormat(conf);
        output.checkOutputSpecs(job);
        List<InputSplit> splits = Attempt.inputFormat(conf,
            conf.getClass(Attempt.INPUT, TextInputFormat.class)).getSplits(job);
        String[] names = new String[splits.size()];
        long[] ranges = new long[2 * names.length];
        byte[][] packed = new byte[names.length][];
        for (int i = 0; i < names.length; i++) {
            InputSplit split = splits.get(i);
            Object inner = TaggedInputSplit.innermost(split);
            names[i] = inner instanceof FileSplit ? ((FileSplit) inner).getPath().toString() : inner.toString();
            ranges[2 * i] = inner instanceof FileSplit ? ((FileSplit) inner).getStart() : 0;
            ranges[2 * i + 1] = ranges[2 * i] + split.getLength();
            packed[i] = WritableUtils.toByteArray(new TaggedInputSplit(split, null, null));
        }
        OutputCommitter committer = output.getOutputCommitter(job);
        Path folder = committer instanceof FileOutputCommitter ? ((FileOutputCommitter) committer).getOutputPath()
            : null;
        committer.setupJob(job);
        String[] files = cacheFiles(conf), types = {conf.getMapOutputKeyClass().getName(),
            conf.getMapOutputValueClass().getName()};
        conf.setIfUnset("mapreduce.framework.name", "local");
        String[] report;
        try {
            Traps.hold(true);
            Traps.checkJob(conf);
            report = run(Hdfs.client(conf), names, ranges, packed, types, files, Objects.toString(folder, null),
                isVerbose);
        } finally {
            Attempt.current = null;
            Traps.hold(false);
        }
        id = report[0];
        failure = report[1].isEmpty() ? null : report[1];
        state = failure == null ? JobStatus.State.SUCCEEDED : JobStatus.State.FAILED;
        for (int i = 2; i < report.length; i += 3) {
            Tally.find(counters, report[i], report[i + 1]).increment(Long.parseLong(report[i + 2]));
        }
        if (failure == null) committer.commitJob(job);
        else committer.abortJob(job, state);
        finished = System.currentTimeMillis();
    }
    private static String[] cacheFiles(JobConf conf) throws IOException {
        if (conf.get("tmparchives", conf.get("mapreduce.job.cache.archives")) != null) {
            throw new NotSupported("An archive in the cache");
        }
        for (String file : conf.getTrimmedStrings("tmpfiles")) Settings.add(conf, MRJobConfig.CACHE_FILES, file);
        String[] files = conf.getTrimmedStrings(MRJobConfig.CACHE_FILES);
        for (int i = 0; i < files.length; i++) {
            URI uri = URI.create(files[i]);
            Path path = new Path(uri.getScheme(), uri.getAuthority(), uri.getPath());
            if (!path.getFileSystem(conf).exists(path)) Traps.missingCacheFile(path);
            files[i] = path.getFileSystem(conf).resolvePath(path)
                + (uri.getFragment() == null ? "" : "#" + uri.getFragment());
        }
        return files;
    }
    // Gives the id, the failure or nothing, and then each counter's group, name and value.
    private static native String[] run(Object client, String[] names, long[] ranges, byte[][] splits, String[] types,
        String[] files, String folder, boolean isVerbose) throws IOException;
}

public final class Attempt {
    public static final String INPUT = "mapreduce.job.inputformat.class", OUTPUT = "mapreduce.job.outputformat.class";
    public static final String MAPPER = "mapreduce.job.map.class", REDUCER = "mapreduce.job.reduce.class";
    public static final String COMBINER = "mapreduce.job.combine.class",
        PARTITIONER = "mapreduce.job.partitioner.class";
    // Tasks take turns, so there is one at a time, even where they share the driver's statics.
    public static Attempt current;
    public final JobConf conf = new JobConf(false);
    public final Counters counters = new Counters();
    public final TaskAttemptID id;
    public InputSplit split;
    // A real JVM sends what is left of each open file when it ends. Here that must come before the commit.
    public final List<Closeable> files = new ArrayList<>();
    Object port;
    private RawComparator order, grouping;
    // The classes whose code this task runs.
    final Set<Class> steps = new LinkedHashSet<>();

    // The engine calls the private members.
    private static Attempt start(String[] properties, byte[] packed) throws IOException {
        return new Attempt(properties, packed);
    }
    private Attempt(String[] properties, byte[] packed) throws IOException {
        current = this;
        Settings.fill(conf, properties);
        id = TaskAttemptID.forName(conf.get("mapreduce.task.attempt.id"));
        if (!isOldApi(conf)) {
            for (String part : new String[] {"file", "start", "length"}) conf.unset("map.input." + part);
        }
        if (packed != null) {
            split = ((TaggedInputSplit) new Wire(TaggedInputSplit.class, conf).unpack(packed, null)).getInputSplit();
        }
    }
    public static boolean isOldApi(Configuration conf) { return !conf.getBoolean("mapred.mapper.new-api", true); }
    public static InputFormat inputFormat(Configuration conf, Class type) {
        Object format = ReflectionUtils.newInstance(type, conf);
        return format instanceof InputFormat ? (InputFormat) format : new OldInput(format);
    }
    public static OutputFormat outputFormat(Configuration conf) {
        Object format = ReflectionUtils.newInstance(conf.getClass(OUTPUT, TextOutputFormat.class), conf);
        return format instanceof OutputFormat ? (OutputFormat) format : new OldOutput(format);
    }
    public static Mapper mapper(Configuration conf, Class type) {
        current.steps.add(type);
        Object mapper = ReflectionUtils.newInstance(type, conf);
        return mapper instanceof Mapper ? (Mapper) mapper : new OldMapper(mapper);
    }
    private Reducer reducer(String property) {
        Object reducer = ReflectionUtils.newInstance(conf.getClass(property, Reducer.class), conf);
        steps.add(reducer.getClass());
        return reducer instanceof Reducer ? (Reducer) reducer : new OldReducer(reducer);
    }

    private void run(Object port, boolean combines) throws Throwable {
        TaskContext context = null;
        try {
            if (combines) {
                Reducer combiner = reducer(COMBINER);
                Groups groups = new Groups(port, conf);
                groups.checksKept = false;
                context = combiner.new Context().open(conf, groups, new Emitter(port, conf, Emitter.COMBINER));
                context.watch(port, false);
                combiner.run((Reducer.Context) context);
            } else {
                this.port = port;
                TaskAttemptContext task = new TaskAttemptContextImpl(conf, id);
                Mapper mapper = split == null ? null : mapper(conf, conf.getClass(MAPPER, Mapper.class));
                Reducer reducer = split == null ? reducer(REDUCER) : null;
                RecordReader reader = split == null ? new Groups(port, conf)
                    : inputFormat(conf, conf.getClass(INPUT, TextInputFormat.class)).createRecordReader(split, task);
                OutputFormat output = split == null || conf.getNumReduceTasks() == 0 ? outputFormat(conf) : null;
                RecordWriter writer = output == null ? new Emitter(port, conf, Emitter.MAPPER)
                    : output.getRecordWriter(task);
                context = (split == null ? reducer.new Context()
                    : (TaskContext) mapper.new Context()).open(conf, reader, writer);
                context.watch(port, split != null);
                try {
                    reader.initialize(split, context);
                    if (split == null) reducer.run((Reducer.Context) context);
                    else mapper.run((Mapper.Context) context);
                } finally {
                    reader.close();
                    writer.close(context);
                }
                OutputCommitter committer = output == null ? null : output.getOutputCommitter(task);
                if (committer != null && committer.needsTaskCommit(task)) committer.commitTask(task);
                for (Closeable file : files) file.close();
                Traps.checkTask(this);
                note(port, split == null ? -1 : context.reading().read, output == null ? -1 : context.written, null);
            }
        } catch (Throwable failure) {
            if (context != null) context = context.reading();
            if (context != null && !combines) {
                note(port, split == null ? -1 : context.read, -1, context.describeRecord());
            }
            if (!combines) Traps.explain(failure, this, context);
            throw failure;
        }
        for (CounterGroup group : counters) {
            for (Counter each : group) count(group.getDisplayName(), each.getDisplayName(), ((Tally) each).news());
        }
    }
    // A count of -1 is left to the engine.
    private static native void note(Object port, long read, long written, String blamed);
    private static native long passed(Object port, boolean isOutput);
    long passed(boolean isOutput) { return passed(port, isOutput); }
    private static native void count(String group, String name, long amount);

    private int compare(boolean groups, byte[] a, byte[] b) {
        if (groups && grouping == null) grouping = conf.getOutputValueGroupingComparator();
        if (!groups && order == null) order = conf.getOutputKeyComparator();
        return (groups ? grouping : order).compare(a, 0, a.length, b, 0, b.length);
    }
    // Each key is read once, unless the comparator works on bytes.
    private int[] rank(byte[][] packed) throws IOException {
        compare(false, packed[0], packed[0]);
        boolean takesObjects = order instanceof WritableComparator
            && !Traps.overrides(order.getClass(), WritableComparator.class, "compare(byte[],int,int,byte[],int,int)");
        Wire wire = new Wire(takesObjects ? ((WritableComparator) order).getKeyClass() : Text.class, conf);
        Ranking ranking = new Ranking(order, packed, takesObjects ? new WritableComparable[packed.length] : null);
        for (int i = 0; takesObjects && i < packed.length; i++) {
            ranking.keys[i] = (WritableComparable) wire.unpack(packed[i], null);
        }
        return ranking.ranks();
    }
}

// What a mapper's and a reducer's Context are made of.
public class TaskContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends TaskAttemptContextImpl
        implements TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    RecordReader<KEYIN, VALUEIN> reader;
    RecordWriter<KEYOUT, VALUEOUT> writer;
    long read, written;
    // The port, if the engine can take a pair by itself. It is `port` too once nothing is watched.
    private Object direct, port;
    private boolean hasEnded;
    private TaskContext follower;
    // The first record's objects, if the reader uses them again.
    private Object firstKey, firstValue;
    // The port, while records may still go into the job's sample, and the last record that needs a look.
    private Object tap;
    private long lastSeen = 2;
    private boolean maps;

    protected TaskContext() { super(null, Attempt.current.id); }
    public TaskContext open(Configuration conf, RecordReader reader, RecordWriter writer) {
        this.conf = conf;
        this.reader = reader;
        this.writer = writer;
        return this;
    }
    void watch(Object tap, boolean maps) {
        this.tap = tap;
        if (writer instanceof Emitter && ((Emitter) writer).isDirect) direct = tap;
        if (this.maps = maps) lastSeen = Long.MAX_VALUE;
    }
    // For the first step of a chain, which takes over the task's input.
    public TaskContext follow(TaskContext task, Configuration conf, RecordWriter writer) {
        task.follower = this;
        lastSeen = task.lastSeen;
        return open(conf, task.reader, writer);
    }
    TaskContext reading() { return follower == null ? this : follower.reading(); }
    public static RecordReader readerOf(TaskContext context) { return context.reader; }
    /** Emits a pair. It is copied at once, so the two objects may be used again. */
    public final void write(KEYOUT key, VALUEOUT value) throws IOException, InterruptedException {
        if (port != null && Emitter.emit(port, key, value)) return;
        if (tap != null) {
            if (Watch.wants(tap)) {
                Watch.wrote(tap, Watch.show(key), Watch.show(value), new Throwable(), writer instanceof Emitter);
            } else if (maps) {
                port = direct;
                tap = null;
            }
            if (direct != null && Emitter.emit(direct, key, value)) return;
        }
        writer.write(key, value);
        written++;
    }
    public final boolean nextKeyValue() throws IOException, InterruptedException {
        if (hasEnded = !reader.nextKeyValue()) {
            if (lastSeen > 2) Watch.end(Attempt.current.port);
            if (read > 1) Traps.checkKept(firstKey, firstValue);
        } else if (++read <= lastSeen) see(reader.getCurrentKey(), reader.getCurrentValue());
        return !hasEnded;
    }
    private void see(Object key, Object value) {
        if (lastSeen > 2 && !Watch.read(Attempt.current.port, Watch.show(key), Watch.show(value))) lastSeen = 2;
        if (read > 2) return;
        firstKey = read == 1 || key == firstKey ? key : null;
        firstValue = read == 1 || value == firstValue ? value : null;
    }
    public final KEYIN getCurrentKey() throws IOException, InterruptedException { return reader.getCurrentKey(); }
    public final VALUEIN getCurrentValue() throws IOException, InterruptedException { return reader.getCurrentValue(); }
    protected final boolean nextGroup() throws IOException {
        read++;
        return !(hasEnded = !((Groups) reader).nextKey());
    }
    // Hadoop's own counts of records are kept elsewhere, and can only be read.
    public Counter getCounter(Enum<?> name) {
        if (!(name instanceof TaskCounter)) return super.getCounter(name);
        return new Tally(name.name()) {
            public long getValue() {
                boolean maps = Attempt.current.split != null;
                switch ((TaskCounter) name) {
                    case MAP_INPUT_RECORDS: return maps ? read : 0;
                    case MAP_OUTPUT_RECORDS: return maps ? Math.max(written, Attempt.current.passed(true)) : 0;
                    case REDUCE_INPUT_GROUPS: return maps ? 0 : ((Groups) reader).groups;
                    case REDUCE_INPUT_RECORDS: return maps ? 0 : Attempt.current.passed(false);
                    case REDUCE_OUTPUT_RECORDS: return maps ? 0 : written;
                    default: throw new NotSupported("Reading " + name + " inside a task");
                }
            }
        };
    }
    public OutputCommitter getOutputCommitter() {
        return new FileOutputCommitter(FileOutputFormat.getOutputPath(this));
    }
    // Null before the first record and after the last, and if a record's own toString fails.
    String describeRecord() {
        try {
            if (read == 0 || hasEnded || reader instanceof Groups && getCurrentValue() == null) return null;
            String text = (reader instanceof Groups ? getCurrentKey() + " " : "") + getCurrentValue();
            return text.substring(0, Math.min(text.length(), 200));
        } catch (Exception e) {
            return null;
        }
    }
}

public class Tally implements Counter {
    private static final String PACKAGE = "org.apache.hadoop.mapreduce.";
    // Hadoop's own groups and counters: each name, and how the log shows it.
    private static final List<String> SHOWN = Arrays.asList((PACKAGE + "TaskCounter|Map-Reduce Framework|" + PACKAGE
        + "JobCounter|Job Counters |" + PACKAGE + "FileSystemCounter|File System Counters|" + PACKAGE
        + "lib.input.FileInputFormatCounter|File Input Format Counters |" + PACKAGE
        + "lib.output.FileOutputFormatCounter|File Output Format Counters |SPLIT_RAW_BYTES|Input split bytes|"
        + "SHUFFLED_MAPS|Shuffled Maps |FAILED_SHUFFLE|Failed Shuffles|GC_TIME_MILLIS|GC time elapsed (ms)|"
        + "COMMITTED_HEAP_BYTES|Total committed heap usage (bytes)|TOTAL_LAUNCHED_MAPS|Launched map tasks|"
        + "TOTAL_LAUNCHED_REDUCES|Launched reduce tasks|NUM_FAILED_MAPS|Failed map tasks|NUM_FAILED_REDUCES|"
        + "Failed reduce tasks|MILLIS_MAPS|Total time spent by all map tasks (ms)|MILLIS_REDUCES|"
        + "Total time spent by all reduce tasks (ms)").split("\\|"));
    private final String name;
    private String shown;
    private long value, reported;

    public Tally(String name) { this.name = shown = name; }
    public String getName() { return name; }
    public String getDisplayName() { return shown; }
    public void setDisplayName(String shown) { this.shown = shown; }
    public long getValue() { return value; }
    public void setValue(long value) { this.value = value; }
    public void increment(long amount) { value += amount; }
    long news() { return -reported + (reported = value); }

    // Finds a counter by the names that the log shows.
    static Counter find(Counters counters, String shownGroup, String shown) {
        int at = SHOWN.indexOf(shownGroup), own = SHOWN.indexOf(shown);
        if (at % 2 != 1) return counters.findCounter(shownGroup, shown);
        CounterGroup group = counters.getGroup(SHOWN.get(at - 1));
        String plain = shown.replace(": Number of", "").replace("operations", "ops").toUpperCase().replace(' ', '_');
        Counter counter = group.findCounter(own > 0 ? SHOWN.get(own - 1) : plain);
        group.setDisplayName(shownGroup);
        counter.setDisplayName(shown);
        return counter;
    }
}
