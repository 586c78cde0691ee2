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
        this(read(bytes).subtract(bytes.length > 0 && bytes[0] < 0 ? ONE.shiftLeft(8 * bytes.length) : ZERO));
        if (bytes.length == 0) throw new NumberFormatException("Zero length BigInteger");
    }

    public BigInteger(int bits, java.util.Random random) { this(random(bits, random)); }

    private static BigInteger random(int bits, java.util.Random random) {
        if (bits < 0) throw new IllegalArgumentException("numBits must be non-negative");
        byte[] bytes = new byte[(bits + 7) / 8];
        random.nextBytes(bytes);
        return read(bytes).mod(ONE.shiftLeft(bits));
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

    private static BigInteger bit(int place) {
        if (place < 0) throw new ArithmeticException("Negative bit address");
        return ONE.shiftLeft(place);
    }

    public boolean testBit(int place) { return and(bit(place)).sign != 0; }
    public BigInteger setBit(int place) { return or(bit(place)); }
    public BigInteger clearBit(int place) { return andNot(bit(place)); }
    public BigInteger flipBit(int place) { return xor(bit(place)); }
    public BigInteger or(BigInteger other) { return add(other).subtract(and(other)); }
    public BigInteger xor(BigInteger other) { return or(other).subtract(and(other)); }
    public BigInteger andNot(BigInteger other) { return subtract(and(other)); }
    public int getLowestSetBit() { return and(negate()).bitLength() - 1; }

    public BigInteger and(BigInteger other) {
        // A negative number has the bits that its `not` lacks.
        if (other.sign < 0) return andNot(other.not());
        if (sign < 0) return other.and(this);
        int[] both = new int[digits.length];
        for (int i = 0; i < both.length; i++) both[i] = digits[i] & (int) other.digit(i);
        return new BigInteger(1, sum(both, ZERO.digits, 1));
    }

    public int bitCount() {
        int count = 0;
        for (int digit : (sign < 0 ? not() : this).digits) count += Integer.bitCount(digit);
        return count;
    }

    // Miller and Rabin's test. With these bases it is exact below 3 * 10^24.
    public boolean isProbablePrime(int certainty) {
        BigInteger number = abs(), below = number.subtract(ONE);
        if (certainty <= 0 || below.sign <= 0) return certainty <= 0;
        int[] bases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41};
        for (int base : bases) if (number.mod(valueOf(base)).sign == 0) return number.equals(valueOf(base));
        int twos = below.getLowestSetBit();
        for (int base : bases) {
            BigInteger power = valueOf(base).modPow(below.shiftRight(twos), number);
            if (power.equals(ONE)) continue;
            for (int i = 1; i < twos && !power.equals(below); i++) power = power.pow(2).mod(number);
            if (!power.equals(below)) return false;
        }
        return true;
    }

    public BigInteger nextProbablePrime() {
        if (sign < 0) throw new ArithmeticException("start < 0: " + this);
        BigInteger next = add(ONE);
        while (!next.isProbablePrime(1)) next = next.add(ONE);
        return next;
    }

    public static BigInteger probablePrime(int bits, java.util.Random random) {
        if (bits < 2) throw new ArithmeticException("bitLength < 2");
        while (true) {
            BigInteger number = random(bits, random).setBit(bits - 1);
            if (number.isProbablePrime(1)) return number;
        }
    }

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
    public short shortValueExact() { return (short) within(16, "short"); }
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
        for (int i = 0; i < bytes.length; i++) {
            bytes[bytes.length - 1 - i] = (byte) (bits.digit(i / 4) >> i % 4 * 8 ^ sign >> 1);
        }
        return bytes;
    }

    public int hashCode() {
        int hash = 0;
        for (int i = digits.length; i-- > 0; ) hash = 31 * hash + digits[i];
        return hash * sign;
    }
}
