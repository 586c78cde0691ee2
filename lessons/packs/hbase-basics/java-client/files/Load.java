import java.nio.file.*;
import java.util.*;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;

/** Loads the CSV file that the first argument names. Its fields are key, name, stock and colour. */
public class Load {
    static final byte[] P = Bytes.toBytes("p");

    public static void main(String[] args) throws Exception {
        List<String> lines = Files.readAllLines(Paths.get(args[0]));
        try (Connection connection = ConnectionFactory.createConnection(HBaseConfiguration.create());
             Table parts = connection.getTable(TableName.valueOf("parts"))) {
            List<Put> puts = new ArrayList<>();
            for (String line : lines) {
                String[] fields = line.split(",");
                Put put = new Put(Bytes.toBytes(fields[0]));
                put.addColumn(P, Bytes.toBytes("name"), Bytes.toBytes(fields[1]));
                puts.add(put);
            }
            parts.put(puts);
            System.out.println(puts.size() + " rows");
        }
    }
}
