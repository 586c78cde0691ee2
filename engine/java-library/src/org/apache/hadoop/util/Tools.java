package org.apache.hadoop.util;

import biglab.*;
import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.io.*;

/** A program whose -D and -files options ToolRunner reads for it. */
public interface Tool extends Configurable {
    int run(String[] args) throws Exception;
}

public class ToolRunner {
    /** Puts the generic options into the tool's Configuration, and runs it on the other arguments. */
    public static int run(Configuration conf, Tool tool, String[] args) throws Exception {
        if (conf == null) conf = new Configuration();
        String[] rest = new GenericOptionsParser(conf, args).getRemainingArgs();
        tool.setConf(conf);
        return tool.run(rest);
    }
    public static int run(Tool tool, String[] args) throws Exception { return run(tool.getConf(), tool, args); }
    public static void printGenericCommandUsage(PrintStream out) { GenericOptionsParser.printGenericCommandUsage(out); }
}

/** Reads -D, -files, -conf and -fs, which count only before the first other argument. */
public class GenericOptionsParser {
    private final Configuration conf;
    private final String[] rest;

    public GenericOptionsParser(String[] args) throws IOException { this(new Configuration(), args); }
    public GenericOptionsParser(Configuration conf, String[] args) throws IOException {
        this.conf = conf;
        if (args == null) args = new String[0];
        List<String> words = new ArrayList<>();
        for (String word : Settings.options(args, false)) {
            // Hadoop's parser cuts a late -Dname=value in two as well.
            boolean isPair = word.startsWith("-D") && word.length() > 2;
            if (isPair) words.add("-D");
            words.add(isPair ? word.substring(2) : word);
        }
        rest = words.toArray(new String[0]);
        String[] pairs = Settings.options(args, true);
        Settings.fill(conf, pairs);
        for (int i = 0; i < pairs.length; i += 2) Traps.parsed.add(pairs[i]);
        for (String file : conf.getTrimmedStrings("mapreduce.client.genericoptionsparser.conf")) {
            conf.addResource(new org.apache.hadoop.fs.Path(file));
        }
        String[] files = conf.getTrimmedStrings("tmpfiles");
        for (int i = 0; i < files.length; i++) {
            if (files[i].contains(":")) continue;
            String path = files[i].split("#")[0];
            if (!new File(path).exists()) throw new FileNotFoundException("File " + path + " does not exist");
            files[i] = "file://" + Disk.resolve(files[i]);
        }
        if (files.length > 0) conf.setStrings("tmpfiles", files);
    }
    public Configuration getConfiguration() { return conf; }
    public String[] getRemainingArgs() { return rest; }
    public static void printGenericCommandUsage(PrintStream out) {
        out.println("Generic options, which come before all other arguments:\n"
            + "-conf <file>\tread properties from an XML file\n-D <name=value>\tset a property\n"
            + "-fs <URI>\tchoose the default file system\n-files <a,b>\tship files to the tasks\n");
    }
}

/** Runs one of several programs, chosen by the first argument. */
public class ProgramDriver {
    private final Map<String, Method> mains = new HashMap<>();
    private final Map<String, String> descriptions = new TreeMap<>();

    public void addClass(String name, Class<?> mainClass, String description) throws Throwable {
        mains.put(name, mainClass.getMethod("main", String[].class));
        descriptions.put(name, description);
    }
    public int run(String[] args) throws Throwable {
        if (args.length == 0 || !mains.containsKey(args[0])) {
            System.out.println(args.length == 0 ? "An example program must be given as the first argument."
                : "Unknown program '" + args[0] + "' chosen.");
            System.out.println("Valid program names are:");
            descriptions.forEach((name, text) -> System.out.println("  " + name + ": " + text));
            return -1;
        }
        try {
            mains.get(args[0]).invoke(null, new Object[] {Arrays.copyOfRange(args, 1, args.length)});
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
        return 0;
    }
    public void driver(String[] args) throws Throwable { if (run(args) == -1) System.exit(-1); }
}

public interface Progressable {
    void progress();
}

public class ReflectionUtils {
    /** Makes an object with the constructor that takes nothing, and hands it the Configuration if it wants one. */
    public static <T> T newInstance(Class<T> type, Configuration conf) {
        T made = Wire.make(type);
        setConf(made, conf);
        return made;
    }
    public static void setConf(Object target, Configuration conf) {
        if (conf == null) return;
        if (target instanceof Configurable) ((Configurable) target).setConf(conf);
        if (!(target instanceof org.apache.hadoop.mapred.JobConfigurable)) return;
        try {
            ((org.apache.hadoop.mapred.JobConfigurable) target).configure(Settings.asJob(conf));
        } catch (RuntimeException e) {
            throw new RuntimeException("Error in configuring object", e);
        }
    }
    public static <T> T copy(Configuration conf, T from, T to) throws IOException {
        Wire.copy((Writable) from, (Writable) to);
        return to;
    }
}

/** Reads lines that end in LF, CR or CRLF, or in a delimiter. */
public class LineReader implements Closeable {
    private final PushbackInputStream in;
    private final byte[] delimiter;
    private final Scroll line = new Scroll(80);

    public LineReader(InputStream in) { this(in, (byte[]) null); }
    public LineReader(InputStream in, int bufferSize) { this(in); }
    public LineReader(InputStream in, Configuration conf) throws IOException { this(in); }
    public LineReader(InputStream in, Configuration conf, byte[] delimiter) throws IOException { this(in, delimiter); }
    public LineReader(InputStream in, byte[] delimiter) {
        this.in = new PushbackInputStream(new BufferedInputStream(in));
        this.delimiter = delimiter;
    }
    /** Gives the number of bytes read, with the line break: 0 at the end. */
    public int readLine(Text text) throws IOException { return readLine(text, Integer.MAX_VALUE); }
    public int readLine(Text text, int maxLength, int maxBytes) throws IOException { return readLine(text, maxLength); }
    public int readLine(Text text, int maxLength) throws IOException {
        int ending = line.length = 0;
        for (int next; ending == 0 && (next = in.read()) >= 0; ) {
            line.write(next);
            if (delimiter != null) {
                int size = delimiter.length, start = line.length - size;
                if (start >= 0 && Wire.compare(line.bytes, start, size, delimiter, 0, size) == 0) ending = size;
            } else if (next == '\n' || next == '\r') {
                int after = next == '\r' ? in.read() : -1;
                ending = after == '\n' ? 2 : 1;
                if (after == '\n') line.write(after);
                else if (after >= 0) in.unread(after);
            }
        }
        text.set(line.bytes, 0, Math.min(line.length - ending, maxLength));
        return line.length;
    }
    public void close() throws IOException { in.close(); }
}

public class StringUtils {
    public static final char COMMA = ',', ESCAPE_CHAR = '\\';
    public static final String COMMA_STR = ",";

    public static String stringifyException(Throwable e) {
        StringWriter text = new StringWriter();
        e.printStackTrace(new PrintWriter(text));
        return text.toString();
    }
    public static String join(CharSequence separator, Iterable<?> parts) {
        StringJoiner joined = new StringJoiner(separator);
        for (Object part : parts) joined.add(part.toString());
        return joined.toString();
    }
    public static String join(char separator, Iterable<?> parts) { return join("" + separator, parts); }
    public static String join(CharSequence separator, String[] parts) { return String.join(separator, parts); }
    public static String join(char separator, String[] parts) { return String.join("" + separator, parts); }
    public static String arrayToString(String[] parts) { return String.join(",", parts); }
    public static Collection<String> getStringCollection(String text) { return getStringCollection(text, ","); }
    public static Collection<String> getStringCollection(String text, String delimiters) {
        List<String> parts = new ArrayList<>();
        StringTokenizer tokens = new StringTokenizer(text == null ? "" : text, delimiters);
        while (tokens.hasMoreTokens()) parts.add(tokens.nextToken());
        return parts;
    }
    public static String[] getStrings(String text) { return getStrings(text, ","); }
    public static String[] getStrings(String text, String delimiters) {
        String[] parts = getStringCollection(text, delimiters).toArray(new String[0]);
        return parts.length == 0 ? null : parts;
    }
    public static String[] getTrimmedStrings(String text) {
        return text == null || text.trim().isEmpty() ? new String[0] : text.trim().split("\\s*[,\n]\\s*");
    }
    public static String[] split(String text) { return split(text, '\\', ','); }
    public static String[] split(String text, char separator) {
        return text.isEmpty() ? new String[] {""} : split(text, '\uffff', separator);
    }
    public static String[] split(String text, char escape, char separator) {
        if (text == null) return null;
        List<String> parts = new ArrayList<>();
        for (int start = 0, at = 0; at <= text.length(); at++) {
            if (at == text.length() || text.charAt(at) == separator) {
                parts.add(text.substring(start, at));
                start = at + 1;
            } else if (text.charAt(at) == escape && at + 1 < text.length()) at++;
        }
        while (!parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[0]);
    }
    public static String escapeString(String text) { return text.replace("\\", "\\\\").replace(",", "\\,"); }
    public static String unEscapeString(String text) { return text.replace("\\,", ",").replace("\\\\", "\\"); }
    public static String toLowerCase(String text) { return text.toLowerCase(); }
    public static String toUpperCase(String text) { return text.toUpperCase(); }
    public static boolean equalsIgnoreCase(String a, String b) { return a.equalsIgnoreCase(b); }
    public static String format(String format, Object... values) { return String.format(format, values); }
    public static String formatPercent(double fraction, int places) {
        return format("%." + places + "f%%", fraction * 100);
    }
    public static String limitDecimalTo2(double number) { return format("%.2f", number); }
    /** A size such as 1.50 KB. */
    public static String byteDesc(long bytes) { return TraditionalBinaryPrefix.long2String(bytes, "B", 2); }
    @Deprecated public static String humanReadableInt(long n) { return TraditionalBinaryPrefix.long2String(n, "", 1); }
    public static String formatTime(long millis) {
        long hours = millis / 3600000, minutes = millis / 60000 % 60;
        return (hours == 0 ? "" : hours + "hrs, ") + (minutes == 0 ? "" : minutes + "mins, ")
            + millis / 1000 % 60 + "sec";
    }
    public static String formatTimeDiff(long finish, long start) { return formatTime(finish - start); }
    public static Collection<String> getTrimmedStringCollection(String text) {
        Set<String> parts = new LinkedHashSet<>(Arrays.asList(getTrimmedStrings(text)));
        parts.remove("");
        return parts;
    }
    public static byte[] hexStringToByte(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
        return bytes;
    }
    public static String byteToHexString(byte[] bytes, int start, int end) {
        return byteToHexString(Arrays.copyOfRange(bytes, start, end));
    }
    public static String byteToHexString(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte each : bytes) text.append(format("%02x", each));
        return text.toString();
    }

    public enum TraditionalBinaryPrefix {
        KILO, MEGA, GIGA, TERA, PETA, EXA;

        public static String long2String(long number, String unit, int places) {
            if (number < 0 && -number > 0) return "-" + long2String(-number, unit, places);
            int power = Math.max(0, 63 - Long.numberOfLeadingZeros(number)) / 10;
            if (power == 0) return (number + " " + unit).trim();
            long one = 1L << 10 * power;
            String digits = number % one == 0 ? "" + number / one : format("%." + places + "f", number / (double) one);
            if (digits.startsWith("1024")) digits = format("%." + places + "f", number / (double) (1L << 10 * ++power));
            return digits + " " + "KMGTPE".charAt(power - 1) + unit;
        }
    }
}

public final class Time {
    public static long now() { return System.currentTimeMillis(); }
    public static long monotonicNow() { return System.nanoTime() / 1000000; }
}

public class VersionInfo {
    public static String getVersion() { return "3.3.5"; }
}
