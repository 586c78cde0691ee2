import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.*;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.*;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;
import org.apache.hadoop.fs.FileStatus;
public class Bulk {
  public static class M extends Mapper<LongWritable, Text, ImmutableBytesWritable, Put> {
    public void map(LongWritable k, Text v, Context c) throws IOException, InterruptedException { String[] f = v.toString().split(",");
      Put p = new Put(f[0].getBytes()); p.addColumn("p".getBytes(), "name".getBytes(), f[1].getBytes()); p.addColumn("a".getBytes(), "city".getBytes(), f[2].getBytes());
      c.write(new ImmutableBytesWritable(p.getRow()), p); } }
  public static class K extends Mapper<LongWritable, Text, ImmutableBytesWritable, KeyValue> {
    public void map(LongWritable k, Text v, Context c) throws IOException, InterruptedException { byte[] r = v.toString().split(",")[0].getBytes();
      c.write(new ImmutableBytesWritable(r), new KeyValue(r, "p".getBytes(), "at".getBytes(), Bytes.toBytes("" + k))); } }
  public static void main(String[] a) throws Exception { Configuration conf = HBaseConfiguration.create(); conf.set("hbase.fs.tmp.dir", "/tmp/hbase-staging");
    Connection con = ConnectionFactory.createConnection(conf); TableName n = TableName.valueOf("people"); Admin ad = con.getAdmin();
    HTableDescriptor d = new HTableDescriptor(n); d.addFamily(new HColumnDescriptor("p")); d.addFamily(new HColumnDescriptor("a")); ad.createTable(d, new byte[][] {"u4".getBytes()});
    Table t = con.getTable(n);
    for (int i = 0; i < 2; i++) { Job j = Job.getInstance(conf); j.setJarByClass(Bulk.class); Path out = new Path("hfiles" + i);
      j.setMapperClass(i == 0 ? M.class : K.class); j.setMapOutputKeyClass(ImmutableBytesWritable.class); j.setMapOutputValueClass(i == 0 ? Put.class : KeyValue.class);
      FileInputFormat.addInputPath(j, new Path("people.csv")); HFileOutputFormat2.setOutputPath(j, out);
      HFileOutputFormat2.configureIncrementalLoad(j, t, con.getRegionLocator(n));
      System.out.println(j.getNumReduceTasks() + " " + j.waitForCompletion(true));
      for (FileStatus s : out.getFileSystem(conf).listStatus(out)) System.out.println(s.getPath().getName() + " " + out.getFileSystem(conf).listStatus(s.getPath()).length);
    }
    con.close(); } }
