package java.time.temporal;

import java.time.*;

public interface TemporalAccessor {
    long getLong(TemporalField field);
    boolean isSupported(TemporalField field);
    default int get(TemporalField field) { return (int) getLong(field); }
}

public interface Temporal extends TemporalAccessor {
    Temporal plus(long amount, TemporalUnit unit);
    Temporal minus(long amount, TemporalUnit unit);
    Temporal with(TemporalField field, long value);
    Temporal with(TemporalAdjuster adjuster);
    long until(Temporal end, TemporalUnit unit);
}

public interface TemporalField {
    long getFrom(TemporalAccessor value);

    default <R extends Temporal> R adjustInto(R value, long number) {
        throw new biglab.NotSupported("Setting this field of a date");
    }
}

public interface TemporalUnit {
    long between(Temporal start, Temporal end);
}

public interface TemporalAmount {
    Temporal addTo(Temporal start);
    Temporal subtractFrom(Temporal start);
}

public interface TemporalAdjuster {
    Temporal adjustInto(Temporal value);
}

/** Moves for a date's `with`. */
public final class TemporalAdjusters {
    private TemporalAdjusters() {}
    public static TemporalAdjuster firstDayOfMonth() { return date -> date.with(ChronoField.DAY_OF_MONTH, 1); }
    public static TemporalAdjuster firstDayOfYear() { return date -> date.with(ChronoField.DAY_OF_YEAR, 1); }
    public static TemporalAdjuster firstDayOfNextMonth() { return then(firstDayOfMonth(), 1, ChronoUnit.MONTHS); }
    public static TemporalAdjuster firstDayOfNextYear() { return then(firstDayOfYear(), 1, ChronoUnit.YEARS); }
    public static TemporalAdjuster lastDayOfMonth() { return then(firstDayOfNextMonth(), -1, ChronoUnit.DAYS); }
    public static TemporalAdjuster lastDayOfYear() { return then(firstDayOfNextYear(), -1, ChronoUnit.DAYS); }
    public static TemporalAdjuster nextOrSame(DayOfWeek day) { return within(day, 0); }
    public static TemporalAdjuster next(DayOfWeek day) { return within(day, 1); }
    public static TemporalAdjuster previousOrSame(DayOfWeek day) { return within(day, -6); }
    public static TemporalAdjuster previous(DayOfWeek day) { return within(day, -7); }
    public static TemporalAdjuster firstInMonth(DayOfWeek day) { return dayOfWeekInMonth(1, day); }
    public static TemporalAdjuster lastInMonth(DayOfWeek day) { return dayOfWeekInMonth(-1, day); }

    public static TemporalAdjuster dayOfWeekInMonth(int place, DayOfWeek day) {
        if (place < 0) return date -> date.with(firstDayOfNextMonth()).with(within(day, 7 * place));
        return date -> date.with(firstDayOfMonth()).with(within(day, 7 * place - 7));
    }

    private static TemporalAdjuster then(TemporalAdjuster first, int amount, ChronoUnit unit) {
        return date -> date.with(first).plus(amount, unit);
    }

    // To that weekday among the seven days that begin so many days on.
    private static TemporalAdjuster within(DayOfWeek day, int start) {
        return date -> date.plus(start + Math.floorMod(day.getValue() - date.get(ChronoField.DAY_OF_WEEK) - start, 7),
            ChronoUnit.DAYS);
    }
}

public enum ChronoUnit implements TemporalUnit {
    NANOS, MICROS, MILLIS, SECONDS, MINUTES, HOURS, HALF_DAYS, DAYS, WEEKS, MONTHS, YEARS, DECADES, CENTURIES,
    MILLENNIA;

    /** How many whole units lie between the two. */
    public long between(Temporal start, Temporal end) { return start.until(end, this); }
    public boolean isTimeBased() { return compareTo(DAYS) < 0; }
    public boolean isDateBased() { return !isTimeBased(); }
    public String toString() { return biglab.Moment.camel(name()); }

    public Duration getDuration() {
        long span = biglab.Moment.SPANS[ordinal()];
        return compareTo(MONTHS) < 0 ? Duration.ofNanos(span) : Duration.ofSeconds(span * 2629746);
    }
}

public enum ChronoField implements TemporalField {
    NANO_OF_SECOND, NANO_OF_DAY, MILLI_OF_SECOND, MILLI_OF_DAY, SECOND_OF_MINUTE, SECOND_OF_DAY, MINUTE_OF_HOUR,
    MINUTE_OF_DAY, HOUR_OF_AMPM, HOUR_OF_DAY, AMPM_OF_DAY, DAY_OF_WEEK, DAY_OF_MONTH, DAY_OF_YEAR, EPOCH_DAY,
    ALIGNED_WEEK_OF_MONTH, ALIGNED_WEEK_OF_YEAR, MONTH_OF_YEAR, YEAR, INSTANT_SECONDS;

    public long getFrom(TemporalAccessor value) { return value.getLong(this); }
    public String toString() { return biglab.Moment.camel(name().replace("AMPM", "AM_PM")); }
}

public final class IsoFields {
    public static final TemporalField QUARTER_OF_YEAR = date -> (date.get(ChronoField.MONTH_OF_YEAR) + 2) / 3,
        WEEK_OF_WEEK_BASED_YEAR = WeekFields.ISO.weekOfWeekBasedYear(),
        WEEK_BASED_YEAR = WeekFields.ISO.weekBasedYear();

    private IsoFields() {}
}

/** How weeks are counted: the day that they start on, and how many days of a year its first week needs. */
public final class WeekFields {
    public static final WeekFields ISO = of(DayOfWeek.MONDAY, 4), SUNDAY_START = of(DayOfWeek.SUNDAY, 1);
    private DayOfWeek first;
    private int least;

    private WeekFields() {}

    public static WeekFields of(DayOfWeek first, int least) {
        WeekFields fields = new WeekFields();
        fields.first = first;
        fields.least = least;
        return fields;
    }

    public static WeekFields of(java.util.Locale locale) {
        if (locale.getCountry().matches("(US|CA|IN|CN|JP|KR)?|GB|DE|FR|IT|ES")) {
            return locale.getCountry().matches("GB|DE|FR|IT|ES") ? ISO : SUNDAY_START;
        }
        throw new biglab.NotSupported("The weeks of the locale " + locale);
    }

    public DayOfWeek getFirstDayOfWeek() { return first; }
    public int getMinimalDaysInFirstWeek() { return least; }

    public TemporalField dayOfWeek() {
        return new TemporalField() {
            public long getFrom(TemporalAccessor date) {
                return (date.get(ChronoField.DAY_OF_WEEK) + 7 - first.getValue()) % 7 + 1;
            }

            public <R extends Temporal> R adjustInto(R date, long day) {
                return (R) date.plus(day - getFrom(date), ChronoUnit.DAYS);
            }
        };
    }

    public TemporalField weekOfYear() { return date -> (date.get(ChronoField.DAY_OF_YEAR) + toAnchor(date) + 6) / 7; }
    public TemporalField weekOfMonth() { return date -> (date.get(ChronoField.DAY_OF_MONTH) + toAnchor(date) + 6) / 7; }
    public TemporalField weekBasedYear() { return date -> LocalDate.from(date).plusDays(toAnchor(date)).getYear(); }

    public TemporalField weekOfWeekBasedYear() {
        return date -> (LocalDate.from(date).plusDays(toAnchor(date)).getDayOfYear() + 6) / 7;
    }

    // A week belongs where one of its days falls: for ISO, its Thursday.
    private int toAnchor(TemporalAccessor date) { return 8 - least - date.get(dayOfWeek()); }
}

public class UnsupportedTemporalTypeException extends DateTimeException {
    public UnsupportedTemporalTypeException(String message) { super(message); }
}
