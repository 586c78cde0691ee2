package java.util;

import java.util.function.*;

/** The count, sum, least, greatest and average of some numbers. */
public class IntSummaryStatistics implements IntConsumer {
    private long count, sum;
    private int min = Integer.MAX_VALUE, max = Integer.MIN_VALUE;

    public void accept(int value) { add(1, value, value, value); }
    public void combine(IntSummaryStatistics other) { add(other.count, other.getSum(), other.min, other.max); }
    private void add(long more, long total, int least, int most) {
        count += more;
        sum += total;
        min = Math.min(min, least);
        max = Math.max(max, most);
    }
    public final long getCount() { return count; }
    public final long getSum() { return sum; }
    public final int getMin() { return min; }
    public final int getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : (double) sum / count; }
    public String toString() {
        String format = "IntSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}";
        return String.format(format, count, getSum(), min, getAverage(), max);
    }
}

/** The count, sum, least, greatest and average of some numbers. */
public class LongSummaryStatistics implements LongConsumer {
    private long count, sum;
    private long min = Long.MAX_VALUE, max = Long.MIN_VALUE;

    public void accept(long value) { add(1, value, value, value); }
    public void combine(LongSummaryStatistics other) { add(other.count, other.getSum(), other.min, other.max); }
    private void add(long more, long total, long least, long most) {
        count += more;
        sum += total;
        min = Math.min(min, least);
        max = Math.max(max, most);
    }
    public final long getCount() { return count; }
    public final long getSum() { return sum; }
    public final long getMin() { return min; }
    public final long getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : (double) sum / count; }
    public String toString() {
        String format = "LongSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}";
        return String.format(format, count, getSum(), min, getAverage(), max);
    }
}

/** The count, sum, least, greatest and average of some numbers. */
public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    // `excess` is what rounding has added to `sum`: Kahan's summation takes it off the next number.
    private double sum, excess, plainSum, min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;

    public void accept(double value) { add(1, value, value, value); }
    public void combine(DoubleSummaryStatistics other) { add(other.count, other.getSum(), other.min, other.max); }
    private void add(long more, double total, double least, double most) {
        count += more;
        double corrected = total - excess, rounded = sum + corrected;
        excess = rounded - sum - corrected;
        sum = rounded;
        plainSum += total;
        min = Math.min(min, least);
        max = Math.max(max, most);
    }
    public final long getCount() { return count; }
    public final double getSum() {
        return Double.isNaN(sum + excess) && Double.isInfinite(plainSum) ? plainSum : sum + excess;
    }
    public final double getMin() { return min; }
    public final double getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : getSum() / count; }
    public String toString() {
        String format = "DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}";
        return String.format(format, count, getSum(), min, getAverage(), max);
    }
}
