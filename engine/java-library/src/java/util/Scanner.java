package java.util;

import biglab.*;
import java.io.*;
import java.math.*;
import java.nio.charset.Charset;
import java.nio.file.*;
import java.util.function.Function;
import java.util.regex.*;

/** Reads words, numbers and lines from the keyboard, a file or a string. */
public final class Scanner implements Iterator<String>, Closeable {
    // Null once it has ended.
    private Reader in;
    private final Closeable source;
    private String text = "";
    // Reading goes on from `at`. `findToken` sets `start` and `end`.
    private int at, start, end, radix = 10;
    // Null for white space, which is found without a regex.
    private Pattern delimiter;
    private Matcher gap;
    private String searched;
    private MatchResult match;
    private IOException failure;
    private boolean closed;

    public Scanner(Readable source) { this.source = in = (Reader) Objects.requireNonNull(source, "source"); }
    public Scanner(InputStream source) { this(new InputStreamReader(Objects.requireNonNull(source, "source"))); }
    public Scanner(InputStream source, String charset) { this(source, Charset.forName(charset)); }
    public Scanner(InputStream source, Charset charset) { this(new InputStreamReader(source, charset)); }
    public Scanner(File source) throws FileNotFoundException { this(source, "UTF-8"); }
    public Scanner(File source, String charset) throws FileNotFoundException {
        this(new StrictInput(OpenFile.open(source.getPath(), OpenFile.READ), Charset.forName(charset)), charset);
    }
    public Scanner(Path source) throws IOException { this(Files.newBufferedReader(source)); }
    public Scanner(Path source, String charset) throws IOException {
        this(Files.newBufferedReader(source, Charset.forName(charset)));
    }
    /** Scans the string itself, not a file of that name. */
    public Scanner(String source) { text = source.toString(); this.source = null; }

    private boolean readMore() {
        if (in == null) return false;
        char[] chars = new char[Math.max(1024, text.length() - at)];
        int count = -1;
        try { count = in.read(chars, 0, chars.length); } catch (IOException e) { failure = e; }
        if (count < 0) in = null;
        else text += new String(chars, 0, count);
        return count >= 0;
    }
    private void begin() {
        if (closed) throw new IllegalStateException("Scanner closed");
        if (at > 512 && at > text.length() / 2) {
            text = text.substring(at);
            at = 0;
        }
    }
    private boolean has(int index) {
        while (index >= text.length()) if (!readMore()) return false;
        return true;
    }
    private boolean findToken() {
        begin();
        if (delimiter == null) {
            for (start = at; has(start) && isSpace(text.charAt(start)); ) start++;
            for (end = start; (end < text.length() || has(end)) && !isSpace(text.charAt(end)); ) end++;
            return end > start;
        }
        while (true) {
            if (searched != text) gap = delimiter.matcher(searched = text);
            start = gap.region(at, text.length()).lookingAt() ? gap.end() : at;
            boolean found = gap.find(start) && (gap.end() > start || start < text.length() && gap.find(start + 1));
            end = found ? gap.start() : text.length();
            // A delimiter of no width at the end of what has come, such as \z, may not be one when more comes.
            boolean isSure = found && end < text.length() && !delimiter.pattern().equals("\\Z");
            if (isSure || !readMore()) return start < text.length();
        }
    }
    private static boolean isSpace(char c) { return c == ' ' || (c < ' ' || c > '~') && Character.isWhitespace(c); }
    public boolean hasNext() { return findToken(); }
    /** The next word. The rest of its line stays unread. */
    public String next() { return take(token -> token); }
    public boolean hasNext(String pattern) { return hasNext(Pattern.compile(pattern)); }
    public boolean hasNext(Pattern pattern) { return fits(token -> matching(pattern, token)); }
    public String next(String pattern) { return next(Pattern.compile(pattern)); }
    public String next(Pattern pattern) { return take(token -> matching(pattern, token)); }
    private String matching(Pattern pattern, String token) {
        Matcher matcher = pattern.matcher(token);
        if (!matcher.matches()) throw new NumberFormatException();
        match = matcher;
        return token;
    }
    private boolean fits(Function<String, ?> parse) {
        try {
            return findToken() && parse.apply(text.substring(start, end)) != null;
        } catch (NumberFormatException e) {
            return false;
        }
    }
    private <T> T take(Function<String, T> parse) {
        boolean found = findToken();
        if (found || delimiter == null) at = start;
        Checks.present(found);
        try {
            T value = parse.apply(text.substring(start, end));
            at = end;
            return value;
        } catch (NumberFormatException e) {
            throw new InputMismatchException(e.getMessage());
        }
    }
    // Thousands may be set apart by commas.
    private static String ungrouped(String token) {
        boolean isGrouped = token.indexOf(',') > 0 && token.matches("[-+]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?([eE].*)?");
        return isGrouped ? token.replace(",", "") : token;
    }
    private static String whole(String token, int radix) {
        token = ungrouped(token);
        int i = token.length() > 1 && (token.charAt(0) == '-' || token.charAt(0) == '+') ? 1 : 0;
        do {
            if (i == token.length() || Character.digit(token.charAt(i), radix) < 0) throw new NumberFormatException();
        } while (++i < token.length());
        return token;
    }
    private static String decimal(String token) {
        token = ungrouped(token);
        if (token.matches("[-+]?((\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?|NaN|Infinity)")) return token;
        throw new NumberFormatException();
    }
    private static Boolean truth(String token) {
        if (!token.equalsIgnoreCase("true") && !token.equalsIgnoreCase("false")) throw new NumberFormatException();
        return Boolean.valueOf(token);
    }
    public boolean hasNextInt() { return hasNextInt(radix); }
    public boolean hasNextInt(int radix) { return fits(token -> Integer.valueOf(whole(token, radix), radix)); }
    /** The next word as an int. The rest of its line stays unread, so a nextLine after it may give "". */
    public int nextInt() { return nextInt(radix); }
    public int nextInt(int radix) { return take(token -> Integer.valueOf(whole(token, radix), radix)); }
    public boolean hasNextLong() { return hasNextLong(radix); }
    public boolean hasNextLong(int radix) { return fits(token -> Long.valueOf(whole(token, radix), radix)); }
    public long nextLong() { return nextLong(radix); }
    public long nextLong(int radix) { return take(token -> Long.valueOf(whole(token, radix), radix)); }
    public boolean hasNextShort() { return fits(token -> Short.valueOf(whole(token, radix), radix)); }
    public short nextShort() { return take(token -> Short.valueOf(whole(token, radix), radix)); }
    public boolean hasNextByte() { return fits(token -> Byte.valueOf(whole(token, radix), radix)); }
    public byte nextByte() { return take(token -> Byte.valueOf(whole(token, radix), radix)); }
    public boolean hasNextBigInteger() { return fits(token -> whole(token, radix)); }
    public BigInteger nextBigInteger() { return take(token -> new BigInteger(whole(token, radix), radix)); }
    public boolean hasNextDouble() { return fits(token -> decimal(token)); }
    public double nextDouble() { return take(token -> Double.valueOf(decimal(token))); }
    public boolean hasNextFloat() { return hasNextDouble(); }
    public float nextFloat() { return take(token -> Float.valueOf(decimal(token))); }
    public boolean hasNextBigDecimal() { return fits(token -> new BigDecimal(decimal(token))); }
    public BigDecimal nextBigDecimal() { return take(token -> new BigDecimal(decimal(token))); }
    public boolean hasNextBoolean() { return fits(token -> truth(token)); }
    public boolean nextBoolean() { return take(token -> truth(token)); }

    private int lineEnd() {
        int from = at, end;
        while ((end = text.indexOf('\n', from)) < 0) {
            from = end = text.length();
            if (!readMore()) break;
        }
        int carriageReturn = text.substring(at, end).indexOf('\r');
        return carriageReturn < 0 ? end : at + carriageReturn;
    }
    public boolean hasNextLine() { begin(); return has(at); }
    /** The rest of the present line, without its line break. */
    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int end = lineEnd();
        String line = text.substring(at, end);
        at = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
        return line;
    }
    private String search(Pattern pattern, int limit, boolean isAnchored) {
        Matcher matcher = pattern.matcher(text).region(at, limit);
        if (!(isAnchored ? matcher.lookingAt() : matcher.find())) return null;
        match = matcher;
        at = matcher.end();
        return matcher.group();
    }
    public String findInLine(String pattern) { return findInLine(Pattern.compile(pattern)); }
    public String findInLine(Pattern pattern) { begin(); return search(pattern, lineEnd(), false); }
    public String findWithinHorizon(String pattern, int horizon) {
        return findWithinHorizon(Pattern.compile(pattern), horizon);
    }
    public String findWithinHorizon(Pattern pattern, int horizon) {
        begin();
        int limit = horizon == 0 ? Integer.MAX_VALUE : at + horizon;
        has(limit - 1);
        return search(pattern, Math.min(limit, text.length()), false);
    }
    public Scanner skip(String pattern) { return skip(Pattern.compile(pattern)); }
    public Scanner skip(Pattern pattern) {
        hasNextLine();
        Checks.present(search(pattern, text.length(), true) != null);
        return this;
    }
    public MatchResult match() {
        if (match == null) throw new IllegalStateException("No match result available");
        return match;
    }
    public Pattern delimiter() { return delimiter != null ? delimiter : Pattern.compile("\\p{javaWhitespace}+"); }
    /** Sets the regex that stands between tokens, in place of white space. */
    public Scanner useDelimiter(String pattern) { return useDelimiter(Pattern.compile(pattern)); }
    public Scanner useDelimiter(Pattern pattern) { delimiter = pattern; searched = null; return this; }
    public Scanner useLocale(Locale locale) {
        if (!String.format(locale, "%,.1f", 1000.5).equals("1,000.5")) throw new NotSupported("A Scanner in " + locale);
        return this;
    }
    public int radix() { return radix; }
    public Scanner useRadix(int radix) { this.radix = radix; return this; }
    public Scanner reset() { delimiter = null; return useRadix(10); }
    public IOException ioException() { return failure; }
    /** Closes the source too. After that, no new Scanner can read System.in. */
    public void close() {
        closed = true;
        try { if (source != null) source.close(); } catch (IOException e) { failure = e; }
    }
}
