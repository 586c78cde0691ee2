import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;

/** Prints the total stock of the kind of part that the first argument names. */
public class Total {
    static final byte[] P = Bytes.toBytes("p");

    public static void main(String[] args) throws Exception {
        try (Connection connection = ConnectionFactory.createConnection(HBaseConfiguration.create());
             Table parts = connection.getTable(TableName.valueOf("parts"))) {
            // Your code goes here.
        }
    }
}
