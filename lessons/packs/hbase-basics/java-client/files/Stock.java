import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;

/** Prints the stock of the part whose key is the first argument. */
public class Stock {
    static final byte[] P = Bytes.toBytes("p");

    public static void main(String[] args) throws Exception {
        try (Connection connection = ConnectionFactory.createConnection(HBaseConfiguration.create());
             Table parts = connection.getTable(TableName.valueOf("parts"))) {
            Result row = parts.get(new Get(Bytes.toBytes(args[0])));
            byte[] stock = row.getValue(P, Bytes.toBytes("stock"));
            System.out.println(Bytes.toStringBinary(stock));
        }
    }
}
