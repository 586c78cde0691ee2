package org.apache.hadoop.hdfs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

public class DistributedFileSystem extends FileSystem {}

public class HdfsConfiguration extends Configuration {
    public HdfsConfiguration() {}
    public HdfsConfiguration(Configuration other) { super(other); }
}

public class BlockMissingException extends IOException {}
