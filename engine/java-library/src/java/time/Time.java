package java.time;

import biglab.*;
import java.time.format.*;
import java.time.temporal.*;

interface Parts<T> extends TemporalAccessor {
    T plus(long amount, TemporalUnit unit);
    T with(TemporalField field, long value);

    // The value, if it has the parts that a class needs.
    static Moment<?> need(TemporalAccessor value, String name, String... parts) {
        boolean fits = value instanceof Moment;
        for (String part : parts) fits = fits && !((Moment<?>) value).lacking.contains(part);
        if (fits) return (Moment<?>) value;
        throw new DateTimeException("Unable to obtain " + name + " from TemporalAccessor: "
            + (value == null ? "{}" : value));
    }

    static Moment<?> parse(CharSequence text, DateTimeFormatter format, String name, String... parts) {
        TemporalAccessor value = format.parse(text);
        try {
            return need(value, name, parts);
        } catch (DateTimeException e) {
            throw new DateTimeParseException("Text '" + text + "' could not be parsed: " + e.getMessage(), text, 0);
        }
    }
}

interface DateParts<T> extends Parts<T> {
    default T plusDays(long count) { return plus(count, ChronoUnit.DAYS); }
    default T minusDays(long count) { return plus(-count, ChronoUnit.DAYS); }
    default T plusWeeks(long count) { return plus(count, ChronoUnit.WEEKS); }
    default T minusWeeks(long count) { return plus(-count, ChronoUnit.WEEKS); }
    default T plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }
    default T minusMonths(long count) { return plus(-count, ChronoUnit.MONTHS); }
    default T plusYears(long count) { return plus(count, ChronoUnit.YEARS); }
    default T minusYears(long count) { return plus(-count, ChronoUnit.YEARS); }
    default int getYear() { return get(ChronoField.YEAR); }
    default T withYear(int value) { return with(ChronoField.YEAR, value); }
    default int getMonthValue() { return get(ChronoField.MONTH_OF_YEAR); }
    default T withMonth(int value) { return with(ChronoField.MONTH_OF_YEAR, value); }
    default int getDayOfMonth() { return get(ChronoField.DAY_OF_MONTH); }
    default T withDayOfMonth(int value) { return with(ChronoField.DAY_OF_MONTH, value); }
    default int getDayOfYear() { return get(ChronoField.DAY_OF_YEAR); }
    default T withDayOfYear(int value) { return with(ChronoField.DAY_OF_YEAR, value); }
    default Month getMonth() { return Month.of(getMonthValue()); }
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
    LocalDate(long days, long nanos) { super(days, nanos, TIME + ZONE); }
    protected LocalDate at(long days, long nanos) { return new LocalDate(days, nanos); }
    public static LocalDate now() { return from(ZonedDateTime.now()); }
    public static LocalDate parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE); }

    public static LocalDate parse(CharSequence text, DateTimeFormatter format) {
        return from(Parts.parse(text, format, "LocalDate", DATE));
    }

    public static LocalDate from(TemporalAccessor value) {
        return ofEpochDay(Parts.need(value, "LocalDate", DATE).days);
    }

    public static LocalDate ofEpochDay(long days) { return new LocalDate(days, 0); }
    public static LocalDate ofYearDay(int year, int day) { return of(year, 1, 1).withDayOfYear(day); }
    public static LocalDate of(int year, Month month, int day) { return of(year, month.getValue(), day); }

    public static LocalDate of(int year, int month, int day) {
        long days = Dates.days(year, check(ChronoField.MONTH_OF_YEAR, month), check(ChronoField.DAY_OF_MONTH, day),
            false);
        if ((Dates.date(days, false) & 31) == day) return ofEpochDay(days);
        if (day == 29) throw new DateTimeException("Invalid date 'February 29' as '" + year + "' is not a leap year");
        throw new DateTimeException("Invalid date '" + Month.of(month) + " " + day + "'");
    }

    public long toEpochDay() { return days; }
    public boolean isLeapYear() { return lengthOfYear() == 366; }
    public int lengthOfYear() { return of(getYear(), 12, 31).getDayOfYear(); }
    public int lengthOfMonth() { return getMonth().length(isLeapYear()); }
    public LocalDateTime atStartOfDay() { return atTime(0, 0); }
    public ZonedDateTime atStartOfDay(ZoneId zone) { return atStartOfDay().atZone(zone); }
    public LocalDateTime atTime(LocalTime time) { return new LocalDateTime(days, time.nanos); }
    public LocalDateTime atTime(int hour, int minute) { return atTime(hour, minute, 0); }
    public LocalDateTime atTime(int hour, int minute, int second) { return atTime(LocalTime.of(hour, minute, second)); }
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
    public static LocalTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_TIME); }

    public static LocalTime parse(CharSequence text, DateTimeFormatter format) {
        return from(Parts.parse(text, format, "LocalTime", TIME));
    }

    public static LocalTime from(TemporalAccessor value) {
        return new LocalTime(0, Parts.need(value, "LocalTime", TIME).nanos);
    }

    public static LocalTime of(int hour, int minute) { return of(hour, minute, 0); }
    public static LocalTime of(int hour, int minute, int second) { return of(hour, minute, second, 0); }

    public static LocalTime of(int h, int m, int s, int nano) {
        return ofSecondOfDay(0).withHour(h).withMinute(m).withSecond(s).withNano(nano);
    }

    public static LocalTime ofSecondOfDay(long second) {
        return new LocalTime(0, check(ChronoField.SECOND_OF_DAY, second) * SECOND);
    }

    public int toSecondOfDay() { return (int) (nanos / SECOND); }
    public int hashCode() { return Long.hashCode(nanos); }
    public String toString() { return withSeconds().replaceFirst(":00$", ""); }
    String withSeconds() { return String.format("%tT.%09d", millis$(), getNano()).replaceFirst("\\.?(000)+$", ""); }
}

/** A date and a time, without a zone. */
public final class LocalDateTime extends Moment<LocalDateTime> implements DateParts<LocalDateTime>, TimeParts<LocalDateTime> {
    LocalDateTime(long days, long nanos) { super(days, nanos, ZONE); }
    protected LocalDateTime at(long days, long nanos) { return new LocalDateTime(days, nanos); }
    public static LocalDateTime now() { return from(ZonedDateTime.now()); }
    public static LocalDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME); }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter format) {
        return from(Parts.parse(text, format, "LocalDateTime", DATE, TIME));
    }

    public static LocalDateTime from(TemporalAccessor value) {
        return of(LocalDate.from(value), LocalTime.from(value));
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

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) { return from(instant.atZone(zone)); }

    public static LocalDateTime ofEpochSecond(long s, int nano, ZoneOffset offset) {
        return ofInstant(Instant.ofEpochSecond(s, nano), offset);
    }

    public LocalDate toLocalDate() { return LocalDate.from(this); }
    public LocalTime toLocalTime() { return LocalTime.from(this); }
    public ZonedDateTime atZone(ZoneId zone) { return new ZonedDateTime(days, nanos, zone); }
    public Instant toInstant(ZoneOffset offset) { return atZone(offset).toInstant(); }
    public long toEpochSecond(ZoneOffset offset) { return atZone(offset).toEpochSecond(); }
    public int hashCode() { return toLocalDate().hashCode() ^ toLocalTime().hashCode(); }
    public String toString() { return toLocalDate() + "T" + toLocalTime(); }
}

public final class ZonedDateTime extends Moment<ZonedDateTime> implements DateParts<ZonedDateTime>, TimeParts<ZonedDateTime> {
    private final ZoneId zone;

    ZonedDateTime(long days, long nanos, ZoneId zone) {
        super(days, nanos, "");
        this.zone = zone;
    }

    protected ZonedDateTime at(long days, long nanos) { return new ZonedDateTime(days, nanos, zone); }
    public static ZonedDateTime now() { return now(ZoneId.systemDefault()); }
    public static ZonedDateTime now(ZoneId zone) { return Instant.now().atZone(zone); }
    public static ZonedDateTime of(LocalDateTime time, ZoneId zone) { return time.atZone(zone); }
    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) { return instant.atZone(zone); }
    public static ZonedDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME); }

    public static ZonedDateTime parse(CharSequence text, DateTimeFormatter f) {
        return (ZonedDateTime) Parts.parse(text, f, "ZonedDateTime", ZONE);
    }

    public int offset$() { return zone.seconds; }
    public String zone$() { return zone.getId(); }
    public ZoneId getZone() { return zone; }
    public ZonedDateTime withZoneSameInstant(ZoneId zone) { return toInstant().atZone(zone); }
    public LocalDate toLocalDate() { return LocalDate.from(this); }
    public LocalTime toLocalTime() { return LocalTime.from(this); }
    public LocalDateTime toLocalDateTime() { return LocalDateTime.from(this); }
    public Instant toInstant() { return Instant.from(this); }
    public long toEpochSecond() { return seconds$(); }
    public int hashCode() { return toLocalDateTime().hashCode() ^ zone.seconds; }

    public String toString() {
        return "" + toLocalDateTime() + ZoneOffset.ofTotalSeconds(zone.seconds)
            + (zone instanceof ZoneOffset ? "" : "[" + zone + "]");
    }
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

    public static Instant parse(CharSequence text) { return ZonedDateTime.parse(text).toInstant(); }

    public static Instant from(TemporalAccessor value) {
        return ofEpochSecond(Parts.need(value, "Instant", ZONE).seconds$(), value.get(ChronoField.NANO_OF_SECOND));
    }

    public long getEpochSecond() { return seconds$(); }
    public long toEpochMilli() { return millis$(); }
    public int getNano() { return (int) (nanos % SECOND); }
    public Instant plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }
    public Instant minusSeconds(long count) { return plusSeconds(-count); }
    public Instant plusMillis(long count) { return plus(count, ChronoUnit.MILLIS); }
    public Instant minusMillis(long count) { return plusMillis(-count); }
    public ZonedDateTime atZone(ZoneId zone) { return new ZonedDateTime(days, nanos + zone.seconds * SECOND, zone); }
    public int hashCode() { return Long.hashCode(seconds$()) + 51 * getNano(); }
    public String toString() { return LocalDate.ofEpochDay(days) + "T" + new LocalTime(0, nanos).withSeconds() + "Z"; }
}

/** In biglab, UTC or a fixed distance from it. */
public class ZoneId implements java.io.Serializable {
    private final String id;
    final int seconds;

    ZoneId(String id, int seconds) {
        this.id = id;
        this.seconds = seconds;
    }

    public static ZoneId systemDefault() { return of(java.util.TimeZone.getDefault().getID()); }
    public String getId() { return id; }
    public String toString() { return id; }
    public boolean equals(Object other) { return other instanceof ZoneId && id.equals(other.toString()); }
    public int hashCode() { return id.hashCode(); }

    public static ZoneId of(String id) {
        if (id.matches("Z|[-+].*")) return ZoneOffset.of(id);
        java.util.TimeZone zone = java.util.TimeZone.getTimeZone(id.replace("UTC", "GMT"));
        return new ZoneId(zone.getID().length() == 3 ? id : id.substring(0, 3) + zone.getID().substring(3),
            zone.getRawOffset() / 1000);
    }
}

public final class ZoneOffset extends ZoneId {
    public static final ZoneOffset UTC = ofTotalSeconds(0);

    private ZoneOffset(int s) { super(s == 0 ? "Z" : (s < 0 ? "-" : "+") + LocalTime.ofSecondOfDay(Math.abs(s)), s); }
    public static ZoneOffset ofTotalSeconds(int seconds) { return new ZoneOffset(seconds); }
    public static ZoneOffset ofHours(int hours) { return ofHoursMinutes(hours, 0); }

    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        return new ZoneOffset(hours * 3600 + minutes * 60);
    }

    public static ZoneOffset of(String id) {
        return id.equals("Z") ? UTC : new ZoneOffset(ZoneId.of("GMT" + id).seconds);
    }

    public int getTotalSeconds() { return seconds; }
}

public class DateTimeException extends RuntimeException {
    public DateTimeException(String message) { super(message); }
}

/** An exact span of time. */
public final class Duration implements TemporalAmount, Comparable<Duration> {
    public static final Duration ZERO = new Duration(Instant.EPOCH);
    // Where it ends if it starts in 1970.
    private final Instant end;

    private Duration(Instant end) { this.end = end; }
    public static Duration of(long amount, TemporalUnit unit) { return new Duration(Instant.EPOCH.plus(amount, unit)); }
    public static Duration ofNanos(long count) { return of(count, ChronoUnit.NANOS); }
    public Duration plusNanos(long count) { return plus(ofNanos(count)); }
    public long toNanos() { return Instant.EPOCH.until(end, ChronoUnit.NANOS); }
    public static Duration ofMillis(long count) { return of(count, ChronoUnit.MILLIS); }
    public Duration plusMillis(long count) { return plus(ofMillis(count)); }
    public long toMillis() { return Instant.EPOCH.until(end, ChronoUnit.MILLIS); }
    public static Duration ofSeconds(long count) { return of(count, ChronoUnit.SECONDS); }
    public Duration plusSeconds(long count) { return plus(ofSeconds(count)); }
    public long toSeconds() { return Instant.EPOCH.until(end, ChronoUnit.SECONDS); }
    public static Duration ofMinutes(long count) { return of(count, ChronoUnit.MINUTES); }
    public Duration plusMinutes(long count) { return plus(ofMinutes(count)); }
    public long toMinutes() { return Instant.EPOCH.until(end, ChronoUnit.MINUTES); }
    public static Duration ofHours(long count) { return of(count, ChronoUnit.HOURS); }
    public Duration plusHours(long count) { return plus(ofHours(count)); }
    public long toHours() { return Instant.EPOCH.until(end, ChronoUnit.HOURS); }
    public static Duration ofDays(long count) { return of(count, ChronoUnit.DAYS); }
    public Duration plusDays(long count) { return plus(ofDays(count)); }
    public long toDays() { return Instant.EPOCH.until(end, ChronoUnit.DAYS); }
    public Duration plus(Duration other) { return new Duration(end.plus(other)); }
    public Duration minus(Duration other) { return plus(other.negated()); }

    public Duration multipliedBy(long factor) {
        return new Duration(Instant.ofEpochSecond(getSeconds() * factor, getNano() * factor));
    }

    public Duration dividedBy(long divisor) { return ofNanos(toNanos() / divisor); }
    public Duration negated() { return multipliedBy(-1); }
    public Duration abs() { return isNegative() ? negated() : this; }

    public Temporal addTo(Temporal start) {
        return start.plus(getSeconds(), ChronoUnit.SECONDS).plus(getNano(), ChronoUnit.NANOS);
    }

    public long getSeconds() { return end.getEpochSecond(); }
    public int getNano() { return end.getNano(); }
    public boolean isNegative() { return getSeconds() < 0; }
    public boolean isZero() { return equals(ZERO); }
    public int compareTo(Duration other) { return end.compareTo(other.end); }
    public boolean equals(Object other) { return other instanceof Duration && compareTo((Duration) other) == 0; }
    public int hashCode() { return end.hashCode(); }

    public static Duration between(Temporal start, Temporal end) {
        long seconds = start.until(end, ChronoUnit.SECONDS);
        return ofSeconds(seconds).plusNanos(start.plus(seconds, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS));
    }

    public String toString() {
        String seconds = java.math.BigDecimal.valueOf(plusMinutes(-toMinutes()).toNanos(),
            9).stripTrailingZeros().toPlainString();
        return isZero() ? "PT0S" : ("PT" + toHours() + "H" + toMinutes() % 60 + "M" + seconds
            + "S").replaceAll("(?<=[THM])0[HMS]", "");
    }
}

/** A span of years, months and days. */
public final class Period implements TemporalAmount {
    private int years, months, days;

    private Period() {}

    public static Period of(int years, int months, int days) {
        Period period = new Period();
        period.years = years;
        period.months = months;
        period.days = days;
        return period;
    }

    public static Period between(LocalDate start, LocalDate end) {
        int months = (int) start.until(end, ChronoUnit.MONTHS), days = end.getDayOfMonth() - start.getDayOfMonth();
        if (days < 0 && end.isAfter(start)) days = (int) (end.days - start.plusMonths(months).days);
        else if (days > 0 && end.isBefore(start)) days -= end.lengthOfMonth();
        return of(months / 12, months % 12, days);
    }

    public static Period ofYears(int years) { return of(years, 0, 0); }
    public static Period ofMonths(int months) { return of(0, months, 0); }
    public static Period ofWeeks(int weeks) { return of(0, 0, 7 * weeks); }
    public static Period ofDays(int days) { return of(0, 0, days); }
    public int getYears() { return years; }
    public int getMonths() { return months; }
    public int getDays() { return days; }
    public long toTotalMonths() { return 12L * years + months; }
    public Period negated() { return of(-years, -months, -days); }

    public Temporal addTo(Temporal start) {
        return start.plus(toTotalMonths(), ChronoUnit.MONTHS).plus(days, ChronoUnit.DAYS);
    }

    public boolean equals(Object other) { return other instanceof Period && toString().equals(other.toString()); }
    public int hashCode() { return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16); }

    public String toString() {
        return ("P" + years + "Y" + months + "M" + days + "D").replaceAll("(?<=[PYM])0[YMD]", "").replaceFirst("P$",
            "P0D");
    }
}

public enum DayOfWeek {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public int getValue() { return ordinal() + 1; }
    public DayOfWeek plus(long count) { return values()[(int) Math.floorMod(ordinal() + count, 7)]; }
    public DayOfWeek minus(long count) { return plus(-count); }

    public static DayOfWeek of(int value) {
        if (value < 1 || value > 7) throw new DateTimeException("Invalid value for " + ChronoField.DAY_OF_WEEK + ": "
            + value);
        return values()[value - 1];
    }

    public String getDisplayName(TextStyle style, java.util.Locale locale) {
        Separators.requireEnglish(locale, "MMM");
        return Moment.camel(style == TextStyle.FULL ? name() : name().substring(0, 3));
    }
}

public enum Month {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public int getValue() { return ordinal() + 1; }
    public Month plus(long count) { return values()[(int) Math.floorMod(ordinal() + count, 12)]; }
    public Month minus(long count) { return plus(-count); }
    public int length(boolean isLeap) { return this == FEBRUARY ? isLeap ? 29 : 28 : 31 - ordinal() % 7 % 2; }

    public static Month of(int value) {
        if (value < 1 || value > 12) throw new DateTimeException("Invalid value for " + ChronoField.MONTH_OF_YEAR
            + ": " + value);
        return values()[value - 1];
    }

    public String getDisplayName(TextStyle style, java.util.Locale locale) {
        Separators.requireEnglish(locale, "MMM");
        return Moment.camel(style == TextStyle.FULL ? name() : name().substring(0, 3));
    }
}
