package org.apache.hadoop.hive.serde2.io;

public class DoubleWritable extends org.apache.hadoop.io.DoubleWritable {
    public DoubleWritable() {}
    public DoubleWritable(double value) { super(value); }
}
