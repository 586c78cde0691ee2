package org.apache.hadoop.hdfs;

import biglab.Hdfs;
import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.protocol.DatanodeInfo;

public class DistributedFileSystem extends FileSystem {
    public boolean isInSafeMode() throws IOException { return Hdfs.isInSafeMode(Hdfs.client(getConf())); }
    public DatanodeInfo[] getDataNodeStats() throws IOException {
        List<DatanodeInfo> nodes = new ArrayList<>();
        for (int node = 0; Hdfs.address(node) != null; node++) {
            nodes.add(new DatanodeInfo(Hdfs.address(node), Hdfs.space(Hdfs.client(getConf()), node)));
        }
        return nodes.toArray(new DatanodeInfo[0]);
    }
}

public class HdfsConfiguration extends Configuration {
    public HdfsConfiguration() {}
    public HdfsConfiguration(Configuration other) { super(other); }
}

public class BlockMissingException extends IOException {}
