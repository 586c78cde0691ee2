package java.time.format;

import biglab.*;
import java.time.*;
import java.time.temporal.*;

/** Writes and reads dates by a pattern such as yyyy-MM-dd HH:mm. It is strict: MM needs two digits. */
public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = of("uuuu-MM-dd"), ISO_LOCAL_TIME = of("HH:mm[:ss#]"),
        ISO_LOCAL_DATE_TIME = of("uuuu-MM-dd'T'HH:mm[:ss#]"), ISO_DATE = of("uuuu-MM-dd[XXX]"),
            BASIC_ISO_DATE = of("uuuuMMdd[XX]"),
        ISO_OFFSET_DATE_TIME = of("uuuu-MM-dd'T'HH:mm[:ss#]XXX"), ISO_DATE_TIME = of("uuuu-MM-dd'T'HH:mm[:ss#][XXX]");
    private final Object compiled;
    private final ZoneId zone;
    private final boolean isStrict;

    private DateTimeFormatter(Object compiled, ZoneId zone, boolean isStrict) {
        this.compiled = compiled;
        this.zone = zone;
        this.isStrict = isStrict;
    }

    private static DateTimeFormatter of(String pattern) {
        return new DateTimeFormatter(Dates.compile(pattern, true), null, true);
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        return new DateTimeFormatter(Dates.compile(pattern, true), null, false);
    }

    public DateTimeFormatter withZone(ZoneId zone) { return new DateTimeFormatter(compiled, zone, isStrict); }

    public static DateTimeFormatter ofPattern(String pattern, java.util.Locale locale) {
        Separators.requireEnglish(locale, pattern);
        return ofPattern(pattern);
    }

    public String format(TemporalAccessor value) {
        Moment<?> moment = (Moment<?>) value;
        if (zone != null && !moment.lacking.contains(Moment.ZONE)) moment = Instant.from(moment).atZone(zone);
        int nanos = (int) (moment.nanos % Moment.SECOND);
        return Dates.format(compiled, moment.seconds$(), nanos, moment.offset$(), moment.lacking, moment.zone$());
    }

    public TemporalAccessor parse(CharSequence input) {
        String text = input.toString(), failed = "Text '" + text + "' could not be parsed";
        long[] fields = Dates.scan(compiled, text);
        int end = (int) fields[fields.length - 1];
        if (fields.length == 1) throw new DateTimeParseException(failed + " at index " + end, text, end);
        if (end < text.length()) throw new DateTimeParseException(failed + ", unparsed text found at index " + end,
            text, end);
        try {
            return resolve(fields);
        } catch (DateTimeException e) {
            throw (DateTimeException) new DateTimeParseException(failed + ": " + e.getMessage(), text, 0).initCause(e);
        }
    }

    private TemporalAccessor resolve(long[] fields) {
        int[] n = new int[fields.length];
        boolean[] has = new boolean[n.length];
        for (int i = 0; i < n.length; i++) n[i] = (has[i] = fields[i] != Dates.ABSENT) ? (int) fields[i] : 0;
        LocalDate date = has[0] && has[3] ? LocalDate.ofYearDay(n[0], n[3]) : null;
        if (has[0] && has[1] && has[2]) {
            int last = LocalDate.of(n[0], n[1], 1).lengthOfMonth();
            date = LocalDate.of(n[0], n[1], isStrict || n[2] > 31 ? n[2] : Math.min(n[2], last));
        }
        if (!has[7] && !(has[8] && has[9])) return date;
        LocalTime time = LocalTime.of(has[7] ? n[7] : n[8] % 12 + 12 * n[9], n[10], n[11], n[12]);
        if (date == null) return time;
        ZoneId where = has[13] ? ZoneOffset.ofTotalSeconds(n[13]) : zone;
        return where == null ? date.atTime(time) : date.atTime(time).atZone(where);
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

public enum TextStyle { FULL, SHORT }
