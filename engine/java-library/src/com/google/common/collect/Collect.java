package com.google.common.collect;

import biglab.*;
import com.google.common.base.Function;
import com.google.common.base.Predicate;
import java.util.*;

public final class Lists {
    @SafeVarargs
    public static <E> ArrayList<E> newArrayList(E... elements) { return new ArrayList<E>(Arrays.asList(elements)); }
    public static <E> ArrayList<E> newArrayList(Iterable<? extends E> elements) {
        return newArrayList(elements.iterator());
    }
    public static <E> ArrayList<E> newArrayList(Iterator<? extends E> elements) {
        ArrayList<E> list = new ArrayList<>();
        while (elements.hasNext()) list.add(elements.next());
        return list;
    }
    public static <E> ArrayList<E> newArrayListWithCapacity(int capacity) { return new ArrayList<E>(capacity); }
    public static <E> ArrayList<E> newArrayListWithExpectedSize(int size) { return new ArrayList<E>(size); }
    public static <E> LinkedList<E> newLinkedList() { return new LinkedList<E>(); }
    public static <E> LinkedList<E> newLinkedList(Iterable<? extends E> elements) {
        return new LinkedList<E>(Iteration.<E>toList(elements));
    }
    private static <T> List<T> view(java.util.function.IntSupplier size, java.util.function.IntFunction<T> at) {
        return new AbstractList<T>() {
            public int size() { return size.getAsInt(); }
            public T get(int index) { return at.apply(index); }
        };
    }
    public static <T> List<T> reverse(List<T> list) { return view(list::size, i -> list.get(list.size() - 1 - i)); }
    public static <F, T> List<T> transform(List<F> list, Function<? super F, ? extends T> change) {
        return view(list::size, i -> change.apply(list.get(i)));
    }
    public static <T> List<List<T>> partition(List<T> list, int size) {
        Checks.argument(size > 0, null);
        return view(() -> (list.size() + size - 1) / size,
            i -> list.subList(i * size, Math.min(list.size(), i * size + size)));
    }
}

public final class Maps {
    static int capacity(int size) { return size < 3 ? size + 1 : (int) (size / 0.75f + 1); }
    public static <K, V> HashMap<K, V> newHashMap() { return new HashMap<K, V>(); }
    public static <K, V> HashMap<K, V> newHashMap(Map<? extends K, ? extends V> map) { return new HashMap<K, V>(map); }
    public static <K, V> HashMap<K, V> newHashMapWithExpectedSize(int size) {
        return new HashMap<K, V>(capacity(size));
    }
    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap() { return new LinkedHashMap<K, V>(); }
    public static <K extends Comparable, V> TreeMap<K, V> newTreeMap() { return new TreeMap<K, V>(); }
    public static <C, K extends C, V> TreeMap<K, V> newTreeMap(Comparator<C> order) { return new TreeMap<K, V>(order); }
    public static <K, V> java.util.concurrent.ConcurrentMap<K, V> newConcurrentMap() {
        return new java.util.concurrent.ConcurrentHashMap<K, V>();
    }
    public static <K, V> Map.Entry<K, V> immutableEntry(K key, V value) {
        return new AbstractMap.SimpleImmutableEntry<K, V>(key, value);
    }
}

public final class Sets {
    public static <E> HashSet<E> newHashSet() { return new HashSet<E>(); }
    @SafeVarargs
    public static <E> HashSet<E> newHashSet(E... elements) {
        HashSet<E> set = newHashSetWithExpectedSize(elements.length);
        set.addAll(Arrays.asList(elements));
        return set;
    }
    public static <E> HashSet<E> newHashSet(Iterable<? extends E> elements) {
        if (elements instanceof Collection) return new HashSet<E>((Collection<? extends E>) elements);
        HashSet<E> set = new HashSet<>();
        Iterables.addAll(set, elements);
        return set;
    }
    public static <E> HashSet<E> newHashSetWithExpectedSize(int size) { return new HashSet<E>(Maps.capacity(size)); }
    public static <E> LinkedHashSet<E> newLinkedHashSet() { return new LinkedHashSet<E>(); }
    public static <E> LinkedHashSet<E> newLinkedHashSet(Iterable<? extends E> elements) {
        return new LinkedHashSet<E>(Iteration.<E>toList(elements));
    }
    public static <E extends Comparable> TreeSet<E> newTreeSet() { return new TreeSet<E>(); }
    public static <E extends Comparable> TreeSet<E> newTreeSet(Iterable<? extends E> elements) {
        return new TreeSet<E>(Iteration.<E>toList(elements));
    }
    public static <E> TreeSet<E> newTreeSet(Comparator<? super E> order) { return new TreeSet<E>(order); }
    public static <E> SetView<E> union(Set<? extends E> a, Set<? extends E> b) {
        return new SetView<E>(Iterables.<E>concat(a, Iterables.filter(b, each -> !a.contains(each))));
    }
    public static <E> SetView<E> intersection(Set<E> a, Set<?> b) {
        return new SetView<E>(Iterables.filter(a, b::contains));
    }
    public static <E> SetView<E> difference(Set<E> a, Set<?> b) {
        return new SetView<E>(Iterables.filter(a, each -> !b.contains(each)));
    }

    public static class SetView<E> extends AbstractSet<E> {
        private final Iterable<E> elements;

        SetView(Iterable<E> elements) { this.elements = elements; }
        public Iterator<E> iterator() { return elements.iterator(); }
        public int size() { return Iterables.size(elements); }
    }
}

public final class Iterables {
    /** Counts by going through the elements, which uses up a reducer's values. */
    public static int size(Iterable<?> elements) { return (int) Pipeline.over(elements).count(); }
    public static boolean isEmpty(Iterable<?> elements) { return !elements.iterator().hasNext(); }
    public static boolean contains(Iterable<?> elements, Object element) {
        return any(elements, each -> Objects.equals(each, element));
    }
    public static <T> boolean any(Iterable<T> elements, Predicate<? super T> test) {
        return Pipeline.<T>over(elements).anyMatch(test);
    }
    public static <T> boolean all(Iterable<T> elements, Predicate<? super T> test) {
        return Pipeline.<T>over(elements).allMatch(test);
    }
    public static <T> boolean addAll(Collection<T> to, Iterable<? extends T> elements) {
        return to.addAll(Iteration.<T>toList(elements));
    }
    public static <T> T get(Iterable<T> elements, int index) {
        return Iteration.<T>toList(limit(elements, index + 1)).get(index);
    }
    public static <T> T getFirst(Iterable<? extends T> elements, T otherwise) {
        for (T element : elements) return element;
        return otherwise;
    }
    public static <T> T getLast(Iterable<T> elements) { return Lists.<T>newLinkedList(elements).getLast(); }
    public static <T> T getOnlyElement(Iterable<T> elements) {
        LinkedList<T> all = Lists.<T>newLinkedList(elements);
        if (all.size() < 2) return all.getFirst();
        throw new IllegalArgumentException("expected one element but was: <" + all.toString().replaceAll("^.|.$", "")
            + ">");
    }
    public static <T> T[] toArray(Iterable<? extends T> elements, Class<T> type) {
        return Iteration.<T>toList(elements).toArray((T[]) java.lang.reflect.Array.newInstance(type, 0));
    }
    public static String toString(Iterable<?> elements) { return Iteration.toList(elements).toString(); }
    private static <T> Iterable<T> view(java.util.function.Supplier<java.util.stream.Stream<T>> stream) {
        return new Iterable<T>() {
            public Iterator<T> iterator() { return stream.get().iterator(); }
            public String toString() { return Iterables.toString(this); }
        };
    }
    public static <T> Iterable<T> filter(Iterable<T> elements, Predicate<? super T> test) {
        return view(() -> Pipeline.<T>over(elements).filter(test));
    }
    public static <F, T> Iterable<T> transform(Iterable<F> elements, Function<? super F, ? extends T> change) {
        return view(() -> Pipeline.<F>over(elements).<T>map(change));
    }
    public static <T> Iterable<T> limit(Iterable<T> elements, int count) {
        return view(() -> Pipeline.<T>over(elements).limit(count));
    }
    public static <T> Iterable<T> skip(Iterable<T> elements, int count) {
        return view(() -> Pipeline.<T>over(elements).skip(count));
    }
    public static <T> Iterable<T> concat(Iterable<? extends T> a, Iterable<? extends T> b) {
        return view(() -> java.util.stream.Stream.<T>concat(Pipeline.<T>over(a), Pipeline.<T>over(b)));
    }
}

/** Compares field by field: the first difference decides. */
public abstract class Ordering<T> implements Comparator<T> {
    public static <T> Ordering<T> from(Comparator<T> order) {
        return new Ordering<T>() {
            public int compare(T a, T b) { return order.compare(a, b); }
        };
    }
    public static <C extends Comparable> Ordering<C> natural() { return from((C a, C b) -> a.compareTo(b)); }
    public <S extends T> Ordering<S> reverse() { return from((S a, S b) -> compare(b, a)); }
    public <S extends T> Ordering<S> nullsFirst() { return from(Comparator.<S>nullsFirst(this)); }
    public <S extends T> Ordering<S> nullsLast() { return from(Comparator.<S>nullsLast(this)); }
    public <F> Ordering<F> onResultOf(Function<F, ? extends T> key) {
        return from((F a, F b) -> compare(key.apply(a), key.apply(b)));
    }
    public <E extends T> E min(E a, E b) { return compare(a, b) <= 0 ? a : b; }
    public <E extends T> E max(E a, E b) { return compare(a, b) >= 0 ? a : b; }
    public <E extends T> E min(Iterable<E> items) { return Collections.min(Lists.newArrayList(items), this); }
    public <E extends T> E max(Iterable<E> items) { return Collections.max(Lists.newArrayList(items), this); }
    public <E extends T> List<E> sortedCopy(Iterable<E> items) {
        List<E> all = Lists.newArrayList(items);
        all.sort(this);
        return all;
    }
    public <E extends T> List<E> leastOf(Iterable<E> items, int count) {
        List<E> all = sortedCopy(items);
        return all.subList(0, Math.min(count, all.size()));
    }
    public <E extends T> List<E> greatestOf(Iterable<E> items, int count) { return reverse().leastOf(items, count); }
}

public final class ComparisonChain {
    private final int order;

    private ComparisonChain(int order) { this.order = order; }
    public static ComparisonChain start() { return new ComparisonChain(0); }
    public <T> ComparisonChain compare(T a, T b, Comparator<T> by) {
        return order != 0 ? this : new ComparisonChain(by.compare(a, b));
    }
    public ComparisonChain compare(Comparable<?> a, Comparable<?> b) {
        return compare(a, b, Iteration.<Object>orNatural(null));
    }
    public ComparisonChain compare(long a, long b) {
        return order != 0 ? this : new ComparisonChain(Long.compare(a, b));
    }
    public ComparisonChain compare(double a, double b) {
        return order != 0 ? this : new ComparisonChain(Double.compare(a, b));
    }
    public int result() { return Integer.signum(order); }
}

/** A list that cannot be changed. */
public final class ImmutableList<E> extends AbstractList<E> implements RandomAccess {
    private final List<E> list;

    private ImmutableList(List<E> list) { this.list = list; }
    @SafeVarargs
    public static <E> ImmutableList<E> of(E... elements) { return new ImmutableList<E>(List.of(elements)); }
    public static <E> ImmutableList<E> copyOf(E[] elements) { return of(elements); }
    public static <E> ImmutableList<E> copyOf(Iterable<? extends E> elements) {
        return new ImmutableList<E>(List.copyOf(Iteration.<E>toList(elements)));
    }
    public int size() { return list.size(); }
    public E get(int index) { return list.get(index); }
    public static <E> Builder<E> builder() { return new Builder<E>(); }

    public static final class Builder<E> extends Gatherer<E, Builder<E>> {
        public ImmutableList<E> build() { return copyOf(elements); }
    }
}

/** A set that cannot be changed, in the order of its making. */
public final class ImmutableSet<E> extends AbstractSet<E> {
    private final Set<E> set;

    private ImmutableSet(List<E> elements) { set = Set.copyOf(elements); }
    @SafeVarargs
    public static <E> ImmutableSet<E> of(E... elements) { return new ImmutableSet<E>(List.of(elements)); }
    public static <E> ImmutableSet<E> copyOf(E[] elements) { return of(elements); }
    public static <E> ImmutableSet<E> copyOf(Iterable<? extends E> elements) {
        return new ImmutableSet<E>(ImmutableList.<E>copyOf(elements));
    }
    public int size() { return set.size(); }
    public boolean contains(Object element) { return set.contains(element); }
    public Iterator<E> iterator() { return set.iterator(); }
    public static <E> Builder<E> builder() { return new Builder<E>(); }

    public static final class Builder<E> extends Gatherer<E, Builder<E>> {
        public ImmutableSet<E> build() { return copyOf(elements); }
    }
}
