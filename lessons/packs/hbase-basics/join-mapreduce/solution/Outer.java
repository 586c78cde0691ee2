import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.*;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Join {
    /** Gets the rows of both tables. It tags a product "P,name,price", and a sale "S,id,quantity". */
    public static class Tag extends TableMapper<Text, Text> {
        @Override
        protected void map(ImmutableBytesWritable key, Result row, Context context)
                throws IOException, InterruptedException {
            String id = Bytes.toString(row.getRow());
            if (cell(row, "p", "name") != null) {
                context.write(new Text(id), new Text("P," + cell(row, "p", "name") + "," + cell(row, "p", "price")));
            } else {
                context.write(new Text(cell(row, "s", "product")), new Text("S," + id + "," + cell(row, "s", "quantity")));
            }
        }
    }

    /** Gets all the records that share a key. */
    public static class Match extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text key, Iterable<Text> values, Context context)
                throws IOException, InterruptedException {
            String name = "unknown";
            List<String[]> sales = new ArrayList<>();
            for (Text value : values) {
                String[] fields = value.toString().split(",");
                if (fields[0].equals("P")) {
                    name = fields[1];
                } else {
                    sales.add(fields);
                }
            }
            for (String[] sale : sales) {
                context.write(new Text(sale[1]), new Text(name + "\t" + sale[2]));
            }
        }
    }

    static String cell(Result row, String family, String qualifier) {
        return Bytes.toString(row.getValue(Bytes.toBytes(family), Bytes.toBytes(qualifier)));
    }

    static Scan scanOf(String table) {
        return new Scan().setAttribute(Scan.SCAN_ATTRIBUTES_TABLE_NAME, Bytes.toBytes(table));
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(HBaseConfiguration.create());
        job.setJarByClass(Join.class);
        List<Scan> scans = Arrays.asList(scanOf("products"), scanOf("sales"));
        TableMapReduceUtil.initTableMapperJob(scans, Tag.class, Text.class, Text.class, job);
        job.setReducerClass(Match.class);
        FileOutputFormat.setOutputPath(job, new Path("out"));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
