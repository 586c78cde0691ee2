# Thousands of keys of a student's own class, whose order rises, falls and jumps against that of their bytes.
cat > Own.java <<'EOF'
import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Own {
    public static class Key implements WritableComparable<Key> {
        String name; short small; long large; boolean odd; Text note = new Text();
        public void write(DataOutput out) throws IOException {
            out.writeUTF(name); out.writeShort(small); out.writeLong(large); out.writeBoolean(odd); note.write(out);
        }
        public void readFields(DataInput in) throws IOException {
            name = in.readUTF(); small = in.readShort(); large = in.readLong(); odd = in.readBoolean(); note.readFields(in);
        }
        public int compareTo(Key other) {
            int order = other.name.compareToIgnoreCase(name);
            return order != 0 ? order : Short.compare(small, other.small);
        }
        public String toString() { return name.toLowerCase().hashCode() + " " + small + " " + large + " " + odd + " " + note.getLength(); }
    }
    public static class Make extends Mapper<Object, Text, Key, IntWritable> {
        public void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            int n = Integer.parseInt(line.toString());
            Key key = new Key();
            key.name = new String[] {"a", "A", "\u00e9\0", "\u20ac"}[n % 4] + n * 7 % 311;
            key.small = (short) (n % 9 * 1000 - 4000);
            key.large = -key.small * 1234567890123L;
            key.odd = key.small % 2000 != 0;
            key.note.set(String.join("", Collections.nCopies(n % 9 * 20, "x")));
            context.write(key, new IntWritable(n));
        }
    }
    public static class Sum extends Reducer<Key, IntWritable, Text, IntWritable> {
        public void reduce(Key key, Iterable<IntWritable> all, Context context) throws IOException, InterruptedException {
            int sum = 0;
            for (IntWritable n : all) sum += n.get();
            context.write(new Text(key.toString()), new IntWritable(sum));
        }
    }
    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Own.class);
        job.setMapperClass(Make.class);
        job.setReducerClass(Sum.class);
        job.setMapOutputKeyClass(Key.class);
        job.setMapOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path("numbers"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        job.waitForCompletion(false);

        DataOutputBuffer out = new DataOutputBuffer(0);
        out.writeByte(200); out.writeDouble(-1.5); out.writeUTF("ab"); out.write(new byte[] {1, 2, 3}, 1, 2);
        DataInputBuffer in = new DataInputBuffer();
        in.reset(out.getData(), out.getLength());
        System.out.println(out.size() + " " + in.readByte() + " " + in.readDouble() + " " + in.readUTF() + " " + in.getPosition());
        try { in.readInt(); } catch (EOFException e) { System.out.println(e + " " + in.read(new byte[4], 0, 4)); }
        for (String text : "0.1 -0.0 12. 123456789012345 0.30000000000001 1.2.3 -".split(" ")) {
            try { System.out.println(Double.parseDouble(text)); } catch (NumberFormatException e) { System.out.println(e); }
        }
        for (String regex : new String[] {",", "[,\u00e9]+", "[^a]", "\\s+"}) for (int limit = -1; limit < 3; limit++) {
            for (String piece : ",a,,\u00e9 b\u00a0,,".split(regex, limit)) System.out.print(piece.hashCode() + "|");
            System.out.println();
        }
    }
}
EOF
seq 6000 > numbers
hadoop fs -put numbers .
javac -cp "$(hadoop classpath)" Own.java && jar cf own.jar *.class
hadoop jar own.jar Own
hadoop fs -cat 'out/part*' | wc -l
hadoop fs -cat 'out/part*' | md5sum
