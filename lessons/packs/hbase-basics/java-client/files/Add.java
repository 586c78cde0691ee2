import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;

/** Stores one part. */
public class Add {
    static final byte[] P = Bytes.toBytes("p");

    public static void main(String[] args) throws Exception {
        try (Connection connection = ConnectionFactory.createConnection(HBaseConfiguration.create());
             Table parts = connection.getTable(TableName.valueOf("parts"))) {
            Put put = new Put(Bytes.toBytes("bell-01"));
            put.addColumn(P, Bytes.toBytes("name"), Bytes.toBytes("Brass bell"));
            put.addColumn(P, Bytes.toBytes("stock"), Bytes.toBytes(12));
            parts.put(put);
        }
    }
}
