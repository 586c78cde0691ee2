package java.util.stream;

import biglab.*;
import java.util.*;
import java.util.function.*;

public interface BaseStream<T, S extends BaseStream<T, S>> extends AutoCloseable {
    Iterator<T> iterator();
    default Spliterator<T> spliterator() { return Spliterators.spliteratorUnknownSize(iterator(), 0); }
    boolean isParallel();
    /** Gives the same results, on the one thread that there is. */
    S parallel();
    S sequential();
    S unordered();
    S onClose(Runnable action);
    void close();
}

/** A sequence that is worked on step by step. Nothing happens until a last step, such as collect, asks for it. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
    static <T> Stream<T> empty() { return new Pipeline<T>(() -> Source.END); }
    static <T> Stream<T> of(T element) { return Collections.singletonList(element).stream(); }
    @SafeVarargs
    static <T> Stream<T> of(T... elements) { return Arrays.stream(elements); }
    static <T> Stream<T> ofNullable(T element) { return element == null ? Stream.<T>empty() : Stream.<T>of(element); }
    static <T> Stream<T> generate(Supplier<T> next) { return new Pipeline<T>(() -> next.get()); }
    static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) {
        Object[] last = {Source.END};
        return new Pipeline<T>(() -> last[0] = last[0] == Source.END ? seed : next.apply((T) last[0]));
    }
    static <T> Stream<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        return iterate(seed, next).takeWhile(goesOn);
    }
    static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) {
        return Stream.<Stream<? extends T>>of(a, b).<T>flatMap(part -> part);
    }
    static <T> Builder<T> builder() {
        List<T> elements = new ArrayList<>();
        return new Builder<T>() {
            public void accept(T element) { elements.add(element); }
            public Stream<T> build() { return elements.stream(); }
        };
    }

    /** Keeps the elements that pass the test. */
    default Stream<T> filter(Predicate<? super T> test) {
        Source source = Pipeline.take(this);
        return Pipeline.after(this, () -> {
            Object x;
            while ((x = source.pull()) != Source.END && !test.test((T) x)) {}
            return x;
        });
    }
    /** Replaces each element by what the function makes of it. */
    default <R> Stream<R> map(Function<? super T, ? extends R> change) {
        Source source = Pipeline.take(this);
        return Pipeline.after(this, () -> {
            Object x = source.pull();
            return x == Source.END ? x : change.apply((T) x);
        });
    }
    /** Replaces each element by all those of a stream. */
    default <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> change) {
        Source outer = Pipeline.take(map(change).filter(Objects::nonNull));
        return Pipeline.after(this, new Source() {
            Stream<?> part = empty();
            Source inner = Pipeline.take(part);

            public Object pull() {
                Object x;
                while ((x = inner.pull()) == END) {
                    part.close();
                    if ((x = outer.pull()) == END) break;
                    inner = Pipeline.take(part = (Stream<?>) x);
                }
                return x;
            }
        });
    }
    default IntStream mapToInt(ToIntFunction<? super T> change) { return Numbers.ints(map(change::applyAsInt)); }
    default LongStream mapToLong(ToLongFunction<? super T> change) { return Numbers.longs(map(change::applyAsLong)); }
    default DoubleStream mapToDouble(ToDoubleFunction<? super T> change) {
        return Numbers.doubles(map(change::applyAsDouble));
    }
    default IntStream flatMapToInt(Function<? super T, ? extends IntStream> change) {
        return Numbers.ints(flatMap(x -> change.apply(x).boxed()));
    }
    default LongStream flatMapToLong(Function<? super T, ? extends LongStream> change) {
        return Numbers.longs(flatMap(x -> change.apply(x).boxed()));
    }
    default DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> change) {
        return Numbers.doubles(flatMap(x -> change.apply(x).boxed()));
    }
    default Stream<T> distinct() { return filter(new HashSet<T>()::add); }
    default Stream<T> sorted() { return sorted(null); }
    default Stream<T> sorted(Comparator<? super T> order) {
        Stream<T> unsorted = new Pipeline<T>(Pipeline.take(this));
        return Pipeline.after(this, Pipeline.take(Pipeline.over(() -> {
            List<T> all = unsorted.collect(Collectors.<T>toList());
            all.sort(order);
            return all.iterator();
        })));
    }
    default Stream<T> peek(Consumer<? super T> action) { return filter(x -> { action.accept(x); return true; }); }
    default Stream<T> limit(long count) {
        Checks.argument(count >= 0, Long.toString(count));
        Source source = Pipeline.take(this);
        long[] left = {count};
        return Pipeline.after(this, () -> left[0]-- > 0 ? source.pull() : Source.END);
    }
    default Stream<T> skip(long count) {
        Checks.argument(count >= 0, Long.toString(count));
        long[] left = {count};
        return filter(x -> left[0]-- <= 0);
    }
    default Stream<T> takeWhile(Predicate<? super T> test) {
        Source source = Pipeline.take(this);
        return Pipeline.after(this, () -> {
            Object x = source.pull();
            return x != Source.END && test.test((T) x) ? x : Source.END;
        });
    }
    default Stream<T> dropWhile(Predicate<? super T> test) {
        boolean[] begun = {false};
        return filter(x -> begun[0] = begun[0] || !test.test(x));
    }

    default void forEach(Consumer<? super T> action) {
        Source source = Pipeline.take(this);
        for (Object x; (x = source.pull()) != Source.END; ) action.accept((T) x);
    }
    default void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    /** The elements as a list that cannot be changed. */
    default List<T> toList() { return Collections.unmodifiableList(collect(Collectors.<T>toList())); }
    default Object[] toArray() { return collect(Collectors.<T>toList()).toArray(); }
    default <A> A[] toArray(IntFunction<A[]> make) {
        List<T> all = collect(Collectors.<T>toList());
        return all.toArray(make.apply(all.size()));
    }
    default T reduce(T start, BinaryOperator<T> combine) { return reduce(start, combine, combine); }
    default <U> U reduce(U start, BiFunction<U, ? super T, U> add, BinaryOperator<U> join) {
        Source source = Pipeline.take(this);
        for (Object x; (x = source.pull()) != Source.END; ) start = add.apply(start, (T) x);
        return start;
    }
    default Optional<T> reduce(BinaryOperator<T> combine) { return collect(Collectors.reducing(combine)); }
    default <R> R collect(Supplier<R> make, BiConsumer<R, ? super T> add, BiConsumer<R, R> join) {
        Source source = Pipeline.take(this);
        R result = make.get();
        for (Object x; (x = source.pull()) != Source.END; ) add.accept(result, (T) x);
        return result;
    }
    /** Gathers the elements, usually by one of Collectors' methods. */
    default <R, A> R collect(Collector<? super T, A, R> collector) {
        return collector.finisher().apply(collect(collector.supplier(), collector.accumulator(), null));
    }
    default Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.<T>minBy(order)); }
    default Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.<T>maxBy(order)); }
    default long count() { return collect(Collectors.<T>counting()); }
    default boolean anyMatch(Predicate<? super T> test) { return Pipeline.take(filter(test)).pull() != Source.END; }
    default boolean allMatch(Predicate<? super T> test) { return !anyMatch(x -> !test.test(x)); }
    default boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }
    default Optional<T> findFirst() {
        Object x = Pipeline.take(this).pull();
        return x == Source.END ? Optional.<T>empty() : Optional.of((T) x);
    }
    default Optional<T> findAny() { return findFirst(); }

    interface Builder<T> extends Consumer<T> {
        default Builder<T> add(T element) { accept(element); return this; }
        Stream<T> build();
    }
}

public final class StreamSupport {
    private StreamSupport() {}
    /** A stream over any Iterable: StreamSupport.stream(values.spliterator(), false). */
    public static <T> Stream<T> stream(Spliterator<T> elements, boolean parallel) {
        Object[] next = {null};
        Consumer<T> keep = x -> next[0] = x;
        Stream<T> stream = new Pipeline<T>(() -> elements.tryAdvance(keep) ? next[0] : Source.END);
        return parallel ? stream.parallel() : stream;
    }
}
