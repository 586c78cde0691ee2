// Bulk loading: a job sorts cells into store files, one set for each region, and the files then move into the table.
package org.apache.hadoop.hbase.mapreduce;

import biglab.Store;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.util.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Writes HFiles, which LoadIncrementalHFiles or `hbase completebulkload` puts into a table. */
public class HFileOutputFormat2 extends FileOutputFormat<ImmutableBytesWritable, Cell> {
    /** Sets the reducer, the partitioner and the output. Set the mapper's output classes first. */
    public static void configureIncrementalLoad(Job job, Table table, RegionLocator regions) throws IOException {
        configureIncrementalLoad(job, table.getDescriptor(), regions);
    }
    @Deprecated public static void configureIncrementalLoad(Job job, HTable table) throws IOException {
        configureIncrementalLoad(job, table, table.getRegionLocator());
    }
    public static void configureIncrementalLoad(Job job, TableDescriptor table, RegionLocator regions)
            throws IOException {
        configureIncrementalLoadMap(job, table);
        job.setReducerClass(job.getMapOutputValueClass() == Put.class ? PutSortReducer.class : CellSortReducer.class);
        job.setPartitionerClass(HRegionPartitioner.class);
        job.setNumReduceTasks(regions.getStartKeys().length);
    }
    public static void configureIncrementalLoadMap(Job job, TableDescriptor table) throws IOException {
        job.setOutputKeyClass(ImmutableBytesWritable.class);
        job.setOutputValueClass(KeyValue.class);
        job.setOutputFormatClass(HFileOutputFormat2.class);
        job.getConfiguration().set(TableOutputFormat.OUTPUT_TABLE, table.getTableName().toString());
        TableMapReduceUtil.addDependencyJars(job);
    }
    public RecordWriter<ImmutableBytesWritable, Cell> getRecordWriter(TaskAttemptContext context)
            throws IOException, InterruptedException {
        Path file = getDefaultWorkFile(context, "");
        Map<String, ByteArrayOutputStream> families = new TreeMap<>();
        long now = System.currentTimeMillis();
        return new RecordWriter<ImmutableBytesWritable, Cell>() {
            public void write(ImmutableBytesWritable row, Cell cell) {
                KeyValue whole = KeyValueUtil.ensureKeyValue(cell);
                families.computeIfAbsent(Bytes.toString(cell.getFamily()), name -> new ByteArrayOutputStream())
                    .write(whole.getBuffer(), whole.getOffset(), whole.getLength());
            }
            public void close(TaskAttemptContext context) throws IOException {
                for (String family : families.keySet()) {
                    Path path = new Path(file.getParent(),
                        family + "/" + MD5Hash.getMD5AsHex(Bytes.toBytes(file.toString())));
                    try (OutputStream out = path.getFileSystem(context.getConfiguration()).create(path)) {
                        out.write(Store.storeFile(family, families.get(family).toByteArray(), now));
                    }
                }
            }
        };
    }
}

public class PutSortReducer extends Reducer<ImmutableBytesWritable, Put, ImmutableBytesWritable, KeyValue> {
    protected void reduce(ImmutableBytesWritable row, Iterable<Put> puts, Context context)
            throws IOException, InterruptedException {
        Set<Cell> sorted = new TreeSet<>(CellComparator.getInstance());
        for (Put put : puts) put.getFamilyCellMap().values().forEach(sorted::addAll);
        for (Cell cell : sorted) context.write(row, (KeyValue) cell);
    }
}

public class CellSortReducer extends Reducer<ImmutableBytesWritable, Cell, ImmutableBytesWritable, Cell> {
    protected void reduce(ImmutableBytesWritable row, Iterable<Cell> cells, Context context)
            throws IOException, InterruptedException {
        Set<Cell> sorted = new TreeSet<>(CellComparator.getInstance());
        cells.forEach(sorted::add);
        for (Cell cell : sorted) context.write(row, cell);
    }
}

@Deprecated
public class KeyValueSortReducer extends CellSortReducer {}

@Deprecated
public class LoadIncrementalHFiles extends org.apache.hadoop.hbase.tool.LoadIncrementalHFiles {
    public LoadIncrementalHFiles(Configuration conf) { super(conf); }
}
