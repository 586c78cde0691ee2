package org.apache.commons.lang3;

import biglab.*;
import java.util.*;
import java.util.function.IntPredicate;

/** Methods on strings that may be null. */
public class StringUtils {
    public static final String EMPTY = "", SPACE = " ", LF = "\n";
    public static final int INDEX_NOT_FOUND = -1;

    protected static boolean consistsOf(CharSequence text, IntPredicate test) {
        for (int i = 0; i < length(text); i++) if (!test.test(text.charAt(i))) return false;
        return text != null;
    }
    // Null stands for white space.
    private static boolean isIn(String set, char c) {
        return set == null ? Character.isWhitespace(c) : set.indexOf(c) >= 0;
    }
    public static int length(CharSequence text) { return text == null ? 0 : text.length(); }
    public static boolean isEmpty(CharSequence text) { return text == null || text.length() == 0; }
    public static boolean isNotEmpty(CharSequence text) { return !isEmpty(text); }
    /** Whether the text is null, empty or only white space. */
    public static boolean isBlank(CharSequence text) { return text == null || isWhitespace(text); }
    public static boolean isNotBlank(CharSequence text) { return !isBlank(text); }
    public static boolean isAnyEmpty(CharSequence... texts) {
        return Arrays.stream(texts).anyMatch(text -> isEmpty(text));
    }
    public static boolean isAnyBlank(CharSequence... texts) {
        return Arrays.stream(texts).anyMatch(text -> isBlank(text));
    }
    public static boolean isNoneEmpty(CharSequence... texts) { return !isAnyEmpty(texts); }
    public static boolean isNoneBlank(CharSequence... texts) { return !isAnyBlank(texts); }
    public static boolean isWhitespace(CharSequence text) {
        return consistsOf(text, c -> Character.isWhitespace((char) c));
    }
    /** Whether the text is all digits. A sign or a point makes it false. */
    public static boolean isNumeric(CharSequence text) {
        return !isEmpty(text) && consistsOf(text, c -> Character.isDigit((char) c));
    }
    public static boolean isAlpha(CharSequence text) {
        return !isEmpty(text) && consistsOf(text, c -> Character.isLetter((char) c));
    }
    public static boolean isAlphanumeric(CharSequence text) {
        return !isEmpty(text) && consistsOf(text, c -> Character.isLetterOrDigit((char) c));
    }
    public static boolean isAllLowerCase(CharSequence text) {
        return !isEmpty(text) && consistsOf(text, c -> Character.isLowerCase((char) c));
    }
    public static boolean isAllUpperCase(CharSequence text) {
        return !isEmpty(text) && consistsOf(text, c -> Character.isUpperCase((char) c));
    }
    public static String defaultString(String text) { return defaultString(text, ""); }
    public static String defaultString(String text, String otherwise) { return text == null ? otherwise : text; }
    public static <T extends CharSequence> T defaultIfEmpty(T text, T otherwise) {
        return isEmpty(text) ? otherwise : text;
    }
    public static <T extends CharSequence> T defaultIfBlank(T text, T otherwise) {
        return isBlank(text) ? otherwise : text;
    }

    public static String trim(String text) { return text == null ? null : text.trim(); }
    public static String trimToEmpty(String text) { return defaultString(trim(text)); }
    public static String trimToNull(String text) { return defaultIfEmpty(trim(text), null); }
    public static String strip(String text) { return strip(text, null); }
    public static String strip(String text, String chars) { return stripEnd(stripStart(text, chars), chars); }
    public static String stripToEmpty(String text) { return defaultString(strip(text)); }
    public static String stripStart(String text, String chars) {
        int start = 0;
        while (start < length(text) && isIn(chars, text.charAt(start))) start++;
        return substring(text, start);
    }
    public static String stripEnd(String text, String chars) {
        int end = length(text);
        while (end > 0 && isIn(chars, text.charAt(end - 1))) end--;
        return left(text, end);
    }
    public static String chomp(String text) {
        return endsWith(text, "\n") ? removeEnd(left(text, text.length() - 1), "\r") : removeEnd(text, "\r");
    }
    public static String chop(String text) { return left(text, length(text) - (endsWith(text, "\r\n") ? 2 : 1)); }
    public static String deleteWhitespace(String text) { return join(split(text), ""); }
    public static String normalizeSpace(String text) { return join(split(text), " "); }

    private static String string(CharSequence text) { return text == null ? null : text.toString(); }
    private static String folded(CharSequence text) { return lowerCase(string(text)); }
    public static boolean equals(CharSequence a, CharSequence b) { return Objects.equals(string(a), string(b)); }
    public static boolean equalsIgnoreCase(CharSequence a, CharSequence b) { return equals(folded(a), folded(b)); }
    public static boolean equalsAny(CharSequence text, CharSequence... others) {
        return Arrays.stream(others).anyMatch(other -> equals(text, other));
    }
    public static int compare(String a, String b) {
        return Comparator.<String>nullsFirst(String::compareTo).compare(a, b);
    }
    public static int indexOf(CharSequence text, int c) { return text == null ? -1 : string(text).indexOf(c); }
    public static int indexOf(CharSequence text, CharSequence part) { return indexOf(text, part, 0); }
    public static int indexOf(CharSequence text, CharSequence part, int from) {
        return text == null || part == null ? -1 : string(text).indexOf(string(part), from);
    }
    public static int lastIndexOf(CharSequence text, CharSequence part) {
        return text == null || part == null ? -1 : string(text).lastIndexOf(string(part));
    }
    public static int ordinalIndexOf(CharSequence text, CharSequence part, int ordinal) {
        int at = -1;
        while (ordinal-- > 0 && (at = indexOf(text, part, at + 1)) >= 0) {}
        return at;
    }
    public static boolean contains(CharSequence text, int c) { return indexOf(text, c) >= 0; }
    public static boolean contains(CharSequence text, CharSequence part) { return indexOf(text, part) >= 0; }
    public static boolean containsIgnoreCase(CharSequence text, CharSequence part) {
        return contains(folded(text), folded(part));
    }
    public static boolean containsAny(CharSequence text, CharSequence chars) {
        return text != null && !consistsOf(text, c -> !contains(chars, c));
    }
    public static boolean containsAny(CharSequence text, CharSequence... parts) {
        return Arrays.stream(parts).anyMatch(part -> contains(text, part));
    }
    public static boolean containsOnly(CharSequence text, String chars) {
        return consistsOf(text, c -> contains(chars, c));
    }
    public static boolean startsWith(CharSequence text, CharSequence start) {
        return text == null || start == null ? text == start : string(text).startsWith(string(start));
    }
    public static boolean endsWith(CharSequence text, CharSequence end) {
        return text == null || end == null ? text == end : string(text).endsWith(string(end));
    }
    public static boolean startsWithIgnoreCase(CharSequence text, CharSequence start) {
        return startsWith(folded(text), folded(start));
    }
    public static boolean endsWithIgnoreCase(CharSequence text, CharSequence end) {
        return endsWith(folded(text), folded(end));
    }
    public static int countMatches(CharSequence text, char c) { return countMatches(text, String.valueOf(c)); }
    public static int countMatches(CharSequence text, CharSequence part) {
        int count = 0;
        for (int at = 0; !isEmpty(part) && (at = indexOf(text, part, at)) >= 0; at += part.length()) count++;
        return count;
    }

    public static String substring(String text, int start) { return substring(text, start, Integer.MAX_VALUE); }
    /** Never throws. A negative position counts from the end. */
    public static String substring(String text, int start, int end) {
        if (text == null) return null;
        start = Math.max(0, start < 0 ? start + text.length() : start);
        end = Math.min(text.length(), end < 0 ? end + text.length() : end);
        return start >= end ? "" : text.substring(start, end);
    }
    public static String left(String text, int count) { return substring(text, 0, Math.max(count, 0)); }
    public static String right(String text, int count) { return substring(text, Math.max(0, length(text) - count)); }
    public static String mid(String text, int start, int count) {
        return left(substring(text, Math.max(start, 0)), count);
    }
    private static String before(String text, int at) { return at < 0 ? text : text.substring(0, at); }
    private static String after(String text, int at, String mark) {
        return at < 0 ? left(text, 0) : text.substring(at + mark.length());
    }
    public static String substringBefore(String text, String mark) { return before(text, indexOf(text, mark)); }
    public static String substringAfter(String text, String mark) { return after(text, indexOf(text, mark), mark); }
    public static String substringBeforeLast(String text, String mark) { return before(text, lastIndexOf(text, mark)); }
    public static String substringAfterLast(String text, String mark) {
        return after(text, lastIndexOf(text, mark), mark);
    }
    public static String substringBetween(String text, String mark) { return substringBetween(text, mark, mark); }
    public static String substringBetween(String text, String open, String close) {
        String rest = contains(text, open) ? substringAfter(text, open) : null;
        return contains(rest, close) ? substringBefore(rest, close) : null;
    }

    // `gap` is one string if `isWhole`, and otherwise a set of characters.
    private static String[] cut(String text, String gap, int most, boolean keepsEmpty, boolean isWhole) {
        if (text == null) return null;
        List<String> parts = new ArrayList<>();
        int start = 0, length = text.length(), step = isWhole ? gap.length() : 1;
        while (start <= length && length > 0) {
            int end = start;
            if (isWhole || length(gap) == 1) end = (end = text.indexOf(gap, start)) < 0 ? length : end;
            else while (end < length && !isIn(gap, text.charAt(end))) end++;
            if (end > start || keepsEmpty || isWhole && end == length) {
                parts.add(text.substring(start, parts.size() + 1 == most ? (end = length) : end));
            }
            start = end + step;
        }
        return parts.toArray(new String[parts.size()]);
    }
    public static String[] split(String text) { return split(text, null); }
    public static String[] split(String text, char gap) { return split(text, String.valueOf(gap)); }
    /** Cuts at any of these characters, and drops empty pieces. It takes no regex. */
    public static String[] split(String text, String chars) { return split(text, chars, 0); }
    public static String[] split(String text, String chars, int most) { return cut(text, chars, most, false, false); }
    public static String[] splitPreserveAllTokens(String text) { return splitPreserveAllTokens(text, null); }
    public static String[] splitPreserveAllTokens(String text, char gap) {
        return splitPreserveAllTokens(text, String.valueOf(gap));
    }
    public static String[] splitPreserveAllTokens(String text, String chars) {
        return cut(text, chars, 0, true, false);
    }
    public static String[] splitPreserveAllTokens(String text, String chars, int most) {
        return cut(text, chars, most, true, false);
    }
    public static String[] splitByWholeSeparator(String text, String gap) {
        return isEmpty(gap) ? split(text) : cut(text, gap, 0, false, true);
    }
    public static String[] splitByWholeSeparatorPreserveAllTokens(String text, String gap) {
        return isEmpty(gap) ? splitPreserveAllTokens(text) : cut(text, gap, 0, true, true);
    }
    public static String join(Iterator<?> parts, String gap) {
        if (parts == null) return null;
        StringJoiner text = new StringJoiner(defaultString(gap));
        while (parts.hasNext()) text.add(Objects.toString(parts.next(), ""));
        return text.toString();
    }
    public static String join(Iterator<?> parts, char gap) { return join(parts, String.valueOf(gap)); }
    public static String join(Iterable<?> parts, String gap) {
        return parts == null ? null : join(parts.iterator(), gap);
    }
    public static String join(Iterable<?> parts, char gap) { return join(parts, String.valueOf(gap)); }
    public static String join(Object[] parts, String gap) {
        return parts == null ? null : join(Arrays.asList(parts), gap);
    }
    public static String join(Object[] parts, char gap) { return join(parts, String.valueOf(gap)); }
    public static String join(Object[] parts, String gap, int from, int to) {
        return join(ArrayUtils.subarray(parts, from, to), gap);
    }
    public static String join(Object[] parts, char gap, int from, int to) {
        return join(parts, String.valueOf(gap), from, to);
    }
    public static String join(int[] parts, char gap) { return join(ArrayUtils.toObject(parts), gap); }
    public static String join(long[] parts, char gap) { return join(ArrayUtils.toObject(parts), gap); }
    public static String join(double[] parts, char gap) { return join(ArrayUtils.toObject(parts), gap); }
    @SafeVarargs
    public static <T> String join(T... parts) { return join(parts, ""); }
    public static String joinWith(String gap, Object... parts) { return join(parts, gap); }

    public static String remove(String text, char c) { return remove(text, String.valueOf(c)); }
    public static String remove(String text, String part) { return replace(text, part, ""); }
    public static String removeStart(String text, String start) {
        return startsWith(text, start) ? substring(text, length(start)) : text;
    }
    public static String removeEnd(String text, String end) {
        return endsWith(text, end) ? left(text, length(text) - length(end)) : text;
    }
    public static String replace(String text, String part, String with) {
        return text == null || isEmpty(part) || with == null ? text : text.replace(part, with);
    }
    public static String replaceOnce(String text, String part, String with) {
        if (isEmpty(part) || with == null || !contains(text, part)) return text;
        return substringBefore(text, part) + with + substringAfter(text, part);
    }
    public static String replaceChars(String text, char c, char with) {
        return text == null ? null : text.replace(c, with);
    }
    public static String replaceChars(String text, String chars, String with) {
        if (text == null) return null;
        StringBuilder out = new StringBuilder();
        for (char c : text.toCharArray()) {
            out.append(contains(chars, c) ? mid(defaultString(with), indexOf(chars, c), 1) : "" + c);
        }
        return out.toString();
    }
    public static String repeat(char c, int count) { return repeat(String.valueOf(c), count); }
    public static String repeat(String text, int count) {
        return text == null ? null : text.repeat(Math.max(count, 0));
    }
    public static String repeat(String text, String gap, int count) {
        return join(Collections.nCopies(Math.max(count, 0), text), gap);
    }
    private static String padding(String pad, int count) {
        return left(repeat(defaultIfEmpty(pad, " "), count), count);
    }
    public static String leftPad(String text, int width) { return leftPad(text, width, " "); }
    public static String leftPad(String text, int width, char pad) { return leftPad(text, width, String.valueOf(pad)); }
    public static String leftPad(String text, int width, String pad) {
        return text == null ? null : padding(pad, width - text.length()) + text;
    }
    public static String rightPad(String text, int width) { return rightPad(text, width, " "); }
    public static String rightPad(String text, int width, char pad) {
        return rightPad(text, width, String.valueOf(pad));
    }
    public static String rightPad(String text, int width, String pad) {
        return text == null ? null : text + padding(pad, width - text.length());
    }
    public static String center(String text, int width) { return center(text, width, " "); }
    public static String center(String text, int width, char pad) { return center(text, width, String.valueOf(pad)); }
    public static String center(String text, int width, String pad) {
        return rightPad(leftPad(text, (width + length(text)) / 2, pad), width, pad);
    }
    public static String upperCase(String text) { return text == null ? null : text.toUpperCase(); }
    public static String lowerCase(String text) { return text == null ? null : text.toLowerCase(); }
    public static String capitalize(String text) {
        return isEmpty(text) ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
    public static String uncapitalize(String text) {
        return isEmpty(text) ? text : Character.toLowerCase(text.charAt(0)) + text.substring(1);
    }
    public static String reverse(String text) {
        return text == null ? null : new StringBuilder(text).reverse().toString();
    }
    public static String abbreviate(String text, int width) {
        Checks.argument(width >= 4 || isEmpty(text), "Minimum abbreviation width is 4");
        return length(text) <= width ? text : left(text, width - 3) + "...";
    }
}
