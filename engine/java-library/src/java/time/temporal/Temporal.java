package java.time.temporal;

import java.time.*;

public interface TemporalAccessor {
    long getLong(TemporalField field);
    default int get(TemporalField field) { return (int) getLong(field); }
}

public interface Temporal extends TemporalAccessor {
    Temporal plus(long amount, TemporalUnit unit);
    long until(Temporal end, TemporalUnit unit);
}

public interface TemporalField {
    long getFrom(TemporalAccessor value);
}

public interface TemporalUnit {}

public interface TemporalAmount {
    Temporal addTo(Temporal start);
    TemporalAmount negated();
}

public enum ChronoUnit implements TemporalUnit {
    NANOS, MICROS, MILLIS, SECONDS, MINUTES, HOURS, HALF_DAYS, DAYS, WEEKS, MONTHS, YEARS, DECADES, CENTURIES;

    /** How many whole units lie between the two. */
    public long between(Temporal start, Temporal end) { return start.until(end, this); }
    public String toString() { return biglab.Moment.camel(name()); }
}

public enum ChronoField implements TemporalField {
    NANO_OF_SECOND, MILLI_OF_SECOND, SECOND_OF_MINUTE, SECOND_OF_DAY, MINUTE_OF_HOUR, MINUTE_OF_DAY, HOUR_OF_DAY,
    DAY_OF_WEEK, DAY_OF_MONTH, DAY_OF_YEAR, EPOCH_DAY, ALIGNED_WEEK_OF_YEAR, MONTH_OF_YEAR, YEAR;

    public long getFrom(TemporalAccessor value) { return value.getLong(this); }
    public String toString() { return biglab.Moment.camel(name()); }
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

    public TemporalField dayOfWeek() {
        return date -> (date.get(ChronoField.DAY_OF_WEEK) + 7 - first.getValue()) % 7 + 1;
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
