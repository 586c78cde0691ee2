// What the file formats of both APIs share.
package biglab;

import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.ReflectionUtils;

public final class Splits {
    public static Path qualify(Configuration conf, Path path) {
        try {
            return path.getFileSystem(conf).makeQualified(path);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }
    public static void addPath(Configuration conf, Path path) {
        Settings.add(conf, FileInputFormat.INPUT_DIR, qualify(conf, path).toString());
    }
    private static native String[] parts(String commaSeparated);
    public static Path[] paths(String commaSeparated) {
        String[] names = commaSeparated == null ? new String[0] : parts(commaSeparated);
        Path[] paths = new Path[names.length];
        for (int i = 0; i < paths.length; i++) paths[i] = new Path(names[i]);
        return paths;
    }
    public static List<FileStatus> list(Configuration conf, boolean isOldApi) throws IOException {
        if (conf.get(FileInputFormat.INPUT_DIR) == null) throw new IOException("No input paths specified in job");
        String[] rows = Records.list(Hdfs.client(conf), conf.get(FileInputFormat.INPUT_DIR), isOldApi);
        List<FileStatus> files = new ArrayList<>(Arrays.asList(Hdfs.statuses(rows)));
        Class type = conf.getClass(FileInputFormat.PATHFILTER_CLASS, null);
        PathFilter filter = type == null ? null : (PathFilter) ReflectionUtils.newInstance(type, conf);
        if (filter != null) files.removeIf(file -> !filter.accept(file.getPath()));
        if (conf.getBoolean(FileInputFormat.INPUT_DIR_RECURSIVE.replace("recursive", "nonrecursive.ignore.subdirs"),
                false)) {
            files.removeIf(FileStatus::isDirectory);
        }
        conf.setInt(FileInputFormat.NUM_INPUT_FILES, files.size());
        return files;
    }
    public static List<FileSplit> cut(Configuration conf, List<FileStatus> files, int format, boolean isOldApi,
            PathFilter isSplitable) throws IOException {
        List<FileSplit> splits = new ArrayList<>();
        Object client = Hdfs.client(conf);
        long total = 0;
        for (FileStatus file : files) total += file.getLen();
        for (FileStatus file : files) {
            Path path = file.getPath();
            long[] ends = isSplitable.accept(path) ? Records.cut(client, path.toString(), format, total, isOldApi)
                : new long[] {0, file.getLen()};
            for (int i = 0; i < ends.length; i += 2) {
                splits.add(new FileSplit(path, ends[i], ends[i + 1] - ends[i], null));
            }
        }
        return splits;
    }
}

// A split that is being read.
public final class Part {
    public final Records records;
    private final FileSplit split;

    public Part(Configuration conf, FileSplit split, int format, byte[] delimiter) throws IOException {
        this.split = split;
        conf = new Configuration(conf);
        conf.set("textinputformat.record.delimiter", delimiter == null ? "" : new String(delimiter));
        records = new Records(conf, split.getPath(), split.getStart(), split.getLength(), format);
    }
    public static SequenceFile.Reader sequence(Configuration conf, FileSplit split) throws IOException {
        return new SequenceFile.Reader(conf, SequenceFile.Reader.file(split.getPath()),
            SequenceFile.Reader.start(split.getStart()), SequenceFile.Reader.length(split.getLength()));
    }
    public float progress() { return progress(split, records.position()); }
    public static float progress(FileSplit split, long position) {
        return split.getLength() == 0 ? 0 : Math.min(1, (position - split.getStart()) / (float) split.getLength());
    }
}

// A task's output files. They are made in its own folder, from which the engine commits them.
public final class Parts {
    public static Path workFolder(Configuration conf) {
        String folder = conf.get("mapreduce.task.output.dir", conf.get(FileOutputFormat.OUTDIR));
        return folder == null ? null : new Path(folder);
    }
    public static void check(Configuration conf, String whenUnset) throws IOException {
        if (conf.get(FileOutputFormat.OUTDIR) == null) {
            throw new org.apache.hadoop.mapred.InvalidJobConfException(whenUnset);
        }
        Records.checkOutput(Hdfs.client(conf), conf.get(FileOutputFormat.OUTDIR),
            conf.get(FileInputFormat.INPUT_DIR, ""));
    }
    private static CompressionCodec codec(Configuration conf, Class usual) {
        if (!conf.getBoolean(FileOutputFormat.COMPRESS, false)) return null;
        return Wire.make(conf.getClass(FileOutputFormat.COMPRESS_CODEC, usual));
    }
    public static TextOutputFormat.LineRecordWriter text(Configuration conf, Path file) throws IOException {
        CompressionCodec codec = codec(conf, DefaultCodec.class);
        DataOutputStream out = file.getFileSystem(conf).create(codec == null ? file
            : file.suffix(codec.getDefaultExtension()), false);
        if (codec != null) out = new DataOutputStream(codec.createOutputStream(out));
        return new TextOutputFormat.LineRecordWriter(out, conf.get(TextOutputFormat.SEPARATOR, "\t"));
    }
    public static SequenceFile.Writer sequence(Configuration conf, Path file) throws IOException {
        CompressionCodec codec = codec(conf, DefaultCodec.class);
        String unit = codec == null ? "NONE" : conf.get(FileOutputFormat.COMPRESS_TYPE, "RECORD");
        return SequenceFile.createWriter(file.getFileSystem(conf), conf, file, Settings.asJob(conf).getOutputKeyClass(),
            Settings.asJob(conf).getOutputValueClass(), SequenceFile.CompressionType.valueOf(unit), codec);
    }
    // Null and NullWritable are left out, and with them the separator.
    public static void writeLine(OutputStream out, Object key, byte[] separator, Object value) throws IOException {
        if (key instanceof NullWritable) key = null;
        if (value instanceof NullWritable) value = null;
        if (key == null && value == null) return;
        byte[] line = line(key == null || key instanceof Text ? key : key.toString(), separator,
            value == null || value instanceof Text ? value : value.toString());
        out.write(line, 0, line.length);
    }
    // Takes Texts and Strings.
    private static native byte[] line(Object key, byte[] separator, Object value);
}
