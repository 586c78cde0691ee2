package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.*;

/** An int that a lambda can change. */
public class AtomicInteger extends Number implements Serializable {
    private int value;

    public AtomicInteger() {}
    public AtomicInteger(int value) { this.value = value; }
    public final int get() { return value; }
    public final void set(int value) { this.value = value; }
    public final int getAndSet(int next) { int old = value; value = next; return old; }
    public final boolean compareAndSet(int expected, int next) {
        if (value != expected) return false;
        value = next;
        return true;
    }
    public String toString() { return String.valueOf(value); }
    public final int updateAndGet(IntUnaryOperator change) { return value = change.applyAsInt(value); }
    public final int getAndUpdate(IntUnaryOperator change) { return getAndSet(change.applyAsInt(value)); }
    public final int accumulateAndGet(int other, IntBinaryOperator by) { return value = by.applyAsInt(value, other); }
    public final int incrementAndGet() { return ++value; }
    public final int decrementAndGet() { return --value; }
    public final int getAndIncrement() { return value++; }
    public final int getAndDecrement() { return value--; }
    public final int addAndGet(int more) { return value += more; }
    public final int getAndAdd(int more) { return getAndSet(value + more); }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
}

public class AtomicLong extends Number implements Serializable {
    private long value;

    public AtomicLong() {}
    public AtomicLong(long value) { this.value = value; }
    public final long get() { return value; }
    public final void set(long value) { this.value = value; }
    public final long getAndSet(long next) { long old = value; value = next; return old; }
    public final boolean compareAndSet(long expected, long next) {
        if (value != expected) return false;
        value = next;
        return true;
    }
    public String toString() { return String.valueOf(value); }
    public final long updateAndGet(LongUnaryOperator change) { return value = change.applyAsLong(value); }
    public final long getAndUpdate(LongUnaryOperator change) { return getAndSet(change.applyAsLong(value)); }
    public final long accumulateAndGet(long other, LongBinaryOperator by) {
        return value = by.applyAsLong(value, other);
    }
    public final long incrementAndGet() { return ++value; }
    public final long decrementAndGet() { return --value; }
    public final long getAndIncrement() { return value++; }
    public final long getAndDecrement() { return value--; }
    public final long addAndGet(long more) { return value += more; }
    public final long getAndAdd(long more) { return getAndSet(value + more); }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
}

public class AtomicBoolean implements Serializable {
    private boolean value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean value) { this.value = value; }
    public final boolean get() { return value; }
    public final void set(boolean value) { this.value = value; }
    public final boolean getAndSet(boolean next) { boolean old = value; value = next; return old; }
    public final boolean compareAndSet(boolean expected, boolean next) {
        if (value != expected) return false;
        value = next;
        return true;
    }
    public String toString() { return String.valueOf(value); }
}

public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}
    public AtomicReference(V value) { this.value = value; }
    public final V get() { return value; }
    public final void set(V value) { this.value = value; }
    public final V getAndSet(V next) { V old = value; value = next; return old; }
    public final boolean compareAndSet(V expected, V next) {
        if (value != expected) return false;
        value = next;
        return true;
    }
    public String toString() { return String.valueOf(value); }
    public final V updateAndGet(UnaryOperator<V> change) { return value = change.apply(value); }
    public final V getAndUpdate(UnaryOperator<V> change) { return getAndSet(change.apply(value)); }
    public final V accumulateAndGet(V other, BinaryOperator<V> by) { return value = by.apply(value, other); }
}

public class LongAdder extends Number implements Serializable {
    private long value;

    public void add(long more) { value += more; }
    public void increment() { value++; }
    public void decrement() { value--; }
    public long sum() { return value; }
    public void reset() { value = 0; }
    public String toString() { return String.valueOf(value); }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
}
