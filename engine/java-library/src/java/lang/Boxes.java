package java.lang;

public abstract class Number implements java.io.Serializable {
    public abstract int intValue();
    public abstract long longValue();
    public abstract float floatValue();
    public abstract double doubleValue();
    public byte byteValue() { return (byte) intValue(); }
    public short shortValue() { return (short) intValue(); }
}

/** An int as an object, and the tools for ints. */
public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff, SIZE = 32, BYTES = 4;
    public static final Class<Integer> TYPE = int.class;
    private final int value;

    public Integer(int value) { this.value = value; }
    public static Integer valueOf(int value) { return value; }
    public int compareTo(Integer other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Integer && value == ((Integer) other).value; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return toString(value); }
    public static String toString(int value) { return String.valueOf(value); }
    public Integer(String text) throws NumberFormatException { value = parseInt(text); }
    public static Integer valueOf(String text) throws NumberFormatException { return parseInt(text); }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public static int sum(int a, int b) { return a + b; }
    public static int max(int a, int b) { return Math.max(a, b); }
    public static int min(int a, int b) { return Math.min(a, b); }
    /** Reads a whole number. Blanks, a decimal point or an empty text throw NumberFormatException. */
    public static native int parseInt(String text) throws NumberFormatException;
    public static native int parseInt(String text, int radix) throws NumberFormatException;
    public static Integer valueOf(String text, int radix) throws NumberFormatException { return parseInt(text, radix); }
    public static Integer decode(String text) { return parseInt(Long.unprefixed(text), Long.radixOf(text)); }
    public static int parseUnsignedInt(String text) { return parseUnsignedInt(text, 10); }
    public static Integer getInteger(String property) { return getInteger(property, null); }
    public static int hashCode(int value) { return value; }
    public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int compareUnsigned(int a, int b) { return compare(a + MIN_VALUE, b + MIN_VALUE); }
    public static int divideUnsigned(int a, int b) { return (int) (toUnsignedLong(a) / toUnsignedLong(b)); }
    public static int remainderUnsigned(int a, int b) { return (int) (toUnsignedLong(a) % toUnsignedLong(b)); }
    public static int signum(int value) { return compare(value, 0); }
    public static long toUnsignedLong(int value) { return value & 0xffffffffL; }
    public static String toString(int value, int radix) { return Long.toString(value, radix); }
    public static String toUnsignedString(int value) { return toUnsignedString(value, 10); }
    public static String toUnsignedString(int value, int radix) { return Long.toString(toUnsignedLong(value), radix); }
    public static String toHexString(int value) { return toUnsignedString(value, 16); }
    public static String toOctalString(int value) { return toUnsignedString(value, 8); }
    public static String toBinaryString(int value) { return toUnsignedString(value, 2); }
    public static int bitCount(int value) { return Long.bitCount(toUnsignedLong(value)); }
    public static int numberOfLeadingZeros(int value) { return Long.numberOfLeadingZeros(toUnsignedLong(value)) - 32; }
    public static int numberOfTrailingZeros(int value) { return bitCount((value & -value) - 1); }
    public static int highestOneBit(int value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    public static int lowestOneBit(int value) { return value & -value; }
    public static int rotateLeft(int value, int distance) { return value << distance | value >>> -distance; }
    public static int rotateRight(int value, int distance) { return rotateLeft(value, -distance); }
    public static int reverse(int value) { return (int) (Long.reverse(value) >> 32); }
    public static int reverseBytes(int value) { return (int) (Long.reverseBytes(value) >> 32); }

    public static int parseUnsignedInt(String text, int radix) {
        long value = Long.parseUnsignedLong(text, radix);
        if (value >>> 32 == 0) return (int) value;
        throw new NumberFormatException("String value " + text + " exceeds range of unsigned int.");
    }

    public static Integer getInteger(String property, Integer otherwise) {
        try {
            return decode(System.getProperty(property, ""));
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    static int parseWithin(String text, int radix, int limit) {
        int value = parseInt(text, radix);
        if (value >= -limit && value < limit) return value;
        throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }
}

/** A long as an object, and the tools for longs. */
public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64, BYTES = 8;
    public static final Class<Long> TYPE = long.class;
    private final long value;

    public Long(long value) { this.value = value; }
    public static Long valueOf(long value) { return value; }
    public int compareTo(Long other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Long && value == ((Long) other).value; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return toString(value); }
    public static String toString(long value) { return String.valueOf(value); }
    public Long(String text) throws NumberFormatException { value = parseLong(text); }
    public static Long valueOf(String text) throws NumberFormatException { return parseLong(text); }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public static long sum(long a, long b) { return a + b; }
    public static long max(long a, long b) { return Math.max(a, b); }
    public static long min(long a, long b) { return Math.min(a, b); }
    /** Reads a whole number. Blanks, a decimal point or an empty text throw NumberFormatException. */
    public static native long parseLong(String text) throws NumberFormatException;
    public static native long parseLong(String text, int radix) throws NumberFormatException;
    public static Long valueOf(String text, int radix) throws NumberFormatException { return parseLong(text, radix); }
    public static Long decode(String text) { return parseLong(unprefixed(text), radixOf(text)); }
    public static Long getLong(String property) { return getLong(property, null); }
    public static long parseUnsignedLong(String text) { return parseUnsignedLong(text, 10); }
    public static native long parseUnsignedLong(String text, int radix);
    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int compareUnsigned(long a, long b) { return compare(a + MIN_VALUE, b + MIN_VALUE); }
    public static long remainderUnsigned(long a, long b) { return a - divideUnsigned(a, b) * b; }
    public static int signum(long value) { return compare(value, 0); }
    public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }
    public static native String toUnsignedString(long value, int radix);
    public static String toHexString(long value) { return toUnsignedString(value, 16); }
    public static String toOctalString(long value) { return toUnsignedString(value, 8); }
    public static String toBinaryString(long value) { return toUnsignedString(value, 2); }
    public static native int bitCount(long value);
    public static native int numberOfLeadingZeros(long value);
    public static int numberOfTrailingZeros(long value) { return bitCount((value & -value) - 1); }
    public static long highestOneBit(long value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    public static long lowestOneBit(long value) { return value & -value; }
    public static long rotateLeft(long value, int distance) { return value << distance | value >>> -distance; }
    public static long rotateRight(long value, int distance) { return rotateLeft(value, -distance); }
    public static native long reverse(long value);
    public static native long reverseBytes(long value);

    public static String toString(long value, int radix) {
        return value < 0 ? "-" + toUnsignedString(-value, radix) : toUnsignedString(value, radix);
    }

    public static long divideUnsigned(long a, long b) {
        long quotient = b < 0 ? 0 : (a >>> 1) / b << 1;
        return compareUnsigned(a - quotient * b, b) < 0 ? quotient : quotient + 1;
    }

    public static Long getLong(String property, long otherwise) { return getLong(property, (Long) otherwise); }

    public static Long getLong(String property, Long otherwise) {
        try {
            return decode(System.getProperty(property, ""));
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    static int radixOf(String text) {
        return text.matches("[-+]?(0[xX]|#).*") ? 16 : text.matches("[-+]?0.+") ? 8 : 10;
    }

    static String unprefixed(String text) {
        if (text.isEmpty()) throw new NumberFormatException("Zero length string");
        return text.replaceFirst("^([-+]?)(0[xX]|#)", "$1");
    }
}

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    public static final int SIZE = 16, BYTES = 2;
    public static final Class<Short> TYPE = short.class;
    private final short value;

    public Short(short value) { this.value = value; }
    public static Short valueOf(short value) { return value; }
    public int compareTo(Short other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Short && value == ((Short) other).value; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return toString(value); }
    public static String toString(short value) { return String.valueOf(value); }
    public Short(String text) throws NumberFormatException { value = parseShort(text); }
    public static Short valueOf(String text) throws NumberFormatException { return parseShort(text); }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public static short parseShort(String text) throws NumberFormatException { return parseShort(text, 10); }
    public static short parseShort(String text, int radix) { return (short) Integer.parseWithin(text, radix, 32768); }
    public static Short valueOf(String text, int radix) { return parseShort(text, radix); }
    public static Short decode(String text) { return parseShort(Long.unprefixed(text), Long.radixOf(text)); }
    public static int hashCode(short value) { return value; }
    public static int compare(short a, short b) { return a - b; }
    public static int toUnsignedInt(short value) { return value & 0xffff; }
    public static long toUnsignedLong(short value) { return value & 0xffff; }
}

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    public static final int SIZE = 8, BYTES = 1;
    public static final Class<Byte> TYPE = byte.class;
    private final byte value;

    public Byte(byte value) { this.value = value; }
    public static Byte valueOf(byte value) { return value; }
    public int compareTo(Byte other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Byte && value == ((Byte) other).value; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return toString(value); }
    public static String toString(byte value) { return String.valueOf(value); }
    public Byte(String text) throws NumberFormatException { value = parseByte(text); }
    public static Byte valueOf(String text) throws NumberFormatException { return parseByte(text); }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public static byte parseByte(String text) throws NumberFormatException { return parseByte(text, 10); }
    public static byte parseByte(String text, int radix) { return (byte) Integer.parseWithin(text, radix, 128); }
    public static Byte valueOf(String text, int radix) { return parseByte(text, radix); }
    public static Byte decode(String text) { return parseByte(Long.unprefixed(text), Long.radixOf(text)); }
    public static int hashCode(byte value) { return value; }
    public static int compare(byte a, byte b) { return a - b; }
    public static int toUnsignedInt(byte value) { return value & 0xff; }
    public static long toUnsignedLong(byte value) { return value & 0xff; }
}

/** A double as an object, and the tools for doubles. */
public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0.0, NEGATIVE_INFINITY = -1.0 / 0.0, NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 1.7976931348623157e308, MIN_NORMAL = 2.2250738585072014e-308;
    /** The smallest positive double. The lowest double is -Double.MAX_VALUE. */
    public static final double MIN_VALUE = 4.9e-324;
    public static final int MAX_EXPONENT = 1023, MIN_EXPONENT = -1022, SIZE = 64, BYTES = 8;
    public static final Class<Double> TYPE = double.class;
    private final double value;

    public Double(double value) { this.value = value; }
    public static Double valueOf(double value) { return value; }
    public int compareTo(Double other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Double && compareTo((Double) other) == 0; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return toString(value); }
    public static String toString(double value) { return String.valueOf(value); }
    public Double(String text) throws NumberFormatException { value = parseDouble(text); }
    public static Double valueOf(String text) throws NumberFormatException { return parseDouble(text); }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public static double sum(double a, double b) { return a + b; }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }
    /** Reads a number, with or without a point or an exponent. Blanks around it are allowed. */
    public static native double parseDouble(String text) throws NumberFormatException;
    public static native String toHexString(double value);
    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }
    public static native long doubleToLongBits(double value);
    public static long doubleToRawLongBits(double value) { return doubleToLongBits(value); }
    public static native double longBitsToDouble(long bits);
    public static boolean isNaN(double value) { return value != value; }
    public static boolean isFinite(double value) { return value - value == 0; }
    public static boolean isInfinite(double value) { return value == value && !isFinite(value); }
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }

    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }
}

/** A float as an object, and the tools for floats. */
public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1f / 0f, NEGATIVE_INFINITY = -1f / 0f, NaN = 0f / 0f;
    public static final float MAX_VALUE = 3.4028235e38f, MIN_NORMAL = 1.17549435e-38f;
    /** The smallest positive float. The lowest float is -Float.MAX_VALUE. */
    public static final float MIN_VALUE = 1.4e-45f;
    public static final int MAX_EXPONENT = 127, MIN_EXPONENT = -126, SIZE = 32, BYTES = 4;
    public static final Class<Float> TYPE = float.class;
    private final float value;

    public Float(float value) { this.value = value; }
    public static Float valueOf(float value) { return value; }
    public int compareTo(Float other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Float && compareTo((Float) other) == 0; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return toString(value); }
    public static String toString(float value) { return String.valueOf(value); }
    public Float(String text) throws NumberFormatException { value = parseFloat(text); }
    public static Float valueOf(String text) throws NumberFormatException { return parseFloat(text); }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public static float sum(float a, float b) { return a + b; }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }
    public Float(double value) { this.value = (float) value; }
    /** Reads a number, with or without a point or an exponent. Blanks around it are allowed. */
    public static native float parseFloat(String text) throws NumberFormatException;
    public static int hashCode(float value) { return floatToIntBits(value); }
    public static int compare(float a, float b) { return Double.compare(a, b); }
    public static native int floatToIntBits(float value);
    public static int floatToRawIntBits(float value) { return floatToIntBits(value); }
    public static native float intBitsToFloat(int bits);
    public static boolean isNaN(float value) { return value != value; }
    public static boolean isFinite(float value) { return Double.isFinite(value); }
    public static boolean isInfinite(float value) { return Double.isInfinite(value); }
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
}

public final class Boolean implements java.io.Serializable, Comparable<Boolean> {
    public static final Boolean TRUE = true, FALSE = false;
    public static final Class<Boolean> TYPE = boolean.class;
    private final boolean value;

    public Boolean(boolean value) { this.value = value; }
    public static Boolean valueOf(boolean value) { return value; }
    public int compareTo(Boolean other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Boolean && value == ((Boolean) other).value; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return toString(value); }
    public static String toString(boolean value) { return String.valueOf(value); }
    public Boolean(String text) { value = parseBoolean(text); }
    public static Boolean valueOf(String text) { return parseBoolean(text); }
    /** True for "true" in any case, and false for anything else. */
    public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
    public static boolean getBoolean(String property) { return parseBoolean(System.getProperty(property)); }
    public boolean booleanValue() { return value; }
    public static int hashCode(boolean value) { return value ? 1231 : 1237; }
    public static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    public static boolean logicalAnd(boolean a, boolean b) { return a && b; }
    public static boolean logicalOr(boolean a, boolean b) { return a || b; }
    public static boolean logicalXor(boolean a, boolean b) { return a ^ b; }
}

/** A char as an object, and the tests for letters, digits and blanks. */
public final class Character implements java.io.Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff, MIN_SURROGATE = 0xd800, MAX_SURROGATE = 0xdfff;
    public static final int MIN_RADIX = 2, MAX_RADIX = 36, MAX_CODE_POINT = 0x10ffff, SIZE = 16, BYTES = 2;
    public static final byte UNASSIGNED = 0, UPPERCASE_LETTER = 1, LOWERCASE_LETTER = 2, TITLECASE_LETTER = 3,
        MODIFIER_LETTER = 4, OTHER_LETTER = 5, NON_SPACING_MARK = 6, DECIMAL_DIGIT_NUMBER = 9, SPACE_SEPARATOR = 12,
        COMBINING_SPACING_MARK = 8, LETTER_NUMBER = 10, OTHER_NUMBER = 11, FORMAT = 16, SURROGATE = 19,
        MODIFIER_SYMBOL = 27, INITIAL_QUOTE_PUNCTUATION = 29, FINAL_QUOTE_PUNCTUATION = 30,
        CONTROL = 15, DASH_PUNCTUATION = 20, START_PUNCTUATION = 21, END_PUNCTUATION = 22, CONNECTOR_PUNCTUATION = 23,
        OTHER_PUNCTUATION = 24, MATH_SYMBOL = 25, CURRENCY_SYMBOL = 26, OTHER_SYMBOL = 28;
    // Sets of types, a bit for each.
    private static final int LETTERS = 0x3e, DIGITS = 1 << 9, SPACES = 7 << 12, NAMES = LETTERS | 0x4800400;
    public static final Class<Character> TYPE = char.class;
    private final char value;

    public Character(char value) { this.value = value; }
    public static Character valueOf(char value) { return value; }
    public int compareTo(Character other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Character && value == ((Character) other).value; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return toString(value); }
    public static String toString(char value) { return String.valueOf(value); }
    public char charValue() { return value; }
    public static int hashCode(char value) { return value; }
    public static int compare(char a, char b) { return a - b; }
    public static String toString(int codePoint) { return new String(toChars(codePoint)); }
    public static native int getType(int ch);
    private static boolean is(int ch, int types) { return (types >> getType(ch) & 1) != 0; }
    public static boolean isLetter(int ch) { return (LETTERS >> getType(ch) & 1) != 0; }
    public static boolean isDigit(int ch) { return getType(ch) == DECIMAL_DIGIT_NUMBER; }
    public static boolean isLetterOrDigit(int ch) { return ((LETTERS | DIGITS) >> getType(ch) & 1) != 0; }
    public static native boolean isAlphabetic(int ch);
    public static native boolean isUpperCase(int ch);
    public static native boolean isLowerCase(int ch);
    public static boolean isSpaceChar(int ch) { return is(ch, SPACES); }
    @Deprecated public static boolean isSpace(char ch) { return " \t\n\f\r".indexOf(ch) >= 0; }
    public static boolean isISOControl(int ch) { return getType(ch) == CONTROL; }
    public static boolean isDefined(int ch) { return getType(ch) != UNASSIGNED; }
    public static boolean isJavaIdentifierStart(int ch) { return is(ch, NAMES); }
    public static boolean isJavaIdentifierPart(int ch) { return is(ch, NAMES | DIGITS | 0x10140); }
    public static native char toUpperCase(char ch);
    public static native char toLowerCase(char ch);
    public static native int toUpperCase(int codePoint);
    public static native int toLowerCase(int codePoint);
    public static char toTitleCase(char ch) { return toUpperCase(ch); }
    public static int getNumericValue(int ch) { return digit(ch, 36); }
    public static boolean isSurrogate(char ch) { return ch >> 11 == 0x1b; }
    public static boolean isHighSurrogate(char ch) { return ch >> 10 == 0x36; }
    public static boolean isLowSurrogate(char ch) { return ch >> 10 == 0x37; }
    public static boolean isSurrogatePair(char high, char low) { return isHighSurrogate(high) && isLowSurrogate(low); }
    public static boolean isValidCodePoint(int codePoint) { return codePoint >= 0 && codePoint <= MAX_CODE_POINT; }
    public static boolean isSupplementaryCodePoint(int code) { return code > MAX_VALUE && code <= MAX_CODE_POINT; }
    public static int toCodePoint(char high, char low) { return (high - 0xd7c0 << 10) + low - 0xdc00; }
    public static boolean isBmpCodePoint(int codePoint) { return codePoint >>> 16 == 0; }
    public static boolean isTitleCase(int ch) { return getType(ch) == TITLECASE_LETTER; }
    public static int codePointAt(char[] text, int index) { return codePointAt(new String(text), index); }
    public static int charCount(int codePoint) { return codePoint > MAX_VALUE ? 2 : 1; }

    public static boolean isWhitespace(int ch) {
        if (ch < 0x1680) return ch <= 32 && (ch >= 28 || ch >= 9 && ch <= 13);
        return ch != 0x2007 && ch != 0x202f && isSpaceChar(ch);
    }

    public static int digit(int ch, int radix) {
        int value = (ch | 32) >= 'a' && (ch | 32) <= 'z' ? (ch | 32) - 87 : -1;
        // Each script's digits follow its zero.
        while (isDigit(ch--)) value++;
        return value < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? value : -1;
    }

    public static char forDigit(int digit, int radix) {
        return (char) (digit < 0 || digit >= radix || radix > MAX_RADIX ? 0 : digit + (digit < 10 ? '0' : 87));
    }

    public static char[] toChars(int codePoint) {
        if (!isValidCodePoint(codePoint)) throw new IllegalArgumentException();
        if (codePoint <= MAX_VALUE) return new char[] {(char) codePoint};
        return new char[] {(char) (0xd7c0 + (codePoint >> 10)), (char) (0xdc00 + (codePoint & 1023))};
    }

    public static int codePointAt(CharSequence text, int index) {
        char first = text.charAt(index++);
        return index < text.length() && isSurrogatePair(first, text.charAt(index))
            ? toCodePoint(first, text.charAt(index)) : first;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char last = text.charAt(--index);
        return index > 0 && isSurrogatePair(text.charAt(index - 1), last) ? codePointAt(text, index - 1) : last;
    }
}

public final class Void {
    public static final Class<Void> TYPE = void.class;

    private Void() {}
}
