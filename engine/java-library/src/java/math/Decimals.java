package java.math;

/** An exact decimal number: a whole number, and how many of its digits stand after the point. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final BigDecimal ZERO = valueOf(0), ONE = valueOf(1), TEN = valueOf(10);
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3, ROUND_HALF_UP = 4,
        ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;
    private final BigInteger units;
    private final int scale;

    public BigDecimal(BigInteger units, int scale) {
        this.units = units;
        this.scale = scale;
    }

    private BigDecimal(BigDecimal other) { this(other.units, other.scale); }
    public BigDecimal(BigInteger value) { this(value, 0); }
    public BigDecimal(long value) { this(BigInteger.valueOf(value), 0); }
    public BigDecimal(long value, MathContext context) { this(valueOf(value).round(context)); }
    public BigDecimal(BigInteger value, MathContext context) { this(new BigDecimal(value).round(context)); }
    public BigDecimal(char[] text) { this(new String(text)); }
    public BigDecimal(String text) { this(parse(text)); }
    public BigDecimal(String text, MathContext context) { this(parse(text).round(context)); }
    /** The double's exact value, so 0.1 gets 55 digits. valueOf gives the short form. */
    public BigDecimal(double value) { this(exactly(value)); }
    public BigDecimal(double value, MathContext context) { this(exactly(value).round(context)); }
    public static BigDecimal valueOf(long value) { return new BigDecimal(value); }
    public static BigDecimal valueOf(long units, int scale) { return new BigDecimal(BigInteger.valueOf(units), scale); }
    public static BigDecimal valueOf(double value) { return parse(Double.toString(value)); }

    private static BigDecimal parse(String text) {
        if (!text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,9})?")) throw new NumberFormatException();
        String[] parts = text.split("[eE]");
        int point = parts[0].indexOf('.'), scale = point < 0 ? 0 : parts[0].length() - point - 1;
        return new BigDecimal(new BigInteger(parts[0].replace(".", "")),
            scale - (parts.length > 1 ? Integer.parseInt(parts[1]) : 0));
    }

    private static BigDecimal exactly(double value) {
        if (!Double.isFinite(value)) throw new NumberFormatException("Infinite or NaN");
        int scale = 0, twos = 0;
        for (; value != Math.rint(value); value *= 2) scale++;
        for (; Math.abs(value) > 1e18; value /= 2) twos++;
        BigInteger units = BigInteger.valueOf((long) value).shiftLeft(twos);
        return new BigDecimal(units.multiply(BigInteger.valueOf(5).pow(scale)), scale);
    }

    private BigInteger unitsAt(int finer) {
        return finer <= scale ? units : units.multiply(BigInteger.TEN.pow(finer - scale));
    }

    public BigDecimal add(BigDecimal b) {
        return new BigDecimal(unitsAt(b.scale).add(b.unitsAt(scale)), Math.max(scale, b.scale));
    }

    public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }

    public BigDecimal multiply(BigDecimal other) {
        return new BigDecimal(units.multiply(other.units), scale + other.scale);
    }

    public BigDecimal add(BigDecimal other, MathContext context) { return add(other).round(context); }
    public BigDecimal subtract(BigDecimal other, MathContext context) { return subtract(other).round(context); }
    public BigDecimal multiply(BigDecimal other, MathContext context) { return multiply(other).round(context); }
    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) { return divide(divisor, scale, mode); }
    public BigDecimal divide(BigDecimal divisor, int mode) { return divide(divisor, scale, mode); }

    public BigDecimal divide(BigDecimal divisor, int scale, int mode) {
        return divide(divisor, scale, RoundingMode.valueOf(mode));
    }

    /** The quotient, rounded to this many digits after the point. */
    public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode) {
        if (divisor.signum() == 0) throw new ArithmeticException("/ by zero");
        BigInteger below = divisor.unitsAt(this.scale - scale);
        BigInteger[] parts = unitsAt(scale + divisor.scale).divideAndRemainder(below);
        int sign = signum() * divisor.signum(), half = parts[1].add(parts[1]).abs().compareTo(below.abs());
        boolean rises = parts[1].signum() != 0 && mode.rises(sign, half, (parts[0].intValue() & 1) == 1);
        return new BigDecimal(rises ? parts[0].add(BigInteger.valueOf(sign)) : parts[0], scale);
    }

    /** The exact quotient. Throws if it never ends, as 1/3 does. */
    public BigDecimal divide(BigDecimal divisor) {
        BigDecimal quotient = divide(divisor, new MathContext(precision() + 4 * divisor.precision()));
        if (quotient.multiply(divisor).compareTo(this) == 0) return quotient;
        throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        divisor.checkDivisorOf(this);
        if (context.getPrecision() == 0) return divide(divisor);
        int natural = scale - divisor.scale, more = divisor.precision() - precision();
        if (abs().scaleByPowerOfTen(natural + more).compareTo(divisor.abs()) >= 0) more--;
        BigDecimal quotient = divide(divisor, natural + more + context.getPrecision(),
            context.getRoundingMode()).round(context);
        return quotient.multiply(divisor).compareTo(this) == 0 ? quotient.stripTo(natural) : quotient;
    }

    private BigDecimal stripTo(int least) {
        BigDecimal value = signum() == 0 ? valueOf(0, least) : this;
        while (value.scale > least && value.units.remainder(BigInteger.TEN).signum() == 0) {
            value = value.setScale(value.scale - 1);
        }
        return value;
    }

    public BigDecimal round(MathContext context) {
        int extra = precision() - context.getPrecision();
        return extra <= 0 || context.getPrecision() == 0 ? this
            : setScale(scale - extra, context.getRoundingMode()).round(context);
    }

    public BigDecimal divideToIntegralValue(BigDecimal b) {
        b.checkDivisorOf(this);
        return divide(b, 0, ROUND_DOWN).setScale(Math.max(0, scale - b.scale)).stripTo(scale - b.scale);
    }

    private void checkDivisorOf(BigDecimal other) {
        if (signum() != 0) return;
        throw new ArithmeticException(other.signum() == 0 ? "Division undefined" : "Division by zero");
    }

    public BigDecimal remainder(BigDecimal divisor) {
        return subtract(divideToIntegralValue(divisor).multiply(divisor));
    }

    public BigDecimal[] divideAndRemainder(BigDecimal b) {
        return new BigDecimal[] {divideToIntegralValue(b), remainder(b)};
    }

    /** Rounds to this many digits after the point. */
    public BigDecimal setScale(int scale, RoundingMode mode) { return divide(ONE, scale, mode); }
    public BigDecimal setScale(int scale, int mode) { return divide(ONE, scale, mode); }
    public BigDecimal setScale(int scale) { return setScale(scale, RoundingMode.UNNECESSARY); }
    public BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : stripTo(Integer.MIN_VALUE); }

    public BigDecimal pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Invalid operation");
        return new BigDecimal(units.pow(exponent), scale * exponent);
    }

    // By squaring, with a few more digits on the way, as ANSI X3.274 has it.
    public BigDecimal pow(int exponent, MathContext context) {
        if (context.getPrecision() == 0 || exponent == 0) return pow(exponent);
        int size = Math.abs(exponent);
        MathContext finer = new MathContext(context.getPrecision() + ("" + size).length() + 1,
            context.getRoundingMode());
        BigDecimal power = ONE;
        for (int bit = Integer.highestOneBit(size); bit > 0; bit /= 2) {
            power = power.multiply(power, finer);
            if ((size & bit) != 0) power = power.multiply(this, finer);
        }
        return (exponent < 0 ? ONE.divide(power, finer) : power).round(context);
    }

    public BigDecimal plus() { return this; }
    public BigDecimal ulp() { return valueOf(1, scale); }
    public BigDecimal abs(MathContext context) { return abs().round(context); }
    public BigDecimal negate(MathContext context) { return negate().round(context); }
    public BigInteger toBigIntegerExact() { return setScale(0).units; }
    public BigDecimal negate() { return new BigDecimal(units.negate(), scale); }
    public BigDecimal abs() { return new BigDecimal(units.abs(), scale); }
    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }
    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
    public BigDecimal scaleByPowerOfTen(int power) { return new BigDecimal(units, scale - power); }
    public BigDecimal movePointRight(int places) { return scaleByPowerOfTen(places).add(ZERO); }
    public BigDecimal movePointLeft(int places) { return movePointRight(-places); }
    public int signum() { return units.signum(); }
    public int scale() { return scale; }
    public int precision() { return units.abs().toString().length(); }
    public BigInteger unscaledValue() { return units; }
    public BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).units; }
    public int intValue() { return toBigInteger().intValue(); }
    public long longValue() { return toBigInteger().longValue(); }
    public int intValueExact() { return (int) within(32); }
    public long longValueExact() { return within(64); }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }
    public int compareTo(BigDecimal other) { return subtract(other).signum(); }

    private long within(int bits) {
        if (toBigIntegerExact().bitLength() >= bits) throw new ArithmeticException("Overflow");
        return longValue();
    }

    /** Also compares the scale: 2.0 does not equal 2.00. Use compareTo for values. */
    public boolean equals(Object b) {
        return b instanceof BigDecimal && scale == ((BigDecimal) b).scale && compareTo((BigDecimal) b) == 0;
    }

    public int hashCode() { return 31 * units.hashCode() + scale; }

    public String toPlainString() {
        if (scale <= 0) return unitsAt(0).toString();
        String digits = "0".repeat(Math.max(0, scale + 1 - precision())) + units.abs();
        return (signum() < 0 ? "-" : "") + new StringBuilder(digits).insert(digits.length() - scale, '.');
    }

    public String toString() {
        int exponent = precision() - 1 - scale;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        return scaleByPowerOfTen(-exponent).toPlainString() + (exponent > 0 ? "E+" : "E") + exponent;
    }
}

public enum RoundingMode {
    UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN, UNNECESSARY;

    public static RoundingMode valueOf(int mode) {
        if (mode < 0 || mode > 7) throw new IllegalArgumentException("Invalid rounding mode");
        return values()[mode];
    }

    // Whether an inexact number moves away from zero, given how its dropped part compares with a half.
    boolean rises(int sign, int half, boolean isOdd) {
        if (this == UNNECESSARY) throw new ArithmeticException("Rounding necessary");
        return new boolean[] {true, false, sign > 0, sign < 0, half >= 0, half > 0, half > 0 || half == 0
            && isOdd}[ordinal()];
    }
}

/** A number of significant digits, and how to round to it. */
public final class MathContext {
    public static final MathContext UNLIMITED = new MathContext(0),
        DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN),
        DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN),
            DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);
    private final int precision;
    private final RoundingMode mode;

    public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }

    public MathContext(int precision, RoundingMode mode) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        this.precision = precision;
        this.mode = mode;
    }

    public int getPrecision() { return precision; }
    public RoundingMode getRoundingMode() { return mode; }
    public String toString() { return "precision=" + precision + " roundingMode=" + mode; }
}
