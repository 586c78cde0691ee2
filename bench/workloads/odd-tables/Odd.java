import java.util.*;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.filter.*;
import org.apache.hadoop.hbase.util.Bytes;

public class Odd {
    static final byte[] F = Bytes.toBytes("f"), ROW = Bytes.toBytes("row");

    interface Work {
        long run() throws Exception;
    }

    static void step(String name, Work work) throws Exception {
        System.out.println("@start odd-tables: " + name);
        long answer = work.run();
        System.out.println("@stop\n" + answer);
    }

    static Table create(Connection connection, String name) throws Exception {
        ColumnFamilyDescriptor family = ColumnFamilyDescriptorBuilder.newBuilder(F).setMaxVersions(1000000).build();
        TableName table = TableName.valueOf(name);
        connection.getAdmin().createTable(TableDescriptorBuilder.newBuilder(table).setColumnFamily(family).build());
        return connection.getTable(table);
    }

    static long inBatches(Table table, int count, java.util.function.IntFunction<Put> make) throws Exception {
        List<Put> puts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            puts.add(make.apply(i));
            if (puts.size() == 1000) {
                table.put(puts);
                puts.clear();
            }
        }
        return count;
    }

    public static void main(String[] args) throws Exception {
        int cells = Integer.parseInt(args[0]), gets = cells / 100;
        Connection connection = ConnectionFactory.createConnection();
        Table wide = create(connection, "wide"), deep = create(connection, "deep");
        step("fill a wide row", () -> inBatches(wide, cells, i -> new Put(ROW).addColumn(F, Bytes.toBytes("c" + i), Bytes.toBytes(i))));
        step("get single columns", () -> {
            long sum = 0;
            for (int i = 0; i < gets; i++) sum += Bytes.toInt(wide.get(new Get(ROW).addColumn(F, Bytes.toBytes("c" + i * 97))).value());
            return sum;
        });
        step("get columns by prefix", () -> {
            long sum = 0;
            for (int i = 0; i < gets; i++) sum += wide.get(new Get(ROW).setFilter(new ColumnPrefixFilter(Bytes.toBytes("c" + (1000 + i))))).size();
            return sum;
        });
        step("get the whole row", () -> wide.get(new Get(ROW)).size());
        step("write versions", () -> inBatches(deep, cells, i -> new Put(Bytes.toBytes(i % 10)).addColumn(F, ROW, i + 1L, Bytes.toBytes(i))));
        step("get the newest", () -> {
            long sum = 0;
            for (int i = 0; i < gets; i++) sum += Bytes.toInt(deep.get(new Get(Bytes.toBytes(i % 10))).value());
            return sum;
        });
        step("get by time", () -> {
            long sum = 0;
            for (int i = 0; i < gets / 10; i++) sum += deep.get(new Get(Bytes.toBytes(i % 10)).readAllVersions().setTimeRange(i * 900, i * 900 + 500)).size();
            return sum;
        });
        connection.close();
    }
}
