package biglab;

import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

// Every value of java.time is a day and a time in it, of which some classes hide a part. T is the class itself.
public abstract class Moment<T extends Moment<T>>
        implements Temporal, TemporalAdjuster, Comparable<T>, Timed, java.io.Serializable {
    public static final long SECOND = 1000000000, DAY = 86400 * SECOND;
    public static final String DATE = "GuyDMLdQqYwWEecF", TIME = "ahKkHmsSAnN#", ZONE = "VzOXxZ";
    // For each ChronoUnit: its nanoseconds, or from MONTHS on, its months.
    public static final long[] SPANS = {1, 1000, 1000000, SECOND, 60 * SECOND, 3600 * SECOND, DAY / 2, DAY, 7 * DAY,
        1, 12, 120, 1200, 12000};
    // For each ChronoField: its unit, and how many values it has, or 0.
    private static final int[] UNITS = {0, 0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 7, 7, 7, 8, 8, 9, 10, 3};
    private static final long[] COUNTS = {SECOND, DAY, 1000, 86400000, 60, 86400, 60, 1440, 12, 24, 2, 7, 31, 366, 0,
        5, 53, 12, 0, 0};
    private static final int TIME_FIELDS = 11;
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
        long count = COUNTS[field.ordinal()], least = field.ordinal() < TIME_FIELDS ? 0 : 1;
        if (count == 0 || value >= least && value < least + count) return value;
        String most = count == 31 ? "28/31" : count == 366 ? "365/366" : "" + (least + count - 1);
        throw new DateTimeException("Invalid value for " + field + " (valid values " + least + " - " + most + "): "
            + value);
    }

    // Whether it tells apart the values of the ChronoUnit with this number.
    private boolean counts(int unit) { return lacking.indexOf("HHHHHHHddMyyyy".charAt(unit)) < 0; }

    public boolean isSupported(TemporalUnit unit) {
        return counts(((ChronoUnit) unit).ordinal()) || unit == ChronoUnit.DAYS && this instanceof Instant;
    }

    public boolean isSupported(TemporalField field) {
        if (field == ChronoField.INSTANT_SECONDS) return !lacking.contains(ZONE);
        if (this instanceof Instant) return field == ChronoField.NANO_OF_SECOND || field == ChronoField.MILLI_OF_SECOND;
        return counts(field instanceof ChronoField ? UNITS[((ChronoField) field).ordinal()] : 9);
    }

    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField)) return field.getFrom(this);
        if (!isSupported(field)) throw new UnsupportedTemporalTypeException("Unsupported field: " + field);
        int number = ((ChronoField) field).ordinal();
        if (number < TIME_FIELDS) return nanos / SPANS[UNITS[number]] % COUNTS[number];
        long date = Dates.date(days, false), inYear = days - Dates.days(date >> 9, 1, 0, false);
        return new long[] {Math.floorMod(days + 3, 7) + 1, date & 31, inYear, days, ((date & 31) + 6) / 7,
            (inYear + 6) / 7, date >> 5 & 15, date >> 9, seconds$()}[number - TIME_FIELDS];
    }

    public T with(TemporalAdjuster adjuster) { return (T) adjuster.adjustInto(this); }

    public T with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) return field.adjustInto((T) this, value);
        ChronoField own = (ChronoField) field;
        long steps = check(own, value) - getLong(own);
        T moved = plus(steps, ChronoUnit.values()[UNITS[own.ordinal()]]);
        if (moved.getLong(own) == value) return moved;
        // The month or the year has no such day, and LocalDate has the words for that.
        int year = get(ChronoField.YEAR);
        if (own == ChronoField.DAY_OF_MONTH) LocalDate.of(year, get(ChronoField.MONTH_OF_YEAR), (int) value);
        if (own == ChronoField.DAY_OF_YEAR) LocalDate.ofYearDay(year, (int) value);
        return moved;
    }

    public Temporal adjustInto(Temporal other) {
        if (counts(0)) other = other.with(ChronoField.NANO_OF_DAY, nanos);
        if (counts(7)) return other.with(ChronoField.EPOCH_DAY, days);
        if (counts(10)) other = other.with(ChronoField.YEAR, get(ChronoField.YEAR));
        return counts(9) ? other.with(ChronoField.MONTH_OF_YEAR, get(ChronoField.MONTH_OF_YEAR)) : other;
    }

    private int number(TemporalUnit unit) {
        if (!isSupported(unit)) throw new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
        return ((ChronoUnit) unit).ordinal();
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
    public T minus(TemporalAmount amount) { return (T) amount.subtractFrom(this); }

    public T truncatedTo(TemporalUnit unit) {
        int number = ((ChronoUnit) unit).ordinal();
        if (number > 7) throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
        return at(days, nanos - nanos % SPANS[number]);
    }

    // The value, if it has the parts that these pattern letters stand for.
    public static Moment<?> need(TemporalAccessor value, String name, String letters) {
        boolean fits = value instanceof Moment;
        for (char letter : letters.toCharArray()) fits = fits && ((Moment<?>) value).lacking.indexOf(letter) < 0;
        if (fits) return (Moment<?>) value;
        throw new DateTimeException("Unable to obtain " + name + " from TemporalAccessor: " + value
            + (value == null ? "" : " of type " + value.getClass().getName()));
    }

    public long until(Temporal other, TemporalUnit unit) {
        Moment<?> that = (Moment<?>) other;
        if (that.getClass() != getClass()) {
            need(that, getClass().getSimpleName(), "yMdHV".replaceAll("[." + lacking + "]", ""));
        }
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
        int order = compareMoment(other);
        return order != 0 ? order : Integer.compare(offset$(), other.offset$());
    }

    private int compareMoment(T other) {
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

    public boolean isBefore(T other) { return compareMoment(other) < 0; }
    public boolean isAfter(T other) { return compareMoment(other) > 0; }
    public boolean isEqual(T other) { return compareMoment(other) == 0; }

    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && toString().equals("" + other);
    }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }
}
