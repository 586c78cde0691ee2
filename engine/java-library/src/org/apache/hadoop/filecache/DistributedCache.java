package org.apache.hadoop.filecache;

/** Files that are shipped to every task. Job.addCacheFile has replaced it. */
@Deprecated
public class DistributedCache extends org.apache.hadoop.mapreduce.filecache.DistributedCache {}
