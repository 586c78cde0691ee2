package java.time;

import biglab.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.TimeZone;

abstract class Zoned<T extends Zoned<T>> extends Moment<T> implements DateParts<T>, TimeParts<T> {
    final ZoneId zone;

    Zoned(long days, long nanos, ZoneId zone) {
        super(days, nanos, "");
        this.zone = zone;
        if (zone.rules != null) zone.rules.getOffset(millis$());
    }

    public int offset$() { return zone.seconds; }
    public String zone$() { return zone.rules == null ? "" + zone : zone + " " + zone.rules.name$(); }
    public ZoneOffset getOffset() { return ZoneOffset.ofTotalSeconds(zone.seconds); }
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
    ZonedDateTime(long days, long nanos, ZoneId zone) { super(days, nanos, zone); }
    protected ZonedDateTime at(long days, long nanos) { return new ZonedDateTime(days, nanos, zone); }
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
        return zoned.toLocalDateTime().atZone(zoned.zone);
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
    OffsetDateTime(long days, long nanos, ZoneId offset) { super(days, nanos, offset); }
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

/** In biglab, a fixed distance from UTC, or a zone that keeps no summer time. */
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
        if (id.matches("(?!UTC|GMT|PRC)[A-Z][A-Z]T")) throw new DateTimeException("Unknown time-zone ID: " + id);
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
