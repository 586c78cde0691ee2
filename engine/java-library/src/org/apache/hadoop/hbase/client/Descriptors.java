package org.apache.hadoop.hbase.client;

import java.util.*;
import org.apache.hadoop.hbase.io.compress.Compression;
import org.apache.hadoop.hbase.io.encoding.DataBlockEncoding;
import org.apache.hadoop.hbase.regionserver.BloomType;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.*;

/** A column family and its settings. ColumnFamilyDescriptorBuilder makes one. */
public interface ColumnFamilyDescriptor {
    String getNameAsString();
    String getValue(String key);
    Map<String, String> getConfiguration();
    String toStringCustomizedValues();
    default byte[] getName() { return Bytes.toBytes(getNameAsString()); }
    default String getConfigurationValue(String key) { return getConfiguration().get(key); }
    default int getMaxVersions() { return Integer.parseInt(Objects.toString(getValue("VERSIONS"), "1")); }
    default int getMinVersions() { return Integer.parseInt(Objects.toString(getValue("MIN_VERSIONS"), "0")); }
    default int getTimeToLive() { return Integer.parseInt(Objects.toString(getValue("TTL"), "2147483647")); }
    default int getBlocksize() { return Integer.parseInt(Objects.toString(getValue("BLOCKSIZE"), "65536")); }
    default int getScope() { return Integer.parseInt(Objects.toString(getValue("REPLICATION_SCOPE"), "0")); }
    default boolean isInMemory() { return "true".equals(getValue("IN_MEMORY")); }
    default boolean isBlockCacheEnabled() { return !"false".equals(getValue("BLOCKCACHE")); }
    default BloomType getBloomFilterType() {
        return BloomType.valueOf(Objects.toString(getValue("BLOOMFILTER"), "ROW"));
    }
    default KeepDeletedCells getKeepDeletedCells() {
        return KeepDeletedCells.valueOf(Objects.toString(getValue("KEEP_DELETED_CELLS"), "FALSE"));
    }
    default Compression.Algorithm getCompressionType() {
        return Compression.Algorithm.valueOf(Objects.toString(getValue("COMPRESSION"), "NONE"));
    }
    default DataBlockEncoding getDataBlockEncoding() {
        return DataBlockEncoding.valueOf(Objects.toString(getValue("DATA_BLOCK_ENCODING"), "NONE"));
    }
}

/** A table's name, families and settings. TableDescriptorBuilder makes one. */
public interface TableDescriptor {
    TableName getTableName();
    ColumnFamilyDescriptor[] getColumnFamilies();
    ColumnFamilyDescriptor getColumnFamily(byte[] name);
    String getValue(String key);
    String toStringCustomizedValues();
    default boolean hasColumnFamily(byte[] name) { return getColumnFamily(name) != null; }
    default int getColumnFamilyCount() { return getColumnFamilies().length; }
    default Set<byte[]> getColumnFamilyNames() {
        Set<byte[]> names = new TreeSet<>(Bytes.BYTES_COMPARATOR);
        for (ColumnFamilyDescriptor family : getColumnFamilies()) names.add(family.getName());
        return names;
    }
    default long getMaxFileSize() { return Long.parseLong(Objects.toString(getValue("MAX_FILESIZE"), "-1")); }
    default long getMemStoreFlushSize() {
        return Long.parseLong(Objects.toString(getValue("MEMSTORE_FLUSHSIZE"), "-1"));
    }
    default boolean isReadOnly() { return "true".equals(getValue("READONLY")); }
    default boolean isCompactionEnabled() { return !"false".equals(getValue("COMPACTION_ENABLED")); }
    default boolean isSplitEnabled() { return !"false".equals(getValue("SPLIT_ENABLED")); }
    default int getRegionReplication() {
        return Integer.parseInt(Objects.toString(getValue("REGION_REPLICATION"), "1"));
    }
    default String getRegionSplitPolicyClassName() { return getValue("SPLIT_POLICY"); }
    default Durability getDurability() {
        return Durability.valueOf(Objects.toString(getValue("DURABILITY"), "USE_DEFAULT"));
    }
}

public enum Durability { USE_DEFAULT, SKIP_WAL, ASYNC_WAL, SYNC_WAL, FSYNC_WAL }

public class ColumnFamilyDescriptorBuilder {
    private final HColumnDescriptor made;

    private ColumnFamilyDescriptorBuilder(HColumnDescriptor made) { this.made = made; }
    /** A family with the default settings: one version, kept for ever. */
    public static ColumnFamilyDescriptor of(String name) { return new HColumnDescriptor(name); }
    public static ColumnFamilyDescriptor of(byte[] name) { return new HColumnDescriptor(name); }
    public static ColumnFamilyDescriptor copy(ColumnFamilyDescriptor other) { return new HColumnDescriptor(other); }
    public static ColumnFamilyDescriptorBuilder newBuilder(byte[] name) { return newBuilder(of(name)); }
    public static ColumnFamilyDescriptorBuilder newBuilder(ColumnFamilyDescriptor other) {
        return new ColumnFamilyDescriptorBuilder(new HColumnDescriptor(other));
    }
    public String getNameAsString() { return made.getNameAsString(); }
    public ColumnFamilyDescriptorBuilder setValue(String key, String value) { made.setValue(key, value); return this; }
    public ColumnFamilyDescriptorBuilder setConfiguration(String key, String value) {
        made.setConfiguration(key, value);
        return this;
    }
    public ColumnFamilyDescriptorBuilder setMaxVersions(int value) { made.setMaxVersions(value); return this; }
    public ColumnFamilyDescriptorBuilder setMinVersions(int value) { made.setMinVersions(value); return this; }
    public ColumnFamilyDescriptorBuilder setTimeToLive(int value) { made.setTimeToLive(value); return this; }
    public ColumnFamilyDescriptorBuilder setBlocksize(int value) { made.setBlocksize(value); return this; }
    public ColumnFamilyDescriptorBuilder setScope(int value) { made.setScope(value); return this; }
    public ColumnFamilyDescriptorBuilder setInMemory(boolean value) { made.setInMemory(value); return this; }
    public ColumnFamilyDescriptorBuilder setBlockCacheEnabled(boolean value) {
        made.setBlockCacheEnabled(value);
        return this;
    }
    public ColumnFamilyDescriptorBuilder setCacheDataOnWrite(boolean value) {
        made.setCacheDataOnWrite(value);
        return this;
    }
    public ColumnFamilyDescriptorBuilder setPrefetchBlocksOnOpen(boolean value) {
        made.setPrefetchBlocksOnOpen(value);
        return this;
    }
    public ColumnFamilyDescriptorBuilder setKeepDeletedCells(KeepDeletedCells value) {
        made.setKeepDeletedCells(value);
        return this;
    }
    public ColumnFamilyDescriptorBuilder setBloomFilterType(BloomType value) {
        made.setBloomFilterType(value);
        return this;
    }
    public ColumnFamilyDescriptorBuilder setCompressionType(Compression.Algorithm value) {
        made.setCompressionType(value);
        return this;
    }
    public ColumnFamilyDescriptorBuilder setDataBlockEncoding(DataBlockEncoding value) {
        made.setDataBlockEncoding(value);
        return this;
    }
    public ColumnFamilyDescriptorBuilder setCompactionCompressionType(Compression.Algorithm value) {
        made.setCompactionCompressionType(value);
        return this;
    }
    public ColumnFamilyDescriptor build() { return copy(made); }
}

public class TableDescriptorBuilder {
    private final HTableDescriptor made;

    private TableDescriptorBuilder(HTableDescriptor made) { this.made = made; }
    public static TableDescriptorBuilder newBuilder(TableName name) {
        return new TableDescriptorBuilder(new HTableDescriptor(name));
    }
    public static TableDescriptorBuilder newBuilder(TableDescriptor other) {
        return new TableDescriptorBuilder(new HTableDescriptor(other));
    }
    public static TableDescriptor copy(TableDescriptor other) { return new HTableDescriptor(other); }
    public static TableDescriptor copy(TableName name, TableDescriptor other) {
        return new HTableDescriptor(other).setName(name);
    }
    /** Adds a family. */
    public TableDescriptorBuilder setColumnFamily(ColumnFamilyDescriptor family) {
        made.addFamily(new HColumnDescriptor(family));
        return this;
    }
    @Deprecated
    public TableDescriptorBuilder addColumnFamily(ColumnFamilyDescriptor family) { return setColumnFamily(family); }
    public TableDescriptorBuilder setColumnFamilies(Collection<ColumnFamilyDescriptor> all) {
        all.forEach(this::setColumnFamily);
        return this;
    }
    public TableDescriptorBuilder modifyColumnFamily(ColumnFamilyDescriptor family) {
        made.modifyFamily(new HColumnDescriptor(family));
        return this;
    }
    public TableDescriptorBuilder removeColumnFamily(byte[] name) { made.removeFamily(name); return this; }
    public TableDescriptorBuilder setValue(String key, String value) { made.setValue(key, value); return this; }
    public TableDescriptorBuilder setMaxFileSize(long value) { made.setMaxFileSize(value); return this; }
    public TableDescriptorBuilder setMemStoreFlushSize(long value) { made.setMemStoreFlushSize(value); return this; }
    public TableDescriptorBuilder setReadOnly(boolean value) { made.setReadOnly(value); return this; }
    public TableDescriptorBuilder setDurability(Durability value) { made.setDurability(value); return this; }
    public TableDescriptorBuilder setCompactionEnabled(boolean value) { made.setCompactionEnabled(value); return this; }
    public TableDescriptorBuilder setSplitEnabled(boolean value) { made.setSplitEnabled(value); return this; }
    public TableDescriptorBuilder setRegionSplitPolicyClassName(String value) {
        made.setRegionSplitPolicyClassName(value);
        return this;
    }
    public TableDescriptorBuilder setRegionReplication(int value) { made.setRegionReplication(value); return this; }
    public TableDescriptor build() { return copy(made); }
}
