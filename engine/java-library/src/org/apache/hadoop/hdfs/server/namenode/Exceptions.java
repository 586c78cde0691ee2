package org.apache.hadoop.hdfs.server.namenode;

public class SafeModeException extends java.io.IOException {}
