package java.util;

import java.util.stream.*;

/** Numbers that look random. The same seed gives the same numbers, here and on any real Java. */
public class Random implements java.io.Serializable {
    private static long made;
    private long state;
    private double spare = Double.NaN;

    public Random() { this(Long.reverse((System.nanoTime() + ++made) * 0x9e3779b97f4a7c15L)); }
    public Random(long seed) { state = seed ^ 0x5deece66dL; }

    public void setSeed(long seed) {
        state = seed ^ 0x5deece66dL;
        spare = Double.NaN;
    }

    // A linear congruential generator of 48 bits, of which the high ones are the best.
    protected int next(int bits) {
        state = state * 0x5deece66dL + 11 & (1L << 48) - 1;
        return (int) (state >>> 48 - bits);
    }

    public int nextInt() { return next(32); }
    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public boolean nextBoolean() { return next(1) != 0; }
    public float nextFloat() { return next(24) / (float) (1 << 24); }
    /** From 0 up to, but not including, 1. */
    public double nextDouble() { return (((long) next(26) << 27) + next(27)) / (double) (1L << 53); }

    /** From 0 up to, but not including, the bound. */
    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & -bound) == bound) return (int) (bound * (long) next(31) >> 31);
        while (true) {
            int bits = next(31), value = bits % bound;
            // The last, incomplete run of values would favour small ones.
            if (bits - value + bound - 1 >= 0) return value;
        }
    }

    public int nextInt(int origin, int bound) {
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        if (bound - origin > 0) return origin + nextInt(bound - origin);
        while (true) {
            int value = nextInt();
            if (value >= origin && value < bound) return value;
        }
    }

    public double nextDouble(double bound) { return nextDouble(0, bound); }

    public double nextDouble(double origin, double bound) {
        if (!(origin < bound)) throw new IllegalArgumentException("bound must be greater than origin");
        return Math.min(nextDouble() * (bound - origin) + origin, Math.nextDown(bound));
    }

    public void nextBytes(byte[] bytes) {
        for (int i = 0, word = 0; i < bytes.length; i++) bytes[i] = (byte) (word = i % 4 == 0 ? nextInt() : word >> 8);
    }

    /** From the bell curve with mean 0 and deviation 1. */
    public double nextGaussian() {
        double value = spare;
        spare = Double.NaN;
        while (value != value) {
            double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            double factor = Math.sqrt(-2 * Math.log(square) / square);
            value = x * factor;
            spare = y * factor;
        }
        return value;
    }

    public IntStream ints() { return IntStream.generate(() -> nextInt()); }
    public IntStream ints(long count) { return ints().limit(count); }
    public IntStream ints(int origin, int bound) { return IntStream.generate(() -> nextInt(origin, bound)); }
    public IntStream ints(long count, int origin, int bound) { return ints(origin, bound).limit(count); }
    public LongStream longs() { return LongStream.generate(() -> nextLong()); }
    public LongStream longs(long count) { return longs().limit(count); }
    public DoubleStream doubles() { return DoubleStream.generate(() -> nextDouble()); }
    public DoubleStream doubles(long count) { return doubles().limit(count); }

    public DoubleStream doubles(double origin, double bound) {
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    public DoubleStream doubles(long count, double origin, double bound) { return doubles(origin, bound).limit(count); }
}
