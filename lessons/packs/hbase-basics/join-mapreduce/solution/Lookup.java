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

public class Lookup {
    /** Gets a sale, and writes it with its product's name. */
    public static class Names extends TableMapper<Text, Text> {
        Connection connection;
        Map<String, String> names = new HashMap<>();

        @Override
        protected void setup(Context context) throws IOException {
            connection = ConnectionFactory.createConnection(context.getConfiguration());
            Table products = connection.getTable(TableName.valueOf("products"));
            for (Result row : products.getScanner(new Scan())) {
                names.put(Bytes.toString(row.getRow()), cell(row, "p", "name"));
            }
        }

        @Override
        protected void map(ImmutableBytesWritable key, Result sale, Context context)
                throws IOException, InterruptedException {
            String product = cell(sale, "s", "product");
            String name = names.getOrDefault(product, "unknown");
            context.write(new Text(sale.getRow()), new Text(name + "\t" + cell(sale, "s", "quantity")));
        }

        @Override
        protected void cleanup(Context context) throws IOException {
            connection.close();
        }
    }

    static String cell(Result row, String family, String qualifier) {
        return Bytes.toString(row.getValue(Bytes.toBytes(family), Bytes.toBytes(qualifier)));
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(HBaseConfiguration.create());
        job.setJarByClass(Lookup.class);
        TableMapReduceUtil.initTableMapperJob("sales", new Scan(), Names.class, Text.class, Text.class, job);
        job.setNumReduceTasks(0);
        FileOutputFormat.setOutputPath(job, new Path("out"));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
