package java.util;

import java.util.function.*;
import java.util.stream.Stream;

/** A value that may be missing. */
public final class Optional<T> {
    private static final Optional<?> EMPTY = new Optional<Object>(null);
    private final T value;

    private Optional(T value) { this.value = value; }
    public static <T> Optional<T> empty() { return (Optional<T>) EMPTY; }
    public static <T> Optional<T> of(T value) { return new Optional<T>(Objects.requireNonNull(value)); }
    public static <T> Optional<T> ofNullable(T value) { return value == null ? Optional.<T>empty() : of(value); }
    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    /** The value. Throws NoSuchElementException if there is none. */
    public T get() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }
    public void ifPresent(Consumer<? super T> action) { if (value != null) action.accept(value); }
    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        if (value != null) action.accept(value);
        else otherwise.run();
    }
    public Optional<T> filter(Predicate<? super T> test) {
        return ofNullable(isEmpty() || test.test(value) ? value : null);
    }
    public <U> Optional<U> map(Function<? super T, ? extends U> change) {
        return Optional.<U>ofNullable(value == null ? null : change.apply(value));
    }
    public <U> Optional<U> flatMap(Function<? super T, Optional<U>> change) {
        return value == null ? Optional.<U>empty() : change.apply(value);
    }
    public T orElse(T otherwise) { return value != null ? value : otherwise; }
    public T orElseGet(Supplier<? extends T> otherwise) { return value != null ? value : otherwise.get(); }
    public T orElseThrow() { return get(); }
    public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
        if (value == null) throw failure.get();
        return value;
    }
    public Stream<T> stream() { return Stream.ofNullable(value); }
    public boolean equals(Object other) {
        return other instanceof Optional && Objects.equals(value, ((Optional<?>) other).value);
    }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }
}

public final class OptionalInt {
    private final Optional<Integer> boxed;

    private OptionalInt(Integer value) { boxed = Optional.ofNullable(value); }
    public static OptionalInt empty() { return new OptionalInt(null); }
    public static OptionalInt of(int value) { return new OptionalInt(value); }
    public boolean isPresent() { return boxed.isPresent(); }
    public boolean isEmpty() { return boxed.isEmpty(); }
    public int getAsInt() { return boxed.get(); }
    public void ifPresent(IntConsumer action) { boxed.ifPresent(action::accept); }
    public int orElse(int otherwise) { return boxed.orElse(otherwise); }
    public int orElseGet(IntSupplier otherwise) { return boxed.orElseGet(otherwise::getAsInt); }
    public int orElseThrow() { return boxed.get(); }
    public <X extends Throwable> int orElseThrow(Supplier<X> failure) throws X { return boxed.orElseThrow(failure); }
    public boolean equals(Object other) {
        return other instanceof OptionalInt && boxed.equals(((OptionalInt) other).boxed);
    }
    public int hashCode() { return boxed.hashCode(); }
    public String toString() { return "OptionalInt" + boxed.toString().substring(8); }
}

public final class OptionalLong {
    private final Optional<Long> boxed;

    private OptionalLong(Long value) { boxed = Optional.ofNullable(value); }
    public static OptionalLong empty() { return new OptionalLong(null); }
    public static OptionalLong of(long value) { return new OptionalLong(value); }
    public boolean isPresent() { return boxed.isPresent(); }
    public boolean isEmpty() { return boxed.isEmpty(); }
    public long getAsLong() { return boxed.get(); }
    public void ifPresent(LongConsumer action) { boxed.ifPresent(action::accept); }
    public long orElse(long otherwise) { return boxed.orElse(otherwise); }
    public long orElseGet(LongSupplier otherwise) { return boxed.orElseGet(otherwise::getAsLong); }
    public long orElseThrow() { return boxed.get(); }
    public <X extends Throwable> long orElseThrow(Supplier<X> failure) throws X { return boxed.orElseThrow(failure); }
    public boolean equals(Object other) {
        return other instanceof OptionalLong && boxed.equals(((OptionalLong) other).boxed);
    }
    public int hashCode() { return boxed.hashCode(); }
    public String toString() { return "OptionalLong" + boxed.toString().substring(8); }
}

public final class OptionalDouble {
    private final Optional<Double> boxed;

    private OptionalDouble(Double value) { boxed = Optional.ofNullable(value); }
    public static OptionalDouble empty() { return new OptionalDouble(null); }
    public static OptionalDouble of(double value) { return new OptionalDouble(value); }
    public boolean isPresent() { return boxed.isPresent(); }
    public boolean isEmpty() { return boxed.isEmpty(); }
    public double getAsDouble() { return boxed.get(); }
    public void ifPresent(DoubleConsumer action) { boxed.ifPresent(action::accept); }
    public double orElse(double otherwise) { return boxed.orElse(otherwise); }
    public double orElseGet(DoubleSupplier otherwise) { return boxed.orElseGet(otherwise::getAsDouble); }
    public double orElseThrow() { return boxed.get(); }
    public <X extends Throwable> double orElseThrow(Supplier<X> failure) throws X { return boxed.orElseThrow(failure); }
    public boolean equals(Object other) {
        return other instanceof OptionalDouble && boxed.equals(((OptionalDouble) other).boxed);
    }
    public int hashCode() { return boxed.hashCode(); }
    public String toString() { return "OptionalDouble" + boxed.toString().substring(8); }
}
