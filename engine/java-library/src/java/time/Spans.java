package java.time;

import java.math.BigDecimal;
import java.time.format.*;
import java.time.temporal.*;

/** An exact span of time. */
public final class Duration implements TemporalAmount, Comparable<Duration> {
    public static final Duration ZERO = new Duration(Instant.EPOCH);
    // Where it ends if it starts in 1970.
    private final Instant end;

    private Duration(Instant end) { this.end = end; }

    public static Duration of(long amount, TemporalUnit unit) {
        if (Instant.EPOCH.isSupported(unit)) return new Duration(Instant.EPOCH.plus(amount, unit));
        throw new UnsupportedTemporalTypeException("Unit must not have an estimated duration");
    }

    public static Duration parse(CharSequence text) {
        String whole = "(?:([-+]?\\d+)";
        BigDecimal[] parts = Period.scan(text, "Duration",
            whole + "D)?(?:T(?=.)" + whole + "H)?" + whole + "M)?(?:([-+]?\\d+(?:\\.\\d{0,9})?)S)?)?");
        return ofDays(parts[0].longValue()).plusHours(parts[1].longValue()).plusMinutes(parts[2].longValue())
            .plus(ofSeconds(parts[3]));
    }

    private static Duration ofSeconds(BigDecimal seconds) {
        return ofSeconds(seconds.longValue(), seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue());
    }

    private BigDecimal exactSeconds() { return BigDecimal.valueOf(getNano(), 9).add(new BigDecimal(getSeconds())); }
    public static Duration ofNanos(long count) { return of(count, ChronoUnit.NANOS); }
    public Duration plusNanos(long count) { return plus(ofNanos(count)); }
    public Duration minusNanos(long count) { return plusNanos(-count); }
    public long toNanos() { return Instant.EPOCH.until(end, ChronoUnit.NANOS); }
    public static Duration ofMillis(long count) { return of(count, ChronoUnit.MILLIS); }
    public Duration plusMillis(long count) { return plus(ofMillis(count)); }
    public Duration minusMillis(long count) { return plusMillis(-count); }
    public long toMillis() { return end.toEpochMilli(); }
    public static Duration ofSeconds(long count) { return of(count, ChronoUnit.SECONDS); }
    public Duration plusSeconds(long count) { return plus(ofSeconds(count)); }
    public Duration minusSeconds(long count) { return plusSeconds(-count); }
    public long toSeconds() { return Instant.EPOCH.until(end, ChronoUnit.SECONDS); }
    public static Duration ofMinutes(long count) { return of(count, ChronoUnit.MINUTES); }
    public Duration plusMinutes(long count) { return plus(ofMinutes(count)); }
    public Duration minusMinutes(long count) { return plusMinutes(-count); }
    public long toMinutes() { return Instant.EPOCH.until(end, ChronoUnit.MINUTES); }
    public static Duration ofHours(long count) { return of(count, ChronoUnit.HOURS); }
    public Duration plusHours(long count) { return plus(ofHours(count)); }
    public Duration minusHours(long count) { return plusHours(-count); }
    public long toHours() { return Instant.EPOCH.until(end, ChronoUnit.HOURS); }
    public static Duration ofDays(long count) { return of(count, ChronoUnit.DAYS); }
    public Duration plusDays(long count) { return plus(ofDays(count)); }
    public Duration minusDays(long count) { return plusDays(-count); }
    public long toDays() { return Instant.EPOCH.until(end, ChronoUnit.DAYS); }
    public static Duration ofSeconds(long seconds, long nanos) { return ofSeconds(seconds).plusNanos(nanos); }
    public Duration plus(long amount, TemporalUnit unit) { return plus(of(amount, unit)); }
    public Duration minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }
    public Duration plus(Duration other) { return new Duration(end.plus(other)); }
    public Duration minus(Duration other) { return plus(other.negated()); }

    public Duration multipliedBy(long factor) {
        return new Duration(Instant.ofEpochSecond(getSeconds() * factor, getNano() * factor));
    }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) throw new ArithmeticException("Cannot divide by zero");
        return ofSeconds(exactSeconds().divide(new BigDecimal(divisor), BigDecimal.ROUND_DOWN));
    }

    public Temporal subtractFrom(Temporal start) { return negated().addTo(start); }
    public Duration negated() { return multipliedBy(-1); }
    public Duration abs() { return isNegative() ? negated() : this; }

    public Temporal addTo(Temporal start) {
        return isZero() ? start : start.plus(getSeconds(), ChronoUnit.SECONDS).plus(getNano(), ChronoUnit.NANOS);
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
        String seconds = minusMinutes(toMinutes()).exactSeconds().stripTrailingZeros().toPlainString();
        String full = "PT" + toHours() + "H" + toMinutes() % 60 + "M" + seconds + "S";
        return isZero() ? "PT0S" : full.replaceAll("(?<=[THM])0[HMS]", "");
    }
}

/** A span of years, months and days. */
public final class Period implements TemporalAmount {
    public static final Period ZERO = of(0, 0, 0);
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
    public Period negated() { return multipliedBy(-1); }
    public Period multipliedBy(int factor) { return of(years * factor, months * factor, days * factor); }
    public Period normalized() { return of((int) toTotalMonths() / 12, (int) toTotalMonths() % 12, days); }
    public Period plus(Period other) { return of(years + other.years, months + other.months, days + other.days); }
    public Period minus(Period other) { return plus(other.negated()); }
    public Period plusYears(long count) { return plus(ofYears((int) count)); }
    public Period plusMonths(long count) { return plus(ofMonths((int) count)); }
    public Period plusDays(long count) { return plus(ofDays((int) count)); }
    public Period minusYears(long count) { return plusYears(-count); }
    public Period minusMonths(long count) { return plusMonths(-count); }
    public Period minusDays(long count) { return plusDays(-count); }
    public boolean isZero() { return equals(ZERO); }
    public boolean isNegative() { return (years | months | days) < 0; }
    public Temporal subtractFrom(Temporal start) { return negated().addTo(start); }

    public Temporal addTo(Temporal start) {
        if (months != 0) start = start.plus(toTotalMonths(), ChronoUnit.MONTHS);
        else if (years != 0) start = start.plus(years, ChronoUnit.YEARS);
        return days == 0 ? start : start.plus(days, ChronoUnit.DAYS);
    }

    public static Period parse(CharSequence text) {
        BigDecimal[] parts = scan(text, "Period", "YMWD".replaceAll(".", "(?:([-+]?\\\\d+)$0)?"));
        return of(parts[0].intValue(), parts[1].intValue(), 7 * parts[2].intValue() + parts[3].intValue());
    }

    // The four numbers of a text such as P1Y2M, given a regex for what follows the P.
    static BigDecimal[] scan(CharSequence text, String name, String regex) {
        java.util.regex.Matcher found = java.util.regex.Pattern.compile("(?i)[-+]?P(?=.)" + regex).matcher(text);
        if (!found.matches()) throw new DateTimeParseException("Text cannot be parsed to a " + name, text, 0);
        BigDecimal[] parts = new BigDecimal[4];
        for (int i = 0; i < 4; i++) {
            parts[i] = new BigDecimal(found.group(i + 1) == null ? "0" : found.group(i + 1));
            if (text.charAt(0) == '-') parts[i] = parts[i].negate();
        }
        return parts;
    }

    public boolean equals(Object other) { return other instanceof Period && toString().equals(other.toString()); }
    public int hashCode() { return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16); }

    public String toString() {
        return ("P" + years + "Y" + months + "M" + days + "D").replaceAll("(?<=[PYM])0[YMD]", "").replaceFirst("P$",
            "P0D");
    }
}
