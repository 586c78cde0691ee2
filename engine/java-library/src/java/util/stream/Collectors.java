// With one thread there are never two partial results, so these collectors have no combiner.
package java.util.stream;

import biglab.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** How to gather elements: make a container, add each to it, and turn it into the result. */
public interface Collector<T, A, R> {
    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();
    Set<Characteristics> characteristics();
    static <T, R> Collector<T, R, R> of(
            Supplier<R> make, BiConsumer<R, T> add, BinaryOperator<R> join, Characteristics... traits) {
        return of(make, add, join, Function.<R>identity(), traits);
    }
    static <T, A, R> Collector<T, A, R> of(Supplier<A> make, BiConsumer<A, T> add, BinaryOperator<A> join,
            Function<A, R> finish, Characteristics... traits) {
        return new Collector<T, A, R>() {
            public Supplier<A> supplier() { return make; }
            public BiConsumer<A, T> accumulator() { return add; }
            public BinaryOperator<A> combiner() { return join; }
            public Function<A, R> finisher() { return finish; }
            public Set<Characteristics> characteristics() { return Set.of(traits); }
        };
    }

    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }
}

/** The usual ways to gather a stream. */
public final class Collectors {
    private Collectors() {}
    private static <T, A, R> Collector<T, A, R> of(Supplier<A> make, BiConsumer<A, T> add, Function<A, R> finish) {
        return Collector.<T, A, R>of(make, add, null, finish);
    }
    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> make) {
        return Collectors.<T, C, C>of(make, (all, x) -> all.add(x), all -> all);
    }
    public static <T> Collector<T, ?, List<T>> toList() { return Collectors.<T, List<T>>toCollection(ArrayList::new); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return Collectors.<T, Set<T>>toCollection(HashSet::new); }
    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return Collectors.<T, List<T>, List<T>>of(ArrayList::new, List::add, List::copyOf);
    }
    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.<T, List<T>, Set<T>>of(ArrayList::new, List::add, Set::copyOf);
    }
    public static Collector<CharSequence, ?, String> joining() { return joining(""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence gap) { return joining(gap, "", ""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence gap, CharSequence start, CharSequence end) {
        return Collectors.<CharSequence, StringJoiner, String>of(
            () -> new StringJoiner(gap, start, end), StringJoiner::add, StringJoiner::toString);
    }
    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> change, Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return Collectors.<T, A, R>of(next.supplier(), (all, x) -> add.accept(all, change.apply(x)), next.finisher());
    }
    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> change, Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return Collectors.<T, A, R>of(
            next.supplier(), (all, x) -> change.apply(x).forEach(part -> add.accept(all, part)), next.finisher());
    }
    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> test, Collector<? super T, A, R> next) {
        return Collectors.<T, T, A, R>flatMapping(x -> Stream.<T>of(x).filter(test), next);
    }
    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first, Function<R, S> finish) {
        return of(first.supplier(), first.accumulator(), first.finisher().andThen(finish));
    }
    public static <T> Collector<T, ?, Long> counting() {
        return Collectors.<T, long[], Long>of(() -> new long[1], (count, x) -> count[0]++, count -> count[0]);
    }
    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>minBy(order));
    }
    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>maxBy(order));
    }
    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> combine) {
        return Collectors.<T, Object[], Optional<T>>of(
            () -> new Object[] {Source.END},
            (held, x) -> held[0] = held[0] == Source.END ? x : combine.apply((T) held[0], x),
            held -> held[0] == Source.END ? Optional.<T>empty() : Optional.of((T) held[0]));
    }
    public static <T> Collector<T, ?, T> reducing(T start, BinaryOperator<T> combine) {
        return Collectors.<T, T>reducing(start, x -> x, combine);
    }
    public static <T, U> Collector<T, ?, U> reducing(
            U start, Function<? super T, ? extends U> change, BinaryOperator<U> combine) {
        return Collectors.<T, Object[], U>of(
            () -> new Object[] {start},
            (held, x) -> held[0] = combine.apply((U) held[0], change.apply(x)),
            held -> (U) held[0]);
    }
    /** A map from each key to the list of elements that have it. */
    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, Collectors.<T>toList());
    }
    /** A map from each key to what another collector makes of its elements. */
    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> group) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(key, HashMap::new, group);
    }
    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> make, Collector<? super T, A, D> group) {
        Function<K, A> start = each -> group.supplier().get();
        BiConsumer<A, ? super T> add = group.accumulator();
        return Collectors.<T, M, M>of(make, (map, x) -> {
            K its = Objects.requireNonNull(key.apply(x), "element cannot be mapped to a null key");
            add.accept(((Map<K, A>) map).computeIfAbsent(its, start), x);
        }, map -> {
            map.replaceAll((each, held) -> group.finisher().apply((A) held));
            return map;
        });
    }
    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, Collectors.<T>toList());
    }
    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> group) {
        return Collectors.<T, Boolean, D, A, Map<Boolean, D>>groupingBy(test::test, () -> {
            Supplier<A> start = group.supplier();
            return new LinkedHashMap<Boolean, D>(Iteration.<Boolean, D>mapOf(false, start.get(), true, start.get()));
        }, group);
    }
    /** A map. Two elements with one key are an error, unless a third argument says how to combine their values. */
    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, K, U>toMap(key, value, (old, other) -> {
            throw new IllegalStateException("Duplicate key " + old);
        });
    }
    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> combine) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, combine, HashMap::new);
    }
    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> combine, Supplier<M> make) {
        return Collectors.<T, M, M>of(make, (map, x) -> map.merge(key.apply(x), value.apply(x), combine), map -> map);
    }
    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> combine) {
        return Collectors.<T, K, U, ConcurrentMap<K, U>>toMap(key, value, combine, ConcurrentHashMap::new);
    }
    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> group) {
        return Collectors.<T, K, D, A, ConcurrentMap<K, D>>groupingBy(key, ConcurrentHashMap::new, group);
    }
    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> number) {
        return Collectors.<T, IntSummaryStatistics, IntSummaryStatistics>of(
            IntSummaryStatistics::new, (all, x) -> all.accept(number.applyAsInt(x)), all -> all);
    }
    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingInt(number), all -> (int) all.getSum());
    }
    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingInt(number), all -> all.getAverage());
    }
    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> number) {
        return Collectors.<T, LongSummaryStatistics, LongSummaryStatistics>of(
            LongSummaryStatistics::new, (all, x) -> all.accept(number.applyAsLong(x)), all -> all);
    }
    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingLong(number), all -> all.getSum());
    }
    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingLong(number), all -> all.getAverage());
    }
    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> number) {
        return Collectors.<T, DoubleSummaryStatistics, DoubleSummaryStatistics>of(
            DoubleSummaryStatistics::new, (all, x) -> all.accept(number.applyAsDouble(x)), all -> all);
    }
    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingDouble(number), all -> all.getSum());
    }
    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingDouble(number), all -> all.getAverage());
    }
}
