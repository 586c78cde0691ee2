package com.google.common.base;

import biglab.*;
import java.nio.charset.*;
import java.util.*;
import java.util.regex.*;
import org.apache.commons.lang3.StringUtils;

public interface Function<F, T> extends java.util.function.Function<F, T> {}

public interface Predicate<T> extends java.util.function.Predicate<T> {
    boolean apply(T value);
    default boolean test(T value) { return apply(value); }
}

public final class Charsets {
    public static final Charset UTF_8 = StandardCharsets.UTF_8, US_ASCII = StandardCharsets.US_ASCII,
        ISO_8859_1 = StandardCharsets.ISO_8859_1;
}

public final class Objects {
    public static boolean equal(Object a, Object b) { return java.util.Objects.equals(a, b); }
    public static int hashCode(Object... values) { return java.util.Objects.hash(values); }
}

public final class Strings {
    public static boolean isNullOrEmpty(String text) { return text == null || text.isEmpty(); }
    public static String nullToEmpty(String text) { return text == null ? "" : text; }
    public static String emptyToNull(String text) { return isNullOrEmpty(text) ? null : text; }
    public static String padStart(String text, int width, char pad) { return StringUtils.leftPad(text, width, pad); }
    public static String padEnd(String text, int width, char pad) { return StringUtils.rightPad(text, width, pad); }
    public static String repeat(String text, int count) { return text.repeat(count); }
}

/** Checks that throw. Each %s in a message stands for the next value. */
public final class Preconditions {
    private static String fill(Object template, Object[] values) {
        String[] parts = String.valueOf(template).split("%s", values.length + 1);
        String text = parts[0];
        for (int i = 1; i < parts.length; i++) text += values[i - 1] + parts[i];
        List<Object> spare = Arrays.asList(values).subList(parts.length - 1, values.length);
        return spare.isEmpty() ? text : text + " " + spare;
    }
    public static void checkArgument(boolean isRight) { Checks.argument(isRight, null); }
    public static void checkArgument(boolean isRight, Object message, Object... values) {
        if (!isRight) throw new IllegalArgumentException(fill(message, values));
    }
    public static void checkState(boolean isRight) { Checks.state(isRight); }
    public static void checkState(boolean isRight, Object message, Object... values) {
        if (!isRight) throw new IllegalStateException(fill(message, values));
    }
    public static <T> T checkNotNull(T object) { return java.util.Objects.requireNonNull(object); }
    public static <T> T checkNotNull(T object, Object message, Object... values) {
        if (object == null) throw new NullPointerException(fill(message, values));
        return object;
    }
}

/** Joins values into one string: Joiner.on(",").join(parts). */
public class Joiner {
    private final String gap, forNull;
    private final boolean skipsNulls;

    private Joiner(String gap, String forNull, boolean skipsNulls) {
        this.gap = gap;
        this.forNull = forNull;
        this.skipsNulls = skipsNulls;
    }
    public static Joiner on(String gap) { return new Joiner(gap, null, false); }
    public static Joiner on(char gap) { return on(String.valueOf(gap)); }
    public Joiner skipNulls() { return new Joiner(gap, null, true); }
    public Joiner useForNull(String text) { return new Joiner(gap, text, false); }
    private String show(Object part) { return (part == null ? forNull : part).toString(); }
    public final String join(Iterator<?> parts) {
        StringJoiner text = new StringJoiner(gap);
        parts.forEachRemaining(part -> { if (part != null || !skipsNulls) text.add(show(part)); });
        return text.toString();
    }
    public final String join(Iterable<?> parts) { return join(parts.iterator()); }
    public final String join(Object[] parts) { return join(Arrays.asList(parts)); }
    public final String join(Object first, Object second, Object... rest) {
        List<Object> all = new ArrayList<>(Arrays.asList(first, second));
        all.addAll(Arrays.asList(rest));
        return join(all);
    }
    public final StringBuilder appendTo(StringBuilder text, Iterable<?> parts) { return text.append(join(parts)); }
    public MapJoiner withKeyValueSeparator(String between) { return new MapJoiner(this, between); }

    public static final class MapJoiner {
        private final Joiner joiner;
        private final String between;

        MapJoiner(Joiner joiner, String between) { this.joiner = joiner; this.between = between; }
        public String join(Map<?, ?> map) {
            List<String> pairs = new ArrayList<>();
            map.forEach((key, value) -> pairs.add(joiner.show(key) + between + joiner.show(value)));
            return joiner.join(pairs);
        }
    }
}

/** Cuts a string into pieces. Unlike String.split, it keeps empty ones at the end. */
public final class Splitter {
    private final Pattern gap;
    private final boolean trims, omitsEmpty;
    private final int limit;

    private Splitter(Pattern gap, boolean trims, boolean omitsEmpty, int limit) {
        this.gap = gap;
        this.trims = trims;
        this.omitsEmpty = omitsEmpty;
        this.limit = limit;
    }
    public static Splitter on(Pattern gap) { return new Splitter(gap, false, false, 0); }
    public static Splitter on(String gap) { return onPattern(Pattern.quote(gap)); }
    public static Splitter on(char gap) { return on(String.valueOf(gap)); }
    public static Splitter onPattern(String gap) { return on(Pattern.compile(gap)); }
    public Splitter trimResults() { return new Splitter(gap, true, omitsEmpty, limit); }
    public Splitter omitEmptyStrings() { return new Splitter(gap, trims, true, limit); }
    public Splitter limit(int most) { return new Splitter(gap, trims, omitsEmpty, most); }
    public Iterable<String> split(CharSequence text) { return splitToList(text); }
    public List<String> splitToList(CharSequence text) {
        List<String> parts = new ArrayList<>();
        Matcher gaps = gap.matcher(text);
        for (int start = 0; start >= 0; ) {
            boolean found = gaps.find();
            String part = piece(text, start, found ? gaps.start() : text.length());
            if (!omitsEmpty || !part.isEmpty()) {
                parts.add(parts.size() + 1 == limit ? piece(text, start, text.length()) : part);
            }
            start = found && (limit == 0 || parts.size() < limit) ? gaps.end() : -1;
        }
        return Collections.unmodifiableList(parts);
    }
    private String piece(CharSequence text, int start, int end) {
        String piece = text.toString().substring(start, end);
        return trims ? StringUtils.strip(piece) : piece;
    }
}
