package org.apache.hadoop.hbase.client;

import biglab.Store;
import java.io.*;
import java.util.*;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.util.Bytes;

/** Makes, changes and removes tables and namespaces. */
public interface Admin extends Closeable {
    Connection getConnection();
    default Configuration getConfiguration() { return getConnection().getConfiguration(); }
    default void close() throws IOException {}

    default boolean tableExists(TableName name) throws IOException {
        return Store.admin(this, "exists", name.toString()).length > 0;
    }
    default boolean isTableEnabled(TableName name) throws IOException {
        return Store.admin(this, "is_enabled", name.toString()).length > 0;
    }
    default boolean isTableDisabled(TableName name) throws IOException { return !isTableEnabled(name); }
    default boolean isTableAvailable(TableName name) throws IOException {
        return tableExists(name) && isTableEnabled(name);
    }
    default TableName[] listTableNames() throws IOException { return listTableNames(".*"); }
    @Deprecated default TableName[] listTableNames(String regex) throws IOException {
        return listTableNames(Pattern.compile(regex));
    }
    default TableName[] listTableNames(Pattern pattern) throws IOException {
        return Arrays.stream(Store.admin(this, "list")).filter(name -> pattern.matcher(name).matches())
            .map(TableName::valueOf).toArray(TableName[]::new);
    }
    default TableName[] listTableNames(Pattern pattern, boolean includesSystem) throws IOException {
        List<TableName> all = new ArrayList<>(Arrays.asList(listTableNames()));
        if (includesSystem) Collections.addAll(all, listTableNamesByNamespace("hbase"));
        return all.stream().filter(name -> pattern == null || pattern.matcher(name.toString()).matches()).sorted()
            .toArray(TableName[]::new);
    }
    default TableName[] listTableNamesByNamespace(String namespace) throws IOException {
        return Arrays.stream(Store.admin(this, "list_namespace_tables", namespace))
            .map(name -> TableName.valueOf(namespace, name)).toArray(TableName[]::new);
    }
    default TableDescriptor getDescriptor(TableName name) throws IOException { return getTableDescriptor(name); }
    @Deprecated default HTableDescriptor getTableDescriptor(TableName name) throws IOException {
        return HTableDescriptor.ofSettings(Store.admin(this, "schema", name.toString()));
    }
    @Deprecated default HTableDescriptor[] getTableDescriptorsByTableName(List<TableName> names) throws IOException {
        HTableDescriptor[] all = new HTableDescriptor[names.size()];
        for (int i = 0; i < all.length; i++) all[i] = getTableDescriptor(names.get(i));
        return all;
    }
    @Deprecated default HTableDescriptor[] listTables() throws IOException { return listTables(".*"); }
    @Deprecated default HTableDescriptor[] listTables(String regex) throws IOException {
        return listTables(Pattern.compile(regex));
    }
    @Deprecated default HTableDescriptor[] listTables(Pattern pattern) throws IOException {
        return getTableDescriptorsByTableName(Arrays.asList(listTableNames(pattern)));
    }
    default List<TableDescriptor> listTableDescriptors() throws IOException {
        return new ArrayList<>(Arrays.asList(listTables()));
    }
    default List<TableDescriptor> listTableDescriptors(Pattern pattern) throws IOException {
        return new ArrayList<>(Arrays.asList(listTables(pattern)));
    }
    @Deprecated default HTableDescriptor[] listTableDescriptorsByNamespace(String namespace) throws IOException {
        return getTableDescriptorsByTableName(Arrays.asList(listTableNamesByNamespace(namespace)));
    }
    default List<TableDescriptor> listTableDescriptorsByNamespace(byte[] namespace) throws IOException {
        return new ArrayList<>(Arrays.asList(listTableDescriptorsByNamespace(Bytes.toString(namespace))));
    }

    default void createTable(TableDescriptor table) throws IOException { createTable(table, null); }
    /** With one region more than there are keys. */
    default void createTable(TableDescriptor table, byte[][] splitKeys) throws IOException {
        Store.checkOpen(this, "define");
        Store.define(((HTableDescriptor) table).toSettings(), splitKeys == null ? new byte[0][] : splitKeys);
    }
    default void createTable(TableDescriptor table, byte[] firstSplit, byte[] lastSplit, int regions)
            throws IOException {
        if (regions < 3) throw new IllegalArgumentException("Must create at least three regions");
        if (Bytes.compareTo(firstSplit, lastSplit) >= 0) {
            throw new IllegalArgumentException("Start key must be smaller than end key");
        }
        createTable(table, regions == 3 ? new byte[][] { firstSplit, lastSplit }
            : Bytes.split(firstSplit, lastSplit, regions - 3));
    }
    default void enableTable(TableName name) throws IOException { Store.admin(this, "enable", name.toString()); }
    default void disableTable(TableName name) throws IOException { Store.admin(this, "disable", name.toString()); }
    /** The table must be disabled first. */
    default void deleteTable(TableName name) throws IOException { Store.admin(this, "drop", name.toString()); }
    /** The table must be disabled first. */
    default void truncateTable(TableName name, boolean keepsSplits) throws IOException {
        Store.admin(this, "truncate", name.toString(), "" + keepsSplits);
    }
    // Each of these gives the tables that it failed on.
    @Deprecated default HTableDescriptor[] enableTables(String regex) throws IOException {
        return enableTables(Pattern.compile(regex));
    }
    @Deprecated default HTableDescriptor[] disableTables(String regex) throws IOException {
        return disableTables(Pattern.compile(regex));
    }
    @Deprecated default HTableDescriptor[] deleteTables(String regex) throws IOException {
        return deleteTables(Pattern.compile(regex));
    }
    @Deprecated default HTableDescriptor[] enableTables(Pattern pattern) throws IOException {
        return HBaseAdmin.each(this, "enable", pattern);
    }
    @Deprecated default HTableDescriptor[] disableTables(Pattern pattern) throws IOException {
        return HBaseAdmin.each(this, "disable", pattern);
    }
    @Deprecated default HTableDescriptor[] deleteTables(Pattern pattern) throws IOException {
        return HBaseAdmin.each(this, "drop", pattern);
    }
    default void cloneTableSchema(TableName name, TableName copy, boolean keepsSplits) throws IOException {
        byte[][] keys = getConnection().getRegionLocator(name).getStartKeys();
        createTable(TableDescriptorBuilder.copy(copy, getDescriptor(name)), keepsSplits
            ? Arrays.copyOfRange(keys, 1, keys.length) : null);
    }
    default void modifyTable(TableDescriptor table) throws IOException {
        Store.checkOpen(this, "define");
        Store.define(((HTableDescriptor) table).toSettings(), null);
    }
    @Deprecated
    default void modifyTable(TableName name, TableDescriptor table) throws IOException { modifyTable(table); }
    default void addColumnFamily(TableName name, ColumnFamilyDescriptor family) throws IOException {
        HTableDescriptor table = getTableDescriptor(name);
        if (table.hasFamily(family.getName())) {
            throw HBaseAdmin.refusal("Column family '" + family.getNameAsString() + "' in table '" + name
                + "' already exists so cannot be added");
        }
        modifyTable(table.addFamily(new HColumnDescriptor(family)));
    }
    default void modifyColumnFamily(TableName name, ColumnFamilyDescriptor family) throws IOException {
        HTableDescriptor table = getTableDescriptor(name);
        if (!table.hasFamily(family.getName())) {
            throw HBaseAdmin.refusal("Family '" + family.getNameAsString()
                + "' does not exist, so it cannot be modified");
        }
        modifyTable(table.modifyFamily(new HColumnDescriptor(family)));
    }
    default void deleteColumnFamily(TableName name, byte[] family) throws IOException {
        HTableDescriptor table = getTableDescriptor(name);
        String start = "Family '" + Bytes.toString(family);
        if (table.removeFamily(family) == null) {
            throw HBaseAdmin.refusal(start + "' does not exist, so it cannot be deleted");
        }
        if (table.getColumnFamilyCount() == 0) {
            throw HBaseAdmin.refusal(start + "' is the only column family in the table, so it cannot be deleted");
        }
        modifyTable(table);
    }
    @Deprecated default void addColumn(TableName name, ColumnFamilyDescriptor family) throws IOException {
        addColumnFamily(name, family);
    }
    @Deprecated default void modifyColumn(TableName name, ColumnFamilyDescriptor family) throws IOException {
        modifyColumnFamily(name, family);
    }
    @Deprecated
    default void deleteColumn(TableName name, byte[] family) throws IOException { deleteColumnFamily(name, family); }

    // The work is done by the time that these return.
    default Future<Void> createTableAsync(TableDescriptor table) throws IOException {
        createTable(table);
        return new Done();
    }
    default Future<Void> createTableAsync(TableDescriptor table, byte[][] splitKeys) throws IOException {
        createTable(table, splitKeys); return new Done();
    }
    default Future<Void> enableTableAsync(TableName name) throws IOException { enableTable(name); return new Done(); }
    default Future<Void> disableTableAsync(TableName name) throws IOException { disableTable(name); return new Done(); }
    default Future<Void> deleteTableAsync(TableName name) throws IOException { deleteTable(name); return new Done(); }
    default Future<Void> truncateTableAsync(TableName name, boolean keepsSplits) throws IOException {
        truncateTable(name, keepsSplits); return new Done();
    }
    default Future<Void> modifyTableAsync(TableDescriptor table) throws IOException {
        modifyTable(table);
        return new Done();
    }
    default Future<Void> addColumnFamilyAsync(TableName name, ColumnFamilyDescriptor family) throws IOException {
        addColumnFamily(name, family); return new Done();
    }
    default Future<Void> modifyColumnFamilyAsync(TableName name, ColumnFamilyDescriptor family) throws IOException {
        modifyColumnFamily(name, family); return new Done();
    }
    default Future<Void> deleteColumnFamilyAsync(TableName name, byte[] family) throws IOException {
        deleteColumnFamily(name, family); return new Done();
    }
    default Future<Void> createNamespaceAsync(NamespaceDescriptor namespace) throws IOException {
        createNamespace(namespace);
        return new Done();
    }
    default Future<Void> deleteNamespaceAsync(String name) throws IOException {
        deleteNamespace(name);
        return new Done();
    }

    default void flush(TableName name) throws IOException { Store.admin(this, "flush", name.toString()); }
    default void compact(TableName name) throws IOException { Store.admin(this, "compact", name.toString()); }
    default void majorCompact(TableName name) throws IOException {
        Store.admin(this, "major_compact", name.toString());
    }
    default void split(TableName name) throws IOException { Store.admin(this, "split", name.toString()); }
    default void split(TableName name, byte[] key) throws IOException {
        Store.admin(this, "split", name.toString(), Bytes.toStringBinary(key));
    }
    default void flush(TableName name, byte[] family) throws IOException {
        Store.admin(this, "flush", name.toString(), Bytes.toString(family));
    }
    default void compact(TableName name, byte[] family) throws IOException {
        Store.admin(this, "compact", name.toString(), Bytes.toString(family));
    }
    default void majorCompact(TableName name, byte[] family) throws IOException {
        Store.admin(this, "major_compact", name.toString(), Bytes.toString(family));
    }
    default CompactionState getCompactionState(TableName name) throws IOException {
        getDescriptor(name);
        return CompactionState.NONE;
    }
    default void flushRegion(byte[] region) throws IOException {
        Store.admin(this, "flush", Bytes.toStringBinary(region));
    }
    default void compactRegion(byte[] region) throws IOException {
        Store.admin(this, "compact", Bytes.toStringBinary(region));
    }
    default void majorCompactRegion(byte[] region) throws IOException {
        Store.admin(this, "major_compact", Bytes.toStringBinary(region));
    }
    default Future<Void> splitRegionAsync(byte[] region, byte[] key) throws IOException {
        Store.admin(this, "split", Bytes.toStringBinary(region), Bytes.toStringBinary(key));
        return new Done();
    }
    default Future<Void> mergeRegionsAsync(byte[] first, byte[] second, boolean forces) throws IOException {
        Store.admin(this, "merge_region", Bytes.toStringBinary(first), Bytes.toStringBinary(second));
        return new Done();
    }
    @Deprecated default void mergeRegions(byte[] first, byte[] second, boolean forces) throws IOException {
        mergeRegionsAsync(first, second, forces);
    }
    default void move(byte[] region) throws IOException { Store.admin(this, "move", Bytes.toStringBinary(region)); }
    default void assign(byte[] region) throws IOException { Store.admin(this, "assign", Bytes.toStringBinary(region)); }
    default void unassign(byte[] region) throws IOException {
        Store.admin(this, "unassign", Bytes.toStringBinary(region));
    }
    default boolean isBalancerEnabled() throws IOException { return Store.admin(this, "balance_switch").length > 0; }
    /** Tells whether it was on. */
    default boolean balancerSwitch(boolean isOn, boolean waits) throws IOException {
        return Store.admin(this, "balance_switch", "" + isOn).length > 0;
    }
    @Deprecated default boolean balancer() throws IOException { return balance(); }
    default boolean balance() throws IOException { return Store.admin(this, "balance").length > 0; }
    @Deprecated default List<HRegionInfo> getTableRegions(TableName name) throws IOException {
        List<HRegionInfo> all = new ArrayList<>();
        if (tableExists(name)) {
            getConnection().getRegionLocator(name).getAllRegionLocations()
                .forEach(found -> all.add(found.getRegionInfo()));
        }
        return all;
    }
    default List<RegionInfo> getRegions(TableName name) throws IOException {
        return new ArrayList<>(getTableRegions(name));
    }
    default List<RegionInfo> getRegions(ServerName server) throws IOException {
        List<RegionInfo> all = new ArrayList<>();
        for (TableName name : listTableNames(null, true)) {
            if (!isTableEnabled(name)) continue;
            for (HRegionLocation found : getConnection().getRegionLocator(name).getAllRegionLocations()) {
                if (found.getServerName().equals(server)) all.add(found.getRegion());
            }
        }
        return all;
    }
    default Collection<ServerName> getRegionServers() throws IOException { return HBaseAdmin.servers(this, "servers"); }
    default List<ServerName> listDeadServers() throws IOException { return HBaseAdmin.servers(this, "dead_servers"); }
    default ServerName getMaster() throws IOException {
        return ServerName.valueOf("biglab", 16000, getRegionServers().stream().mapToLong(ServerName::getStartcode).min()
            .orElse(0));
    }
    default ClusterMetrics getClusterMetrics() throws IOException { return getClusterStatus(); }
    @Deprecated default ClusterStatus getClusterStatus() throws IOException { return new ClusterStatus(this); }

    default void snapshot(String snapshot, TableName name) throws IOException {
        Store.admin(this, "snapshot", name.toString(), snapshot);
    }
    default void cloneSnapshot(String snapshot, TableName name) throws IOException {
        Store.admin(this, "clone_snapshot", snapshot, name.toString());
    }
    default void restoreSnapshot(String snapshot) throws IOException {
        Store.admin(this, "restore_snapshot", snapshot);
    }
    default void deleteSnapshot(String snapshot) throws IOException { Store.admin(this, "delete_snapshot", snapshot); }
    default List<SnapshotDescription> listSnapshots() throws IOException {
        String[] listed = Store.admin(this, "list_snapshots");
        List<SnapshotDescription> all = new ArrayList<>();
        for (int at = 0; at < listed.length; at += 2) {
            all.add(new SnapshotDescription(listed[at], TableName.valueOf(listed[at + 1])));
        }
        return all;
    }

    default void createNamespace(NamespaceDescriptor namespace) throws IOException {
        HBaseAdmin.send(this, "create_namespace", namespace);
    }
    default void modifyNamespace(NamespaceDescriptor namespace) throws IOException {
        HBaseAdmin.send(this, "alter_namespace", namespace);
    }
    default void deleteNamespace(String name) throws IOException { Store.admin(this, "drop_namespace", name); }
    default String[] listNamespaces() throws IOException { return Store.admin(this, "list_namespace"); }
    default NamespaceDescriptor getNamespaceDescriptor(String name) throws NamespaceNotFoundException, IOException {
        NamespaceDescriptor namespace = NamespaceDescriptor.create(name).build();
        String[] settings = Store.admin(this, "describe_namespace", name);
        for (int at = 0; at < settings.length; at += 2) namespace.setConfiguration(settings[at], settings[at + 1]);
        return namespace;
    }
    default NamespaceDescriptor[] listNamespaceDescriptors() throws IOException {
        List<NamespaceDescriptor> all = new ArrayList<>();
        for (String name : listNamespaces()) all.add(getNamespaceDescriptor(name));
        return all.toArray(new NamespaceDescriptor[0]);
    }
}

public class SnapshotDescription {
    private final String name;
    private final TableName table;

    public SnapshotDescription(String name, TableName table) { this.name = name; this.table = table; }
    public String getName() { return name; }
    public TableName getTableName() { return table; }
    public String getTableNameAsString() { return table.toString(); }
}

/** HBase 1's Admin, which also takes names as text. In HBase 2, connection.getAdmin gives an Admin. */
public class HBaseAdmin implements Admin {
    private final Connection connection;

    @Deprecated public HBaseAdmin(Connection connection) { this.connection = connection; }
    @Deprecated
    public HBaseAdmin(Configuration conf) throws MasterNotRunningException, ZooKeeperConnectionException, IOException {
        this(new ConnectionImplementation(conf));
        Store.removed("new HBaseAdmin(conf)", "ConnectionFactory.createConnection(conf).getAdmin()");
    }
    public static void available(Configuration conf) throws MasterNotRunningException, ZooKeeperConnectionException,
            IOException {
        Store.admin("list");
    }
    @Deprecated public static void checkHBaseAvailable(Configuration conf) throws MasterNotRunningException,
            ZooKeeperConnectionException, IOException {
        available(conf);
    }
    static IOException refusal(String why) {
        return new InvalidFamilyOperationException(InvalidFamilyOperationException.class.getName() + ": " + why);
    }
    static void send(Admin admin, String action, NamespaceDescriptor namespace) throws IOException {
        List<String> arguments = new ArrayList<>(Arrays.asList(namespace.getName()));
        namespace.getConfiguration().forEach((key, value) -> Collections.addAll(arguments, key, value));
        Store.admin(admin, action, arguments.toArray(new String[0]));
    }
    static HTableDescriptor[] each(Admin admin, String action, Pattern pattern) throws IOException {
        List<HTableDescriptor> failed = new ArrayList<>();
        for (HTableDescriptor table : admin.listTables(pattern)) {
            if (admin.isTableEnabled(table.getTableName()) == action.equals("disable")) Store.admin(action,
                table.getNameAsString());
            else if (action.equals("drop")) failed.add(table);
        }
        return failed.toArray(new HTableDescriptor[0]);
    }
    static List<ServerName> servers(Admin admin, String kind) throws IOException {
        return Arrays.asList(Arrays.stream(Store.admin(admin, kind))
            .map(ServerName::valueOf).toArray(ServerName[]::new));
    }
    public Connection getConnection() { return connection; }
    @Deprecated public boolean isMasterRunning() throws IOException { return Store.admin(this, "list") != null; }
    @Deprecated public String[] getTableNames() throws IOException { return Store.admin(this, "list"); }
    public boolean tableExists(String name) throws IOException { return tableExists(TableName.valueOf(name)); }
    public boolean tableExists(byte[] name) throws IOException { return tableExists(TableName.valueOf(name)); }
    public boolean isTableEnabled(String name) throws IOException { return isTableEnabled(TableName.valueOf(name)); }
    public boolean isTableEnabled(byte[] name) throws IOException { return isTableEnabled(TableName.valueOf(name)); }
    public boolean isTableDisabled(String name) throws IOException { return isTableDisabled(TableName.valueOf(name)); }
    public boolean isTableDisabled(byte[] name) throws IOException { return isTableDisabled(TableName.valueOf(name)); }
    public boolean isTableAvailable(String name) throws IOException {
        return isTableAvailable(TableName.valueOf(name));
    }
    public boolean isTableAvailable(byte[] name) throws IOException {
        return isTableAvailable(TableName.valueOf(name));
    }
    public HTableDescriptor getTableDescriptor(String name) throws IOException {
        return getTableDescriptor(TableName.valueOf(name));
    }
    public HTableDescriptor getTableDescriptor(byte[] name) throws IOException {
        return getTableDescriptor(TableName.valueOf(name));
    }
    public void enableTable(String name) throws IOException { enableTable(TableName.valueOf(name)); }
    public void enableTable(byte[] name) throws IOException { enableTable(TableName.valueOf(name)); }
    public void disableTable(String name) throws IOException { disableTable(TableName.valueOf(name)); }
    public void disableTable(byte[] name) throws IOException { disableTable(TableName.valueOf(name)); }
    public void deleteTable(String name) throws IOException { deleteTable(TableName.valueOf(name)); }
    public void deleteTable(byte[] name) throws IOException { deleteTable(TableName.valueOf(name)); }
    public void flush(String name) throws IOException { flush(TableName.valueOf(name)); }
    public void flush(byte[] name) throws IOException { flush(TableName.valueOf(name)); }
    public void compact(String name) throws IOException { compact(TableName.valueOf(name)); }
    public void split(String name) throws IOException { Store.admin(this, "split", name); }
    public void split(String name, String key) throws IOException {
        split(TableName.valueOf(name), Bytes.toBytes(key));
    }
    public void snapshot(String snapshot, String name) throws IOException {
        snapshot(snapshot, TableName.valueOf(name));
    }
    public void cloneSnapshot(String snapshot, String name) throws IOException {
        cloneSnapshot(snapshot, TableName.valueOf(name));
    }
    public List<HRegionInfo> getTableRegions(byte[] name) throws IOException {
        return getTableRegions(TableName.valueOf(name));
    }
    public void majorCompact(String name) throws IOException { majorCompact(TableName.valueOf(name)); }
    public void majorCompact(byte[] name) throws IOException { majorCompact(TableName.valueOf(name)); }
    public void modifyTable(String name, HTableDescriptor table) throws IOException {
        modifyTable(TableName.valueOf(name), table);
    }
    public void modifyTable(byte[] name, HTableDescriptor table) throws IOException {
        modifyTable(TableName.valueOf(name), table);
    }
    public void addColumn(String name, HColumnDescriptor family) throws IOException {
        addColumn(TableName.valueOf(name), family);
    }
    public void addColumn(byte[] name, HColumnDescriptor family) throws IOException {
        addColumn(TableName.valueOf(name), family);
    }
    public void modifyColumn(String name, HColumnDescriptor family) throws IOException {
        modifyColumn(TableName.valueOf(name), family);
    }
    public void modifyColumn(byte[] name, HColumnDescriptor family) throws IOException {
        modifyColumn(TableName.valueOf(name), family);
    }
    public void deleteColumn(String name, String family) throws IOException {
        deleteColumn(TableName.valueOf(name), Bytes.toBytes(family));
    }
    public void deleteColumn(byte[] name, String family) throws IOException {
        deleteColumn(TableName.valueOf(name), Bytes.toBytes(family));
    }
}

public enum CompactionState { NONE, MINOR, MAJOR, MAJOR_AND_MINOR }

class Done implements Future<Void> {
    public boolean cancel(boolean interrupts) { return false; }
    public boolean isCancelled() { return false; }
    public boolean isDone() { return true; }
    public Void get() { return null; }
    public Void get(long timeout, java.util.concurrent.TimeUnit unit) { return null; }
}
