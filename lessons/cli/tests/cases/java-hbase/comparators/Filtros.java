import java.util.*;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.*;
import org.apache.hadoop.hbase.util.*;
import static org.apache.hadoop.hbase.util.Bytes.toBytes;
public class Filtros {
  static Table tabla;
  static final byte[] D = toBytes("d");
  static void ver(String titulo, Filter f) throws Exception {
    StringBuilder sb = new StringBuilder(titulo + ":");
    try (ResultScanner rs = tabla.getScanner(new Scan().setFilter(f))) {
      for (Result r : rs) sb.append(' ').append(Bytes.toString(r.getRow())).append('/').append(r.size());
    }
    System.out.println(sb);
  }
  public static void main(String[] a) throws Exception {
    try (Connection c = ConnectionFactory.createConnection(); Admin ad = c.getAdmin()) {
      TableName n = TableName.valueOf("ventas");
      ad.createTable(TableDescriptorBuilder.newBuilder(n).setColumnFamilies(Arrays.asList(ColumnFamilyDescriptorBuilder.of("d"), ColumnFamilyDescriptorBuilder.of("x"))).build());
      tabla = c.getTable(n);
      String[] ciudades = {"Lima", "Quito", "Bogotá", "La Paz", "lima", "Cusco"};
      for (int i = 0; i < 6; i++) {
        Put p = new Put(toBytes((2019 + i % 2) + "_0" + (i / 2 + 1) + "_" + i), 100L + i);
        p.addColumn(D, toBytes("ciudad"), toBytes(ciudades[i])).addColumn(D, toBytes("monto"), toBytes(i * 150L - 200));
        if (i % 3 == 0) p.addColumn(toBytes("x"), toBytes("nota"), toBytes("ok"));
        tabla.put(p);
      }
      ver("long", new SingleColumnValueFilter(D, toBytes("monto"), CompareOperator.GREATER, new LongComparator(0)));
      ver("bytes", new SingleColumnValueFilter(D, toBytes("monto"), CompareOperator.GREATER, toBytes(0L)));
      ver("null", new SingleColumnValueFilter(toBytes("x"), toBytes("nota"), CompareOperator.EQUAL, new NullComparator()));
      ver("regex", new ValueFilter(CompareOperator.EQUAL, new RegexStringComparator("^l.*a$", java.util.regex.Pattern.CASE_INSENSITIVE)));
      ver("fuzzy", new FuzzyRowFilter(Arrays.asList(new Pair<>(toBytes("????_02"), new byte[] {1, 1, 1, 1, 0, 0, 0}))));
      ver("rangos", new MultiRowRangeFilter(new ArrayList<>(Arrays.asList(new MultiRowRangeFilter.RowRange("2019_02", true, "2019_03", false), new MultiRowRangeFilter.RowRange("2020_02", true, "2021", false)))));
      ver("excl", new SingleColumnValueExcludeFilter(D, toBytes("ciudad"), CompareOperator.EQUAL, new BinaryPrefixComparator(toBytes("L"))));
      ver("skip", new SkipFilter(new ValueFilter(CompareOperator.NOT_EQUAL, new BinaryComparator(toBytes("ok")))));
      ver("while", new WhileMatchFilter(new PrefixFilter(toBytes("2019"))));
      ver("fam", new FamilyFilter(CompareOperator.EQUAL, new BinaryComparator(toBytes("x"))));
      ver("multi", new MultipleColumnPrefixFilter(new byte[][] {toBytes("ci"), toBytes("no")}));
      ver("rango", new ColumnRangeFilter(toBytes("d"), true, toBytes("z"), false));
      ver("pag", new ColumnPaginationFilter(2, 1));
      ver("ts", new TimestampsFilter(Arrays.asList(101L, 104L)));
      ver("stop", new InclusiveStopFilter(toBytes("2019_03_4")));
      ver("dep", new DependentColumnFilter(toBytes("x"), toBytes("nota")));
      ver("azar", new RandomRowFilter(2f));
      ver("texto", new ParseFilter().parseFilterString("PrefixFilter('2020') AND KeyOnlyFilter()"));
      FilterList l = new FilterList(FilterList.Operator.MUST_PASS_ONE, new PageFilter(2), new PrefixFilter(toBytes("a")));
      System.out.println(l + " " + l.getFilters().size());
    }
  }
}
