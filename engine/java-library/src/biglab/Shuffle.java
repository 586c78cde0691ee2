// Java's ends of the shuffle: what goes into the engine's sort, how it is ordered, and what comes out.
package biglab;

import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.util.ReflectionUtils;

// Merges the runs that rise or fall already, since that asks the comparator least.
final class Ranking {
    final WritableComparable[] keys;
    private final RawComparator raw;
    private final WritableComparator comparator;
    private final byte[][] packed;

    Ranking(RawComparator raw, byte[][] packed, WritableComparable[] keys) {
        this.raw = raw; this.packed = packed; this.keys = keys;
        comparator = keys != null && raw.getClass() != WritableComparator.class ? (WritableComparator) raw : null;
    }
    private int compare(int a, int b) {
        if (keys == null) return raw.compare(packed[a], 0, packed[a].length, packed[b], 0, packed[b].length);
        return comparator == null ? keys[a].compareTo(keys[b]) : comparator.compare(keys[a], keys[b]);
    }
    int[] ranks() {
        int count = packed.length;
        int[] order = new int[count], spare = new int[count], edges = new int[count + 2];
        int runs = 0;
        for (int start = 0, end; start < count; edges[++runs] = start = end) {
            end = Math.min(start + 2, count);
            boolean falls = compare(start, end - 1) > 0;
            while (end < count && compare(end - 1, end) > 0 == falls) end++;
            for (int i = start; i < end; i++) order[i] = falls ? start + end - 1 - i : i;
        }
        for (; runs > 1; runs = (runs + 1) / 2) {
            edges[runs + 1] = count;
            for (int run = 0; run < runs; run += 2) {
                int left = edges[run], middle = edges[run + 1], right = middle, end = edges[run + 2], to = left;
                while (left < middle && right < end) {
                    spare[to++] = compare(order[left], order[right]) <= 0 ? order[left++] : order[right++];
                }
                System.arraycopy(order, left < middle ? left : right, spare, to, end - to);
                edges[run / 2 + 1] = end;
            }
            int[] merged = spare;
            spare = order;
            order = merged;
        }
        for (int i = 0, rank = 0; i < count; i++) {
            spare[order[i]] = i > 0 && compare(order[i - 1], order[i]) != 0 ? ++rank : rank;
        }
        return spare;
    }
}

// Hands records to the engine's collector.
final class Emitter extends RecordWriter {
    static final int MAPPER = 0, COMBINER = 1;
    final Object port;
    // Whether `emit` alone can do all that there is to do.
    final boolean isDirect;
    private final Wire keys, values;
    private final int role, reducers;
    private Partitioner partitioner;

    Emitter(Object port, JobConf conf, int role) throws IOException {
        Class key = conf.getMapOutputKeyClass(), value = conf.getMapOutputValueClass();
        this.port = port;
        this.role = role;
        if (role == MAPPER && conf.get(MRJobConfig.KEY_COMPARATOR) == null
                && !WritableComparable.class.isAssignableFrom(key)) {
            Traps.notWritable(key, "WritableComparable");
            throw new IOException("Initialization of all the collectors failed. Error in last collector was:"
                + "java.lang.ClassCastException: " + key);
        }
        keys = new Wire(key, conf);
        values = new Wire(value, conf);
        reducers = conf.getNumReduceTasks();
        Class type = conf.getClass(Attempt.PARTITIONER, HashPartitioner.class);
        if (role == MAPPER && reducers > 1 && !(keys.isPlain && type == HashPartitioner.class)) {
            Object made = ReflectionUtils.newInstance(type, conf);
            partitioner = made instanceof Partitioner ? (Partitioner) made : new OldPartitioner(made);
            if (type == HashPartitioner.class) Traps.checkHash(key);
        }
        isDirect = keys.isPlain && values.isPlain && partitioner == null;
    }
    public void write(Object key, Object value) throws IOException {
        if (key == null || value == null) Traps.wroteNull();
        int partition = partitioner == null ? -1 : partitioner.getPartition(key, value, reducers);
        if (key.getClass() != keys.type || value.getClass() != values.type) {
            boolean isKey = key.getClass() != keys.type;
            String what = isKey ? "key" : "value";
            Class expected = (isKey ? keys : values).type, found = (isKey ? key : value).getClass();
            Traps.mismatch(role == COMBINER, isKey, expected, found);
            throw new IOException(role == COMBINER ? "wrong " + what + " class: " + found + " is not " + expected
                : "Type mismatch in " + what + " from map: expected " + expected.getName() + ", received "
                    + found.getName());
        } else if (partitioner != null && (partition < 0 || partition >= reducers)) {
            Traps.badPartition(partition, reducers);
            throw new IOException("Illegal partition for " + key + " (" + partition + ")");
        }
        push(port, keys.pack(key), values.pack(value), partition);
    }
    public void close(TaskAttemptContext context) {}
    // Does nothing, and says so, unless both are of just the classes that the job declared.
    static native boolean emit(Object port, Object key, Object value) throws IOException;
    private static native void push(Object port, Object key, Object value, int partition) throws IOException;
}

// A reducer's input. There is one key and one value, which are filled again for each record.
public final class Groups extends RecordReader implements Iterable, Iterator {
    private static final int END = 0, LAST = 2;
    private final Object port;
    private final Wire keys, values;
    private final boolean isPlain;
    // The old API keeps a group's first key.
    private final boolean keepsKey;
    private Object key, value;
    private boolean isFirst, isLast = true, isSpent, hasSeveral;
    // Whether the next value takes nothing but a `pull`.
    private boolean isFlowing;
    private int checks;
    long groups;
    // Looking through the heap is too slow to do for each run of a combiner.
    boolean checksKept = true;

    Groups(Object port, JobConf conf) throws IOException {
        this.port = port;
        keys = new Wire(conf.getMapOutputKeyClass(), conf);
        values = new Wire(conf.getMapOutputValueClass(), conf);
        keepsKey = Attempt.isOldApi(conf);
        isPlain = keys.isPlain && values.isPlain && !keepsKey;
        if (keys.isPlain) key = Wire.make(keys.type);
        if (values.isPlain) value = Wire.make(values.type);
    }
    // Fills what is not null.
    private static native int pull(Object port, Object key, Object value) throws IOException;
    private boolean step(boolean readsKey) throws IOException {
        int outcome = pull(port, !readsKey ? null : keys.isPlain ? key : keys.tape, values.isPlain ? value
            : values.tape);
        isFlowing = false;
        if (outcome == END) return false;
        isLast = outcome == LAST;
        if (readsKey && !keys.isPlain) key = keys.unpack(key);
        if (!values.isPlain) value = values.unpack(value);
        return true;
    }
    public boolean nextKey() throws IOException {
        while (!isLast) step(false);
        isSpent = false;
        isFirst = step(true);
        hasSeveral = !isLast;
        if (isFirst) groups++;
        else if (groups > 1 && checksKept) Traps.checkKept(key, value);
        return isFirst;
    }
    public boolean nextKeyValue() throws IOException { return step(true); }
    public Object getCurrentKey() { return key; }
    public Object getCurrentValue() { return value; }
    public Iterator iterator() {
        if (isSpent) Traps.secondLoop();
        return this;
    }
    public boolean hasNext() { return !isLast || isFirst || spend(); }
    private boolean spend() {
        if (hasSeveral && checksKept && checks < 2) {
            checks++;
            Traps.checkKept(null, value);
        }
        isSpent = true;
        return false;
    }
    public Object next() {
        try {
            if (isFlowing) {
                if (pull(port, key, value) != LAST) return value;
                isLast = true;
            } else if (isFirst) isFirst = false;
            else if (isLast) throw new NoSuchElementException("iterate past last value");
            else step(!keepsKey);
        } catch (IOException e) {
            throw new RuntimeException("next value iterator failed", e);
        }
        isFlowing = isPlain && !isLast;
        return value;
    }
    public void initialize(InputSplit split, TaskAttemptContext context) {}
    public float getProgress() { return 0; }
    public void close() {}
}
