import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;
import org.apache.commons.lang3.builder.*;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.mapreduce.lib.map.*;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
public class Main {
  static Path put(String name, String text) throws IOException {
    try (OutputStream out = FileSystem.get(new Configuration()).create(new Path(name))) { out.write(text.getBytes("UTF-8")); }
    return new Path(name);
  }
  static void show(String glob) throws IOException {
    FileSystem fs = FileSystem.get(new Configuration());
    for (FileStatus file : fs.globStatus(new Path(glob))) {
      System.out.println("-- " + file.getPath().getName());
      IOUtils.copyBytes(fs.open(file.getPath()), System.out, 4096, false);
    }
  }
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    FileSystem fs = FileSystem.get(conf);
    IntWritable key = new IntWritable();
    Text value = new Text();
    for (CompressionType unit : CompressionType.values()) {
      Path folder = new Path("map" + unit);
      try (MapFile.Writer out = new MapFile.Writer(conf, folder, MapFile.Writer.keyClass(IntWritable.class),
          MapFile.Writer.valueClass(Text.class), MapFile.Writer.compression(unit))) {
        for (int i = 0; i < 300; i++) out.append(new IntWritable(2 * i), new Text("v" + i));
      }
      try (MapFile.Reader in = new MapFile.Reader(folder, conf)) {
        for (int wanted : new int[] {598, 0, 256, 255, 254, -1, 599}) {
          System.out.print(in.get(new IntWritable(wanted), value) + "/" + in.getClosest(new IntWritable(wanted), value) + " ");
        }
        in.finalKey(key);
        System.out.println(key + " " + in.seek(new IntWritable(300)) + " " + in.next(key, value) + " " + key);
      }
      try (SequenceFile.Reader in = new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(folder, "data")))) {
        System.out.print(in.getCompressionType() + " " + (in.getCompressionCodec() == null) + " " + in.next(key) + " " + in.syncSeen());
        in.sync(1000);
        System.out.println(" " + (unit == CompressionType.NONE && in.next(key)));
      }
    }
    Job job = Job.getInstance(conf);
    job.setMapperClass(MultithreadedMapper.class);
    MultithreadedMapper.setMapperClass(job, TokenCounterMapper.class);
    job.setReducerClass(IntSumReducer.class);
    job.setNumReduceTasks(2);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    job.setOutputFormatClass(MapFileOutputFormat.class);
    FileInputFormat.addInputPath(job, put("in", "a b c a\nb a\n"));
    FileOutputFormat.setOutputPath(job, new Path("counts"));
    job.waitForCompletion(true);
    MapFile.Reader[] parts = MapFileOutputFormat.getReaders(new Path("counts"), conf);
    System.out.println(MapFileOutputFormat.getEntry(parts, new HashPartitioner<Text, IntWritable>(), new Text("a"), key));
    job = Job.getInstance(conf);
    job.setInputFormatClass(SequenceFileInputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path("counts"));
    FileOutputFormat.setOutputPath(job, new Path("out"));
    job.waitForCompletion(true);
    show("out/p*");

    FileChecksum sum = fs.getFileChecksum(new Path("in"));
    System.out.println(sum + " " + sum.getLength() + " " + sum.equals(fs.getFileChecksum(put("copy", "a b c a\nb a\n"))));
    for (long size : new long[] {0, 1023, 1024, 1500, 1048575, -5000000}) {
      System.out.println(StringUtils.byteDesc(size) + "|" + StringUtils.humanReadableInt(size) + "|" + StringUtils.formatTime(size * 9));
    }
    for (Writable each : new Writable[] {new ObjectWritable("s"), new ObjectWritable(new Text("t")), MD5Hash.digest("m"),
        new ArrayPrimitiveWritable(new double[] {1.5})}) {
      DataOutputBuffer out = new DataOutputBuffer();
      WritableUtils.clone(each, conf).write(out);
      System.out.println(StringUtils.byteToHexString(out.getData(), 0, out.getLength()));
    }
    System.out.println(new HashCodeBuilder().append("a").append(true).append(-7L).append(2.5).append('c').append(new int[] {1, 2}).toHashCode()
        + " " + new CompareToBuilder().append(1, 1).append("a", "d").toComparison() + " " + new EqualsBuilder().append(1, 1).append(true, false).isEquals());
  }
}
