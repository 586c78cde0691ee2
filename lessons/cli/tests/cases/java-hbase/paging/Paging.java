import java.io.*;
import java.util.*;
import java.util.stream.*;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.*;
import org.apache.hadoop.hbase.util.Bytes;
public class Paging {
	public static void main(String[] args) throws IOException {
		Connection con = ConnectionFactory.createConnection(HBaseConfiguration.create());
		HTableDescriptor d = new HTableDescriptor(TableName.valueOf("logs"));
		d.addFamily(new HColumnDescriptor("cf"));
		con.getAdmin().createTable(d, Bytes.toByteArrays(new String[]{"row-05", "row-10"}));
		Table t = con.getTable(d.getTableName());
		List<Put> puts = new ArrayList<>();
		for (int i = 1; i <= 12; i++) {
			Put p = new Put(String.format("row-%02d", i).getBytes());
			for (int j = 0; j < 5; j++) p.addColumn("cf".getBytes(), ("c" + j).getBytes(), 7L, ("v" + i * j).getBytes());
			p.setDurability(Durability.SKIP_WAL);
			puts.add(p);
		}
		t.put(puts);
		System.out.println(puts.size() + " " + puts.get(0).size() + " " + puts.get(0).numFamilies() + " " + puts.get(0).has("cf".getBytes(), "c1".getBytes()));
		byte[] last = null;
		for (int page = 1; ; page++) {
			Scan s = new Scan(); s.setFilter(new PageFilter(3));
			if (last != null) s.setStartRow(Bytes.add(last, new byte[]{0}));
			ResultScanner rs = t.getScanner(s);
			int n = 0; Result r;
			System.out.print("page " + page + ":");
			while ((r = rs.next()) != null) { System.out.print(" " + new String(r.getRow())); last = r.getRow(); n++; }
			System.out.println(); rs.close();
			if (n == 0) break;
		}
		Scan rev = new Scan().withStartRow(Bytes.toBytes("row-11"), false).withStopRow(Bytes.toBytes("row-03"), true).setReversed(true).setLimit(7);
		System.out.println(StreamSupport.stream(t.getScanner(rev).spliterator(), false).map(x -> Bytes.toString(x.getRow())).collect(Collectors.joining(",")));
		Scan b = new Scan().setRowPrefixFilter(Bytes.toBytes("row-1")).setBatch(2).setCaching(10).setCacheBlocks(false);
		for (Result r : t.getScanner(b).next(4)) System.out.println(r);
		Get g = new Get(Bytes.toBytes("row-04")).setMaxResultsPerColumnFamily(2).setRowOffsetPerColumnFamily(1);
		Result r = t.get(g);
		CellScanner cs = r.cellScanner();
		while (cs.advance()) System.out.println(cs.current() + " " + cs.current().getType() + " " + CellUtil.getCellKeyAsString(cs.current()));
		r.getFamilyMap(Bytes.toBytes("cf")).forEach((k, v) -> System.out.println(Bytes.toString(k) + "=" + Bytes.toString(v)));
		System.out.println(Arrays.toString(t.exists(Arrays.asList(g, new Get(Bytes.toBytes("zz"))))));
		for (RegionInfo ri : con.getAdmin().getRegions(t.getName())) System.out.println("[" + Bytes.toStringBinary(ri.getStartKey()) + "," + Bytes.toStringBinary(ri.getEndKey()) + ")");
		System.out.println(t.get(new Get(Bytes.toBytes("none"))));
		System.out.println(g);
		con.close();
	}
}
