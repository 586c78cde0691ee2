package java.lang;

/** Arithmetic beyond the operators. */
public class Math {
    public static final double E = 2.718281828459045, PI = 3.141592653589793;
    private static java.util.Random random;

    Math() {}
    public static native double sqrt(double x);
    public static native double cbrt(double x);
    public static native double exp(double x);
    public static native double expm1(double x);
    /** The natural logarithm. */
    public static native double log(double x);
    public static native double log10(double x);
    public static native double log1p(double x);
    public static native double sin(double x);
    public static native double cos(double x);
    public static native double tan(double x);
    public static native double asin(double x);
    public static native double acos(double x);
    public static native double atan(double x);
    public static native double sinh(double x);
    public static native double cosh(double x);
    public static native double tanh(double x);
    public static native double floor(double x);
    public static native double ceil(double x);
    public static native double rint(double x);
    public static native double pow(double base, double exponent);
    public static native double atan2(double y, double x);
    public static native double hypot(double x, double y);
    public static native double IEEEremainder(double x, double y);
    public static native double copySign(double magnitude, double sign);
    public static native double scalb(double x, int exponent);
    public static native double nextUp(double x);
    public static native float nextUp(float x);
    /** The nearest whole number. A half goes up, so -2.5 gives -2. */
    public static native long round(double x);
    public static int round(float x) { return (int) (double) round((double) x); }
    /** From 0 up to, but not including, 1. */
    public static double random() { return (random == null ? random = new java.util.Random() : random).nextDouble(); }
    public static double nextDown(double x) { return -nextUp(-x); }
    public static float nextDown(float x) { return -nextUp(-x); }

    public static double nextAfter(double x, double to) {
        return x < to ? nextUp(x) : x > to ? nextDown(x) : to + 0 * x;
    }

    public static double ulp(double x) { return scalb(1, max(getExponent(x), -1022) - 52) + abs(x - x); }
    public static float ulp(float x) { return nextUp(abs(x)) - abs(x); }
    public static int getExponent(double x) { return (int) (Double.doubleToLongBits(x) >> 52 & 2047) - 1023; }
    public static float copySign(float magnitude, float sign) { return (float) copySign((double) magnitude, sign); }
    public static double toRadians(double degrees) { return degrees / 180.0 * PI; }
    public static double toDegrees(double radians) { return radians * 180.0 / PI; }
    public static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    public static float signum(float x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    public static int abs(int x) { return x < 0 ? -x : x; }
    public static int max(int a, int b) { return a > b ? a : b; }
    public static int min(int a, int b) { return a < b ? a : b; }
    public static int floorDiv(int a, int b) { return a % b != 0 && (a ^ b) < 0 ? a / b - 1 : a / b; }
    /** A remainder with the divisor's sign, unlike %. */
    public static int floorMod(int a, int b) { return a - floorDiv(a, b) * b; }
    public static int incrementExact(int x) { return addExact(x, 1); }
    public static int decrementExact(int x) { return subtractExact(x, 1); }
    public static int negateExact(int x) { return subtractExact(0, x); }
    public static long abs(long x) { return x < 0 ? -x : x; }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static long min(long a, long b) { return a < b ? a : b; }
    public static long floorDiv(long a, long b) { return a % b != 0 && (a ^ b) < 0 ? a / b - 1 : a / b; }
    /** A remainder with the divisor's sign, unlike %. */
    public static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }
    public static long incrementExact(long x) { return addExact(x, 1); }
    public static long decrementExact(long x) { return subtractExact(x, 1); }
    public static long negateExact(long x) { return subtractExact(0, x); }
    public static float abs(float x) { return x <= 0 ? 0 - x : x; }
    public static float max(float a, float b) { return a > b ? a : a < b || a == b && a != 0 ? b : a + b; }
    public static float min(float a, float b) { return a < b ? a : a > b ? b : -max(-a, -b); }
    public static double abs(double x) { return x <= 0 ? 0 - x : x; }
    public static double max(double a, double b) { return a > b ? a : a < b || a == b && a != 0 ? b : a + b; }
    public static double min(double a, double b) { return a < b ? a : a > b ? b : -max(-a, -b); }
    public static int addExact(int a, int b) { return toIntExact((long) a + b); }
    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    public static long addExact(long a, long b) { return exact(a + b, (a ^ b) < 0 || (a ^ a + b) >= 0); }
    public static long subtractExact(long a, long b) { return exact(a - b, (a ^ b) >= 0 || (a ^ a - b) >= 0); }

    public static long multiplyExact(long a, long b) {
        return exact(a * b, b == 0 || a * b / b == a && (a != Long.MIN_VALUE || b != -1));
    }

    public static int toIntExact(long value) {
        if ((int) value != value) throw new ArithmeticException("integer overflow");
        return (int) value;
    }

    private static long exact(long value, boolean fits) {
        if (!fits) throw new ArithmeticException("long overflow");
        return value;
    }
}

public final class StrictMath extends Math {
    private StrictMath() {}
}
