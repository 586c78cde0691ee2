package org.apache.hadoop.hbase;

import java.io.IOException;
import java.util.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;

/** The servers and their regions, as they were when this was asked for. */
public interface ClusterMetrics {
    ServerName getMasterName();
    List<ServerName> getDeadServerNames();
    Map<ServerName, ServerMetrics> getLiveServerMetrics();
    Boolean getBalancerOn();
    default String getHBaseVersion() { return "2.4.17"; }
    default List<ServerName> getBackupMasterNames() { return Collections.emptyList(); }
    default List<ServerName> getServersName() { return new ArrayList<>(getLiveServerMetrics().keySet()); }
    default int getRegionCount() {
        return getLiveServerMetrics().values().stream().mapToInt(server -> server.getRegionMetrics().size()).sum();
    }
    /** Regions for each server. */
    default double getAverageLoad() { return (double) getRegionCount() / Math.max(1, getLiveServerMetrics().size()); }
}

public interface ServerMetrics {
    ServerName getServerName();
    Map<byte[], RegionMetrics> getRegionMetrics();
}

public interface RegionMetrics {
    byte[] getRegionName();
    default String getNameAsString() { return Bytes.toStringBinary(getRegionName()); }
}

@Deprecated
public class ClusterStatus implements ClusterMetrics {
    private final ServerName master;
    private final List<ServerName> dead;
    private final Map<ServerName, ServerMetrics> live = new TreeMap<>();
    private final boolean isBalancerOn;

    public ClusterStatus(Admin admin) throws IOException {
        master = admin.getMaster();
        dead = admin.listDeadServers();
        isBalancerOn = admin.isBalancerEnabled();
        for (ServerName server : admin.getRegionServers()) {
            Map<byte[], RegionMetrics> regions = new TreeMap<>(Bytes.BYTES_COMPARATOR);
            for (RegionInfo region : admin.getRegions(server)) {
                regions.put(region.getRegionName(), region::getRegionName);
            }
            live.put(server, new ServerMetrics() {
                public ServerName getServerName() { return server; }
                public Map<byte[], RegionMetrics> getRegionMetrics() { return regions; }
            });
        }
    }
    public ServerName getMasterName() { return master; }
    public List<ServerName> getDeadServerNames() { return dead; }
    public Map<ServerName, ServerMetrics> getLiveServerMetrics() { return live; }
    public Boolean getBalancerOn() { return isBalancerOn; }
    public boolean isBalancerOn() { return isBalancerOn; }
    public ServerName getMaster() { return master; }
    public Collection<ServerName> getServers() { return live.keySet(); }
    public int getServersSize() { return live.size(); }
    public int getDeadServers() { return dead.size(); }
    public int getRegionsCount() { return getRegionCount(); }
    public int getBackupMastersSize() { return 0; }
}
