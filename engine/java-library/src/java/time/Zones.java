package java.time;

import biglab.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.TimeZone;

abstract class Zoned<T extends Zoned<T>> extends Moment<T> implements DateParts<T>, TimeParts<T> {
    final ZoneId zone;
    private final int offset;

    Zoned(long days, long nanos, ZoneId zone, int offset) {
        super(days, nanos, "");
        this.zone = zone;
        this.offset = offset;
    }

    public int offset$() { return offset; }
    public String zone$() { return zone.rules == null ? "" + zone : zone + " " + zone.rules.name$(millis$()); }
    public ZoneOffset getOffset() { return ZoneOffset.ofTotalSeconds(offset); }
    public LocalDate toLocalDate() { return LocalDate.from(this); }
    public LocalTime toLocalTime() { return LocalTime.from(this); }
    public LocalDateTime toLocalDateTime() { return LocalDateTime.from(this); }
    public Instant toInstant() { return Instant.from(this); }
    public long toEpochSecond() { return seconds$(); }

    public String toString() {
        return "" + toLocalDateTime() + getOffset() + (zone instanceof ZoneOffset ? "" : "[" + zone + "]");
    }
}

public final class ZonedDateTime extends Zoned<ZonedDateTime> {
    private ZonedDateTime(long days, long nanos, ZoneId zone, int offset) {
        super(days, nanos + offset * SECOND, zone, offset);
    }
    protected ZonedDateTime at(long days, long nanos) { return ofClock(days, nanos, zone, offset$()); }

    static ZonedDateTime ofUtc(long days, long nanos, ZoneId zone) {
        int offset = zone.rules == null ? zone.seconds : zone.rules.getOffset(millis(days, nanos)) / 1000;
        return new ZonedDateTime(days, nanos, zone, offset);
    }

    static ZonedDateTime ofClock(long days, long nanos, ZoneId zone, int preferred) {
        int offset = zone.rules == null ? zone.seconds : zone.rules.offsetOfClock$(millis(days, nanos),
            preferred * 1000) / 1000;
        return ofUtc(days, nanos - offset * SECOND, zone);
    }

    private static long millis(long days, long nanos) { return days * 86400000 + Math.floorDiv(nanos, 1000000); }
    // Hours are counted as they pass, and days on the calendar.
    private static boolean isTime(TemporalUnit unit) { return ((ChronoUnit) unit).compareTo(ChronoUnit.DAYS) < 0; }

    public ZonedDateTime plus(long amount, TemporalUnit unit) {
        return isTime(unit) ? toInstant().plus(amount, unit).atZone(zone) : super.plus(amount, unit);
    }

    public long until(Temporal end, TemporalUnit unit) {
        Instant last = Instant.from(end);
        return isTime(unit) ? toInstant().until(last, unit)
            : toLocalDateTime().until(last.atZone(zone).toLocalDateTime(), unit);
    }

    // Setting the hour sets the clock.
    public ZonedDateTime with(TemporalField field, long value) {
        LocalDateTime clock = toLocalDateTime().with(field, value);
        return at(clock.days, clock.nanos);
    }

    public static ZonedDateTime now() { return now(ZoneId.systemDefault()); }
    public static ZonedDateTime now(ZoneId zone) { return Instant.now().atZone(zone); }
    public static ZonedDateTime of(LocalDateTime time, ZoneId zone) { return time.atZone(zone); }
    public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) { return of(date.atTime(time), zone); }
    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) { return instant.atZone(zone); }
    public static ZonedDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME); }

    public static ZonedDateTime of(int year, int month, int day, int h, int m, int s, int nano, ZoneId zone) {
        return LocalDateTime.of(year, month, day, h, m, s, nano).atZone(zone);
    }

    public static ZonedDateTime from(TemporalAccessor value) {
        Zoned<?> zoned = (Zoned<?>) need(value, "ZonedDateTime", "dV");
        return zoned.toInstant().atZone(zoned.zone);
    }

    public static ZonedDateTime parse(CharSequence text, DateTimeFormatter format) {
        return from(Parts.parse(text, format, "ZonedDateTime", "V"));
    }

    public ZoneId getZone() { return zone; }
    public ZonedDateTime withZoneSameInstant(ZoneId zone) { return toInstant().atZone(zone); }
    public ZonedDateTime withZoneSameLocal(ZoneId zone) { return toLocalDateTime().atZone(zone); }
    public OffsetDateTime toOffsetDateTime() { return toLocalDateTime().atOffset(getOffset()); }
    public int hashCode() { return toOffsetDateTime().hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3); }
}

/** A date and a time with their distance from Greenwich, such as 2024-02-29T14:30+05:30. */
public final class OffsetDateTime extends Zoned<OffsetDateTime> {
    OffsetDateTime(long days, long nanos, ZoneId offset) { super(days, nanos, offset, offset.seconds); }
    protected OffsetDateTime at(long days, long nanos) { return new OffsetDateTime(days, nanos, zone); }
    public static OffsetDateTime now() { return from(ZonedDateTime.now()); }
    public static OffsetDateTime now(ZoneId zone) { return from(ZonedDateTime.now(zone)); }
    public static OffsetDateTime of(LocalDateTime time, ZoneOffset offset) { return time.atOffset(offset); }
    public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) { return from(instant.atZone(zone)); }
    public static OffsetDateTime from(TemporalAccessor value) { return ZonedDateTime.from(value).toOffsetDateTime(); }

    public static OffsetDateTime of(int year, int month, int day, int h, int m, int s, int nano, ZoneOffset offset) {
        return LocalDateTime.of(year, month, day, h, m, s, nano).atOffset(offset);
    }

    public static OffsetDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME);
    }

    public static OffsetDateTime parse(CharSequence text, DateTimeFormatter format) {
        return from(Parts.parse(text, format, "OffsetDateTime", "V"));
    }

    public ZonedDateTime toZonedDateTime() { return ZonedDateTime.from(this); }
    public ZonedDateTime atZoneSameInstant(ZoneId zone) { return toInstant().atZone(zone); }
    public OffsetDateTime withOffsetSameInstant(ZoneOffset offset) { return toInstant().atOffset(offset); }
    public OffsetDateTime withOffsetSameLocal(ZoneOffset offset) { return toLocalDateTime().atOffset(offset); }
    public int hashCode() { return toLocalDateTime().hashCode() ^ zone.seconds; }
}

/** In biglab, a fixed distance from UTC, or one of the best-known zones. */
public class ZoneId implements java.io.Serializable {
    private final String id;
    final int seconds;
    // Null for a plain distance.
    TimeZone rules;

    ZoneId(String id, int seconds) {
        this.id = id;
        this.seconds = seconds;
    }

    public static ZoneId systemDefault() { return TimeZone.getDefault().toZoneId(); }
    public String getId() { return id; }
    public String toString() { return id; }
    public boolean equals(Object other) { return other instanceof ZoneId && id.equals(other.toString()); }
    public int hashCode() { return id.hashCode(); }

    public static ZoneId of(String id) {
        if (id.matches(".?|[-+].*")) return ZoneOffset.of(id);
        if (id.matches("(UTC|GMT)[-+].*")) {
            ZoneId offset = ZoneOffset.of(id.substring(3));
            return new ZoneId(id.substring(0, 3) + (offset.seconds == 0 ? "" : offset), offset.seconds);
        }
        if (id.matches("(?!UTC|GMT|CET)[A-Z][A-Z]T")) throw new DateTimeException("Unknown time-zone ID: " + id);
        TimeZone rules = TimeZone.getTimeZone(id);
        ZoneId zone = new ZoneId(id, rules.getRawOffset() / 1000);
        zone.rules = rules;
        return zone;
    }
}

public final class ZoneOffset extends ZoneId {
    public static final ZoneOffset UTC = ofTotalSeconds(0);

    private ZoneOffset(int s) { super(s == 0 ? "Z" : (s < 0 ? "-" : "+") + LocalTime.ofSecondOfDay(Math.abs(s)), s); }
    public static ZoneOffset ofHours(int hours) { return ofHoursMinutes(hours, 0); }
    public int getTotalSeconds() { return seconds; }
    public int hashCode() { return seconds; }

    public static ZoneOffset ofTotalSeconds(int seconds) {
        if (Math.abs(seconds) <= 18 * 3600) return new ZoneOffset(seconds);
        throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
    }

    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        if (Math.abs(hours) <= 18) return ofTotalSeconds(hours * 3600 + minutes * 60);
        throw new DateTimeException("Zone offset hours not in valid range: value " + hours
            + " is not in the range -18 to 18");
    }

    public static ZoneOffset of(String id) {
        if (id.equals("Z")) return UTC;
        if (!id.matches("[-+](\\d|\\d\\d(:?[0-5]\\d)?)")) {
            throw new DateTimeException("Invalid ID for ZoneOffset, invalid format: " + id);
        }
        int clock = Integer.parseInt(id.replace(":", "")) * (id.length() < 4 ? 100 : 1);
        return ofHoursMinutes(clock / 100, clock % 100);
    }
}
