import java.util.*;
import org.apache.commons.logging.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.*;
import org.apache.hadoop.hbase.filter.CompareFilter.CompareOp;
import org.apache.hadoop.hbase.util.Bytes;
public class Twits {
  static final Log log = LogFactory.getLog(Twits.class);
  static final byte[] F = Bytes.toBytes("t"), Q = Bytes.toBytes("msg");
  static Put mk(String u, long dt, String m) {
    byte[] key = new byte[4 + Bytes.SIZEOF_LONG];
    int o = Bytes.putBytes(key, 0, Bytes.toBytes(u), 0, 4);
    Bytes.putLong(key, o, Long.MAX_VALUE - dt);
    return new Put(key).add(F, Q, Bytes.toBytes(m));
  }
  public static void main(String[] args) throws Exception {
    Configuration conf = new HBaseConfiguration();
    if (args.length > 0) {
      HTableDescriptor d = new HTableDescriptor(Bytes.toBytes("twits")); d.addFamily(new HColumnDescriptor(F)); new HBaseAdmin(conf).createTable(d);
      HTable t = new HTable(conf, Bytes.toBytes("twits"));
      t.setAutoFlush(false, true); t.setWriteBufferSize(1 << 20);
      for (int i = 0; i < 4; i++) { Put p = mk(i % 2 == 0 ? "olga" : "ivan", i, "Привет " + i); p.setWriteToWAL(false); t.put(p); }
      t.flushCommits();
      t.put(mk("petr", 9, "lost"));
      System.out.println(t.isAutoFlush() + " " + t.getStartKeys().length);
      System.exit(0);
    }
    HTablePool pool = new HTablePool(conf, 10);
    HTableInterface t = pool.getTable("twits");
    for (Result r : t.getScanner(F, Q)) System.out.println(Bytes.toString(Bytes.head(r.getRow(), 4)) + " " + (Long.MAX_VALUE - Bytes.toLong(Bytes.tail(r.getRow(), 8))) + " " + Bytes.toString(r.value()));
    List<Filter> fs = new ArrayList<Filter>();
    fs.add(new QualifierFilter(CompareOp.GREATER_OR_EQUAL, new BinaryComparator(Q)));
    SingleColumnValueFilter f = new SingleColumnValueFilter(F, Q, CompareOp.NOT_EQUAL, new SubstringComparator("2")); f.setLatestVersionOnly(true); fs.add(f);
    Scan s = new Scan(Bytes.toBytes("olga"), new FilterList(fs)); s.setSmall(true);
    for (Result r : t.getScanner(s)) System.out.println(Bytes.toStringBinary(r.getRow()));
    Put p = mk("olga", 0, "x");
    System.out.println(t.checkAndPut(p.getRow(), F, Q, null, p) + " " + t.checkAndDelete(p.getRow(), F, Q, Bytes.toBytes("Привет 0"), new Delete(p.getRow())));
    System.out.println(t.batch(Arrays.asList(p, new Get(Bytes.toBytes("q")))).length);
    pool.putTable(t); pool.close();
  }
}
