package org.apache.hadoop.mapreduce;

import biglab.Tally;
import java.util.*;

public interface Counter {
    String getName();
    String getDisplayName();
    @Deprecated void setDisplayName(String name);
    long getValue();
    void setValue(long value);
    void increment(long amount);
}

public class CounterGroup implements Iterable<Counter> {
    private final String name;
    private final Map<String, Counter> counters;
    private String shown;

    CounterGroup(String name) {
        this.name = shown = name;
        counters = isBuiltIn() ? new LinkedHashMap<>() : new HashMap<>();
    }
    boolean isBuiltIn() { return name.matches("org.apache.hadoop.mapreduce.\\w+"); }
    public String getName() { return name; }
    public String getDisplayName() { return shown; }
    public void setDisplayName(String shown) { this.shown = shown; }
    public Counter findCounter(String name) { return findCounter(name, true); }
    public Counter findCounter(String name, boolean creates) {
        Counter counter = counters.get(name);
        if (counter == null && creates) counters.put(name, counter = new Tally(name));
        return counter;
    }
    public int size() { return counters.size(); }
    public Iterator<Counter> iterator() {
        return (isBuiltIn() ? counters : new TreeMap<>(counters)).values().iterator();
    }
}

/** A job's counters, by group. One that was never touched is 0. */
public class Counters implements Iterable<CounterGroup> {
    private final Map<String, CounterGroup> groups = new HashMap<>();
    private final Map<Enum<?>, Counter> known = new HashMap<>();

    public Counter findCounter(Enum<?> name) {
        Counter counter = known.get(name);
        if (counter == null) known.put(name, counter = findCounter(name.getDeclaringClass().getName(), name.name()));
        return counter;
    }
    public Counter findCounter(String group, String name) { return getGroup(group).findCounter(name); }
    public Counter findCounter(String scheme, FileSystemCounter name) {
        return findCounter(FileSystemCounter.class.getName(), scheme.toUpperCase() + "_" + name);
    }
    public CounterGroup getGroup(String name) {
        CounterGroup group = groups.get(name);
        if (group == null && name.equals("org.apache.hadoop.mapred.Task$Counter")) {
            return getGroup(TaskCounter.class.getName());
        }
        if (group == null) groups.put(name, group = new CounterGroup(name));
        return group;
    }
    public Iterator<CounterGroup> iterator() {
        List<CounterGroup> all = new ArrayList<>(new TreeMap<>(groups).values());
        all.sort((a, b) -> Boolean.compare(b.isBuiltIn(), a.isBuiltIn()));
        return all.iterator();
    }
    public Iterable<String> getGroupNames() {
        List<String> names = new ArrayList<>();
        for (CounterGroup group : this) names.add(group.getName());
        return names;
    }
    public int countCounters() {
        int count = 0;
        for (CounterGroup group : groups.values()) count += group.size();
        return count;
    }
    public String toString() {
        StringBuilder text = new StringBuilder("Counters: " + countCounters());
        for (CounterGroup group : this) {
            text.append("\n\t" + group.getDisplayName());
            for (Counter counter : group) text.append("\n\t\t" + counter.getDisplayName() + "=" + counter.getValue());
        }
        return text.toString();
    }
}

/** The counters that Hadoop keeps for every job. */
public enum TaskCounter {
    MAP_INPUT_RECORDS, MAP_OUTPUT_RECORDS, MAP_SKIPPED_RECORDS, MAP_OUTPUT_BYTES, MAP_OUTPUT_MATERIALIZED_BYTES,
    SPLIT_RAW_BYTES, COMBINE_INPUT_RECORDS, COMBINE_OUTPUT_RECORDS, REDUCE_INPUT_GROUPS, REDUCE_SHUFFLE_BYTES,
    REDUCE_INPUT_RECORDS, REDUCE_OUTPUT_RECORDS, REDUCE_SKIPPED_GROUPS, REDUCE_SKIPPED_RECORDS, SPILLED_RECORDS,
    SHUFFLED_MAPS, FAILED_SHUFFLE, MERGED_MAP_OUTPUTS, GC_TIME_MILLIS, CPU_MILLISECONDS, PHYSICAL_MEMORY_BYTES,
    VIRTUAL_MEMORY_BYTES, COMMITTED_HEAP_BYTES
}

public enum JobCounter {
    NUM_FAILED_MAPS, NUM_FAILED_REDUCES, NUM_KILLED_MAPS, NUM_KILLED_REDUCES, TOTAL_LAUNCHED_MAPS,
    TOTAL_LAUNCHED_REDUCES, MILLIS_MAPS, MILLIS_REDUCES
}

public enum FileSystemCounter { BYTES_READ, BYTES_WRITTEN, READ_OPS, LARGE_READ_OPS, WRITE_OPS }
