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
import org.apache.hadoop.hdfs.*;
import org.apache.hadoop.hdfs.protocol.DatanodeInfo;
import org.apache.hadoop.fs.permission.FsPermission;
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
  public static void main(String[] a) throws Exception { Configuration conf = new Configuration(); DistributedFileSystem fs = (DistributedFileSystem) FileSystem.get(conf);
    for (DatanodeInfo d : fs.getDataNodeStats()) { System.out.println(d.getHostName() + " " + (d.getCapacity() >= d.getDfsUsed())); break; }
    Path p = put("d/a.txt", "0123456789\n"), q = put("d/b.txt", "abc\n"); fs.concat(p, new Path[] {q}); show("d/*");
    fs.mkdirs(new Path("priv"), FsPermission.valueOf("drwx------")); System.out.println(fs.getFileStatus(new Path("priv")).getPermission() + " " + fs.isInSafeMode());
    fs.truncate(p, 0); System.out.println(fs.getFileStatus(p).getLen());
    System.out.println(ToolRunner.run(new FsShell(conf), new String[] {"-count", "d"})); } }
