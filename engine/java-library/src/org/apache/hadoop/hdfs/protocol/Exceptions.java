package org.apache.hadoop.hdfs.protocol;

import java.io.IOException;

public class NSQuotaExceededException extends IOException {}

public class DSQuotaExceededException extends IOException {}

public class SnapshotException extends IOException {}
