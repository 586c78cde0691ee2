// A stream of numbers is a stream of their boxes, with methods that unbox.
package java.util.stream;

import biglab.*;
import java.util.*;
import java.util.function.*;

/** A stream of int values. */
public interface IntStream extends BaseStream<Integer, IntStream> {
    Stream<Integer> boxed();
    /** The numbers from `from` up to, but without, `to`. */
    static IntStream range(int from, int to) { return from < to ? rangeClosed(from, to - 1) : empty(); }
    static IntStream rangeClosed(int from, int to) {
        long[] next = {from};
        return Numbers.ints(new Pipeline<Integer>(() -> next[0] > to ? Source.END : (Object) (int) next[0]++));
    }
    static IntStream empty() { return Numbers.ints(Stream.<Integer>empty()); }
    static IntStream of(int... values) { return Arrays.stream(values); }
    static IntStream iterate(int seed, IntUnaryOperator next) {
        return Numbers.ints(Stream.<Integer>iterate(seed, next::applyAsInt));
    }
    static IntStream iterate(int seed, IntPredicate goesOn, IntUnaryOperator next) {
        return iterate(seed, next).takeWhile(goesOn);
    }
    static IntStream generate(IntSupplier next) { return Numbers.ints(Stream.<Integer>generate(next::getAsInt)); }
    static IntStream concat(IntStream a, IntStream b) { return Numbers.ints(Stream.concat(a.boxed(), b.boxed())); }
    default IntStream filter(IntPredicate test) { return Numbers.ints(boxed().filter(test::test)); }
    default IntStream takeWhile(IntPredicate test) { return Numbers.ints(boxed().takeWhile(test::test)); }
    default IntStream dropWhile(IntPredicate test) { return Numbers.ints(boxed().dropWhile(test::test)); }
    default IntStream map(IntUnaryOperator change) { return boxed().mapToInt(change::applyAsInt); }
    default <U> Stream<U> mapToObj(IntFunction<? extends U> change) { return boxed().map(change::apply); }
    default LongStream mapToLong(IntToLongFunction change) { return boxed().mapToLong(change::applyAsLong); }
    default LongStream asLongStream() { return mapToLong(x -> x); }
    default DoubleStream mapToDouble(IntToDoubleFunction change) { return boxed().mapToDouble(change::applyAsDouble); }
    default DoubleStream asDoubleStream() { return mapToDouble(x -> x); }
    default IntStream flatMap(IntFunction<? extends IntStream> change) { return boxed().flatMapToInt(change::apply); }
    default IntStream distinct() { return Numbers.ints(boxed().distinct()); }
    default IntStream sorted() { return Numbers.ints(boxed().sorted()); }
    default IntStream parallel() { return Numbers.ints(boxed().parallel()); }
    default IntStream sequential() { return Numbers.ints(boxed().sequential()); }
    default IntStream unordered() { return Numbers.ints(boxed().unordered()); }
    default IntStream peek(IntConsumer action) { return Numbers.ints(boxed().peek(action::accept)); }
    default IntStream onClose(Runnable action) { return Numbers.ints(boxed().onClose(action)); }
    default IntStream limit(long count) { return Numbers.ints(boxed().limit(count)); }
    default IntStream skip(long count) { return Numbers.ints(boxed().skip(count)); }
    default void forEach(IntConsumer action) { boxed().forEach(action::accept); }
    default void forEachOrdered(IntConsumer action) { forEach(action); }
    default int[] toArray() {
        Object[] boxes = boxed().toArray();
        int[] array = new int[boxes.length];
        for (int i = 0; i < array.length; i++) array[i] = (Integer) boxes[i];
        return array;
    }
    default int reduce(int start, IntBinaryOperator combine) { return boxed().reduce(start, combine::applyAsInt); }
    default OptionalInt reduce(IntBinaryOperator combine) {
        return boxed().reduce(combine::applyAsInt).map(OptionalInt::of).orElse(OptionalInt.empty());
    }
    default <R> R collect(Supplier<R> make, ObjIntConsumer<R> add, BiConsumer<R, R> join) {
        return boxed().collect(make, add::accept, join);
    }
    default IntSummaryStatistics summaryStatistics() { return boxed().collect(Collectors.summarizingInt(x -> x)); }
    default int sum() { return reduce(0, (a, b) -> a + b); }
    default OptionalInt min() { return reduce(Math::min); }
    default OptionalInt max() { return reduce(Math::max); }
    default OptionalDouble average() {
        IntSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }
    default long count() { return boxed().count(); }
    default boolean anyMatch(IntPredicate test) { return boxed().anyMatch(test::test); }
    default boolean allMatch(IntPredicate test) { return boxed().allMatch(test::test); }
    default boolean noneMatch(IntPredicate test) { return boxed().noneMatch(test::test); }
    default OptionalInt findFirst() { return boxed().findFirst().map(OptionalInt::of).orElse(OptionalInt.empty()); }
    default OptionalInt findAny() { return findFirst(); }
    default PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> each = boxed().iterator();
        return new PrimitiveIterator.OfInt() {
            public boolean hasNext() { return each.hasNext(); }
            public Integer next() { return each.next(); }
        };
    }
    default boolean isParallel() { return boxed().isParallel(); }
    default void close() { boxed().close(); }
}

/** A stream of long values. */
public interface LongStream extends BaseStream<Long, LongStream> {
    Stream<Long> boxed();
    /** The numbers from `from` up to, but without, `to`. */
    static LongStream range(long from, long to) { return from < to ? rangeClosed(from, to - 1) : empty(); }
    static LongStream rangeClosed(long from, long to) {
        long[] next = {from};
        return Numbers.longs(new Pipeline<Long>(() -> next[0] > to ? Source.END : (Object) next[0]++));
    }
    static LongStream empty() { return Numbers.longs(Stream.<Long>empty()); }
    static LongStream of(long... values) { return Arrays.stream(values); }
    static LongStream iterate(long seed, LongUnaryOperator next) {
        return Numbers.longs(Stream.<Long>iterate(seed, next::applyAsLong));
    }
    static LongStream iterate(long seed, LongPredicate goesOn, LongUnaryOperator next) {
        return iterate(seed, next).takeWhile(goesOn);
    }
    static LongStream generate(LongSupplier next) { return Numbers.longs(Stream.<Long>generate(next::getAsLong)); }
    static LongStream concat(LongStream a, LongStream b) { return Numbers.longs(Stream.concat(a.boxed(), b.boxed())); }
    default LongStream filter(LongPredicate test) { return Numbers.longs(boxed().filter(test::test)); }
    default LongStream takeWhile(LongPredicate test) { return Numbers.longs(boxed().takeWhile(test::test)); }
    default LongStream dropWhile(LongPredicate test) { return Numbers.longs(boxed().dropWhile(test::test)); }
    default LongStream map(LongUnaryOperator change) { return boxed().mapToLong(change::applyAsLong); }
    default <U> Stream<U> mapToObj(LongFunction<? extends U> change) { return boxed().map(change::apply); }
    default IntStream mapToInt(LongToIntFunction change) { return boxed().mapToInt(change::applyAsInt); }
    default DoubleStream mapToDouble(LongToDoubleFunction change) { return boxed().mapToDouble(change::applyAsDouble); }
    default DoubleStream asDoubleStream() { return mapToDouble(x -> x); }
    default LongStream flatMap(LongFunction<? extends LongStream> change) {
        return boxed().flatMapToLong(change::apply);
    }
    default LongStream distinct() { return Numbers.longs(boxed().distinct()); }
    default LongStream sorted() { return Numbers.longs(boxed().sorted()); }
    default LongStream parallel() { return Numbers.longs(boxed().parallel()); }
    default LongStream sequential() { return Numbers.longs(boxed().sequential()); }
    default LongStream unordered() { return Numbers.longs(boxed().unordered()); }
    default LongStream peek(LongConsumer action) { return Numbers.longs(boxed().peek(action::accept)); }
    default LongStream onClose(Runnable action) { return Numbers.longs(boxed().onClose(action)); }
    default LongStream limit(long count) { return Numbers.longs(boxed().limit(count)); }
    default LongStream skip(long count) { return Numbers.longs(boxed().skip(count)); }
    default void forEach(LongConsumer action) { boxed().forEach(action::accept); }
    default void forEachOrdered(LongConsumer action) { forEach(action); }
    default long[] toArray() {
        Object[] boxes = boxed().toArray();
        long[] array = new long[boxes.length];
        for (int i = 0; i < array.length; i++) array[i] = (Long) boxes[i];
        return array;
    }
    default long reduce(long start, LongBinaryOperator combine) { return boxed().reduce(start, combine::applyAsLong); }
    default OptionalLong reduce(LongBinaryOperator combine) {
        return boxed().reduce(combine::applyAsLong).map(OptionalLong::of).orElse(OptionalLong.empty());
    }
    default <R> R collect(Supplier<R> make, ObjLongConsumer<R> add, BiConsumer<R, R> join) {
        return boxed().collect(make, add::accept, join);
    }
    default LongSummaryStatistics summaryStatistics() { return boxed().collect(Collectors.summarizingLong(x -> x)); }
    default long sum() { return reduce(0, (a, b) -> a + b); }
    default OptionalLong min() { return reduce(Math::min); }
    default OptionalLong max() { return reduce(Math::max); }
    default OptionalDouble average() {
        LongSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }
    default long count() { return boxed().count(); }
    default boolean anyMatch(LongPredicate test) { return boxed().anyMatch(test::test); }
    default boolean allMatch(LongPredicate test) { return boxed().allMatch(test::test); }
    default boolean noneMatch(LongPredicate test) { return boxed().noneMatch(test::test); }
    default OptionalLong findFirst() { return boxed().findFirst().map(OptionalLong::of).orElse(OptionalLong.empty()); }
    default OptionalLong findAny() { return findFirst(); }
    default PrimitiveIterator.OfLong iterator() {
        Iterator<Long> each = boxed().iterator();
        return new PrimitiveIterator.OfLong() {
            public boolean hasNext() { return each.hasNext(); }
            public Long next() { return each.next(); }
        };
    }
    default boolean isParallel() { return boxed().isParallel(); }
    default void close() { boxed().close(); }
}

/** A stream of double values. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    Stream<Double> boxed();
    static DoubleStream empty() { return Numbers.doubles(Stream.<Double>empty()); }
    static DoubleStream of(double... values) { return Arrays.stream(values); }
    static DoubleStream iterate(double seed, DoubleUnaryOperator next) {
        return Numbers.doubles(Stream.<Double>iterate(seed, next::applyAsDouble));
    }
    static DoubleStream iterate(double seed, DoublePredicate goesOn, DoubleUnaryOperator next) {
        return iterate(seed, next).takeWhile(goesOn);
    }
    static DoubleStream generate(DoubleSupplier next) {
        return Numbers.doubles(Stream.<Double>generate(next::getAsDouble));
    }
    static DoubleStream concat(DoubleStream a, DoubleStream b) {
        return Numbers.doubles(Stream.concat(a.boxed(), b.boxed()));
    }
    default DoubleStream filter(DoublePredicate test) { return Numbers.doubles(boxed().filter(test::test)); }
    default DoubleStream takeWhile(DoublePredicate test) { return Numbers.doubles(boxed().takeWhile(test::test)); }
    default DoubleStream dropWhile(DoublePredicate test) { return Numbers.doubles(boxed().dropWhile(test::test)); }
    default DoubleStream map(DoubleUnaryOperator change) { return boxed().mapToDouble(change::applyAsDouble); }
    default <U> Stream<U> mapToObj(DoubleFunction<? extends U> change) { return boxed().map(change::apply); }
    default IntStream mapToInt(DoubleToIntFunction change) { return boxed().mapToInt(change::applyAsInt); }
    default LongStream mapToLong(DoubleToLongFunction change) { return boxed().mapToLong(change::applyAsLong); }
    default DoubleStream flatMap(DoubleFunction<? extends DoubleStream> change) {
        return boxed().flatMapToDouble(change::apply);
    }
    default DoubleStream distinct() { return Numbers.doubles(boxed().distinct()); }
    default DoubleStream sorted() { return Numbers.doubles(boxed().sorted()); }
    default DoubleStream parallel() { return Numbers.doubles(boxed().parallel()); }
    default DoubleStream sequential() { return Numbers.doubles(boxed().sequential()); }
    default DoubleStream unordered() { return Numbers.doubles(boxed().unordered()); }
    default DoubleStream peek(DoubleConsumer action) { return Numbers.doubles(boxed().peek(action::accept)); }
    default DoubleStream onClose(Runnable action) { return Numbers.doubles(boxed().onClose(action)); }
    default DoubleStream limit(long count) { return Numbers.doubles(boxed().limit(count)); }
    default DoubleStream skip(long count) { return Numbers.doubles(boxed().skip(count)); }
    default void forEach(DoubleConsumer action) { boxed().forEach(action::accept); }
    default void forEachOrdered(DoubleConsumer action) { forEach(action); }
    default double[] toArray() {
        Object[] boxes = boxed().toArray();
        double[] array = new double[boxes.length];
        for (int i = 0; i < array.length; i++) array[i] = (Double) boxes[i];
        return array;
    }
    default double reduce(double start, DoubleBinaryOperator combine) {
        return boxed().reduce(start, combine::applyAsDouble);
    }
    default OptionalDouble reduce(DoubleBinaryOperator combine) {
        return boxed().reduce(combine::applyAsDouble).map(OptionalDouble::of).orElse(OptionalDouble.empty());
    }
    default <R> R collect(Supplier<R> make, ObjDoubleConsumer<R> add, BiConsumer<R, R> join) {
        return boxed().collect(make, add::accept, join);
    }
    default DoubleSummaryStatistics summaryStatistics() {
        return boxed().collect(Collectors.summarizingDouble(x -> x));
    }
    default double sum() { return summaryStatistics().getSum(); }
    default OptionalDouble min() { return reduce(Math::min); }
    default OptionalDouble max() { return reduce(Math::max); }
    default OptionalDouble average() {
        DoubleSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }
    default long count() { return boxed().count(); }
    default boolean anyMatch(DoublePredicate test) { return boxed().anyMatch(test::test); }
    default boolean allMatch(DoublePredicate test) { return boxed().allMatch(test::test); }
    default boolean noneMatch(DoublePredicate test) { return boxed().noneMatch(test::test); }
    default OptionalDouble findFirst() {
        return boxed().findFirst().map(OptionalDouble::of).orElse(OptionalDouble.empty());
    }
    default OptionalDouble findAny() { return findFirst(); }
    default PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> each = boxed().iterator();
        return new PrimitiveIterator.OfDouble() {
            public boolean hasNext() { return each.hasNext(); }
            public Double next() { return each.next(); }
        };
    }
    default boolean isParallel() { return boxed().isParallel(); }
    default void close() { boxed().close(); }
}

final class Numbers {
    static IntStream ints(Stream<Integer> boxes) { return () -> boxes; }
    static LongStream longs(Stream<Long> boxes) { return () -> boxes; }
    static DoubleStream doubles(Stream<Double> boxes) { return () -> boxes; }
}
