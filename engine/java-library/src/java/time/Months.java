package java.time;

import biglab.*;
import java.time.format.*;
import java.time.temporal.*;

/** A month of one year, such as 2024-02. */
public final class YearMonth extends Moment<YearMonth> implements MonthParts<YearMonth> {
    static final String DAYS = "DdYwWEecF" + TIME + ZONE;

    private YearMonth(long days) { super(days - (Dates.date(days, false) & 31) + 1, 0, DAYS); }
    protected YearMonth at(long days, long nanos) { return new YearMonth(days); }
    public static YearMonth now() { return from(LocalDate.now()); }
    public static YearMonth of(int year, int month) { return from(LocalDate.of(year, month, 1)); }
    public static YearMonth of(int year, Month month) { return of(year, month.getValue()); }
    public static YearMonth from(TemporalAccessor value) { return new YearMonth(need(value, "YearMonth", "M").days); }
    public static YearMonth parse(CharSequence text) { return parse(text, DateTimeFormatter.ofPattern("uuuu-MM")); }

    public static YearMonth parse(CharSequence text, DateTimeFormatter format) {
        return from(Parts.parse(text, format, "YearMonth", "M"));
    }

    public LocalDate atDay(int day) { return LocalDate.of(getYear(), getMonth(), day); }
    public LocalDate atEndOfMonth() { return atDay(lengthOfMonth()); }
    public int lengthOfMonth() { return atDay(1).lengthOfMonth(); }
    public int lengthOfYear() { return atDay(1).lengthOfYear(); }
    public boolean isLeapYear() { return Year.isLeap(getYear()); }
    public boolean isValidDay(int day) { return day > 0 && day <= lengthOfMonth(); }
    public int hashCode() { return getYear() ^ getMonthValue() << 27; }
    public String toString() { return String.format("%04d-%02d", getYear(), getMonthValue()); }
}

public final class Year extends Moment<Year> implements YearParts<Year> {
    private Year(long year) { super(Dates.days(year, 1, 1, false), 0, "MLQq" + YearMonth.DAYS); }
    protected Year at(long days, long nanos) { return new Year(Dates.date(days, false) >> 9); }
    public static Year now() { return from(LocalDate.now()); }
    public static Year of(int year) { return new Year(year); }
    public static Year from(TemporalAccessor value) { return of(need(value, "Year", "y").get(ChronoField.YEAR)); }
    public static Year parse(CharSequence text) { return parse(text, DateTimeFormatter.ofPattern("uuuu")); }
    public static Year parse(CharSequence text, DateTimeFormatter f) { return from(Parts.parse(text, f, "Year", "y")); }
    public static boolean isLeap(long year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }
    public boolean isLeap() { return isLeap(getValue()); }
    public int getValue() { return get(ChronoField.YEAR); }
    public int length() { return isLeap() ? 366 : 365; }
    public LocalDate atDay(int day) { return LocalDate.ofYearDay(getValue(), day); }
    public YearMonth atMonth(int month) { return YearMonth.of(getValue(), month); }
    public YearMonth atMonth(Month month) { return atMonth(month.getValue()); }
    public int hashCode() { return getValue(); }
    public String toString() { return "" + getValue(); }
}

public enum Month implements TemporalAdjuster {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public int getValue() { return ordinal() + 1; }
    public static Month from(TemporalAccessor date) { return of(date.get(ChronoField.MONTH_OF_YEAR)); }
    public Temporal adjustInto(Temporal date) { return date.with(ChronoField.MONTH_OF_YEAR, getValue()); }
    public int minLength() { return length(false); }
    public int maxLength() { return length(true); }
    public Month firstMonthOfQuarter() { return minus(ordinal() % 3); }
    public Month plus(long count) { return values()[(int) Math.floorMod(ordinal() + count, 12)]; }
    public Month minus(long count) { return plus(-count); }
    public int length(boolean isLeap) { return this == FEBRUARY ? isLeap ? 29 : 28 : 31 - ordinal() % 7 % 2; }

    public static Month of(int value) {
        if (value < 1 || value > 12) throw new DateTimeException("Invalid value for " + ChronoField.MONTH_OF_YEAR
            + ": " + value);
        return values()[value - 1];
    }

    public String getDisplayName(TextStyle style, java.util.Locale locale) { return Parts.name(this, style, locale); }
}

public enum DayOfWeek implements TemporalAdjuster {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public int getValue() { return ordinal() + 1; }
    public static DayOfWeek from(TemporalAccessor date) { return of(date.get(ChronoField.DAY_OF_WEEK)); }
    public Temporal adjustInto(Temporal date) { return date.with(ChronoField.DAY_OF_WEEK, getValue()); }
    public DayOfWeek plus(long count) { return values()[(int) Math.floorMod(ordinal() + count, 7)]; }
    public DayOfWeek minus(long count) { return plus(-count); }

    public static DayOfWeek of(int value) {
        if (value < 1 || value > 7) throw new DateTimeException("Invalid value for " + ChronoField.DAY_OF_WEEK + ": "
            + value);
        return values()[value - 1];
    }

    public String getDisplayName(TextStyle style, java.util.Locale locale) { return Parts.name(this, style, locale); }
}
