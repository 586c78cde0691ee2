package org.apache.hadoop.hbase.regionserver;

public enum BloomType { NONE, ROW, ROWCOL }
