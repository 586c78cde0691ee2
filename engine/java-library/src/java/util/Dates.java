package java.util;

import biglab.*;

/** A moment, as milliseconds since 1970. */
public class Date implements java.io.Serializable, Cloneable, Comparable<Date>, Timed {
    private long millis;

    /** Now. */
    public Date() { this(System.currentTimeMillis()); }
    public Date(long millis) { this.millis = millis; }
    @Deprecated public Date(int year, int month, int day) { this(year, month, day, 0, 0, 0); }
    @Deprecated public Date(int year, int month, int day, int h, int m) { this(year, month, day, h, m, 0); }

    @Deprecated public Date(int year, int month, int day, int hour, int minute, int second) {
        this(new GregorianCalendar(year + 1900, month, day, hour, minute, second).getTimeInMillis());
    }

    public long getTime() { return millis; }
    public void setTime(long millis) { this.millis = millis; }
    public long millis$() { return millis; }
    public int offset$() { return TimeZone.getDefault().getOffset(millis) / 1000; }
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
    @Deprecated public int getTimezoneOffset() { return -offset$() / 60; }
    @Deprecated public void setYear(int year) { set(Calendar.YEAR, year + 1900); }
    @Deprecated public void setMonth(int month) { set(Calendar.MONTH, month); }
    @Deprecated public void setDate(int day) { set(Calendar.DATE, day); }
    @Deprecated public void setHours(int hour) { set(Calendar.HOUR_OF_DAY, hour); }
    @Deprecated public void setMinutes(int minute) { set(Calendar.MINUTE, minute); }
    @Deprecated public void setSeconds(int second) { set(Calendar.SECOND, second); }
    @Deprecated public String toLocaleString() { return java.text.DateFormat.getDateTimeInstance().format(this); }
    private int get(int field) { return calendar().get(field); }

    private void set(int field, int value) {
        Calendar calendar = calendar();
        calendar.set(field, value);
        millis = calendar.getTimeInMillis();
    }

    private Calendar calendar() {
        Calendar calendar = new GregorianCalendar();
        calendar.setTime(this);
        return calendar;
    }
}

/** In biglab, a fixed distance from Greenwich, or one of the best-known zones. */
public class TimeZone implements java.io.Serializable {
    // The ids, the short name, the minutes east, the year since when that holds, and any span of years when it did not.
    private static final String[] NAMED = {"UTC|Etc/UTC UTC 0", "GMT|Etc/GMT GMT 0", "EST EST -300", "MST MST -420",
        "Asia/Kolkata|Asia/Calcutta|IST IST 330 1946", "Asia/Shanghai|Asia/Chongqing|PRC|CTT CST 480 1950 1986 1991",
        "Asia/Tokyo|JST JST 540 1952", "Asia/Seoul KST 540 1962 1987 1988", "Asia/Singapore SGT 480 1982",
        "Asia/Hong_Kong HKT 480 1980", "Asia/Taipei CST 480 1980", "Asia/Dubai GST 240 1920",
        "Asia/Karachi PKT 300 1952 2002 2009", "Asia/Dhaka BDT 360 1952 2009 2009", "Asia/Kathmandu NPT 345 1986",
        "Asia/Bangkok|Asia/Ho_Chi_Minh ICT 420 1976", "Asia/Jakarta WIB 420 1964", "Asia/Riyadh AST 180 1948",
        "Africa/Nairobi EAT 180 1960", "Africa/Lagos WAT 60 1920", "Africa/Johannesburg SAST 120 1945",
        // A second name is that of summer time: America's to the west of Greenwich, and else Europe's.
        "America/New_York|America/Toronto|US/Eastern EST/EDT -300 1987",
            "America/Chicago|US/Central|CST CST/CDT -360 1987",
        "America/Denver|US/Mountain MST/MDT -420 1987", "America/Los_Angeles|US/Pacific|PST PST/PDT -480 1987",
        "Europe/London GMT/BST 0 1996", "Europe/Lisbon WET/WEST 0 1997",
            "Europe/Athens|Europe/Helsinki EET/EEST 120 1996",
        "Europe/Paris|Europe/Berlin|Europe/Madrid|Europe/Rome|Europe/Amsterdam|Europe/Brussels|Europe/Vienna"
            + "|Europe/Zurich|Europe/Warsaw|Europe/Prague|Europe/Stockholm|Europe/Oslo|CET CET/CEST 60 1996",
        "Europe/Moscow MSK 180 2015"};
    private static TimeZone usual = new TimeZone("UTC", "UTC", 0);
    private final String id, name;
    private final int offset;
    private int[] years = {};

    private TimeZone(String id, String name, int minutes) {
        this.id = id;
        this.name = name;
        offset = minutes * 60000;
    }

    public static TimeZone getDefault() { return usual; }
    public static void setDefault(TimeZone zone) { usual = zone; }
    public String getID() { return id; }
    public String name$(long millis) { return name.split("/")[getOffset(millis) == offset ? 0 : 1]; }
    public int getRawOffset() { return offset; }
    public int getDSTSavings() { return useDaylightTime() ? 3600000 : 0; }
    public boolean useDaylightTime() { return name.contains("/"); }
    public boolean inDaylightTime(Date date) { return getOffset(date.getTime()) != offset; }
    public boolean equals(Object other) { return other instanceof TimeZone && id.equals(((TimeZone) other).id); }
    public int hashCode() { return offset; }

    public int getOffset(long millis) {
        long year = years.length == 0 ? 0 : Dates.date(Math.floorDiv(millis + offset, Dates.DAY), false) >> 9;
        if (years.length > 0 && year < years[0] || years.length > 1 && year >= years[1] && year <= years[2]) {
            throw new NotSupported("The time zone " + id + " in " + year);
        }
        if (!useDaylightTime()) return offset;
        boolean isOld = year < 2007;
        long start = offset >= 0 ? sunday(year, 3, 25) : isOld ? sunday(year, 4, 1) : sunday(year, 3, 8);
        long end = offset >= 0 || isOld ? sunday(year, 10, 25) : sunday(year, 11, 1);
        // Europe changes at one moment everywhere, and America at two on each zone's clocks.
        long clock = millis - 3600000 + Math.min(offset, 0);
        return clock >= start + (offset < 0 ? 3600000 : 0) && clock < end ? offset + 3600000 : offset;
    }

    // The start of the first Sunday from this day on.
    private static long sunday(long year, int month, int day) {
        long days = Dates.days(year, month, day, false);
        return (days + Math.floorMod(3 - days, 7)) * Dates.DAY;
    }

    // The offset of a time on the clock. The hour that comes twice has the preferred one, and the skipped hour
    // winter's.
    public int offsetOfClock$(long clock, int preferred) {
        for (int each : new int[] {preferred, offset + getDSTSavings()}) {
            if (getOffset(clock - each) == each) return each;
        }
        return offset;
    }

    public java.time.ZoneId toZoneId() {
        String[] regions = {"Asia/Kolkata", "Asia/Shanghai", "Asia/Tokyo", "-05:00", "-07:00", "America/Chicago",
            "America/Los_Angeles"};
        int place = Arrays.asList("IST", "CTT", "JST", "EST", "MST", "CST", "PST").indexOf(id);
        return java.time.ZoneId.of(place < 0 ? id : regions[place]);
    }

    public static TimeZone getTimeZone(java.time.ZoneId zone) {
        return getTimeZone(zone.getId().replaceFirst("^Z$", "UTC").replaceFirst("^(?=[-+])", "GMT"));
    }

    public static TimeZone getTimeZone(String id) {
        if (id.matches("GMT[-+]\\d\\d?(:?\\d\\d)?")) {
            int clock = Integer.parseInt(id.substring(4).replace(":", "")) * (id.length() < 7 ? 100 : 1);
            String name = String.format("%.4s%02d:%02d", id, clock / 100, clock % 100);
            return new TimeZone(name, name, (clock / 100 * 60 + clock % 100) * (id.charAt(3) == '-' ? -1 : 1));
        }
        for (String line : NAMED) {
            String[] words = line.split(" ");
            if (!Arrays.asList(words[0].split("\\|")).contains(id)) continue;
            TimeZone zone = new TimeZone(id, words[1], Integer.parseInt(words[2]));
            zone.years = new int[words.length - 3];
            for (int i = 3; i < words.length; i++) zone.years[i - 3] = Integer.parseInt(words[i]);
            return zone;
        }
        // Java takes an id that it does not know, such as this, for GMT.
        if (id.matches("UTC[-+].*")) return getTimeZone("GMT");
        throw new NotSupported("The time zone " + id);
    }
}

/** A moment as fields. Months count from 0, and weekdays from 1 for Sunday. */
public abstract class Calendar implements java.io.Serializable, Cloneable, Comparable<Calendar>, Timed {
    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5,
        DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8, AM_PM = 9, HOUR = 10,
        HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13, MILLISECOND = 14, ZONE_OFFSET = 15, DST_OFFSET = 16;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7,
        JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6, AUGUST = 7, SEPTEMBER = 8,
        OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11, AM = 0, PM = 1, SHORT = 1, LONG = 2;
    private static final int WEEK = 604800000, DAY = 86400000;
    // For each field: its milliseconds, and its least and greatest values.
    private static final int[] SPANS = {0, 0, 0, WEEK, WEEK, DAY, DAY, DAY, WEEK, DAY / 2, 3600000, 3600000, 60000,
        1000, 1}, LEAST = {0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0},
        MOST = {1, 292278994, 11, 53, 6, 31, 366, 7, 6, 1, 11, 23, 59, 59, 999};
    private static final String NAMES = "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR "
        + "DAY_OF_WEEK DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND";
    // These may be out of range until somebody reads, so that setting 31 and then January works in February.
    private long year, month, day, time;
    // A bit for each field that was last set beyond its range.
    private int beyond, firstDay = SUNDAY, leastDays = 1;
    private boolean isLenient = true;
    // After `clear`, and until a read, a week or a weekday means nothing without the other. One may wait here.
    private boolean isCleared, hasDate, isSettled;
    private int[] waiting;
    // A weekday that is set after a date counts in the week of the month that was last read. Otherwise this is -1.
    private int oldWeek = -1;
    private TimeZone zone = TimeZone.getDefault();
    private int offset;

    Calendar() { setTimeInMillis(System.currentTimeMillis()); }
    public static Calendar getInstance() { return new GregorianCalendar(); }
    public static Calendar getInstance(TimeZone zone) { return new GregorianCalendar(zone); }
    public static Calendar getInstance(Locale locale) { return new GregorianCalendar(locale); }
    public static Calendar getInstance(TimeZone zone, Locale locale) { return new GregorianCalendar(zone, locale); }
    /** With false, reading 31 February throws, and is not a day in March. */
    public void setLenient(boolean isLenient) { this.isLenient = isLenient; }
    public boolean isLenient() { return isLenient; }
    public void setFirstDayOfWeek(int weekday) { firstDay = weekday; }
    public int getFirstDayOfWeek() { return firstDay; }
    public void setMinimalDaysInFirstWeek(int count) { leastDays = count; }
    public int getMinimalDaysInFirstWeek() { return leastDays; }
    public int getMinimum(int field) { return LEAST[field]; }
    public int getMaximum(int field) { return MOST[field]; }
    public final java.time.Instant toInstant() { return getTime().toInstant(); }
    public final void clear(int field) { set(field, field == YEAR ? 1970 : LEAST[field]); }
    public final Date getTime() { return new Date(getTimeInMillis()); }
    public final void setTime(Date date) { setTimeInMillis(date.getTime()); }
    public TimeZone getTimeZone() { return zone; }
    public long millis$() { return getTimeInMillis(); }
    public int offset$() { return zone.getOffset(getTimeInMillis()) / 1000; }
    public int compareTo(Calendar other) { return Long.compare(getTimeInMillis(), other.getTimeInMillis()); }
    public boolean before(Object other) { return other instanceof Calendar && compareTo((Calendar) other) < 0; }
    public boolean after(Object other) { return other instanceof Calendar && compareTo((Calendar) other) > 0; }
    public boolean equals(Object other) { return other instanceof Calendar && compareTo((Calendar) other) == 0; }
    public int hashCode() { return getTime().hashCode(); }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    public final void clear() {
        year = 1970;
        month = time = beyond = 0;
        day = 1;
        waiting = null;
        oldWeek = -1;
        isCleared = true;
        hasDate = isSettled = false;
    }

    private long days() { return Dates.days(year, month + 1, day, true); }
    private long localMillis() { return days() * DAY + time; }
    private long clockMillis() { return localMillis() - zone.offsetOfClock$(localMillis(), offset); }

    public long getTimeInMillis() {
        if (!isLenient && beyond != 0) {
            throw new IllegalArgumentException(NAMES.split(" ")[Integer.numberOfTrailingZeros(beyond)]);
        }
        if (!isLenient && day <= 31 && day > daysIn(month, 1)) {
            throw new IllegalArgumentException("MONTH: " + month + " -> " + (month + 1));
        }
        if (isCleared && waiting != null && !hasDate) move(waiting[0], waiting[1]);
        if (isCleared && waiting != null && !hasDate && waiting[0] != DAY_OF_WEEK) move(DAY_OF_WEEK, firstDay);
        long millis = clockMillis();
        if (!isSettled) setTimeInMillis(millis);
        return millis;
    }

    public void setTimeZone(TimeZone zone) {
        long millis = clockMillis();
        this.zone = zone;
        // Fields that were set, and not yet read, keep their values.
        if (isSettled) setTimeInMillis(millis);
    }

    public void setTimeInMillis(long millis) {
        time = Math.floorMod(millis += offset = zone.getOffset(millis), DAY);
        beyond = 0;
        isCleared = hasDate = false;
        isSettled = true;
        long date = Dates.date((millis - time) / DAY, true);
        year = date >> 9;
        month = (date >> 5 & 15) - 1;
        day = date & 31;
    }

    public int get(int field) {
        getTimeInMillis();
        if (field > MILLISECOND) return field == ZONE_OFFSET ? zone.getRawOffset() : offset - zone.getRawOffset();
        if (field >= AM_PM) return (int) time / SPANS[field] % (MOST[field] + 1);
        switch (field) {
            case ERA: return year > 0 ? 1 : 0;
            case YEAR: return (int) (year > 0 ? year : 1 - year);
            case MONTH: return (int) month;
            case WEEK_OF_YEAR: return (int) (anchor() - Dates.days(getWeekYear(), 1, 1, true)) / 7 + 1;
            case WEEK_OF_MONTH: return (int) (anchor() - days() + day + 6) / 7;
            case DATE: return (int) day;
            case DAY_OF_YEAR: return (int) (days() - Dates.days(year, 1, 0, true));
            case DAY_OF_WEEK: return (int) Math.floorMod(days() + 4, 7) + 1;
            default: return (int) (day + 6) / 7;
        }
    }

    // A week belongs where one of its days falls: in America, its Saturday.
    private long anchor() { return 7 - leastDays - inWeek(get(DAY_OF_WEEK)) + days(); }
    private int inWeek(int weekday) { return Math.floorMod(weekday - firstDay, 7); }
    public int getWeekYear() { return (int) (Dates.date(anchor(), true) >> 9); }

    public String getDisplayName(int field, int style, Locale locale) {
        if (field != MONTH && field != DAY_OF_WEEK && field != AM_PM && field != ERA) return null;
        String letter = field == MONTH ? "M" : field == AM_PM ? "a" : field == ERA ? "G" : "E";
        java.text.DateFormat format = new java.text.SimpleDateFormat(letter.repeat(2 + style), locale);
        format.setTimeZone(zone);
        return format.format(getTime());
    }

    public void set(int field, int value) {
        if (field == ERA || field > MILLISECOND) throw new NotSupported("Setting a Calendar's era or offset");
        if (isSettled) oldWeek = get(WEEK_OF_MONTH);
        if (field == WEEK_OF_YEAR || field == WEEK_OF_MONTH || field == DAY_OF_WEEK_IN_MONTH) oldWeek = -1;
        if (field == DAY_OF_WEEK && oldWeek >= 0) move(WEEK_OF_MONTH, oldWeek);
        beyond = beyond & ~(1 << field) | (value < LEAST[field] || value > MOST[field] ? 1 << field : 0);
        isSettled = false;
        hasDate |= field == DATE;
        if (field == YEAR) year = value;
        else if (field == MONTH) month = value;
        else if (field == DATE) day = value;
        else if (field >= AM_PM) {
            time += (value - Math.floorMod(time, DAY) / SPANS[field] % (MOST[field] + 1)) * SPANS[field];
        } else if (!isCleared || field == DAY_OF_YEAR) move(field, value);
        else if (waiting == null || waiting[0] == field) waiting = new int[] {field, value};
        else {
            isCleared = false;
            boolean isWeekday = field == DAY_OF_WEEK;
            move(isWeekday ? field : waiting[0], isWeekday ? value : waiting[1]);
            move(isWeekday ? waiting[0] : field, isWeekday ? waiting[1] : value);
        }
    }

    // Goes to the day on which a field of days or weeks has this value.
    private void move(int field, int value) {
        Calendar now = getInstance(zone);
        now.setTimeInMillis(clockMillis());
        now.firstDay = firstDay;
        now.leastDays = leastDays;
        // Counting starts in the year or month that was set, though a move may have left it.
        long first = Dates.days(year, field == WEEK_OF_YEAR || field == DAY_OF_YEAR ? 1 : month + 1, 1, true);
        if (field == DAY_OF_WEEK) day += inWeek(value) - inWeek(now.get(field));
        else if (field == DAY_OF_YEAR) day += first + value - 1 - days();
        else if (field != DAY_OF_WEEK_IN_MONTH) day += 7 * (value - 1 - Math.floorDiv(now.anchor() - first, 7));
        else if (value < 0) day += 7 * (value - Math.floorDiv(day - 1 - daysIn(month, 1), 7));
        else day += 7 * (value - 1 - Math.floorDiv(day - 1, 7));
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(SECOND, second);
    }

    public void roll(int field, boolean isUp) { roll(field, isUp ? 1 : -1); }

    /** Like add, but goes round without changing the larger fields. */
    public void roll(int field, int amount) {
        if (field == WEEK_OF_YEAR || field == WEEK_OF_MONTH) throw new NotSupported("Rolling a Calendar's week");
        int now = get(field), least = LEAST[field];
        int to = Math.floorMod(now - least + amount, getActualMaximum(field) - least + 1) + least;
        if (field == DAY_OF_WEEK) set(field, to);
        else add(field, to - now);
    }

    /** Moves by an amount of a field, which may be negative. */
    public void add(int field, int amount) {
        long span = (long) amount * SPANS[field];
        // A day later, the clock shows the same time, even if summer time has begun.
        setTimeInMillis(getTimeInMillis() + (field < AM_PM ? 0 : span));
        if (field < AM_PM) day += span / DAY;
        if (field <= MONTH) {
            month += field == YEAR ? 12L * amount : amount;
            day = Math.min(day, daysIn(month, 1));
        }
        setTimeInMillis(clockMillis());
    }

    private int daysIn(long first, int months) {
        return (int) (Dates.days(year, first + 1 + months, 1, true) - Dates.days(year, first + 1, 1, true));
    }

    public int getActualMinimum(int field) { return LEAST[field]; }

    public int getActualMaximum(int field) {
        int length = daysIn(get(MONTH), 1);
        switch (field) {
            case DATE: return length;
            case DAY_OF_YEAR: return daysIn(0, 12);
            case WEEK_OF_MONTH: return on(DATE, length).get(field);
            case WEEK_OF_YEAR: return on(DAY_OF_YEAR, daysIn(0, 12) - 7 + leastDays).get(field);
            case DAY_OF_WEEK_IN_MONTH: return get(field) + (length - (int) day) / 7;
            default: return MOST[field];
        }
    }

    private Calendar on(int field, int value) {
        Calendar copy = (Calendar) clone();
        copy.set(field, value);
        return copy;
    }
}

public class GregorianCalendar extends Calendar {
    public static final int BC = 0, AD = 1;

    public GregorianCalendar() {}
    public GregorianCalendar(Locale locale) { this(TimeZone.getDefault(), locale); }
    public GregorianCalendar(TimeZone zone) { setTimeZone(zone); }
    public GregorianCalendar(int year, int month, int day) { this(year, month, day, 0, 0, 0); }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        clear();
        set(year, month, day, hour, minute, second);
    }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        this(zone);
        java.time.temporal.WeekFields weeks = java.time.temporal.WeekFields.of(locale);
        setFirstDayOfWeek(weeks.getFirstDayOfWeek().getValue() % 7 + 1);
        setMinimalDaysInFirstWeek(weeks.getMinimalDaysInFirstWeek());
    }

    public java.time.ZonedDateTime toZonedDateTime() { return toInstant().atZone(getTimeZone().toZoneId()); }
    public boolean isLeapYear(int year) { return year % 4 == 0 && (year < 1582 || year % 100 != 0 || year % 400 == 0); }
}
