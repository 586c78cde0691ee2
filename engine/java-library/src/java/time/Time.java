package java.time;

import biglab.*;
import java.time.format.*;
import java.time.temporal.*;

interface Parts<T> extends TemporalAccessor {
    T plus(long amount, TemporalUnit unit);
    T with(TemporalField field, long value);

    static String name(Enum<?> value, TextStyle style, java.util.Locale locale) {
        Separators.requireEnglish(locale, "MMM");
        String name = Moment.camel(value.name());
        return style == TextStyle.FULL ? name : name.substring(0, style == TextStyle.SHORT ? 3 : 1);
    }

    static Moment<?> parse(CharSequence text, DateTimeFormatter format, String name, String letters) {
        TemporalAccessor value = format.parse(text);
        try {
            return Moment.need(value, name, letters);
        } catch (DateTimeException e) {
            String found = value instanceof DateParts || value instanceof TimeParts ? " resolved to " + value : "";
            throw new DateTimeParseException("Text '" + text + "' could not be parsed: Unable to obtain " + name
                + " from TemporalAccessor: {},ISO" + found + " of type java.time.format.Parsed", text, 0);
        }
    }
}

interface YearParts<T> extends Parts<T> {
    default T plusYears(long count) { return plus(count, ChronoUnit.YEARS); }
    default T minusYears(long count) { return plus(-count, ChronoUnit.YEARS); }
}

interface MonthParts<T> extends YearParts<T> {
    default T plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }
    default T minusMonths(long count) { return plus(-count, ChronoUnit.MONTHS); }
    default int getYear() { return get(ChronoField.YEAR); }
    default T withYear(int value) { return with(ChronoField.YEAR, value); }
    default int getMonthValue() { return get(ChronoField.MONTH_OF_YEAR); }
    default T withMonth(int value) { return with(ChronoField.MONTH_OF_YEAR, value); }
    default Month getMonth() { return Month.of(getMonthValue()); }
}

interface DateParts<T> extends MonthParts<T> {
    default T plusDays(long count) { return plus(count, ChronoUnit.DAYS); }
    default T minusDays(long count) { return plus(-count, ChronoUnit.DAYS); }
    default T plusWeeks(long count) { return plus(count, ChronoUnit.WEEKS); }
    default T minusWeeks(long count) { return plus(-count, ChronoUnit.WEEKS); }
    default int getDayOfMonth() { return get(ChronoField.DAY_OF_MONTH); }
    default T withDayOfMonth(int value) { return with(ChronoField.DAY_OF_MONTH, value); }
    default int getDayOfYear() { return get(ChronoField.DAY_OF_YEAR); }
    default T withDayOfYear(int value) { return with(ChronoField.DAY_OF_YEAR, value); }
    default DayOfWeek getDayOfWeek() { return DayOfWeek.of(get(ChronoField.DAY_OF_WEEK)); }
}

interface TimeParts<T> extends Parts<T> {
    default T plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }
    default T minusNanos(long count) { return plus(-count, ChronoUnit.NANOS); }
    default T plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }
    default T minusSeconds(long count) { return plus(-count, ChronoUnit.SECONDS); }
    default T plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }
    default T minusMinutes(long count) { return plus(-count, ChronoUnit.MINUTES); }
    default T plusHours(long count) { return plus(count, ChronoUnit.HOURS); }
    default T minusHours(long count) { return plus(-count, ChronoUnit.HOURS); }
    default int getHour() { return get(ChronoField.HOUR_OF_DAY); }
    default T withHour(int value) { return with(ChronoField.HOUR_OF_DAY, value); }
    default int getMinute() { return get(ChronoField.MINUTE_OF_HOUR); }
    default T withMinute(int value) { return with(ChronoField.MINUTE_OF_HOUR, value); }
    default int getSecond() { return get(ChronoField.SECOND_OF_MINUTE); }
    default T withSecond(int value) { return with(ChronoField.SECOND_OF_MINUTE, value); }
    default int getNano() { return get(ChronoField.NANO_OF_SECOND); }
    default T withNano(int value) { return with(ChronoField.NANO_OF_SECOND, value); }
}

/** A date without a time, such as 2024-02-29. */
public final class LocalDate extends Moment<LocalDate> implements DateParts<LocalDate> {
    public static final LocalDate MIN = of(-999999999, 1, 1), MAX = of(999999999, 12, 31);

    LocalDate(long days, long nanos) { super(days, nanos, TIME + ZONE); }
    protected LocalDate at(long days, long nanos) { return new LocalDate(days, nanos); }
    public static LocalDate now() { return from(ZonedDateTime.now()); }
    public static LocalDate now(ZoneId zone) { return from(ZonedDateTime.now(zone)); }
    public static LocalDate parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE); }

    public static LocalDate parse(CharSequence text, DateTimeFormatter format) {
        return from(Parts.parse(text, format, "LocalDate", "d"));
    }

    public static LocalDate from(TemporalAccessor value) {
        return ofEpochDay(need(value, "LocalDate", "d").days);
    }

    public static LocalDate ofEpochDay(long days) { return new LocalDate(days, 0); }

    public static LocalDate ofYearDay(int year, int day) {
        if (check(ChronoField.DAY_OF_YEAR, day) < 366 || Year.isLeap(year)) return of(year, 1, 1).plusDays(day - 1);
        throw new DateTimeException("Invalid date 'DayOfYear 366' as '" + year + "' is not a leap year");
    }

    public static LocalDate of(int year, Month month, int day) { return of(year, month.getValue(), day); }

    public static LocalDate of(int year, int month, int day) {
        long days = Dates.days(year, check(ChronoField.MONTH_OF_YEAR, month), check(ChronoField.DAY_OF_MONTH, day),
            false);
        if ((Dates.date(days, false) & 31) == day) return ofEpochDay(days);
        if (day == 29) throw new DateTimeException("Invalid date 'February 29' as '" + year + "' is not a leap year");
        throw new DateTimeException("Invalid date '" + Month.of(month) + " " + day + "'");
    }

    public long toEpochDay() { return days; }
    public boolean isLeapYear() { return Year.isLeap(getYear()); }
    public int lengthOfYear() { return isLeapYear() ? 366 : 365; }
    public int lengthOfMonth() { return getMonth().length(isLeapYear()); }
    public LocalDateTime atStartOfDay() { return atTime(0, 0); }
    public ZonedDateTime atStartOfDay(ZoneId zone) { return atStartOfDay().atZone(zone); }
    public LocalDateTime atTime(LocalTime time) { return new LocalDateTime(days, time.nanos); }
    public LocalDateTime atTime(int hour, int minute) { return atTime(hour, minute, 0); }
    public LocalDateTime atTime(int hour, int minute, int second) { return atTime(LocalTime.of(hour, minute, second)); }
    public LocalDateTime atTime(int h, int m, int s, int nano) { return atTime(LocalTime.of(h, m, s, nano)); }
    public Period until(LocalDate end) { return Period.between(this, end); }

    public int hashCode() {
        return getYear() & 0xfffff800 ^ (getYear() << 11) + (getMonthValue() << 6) + getDayOfMonth();
    }

    public String toString() { return format(DateTimeFormatter.ISO_LOCAL_DATE); }
}

/** A time of day, such as 14:30. */
public final class LocalTime extends Moment<LocalTime> implements TimeParts<LocalTime> {
    public static final LocalTime MIDNIGHT = of(0, 0), MIN = MIDNIGHT, NOON = of(12, 0), MAX = new LocalTime(0, -1);

    LocalTime(long days, long nanos) { super(days, nanos, DATE + ZONE); }
    protected LocalTime at(long days, long nanos) { return new LocalTime(days, nanos); }
    public static LocalTime now() { return from(ZonedDateTime.now()); }
    public static LocalTime now(ZoneId zone) { return from(ZonedDateTime.now(zone)); }
    public static LocalTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_TIME); }

    public static LocalTime parse(CharSequence text, DateTimeFormatter format) {
        return from(Parts.parse(text, format, "LocalTime", "H"));
    }

    public static LocalTime from(TemporalAccessor value) {
        return new LocalTime(0, need(value, "LocalTime", "H").nanos);
    }

    public static LocalTime of(int hour, int minute) { return of(hour, minute, 0); }
    public static LocalTime of(int hour, int minute, int second) { return of(hour, minute, second, 0); }

    public static LocalTime of(int h, int m, int s, int nano) {
        return ofSecondOfDay(0).withHour(h).withMinute(m).withSecond(s).withNano(nano);
    }

    public static LocalTime ofSecondOfDay(long second) {
        return new LocalTime(0, check(ChronoField.SECOND_OF_DAY, second) * SECOND);
    }

    public static LocalTime ofNanoOfDay(long nano) { return new LocalTime(0, check(ChronoField.NANO_OF_DAY, nano)); }
    public LocalDateTime atDate(LocalDate date) { return date.atTime(this); }
    public long toNanoOfDay() { return nanos; }
    public int toSecondOfDay() { return (int) (nanos / SECOND); }
    public int hashCode() { return Long.hashCode(nanos); }
    public String toString() { return withSeconds().replaceFirst(":00$", ""); }
    String withSeconds() { return String.format("%tT.%09d", millis$(), getNano()).replaceFirst("\\.?(000)+$", ""); }
}

/** A date and a time, without a zone. */
public final class LocalDateTime extends Moment<LocalDateTime>
        implements DateParts<LocalDateTime>, TimeParts<LocalDateTime> {
    public static final LocalDateTime MIN = LocalDate.MIN.atStartOfDay(), MAX = LocalDate.MAX.atTime(LocalTime.MAX);

    LocalDateTime(long days, long nanos) { super(days, nanos, ZONE); }
    protected LocalDateTime at(long days, long nanos) { return new LocalDateTime(days, nanos); }
    public static LocalDateTime now() { return from(ZonedDateTime.now()); }
    public static LocalDateTime now(ZoneId zone) { return from(ZonedDateTime.now(zone)); }
    public static LocalDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME); }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter format) {
        return from(Parts.parse(text, format, "LocalDateTime", "dH"));
    }

    public static LocalDateTime from(TemporalAccessor value) {
        Moment<?> moment = need(value, "LocalDateTime", "dH");
        return new LocalDateTime(moment.days, moment.nanos);
    }

    public static LocalDateTime of(LocalDate date, LocalTime time) { return date.atTime(time); }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(int year, Month month, int day, int h, int m) {
        return of(year, month.getValue(), day, h, m);
    }

    public static LocalDateTime of(int year, int month, int day, int h, int m, int s) {
        return LocalDate.of(year, month, day).atTime(h, m, s);
    }

    public static LocalDateTime of(int year, Month month, int day, int h, int m, int s) {
        return of(year, month.getValue(), day, h, m, s);
    }

    public static LocalDateTime of(int year, int month, int day, int h, int m, int s, int nano) {
        return of(year, month, day, h, m, s).withNano(nano);
    }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) { return from(instant.atZone(zone)); }

    public static LocalDateTime ofEpochSecond(long s, int nano, ZoneOffset offset) {
        return ofInstant(Instant.ofEpochSecond(s, nano), offset);
    }

    public LocalDate toLocalDate() { return LocalDate.from(this); }
    public LocalTime toLocalTime() { return LocalTime.from(this); }
    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.ofClock(days, nanos, zone, zone.seconds + 3600); }
    public OffsetDateTime atOffset(ZoneOffset offset) { return new OffsetDateTime(days, nanos, offset); }
    public Instant toInstant(ZoneOffset offset) { return atZone(offset).toInstant(); }
    public long toEpochSecond(ZoneOffset offset) { return atZone(offset).toEpochSecond(); }
    public int hashCode() { return toLocalDate().hashCode() ^ toLocalTime().hashCode(); }
    public String toString() { return toLocalDate() + "T" + toLocalTime(); }
}

/** A point in time, the same all over the world. */
public final class Instant extends Moment<Instant> {
    public static final Instant EPOCH = new Instant(0, 0);

    private Instant(long days, long nanos) { super(days, nanos, DATE); }
    protected Instant at(long days, long nanos) { return new Instant(days, nanos); }
    public static Instant now() { return ofEpochMilli(System.currentTimeMillis()); }
    public static Instant ofEpochMilli(long millis) { return EPOCH.plusMillis(millis); }
    public static Instant ofEpochSecond(long seconds) { return EPOCH.plusSeconds(seconds); }

    public static Instant ofEpochSecond(long seconds, long nanos) {
        return ofEpochSecond(seconds).plus(nanos, ChronoUnit.NANOS);
    }

    public static Instant parse(CharSequence text) { return from(DateTimeFormatter.ISO_INSTANT.parse(text)); }

    public static Instant from(TemporalAccessor value) {
        return ofEpochSecond(need(value, "Instant", "V").seconds$(), value.get(ChronoField.NANO_OF_SECOND));
    }

    public long getEpochSecond() { return seconds$(); }
    public long toEpochMilli() { return millis$(); }
    public int getNano() { return (int) (nanos % SECOND); }
    public Instant plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }
    public Instant minusSeconds(long count) { return plusSeconds(-count); }
    public Instant plusMillis(long count) { return plus(count, ChronoUnit.MILLIS); }
    public Instant minusMillis(long count) { return plusMillis(-count); }
    public Instant plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }
    public Instant minusNanos(long count) { return plusNanos(-count); }
    public OffsetDateTime atOffset(ZoneOffset offset) { return atZone(offset).toOffsetDateTime(); }
    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.ofUtc(days, nanos, zone); }
    public int hashCode() { return Long.hashCode(seconds$()) + 51 * getNano(); }
    public String toString() { return LocalDate.ofEpochDay(days) + "T" + new LocalTime(0, nanos).withSeconds() + "Z"; }
}

public class DateTimeException extends RuntimeException {
    public DateTimeException(String message) { super(message); }
}
