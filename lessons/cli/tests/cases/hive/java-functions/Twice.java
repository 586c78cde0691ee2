import org.apache.hadoop.hive.ql.exec.*;
import org.apache.hadoop.io.*;

@Description(name = "twice", value = "_FUNC_(x) - doubles x")
public final class Twice extends UDF {
    private final IntWritable result = new IntWritable();

    public IntWritable evaluate(IntWritable n) {
        if (n == null) return null;
        result.set(n.get() * 2);
        return result;
    }

    public double evaluate(double x) { return x * 2; }

    public String evaluate(String text) { return text + text; }
}
