package org.apache.hadoop.mapreduce.counters;

public class LimitExceededException extends RuntimeException {}
