package java.lang;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.*;
import java.util.stream.*;

/** Text that never changes: a method that seems to change it returns a new String. */
public final class String implements java.io.Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveOrder();

    // The VM runs the `create` with the same parameters in place of each constructor.
    public String() {}
    public String(String original) {}
    public String(StringBuilder builder) {}
    public String(StringBuffer buffer) {}
    public String(char[] value) {}
    public String(char[] value, int offset, int count) {}
    public String(int[] codePoints, int offset, int count) {}
    /** Decodes UTF-8. */
    public String(byte[] bytes) {}
    public String(byte[] bytes, Charset charset) {}
    public String(byte[] bytes, String charset) throws UnsupportedEncodingException {}
    public String(byte[] bytes, int offset, int length) {}
    public String(byte[] bytes, int offset, int length, Charset charset) {}
    public String(byte[] bytes, int offset, int length, String charset) throws UnsupportedEncodingException {}

    private static String create() { return create(new char[0], 0, 0); }
    private static String create(String original) { return create(original.toCharArray()); }
    private static String create(StringBuilder builder) { return builder.toString(); }
    private static String create(StringBuffer buffer) { return buffer.toString(); }
    private static String create(char[] value) { return create(value, 0, value.length); }
    private static native String create(char[] value, int offset, int count);
    private static String create(byte[] bytes) { return create(bytes, 0, bytes.length); }
    private static String create(byte[] bytes, Charset charset) { return create(bytes, 0, bytes.length, charset); }
    private static native String create(byte[] bytes, int offset, int length);
    private static native String create(byte[] bytes, int offset, int length, Charset charset);

    private static String create(byte[] bytes, String charset) throws UnsupportedEncodingException {
        return create(bytes, charset(charset));
    }

    private static String create(byte[] bytes, int offset, int length, String name)
        throws UnsupportedEncodingException {
        return create(bytes, offset, length, charset(name));
    }

    private static String create(int[] codePoints, int offset, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.appendCodePoint(codePoints[offset + i]);
        return text.toString();
    }

    private static Charset charset(String name) throws UnsupportedEncodingException {
        if (!Charset.isSupported(name)) throw new UnsupportedEncodingException(name);
        return Charset.forName(name);
    }

    /** The number of chars. */
    public native int length();
    public boolean isEmpty() { return length() == 0; }
    /** The char at an index, counted from 0. */
    public native char charAt(int index);
    public native int hashCode();
    /** Whether both have the same chars. Use this, not ==. */
    public native boolean equals(Object other);
    public native String intern();
    public native String concat(String other);
    public String toString() { return this; }
    /** Negative if this comes first in the order of char codes, 0 if they are equal, and otherwise positive. */
    public native int compareTo(String other);
    public native int compareToIgnoreCase(String other);
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }

    public boolean equalsIgnoreCase(String other) {
        return other != null && length() == other.length() && compareToIgnoreCase(other) == 0;
    }

    public boolean regionMatches(int start, String other, int otherStart, int length) {
        return regionMatches(false, start, other, otherStart, length);
    }

    public boolean regionMatches(boolean ignoreCase, int start, String other, int otherStart, int length) {
        if (start < 0 || otherStart < 0 || length > length() - start
            || length > other.length() - otherStart) return false;
        if (length <= 0) return true;
        String own = substring(start, start + length), theirs = other.substring(otherStart, otherStart + length);
        return ignoreCase ? own.equalsIgnoreCase(theirs) : own.equals(theirs);
    }

    public boolean startsWith(String prefix) { return startsWith(prefix, 0); }
    public native boolean startsWith(String prefix, int offset);
    public boolean endsWith(String suffix) { return startsWith(suffix, length() - suffix.length()); }
    public boolean contains(CharSequence part) { return indexOf(part.toString(), 0) >= 0; }
    /** Where the char first occurs, or -1. */
    public int indexOf(int ch) { return indexOf(ch, 0); }
    public native int indexOf(int ch, int from);
    /** Where the part first occurs, or -1. */
    public int indexOf(String part) { return indexOf(part, 0); }
    public native int indexOf(String part, int from);
    public int lastIndexOf(int ch) { return lastIndexOf(ch, length()); }
    public int lastIndexOf(int ch, int from) { return ch < 0 ? -1 : lastIndexOf(Character.toString(ch), from); }
    public int lastIndexOf(String part) { return lastIndexOf(part, length()); }
    public native int lastIndexOf(String part, int from);
    /** From an index to the end. */
    public native String substring(int begin);
    /** From begin up to, but not including, end. */
    public native String substring(int begin, int end);
    public CharSequence subSequence(int begin, int end) { return substring(begin, end); }
    /** Without the blanks and control characters at both ends. */
    public native String trim();
    public native String toLowerCase();
    public native String toUpperCase();
    public String toLowerCase(Locale locale) { return toLowerCase(); }
    public String toUpperCase(Locale locale) { return toUpperCase(); }
    public String replace(char old, char replacement) { return swap(valueOf(old), valueOf(replacement)); }
    /** Replaces every occurrence of a plain text, which is not a regex. */
    public String replace(CharSequence old, CharSequence with) { return swap(old.toString(), with.toString()); }
    private native String swap(String old, String replacement);
    /** Whether the regex matches the whole text. */
    public native boolean matches(String regex);
    /** Replaces every match of a regex. $1 in the replacement is the first group. */
    public native String replaceAll(String regex, String replacement);
    public native String replaceFirst(String regex, String replacement);
    /** Cuts at each match of a regex, and drops empty pieces at the end. Escape | and . as "\\|" and "\\.". */
    public native String[] split(String regex);
    /** At most limit pieces. With -1, empty pieces at the end are kept. */
    public native String[] split(String regex, int limit);
    /** The text in UTF-8. */
    public native byte[] getBytes();
    public native byte[] getBytes(Charset charset);
    public byte[] getBytes(String charset) throws UnsupportedEncodingException { return getBytes(charset(charset)); }
    public native void getChars(int begin, int end, char[] target, int targetBegin);

    public char[] toCharArray() {
        char[] chars = new char[length()];
        getChars(0, chars.length, chars, 0);
        return chars;
    }

    public int codePointAt(int index) { return Character.codePointAt(this, index); }
    public int codePointBefore(int index) { return Character.codePointBefore(this, index); }
    public int codePointCount(int begin, int end) { return (int) substring(begin, end).codePoints().count(); }

    public int offsetByCodePoints(int index, int count) {
        for (; count > 0; count--) index += Character.charCount(codePointAt(index));
        for (; count < 0; count++) index -= Character.charCount(codePointBefore(index));
        return index;
    }

    public boolean isBlank() { return stripLeading().isEmpty(); }
    public String strip() { return stripLeading().stripTrailing(); }

    public String stripLeading() {
        int begin = 0;
        while (begin < length() && Character.isWhitespace(charAt(begin))) begin++;
        return substring(begin);
    }

    public String stripTrailing() {
        int end = length();
        while (end > 0 && Character.isWhitespace(charAt(end - 1))) end--;
        return substring(0, end);
    }

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        StringBuilder text = new StringBuilder();
        while (count-- > 0) text.append(this);
        return text.toString();
    }

    public Stream<String> lines() {
        String[] lines = split("\r\n|\n|\r", -1);
        return Arrays.stream(lines, 0, lines.length - (lines[lines.length - 1].isEmpty() ? 1 : 0));
    }

    public String formatted(Object... args) { return format(this, args); }
    /** Fills in %s, %d, %.2f and the like. */
    public static String format(String format, Object... args) { return format((Locale) null, format, args); }

    public static String format(Locale locale, String format, Object... args) {
        return new Formatter(locale).format(format, args).toString();
    }

    /** The elements with the delimiter between them. */
    public static String join(CharSequence delimiter, CharSequence... elements) {
        return join(delimiter, Arrays.asList(elements));
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        String between = delimiter.toString();
        String text = elements instanceof Collection ? glue(between, ((Collection<?>) elements).toArray()) : null;
        if (text != null) return text;
        List<String> texts = new ArrayList<>();
        for (CharSequence element : elements) texts.add(valueOf(element));
        return glue(between, texts.toArray());
    }
    // Null unless every part is a string.
    private static native String glue(String between, Object[] parts);

    public static String valueOf(Object object) { return object == null ? "null" : object.toString(); }
    public static String valueOf(char[] chars) { return create(chars); }
    public static String valueOf(char[] chars, int offset, int count) { return create(chars, offset, count); }
    public static String copyValueOf(char[] chars) { return create(chars); }
    public static String copyValueOf(char[] chars, int offset, int count) { return create(chars, offset, count); }
    public static String valueOf(boolean value) { return value ? "true" : "false"; }
    public static native String valueOf(char value);
    public static native String valueOf(int value);
    public static native String valueOf(long value);
    public static native String valueOf(float value);
    public static native String valueOf(double value);
}

final class CaseInsensitiveOrder implements Comparator<String> {
    public int compare(String a, String b) { return a.compareToIgnoreCase(b); }
}

public interface CharSequence {
    int length();
    char charAt(int index);
    CharSequence subSequence(int begin, int end);
    String toString();
    default IntStream chars() { return IntStream.range(0, length()).map(i -> charAt(i)); }

    default IntStream codePoints() {
        return IntStream.range(0, length())
            .filter(i -> i == 0 || !Character.isSurrogatePair(charAt(i - 1), charAt(i)))
            .map(i -> Character.codePointAt(this, i));
    }
}

// B is the subclass, which each method returns so that calls can be chained.
abstract class AbstractStringBuilder<B extends Appendable> implements Appendable, CharSequence, java.io.Serializable {
    // Natives know these slots.
    private char[] value;
    private int count;

    AbstractStringBuilder(int capacity) { value = new char[capacity]; }
    public final int length() { return count; }
    public final boolean isEmpty() { return count == 0; }
    public final int capacity() { return value.length; }
    public final native void ensureCapacity(int capacity);
    public final void trimToSize() { value = Arrays.copyOf(value, count); }
    public final native String toString();
    /** Adds to the end. */
    public final native B append(String text);
    public final native B append(char value);
    public final native B append(int value);
    public final native B append(long value);
    public final B append(Object object) { return append(String.valueOf(object)); }
    public final B append(CharSequence text) { return append(String.valueOf(text)); }

    public final B append(CharSequence text, int begin, int end) {
        return append(String.valueOf(text).substring(begin, end));
    }

    public final B append(char[] chars) { return append(new String(chars)); }
    public final B append(char[] chars, int offset, int length) { return append(new String(chars, offset, length)); }
    public final B append(boolean value) { return append(String.valueOf(value)); }
    public final B append(float value) { return append(String.valueOf(value)); }
    public final B append(double value) { return append(String.valueOf(value)); }
    public final B appendCodePoint(int codePoint) { return append(Character.toChars(codePoint)); }
    public final B insert(int offset, Object object) { return insert(offset, String.valueOf(object)); }
    public final B insert(int offset, char[] chars) { return insert(offset, new String(chars)); }
    public final B insert(int at, char[] chars, int from, int n) { return insert(at, new String(chars, from, n)); }
    public final B insert(int offset, boolean value) { return insert(offset, String.valueOf(value)); }
    public final B insert(int offset, char value) { return insert(offset, String.valueOf(value)); }
    public final B insert(int offset, long value) { return insert(offset, String.valueOf(value)); }
    public final B insert(int offset, float value) { return insert(offset, String.valueOf(value)); }
    public final B insert(int offset, double value) { return insert(offset, String.valueOf(value)); }
    public final B insert(int offset, String text) { return splice(check(offset, count + 1), offset, "" + text); }
    public final B deleteCharAt(int index) { return splice(check(index, count), index + 1, ""); }
    public final char charAt(int index) { return value[index >= 0 && index < count ? index : check(index, count)]; }
    public final void setCharAt(int index, char ch) { value[check(index, count)] = ch; }
    public final int codePointAt(int index) { return Character.codePointAt(this, index); }
    public final int codePointBefore(int index) { return Character.codePointBefore(this, index); }
    public final int codePointCount(int begin, int end) { return toString().codePointCount(begin, end); }
    public final int indexOf(String part) { return toString().indexOf(part); }
    public final int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public final int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public final int lastIndexOf(String part, int from) { return toString().lastIndexOf(part, from); }
    public final String substring(int begin) { return substring(begin, count); }
    public final CharSequence subSequence(int begin, int end) { return substring(begin, end); }
    public final int compareTo(B other) { return toString().compareTo(other.toString()); }

    public final String substring(int begin, int end) {
        check(begin, Integer.MAX_VALUE);
        if (end > count) throw new StringIndexOutOfBoundsException(end);
        return new String(value, begin, end - begin);
    }

    public final void getChars(int begin, int end, char[] target, int targetBegin) {
        System.arraycopy(value, begin, target, targetBegin, check(end, count + 1) - begin);
    }

    /** Cuts the text short. setLength(0) empties it. */
    public final void setLength(int length) {
        ensureCapacity(check(length, Integer.MAX_VALUE));
        while (count < length) value[count++] = 0;
        count = length;
    }

    public final B delete(int begin, int end) {
        if (check(begin, Integer.MAX_VALUE) > Math.min(end, count)) throw new StringIndexOutOfBoundsException();
        return splice(begin, Math.min(end, count), "");
    }

    public final B replace(int begin, int end, String text) {
        if (check(begin, Integer.MAX_VALUE) > count) throw new StringIndexOutOfBoundsException("start > length()");
        if (begin > end) throw new StringIndexOutOfBoundsException("start > end");
        return splice(begin, Math.min(end, count), text);
    }

    public final B reverse() {
        for (int i = 0, j = count - 1; i < j; i++, j--) swap(i, j);
        for (int i = 1; i < count; i++) {
            if (value[i] >= 0xd800 && Character.isSurrogatePair(value[i], value[i - 1])) swap(i - 1, i++);
        }
        return (B) this;
    }

    private void swap(int i, int j) {
        char first = value[i];
        value[i] = value[j];
        value[j] = first;
    }

    private B splice(int begin, int end, String text) {
        int length = count - (end - begin) + text.length();
        ensureCapacity(length);
        System.arraycopy(value, end, value, begin + text.length(), count - end);
        text.getChars(0, text.length(), value, begin);
        count = length;
        return (B) this;
    }

    private static int check(int index, int limit) {
        if (index < 0 || index >= limit) throw new StringIndexOutOfBoundsException(index);
        return index;
    }
}

/** Text that can grow and change, for building a String piece by piece. */
public final class StringBuilder extends AbstractStringBuilder<StringBuilder> implements Comparable<StringBuilder> {
    public StringBuilder() { super(16); }
    public StringBuilder(int capacity) { super(capacity); }
    public StringBuilder(CharSequence text) { this(text.toString()); }

    public StringBuilder(String text) {
        super(text.length() + 16);
        append(text);
    }
}

/** The older twin of StringBuilder. */
public final class StringBuffer extends AbstractStringBuilder<StringBuffer> implements Comparable<StringBuffer> {
    public StringBuffer() { super(16); }
    public StringBuffer(int capacity) { super(capacity); }
    public StringBuffer(CharSequence text) { this(text.toString()); }

    public StringBuffer(String text) {
        super(text.length() + 16);
        append(text);
    }
}
