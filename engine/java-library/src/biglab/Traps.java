package biglab;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;

// Hints for the mistakes that Hadoop reports obscurely, or not at all.
public final class Traps {
    // The MultipleOutputs of this task that have written something, and are not closed yet.
    public static int openOutputs;
    // The properties that GenericOptionsParser has read, and those of them that some job has had.
    public static final Set<String> parsed = new HashSet<>(), received = new HashSet<>();

    // A text is shown once. During a job it waits for the end, where the log does not bury it.
    public static native void hint(String text);
    static native void hold(boolean holds);
    private static native String[] commandLine();
    static native boolean isLibrary(Class type);
    static native boolean overrides(Class type, Class base, String method);
    private static native boolean isKept(Object reused);
    private static native boolean driverHas(String path);
    // The static fields that this task has read, and that the driver has given other values.
    private static native String[] staleStatics(Class type);

    private static String name(Class type) { return "`" + type.getSimpleName() + "`"; }
    private static boolean isLocal(JobConf conf) {
        return conf.get("mapreduce.framework.name", "local").equals("local");
    }

    static void checkJob(JobConf conf) {
        checkMethods(conf.getClass(Attempt.MAPPER, null));
        checkMethods(conf.getClass(Attempt.REDUCER, null));
        checkMethods(conf.getClass(Attempt.COMBINER, null));
        if (conf.getJar() == null && !isLocal(conf) && !isLibrary(conf.getClass(Attempt.MAPPER, Mapper.class))) {
            hint("The job does not say which jar it is in, so on a real cluster its tasks would fail with "
                + "ClassNotFoundException. Call `setJarByClass` with your driver's class.");
        }
        String previous = "";
        for (String word : commandLine()) {
            String pair = word.startsWith("-D") ? word.substring(2) : previous.equals("-D") ? word : "";
            previous = word;
            if (pair.indexOf('=') < 1 || pair.startsWith("java.")) continue;
            String property = pair.substring(0, pair.indexOf('='));
            if (parsed.contains(property) && conf.get(property) != null) received.add(property);
            if (received.contains(property) || System.getProperty(property) != null) continue;
            hint("`-D " + pair + "` did not reach the job. It counts only before all other arguments, and only if "
                + "the job is made from the Configuration that ToolRunner (`getConf()`) "
                + "or GenericOptionsParser filled.");
        }
    }
    // A method that looks like one of Hadoop's, but overrides nothing, is never called.
    public static void checkMethods(Class type) {
        boolean maps = type != null && Mapper.class.isAssignableFrom(type);
        if (!maps && (type == null || !Reducer.class.isAssignableFrom(type)) || isLibrary(type)) return;
        Class base = maps ? Mapper.class : Reducer.class;
        if (overrides(type, base, "run")) return;
        for (Method method : type.getDeclaredMethods()) {
            for (String wanted : new String[] {maps ? "map" : "reduce", "setup", "cleanup"}) {
                String found = method.getName();
                boolean isMain = !wanted.endsWith("up"), isLike = false;
                for (String end : new String[] {"", "r", "er", "per"}) isLike |= found.equalsIgnoreCase(wanted + end);
                if (!isLike || Modifier.isPrivate(method.getModifiers()) || overrides(type, base, wanted)) continue;
                hint("`" + type.getSimpleName() + "." + found + "` overrides nothing, so Hadoop never calls it"
                    + (isMain ? " and passes each record on unchanged" : "") + ". It must be `" + wanted + "("
                    + (!isMain ? "" : maps ? "KEYIN key, VALUEIN value, " : "KEYIN key, Iterable<VALUEIN> values, ")
                    + "Context context)`" + (isMain ? ", with the types named after `extends`" : "")
                    + ". Put `@Override` on it, and the compiler will check.");
            }
        }
    }
    static void checkHash(Class key) {
        if (!overrides(key, Object.class, "hashCode")) {
            hint(name(key) + " has no `hashCode`, so equal keys can go to different reducers. Add one that depends "
                + "only on its fields.");
        }
    }
    // Enough of a static field's value to tell whether two VMs differ in it.
    private static String show(Class owner, String name) throws ReflectiveOperationException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        Object value = field.get(null);
        if (value instanceof Map) value = ((Map) value).size();
        if (value instanceof Collection) value = ((Collection) value).size();
        return value == null || value instanceof Comparable && isLibrary(value.getClass()) ? "=" + value : "object";
    }
    private static boolean isReused(Object value) {
        return value instanceof Writable && !(value instanceof NullWritable);
    }
    static void checkKept(Object key, Object value) {
        boolean keepsValue = isReused(value) && isKept(value);
        if (!keepsValue && !(isReused(key) && isKept(key))) return;
        hint("A collection holds the very " + (keepsValue ? "value" : "key") + " object that Hadoop handed over. "
            + "Hadoop fills that one object again for each record, so all that you stored shows the latest. Store a "
            + "copy, such as `new Text(value)` or `value.get()`.");
    }
    static void checkTask(Attempt attempt) {
        if (openOutputs > 0) {
            hint("A MultipleOutputs was never closed, so a cluster may lose its records. Close it in `cleanup`.");
        }
        openOutputs = 0;
        for (Class step : attempt.steps) for (String field : staleStatics(step)) {
            hint("The driver sets the static field `" + field + "`, but each task runs in a JVM of its own, where that "
                + "never happened. Pass the value with `conf.set` before the job is made, and read it in `setup` from "
                + "`context.getConfiguration()`.");
        }
    }
    static void explain(Throwable failure, Attempt attempt, TaskContext context) {
        openOutputs = 0;
        checkTask(attempt);
        Store.explain(failure);
        String message = String.valueOf(failure.getMessage());
        Object split = TaggedInputSplit.innermost(attempt.split);
        boolean isFirstLine = split instanceof FileSplit && ((FileSplit) split).getStart() == 0 && context != null
            && context.read == 1;
        if (failure instanceof NumberFormatException && isFirstLine
                && message.matches(".*\"[^\\d]*\\p{Alpha}[^\\d]*\"")) {
            hint("That is the file's first line, and it looks like a header. Skip it at the start of `map`: with "
                + "TextInputFormat its key, the offset, is 0.");
        } else if (failure instanceof ClassCastException && message.contains("TaggedInputSplit")) {
            hint("With MultipleInputs a split is no FileSplit. Let each input's own mapper tag its records.");
        } else if (failure instanceof ClassCastException && message.startsWith("[Lorg.apache.hadoop.io.Writable;")) {
            hint("An ArrayWritable that was read holds a `Writable[]`. Cast each element, not the array.");
        } else if (failure instanceof ClassCastException && message.contains("mapred.FileSplit")) {
            hint("That is the old API's FileSplit. Import `org.apache.hadoop.mapreduce.lib.input.FileSplit`.");
        } else if (failure instanceof ClassCastException && message.startsWith("org.apache.hadoop.io.")
                && context != null) {
            hint(split == null ? "A reducer's first two types must be those that the mapper writes."
                : "A mapper's first two types must be those that the input format gives. For TextInputFormat they are "
                + "LongWritable, the line's offset, and Text. KeyValueTextInputFormat gives Text and Text.");
        } else if (split == null && (failure instanceof EOFException || failure.getCause() instanceof EOFException)) {
            hint("A `readFields` has read more than its `write` wrote. The two must have the same fields, of the same "
                + "types, in the same order.");
        } else if (message.equals("Pass a Delete or a Put")) {
            hint("A job's output takes only Puts and Deletes. To increment or append, open the Table in `setup`.");
        } else if (message.equals("No columns to insert")) {
            hint("A Put was written before anything was added to it. Write it only if `!put.isEmpty()`.");
        } else if (failure instanceof FileNotFoundException && message.endsWith(" (No such file or directory)")) {
            String file = message.substring(0, message.lastIndexOf(" (")), name = new File(file).getName();
            if (new File(name).exists()) {
                hint("A cache file lies in the task's own folder, under its name alone. Open `" + name + "`.");
            } else if (driverHas(file)) {
                hint("`" + file + "` is on your disk only, and a task runs elsewhere. Ship it with `addCacheFile`.");
            }
        }
    }
    static void secondLoop() {
        hint("A reducer's values can be read only once, so a second loop over them finds nothing. Do it all in one "
            + "loop, or copy the values into a list during the first.");
    }
    static void mismatch(boolean isCombiner, boolean isKey, Class expected, Class found) {
        String call = "`setMapOutput" + (isKey ? "Key" : "Value") + "Class(" + found.getSimpleName() + ".class)`";
        boolean isOffset = isKey && found.getSimpleName().equals("LongWritable");
        hint(isCombiner ? "A combiner must write the types that it reads, but this one wrote " + name(found) + " for "
            + name(expected) + ". Remove `setCombinerClass`, or write a separate combiner."
            : "The mapper wrote " + name(found) + ", but the job declares " + name(expected) + ". "
            + (isOffset ? "If that is a line's offset, your `map` never ran: check `setMapperClass`. Otherwise call "
                : "Call ")
            + call + ". Without it, the mapper's types are taken to be the reducer's.");
    }
    static void wroteNull() {
        hint("A mapper cannot send null to a reducer. For no key or no value, use `NullWritable.get()`.");
    }
    static void badPartition(int partition, int reducers) {
        hint("`getPartition` gave " + partition + ", but must give 0 to " + (reducers - 1) + ". " + (partition < 0
            ? "A hash code can be negative: use `(hash & Integer.MAX_VALUE) % count`." : "Check `setNumReduceTasks`."));
    }
    static void notWritable(Class type, String needed) {
        hint(name(type) + " is not a " + needed + ", so Hadoop cannot send it. Use Text, IntWritable and the like from "
            + "`org.apache.hadoop.io`, or implement " + needed + ".");
    }
    static void cannotMake(Class type) {
        boolean isInner = type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers());
        hint("Hadoop makes " + name(type) + " itself, with no arguments. " + (isInner ? "Declare the class `static`."
            : isLibrary(type) ? "Write a subclass whose constructor takes none."
                : "Add a constructor that takes none."));
    }
    static void missingCacheFile(Path path) {
        if (!driverHas(path.toString())) return;
        hint("A cache file is looked for in HDFS, and `" + path + "` is on your disk. Copy it with `hdfs dfs -put`.");
    }
    public static void comparatorWithoutKeys(Class type) {
        hint("The constructor of " + name(type)
            + " must call `super(YourKey.class, true)`, or it has no keys to compare.");
    }
    public static void closedFileSystem() {
        hint("`FileSystem.get` gives the whole program one object, and `close()` ends it for all. Close it last.");
    }
    public static void wrongFileSystem() {
        hint("`FileSystem.get(conf)` serves only the default file system. For others, use `path.getFileSystem(conf)`.");
    }
}
