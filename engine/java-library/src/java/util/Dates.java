package java.util;

import biglab.*;

/** A moment, as milliseconds since 1970. */
public class Date implements java.io.Serializable, Cloneable, Comparable<Date>, Timed {
    private long millis;

    /** Now. */
    public Date() { this(System.currentTimeMillis()); }
    public Date(long millis) { this.millis = millis; }
    @Deprecated public Date(int year, int month, int day) { this(year, month, day, 0, 0, 0); }

    @Deprecated public Date(int year, int month, int day, int hour, int minute, int second) {
        this(new GregorianCalendar(year + 1900, month, day, hour, minute, second).getTimeInMillis());
    }

    public long getTime() { return millis; }
    public void setTime(long millis) { this.millis = millis; }
    public long millis$() { return millis; }
    public int offset$() { return TimeZone.getDefault().getRawOffset() / 1000; }
    public boolean before(Date other) { return millis < other.millis; }
    public boolean after(Date other) { return millis > other.millis; }
    public int compareTo(Date other) { return Long.compare(millis, other.millis); }
    public boolean equals(Object other) { return other instanceof Date && millis == ((Date) other).millis; }
    public int hashCode() { return Long.hashCode(millis); }
    public Object clone() { return new Date(millis); }
    public java.time.Instant toInstant() { return java.time.Instant.ofEpochMilli(millis); }
    public static Date from(java.time.Instant instant) { return new Date(instant.toEpochMilli()); }
    public String toString() { return new java.text.SimpleDateFormat("EEE MMM dd HH:mm:ss z y").format(this); }
    @Deprecated public int getYear() { return get(Calendar.YEAR) - 1900; }
    @Deprecated public int getMonth() { return get(Calendar.MONTH); }
    @Deprecated public int getDate() { return get(Calendar.DATE); }
    @Deprecated public int getDay() { return get(Calendar.DAY_OF_WEEK) - 1; }
    @Deprecated public int getHours() { return get(Calendar.HOUR_OF_DAY); }
    @Deprecated public int getMinutes() { return get(Calendar.MINUTE); }
    @Deprecated public int getSeconds() { return get(Calendar.SECOND); }

    private int get(int field) {
        Calendar calendar = new GregorianCalendar();
        calendar.setTime(this);
        return calendar.get(field);
    }
}

/** In biglab, a fixed distance from Greenwich. */
public class TimeZone implements java.io.Serializable {
    private static TimeZone usual = new TimeZone("UTC", 0);
    private final String id;
    private final int offset;

    private TimeZone(String id, int offset) {
        this.id = id;
        this.offset = offset;
    }

    public static TimeZone getDefault() { return usual; }
    public static void setDefault(TimeZone zone) { usual = zone; }
    public String getID() { return id; }
    public int getRawOffset() { return offset; }
    public int getOffset(long millis) { return offset; }

    public static TimeZone getTimeZone(String id) {
        if (id.matches("(Etc/)?(UTC|GMT)")) return new TimeZone(id.replace("Etc/", ""), 0);
        if (!id.matches("GMT[-+]\\d\\d?(:?\\d\\d)?")) throw new NotSupported("The time zone " + id);
        int clock = Integer.parseInt(id.substring(4).replace(":", "")) * (id.length() < 7 ? 100 : 1);
        String name = String.format("%.4s%02d:%02d", id, clock / 100, clock % 100);
        return new TimeZone(name, (clock / 100 * 60 + clock % 100) * (id.charAt(3) == '-' ? -60000 : 60000));
    }
}

/** A moment as fields. Months count from 0, and weekdays from 1 for Sunday. */
public abstract class Calendar implements java.io.Serializable, Cloneable, Comparable<Calendar>, Timed {
    public static final int YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5, DAY_OF_MONTH = 5,
        DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13,
            MILLISECOND = 14;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7,
        JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6, AUGUST = 7, SEPTEMBER = 8,
        OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11, AM = 0, PM = 1;
    private static final int WEEK = 604800000, DAY = 86400000;
    // For each field: its milliseconds, and its letter in a pattern.
    private static final int[] SPANS = {0, 0, 0, WEEK, WEEK, DAY, DAY, DAY, WEEK, DAY / 2, 3600000, 3600000, 60000,
        1000, 1};
    private static final String LETTERS = "GyMwWdDuFaKHmsS";
    // These may be out of range until somebody reads, so that setting 31 and then January works in February.
    private long year, month, day, time;
    private TimeZone zone = TimeZone.getDefault();

    Calendar() { setTimeInMillis(System.currentTimeMillis()); }
    public static Calendar getInstance() { return new GregorianCalendar(); }
    public static Calendar getInstance(TimeZone zone) { return new GregorianCalendar(zone); }
    private long days() { return Dates.days(year, month + 1, day, true); }
    public long getTimeInMillis() { return days() * DAY + time - zone.getRawOffset(); }
    public final Date getTime() { return new Date(getTimeInMillis()); }
    public final void setTime(Date date) { setTimeInMillis(date.getTime()); }
    public TimeZone getTimeZone() { return zone; }
    public long millis$() { return getTimeInMillis(); }
    public int offset$() { return zone.getRawOffset() / 1000; }
    public final void clear() { setTimeInMillis(-zone.getRawOffset()); }
    public int compareTo(Calendar other) { return Long.compare(getTimeInMillis(), other.getTimeInMillis()); }
    public boolean before(Object other) { return other instanceof Calendar && compareTo((Calendar) other) < 0; }
    public boolean after(Object other) { return other instanceof Calendar && compareTo((Calendar) other) > 0; }
    public boolean equals(Object other) { return other instanceof Calendar && compareTo((Calendar) other) == 0; }
    public int hashCode() { return getTime().hashCode(); }

    public Object clone() {
        Calendar copy = getInstance(zone);
        copy.setTime(getTime());
        return copy;
    }

    public void setTimeZone(TimeZone zone) {
        time += zone.getRawOffset() - this.zone.getRawOffset();
        this.zone = zone;
    }

    public void setTimeInMillis(long millis) {
        time = Math.floorMod(millis += zone.getRawOffset(), DAY);
        long date = Dates.date((millis - time) / DAY, true);
        year = date >> 9;
        month = (date >> 5 & 15) - 1;
        day = date & 31;
    }

    public int get(int field) {
        setTimeInMillis(getTimeInMillis());
        if (field == YEAR || field == MONTH || field == DATE) return (int) (field == YEAR ? year : field == MONTH
            ? month : day);
        if (field == DAY_OF_WEEK) return (int) Math.floorMod(days() + 4, 7) + 1;
        if (field == AM_PM) return (int) time / SPANS[AM_PM];
        Object pattern = Dates.compile(LETTERS.substring(field, field + 1), false);
        return Integer.parseInt(Dates.format(pattern, days() * 86400 + time / 1000, (int) time % 1000 * 1000000, 0,
            "", null));
    }

    public void set(int field, int value) {
        if (field == YEAR) year = value;
        else if (field == MONTH) month = value;
        else if (field == DATE) day = value;
        else {
            long steps = value - ((Calendar) clone()).get(field);
            time += steps * SPANS[field];
        }
    }

    public final void set(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day, hour, minute, get(SECOND));
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        time = (hour * 3600L + minute * 60L + second) * 1000 + get(MILLISECOND);
        set(year, month, day);
    }

    /** Moves by an amount of a field, which may be negative. */
    public void add(int field, int amount) {
        setTimeInMillis(getTimeInMillis() + (long) amount * SPANS[field]);
        if (field > MONTH) return;
        month += field == YEAR ? 12L * amount : amount;
        day = Math.min(day, daysIn(month, 1));
    }

    private int daysIn(long first, int months) {
        return (int) (Dates.days(year, first + 1 + months, 1, true) - Dates.days(year, first + 1, 1, true));
    }

    public int getActualMaximum(int field) {
        int month = get(MONTH);
        if (field == DATE || field == DAY_OF_YEAR) return field == DATE ? daysIn(month, 1) : daysIn(0, 12);
        throw new NotSupported("Calendar.getActualMaximum of field " + field);
    }
}

public class GregorianCalendar extends Calendar {
    public GregorianCalendar() {}
    public GregorianCalendar(TimeZone zone) { setTimeZone(zone); }
    public GregorianCalendar(int year, int month, int day) { this(year, month, day, 0, 0, 0); }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        clear();
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) { return year % 4 == 0 && (year < 1582 || year % 100 != 0 || year % 400 == 0); }
}
