package java.util;

import java.io.*;
import java.nio.charset.StandardCharsets;

/** Settings, as in a file of key=value lines. */
public class Properties extends Hashtable<Object, Object> {
    protected Properties defaults;

    public Properties() {}
    public Properties(Properties defaults) { this.defaults = defaults; }
    public Object setProperty(String key, String value) { return put(key, value); }
    public String getProperty(String key) { return getProperty(key, null); }
    public String getProperty(String key, String otherwise) {
        Object value = get(key);
        return value instanceof String ? (String) value : defaults == null
            ? otherwise : defaults.getProperty(key, otherwise);
    }
    public Set<String> stringPropertyNames() {
        Hashtable<String, String> names = new Hashtable<>();
        if (defaults != null) for (String name : defaults.stringPropertyNames()) names.put(name, "");
        forEach((key, value) -> { if (key instanceof String && value instanceof String) names.put((String) key, ""); });
        return names.keySet();
    }
    public Enumeration<?> propertyNames() { return Collections.enumeration(stringPropertyNames()); }
    public void load(InputStream in) throws IOException {
        load(new InputStreamReader(in, StandardCharsets.ISO_8859_1));
    }
    public void load(Reader in) throws IOException {
        BufferedReader lines = new BufferedReader(in);
        for (String line; (line = lines.readLine()) != null; ) {
            line = line.replaceFirst("^\\s+", "");
            if (line.isEmpty() || line.startsWith("#") || line.startsWith("!")) continue;
            while (line.replace("\\\\", "").endsWith("\\")) {
                line = line.substring(0, line.length() - 1)
                    + Objects.toString(lines.readLine(), "").replaceFirst("^\\s+", "");
            }
            int end = 0;
            while (end < line.length() && "=: \t\f".indexOf(line.charAt(end)) < 0) {
                end += line.charAt(end) == '\\' ? 2 : 1;
            }
            put(unescape(line.substring(0, end)), unescape(line.substring(end).replaceFirst("^\\s*[=:]?\\s*", "")));
        }
    }
    private static String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '\\') {
                plain.append(c);
            } else if ((c = text.charAt(++i)) == 'u') {
                plain.append((char) Integer.parseInt(text.substring(i + 1, (i += 4) + 1), 16));
            } else {
                plain.append("tnrf".indexOf(c) < 0 ? c : "\t\n\r\f".charAt("tnrf".indexOf(c)));
            }
        }
        return plain.toString();
    }
    private static String escape(String text, boolean isKey, boolean isAscii) {
        StringBuilder out = new StringBuilder();
        for (char c : text.toCharArray()) {
            int special = "\t\n\r\f\\=:#! ".indexOf(c);
            if (c == ' ' && !isKey && out.length() > 0) out.append(c);
            else if (special >= 0) out.append('\\').append("tnrf\\=:#! ".charAt(special));
            else out.append(isAscii && (c < ' ' || c > '~') ? String.format("\\%c%04X", 'u', (int) c) : "" + c);
        }
        return out.toString();
    }
    public void store(OutputStream out, String comment) throws IOException {
        store(new OutputStreamWriter(out, StandardCharsets.ISO_8859_1), comment, true);
    }
    public void store(Writer out, String comment) throws IOException { store(out, comment, false); }
    private void store(Writer out, String comment, boolean isAscii) throws IOException {
        out.write((comment == null ? "" : "#" + comment.replace("\n", "\n#") + "\n") + "#" + new Date() + "\n");
        for (Object key : keySet()) {
            out.write(escape((String) key, true, isAscii) + "=" + escape((String) get(key), false, isAscii) + "\n");
        }
        out.flush();
    }
    public void list(PrintStream out) {
        out.println("-- listing properties --");
        for (String name : stringPropertyNames()) {
            out.println(name + "=" + getProperty(name).replaceFirst("^(.{37}).{4,}", "$1..."));
        }
    }
}
