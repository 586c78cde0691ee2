package java.util;

import biglab.*;
import java.util.function.*;
import java.util.stream.*;

/** Goes through a sequence once. */
public interface Iterator<E> {
    boolean hasNext();
    E next();
    /** Removes what `next` gave last. This is the safe way to remove while looping. */
    default void remove() { throw new UnsupportedOperationException("remove"); }
    default void forEachRemaining(Consumer<? super E> action) { while (hasNext()) action.accept(next()); }
}

public interface ListIterator<E> extends Iterator<E> {
    boolean hasPrevious();
    E previous();
    int nextIndex();
    int previousIndex();
    void remove();
    void set(E element);
    void add(E element);
}

public interface Enumeration<E> {
    boolean hasMoreElements();
    E nextElement();
}

public interface RandomAccess {}

/** A group of elements. */
public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] array);
    boolean add(E element);
    boolean remove(Object element);
    boolean containsAll(Collection<?> others);
    boolean addAll(Collection<? extends E> others);
    boolean removeAll(Collection<?> others);
    /** Keeps only the elements that are also in `others`. */
    boolean retainAll(Collection<?> others);
    void clear();
    default boolean removeIf(Predicate<? super E> test) {
        int before = size();
        for (Iterator<E> each = iterator(); each.hasNext(); ) if (test.test(each.next())) each.remove();
        return size() != before;
    }
    default Spliterator<E> spliterator() { return Spliterators.spliterator(this, 0); }
    default Stream<E> stream() { return Pipeline.over(this); }
    default Stream<E> parallelStream() { return stream().parallel(); }
}

/** Elements in order, numbered from 0. */
public interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E element);
    boolean add(E element);
    void add(int index, E element);
    boolean addAll(int index, Collection<? extends E> others);
    /** Removes by position. To remove a number by its value, pass Integer.valueOf(n). */
    E remove(int index);
    boolean remove(Object element);
    /** The first position of the element, or -1. */
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    /** A live view from `from` up to, but without, `to`. */
    List<E> subList(int from, int to);
    default void replaceAll(UnaryOperator<E> change) {
        for (ListIterator<E> each = listIterator(); each.hasNext(); ) each.set(change.apply(each.next()));
    }
    /** Sorts in place. Equal elements keep their order, and null means the natural order. */
    default void sort(Comparator<? super E> order) {
        E[] sorted = (E[]) toArray();
        Arrays.sort(sorted, order);
        ListIterator<E> each = listIterator();
        for (E element : sorted) { each.next(); each.set(element); }
    }
    /** A list that cannot be changed. */
    @SafeVarargs
    static <E> List<E> of(E... elements) { return copyOf(Arrays.asList(elements)); }
    static <E> List<E> copyOf(Collection<? extends E> elements) {
        List<E> list = new ArrayList<>();
        for (E element : elements) list.add(Objects.requireNonNull(element));
        return Collections.unmodifiableList(list);
    }
}

/** Elements without duplicates. */
public interface Set<E> extends Collection<E> {
    /** A set that cannot be changed. */
    @SafeVarargs
    static <E> Set<E> of(E... elements) {
        Set<E> set = new LinkedHashSet<>();
        for (E element : elements) {
            if (set.add(Objects.requireNonNull(element))) continue;
            throw new IllegalArgumentException("duplicate element: " + element);
        }
        return Collections.unmodifiableSet(set);
    }
    static <E> Set<E> copyOf(Collection<? extends E> elements) {
        return Collections.unmodifiableSet(new LinkedHashSet<E>(elements));
    }
}

public interface SortedSet<E> extends Set<E> {
    Comparator<? super E> comparator();
    E first();
    E last();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);
}

public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E element);
    E floor(E element);
    E ceiling(E element);
    E higher(E element);
    E pollFirst();
    E pollLast();
    NavigableSet<E> descendingSet();
    Iterator<E> descendingIterator();
    NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo);
    NavigableSet<E> headSet(E to, boolean inclusive);
    NavigableSet<E> tailSet(E from, boolean inclusive);
}

/** Elements that wait their turn. */
public interface Queue<E> extends Collection<E> {
    boolean offer(E element);
    /** Takes the head away, or gives null if there is none. */
    E poll();
    /** Shows the head, or null if there is none. */
    E peek();
    E remove();
    E element();
}

/** A queue with two ends, which also serves as a stack. */
public interface Deque<E> extends Queue<E> {
    void addFirst(E element);
    void addLast(E element);
    E pollFirst();
    E pollLast();
    E peekFirst();
    E peekLast();
    Iterator<E> descendingIterator();
    default boolean offer(E element) { return offerLast(element); }
    default boolean offerFirst(E element) { addFirst(element); return true; }
    default boolean offerLast(E element) { addLast(element); return true; }
    default void push(E element) { addFirst(element); }
    default E pop() { return removeFirst(); }
    default E poll() { return pollFirst(); }
    default E peek() { return peekFirst(); }
    default E remove() { return removeFirst(); }
    default E element() { return getFirst(); }
    default E removeFirst() { getFirst(); return pollFirst(); }
    default E removeLast() { getLast(); return pollLast(); }
    default E getFirst() { Checks.present(!isEmpty()); return peekFirst(); }
    default E getLast() { Checks.present(!isEmpty()); return peekLast(); }
    default boolean removeFirstOccurrence(Object element) { return remove(element); }
    default boolean removeLastOccurrence(Object element) { return Iteration.remove(descendingIterator(), element); }
}

/** Values looked up by key. */
public interface Map<K, V> {
    int size();
    boolean isEmpty();
    boolean containsKey(Object key);
    boolean containsValue(Object value);
    /** The key's value, or null if it has none. */
    V get(Object key);
    /** Sets the key's value, and gives the one before, or null. */
    V put(K key, V value);
    V remove(Object key);
    void putAll(Map<? extends K, ? extends V> others);
    void clear();
    Set<K> keySet();
    Collection<V> values();
    /** The keys together with their values, for a loop. */
    Set<Entry<K, V>> entrySet();
    default V getOrDefault(Object key, V otherwise) {
        V value = get(key);
        return value != null || containsKey(key) ? value : otherwise;
    }
    default void forEach(BiConsumer<? super K, ? super V> action) {
        for (Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
    }
    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        for (Entry<K, V> entry : entrySet()) entry.setValue(change.apply(entry.getKey(), entry.getValue()));
    }
    default V putIfAbsent(K key, V value) {
        V old = get(key);
        return old == null ? put(key, value) : old;
    }
    default boolean remove(Object key, Object value) {
        boolean matches = containsKey(key) && Objects.equals(get(key), value);
        if (matches) remove(key);
        return matches;
    }
    default boolean replace(K key, V expected, V value) {
        boolean matches = containsKey(key) && Objects.equals(get(key), expected);
        if (matches) put(key, value);
        return matches;
    }
    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
    /** The key's value, which is made and stored first if there is none. */
    default V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        V value = get(key);
        if (value == null && (value = make.apply(key)) != null) put(key, value);
        return value;
    }
    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        V old = get(key);
        return old == null ? null : Iteration.store(this, key, change.apply(key, old));
    }
    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return Iteration.store(this, key, change.apply(key, get(key)));
    }
    /** Stores the value, or combines it with the one that is there: merge(word, 1, Integer::sum) counts. */
    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        if (value == null) throw new NullPointerException();
        V old = get(key);
        if (old != null) value = combine.apply(old, value);
        return Iteration.store(this, key, value);
    }
    static <K, V> Entry<K, V> entry(K key, V value) {
        return new AbstractMap.SimpleImmutableEntry<K, V>(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }
    @SafeVarargs
    static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) {
        List<Object> pairs = new ArrayList<>();
        for (Entry<?, ?> entry : entries) Collections.addAll(pairs, entry.getKey(), entry.getValue());
        return Iteration.mapOf(pairs.toArray());
    }
    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
        return Collections.unmodifiableMap(new LinkedHashMap<K, V>(map));
    }
    /** A map that cannot be changed. */
    static <K, V> Map<K, V> of() { return Iteration.mapOf(); }
    static <K, V> Map<K, V> of(K k1, V v1) { return Iteration.mapOf(k1, v1); }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) { return Iteration.mapOf(k1, v1, k2, v2); }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) { return Iteration.mapOf(k1, v1, k2, v2, k3, v3); }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return Iteration.mapOf(k1, v1, k2, v2, k3, v3, k4, v4);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return Iteration.mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
        return Iteration.mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7) {
        return Iteration.mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7, K k8,
            V v8) {
        return Iteration.mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7, K k8,
            V v8, K k9, V v9) {
        return Iteration.mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7, K k8,
            V v8, K k9, V v9, K k10, V v10) {
        return Iteration.mapOf(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9, k10, v10);
    }

    /** A key and its value. */
    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);
        static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() {
            return (a, b) -> a.getKey().compareTo(b.getKey());
        }
        static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() {
            return (a, b) -> a.getValue().compareTo(b.getValue());
        }
        static <K, V> Comparator<Entry<K, V>> comparingByKey(Comparator<? super K> order) {
            return (a, b) -> order.compare(a.getKey(), b.getKey());
        }
        static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<? super V> order) {
            return (a, b) -> order.compare(a.getValue(), b.getValue());
        }
    }
}

public interface SortedMap<K, V> extends Map<K, V> {
    Comparator<? super K> comparator();
    K firstKey();
    K lastKey();
    SortedMap<K, V> subMap(K from, K to);
    /** A live view of the keys before `to`. */
    SortedMap<K, V> headMap(K to);
    /** A live view of the keys from `from` on. */
    SortedMap<K, V> tailMap(K from);
}

public interface NavigableMap<K, V> extends SortedMap<K, V> {
    Entry<K, V> lowerEntry(K key);
    Entry<K, V> floorEntry(K key);
    Entry<K, V> ceilingEntry(K key);
    Entry<K, V> higherEntry(K key);
    K lowerKey(K key);
    /** The greatest key that is not above this one, or null. */
    K floorKey(K key);
    /** The least key that is not below this one, or null. */
    K ceilingKey(K key);
    K higherKey(K key);
    Entry<K, V> firstEntry();
    Entry<K, V> lastEntry();
    Entry<K, V> pollFirstEntry();
    Entry<K, V> pollLastEntry();
    NavigableMap<K, V> descendingMap();
    NavigableSet<K> navigableKeySet();
    NavigableSet<K> descendingKeySet();
    NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo);
    NavigableMap<K, V> headMap(K to, boolean inclusive);
    NavigableMap<K, V> tailMap(K from, boolean inclusive);
}

/** An order for objects. */
@FunctionalInterface
public interface Comparator<T> {
    /** Negative if `a` comes first, positive if `b` does, and zero for a tie. */
    int compare(T a, T b);
    default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
    /** Breaks this order's ties. */
    default Comparator<T> thenComparing(Comparator<? super T> next) {
        return (a, b) -> {
            int order = compare(a, b);
            return order != 0 ? order : next.compare(a, b);
        };
    }
    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return thenComparing(Comparator.<T, U>comparing(key, order));
    }
    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) {
        return thenComparing(Comparator.<T, U>comparing(key));
    }
    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) {
        return thenComparing(Comparator.<T>comparingInt(key));
    }
    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) {
        return thenComparing(Comparator.<T>comparingLong(key));
    }
    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) {
        return thenComparing(Comparator.<T>comparingDouble(key));
    }
    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() { return (a, b) -> a.compareTo(b); }
    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() { return (a, b) -> b.compareTo(a); }
    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return (a, b) -> a == null ? (b == null ? 0 : -1) : b == null ? 1 : order == null ? 0 : order.compare(a, b);
    }
    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return (a, b) -> a == null ? (b == null ? 0 : 1) : b == null ? -1 : order == null ? 0 : order.compare(a, b);
    }
    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return (a, b) -> order.compare(key.apply(a), key.apply(b));
    }
    /** Orders objects by something that each of them has. */
    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) {
        return (a, b) -> key.apply(a).compareTo(key.apply(b));
    }
    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        return (a, b) -> Integer.compare(key.applyAsInt(a), key.applyAsInt(b));
    }
    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        return (a, b) -> Long.compare(key.applyAsLong(a), key.applyAsLong(b));
    }
    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        return (a, b) -> Double.compare(key.applyAsDouble(a), key.applyAsDouble(b));
    }
}

/** What a stream reads its elements from. With one thread, nothing is ever split. */
public interface Spliterator<T> {
    int DISTINCT = 1, SORTED = 4, ORDERED = 16, SIZED = 64, NONNULL = 256, IMMUTABLE = 1024;

    boolean tryAdvance(Consumer<? super T> action);
    default void forEachRemaining(Consumer<? super T> action) { while (tryAdvance(action)) {} }
    default Spliterator<T> trySplit() { return null; }
    default long estimateSize() { return Long.MAX_VALUE; }
    default int characteristics() { return 0; }
}

public final class Spliterators {
    public static <T> Spliterator<T> spliterator(Collection<? extends T> elements, int characteristics) {
        return spliteratorUnknownSize(elements.iterator(), characteristics);
    }
    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> each, int characteristics) {
        return action -> {
            if (!each.hasNext()) return false;
            action.accept(each.next());
            return true;
        };
    }
}

public interface PrimitiveIterator<T, C> extends Iterator<T> {
    interface OfInt extends PrimitiveIterator<Integer, IntConsumer> { default int nextInt() { return next(); } }
    interface OfLong extends PrimitiveIterator<Long, LongConsumer> { default long nextLong() { return next(); } }
    interface OfDouble extends PrimitiveIterator<Double, DoubleConsumer> {
        default double nextDouble() { return next(); }
    }
}
