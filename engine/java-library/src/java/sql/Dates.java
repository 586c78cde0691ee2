package java.sql;

import java.text.*;
import java.time.*;

public class Date extends java.util.Date {
    public Date(long millis) { super(millis); }
    public static Date valueOf(LocalDate date) { return valueOf(date.toString()); }
    public LocalDate toLocalDate() { return LocalDate.parse(toString()); }
    public String toString() { return new SimpleDateFormat("yyyy-MM-dd").format(this); }

    public static Date valueOf(String text) {
        if (text == null || !text.matches("\\d{4}-\\d\\d?-\\d\\d?")) throw new IllegalArgumentException();
        return new Date(Timestamp.valueOf(text + " 0:0:0").getTime());
    }
}

/** A moment, to the millisecond in biglab. */
public class Timestamp extends java.util.Date {
    public Timestamp(long millis) { super(millis); }
    public static Timestamp from(Instant instant) { return new Timestamp(instant.toEpochMilli()); }
    public static Timestamp valueOf(LocalDateTime time) {
        return from(time.atZone(ZoneId.systemDefault()).toInstant());
    }
    public LocalDateTime toLocalDateTime() { return LocalDateTime.ofInstant(toInstant(), ZoneId.systemDefault()); }
    public int getNanos() { return toInstant().getNano(); }

    public String toString() {
        return new SimpleDateFormat("yyyy-MM-dd HH:mm:ss.SSS").format(this).replaceFirst("00?$", "");
    }

    public static Timestamp valueOf(String text) {
        String[] parts = (text.trim() + ".0").split("\\.");
        if (!parts[1].matches("\\d{1,3}0*")) throw new biglab.NotSupported("A Timestamp finer than a millisecond");
        try {
            String whole = parts[0] + "." + (parts[1] + "00").substring(0, 3);
            return new Timestamp(new SimpleDateFormat("yyyy-MM-dd HH:mm:ss.S").parse(whole).getTime());
        } catch (ParseException e) {
            throw new IllegalArgumentException("Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]");
        }
    }
}
