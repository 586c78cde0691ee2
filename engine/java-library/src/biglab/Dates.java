package biglab;

// The calendar and the date patterns, which all date classes share. A historic calendar is Caesar's before 1582.
public final class Dates {
    public static final long ABSENT = Long.MIN_VALUE, DAY = 86400000;
    // The styles from FULL to SHORT.
    public static final String[] DATES = {"EEEE, MMMM d, yyyy", "MMMM d, yyyy", "MMM d, yyyy", "M/d/yy"},
        TIMES = {"h:mm:ss a z", "h:mm:ss a z", "h:mm:ss a", "h:mm a"};

    // The year, month and day, in bits from 9, 5 and 0.
    public static native long date(long days, boolean isHistoric);
    public static native long days(long year, long month, long day, boolean isHistoric);
    public static native Object compile(String pattern, boolean isTime);
    // A zone is its id, perhaps with a blank and its short name.
    public static native String format(Object pattern, long second, int nano, int offset, String lacking, String zone);
    // The fields in the order of java_text's Field, and then where they end. After a failure, only the latter.
    public static native long[] scan(Object pattern, String text);
    public static native long resolve(Object pattern, long[] fields, boolean isLenient);
}
