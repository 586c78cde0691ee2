package java.util;

public class IllegalFormatException extends IllegalArgumentException {}
public class IllegalFormatConversionException extends IllegalFormatException {}
public class IllegalFormatPrecisionException extends IllegalFormatException {}
public class IllegalFormatFlagsException extends IllegalFormatException {}
public class IllegalFormatCodePointException extends IllegalFormatException {}
public class UnknownFormatConversionException extends IllegalFormatException {}
public class MissingFormatArgumentException extends IllegalFormatException {}
public class MissingFormatWidthException extends IllegalFormatException {}
public class DuplicateFormatFlagsException extends IllegalFormatException {}
public class FormatFlagsConversionMismatchException extends IllegalFormatException {}

/** The machinery behind String.format and printf. */
public final class Formatter implements java.io.Closeable, java.io.Flushable {
    private final Appendable out;
    private final Locale locale;

    public Formatter() { this(null, null); }
    public Formatter(Appendable out) { this(out, null); }
    public Formatter(Locale locale) { this(null, locale); }
    public Formatter(String file) throws java.io.FileNotFoundException { this(new java.io.PrintWriter(file)); }
    public Formatter(java.io.PrintStream out) { this(out, null); }
    public Formatter(java.io.OutputStream out) { this(new java.io.PrintWriter(out)); }
    public Formatter(java.io.File file) throws java.io.FileNotFoundException { this(file.getPath()); }

    public Formatter(Appendable out, Locale locale) {
        this.out = out == null ? new StringBuilder() : out;
        this.locale = locale;
    }

    public Appendable out() { return out; }
    public Locale locale() { return locale == null ? Locale.getDefault() : locale; }
    public String toString() { return out.toString(); }
    public Formatter format(String format, Object... args) { return format(locale, format, args); }

    public Formatter format(Locale locale, String format, Object... args) {
        Object[] shown = new Object[args == null ? 1 : args.length];
        for (int i = 0; args != null && i < args.length; i++) {
            Object arg = args[i];
            boolean isPlain = arg == null || arg instanceof String || isBox(arg);
            shown[i] = isPlain ? arg : new biglab.Shown(arg, format.contains("%h"));
        }
        StringBuilder text = out instanceof StringBuilder ? (StringBuilder) out : new StringBuilder();
        try {
            fill(text, format, shown, biglab.Separators.of(locale));
        } finally {
            if (text != out) write(text.toString());
        }
        return this;
    }

    private static native boolean isBox(Object arg);
    private static native void fill(StringBuilder text, String format, Object[] args, String separators);

    // A Formatter keeps quiet about its output's failures.
    private void write(String text) {
        try { out.append(text); } catch (java.io.IOException ignored) {}
    }

    public void flush() {
        try { if (out instanceof java.io.Flushable) ((java.io.Flushable) out).flush(); } catch (Exception ignored) {}
    }

    public void close() {
        try { if (out instanceof AutoCloseable) ((AutoCloseable) out).close(); } catch (Exception ignored) {}
    }
}

/** Cuts a text into words. Unlike split, it takes a list of delimiter chars, and gives no empty pieces. */
public class StringTokenizer implements Enumeration<Object> {
    // Natives know these slots.
    private final String text;
    private String delimiters;
    private final boolean givesDelimiters;
    private int position;

    /** Cuts at blanks, tabs and line breaks. */
    public StringTokenizer(String text) { this(text, " \t\n\r\f", false); }
    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean givesDelimiters) {
        if (text == null) throw new NullPointerException();
        this.text = text;
        this.delimiters = delimiters;
        this.givesDelimiters = givesDelimiters;
    }

    public native boolean hasMoreTokens();
    /** The next word. Throws NoSuchElementException if none is left. */
    public native String nextToken();
    /** How many words are left. */
    public native int countTokens();
    public boolean hasMoreElements() { return hasMoreTokens(); }
    public Object nextElement() { return nextToken(); }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }
}

/** Builds a text from pieces, with a delimiter between them. */
public final class StringJoiner {
    private final String delimiter, prefix, suffix;
    private String empty;
    private StringBuilder text;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner add(CharSequence piece) {
        text = (text == null ? new StringBuilder(prefix) : text.append(delimiter)).append(piece);
        return this;
    }

    public StringJoiner setEmptyValue(CharSequence value) {
        empty = value.toString();
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.text == null ? this : add(other.text.substring(other.prefix.length()));
    }

    public int length() { return toString().length(); }
    public String toString() { return text != null ? text + suffix : empty != null ? empty : prefix + suffix; }
}

/** A language and a country. In biglab it chooses the separators in numbers; names of months and days are English. */
public final class Locale implements Cloneable, java.io.Serializable {
    public static final Locale ROOT = new Locale(""), ENGLISH = new Locale("en"), US = new Locale("en", "US"),
        UK = new Locale("en", "GB"), CANADA = new Locale("en", "CA"), FRENCH = new Locale("fr"),
        FRANCE = new Locale("fr", "FR"), GERMAN = new Locale("de"), GERMANY = new Locale("de", "DE"),
        ITALIAN = new Locale("it"), ITALY = new Locale("it", "IT"), CHINESE = new Locale("zh"),
        CHINA = new Locale("zh", "CN"), JAPAN = new Locale("ja", "JP"), KOREA = new Locale("ko", "KR"),
        JAPANESE = new Locale("ja"), KOREAN = new Locale("ko"), TAIWAN = new Locale("zh", "TW"), PRC = CHINA,
        SIMPLIFIED_CHINESE = CHINA, TRADITIONAL_CHINESE = TAIWAN, CANADA_FRENCH = new Locale("fr", "CA");
    private final String language, country;

    public Locale(String language) { this(language, ""); }

    public Locale(String language, String country) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
    }

    public static Locale getDefault() { return biglab.Separators.usual == null ? US : biglab.Separators.usual; }
    public static void setDefault(Locale locale) { biglab.Separators.usual = locale; }
    public String getLanguage() { return language; }
    public String getCountry() { return country; }
    public String toString() { return country.isEmpty() ? language : language + "_" + country; }
    public String toLanguageTag() { return toString().replace('_', '-'); }
    public boolean equals(Object other) { return other instanceof Locale && toString().equals(other.toString()); }
    public int hashCode() { return (language.hashCode() * 961 + country.hashCode()) * 31; }

    public static Locale forLanguageTag(String tag) {
        String[] parts = (tag + "-").split("-", -1);
        return new Locale(parts[0], parts[1]);
    }
}
