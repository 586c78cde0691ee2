import java.io.IOException;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.*;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

public class Rain {
    /** Gets a row of `rain`, and writes its station and its millimetres. */
    public static class Readings extends TableMapper<Text, Text> {
        @Override
        protected void map(ImmutableBytesWritable key, Result row, Context context)
                throws IOException, InterruptedException {
            String station = Bytes.toString(row.getRow()).split("-")[0];
            String mm = Bytes.toString(row.getValue(Bytes.toBytes("r"), Bytes.toBytes("mm")));
            if (mm != null) {
                context.write(new Text(station), new Text(mm));
            }
        }
    }

    /** Gets a station with its readings, and writes a row of `summary`. */
    public static class Summary extends TableReducer<Text, Text, NullWritable> {
        @Override
        protected void reduce(Text station, Iterable<Text> values, Context context)
                throws IOException, InterruptedException {
            int sum = 0;
            int count = 0;
            for (Text value : values) {
                sum += Integer.parseInt(value.toString());
                count++;
            }
            double mean = (double) sum / count;
            Put put = new Put(Bytes.toBytes(station.toString()));
            put.addColumn(Bytes.toBytes("s"), Bytes.toBytes("mean"), Bytes.toBytes("" + mean));
            context.write(NullWritable.get(), put);
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(HBaseConfiguration.create());
        job.setJarByClass(Rain.class);
        Scan scan = new Scan();
        TableMapReduceUtil.initTableMapperJob("rain", scan, Readings.class, Text.class, Text.class, job);
        TableMapReduceUtil.initTableReducerJob("summary", Summary.class, job);
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
