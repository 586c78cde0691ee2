package org.apache.hadoop.conf;

import biglab.*;
import java.io.*;
import java.util.*;
import java.util.regex.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.*;

public interface Configurable {
    void setConf(Configuration conf);
    Configuration getConf();
}

/** Holds a Configuration. ToolRunner puts the -D options in it, so a Tool should start from getConf(). */
public class Configured implements Configurable {
    private Configuration conf;

    public Configured() { this(null); }
    public Configured(Configuration conf) { setConf(conf); }
    public void setConf(Configuration conf) { this.conf = conf; }
    public Configuration getConf() { return conf; }
}

/** Properties by name. A job takes a copy when it is made, and hands that to its tasks. */
public class Configuration implements Iterable<Map.Entry<String, String>>, Writable {
    private final Map<String, String> properties = new HashMap<>();
    // The names that the program has set, which no resource replaces.
    private final Set<String> pinned = new HashSet<>();

    public Configuration() { this(true); }
    public Configuration(boolean loadDefaults) {
        String[] site = loadDefaults ? Settings.site() : new String[0];
        for (int i = 0; i < site.length; i += 2) properties.put(site[i], site[i + 1]);
    }
    public Configuration(Configuration other) { properties.putAll(other.properties); pinned.addAll(other.pinned); }

    public static void addDefaultResource(String name) {}
    /** A name is looked for in the working folder. The cluster's own site files are loaded already. */
    public void addResource(String name) { if (!name.startsWith("/")) load(new File(name)); }
    public void addResource(Path file) { load(new File(file.toUri().getPath())); }
    public void addResource(java.net.URL url) { addResource(new Path(url.getPath())); }
    public void addResource(InputStream in, String name) { addResource(in); }
    public void addResource(Configuration other) { other.properties.forEach(this::offer); }
    public void addResource(InputStream in) {
        String xml = new Scanner(in).useDelimiter("\\A").next().replaceAll("(?s)<!--.*?-->", "");
        Matcher found = Pattern.compile("(?s)<name>(.*?)</name>(?:(?!<name>).)*?<value>(.*?)</value>").matcher(xml);
        while (found.find()) {
            offer(Settings.modern(found.group(1)),
                found.group(2).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"));
        }
    }
    private void load(File file) {
        try (InputStream in = new FileInputStream(file)) {
            addResource(in);
        } catch (IOException missing) {}
    }
    private void offer(String name, String value) { if (!pinned.contains(name)) properties.put(name, value); }
    public void reloadConfiguration() {}
    public void setQuietMode(boolean isQuiet) {}

    public void set(String name, String value) {
        if (name == null) throw new IllegalArgumentException("Property name must not be null");
        if (value == null) throw new IllegalArgumentException("The value of property " + name + " must not be null");
        properties.put(name = Settings.modern(name), value);
        pinned.add(name);
    }
    public void set(String name, String value, String source) { set(name, value); }
    public void setIfUnset(String name, String value) { if (get(name) == null) set(name, value); }
    public void unset(String name) { properties.remove(Settings.modern(name)); }
    public void clear() { properties.clear(); }
    public int size() { return properties.size(); }
    public String getRaw(String name) { return properties.get(Settings.modern(name)); }
    /** The value with each ${name} filled in, or null. */
    public String get(String name) { return get(name, null); }
    public String get(String name, String defaultValue) {
        String raw = getRaw(name), value = raw == null ? defaultValue : raw;
        for (int round = 0; round < 20; round++) {
            int start = value == null ? -1 : value.indexOf("${"), end = start < 0 ? -1 : value.indexOf('}', start);
            if (end <= start + 2) return value;
            String inner = value.substring(start + 2, end);
            String part = inner.startsWith("env.") ? System.getenv(inner.substring(4))
                : System.getProperty(inner, getRaw(inner));
            if (part == null || part.contains("${" + inner + "}")) return value;
            value = value.substring(0, start) + part + value.substring(end + 1);
        }
        throw new IllegalStateException("Variable substitution depth too large: 20 " + raw);
    }
    public String getTrimmed(String name) { return getTrimmed(name, null); }
    public String getTrimmed(String name, String defaultValue) {
        String value = get(name);
        return value == null ? defaultValue : value.trim();
    }
    public int getInt(String name, int defaultValue) {
        String text = getTrimmed(name);
        return text == null ? defaultValue : isHex(text) ? Integer.decode(text) : Integer.parseInt(text);
    }
    public long getLong(String name, long defaultValue) {
        String text = getTrimmed(name);
        return text == null ? defaultValue : isHex(text) ? Long.decode(text) : Long.parseLong(text);
    }
    private static boolean isHex(String text) { return text.startsWith("0x") || text.startsWith("-0x"); }
    public long getLongBytes(String name, long defaultValue) {
        String text = getTrimmed(name, "" + defaultValue).toLowerCase();
        int power = "kmgtpe".indexOf(text.charAt(text.length() - 1)) + 1;
        return Long.parseLong(power == 0 ? text : text.substring(0, text.length() - 1)) << 10 * power;
    }
    public float getFloat(String name, float defaultValue) {
        String text = get(name);
        return text == null ? defaultValue : Float.parseFloat(text);
    }
    public double getDouble(String name, double defaultValue) {
        String text = get(name);
        return text == null ? defaultValue : Double.parseDouble(text);
    }
    public boolean getBoolean(String name, boolean defaultValue) {
        String text = getTrimmed(name, "");
        return text.equalsIgnoreCase("true") || defaultValue && !text.equalsIgnoreCase("false");
    }
    public <T extends Enum<T>> T getEnum(String name, T defaultValue) {
        return Enum.valueOf(defaultValue.getDeclaringClass(), getTrimmed(name, defaultValue.name()));
    }
    public Pattern getPattern(String name, Pattern defaultValue) {
        return get(name, "").isEmpty() ? defaultValue : Pattern.compile(get(name));
    }
    public int[] getInts(String name) {
        String[] texts = getTrimmedStrings(name);
        int[] numbers = new int[texts.length];
        for (int i = 0; i < texts.length; i++) numbers[i] = Integer.parseInt(texts[i]);
        return numbers;
    }
    /** The value cut at its commas, or null. */
    public String[] getStrings(String name) { return StringUtils.getStrings(get(name)); }
    public String[] getStrings(String name, String... defaults) {
        return get(name) == null ? defaults : getStrings(name);
    }
    public String[] getTrimmedStrings(String name) { return StringUtils.getTrimmedStrings(get(name)); }
    public String[] getTrimmedStrings(String name, String... defaults) {
        return get(name) == null ? defaults : getTrimmedStrings(name);
    }
    public Collection<String> getStringCollection(String name) { return StringUtils.getStringCollection(get(name)); }
    public Collection<String> getTrimmedStringCollection(String name) {
        return new LinkedHashSet<>(Arrays.asList(getTrimmedStrings(name)));
    }
    public void setInt(String name, int value) { set(name, "" + value); }
    public void setLong(String name, long value) { set(name, "" + value); }
    public void setFloat(String name, float value) { set(name, "" + value); }
    public void setDouble(String name, double value) { set(name, "" + value); }
    public void setBoolean(String name, boolean value) { set(name, "" + value); }
    public void setBooleanIfUnset(String name, boolean value) { setIfUnset(name, "" + value); }
    public <T extends Enum<T>> void setEnum(String name, T value) { set(name, value.toString()); }
    public void setPattern(String name, Pattern pattern) { set(name, pattern.pattern()); }
    public void writeXml(OutputStream out) throws IOException { writeXml(new OutputStreamWriter(out)); }
    public void writeXml(Writer out) throws IOException {
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?><configuration>\n");
        for (Map.Entry<String, String> each : this) {
            out.write("<property><name>" + escape(each.getKey()) + "</name><value>" + escape(each.getValue())
                + "</value></property>\n");
        }
        out.write("</configuration>");
        out.flush();
    }
    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
    public void setStrings(String name, String... values) { set(name, StringUtils.arrayToString(values)); }

    public void setClass(String name, Class<?> type, Class<?> base) { set(name, check(type, base).getName()); }
    public Class<?> getClass(String name, Class<?> defaultValue) {
        String text = getTrimmed(name);
        return text == null ? defaultValue : Wire.named(text);
    }
    public <U> Class<? extends U> getClass(String name, Class<? extends U> defaultValue, Class<U> base) {
        return (Class<? extends U>) check(getClass(name, defaultValue), base);
    }
    private static Class<?> check(Class<?> type, Class<?> base) {
        if (type != null && !base.isAssignableFrom(type)) throw new RuntimeException(type + " not " + base.getName());
        return type;
    }
    public Class<?> getClassByName(String name) throws ClassNotFoundException { return Class.forName(name); }
    public Class<?> getClassByNameOrNull(String name) {
        try {
            return getClassByName(name);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }
    public Class<?>[] getClasses(String name, Class<?>... defaults) {
        if (get(name) == null) return defaults;
        return Arrays.stream(getTrimmedStrings(name)).map(Wire::named).toArray(Class[]::new);
    }
    public ClassLoader getClassLoader() { return getClass().getClassLoader(); }
    public void setClassLoader(ClassLoader loader) {}

    public Iterator<Map.Entry<String, String>> iterator() { return new HashMap<>(properties).entrySet().iterator(); }
    public Map<String, String> getValByRegex(String regex) {
        Map<String, String> found = new HashMap<>();
        for (String name : properties.keySet()) {
            if (Pattern.compile(regex).matcher(name).find()) found.put(name, get(name));
        }
        return found;
    }
    public Map<String, String> getPropsWithPrefix(String prefix) {
        Map<String, String> found = new HashMap<>();
        for (String name : properties.keySet()) {
            if (name.startsWith(prefix)) found.put(name.substring(prefix.length()), get(name));
        }
        return found;
    }
    public void write(DataOutput out) throws IOException { WritableUtils.writeStringArray(out, Settings.pairs(this)); }
    public void readFields(DataInput in) throws IOException {
        clear();
        Settings.fill(this, WritableUtils.readStringArray(in));
    }
    public String toString() { return "Configuration: core-default.xml, core-site.xml"; }
}
