package java.time.format;

import biglab.*;
import java.time.*;
import java.time.temporal.*;

/** Writes and reads dates by a pattern such as yyyy-MM-dd HH:mm. It is strict: MM needs two digits. */
public final class DateTimeFormatter {
    private static final String DATE = "uuuu-MM-dd", TIME = "HH:mm[:ss#]", BOTH = DATE + "'T'" + TIME;
    public static final DateTimeFormatter ISO_LOCAL_DATE = iso(DATE), ISO_DATE = iso(DATE + "[XXX]"),
        ISO_LOCAL_TIME = iso(TIME), ISO_TIME = iso(TIME + "[XXX]"), BASIC_ISO_DATE = iso("uuuuMMdd[XX]"),
        ISO_LOCAL_DATE_TIME = iso(BOTH), ISO_OFFSET_DATE_TIME = iso(BOTH + "XXX"), ISO_DATE_TIME = iso(BOTH + "[XXX]"),
        ISO_ZONED_DATE_TIME = iso(BOTH + "XXX"), ISO_INSTANT = iso(DATE + "'T'HH:mm:ss#'Z'").withZone(ZoneOffset.UTC),
        ISO_ORDINAL_DATE = iso("uuuu-DDD[XXX]");
    final String pattern;
    private final boolean ignoresCase;
    private final Object compiled;
    private final ZoneId zone;
    private final ResolverStyle style;

    DateTimeFormatter(String pattern, ZoneId zone, ResolverStyle style, boolean ignoresCase) {
        this.ignoresCase = ignoresCase;
        compiled = Dates.compile(this.pattern = pattern, true);
        this.zone = zone;
        this.style = style;
    }

    private static DateTimeFormatter iso(String text) {
        return new DateTimeFormatter(text, null, ResolverStyle.STRICT, false);
    }
    public static DateTimeFormatter ofLocalizedDate(FormatStyle style) {
        return ofPattern(Dates.DATES[style.ordinal()]);
    }
    public static DateTimeFormatter ofLocalizedTime(FormatStyle style) {
        return ofPattern(Dates.TIMES[style.ordinal()]);
    }
    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle style) { return ofLocalizedDateTime(style, style); }
    public DateTimeFormatter withZone(ZoneId zone) { return new DateTimeFormatter(pattern, zone, style, ignoresCase); }
    public DateTimeFormatter withResolverStyle(ResolverStyle to) {
        return new DateTimeFormatter(pattern, zone, to, ignoresCase);
    }
    public ZoneId getZone() { return zone; }
    private boolean namesZone() { return this == ISO_DATE_TIME || this == ISO_ZONED_DATE_TIME; }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle date, FormatStyle time) {
        return ofPattern(Dates.DATES[date.ordinal()] + " " + Dates.TIMES[time.ordinal()]);
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        return new DateTimeFormatter(pattern, null, ResolverStyle.SMART, false);
    }

    public static DateTimeFormatter ofPattern(String pattern, java.util.Locale locale) {
        return ofPattern(pattern).withLocale(locale);
    }

    public DateTimeFormatter withLocale(java.util.Locale locale) {
        Separators.requireEnglish(locale, pattern);
        return this;
    }

    public String format(TemporalAccessor value) {
        Moment<?> moment = (Moment<?>) value;
        if (this == ISO_INSTANT) return Instant.ofEpochSecond(moment.getLong(ChronoField.INSTANT_SECONDS),
            moment.nanos % Moment.SECOND).toString();
        if (zone != null && !moment.lacking.contains(Moment.ZONE)) moment = Instant.from(moment).atZone(zone);
        String lacking = moment instanceof Instant ? Moment.DATE + "ahKkHmsAN" + Moment.ZONE : moment.lacking;
        int nanos = (int) (moment.nanos % Moment.SECOND);
        String text = Dates.format(compiled, moment.seconds$(), nanos, moment.offset$(), lacking, moment.zone$());
        return namesZone() ? text + moment.toString().replaceFirst("[^\\[]*", "") : text;
    }

    public TemporalAccessor parse(CharSequence input) {
        String text = input.toString(), failed = "Text '" + text + "' could not be parsed";
        long[] fields = Dates.scan(compiled, ignoresCase ? inUsualCase(text) : text);
        int end = (int) fields[fields.length - 1];
        if (fields.length == 1) throw new DateTimeParseException(failed + " at index " + end, text, end);
        boolean hasName = namesZone() && fields[13] != Dates.ABSENT && text.startsWith("[", end) && text.endsWith("]");
        if (end < text.length() && !hasName) {
            throw new DateTimeParseException(failed + ", unparsed text found at index " + end, text, end);
        }
        try {
            return resolve(fields, hasName ? ZoneId.of(text.substring(end + 1, text.length() - 1)) : zone);
        } catch (DateTimeException e) {
            throw (DateTimeException) new DateTimeParseException(failed + ": " + e.getMessage(), text, 0).initCause(e);
        }
    }

    // Names are written as Jan is, and words of one or two letters, such as T and PM, in capitals.
    private static String inUsualCase(String text) {
        char[] letters = text.toUpperCase().toCharArray();
        java.util.regex.Matcher name = java.util.regex.Pattern.compile("[a-zA-Z]([a-zA-Z]{2,})").matcher(text);
        while (name.find()) {
            name.group(1).toLowerCase().getChars(0, name.end(1) - name.start(1), letters, name.start(1));
        }
        return new String(letters);
    }

    // The value with the most parts that the fields settle.
    private TemporalAccessor resolve(long[] fields, ZoneId where) {
        int[] n = new int[fields.length];
        boolean[] has = new boolean[n.length];
        for (int i = 0; i < n.length; i++) n[i] = (has[i] = fields[i] != Dates.ABSENT) ? (int) fields[i] : 0;
        // y is the year of an era, and a strict reader does not guess the era.
        if (style == ResolverStyle.STRICT && !pattern.matches(".*[uG].*")) has[0] = false;
        LocalDate date = has[0] && has[3] ? LocalDate.ofYearDay(n[0], n[3]) : null;
        if (has[0] && has[1] && has[2]) {
            int last = LocalDate.of(n[0], n[1], 1).lengthOfMonth();
            date = LocalDate.of(n[0], n[1], style == ResolverStyle.STRICT || n[2] > 31 ? n[2] : Math.min(n[2], last));
        }
        if (date != null && has[4] && date.getDayOfWeek().getValue() != n[4] && pattern.contains("E")) {
            throw new DateTimeException("Conflict found: Field DayOfWeek " + date.getDayOfWeek().getValue()
                + " differs from DayOfWeek " + n[4] + " derived from " + date);
        }
        if (has[8] && n[8] > 12) {
            throw new DateTimeException("Invalid value for ClockHourOfAmPm (valid values 1 - 12): " + n[8]);
        }
        if (!has[7] && !(has[8] && has[9])) {
            return date != null || !has[0] ? date : has[1] ? YearMonth.of(n[0], n[1]) : Year.of(n[0]);
        }
        boolean endsDay = style == ResolverStyle.SMART && n[7] == 24 && (n[10] | n[11] | n[12]) == 0;
        LocalTime time = LocalTime.of(endsDay ? 0 : has[7] ? n[7] : n[8] % 12 + 12 * n[9], n[10], n[11], n[12]);
        if (date == null) return time;
        LocalDateTime local = date.plusDays(endsDay ? 1 : 0).atTime(time);
        // In Java 8 a zone's name counts for more than the distance beside it.
        if (where == null && has[13]) where = ZoneOffset.ofTotalSeconds(n[13]);
        return where == null ? local : local.atZone(where);
    }
}

/** Joins patterns and texts into one formatter. */
public final class DateTimeFormatterBuilder {
    private String pattern = "";
    private boolean ignoresCase;

    public DateTimeFormatterBuilder appendPattern(String more) { pattern += more; return this; }
    public DateTimeFormatterBuilder append(DateTimeFormatter other) { return appendPattern(other.pattern); }
    public DateTimeFormatterBuilder appendOptional(DateTimeFormatter other) {
        return optionalStart().append(other).optionalEnd();
    }
    public DateTimeFormatterBuilder appendLiteral(String text) {
        return appendPattern("'" + text.replace("'", "''") + "'");
    }
    public DateTimeFormatterBuilder appendLiteral(char letter) { return appendLiteral("" + letter); }
    public DateTimeFormatterBuilder optionalStart() { return appendPattern("["); }
    public DateTimeFormatterBuilder optionalEnd() { return appendPattern("]"); }
    public DateTimeFormatter toFormatter(java.util.Locale locale) { return toFormatter().withLocale(locale); }

    public DateTimeFormatter toFormatter() {
        if (ignoresCase && pattern.replace("'T'", "").contains("'")) {
            throw new NotSupported("Ignoring the case of a quoted text");
        }
        return new DateTimeFormatter(pattern, null, ResolverStyle.SMART, ignoresCase);
    }

    public DateTimeFormatterBuilder parseCaseInsensitive() {
        if (!pattern.isEmpty()) throw new NotSupported("Ignoring case in only a part of a pattern");
        ignoresCase = true;
        return this;
    }
}

public class DateTimeParseException extends DateTimeException {
    private final String text;
    private final int index;

    public DateTimeParseException(String message, CharSequence text, int index) {
        super(message);
        this.text = text.toString();
        this.index = index;
    }

    public String getParsedString() { return text; }
    public int getErrorIndex() { return index; }
}

public enum TextStyle { FULL, SHORT, NARROW }
public enum FormatStyle { FULL, LONG, MEDIUM, SHORT }
public enum ResolverStyle { STRICT, SMART }
