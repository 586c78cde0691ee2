package java.text;

import biglab.*;
import java.math.*;
import java.util.*;
import java.util.regex.*;

public abstract class Format implements java.io.Serializable {
    public abstract String format(Object value);
    public abstract Object parseObject(String text) throws ParseException;
}

/** Where a format starts to read, and afterwards where it stopped. */
public class ParsePosition {
    private int index, errorIndex = -1;

    public ParsePosition(int index) { this.index = index; }
    public int getIndex() { return index; }
    public void setIndex(int index) { this.index = index; }
    public int getErrorIndex() { return errorIndex; }
    public void setErrorIndex(int index) { errorIndex = index; }
    public String toString() { return "java.text.ParsePosition[index=" + index + ",errorIndex=" + errorIndex + "]"; }
}

public class ParseException extends Exception {
    private final int offset;

    public ParseException(String message, int offset) {
        super(message);
        this.offset = offset;
    }

    public int getErrorOffset() { return offset; }
}

public abstract class NumberFormat extends Format {
    // Natives know these slots.
    int minWhole, maxWhole, minFraction, maxFraction, groupSize, exponentDigits, multiplier;
    boolean alwaysPoint;
    String[] affixes;
    boolean isGrouped;
    int rounding = 6;
    String separators;
    boolean readsWholeOnly;

    public static NumberFormat getInstance() { return getInstance(Locale.getDefault()); }

    public static NumberFormat getInstance(Locale locale) {
        return new DecimalFormat("#,##0.###", new DecimalFormatSymbols(locale));
    }

    public static NumberFormat getNumberInstance() { return getInstance(); }
    public static NumberFormat getNumberInstance(Locale locale) { return getInstance(locale); }
    public static NumberFormat getPercentInstance() { return getPercentInstance(Locale.getDefault()); }
    public static NumberFormat getCurrencyInstance() { return getCurrencyInstance(Locale.getDefault()); }
    public static NumberFormat getIntegerInstance() { return getIntegerInstance(Locale.getDefault()); }

    public static NumberFormat getIntegerInstance(Locale locale) {
        NumberFormat format = getInstance(locale);
        format.maxFraction = 0;
        format.readsWholeOnly = true;
        return format;
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return new DecimalFormat(locale.getLanguage().equals("fr") ? "#,##0 %" : "#,##0%",
            new DecimalFormatSymbols(locale));
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        String pattern = locale.equals(Locale.US) ? "$#,##0.00;($#,##0.00)" : locale.equals(Locale.UK) ? "£#,##0.00"
            : locale.equals(Locale.GERMANY) || locale.equals(Locale.FRANCE) ? "#,##0.00 €" : null;
        if (pattern == null) throw new NotSupported("The currency of the locale " + locale);
        return new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
    }

    public abstract String format(double number);
    public abstract String format(long number);
    public abstract Number parse(String text, ParsePosition position);
    public Object parseObject(String text) throws ParseException { return parse(text); }

    /** Reads the number at the start of a text: a Long if it is whole, and otherwise a Double. */
    public Number parse(String text) throws ParseException {
        Number number = parse(text, new ParsePosition(0));
        if (number == null) throw new ParseException("Unparseable number: \"" + text + "\"", 0);
        return number;
    }

    public int getMinimumIntegerDigits() { return minWhole; }
    public boolean isParseIntegerOnly() { return readsWholeOnly; }
    public void setMinimumIntegerDigits(int count) { maxWhole = Math.max(maxWhole, minWhole = Math.max(0, count)); }
    public void setMaximumIntegerDigits(int count) { minWhole = Math.min(minWhole, maxWhole = Math.max(0, count)); }

    public void setMinimumFractionDigits(int count) {
        maxFraction = Math.max(maxFraction, minFraction = Math.max(0, count));
    }

    public void setMaximumFractionDigits(int count) {
        minFraction = Math.min(minFraction, maxFraction = Math.max(0, count));
    }

    public int getMinimumFractionDigits() { return minFraction; }
    public int getMaximumFractionDigits() { return maxFraction; }
    public void setGroupingUsed(boolean isUsed) { isGrouped = isUsed; }
    public boolean isGroupingUsed() { return isGrouped; }
    public void setParseIntegerOnly(boolean isWhole) { readsWholeOnly = isWhole; }
    public RoundingMode getRoundingMode() { return RoundingMode.valueOf(rounding); }

    public void setRoundingMode(RoundingMode mode) {
        if (mode == RoundingMode.UNNECESSARY) throw new NotSupported("RoundingMode.UNNECESSARY in a format");
        rounding = mode.ordinal();
    }
}

/** Shows numbers by a picture such as #,##0.00. A half goes to the even neighbour. */
public class DecimalFormat extends NumberFormat {
    private boolean readsExactly;

    public DecimalFormat() { this("#,##0.###"); }
    public DecimalFormat(String pattern) { this(pattern, new DecimalFormatSymbols()); }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        apply(pattern);
        setDecimalFormatSymbols(symbols);
    }

    private native void apply(String pattern);
    private native String show(double number);
    private native String show(String number);
    public void applyPattern(String pattern) { apply(pattern); }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        separators = "" + symbols.point + symbols.group;
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        DecimalFormatSymbols symbols = new DecimalFormatSymbols();
        symbols.point = separators.charAt(0);
        symbols.group = separators.charAt(1);
        return symbols;
    }

    public void setParseBigDecimal(boolean isExact) { readsExactly = isExact; }
    public void setMultiplier(int factor) { multiplier = factor; }
    public int getMultiplier() { return multiplier; }
    public void setPositivePrefix(String text) { affixes[0] = text; }
    public void setPositiveSuffix(String text) { affixes[1] = text; }
    public void setNegativePrefix(String text) { affixes[2] = text; }
    public void setNegativeSuffix(String text) { affixes[3] = text; }
    public boolean isParseBigDecimal() { return readsExactly; }
    public int getGroupingSize() { return groupSize; }
    public void setGroupingSize(int size) { groupSize = size; }
    public void setDecimalSeparatorAlwaysShown(boolean isShown) { alwaysPoint = isShown; }
    public String format(double number) { return show(number); }
    public String format(long number) { return show("" + number); }

    public String format(Object number) {
        if (!(number instanceof Number)) throw new IllegalArgumentException("Cannot format given Object as a Number");
        boolean isExact = number instanceof Long || number instanceof BigDecimal || number instanceof BigInteger;
        return isExact ? show(number.toString()) : show(((Number) number).doubleValue());
    }

    public Number parse(String text, ParsePosition position) {
        String point = (readsWholeOnly ? "" : "([" + separators.charAt(0) + "]\\d*)?") + "(E-?\\d+)?";
        String groups = isGrouped ? "([" + separators.charAt(1) + "]*\\d)*" : "\\d*";
        for (int side = 2; side >= 0; side -= 2) {
            String regex = "\\Q" + affixes[side] + "\\E(?=.?\\d)(" + groups + point + ")\\Q" + affixes[side + 1];
            Matcher found = Pattern.compile(regex).matcher(text.substring(position.getIndex()));
            if (!found.lookingAt() || found.group(1).isEmpty()) continue;
            position.setIndex(position.getIndex() + found.end());
            String digits = found.group(1).replace(separators.substring(1), "").replace(separators.charAt(0), '.');
            BigDecimal value = new BigDecimal(digits).divide(BigDecimal.valueOf(side == 0 ? multiplier : -multiplier));
            if (readsExactly) return value;
            if (value.signum() == 0 && side > 0 && !readsWholeOnly) return -0.0;
            if (value.compareTo(BigDecimal.valueOf(value.longValue())) == 0) return value.longValue();
            return value.doubleValue();
        }
        position.setErrorIndex(position.getIndex());
        return null;
    }
}

public class DecimalFormatSymbols {
    char point, group;

    public DecimalFormatSymbols() { this(Locale.getDefault()); }

    public DecimalFormatSymbols(Locale locale) {
        point = Separators.of(locale).charAt(0);
        group = Separators.of(locale).charAt(1);
    }

    public static DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }
    public static DecimalFormatSymbols getInstance(Locale locale) { return new DecimalFormatSymbols(locale); }
    public char getDecimalSeparator() { return point; }
    public char getGroupingSeparator() { return group; }
    public void setDecimalSeparator(char separator) { point = separator; }
    public void setGroupingSeparator(char separator) { group = separator; }
}

public class DateFormatSymbols {
    public DateFormatSymbols() {}
    public DateFormatSymbols(Locale locale) { Separators.requireEnglish(locale, "MMM"); }
    public static DateFormatSymbols getInstance() { return new DateFormatSymbols(); }
    public static DateFormatSymbols getInstance(Locale locale) { return new DateFormatSymbols(locale); }

    public String[] getMonths() {
        return "January February March April May June July August September October November December ".split(" ", -1);
    }

    public String[] getAmPmStrings() { return new String[] {"AM", "PM"}; }
    public String[] getShortMonths() { return "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ".split(" ", -1); }
    public String[] getWeekdays() { return " Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" "); }
    public String[] getShortWeekdays() { return " Sun Mon Tue Wed Thu Fri Sat".split(" "); }
}

public abstract class DateFormat extends Format {
    public static final int FULL = 0, LONG = 1, MEDIUM = 2, SHORT = 3, DEFAULT = 2;
    TimeZone zone = TimeZone.getDefault();
    boolean isLenient = true;

    public static DateFormat getInstance() { return getDateTimeInstance(SHORT, SHORT); }
    public static DateFormat getDateInstance() { return getDateInstance(DEFAULT); }
    public static DateFormat getDateInstance(int style) { return new SimpleDateFormat(Dates.DATES[style]); }
    public static DateFormat getTimeInstance() { return getTimeInstance(DEFAULT); }
    public static DateFormat getTimeInstance(int style) { return new SimpleDateFormat(Dates.TIMES[style]); }
    public static DateFormat getDateTimeInstance() { return getDateTimeInstance(DEFAULT, DEFAULT); }

    public static DateFormat getDateTimeInstance(int date, int time) {
        return new SimpleDateFormat(Dates.DATES[date] + " " + Dates.TIMES[time]);
    }

    public static DateFormat getDateInstance(int style, Locale locale) { return in(locale, getDateInstance(style)); }
    public static DateFormat getTimeInstance(int style, Locale locale) { return in(locale, getTimeInstance(style)); }

    public static DateFormat getDateTimeInstance(int date, int time, Locale locale) {
        return in(locale, getDateTimeInstance(date, time));
    }

    private static DateFormat in(Locale locale, DateFormat format) {
        if (locale.toString().matches("en(_US)?")) return format;
        throw new NotSupported("The date styles of the locale " + locale);
    }

    public Date parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Date date = parse(text, position);
        if (date == null) throw new ParseException("Unparseable date: \"" + text + "\"", position.getErrorIndex());
        return date;
    }

    public abstract String format(Date date);
    public abstract Date parse(String text, ParsePosition position);
    public Object parseObject(String text) throws ParseException { return parse(text); }
    public void setTimeZone(TimeZone zone) { this.zone = zone; }
    public TimeZone getTimeZone() { return zone; }
    /** With false, 31 February is an error, and not a day in March. */
    public void setLenient(boolean isLenient) { this.isLenient = isLenient; }
    public boolean isLenient() { return isLenient; }

    public String format(Object date) {
        if (date instanceof Date) return format((Date) date);
        if (date instanceof Number) return format(new Date(((Number) date).longValue()));
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }
}

/** Writes and reads dates by a pattern such as yyyy-MM-dd HH:mm:ss. MM is the month, and mm the minute. */
public class SimpleDateFormat extends DateFormat {
    private static final int YEAR = 0, OFFSET = 13, SHORT_YEAR = 14;
    private Date centuryStart;
    private String pattern;
    private Object compiled;

    public SimpleDateFormat() { this("M/d/yy h:mm a"); }
    public SimpleDateFormat(String pattern) { applyPattern(pattern); }

    public SimpleDateFormat(String pattern, Locale locale) {
        this(pattern);
        Separators.requireEnglish(locale, pattern);
    }

    public void applyPattern(String pattern) { compiled = Dates.compile(this.pattern = pattern, false); }
    public String toPattern() { return pattern; }

    public String format(Date date) {
        int millis = (int) Math.floorMod(date.getTime(), 1000);
        return Dates.format(compiled, (date.getTime() - millis) / 1000, millis * 1000000,
            zone.getOffset(date.getTime()) / 1000, "", zone.name$(date.getTime()));
    }

    public void set2DigitYearStart(Date start) { centuryStart = start; }

    /** A year of two digits falls in the hundred years from this date, which at first is 80 years ago. */
    public Date get2DigitYearStart() {
        if (centuryStart != null) return centuryStart;
        Calendar start = Calendar.getInstance();
        start.add(Calendar.YEAR, -80);
        return centuryStart = start.getTime();
    }

    public Date parse(String text, ParsePosition position) {
        long[] fields = Dates.scan(compiled, text.substring(position.getIndex()));
        int end = position.getIndex() + (int) fields[fields.length - 1];
        if (fields.length > 1 && fields[SHORT_YEAR] != Dates.ABSENT) {
            long start = get2DigitYearStart().getTime();
            long first = Dates.date(Math.floorDiv(start, Dates.DAY), true) >> 9;
            fields[YEAR] = first + Math.floorMod(fields[SHORT_YEAR] - first, 100);
            if (fields[YEAR] == first && Dates.resolve(compiled, fields, true) < start) fields[YEAR] += 100;
        }
        long millis = fields.length == 1 ? Dates.ABSENT : Dates.resolve(compiled, fields, isLenient);
        if (millis == Dates.ABSENT) {
            position.setErrorIndex(end);
            return null;
        }
        position.setIndex(end);
        return new Date(millis - (fields[OFFSET] == Dates.ABSENT ? zone.offsetOfClock$(millis, zone.getRawOffset())
            : 0));
    }
}

/** Fills in {0}, {1} and so on. Single quotes protect braces, and two of them make one. */
public class MessageFormat {
    private String pattern;

    public MessageFormat(String pattern) { applyPattern(pattern); }
    public void applyPattern(String pattern) { format(this.pattern = pattern, new Object[0]); }
    public String toPattern() { return pattern; }
    public final String format(Object args) { return format(pattern, (Object[]) args); }

    public static String format(String pattern, Object... args) {
        StringBuilder out = new StringBuilder();
        boolean isQuoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char ch = pattern.charAt(i);
            if (pattern.startsWith("''", i)) out.append(pattern.charAt(++i));
            else if (ch == '\'') isQuoted = !isQuoted;
            else if (ch != '{' || isQuoted) out.append(ch);
            else if (pattern.indexOf('}', i) < 0)
                throw new IllegalArgumentException("Unmatched braces in the pattern.");
            else out.append(fill(pattern.substring(i + 1, i = pattern.indexOf('}', i)).split(",", 3), args));
        }
        return out.toString();
    }

    private static String fill(String[] parts, Object[] args) {
        if (!parts[0].matches("\\d+")) throw new IllegalArgumentException("can't parse argument number: " + parts[0]);
        int index = Integer.parseInt(parts[0]);
        if (args == null || index >= args.length) return "{" + index + "}";
        Object arg = args[index];
        String type = parts.length > 1 ? parts[1].trim() : "", style = parts.length > 2 ? parts[2] : "";
        if (arg == null || type.isEmpty() && !(arg instanceof Number || arg instanceof Date)) return "" + arg;
        switch (type + ":" + style.trim()) {
            case ":": return (arg instanceof Date ? DateFormat.getInstance() : NumberFormat.getInstance()).format(arg);
            case "number:": return NumberFormat.getInstance().format(arg);
            case "number:integer": return NumberFormat.getIntegerInstance().format(arg);
            case "number:percent": return NumberFormat.getPercentInstance().format(arg);
            case "number:currency": return NumberFormat.getCurrencyInstance().format(arg);
        }
        if (!type.matches("number|date|time")) {
            throw new NotSupported("{" + String.join(",", parts) + "} in a MessageFormat");
        }
        int size = Arrays.asList("full", "long", "medium", "short").indexOf(style.isEmpty() ? "medium" : style.trim());
        if (size >= 0) style = (type.equals("date") ? Dates.DATES : Dates.TIMES)[size];
        return (type.equals("number") ? new DecimalFormat(style) : new SimpleDateFormat(style)).format(arg);
    }
}
