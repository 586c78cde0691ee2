package org.apache.hadoop.hbase;

import biglab.Store;
import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.util.Bytes;

/** Makes the Configuration that a client connects with. Every address in it leads to the one cluster. */
public class HBaseConfiguration extends Configuration {
    @Deprecated public HBaseConfiguration() { addHbaseResources(this); }
    @Deprecated public HBaseConfiguration(Configuration other) { this(); merge(this, other); }
    public static Configuration create() { return addHbaseResources(new Configuration()); }
    public static Configuration create(Configuration other) { return addHbaseResources(new Configuration(other)); }
    public static Configuration addHbaseResources(Configuration conf) {
        conf.setIfUnset(HConstants.ZOOKEEPER_QUORUM, "localhost");
        conf.setIfUnset(HConstants.ZOOKEEPER_CLIENT_PORT, "2181");
        conf.setIfUnset(HConstants.ZOOKEEPER_ZNODE_PARENT, "/hbase");
        return conf;
    }
    public static void merge(Configuration to, Configuration from) {
        for (Map.Entry<String, String> entry : from) to.set(entry.getKey(), entry.getValue());
    }
}

public final class HConstants {
    public static final long LATEST_TIMESTAMP = Long.MAX_VALUE, OLDEST_TIMESTAMP = Long.MIN_VALUE;
    public static final int ALL_VERSIONS = Integer.MAX_VALUE, FOREVER = Integer.MAX_VALUE, DEFAULT_BLOCKSIZE = 65536;
    public static final int REPLICATION_SCOPE_LOCAL = 0, REPLICATION_SCOPE_GLOBAL = 1,
        DEFAULT_ZOOKEEPER_CLIENT_PORT = 2181;
    public static final short MAX_ROW_LENGTH = Short.MAX_VALUE;
    public static final byte[] EMPTY_BYTE_ARRAY = {}, EMPTY_START_ROW = EMPTY_BYTE_ARRAY,
        EMPTY_END_ROW = EMPTY_BYTE_ARRAY;
    public static final byte[] CATALOG_FAMILY = Bytes.toBytes("info");
    public static final String ZOOKEEPER_QUORUM = "hbase.zookeeper.quorum",
        ZOOKEEPER_ZNODE_PARENT = "zookeeper.znode.parent";
    public static final String ZOOKEEPER_CLIENT_PORT = "hbase.zookeeper.property.clientPort",
        HBASE_DIR = "hbase.rootdir";
    public static final String CLIENT_ZOOKEEPER_QUORUM = "hbase.client.zookeeper.quorum",
        MASTER_PORT = "hbase.master.port";
    public static final String HBASE_CLIENT_RETRIES_NUMBER = "hbase.client.retries.number",
        HBASE_CLIENT_PAUSE = "hbase.client.pause";
    public static final String HBASE_RPC_TIMEOUT_KEY = "hbase.rpc.timeout",
        HBASE_CLIENT_SCANNER_CACHING = "hbase.client.scanner.caching";
    public static final String HBASE_CLIENT_OPERATION_TIMEOUT = "hbase.client.operation.timeout",
        ZK_SESSION_TIMEOUT = "zookeeper.session.timeout";
    public static final String HBASE_CLIENT_SCANNER_TIMEOUT_PERIOD = "hbase.client.scanner.timeout.period";
    public static final String NAME = "NAME", VERSIONS = "VERSIONS", UTF8_ENCODING = "UTF-8";
}

/** A table's name, with its namespace unless that is default. */
public final class TableName implements Comparable<TableName> {
    public static final char NAMESPACE_DELIM = ':';
    public static final TableName META_TABLE_NAME = new TableName("hbase:meta");
    private final String name;

    private TableName(String name) { this.name = name; }
    public static TableName valueOf(String name) { return new TableName(Store.tableName(name)); }
    public static TableName valueOf(byte[] name) { return valueOf(Bytes.toString(name)); }
    public static TableName valueOf(String namespace, String qualifier) {
        return valueOf(namespace == null || namespace.isEmpty() ? qualifier : namespace + ":" + qualifier);
    }
    public static TableName valueOf(byte[] namespace, byte[] qualifier) {
        return valueOf(Bytes.toString(namespace), Bytes.toString(qualifier));
    }
    public String getNameAsString() { return name; }
    public byte[] getName() { return Bytes.toBytes(name); }
    public byte[] toBytes() { return getName(); }
    public String getNamespaceAsString() {
        return name.contains(":") ? name.substring(0, name.indexOf(':')) : "default";
    }
    public byte[] getNamespace() { return Bytes.toBytes(getNamespaceAsString()); }
    public String getQualifierAsString() { return name.substring(name.indexOf(':') + 1); }
    public byte[] getQualifier() { return Bytes.toBytes(getQualifierAsString()); }
    public String getNameWithNamespaceInclAsString() { return getNamespaceAsString() + ":" + getQualifierAsString(); }
    public boolean isSystemTable() { return name.startsWith("hbase:"); }
    public int compareTo(TableName other) { return name.compareTo(other.name); }
    public boolean equals(Object other) { return other instanceof TableName && name.equals(other.toString()); }
    public int hashCode() { return name.hashCode(); }
    public String toString() { return name; }
}

/** A group of tables. */
public class NamespaceDescriptor {
    public static final String DEFAULT_NAMESPACE_NAME_STR = "default", SYSTEM_NAMESPACE_NAME_STR = "hbase";
    private final String name;
    private final Map<String, String> configuration = new TreeMap<>();

    private NamespaceDescriptor(String name) { this.name = name; }
    public static Builder create(String name) { return new Builder(name); }
    public static Builder create(NamespaceDescriptor other) {
        return create(other.name).addConfiguration(other.configuration);
    }
    public String getName() { return name; }
    public Map<String, String> getConfiguration() { return Collections.unmodifiableMap(configuration); }
    public String getConfigurationValue(String key) { return configuration.get(key); }
    public void setConfiguration(String key, String value) {
        if (value == null) configuration.remove(key);
        else configuration.put(key, value);
    }
    public void removeConfiguration(String key) { configuration.remove(key); }
    public String toString() {
        StringBuilder text = new StringBuilder("{NAME => '" + name + "'");
        configuration.forEach((key, value) -> text.append(", " + key + " => '" + value + "'"));
        return text + "}";
    }

    public static class Builder {
        private final NamespaceDescriptor made;
        private Builder(String name) { made = new NamespaceDescriptor(name); }
        public Builder addConfiguration(String key, String value) { made.setConfiguration(key, value); return this; }
        public Builder addConfiguration(Map<String, String> all) { made.configuration.putAll(all); return this; }
        public Builder removeConfiguration(String key) { return addConfiguration(key, null); }
        public NamespaceDescriptor build() { return made; }
    }
}

public class ServerName implements Comparable<ServerName> {
    private final String name;

    private ServerName(String name) { this.name = name; }
    public static ServerName valueOf(String name) { return new ServerName(name); }
    public static ServerName valueOf(String host, int port, long startCode) {
        return valueOf(host + "," + port + "," + startCode);
    }
    public String getServerName() { return name; }
    public String getHostname() { return name.split(",")[0]; }
    public int getPort() { return Integer.parseInt(name.split(",")[1]); }
    public long getStartcode() { return Long.parseLong(name.split(",")[2]); }
    public String getHostAndPort() { return getHostname() + ":" + getPort(); }
    public String toShortString() { return getHostAndPort(); }
    public int compareTo(ServerName other) { return name.compareTo(other.name); }
    public boolean equals(Object other) { return other instanceof ServerName && name.equals(other.toString()); }
    public int hashCode() { return name.hashCode(); }
    public String toString() { return name; }
}

@Deprecated
public class HRegionInfo implements RegionInfo {
    private final byte[] start, end;
    private final String name, encoded;

    HRegionInfo(byte[] start, byte[] end, byte[] name, byte[] encoded) {
        this.start = start;
        this.end = end;
        this.name = Bytes.toString(name);
        this.encoded = Bytes.toString(encoded);
    }
    public byte[] getStartKey() { return start; }
    public byte[] getEndKey() { return end; }
    public String getRegionNameAsString() { return name; }
    public String getEncodedName() { return encoded; }
    public boolean equals(Object other) {
        return other instanceof HRegionInfo && name.equals(((HRegionInfo) other).name);
    }
    public int hashCode() { return name.hashCode(); }
    public String toString() {
        return "{ENCODED => " + encoded + ", NAME => '" + name + "', STARTKEY => '" + Bytes.toStringBinary(start)
            + "', ENDKEY => '"
            + Bytes.toStringBinary(end) + "'}";
    }
}

/** A region, and the server that has it now. */
public class HRegionLocation {
    private final HRegionInfo region;
    private final ServerName server;

    public HRegionLocation(byte[][] listed, int at) {
        region = new HRegionInfo(listed[at], listed[at + 1], listed[at + 2], listed[at + 3]);
        server = ServerName.valueOf(Bytes.toString(listed[at + 4]));
    }
    public RegionInfo getRegion() { return region; }
    @Deprecated public HRegionInfo getRegionInfo() { return region; }
    public ServerName getServerName() { return server; }
    public String getHostname() { return server.getHostname(); }
    public int getPort() { return server.getPort(); }
    public String getHostnamePort() { return server.getHostAndPort(); }
    public String toString() {
        return "region=" + region.getRegionNameAsString() + ", hostname=" + server + ", seqNum=2";
    }
}

/** How a cell is compared with a filter's operand: LESS keeps the cells that are less than it. */
public enum CompareOperator { LESS, LESS_OR_EQUAL, EQUAL, NOT_EQUAL, GREATER_OR_EQUAL, GREATER, NO_OP }

public enum KeepDeletedCells { FALSE, TRUE, TTL }
