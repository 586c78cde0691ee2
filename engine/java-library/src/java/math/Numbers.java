package java.math;

/** A whole number of any size. */
public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);
    private final int sign;
    // Digits of 32 bits, the least significant first, and the last not zero.
    private final int[] digits;

    private BigInteger(int sign, int[] digits) {
        this.sign = digits.length == 0 ? 0 : sign;
        this.digits = digits;
    }

    private BigInteger(BigInteger other) { this(other.sign, other.digits); }
    public BigInteger(String text) { this(text, 10); }
    public BigInteger(String text, int radix) { this(parse(text, radix)); }
    public BigInteger(int sign, byte[] magnitude) { this(sign, read(magnitude).digits); }

    public BigInteger(byte[] bytes) {
        this(read(bytes).subtract(bytes[0] < 0 ? ONE.shiftLeft(8 * bytes.length) : ZERO));
    }

    private static native int[] sum(int[] a, int[] b, long sign);
    private static native int[] product(int[] a, int[] b);
    private static native int[] quotient(int[] a, int[] b, int[][] remainder);
    private static native String digits(int[] a, int radix);

    public static BigInteger valueOf(long value) {
        int low = (int) Math.abs(value), high = (int) (Math.abs(value) >>> 32);
        return new BigInteger(Long.signum(value), high != 0 ? new int[] {low, high} : low != 0 ? new int[] {low}
            : new int[0]);
    }

    private static BigInteger parse(String text, int radix) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0, size = radix > 10 ? 5 : 9;
        if (start == text.length()) throw new NumberFormatException("Zero length BigInteger");
        if (text.lastIndexOf('-') > 0 || text.lastIndexOf('+') > 0)
            throw new NumberFormatException("Illegal embedded sign character");
        BigInteger value = ZERO, base = valueOf((long) Math.pow(radix, size));
        for (int end = start + (text.length() - start - 1) % size + 1; end <= text.length(); start = end, end += size) {
            value = value.multiply(base).add(valueOf(Integer.parseInt(text.substring(start, end), radix)));
        }
        return text.startsWith("-") ? value.negate() : value;
    }

    private static BigInteger read(byte[] bytes) {
        int[] digits = new int[bytes.length / 4 + 1];
        for (int i = 0; i < bytes.length; i++) digits[i / 4] |= (bytes[bytes.length - 1 - i] & 255) << 8 * i;
        return new BigInteger(1, sum(digits, ZERO.digits, 1));
    }

    private int compareSize(BigInteger other) {
        int order = Integer.compare(digits.length, other.digits.length);
        for (int i = digits.length; order == 0 && i-- > 0; ) order = Integer.compareUnsigned(digits[i],
            other.digits[i]);
        return order;
    }

    public BigInteger add(BigInteger other) {
        return compareSize(other) < 0 ? other.add(this)
            : new BigInteger(sign, sum(digits, other.digits, sign * other.sign));
    }

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        if (divisor.sign == 0) throw new ArithmeticException("BigInteger divide by zero");
        int[][] rest = new int[1][];
        BigInteger quotient = new BigInteger(sign * divisor.sign, quotient(digits, divisor.digits, rest));
        return new BigInteger[] {quotient, new BigInteger(sign, rest[0])};
    }

    public BigInteger subtract(BigInteger other) { return add(other.negate()); }

    public BigInteger multiply(BigInteger other) {
        return new BigInteger(sign * other.sign, product(digits, other.digits));
    }

    public BigInteger divide(BigInteger divisor) { return divideAndRemainder(divisor)[0]; }
    public BigInteger remainder(BigInteger divisor) { return divideAndRemainder(divisor)[1]; }
    public BigInteger negate() { return new BigInteger(-sign, digits); }
    public BigInteger abs() { return new BigInteger(1, digits); }
    public BigInteger not() { return negate().subtract(ONE); }
    public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
    public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    public BigInteger shiftLeft(int bits) { return bits < 0 ? shiftRight(-bits) : multiply(TWO.pow(bits)); }

    public BigInteger shiftRight(int n) {
        return n < 0 ? shiftLeft(-n) : sign < 0 ? not().shiftRight(n).not() : divide(TWO.pow(n));
    }

    public boolean testBit(int bit) { return (shiftRight(bit).intValue() & 1) == 1; }
    public int signum() { return sign; }

    public int compareTo(BigInteger other) {
        return sign != other.sign ? Integer.compare(sign, other.sign) : sign * compareSize(other);
    }

    public boolean equals(Object other) { return other instanceof BigInteger && compareTo((BigInteger) other) == 0; }
    public String toString() { return toString(10); }

    public String toString(int radix) {
        return sign == 0 ? "0" : (sign < 0 ? "-" : "") + digits(digits, radix < 2 || radix > 36 ? 10 : radix);
    }

    private long digit(int place) { return place < digits.length ? digits[place] & 0xffffffffL : 0; }
    public long longValue() { return sign * (digit(1) << 32 | digit(0)); }
    public int intValue() { return (int) longValue(); }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }
    public int intValueExact() { return (int) within(32, "int"); }
    public long longValueExact() { return within(64, "long"); }

    private long within(int bits, String type) {
        if (bitLength() >= bits) throw new ArithmeticException("BigInteger out of " + type + " range");
        return longValue();
    }

    public int bitLength() {
        if (sign <= 0) return sign == 0 ? 0 : not().bitLength();
        return 32 * digits.length - Integer.numberOfLeadingZeros(digits[digits.length - 1]);
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.sign <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.sign < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        if (exponent < 2) return exponent == 0 ? ONE : this;
        BigInteger rest = multiply(this).pow(exponent / 2);
        return exponent % 2 == 0 ? rest : rest.multiply(this);
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        if (exponent.sign < 0) return modInverse(modulus).modPow(exponent.negate(), modulus);
        BigInteger result = ONE.mod(modulus);
        for (int bit = exponent.bitLength(); bit-- > 0; ) {
            result = result.multiply(result).multiply((exponent.digits[bit / 32] >> bit & 1) == 1 ? this
                : ONE).mod(modulus);
        }
        return result;
    }

    public BigInteger modInverse(BigInteger modulus) {
        BigInteger[] a = {modulus, ZERO}, b = {mod(modulus), ONE};
        while (b[0].sign != 0) {
            BigInteger[] next = {a[0].remainder(b[0]), a[1].subtract(a[0].divide(b[0]).multiply(b[1]))};
            a = b;
            b = next;
        }
        if (!a[0].equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
        return a[1].mod(modulus);
    }

    public BigInteger gcd(BigInteger other) {
        BigInteger last = this;
        while (other.sign != 0) other = last.remainder(last = other);
        return last.abs();
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / 8 + 1];
        BigInteger bits = sign < 0 ? not() : this;
        for (int i = 0; i < bytes.length; i++) bytes[bytes.length - 1 - i] = (byte) (bits.digit(i / 4) >> i % 4 * 8 ^ sign >> 1);
        return bytes;
    }

    public int hashCode() {
        int hash = 0;
        for (int i = digits.length; i-- > 0; ) hash = 31 * hash + digits[i];
        return hash * sign;
    }
}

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
        return new BigDecimal(BigInteger.valueOf((long) value).shiftLeft(twos).multiply(BigInteger.valueOf(5).pow(scale)), scale);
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
        if (divisor.signum() == 0) throw new ArithmeticException(signum() == 0 ? "Division undefined"
            : "Division by zero");
        if (context.getPrecision() == 0) return divide(divisor);
        int natural = scale - divisor.scale, more = divisor.precision() - precision();
        if (abs().scaleByPowerOfTen(natural + more).compareTo(divisor.abs()) >= 0) more--;
        BigDecimal quotient = divide(divisor, natural + more + context.getPrecision(),
            context.getRoundingMode()).round(context);
        return quotient.multiply(divisor).compareTo(this) == 0 ? quotient.stripTo(natural) : quotient;
    }

    private BigDecimal stripTo(int least) {
        BigDecimal value = signum() == 0 ? valueOf(0, least) : this;
        while (value.scale > least && value.units.remainder(BigInteger.TEN).signum() == 0) value = value.setScale(value.scale - 1);
        return value;
    }

    public BigDecimal round(MathContext context) {
        int extra = precision() - context.getPrecision();
        return extra <= 0 || context.getPrecision() == 0 ? this
            : setScale(scale - extra, context.getRoundingMode()).round(context);
    }

    public BigDecimal divideToIntegralValue(BigDecimal b) {
        return divide(b, 0, ROUND_DOWN).setScale(Math.max(0, scale - b.scale));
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
    public BigDecimal pow(int exponent) { return new BigDecimal(units.pow(exponent), scale * exponent); }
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
    public int intValueExact() { return setScale(0).units.intValueExact(); }
    public long longValueExact() { return setScale(0).units.longValueExact(); }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }
    public int compareTo(BigDecimal other) { return subtract(other).signum(); }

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
