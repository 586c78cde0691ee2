// Writables that hold other Writables.
package org.apache.hadoop.io;

import biglab.Wire;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.util.ReflectionUtils;

/** An array of one class. A reducer can receive only a subclass whose constructor names that class. */
public class ArrayWritable implements Writable {
    private final Class<? extends Writable> valueClass;
    private Writable[] values;

    public ArrayWritable(Class<? extends Writable> valueClass) { this(valueClass, null); }
    public ArrayWritable(Class<? extends Writable> valueClass, Writable[] values) {
        if (valueClass == null) throw new IllegalArgumentException("null valueClass");
        this.valueClass = valueClass;
        this.values = values;
    }
    public ArrayWritable(String[] strings) {
        this(Text.class, new Writable[strings.length]);
        for (int i = 0; i < strings.length; i++) values[i] = new Text(strings[i]);
    }
    public Class<? extends Writable> getValueClass() { return valueClass; }
    public Writable[] get() { return values; }
    public void set(Writable[] values) { this.values = values; }
    public String[] toStrings() {
        String[] strings = new String[values.length];
        for (int i = 0; i < strings.length; i++) strings[i] = values[i].toString();
        return strings;
    }
    public Object toArray() { return values.clone(); }
    public void readFields(DataInput in) throws IOException {
        values = new Writable[in.readInt()];
        for (int i = 0; i < values.length; i++) values[i] = Wire.read(valueClass, in);
    }
    public void write(DataOutput out) throws IOException {
        out.writeInt(values.length);
        for (Writable value : values) value.write(out);
    }
    public String toString() {
        return "ArrayWritable [valueClass=" + valueClass + ", values=" + Arrays.toString(values) + "]";
    }
}

public class TwoDArrayWritable implements Writable {
    private final Class valueClass;
    private Writable[][] values;

    public TwoDArrayWritable(Class valueClass) { this(valueClass, null); }
    public TwoDArrayWritable(Class valueClass, Writable[][] values) { this.valueClass = valueClass; set(values); }
    public Writable[][] get() { return values; }
    public Object toArray() {
        Object[][] rows = (Object[][]) java.lang.reflect.Array.newInstance(valueClass, values.length, 0);
        for (int i = 0; i < rows.length; i++) rows[i] = java.util.Arrays.asList(values[i]).toArray(rows[i]);
        return rows;
    }
    public void set(Writable[][] values) { this.values = values; }
    public void readFields(DataInput in) throws IOException {
        values = new Writable[in.readInt()][];
        for (int i = 0; i < values.length; i++) values[i] = new Writable[in.readInt()];
        for (Writable[] row : values) for (int i = 0; i < row.length; i++) row[i] = Wire.read(valueClass, in);
    }
    public void write(DataOutput out) throws IOException {
        out.writeInt(values.length);
        for (Writable[] row : values) out.writeInt(row.length);
        for (Writable[] row : values) for (Writable value : row) value.write(out);
    }
}

// Each entry is written with a byte for its class. Hadoop's classes count up from -127, and others from 1.
public abstract class AbstractMapWritable implements Writable, Configurable {
    private static final List<String> KNOWN = Arrays.asList(("ArrayWritable BooleanWritable BytesWritable "
        + "FloatWritable IntWritable LongWritable MapWritable MD5Hash NullWritable ObjectWritable SortedMapWritable "
        + "Text TwoDArrayWritable VIntWritable VLongWritable").replaceAll("\\b(?=\\w)",
            "org.apache.hadoop.io.").split(" "));
    private final List<String> others = new ArrayList<>();
    private Configuration conf;

    public Configuration getConf() { return conf; }
    public void setConf(Configuration conf) { this.conf = conf; }
    private int idOf(Object value) {
        String name = value.getClass().getName();
        if (KNOWN.contains(name)) return KNOWN.indexOf(name) - 127;
        if (!others.contains(name)) others.add(name);
        return others.indexOf(name) + 1;
    }
    void writeEntries(DataOutput out, Map<? extends Writable, Writable> map) throws IOException {
        map.forEach((key, value) -> { idOf(key); idOf(value); });
        out.writeByte(others.size());
        for (int i = 0; i < others.size(); i++) { out.writeByte(i + 1); out.writeUTF(others.get(i)); }
        out.writeInt(map.size());
        for (Map.Entry<? extends Writable, Writable> entry : map.entrySet()) {
            out.writeByte(idOf(entry.getKey()));
            entry.getKey().write(out);
            out.writeByte(idOf(entry.getValue()));
            entry.getValue().write(out);
        }
    }
    void readEntries(DataInput in, Map map) throws IOException {
        others.clear();
        map.clear();
        for (int left = in.readByte(); left > 0; left--) { in.readByte(); others.add(in.readUTF()); }
        for (int left = in.readInt(); left > 0; left--) map.put(readOne(in), readOne(in));
    }
    private Writable readOne(DataInput in) throws IOException {
        int id = in.readByte();
        return Wire.read(Wire.named(id < 0 ? KNOWN.get(id + 127) : others.get(id - 1)), in);
    }
}

/** A hash map of Writables, as in the "stripes" pattern. */
public class MapWritable extends AbstractMapWritable implements Map<Writable, Writable> {
    private final Map<Writable, Writable> map = new HashMap<>();

    public MapWritable() {}
    public MapWritable(MapWritable other) { Wire.copy(other, this); }
    public void clear() { map.clear(); }
    public boolean containsKey(Object key) { return map.containsKey(key); }
    public boolean containsValue(Object value) { return map.containsValue(value); }
    public Set<Map.Entry<Writable, Writable>> entrySet() { return map.entrySet(); }
    public Writable get(Object key) { return map.get(key); }
    public boolean isEmpty() { return map.isEmpty(); }
    public Set<Writable> keySet() { return map.keySet(); }
    public Writable put(Writable key, Writable value) { return map.put(key, value); }
    public void putAll(Map<? extends Writable, ? extends Writable> other) { other.forEach(this::put); }
    public Writable remove(Object key) { return map.remove(key); }
    public int size() { return map.size(); }
    public Collection<Writable> values() { return map.values(); }
    public void write(DataOutput out) throws IOException { writeEntries(out, map); }
    public void readFields(DataInput in) throws IOException { readEntries(in, map); }
    public boolean equals(Object o) { return o instanceof MapWritable && map.equals(((MapWritable) o).map); }
    public int hashCode() { return 1 + map.hashCode(); }
    public String toString() { return map.toString(); }
}

public class SortedMapWritable<K extends WritableComparable<? super K>> extends AbstractMapWritable
        implements SortedMap<K, Writable> {
    private final SortedMap<K, Writable> map = new TreeMap<>();

    public SortedMapWritable() {}
    public SortedMapWritable(SortedMapWritable<K> other) { Wire.copy(other, this); }
    public Comparator<? super K> comparator() { return null; }
    public K firstKey() { return map.firstKey(); }
    public K lastKey() { return map.lastKey(); }
    public SortedMap<K, Writable> headMap(K to) { return map.headMap(to); }
    public SortedMap<K, Writable> subMap(K from, K to) { return map.subMap(from, to); }
    public SortedMap<K, Writable> tailMap(K from) { return map.tailMap(from); }
    public void clear() { map.clear(); }
    public boolean containsKey(Object key) { return map.containsKey(key); }
    public boolean containsValue(Object value) { return map.containsValue(value); }
    public Set<Map.Entry<K, Writable>> entrySet() { return map.entrySet(); }
    public Writable get(Object key) { return map.get(key); }
    public boolean isEmpty() { return map.isEmpty(); }
    public Set<K> keySet() { return map.keySet(); }
    public Writable put(K key, Writable value) { return map.put(key, value); }
    public void putAll(Map<? extends K, ? extends Writable> other) { map.putAll(other); }
    public Writable remove(Object key) { return map.remove(key); }
    public int size() { return map.size(); }
    public Collection<Writable> values() { return map.values(); }
    public void write(DataOutput out) throws IOException { writeEntries(out, map); }
    public void readFields(DataInput in) throws IOException { readEntries(in, map); }
    public boolean equals(Object o) { return o instanceof SortedMapWritable && map.equals(o); }
    public int hashCode() { return map.hashCode(); }
}

/** Holds a value of any of the classes that getTypes lists. */
public abstract class GenericWritable implements Writable, Configurable {
    private Writable value;
    private Configuration conf;

    protected abstract Class<? extends Writable>[] getTypes();
    public Writable get() { return value; }
    public void set(Writable value) {
        this.value = value;
        if (Arrays.asList(getTypes()).contains(value.getClass())) return;
        throw new RuntimeException("The type of instance is: " + value.getClass() + ", which is NOT registered.");
    }
    public void readFields(DataInput in) throws IOException { value = Wire.read(getTypes()[in.readByte()], in); }
    public void write(DataOutput out) throws IOException {
        out.writeByte(Arrays.asList(getTypes()).indexOf(value.getClass()));
        value.write(out);
    }
    public Configuration getConf() { return conf; }
    public void setConf(Configuration conf) { this.conf = conf; }
    public String toString() {
        return "GW[" + (value == null ? null : "class=" + value.getClass().getName() + ",value=" + value) + "]";
    }
}
