package org.apache.hadoop.hdfs.protocol;

public class DatanodeInfo {
    private final String address;
    private final long[] space;

    public DatanodeInfo(String address, long[] space) { this.address = address; this.space = space; }
    public String getName() { return address; }
    public String getXferAddr() { return address; }
    public String getIpAddr() { return address.split(":")[0]; }
    public String getHostName() { return "localhost"; }
    public String getNetworkLocation() { return "/default-rack"; }
    public long getCapacity() { return space[0]; }
    public long getDfsUsed() { return space[1]; }
    public long getRemaining() { return space[2]; }
    public String toString() { return address; }
}
