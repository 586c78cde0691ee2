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
  public static class Cf extends CombineFileInputFormat<Text, Text> { public Cf() { setMaxSplitSize(67108864); } protected boolean isSplitable(JobContext c, Path p) { return false; }
    public RecordReader<Text, Text> createRecordReader(InputSplit s, TaskAttemptContext c) throws IOException { return new CombineFileRecordReader<Text, Text>((CombineFileSplit) s, c, One.class); } }
  public static class One extends RecordReader<Text, Text> { LineRecordReader r = new LineRecordReader(); FileSplit s;
    public One(CombineFileSplit cs, TaskAttemptContext c, Integer i) throws IOException { s = new FileSplit(cs.getPath(i), cs.getOffset(i), cs.getLengths()[i], cs.getLocations()); }
    public void initialize(InputSplit x, TaskAttemptContext c) throws IOException { r.initialize(s, c); } public boolean nextKeyValue() throws IOException { return r.nextKeyValue(); }
    public Text getCurrentKey() { return new Text(s.getPath().getName() + "@" + r.getCurrentKey()); } public Text getCurrentValue() { return r.getCurrentValue(); } public float getProgress() throws IOException { return r.getProgress(); } public void close() throws IOException { r.close(); } }
  public static void main(String[] a) throws Exception { put("in/a", "x\ny\n"); put("in/b", "z"); put("in/_c", "no"); Job j = Job.getInstance(); j.setJarByClass(Main.class); j.setInputFormatClass(Cf.class); j.setOutputKeyClass(Text.class);
    FileInputFormat.addInputPath(j, new Path("in")); FileOutputFormat.setOutputPath(j, new Path("o")); j.waitForCompletion(true); show("o/p*");
    j = Job.getInstance(); j.setInputFormatClass(FixedLengthInputFormat.class); FixedLengthInputFormat.setRecordLength(j.getConfiguration(), 3); j.setNumReduceTasks(0); FileInputFormat.setMaxInputSplitSize(j, 4);
    FileInputFormat.addInputPath(j, put("fixed", "abcdefghi")); FileOutputFormat.setOutputPath(j, new Path("f")); j.waitForCompletion(true); show("f/p*"); } }
