import java.io.IOException;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.*;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

public class Months {
    /** Gets a row of `rain`, and writes its month and its millimetres. */
    public static class Readings extends TableMapper<Text, Text> {
        @Override
        protected void map(ImmutableBytesWritable key, Result row, Context context)
                throws IOException, InterruptedException {
            String[] parts = Bytes.toString(row.getRow()).split("-");
            String month = parts[1] + "-" + parts[2];
            String mm = Bytes.toString(row.getValue(Bytes.toBytes("r"), Bytes.toBytes("mm")));
            if (mm != null) {
                context.write(new Text(month), new Text(mm));
            }
        }
    }

    /** Gets a month with its readings, and writes a row of `months`. */
    public static class Summary extends TableReducer<Text, Text, NullWritable> {
        @Override
        protected void reduce(Text month, Iterable<Text> values, Context context)
                throws IOException, InterruptedException {
            int max = 0;
            for (Text value : values) {
                max = Math.max(max, Integer.parseInt(value.toString()));
            }
            Put put = new Put(Bytes.toBytes(month.toString()));
            put.addColumn(Bytes.toBytes("m"), Bytes.toBytes("max"), Bytes.toBytes("" + max));
            context.write(NullWritable.get(), put);
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(HBaseConfiguration.create());
        job.setJarByClass(Months.class);
        Scan scan = new Scan();
        TableMapReduceUtil.initTableMapperJob("rain", scan, Readings.class, Text.class, Text.class, job);
        TableMapReduceUtil.initTableReducerJob("months", Summary.class, job);
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
