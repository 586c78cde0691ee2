import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;

public class Total {
    public static void main(String[] args) throws Exception {
        try (Connection connection = ConnectionFactory.createConnection()) {
            Scan scan = new Scan().setRowPrefixFilter(Bytes.toBytes(args[0] + "-"));
            int total = 0;
            for (Result row : connection.getTable(TableName.valueOf("crossings")).getScanner(scan)) {
                total += Integer.parseInt(Bytes.toString(row.getValue(Bytes.toBytes("c"), Bytes.toBytes("passengers"))));
            }
            System.out.println(total);
        }
    }
}
