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
import static org.apache.hadoop.hbase.util.Bytes.toBytes;
public class Multi { static final byte[] F = toBytes("f"), Q = toBytes("n");
  public static class M extends TableMapper<Text, LongWritable> {
    public void map(ImmutableBytesWritable k, Result r, Context c) throws IOException, InterruptedException {
      String t = Bytes.toString(((TableSplit) c.getInputSplit()).getTableName());
      c.write(new Text(r.getRow()), new LongWritable((t.equals("shop:stock_in") ? 1 : -1) * Bytes.toLong(r.getValue(F, Q)))); } }
  public static class R extends Reducer<Text, LongWritable, ImmutableBytesWritable, Mutation> {
    public void reduce(Text k, Iterable<LongWritable> vs, Context c) throws IOException, InterruptedException { long n = 0; for (LongWritable v : vs) n += v.get();
      if (n == 0) c.write(new ImmutableBytesWritable(toBytes("shop:stock_in")), new Delete(k.copyBytes()));
      else c.write(new ImmutableBytesWritable(toBytes("shop:left")), new Put(k.copyBytes()).addColumn(F, Q, toBytes(n))); } }
  public static void main(String[] a) throws Exception { Configuration conf = HBaseConfiguration.create();
    try (Connection con = ConnectionFactory.createConnection(conf); Admin ad = con.getAdmin()) {
      ad.createNamespace(NamespaceDescriptor.create("shop").build()); List<Scan> scans = new ArrayList<>();
      for (String t : "stock_in stock_out left".split(" ")) { TableName n = TableName.valueOf("shop", t);
        ad.createTable(TableDescriptorBuilder.newBuilder(n).setColumnFamily(ColumnFamilyDescriptorBuilder.of(F)).build());
        if (t.equals("left")) continue;
        for (String r : "rice tea salt".split(" ")) con.getTable(n).incrementColumnValue(toBytes(r), F, Q, t.endsWith("in") ? r.length() : 3);
        Scan s = new Scan(); s.setAttribute(Scan.SCAN_ATTRIBUTES_TABLE_NAME, n.getName()); scans.add(s); }
      Job j = Job.getInstance(conf, "stock"); j.setJarByClass(Multi.class);
      TableMapReduceUtil.initTableMapperJob(scans, M.class, Text.class, LongWritable.class, j);
      j.setReducerClass(R.class); j.setOutputFormatClass(MultiTableOutputFormat.class); TableMapReduceUtil.addDependencyJars(j);
      System.out.println(j.waitForCompletion(true));
      for (TableName n : ad.listTableNamesByNamespace("shop")) for (Result r : con.getTable(n).getScanner(F)) System.out.println(n + " " + Bytes.toString(r.getRow()) + " " + Bytes.toLong(r.value()));
    } } }
