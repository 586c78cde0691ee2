package java.text;

import biglab.*;
import java.math.*;
import java.util.*;

public abstract class Format implements java.io.Serializable {
    public abstract String format(Object value);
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
    public abstract Number parse(String text) throws ParseException;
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

    public void setGroupingSize(int size) { groupSize = size; }
    public void setDecimalSeparatorAlwaysShown(boolean isShown) { alwaysPoint = isShown; }
    public String format(double number) { return show(number); }
    public String format(long number) { return show("" + number); }

    public String format(Object number) {
        if (!(number instanceof Number)) throw new IllegalArgumentException("Cannot format given Object as a Number");
        boolean isExact = number instanceof Long || number instanceof BigDecimal || number instanceof BigInteger;
        return isExact ? show(number.toString()) : show(((Number) number).doubleValue());
    }

    /** Reads the number at the start of a text: a Long if it is whole, and otherwise a Double. */
    public Number parse(String text) throws ParseException {
        String point = readsWholeOnly ? "" : "([" + separators.charAt(0) + "]\\d*)?(E-?\\d+)?";
        String body = "(?=.?\\d)([\\d" + (isGrouped ? separators.substring(1) : "") + "]*" + point + ")";
        for (int side = 2; side >= 0; side -= 2) {
            java.util.regex.Matcher found =
                java.util.regex.Pattern.compile("\\Q" + affixes[side] + "\\E" + body + "\\Q"
                    + affixes[side + 1]).matcher(text);
            if (!found.lookingAt() || found.group(1).isEmpty()) continue;
            String digits = found.group(1).replace(separators.substring(1), "").replace(separators.charAt(0), '.');
            BigDecimal value = new BigDecimal(digits).divide(BigDecimal.valueOf(side == 0 ? multiplier : -multiplier));
            if (value.compareTo(BigDecimal.valueOf(value.longValue())) == 0) return value.longValue();
            return value.doubleValue();
        }
        throw new ParseException("Unparseable number: \"" + text + "\"", 0);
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

    public String[] getMonths() {
        return "January February March April May June July August September October November December ".split(" ", -1);
    }

    public String[] getShortMonths() { return "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ".split(" ", -1); }
    public String[] getWeekdays() { return " Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" "); }
    public String[] getShortWeekdays() { return " Sun Mon Tue Wed Thu Fri Sat".split(" "); }
}

public abstract class DateFormat extends Format {
    public static final int FULL = 0, LONG = 1, MEDIUM = 2, SHORT = 3, DEFAULT = 2;
    private static final String[] DATES = {"EEEE, MMMM d, yyyy", "MMMM d, yyyy", "MMM d, yyyy", "M/d/yy"},
        TIMES = {"h:mm:ss a z", "h:mm:ss a z", "h:mm:ss a", "h:mm a"};
    TimeZone zone = TimeZone.getDefault();
    boolean isLenient = true;

    public static DateFormat getInstance() { return getDateTimeInstance(SHORT, SHORT); }
    public static DateFormat getDateInstance() { return getDateInstance(DEFAULT); }
    public static DateFormat getDateInstance(int style) { return new SimpleDateFormat(DATES[style]); }
    public static DateFormat getTimeInstance() { return getTimeInstance(DEFAULT); }
    public static DateFormat getTimeInstance(int style) { return new SimpleDateFormat(TIMES[style]); }
    public static DateFormat getDateTimeInstance() { return getDateTimeInstance(DEFAULT, DEFAULT); }

    public static DateFormat getDateTimeInstance(int date, int time) {
        return new SimpleDateFormat(DATES[date] + " " + TIMES[time]);
    }

    public abstract String format(Date date);
    public abstract Date parse(String text) throws ParseException;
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
    private static final int OFFSET = 13;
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
        return Dates.format(compiled, (date.getTime() - millis) / 1000, millis * 1000000, zone.getRawOffset() / 1000,
            "", zone.getID());
    }

    public Date parse(String text) throws ParseException {
        long[] fields = Dates.scan(compiled, text);
        long millis = fields.length == 1 ? Dates.ABSENT : Dates.resolve(compiled, fields, isLenient);
        if (millis == Dates.ABSENT) throw new ParseException("Unparseable date: \"" + text + "\"",
            (int) fields[fields.length - 1]);
        return new Date(fields[OFFSET] == Dates.ABSENT ? millis - zone.getRawOffset() : millis);
    }
}

/** Fills in {0}, {1} and so on. Single quotes protect braces, and two of them make one. */
public class MessageFormat {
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
        if (type.equals("choice") || style.trim().matches("|short|medium|long|full")) {
            throw new NotSupported("{" + String.join(",", parts) + "} in a MessageFormat");
        }
        return (type.equals("number") ? new DecimalFormat(style) : new SimpleDateFormat(style)).format(arg);
    }
}
