package biglab;

import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

// Every value of java.time is a day and a time in it, of which some classes hide a part. T is the class itself.
public abstract class Moment<T extends Moment<T>> implements Temporal, Comparable<T>, Timed, java.io.Serializable {
    public static final long SECOND = 1000000000, DAY = 86400 * SECOND;
    public static final String DATE = "GuyDMLdQqYwWEecF", TIME = "ahKkHmsSAnN#", ZONE = "VzOXxZ";
    // For each ChronoUnit: its nanoseconds, or from MONTHS on, its months.
    public static final long[] SPANS = {1, 1000, 1000000, SECOND, 60 * SECOND, 3600 * SECOND, DAY / 2, DAY, 7 * DAY,
        1, 12, 120, 1200};
    // For each ChronoField: its unit, and how many values it has, or 0.
    private static final int[] UNITS = {0, 2, 3, 3, 4, 4, 5, 7, 7, 7, 7, 8, 9, 10},
        COUNTS = {1000000000, 1000, 60, 86400, 60, 1440, 24, 7, 31, 366, 0, 53, 12, 0};
    public final long days, nanos;
    // The pattern letters that it has no value for.
    public final String lacking;

    protected Moment(long days, long nanos, String lacking) {
        this.days = lacking.startsWith(DATE) && lacking.contains(ZONE) ? 0 : days + Math.floorDiv(nanos, DAY);
        this.nanos = lacking.contains(TIME) ? 0 : Math.floorMod(nanos, DAY);
        this.lacking = lacking;
    }

    protected abstract T at(long days, long nanos);
    public int offset$() { return 0; }
    public String zone$() { return null; }
    public long seconds$() { return days * 86400 + nanos / SECOND - offset$(); }
    public long millis$() { return seconds$() * 1000 + nanos % SECOND / 1000000; }

    public static String camel(String name) {
        String text = "";
        for (String word : name.split("_")) text += word.charAt(0) + word.substring(1).toLowerCase();
        return text;
    }

    public static long check(ChronoField field, long value) {
        int count = COUNTS[field.ordinal()], least = field.ordinal() < 7 ? 0 : 1;
        if (count == 0 || value >= least && value < least + count) return value;
        String most = count == 31 ? "28/31" : count == 366 ? "365/366" : "" + (least + count - 1);
        throw new DateTimeException("Invalid value for " + field + " (valid values " + least + " - " + most + "): "
            + value);
    }

    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField)) return field.getFrom(this);
        int number = ((ChronoField) field).ordinal();
        if (lacking.contains(number < 7 ? TIME : DATE))
            throw new UnsupportedTemporalTypeException("Unsupported field: " + field);
        if (number < 7) return nanos / SPANS[UNITS[number]] % COUNTS[number];
        long date = Dates.date(days, false), inYear = days - Dates.days(date >> 9, 1, 0, false);
        return new long[] {Math.floorMod(days + 3, 7) + 1, date & 31, inYear, days, (inYear + 6) / 7, date >> 5 & 15,
            date >> 9}[number - 7];
    }

    public T with(TemporalField field, long value) {
        ChronoField own = (ChronoField) field;
        if (own == ChronoField.DAY_OF_MONTH) LocalDate.of(get(ChronoField.YEAR), get(ChronoField.MONTH_OF_YEAR),
            (int) value);
        return plus(check(own, value) - getLong(own), ChronoUnit.values()[UNITS[own.ordinal()]]);
    }

    private int number(TemporalUnit unit) {
        int number = ((ChronoUnit) unit).ordinal();
        if (lacking.contains(number < 7 ? TIME : DATE) && (number != 7 || lacking.contains(ZONE))) {
            throw new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
        }
        return number;
    }

    public T plus(long amount, TemporalUnit unit) {
        int number = number(unit);
        long span = SPANS[number];
        if (number < 8) return at(days + amount / (DAY / span), nanos + amount % (DAY / span) * span);
        if (number == 8) return at(days + 7 * amount, nanos);
        long date = Dates.date(days, false), month = (date >> 5 & 15) + amount * span;
        return at(Math.min(Dates.days(date >> 9, month, date & 31, false),
            Dates.days(date >> 9, month + 1, 0, false)), nanos);
    }

    public T minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }
    public T plus(TemporalAmount amount) { return (T) amount.addTo(this); }
    public T minus(TemporalAmount amount) { return plus(amount.negated()); }
    public T truncatedTo(TemporalUnit unit) { return at(days, nanos - nanos % SPANS[((ChronoUnit) unit).ordinal()]); }

    public long until(Temporal other, TemporalUnit unit) {
        Moment<?> that = (Moment<?>) other;
        T end = at(that.days, that.nanos + (lacking.contains(ZONE) ? 0 : offset$() - that.offset$()) * SECOND);
        int number = number(unit);
        long whole = end.days - days, rest = end.nanos - nanos, span = SPANS[number];
        if (whole * Long.signum(rest) < 0) {
            rest += Long.signum(whole) * DAY;
            whole -= Long.signum(whole);
        }
        if (number < 9) return number == 8 ? whole / 7 : whole * (DAY / span) + rest / span;
        return (packed(days + whole) - packed(days)) / 32 / span;
    }

    private static long packed(long days) {
        long date = Dates.date(days, false);
        return (date >> 9) * 384 + (date & 511);
    }

    public int compareTo(T other) {
        long[] own = order(this), theirs = order(other);
        for (int i = 0; i < own.length; i++) {
            if (own[i] != theirs[i]) return i < 3 ? (int) (own[i] - theirs[i]) : Long.compare(own[i], theirs[i]);
        }
        return 0;
    }

    private static long[] order(Moment<?> value) {
        long date = value.lacking.contains(ZONE) ? Dates.date(value.days, false) : 0;
        return new long[] {date >> 9, date >> 5 & 15, date & 31, value.seconds$(), value.nanos % SECOND};
    }

    public boolean isBefore(T other) { return compareTo(other) < 0; }
    public boolean isAfter(T other) { return compareTo(other) > 0; }
    public boolean isEqual(T other) { return compareTo(other) == 0; }

    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && toString().equals("" + other);
    }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }
}
