package java.util.regex;

import java.util.function.*;

/** A compiled regex. */
public final class Pattern implements java.io.Serializable {
    public static final int UNIX_LINES = 1, CASE_INSENSITIVE = 2, COMMENTS = 4, MULTILINE = 8, LITERAL = 16,
        DOTALL = 32, UNICODE_CASE = 64, CANON_EQ = 128, UNICODE_CHARACTER_CLASS = 256;
    // Natives know this slot.
    private final Object compiled;
    private final String regex;
    private final int flags;
    final int groupCount;

    private Pattern(String regex, int flags) {
        if ((flags & CANON_EQ) != 0) throw new biglab.NotSupported("Pattern.CANON_EQ");
        this.regex = regex;
        this.flags = flags;
        compiled = translate((flags & LITERAL) != 0 ? quote(regex) : regex, flags);
        groupCount = countGroups();
    }

    private static native Object translate(String regex, int flags);
    private native int countGroups();
    native int groupNamed(String name);
    native String replace(String text, String replacement, boolean all);
    native String expand(String replacement, String text, int[] groups);
    private native String[] cut(String text, int limit);

    public static Pattern compile(String regex) { return new Pattern(regex, 0); }
    public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }
    public static boolean matches(String regex, CharSequence text) { return text.toString().matches(regex); }
    /** A regex that matches exactly this text. */
    public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }
    public Matcher matcher(CharSequence text) { return new Matcher(this, text); }
    public String pattern() { return regex; }
    public String toString() { return regex; }
    public int flags() { return flags; }
    public String[] split(CharSequence text) { return cut(text.toString(), 0); }
    public String[] split(CharSequence text, int limit) { return cut(text.toString(), limit); }
    public java.util.stream.Stream<String> splitAsStream(CharSequence text) {
        return java.util.Arrays.stream(text.length() == 0 ? new String[0] : split(text));
    }
    public Predicate<String> asPredicate() { return text -> matcher(text).find(); }
}

public interface MatchResult {
    int start(int group);
    int end(int group);
    String group(int group);
    int groupCount();
    default int start() { return start(0); }
    default int end() { return end(0); }
    default String group() { return group(0); }
}

/** Looks for a Pattern in one text. Call find or matches before group. */
public final class Matcher implements MatchResult {
    private Pattern pattern;
    private String text;
    private Object subject;
    // The start and end of each group, or -1.
    private int[] groups;
    private int from, to, next, appended;
    private boolean hasMatch;

    Matcher(Pattern pattern, CharSequence text) { usePattern(pattern).reset(text); }
    private static native Object prepare(String text);
    private static native boolean run(Pattern pattern, Object subject, int from, int to, int at, boolean all,
        int[] groups);

    public Matcher usePattern(Pattern pattern) {
        this.pattern = pattern;
        groups = new int[2 * pattern.groupCount + 2];
        hasMatch = false;
        return this;
    }

    public Matcher reset(CharSequence input) {
        text = input.toString();
        subject = prepare(text);
        return reset();
    }

    public Matcher reset() { return region(0, text.length()); }

    public Matcher region(int start, int end) {
        if (start < 0 || start > text.length()) throw new IndexOutOfBoundsException("start");
        if (end < start || end > text.length())
            throw new IndexOutOfBoundsException(end < start ? "start > end" : "end");
        from = next = start;
        to = end;
        appended = 0;
        hasMatch = false;
        return this;
    }

    private boolean search(int at, boolean all) {
        hasMatch = at <= to && run(pattern, subject, from, to, at, all, groups);
        if (hasMatch) next = groups[0] == groups[1] ? groups[1] + 1 : groups[1];
        return hasMatch;
    }

    /** Whether the whole text matches. */
    public boolean matches() { return search(from, true); }
    /** Moves to the next match, if there is one. */
    public boolean find() { return search(next, false); }

    public boolean find(int start) {
        if (start < 0 || start > text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        return reset().search(start, false);
    }

    public boolean lookingAt() {
        int before = next;
        hasMatch = search(from, false) && groups[0] == from;
        if (!hasMatch) next = before;
        return hasMatch;
    }

    public Pattern pattern() { return pattern; }
    public int regionStart() { return from; }
    public int regionEnd() { return to; }
    public int groupCount() { return pattern.groupCount; }
    public int start(int group) { return groups[slot(group, "No match available")]; }
    public int end(int group) { return groups[slot(group, "No match available") + 1]; }
    public int start(String name) { return start(number(name)); }
    public int end(String name) { return end(number(name)); }
    public String group(String name) { return group(number(name)); }

    /** What the brackets with this number matched, counted from 1. Group 0 is the whole match. */
    public String group(int group) {
        int slot = slot(group, "No match found");
        return groups[slot] < 0 ? null : text.substring(groups[slot], groups[slot + 1]);
    }

    private int slot(int group, String complaint) {
        if (!hasMatch) throw new IllegalStateException(complaint);
        if (group < 0 || group > pattern.groupCount) throw new IndexOutOfBoundsException("No group " + group);
        return 2 * group;
    }

    private int number(String name) {
        slot(0, "No match found");
        int number = pattern.groupNamed(name);
        if (number == 0) throw new IllegalArgumentException("No group with name <" + name + ">");
        return number;
    }

    public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + from + "," + to + " lastmatch="
            + (hasMatch ? group() : "") + "]";
    }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, "");
        copy.text = text;
        copy.groups = groups.clone();
        copy.hasMatch = hasMatch;
        return copy;
    }

    public String replaceAll(String replacement) { return reset().pattern.replace(text, replacement, true); }
    public String replaceFirst(String replacement) { return reset().pattern.replace(text, replacement, false); }
    public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }
    public StringBuffer appendTail(StringBuffer out) { return out.append(text.substring(appended)); }
    public StringBuilder appendTail(StringBuilder out) { return out.append(text.substring(appended)); }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        out.append(advance(replacement));
        return this;
    }

    public Matcher appendReplacement(StringBuilder out, String replacement) {
        out.append(advance(replacement));
        return this;
    }

    private String advance(String replacement) {
        String piece = text.substring(appended, start()) + pattern.expand(replacement, text, groups);
        appended = end();
        return piece;
    }
}

public class PatternSyntaxException extends IllegalArgumentException {
    public PatternSyntaxException(String description, String regex, int index) {
        super(description + (index < 0 ? "" : " near index " + index) + "\n" + regex
            + (index < 0 ? "" : "\n" + " ".repeat(index) + "^"));
    }

    public String getDescription() { return getMessage().split(" near index |\n")[0]; }
    public String getPattern() { return getMessage().split("\n", -1)[1]; }

    public int getIndex() {
        return Integer.parseInt(getMessage().concat(" near index -1").split(" near index ")[1].split("\n")[0]);
    }
}
