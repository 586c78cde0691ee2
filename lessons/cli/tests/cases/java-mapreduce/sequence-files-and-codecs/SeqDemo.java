import java.io.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.SequenceFile.*;
import org.apache.hadoop.io.compress.*;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hadoop.util.StringUtils;
public class SeqDemo {
  static byte[] ser(Writable w) throws IOException { ByteArrayOutputStream o = new ByteArrayOutputStream(); w.write(new DataOutputStream(o)); return o.toByteArray(); }
  public static void main(String[] a) throws Exception {
    Configuration conf = new Configuration(); FileSystem fs = FileSystem.get(conf);
    Path p = new Path("numbers.seq");
    SequenceFile.Writer w = SequenceFile.createWriter(fs, conf, p, IntWritable.class, Text.class, CompressionType.NONE);
    long third = 0;
    for (int i = 0; i < 5; i++) { if (i == 2) third = w.getLength(); System.out.printf("[%s]%n", w.getLength()); w.append(new IntWritable(100 - i), new Text("item " + i)); }
    IOUtils.closeStream(w);
    try (SequenceFile.Reader r = new SequenceFile.Reader(conf, SequenceFile.Reader.file(p))) {
      Writable k = (Writable) ReflectionUtils.newInstance(r.getKeyClass(), conf), v = (Writable) ReflectionUtils.newInstance(r.getValueClass(), conf);
      System.out.println(r.getKeyClassName() + " " + r.isCompressed());
      while (r.next(k, v)) System.out.println(r.getPosition() + (r.syncSeen() ? "*" : "") + "\t" + k + "\t" + v);
      r.seek(third); r.next(k, v); System.out.println(k);
    }
    MapFile.Writer m = new MapFile.Writer(conf, new Path("words.map"), MapFile.Writer.keyClass(Text.class), MapFile.Writer.valueClass(LongWritable.class));
    for (String s : "ant bee cow".split(" ")) m.append(new Text(s), new LongWritable(s.hashCode()));
    try { m.append(new Text("a"), new LongWritable()); } catch (IOException e) { System.out.println(e.getMessage()); }
    m.close();
    MapFile.Reader mr = new MapFile.Reader(new Path("words.map"), conf);
    System.out.println(mr.get(new Text("bee"), new LongWritable()) + " " + mr.get(new Text("x"), new LongWritable())); mr.close();
    Path gz = new Path("note.txt.gz");
    CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(gz);
    try (CompressionOutputStream o = codec.createOutputStream(fs.create(gz))) { o.write("zipped text\n".getBytes()); o.finish(); }
    System.out.println(CompressionCodecFactory.removeSuffix(gz.getName(), codec.getDefaultExtension()) + ": " + new BufferedReader(new InputStreamReader(codec.createInputStream(fs.open(gz)))).readLine());
    for (Writable x : new Writable[] { new VLongWritable(-300), new BytesWritable(new byte[] {3, 5}), new BooleanWritable(true), new ArrayPrimitiveWritable(new int[] {1}), new ByteWritable((byte) 9) })
      System.out.println(StringUtils.byteToHexString(ser(x)));
    Text t = new Text("h\u00e9llo"); System.out.println(t.getLength() + " " + t.find("l") + " " + t.charAt(1) + " " + WritableUtils.clone(t, conf).equals(t));
  }
}
