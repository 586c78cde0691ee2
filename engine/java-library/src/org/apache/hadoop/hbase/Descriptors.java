// A descriptor is settings by name, as the shell shows them. The builders of HBase 2 make these same classes.
package org.apache.hadoop.hbase;

import biglab.Store;
import java.util.*;
import org.apache.hadoop.hbase.io.compress.Compression;
import org.apache.hadoop.hbase.io.encoding.DataBlockEncoding;
import org.apache.hadoop.hbase.regionserver.BloomType;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.client.*;

/** A column family and its settings. */
@Deprecated
public class HColumnDescriptor implements ColumnFamilyDescriptor, Comparable<HColumnDescriptor> {
    public static final int DEFAULT_VERSIONS = 1, DEFAULT_TTL = Integer.MAX_VALUE;
    private final String name;
    final Map<String, String> values = new TreeMap<>(), configuration = new TreeMap<>();

    public HColumnDescriptor(String name) { Store.checkFamily(this.name = name); }
    public HColumnDescriptor(byte[] name) { this(Bytes.toString(name)); }
    public HColumnDescriptor(ColumnFamilyDescriptor other) {
        name = other.getNameAsString();
        values.putAll(((HColumnDescriptor) other).values);
        configuration.putAll(other.getConfiguration());
    }
    public String getNameAsString() { return name; }
    public String getValue(String key) { return values.get(key); }
    public Map<String, String> getConfiguration() { return Collections.unmodifiableMap(configuration); }
    public HColumnDescriptor setValue(String key, String value) { values.compute(key, (k, old) -> value); return this; }
    public HColumnDescriptor setValue(byte[] key, byte[] value) {
        return setValue(Bytes.toString(key), Bytes.toString(value));
    }
    public HColumnDescriptor setConfiguration(String key, String value) {
        configuration.compute(key, (k, old) -> value);
        return this;
    }
    /** How many versions of each cell are kept. */
    public HColumnDescriptor setMaxVersions(int value) {
        if (value <= 0) throw new IllegalArgumentException("Maximum versions must be positive");
        return setValue("VERSIONS", "" + value);
    }
    public HColumnDescriptor setVersions(int min, int max) { return setMinVersions(min).setMaxVersions(max); }
    public HColumnDescriptor setMinVersions(int value) { return setValue("MIN_VERSIONS", "" + value); }
    public HColumnDescriptor setTimeToLive(int value) { return setValue("TTL", "" + value); }
    public HColumnDescriptor setBlocksize(int value) { return setValue("BLOCKSIZE", "" + value); }
    public HColumnDescriptor setScope(int value) { return setValue("REPLICATION_SCOPE", "" + value); }
    public HColumnDescriptor setInMemory(boolean value) { return setValue("IN_MEMORY", "" + value); }
    public HColumnDescriptor setBlockCacheEnabled(boolean value) { return setValue("BLOCKCACHE", "" + value); }
    public HColumnDescriptor setCacheDataOnWrite(boolean value) { return setValue("CACHE_DATA_ON_WRITE", "" + value); }
    public HColumnDescriptor setPrefetchBlocksOnOpen(boolean value) {
        return setValue("PREFETCH_BLOCKS_ON_OPEN", "" + value);
    }
    public HColumnDescriptor setKeepDeletedCells(KeepDeletedCells value) {
        return setValue("KEEP_DELETED_CELLS", "" + value);
    }
    public HColumnDescriptor setBloomFilterType(BloomType value) { return setValue("BLOOMFILTER", "" + value); }
    public HColumnDescriptor setCompressionType(Compression.Algorithm value) {
        return setValue("COMPRESSION", "" + value);
    }
    public HColumnDescriptor setDataBlockEncoding(DataBlockEncoding value) {
        return setValue("DATA_BLOCK_ENCODING", "" + value);
    }
    public HColumnDescriptor setCompactionCompressionType(Compression.Algorithm value) {
        return setValue("COMPRESSION_COMPACT", "" + value);
    }
    public int compareTo(HColumnDescriptor other) { return name.compareTo(other.name); }
    public boolean equals(Object other) {
        return other instanceof HColumnDescriptor && toString().equals(other.toString());
    }
    public int hashCode() { return name.hashCode(); }
    public String toString() { return Store.describe(new HTableDescriptor("t").addFamily(this).toSettings(), true); }
    public String toStringCustomizedValues() {
        String text = toString();
        for (String usual : new HColumnDescriptor(name).toString().split("(?=, |})")) {
            if (usual.startsWith(",")) text = text.replace(usual, "");
        }
        return text;
    }
}

/** A table's name, families and settings. */
@Deprecated
public class HTableDescriptor implements TableDescriptor, Comparable<HTableDescriptor> {
    private TableName name;
    private final Map<String, HColumnDescriptor> families = new TreeMap<>();
    private final Map<String, String> values = new TreeMap<>();

    public HTableDescriptor(TableName name) { this.name = name; }
    public HTableDescriptor(String name) { this(TableName.valueOf(name)); }
    public HTableDescriptor(byte[] name) { this(TableName.valueOf(name)); }
    public HTableDescriptor(TableDescriptor other) { this(other.getTableName(), (HTableDescriptor) other); }
    public HTableDescriptor(TableName name, HTableDescriptor other) {
        this(name);
        other.families.forEach((key, family) -> families.put(key, new HColumnDescriptor(family)));
        values.putAll(other.values);
    }
    // The table's name, and then threes: a family or nothing, a setting or nothing, and its value.
    public static HTableDescriptor ofSettings(String[] settings) {
        HTableDescriptor table = new HTableDescriptor(settings[0]);
        for (int i = 1; i < settings.length; i += 3) {
            String key = settings[i + 1], value = settings[i + 2];
            HColumnDescriptor family = settings[i].isEmpty() ? null : table.families.computeIfAbsent(settings[i],
                HColumnDescriptor::new);
            if (family == null) table.setValue(key, value);
            else if (key.startsWith(" ")) family.setConfiguration(key.substring(1), value);
            else if (!key.isEmpty()) family.setValue(key, value);
        }
        return table;
    }
    public String[] toSettings() {
        List<String> all = new ArrayList<>(Arrays.asList(getNameAsString()));
        values.forEach((key, value) -> Collections.addAll(all, "", key, value));
        families.forEach((name, family) -> {
            Collections.addAll(all, name, "", "");
            family.values.forEach((key, value) -> Collections.addAll(all, name, key, value));
            family.configuration.forEach((key, value) -> Collections.addAll(all, name, " " + key, value));
        });
        return all.toArray(new String[0]);
    }
    public TableName getTableName() { return name; }
    public String getNameAsString() { return name.getNameAsString(); }
    public byte[] getName() { return name.getName(); }
    public HTableDescriptor setName(TableName name) { this.name = name; return this; }
    public HTableDescriptor addFamily(HColumnDescriptor family) {
        String key = family.getNameAsString();
        if (families.putIfAbsent(key, family) == null) return this;
        throw new IllegalArgumentException("Family '" + key + "' already exists so cannot be added");
    }
    public HTableDescriptor modifyFamily(HColumnDescriptor family) {
        String key = family.getNameAsString();
        if (families.replace(key, family) != null) return this;
        throw new IllegalArgumentException("Column family '" + key + "' does not exist");
    }
    public HColumnDescriptor removeFamily(byte[] family) { return families.remove(Bytes.toString(family)); }
    public HColumnDescriptor getFamily(byte[] family) { return families.get(Bytes.toString(family)); }
    public ColumnFamilyDescriptor getColumnFamily(byte[] family) { return getFamily(family); }
    public boolean hasFamily(byte[] family) { return hasColumnFamily(family); }
    public Collection<HColumnDescriptor> getFamilies() { return Collections.unmodifiableCollection(families.values()); }
    public HColumnDescriptor[] getColumnFamilies() { return families.values().toArray(new HColumnDescriptor[0]); }
    public Set<byte[]> getFamiliesKeys() { return getColumnFamilyNames(); }
    public String getValue(String key) { return values.get(key); }
    public String getConfigurationValue(String key) { return getValue(key); }
    public HTableDescriptor setValue(String key, String value) { values.compute(key, (k, old) -> value); return this; }
    public HTableDescriptor setValue(byte[] key, byte[] value) {
        return setValue(Bytes.toString(key), Bytes.toString(value));
    }
    public HTableDescriptor setConfiguration(String key, String value) { return setValue(key, value); }
    public HTableDescriptor setMaxFileSize(long value) { return setValue("MAX_FILESIZE", "" + value); }
    public HTableDescriptor setMemStoreFlushSize(long value) { return setValue("MEMSTORE_FLUSHSIZE", "" + value); }
    public HTableDescriptor setReadOnly(boolean value) { return setValue("READONLY", "" + value); }
    public HTableDescriptor setDurability(Durability value) { return setValue("DURABILITY", "" + value); }
    public HTableDescriptor setCompactionEnabled(boolean value) { return setValue("COMPACTION_ENABLED", "" + value); }
    public HTableDescriptor setSplitEnabled(boolean value) { return setValue("SPLIT_ENABLED", "" + value); }
    public HTableDescriptor setRegionSplitPolicyClassName(String value) { return setValue("SPLIT_POLICY", "" + value); }
    public HTableDescriptor setRegionReplication(int value) { return setValue("REGION_REPLICATION", "" + value); }
    public int compareTo(HTableDescriptor other) { return name.compareTo(other.name); }
    public boolean equals(Object other) {
        return other instanceof HTableDescriptor && toString().equals(other.toString());
    }
    public int hashCode() { return name.hashCode(); }
    public String toString() { return Store.describe(toSettings(), false); }
    public String toStringCustomizedValues() {
        String text = toString();
        for (HColumnDescriptor family : families.values()) {
            text = text.replace(family.toString(), family.toStringCustomizedValues());
        }
        return text;
    }
}
