// The types of lambdas.
package java.util.function;

import java.util.Comparator;
import java.util.Objects;

/** Turns one value into another. */
public interface Function<T, R> {
    R apply(T value);
    default <V> Function<V, R> compose(Function<? super V, ? extends T> first) { return x -> apply(first.apply(x)); }
    default <V> Function<T, V> andThen(Function<? super R, ? extends V> next) { return x -> next.apply(apply(x)); }
    static <T> Function<T, T> identity() { return x -> x; }
}

/** Makes one value from two. */
public interface BiFunction<T, U, R> {
    R apply(T first, U second);
    default <V> BiFunction<T, U, V> andThen(Function<? super R, ? extends V> next) {
        return (a, b) -> next.apply(apply(a, b));
    }
}

public interface UnaryOperator<T> extends Function<T, T> {
    static <T> UnaryOperator<T> identity() { return x -> x; }
}

public interface BinaryOperator<T> extends BiFunction<T, T, T> {
    static <T> BinaryOperator<T> minBy(Comparator<? super T> order) {
        return (a, b) -> order.compare(a, b) <= 0 ? a : b;
    }
    static <T> BinaryOperator<T> maxBy(Comparator<? super T> order) {
        return (a, b) -> order.compare(a, b) >= 0 ? a : b;
    }
}

/** Says yes or no about a value. */
public interface Predicate<T> {
    boolean test(T value);
    default Predicate<T> and(Predicate<? super T> other) { return x -> test(x) && other.test(x); }
    default Predicate<T> or(Predicate<? super T> other) { return x -> test(x) || other.test(x); }
    default Predicate<T> negate() { return x -> !test(x); }
    static <T> Predicate<T> isEqual(Object target) { return x -> Objects.equals(target, x); }
    static <T> Predicate<T> not(Predicate<? super T> test) { return x -> !test.test(x); }
}

public interface BiPredicate<T, U> {
    boolean test(T first, U second);
    default BiPredicate<T, U> and(BiPredicate<? super T, ? super U> other) {
        return (a, b) -> test(a, b) && other.test(a, b);
    }
    default BiPredicate<T, U> or(BiPredicate<? super T, ? super U> other) {
        return (a, b) -> test(a, b) || other.test(a, b);
    }
    default BiPredicate<T, U> negate() { return (a, b) -> !test(a, b); }
}

/** Does something with a value. */
public interface Consumer<T> {
    void accept(T value);
    default Consumer<T> andThen(Consumer<? super T> next) { return x -> { accept(x); next.accept(x); }; }
}

public interface BiConsumer<T, U> {
    void accept(T first, U second);
    default BiConsumer<T, U> andThen(BiConsumer<? super T, ? super U> next) {
        return (a, b) -> { accept(a, b); next.accept(a, b); };
    }
}

/** Gives a value when asked. */
public interface Supplier<T> { T get(); }

public interface BooleanSupplier { boolean getAsBoolean(); }

public interface IntFunction<R> { R apply(int value); }

public interface ToIntFunction<T> { int applyAsInt(T value); }

public interface ToIntBiFunction<T, U> { int applyAsInt(T first, U second); }

public interface IntToLongFunction { long applyAsLong(int value); }

public interface IntToDoubleFunction { double applyAsDouble(int value); }

public interface IntSupplier { int getAsInt(); }

public interface IntBinaryOperator { int applyAsInt(int left, int right); }

public interface ObjIntConsumer<T> { void accept(T target, int value); }

public interface IntUnaryOperator {
    int applyAsInt(int value);
    default IntUnaryOperator compose(IntUnaryOperator first) { return first.andThen(this); }
    default IntUnaryOperator andThen(IntUnaryOperator next) { return x -> next.applyAsInt(applyAsInt(x)); }
    static IntUnaryOperator identity() { return x -> x; }
}

public interface IntPredicate {
    boolean test(int value);
    default IntPredicate and(IntPredicate other) { return x -> test(x) && other.test(x); }
    default IntPredicate or(IntPredicate other) { return x -> test(x) || other.test(x); }
    default IntPredicate negate() { return x -> !test(x); }
}

public interface IntConsumer {
    void accept(int value);
    default IntConsumer andThen(IntConsumer next) { return x -> { accept(x); next.accept(x); }; }
}

public interface LongFunction<R> { R apply(long value); }

public interface ToLongFunction<T> { long applyAsLong(T value); }

public interface ToLongBiFunction<T, U> { long applyAsLong(T first, U second); }

public interface LongToIntFunction { int applyAsInt(long value); }

public interface LongToDoubleFunction { double applyAsDouble(long value); }

public interface LongSupplier { long getAsLong(); }

public interface LongBinaryOperator { long applyAsLong(long left, long right); }

public interface ObjLongConsumer<T> { void accept(T target, long value); }

public interface LongUnaryOperator {
    long applyAsLong(long value);
    default LongUnaryOperator compose(LongUnaryOperator first) { return first.andThen(this); }
    default LongUnaryOperator andThen(LongUnaryOperator next) { return x -> next.applyAsLong(applyAsLong(x)); }
    static LongUnaryOperator identity() { return x -> x; }
}

public interface LongPredicate {
    boolean test(long value);
    default LongPredicate and(LongPredicate other) { return x -> test(x) && other.test(x); }
    default LongPredicate or(LongPredicate other) { return x -> test(x) || other.test(x); }
    default LongPredicate negate() { return x -> !test(x); }
}

public interface LongConsumer {
    void accept(long value);
    default LongConsumer andThen(LongConsumer next) { return x -> { accept(x); next.accept(x); }; }
}

public interface DoubleFunction<R> { R apply(double value); }

public interface ToDoubleFunction<T> { double applyAsDouble(T value); }

public interface ToDoubleBiFunction<T, U> { double applyAsDouble(T first, U second); }

public interface DoubleToIntFunction { int applyAsInt(double value); }

public interface DoubleToLongFunction { long applyAsLong(double value); }

public interface DoubleSupplier { double getAsDouble(); }

public interface DoubleBinaryOperator { double applyAsDouble(double left, double right); }

public interface ObjDoubleConsumer<T> { void accept(T target, double value); }

public interface DoubleUnaryOperator {
    double applyAsDouble(double value);
    default DoubleUnaryOperator compose(DoubleUnaryOperator first) { return first.andThen(this); }
    default DoubleUnaryOperator andThen(DoubleUnaryOperator next) { return x -> next.applyAsDouble(applyAsDouble(x)); }
    static DoubleUnaryOperator identity() { return x -> x; }
}

public interface DoublePredicate {
    boolean test(double value);
    default DoublePredicate and(DoublePredicate other) { return x -> test(x) && other.test(x); }
    default DoublePredicate or(DoublePredicate other) { return x -> test(x) || other.test(x); }
    default DoublePredicate negate() { return x -> !test(x); }
}

public interface DoubleConsumer {
    void accept(double value);
    default DoubleConsumer andThen(DoubleConsumer next) { return x -> { accept(x); next.accept(x); }; }
}
