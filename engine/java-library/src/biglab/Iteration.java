// What the collections share.
package biglab;

import java.util.*;
import java.util.function.*;

public final class Checks {
    public static void present(boolean isPresent) { if (!isPresent) throw new NoSuchElementException(); }
    public static void state(boolean isRight) { if (!isRight) throw new IllegalStateException(); }
    public static void argument(boolean isRight, String message) {
        if (!isRight) throw new IllegalArgumentException(message);
    }
    public static void unchanged(boolean isSame) { if (!isSame) throw new ConcurrentModificationException(); }
    public static IndexOutOfBoundsException outside(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }
    public static void range(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
    }
}

public final class Iteration {
    // The order of Comparable objects, for where a comparator may be null.
    public static <T> Comparator<T> orNatural(Comparator<T> order) {
        return order != null ? order : (a, b) -> ((Comparable<T>) a).compareTo(b);
    }
    public static boolean remove(Iterator<?> each, Object element) {
        while (each.hasNext()) {
            if (!Objects.equals(element, each.next())) continue;
            each.remove();
            return true;
        }
        return false;
    }
    public static <A, B> Iterator<B> map(Iterator<A> each, Function<? super A, ? extends B> change) {
        return new Iterator<B>() {
            public boolean hasNext() { return each.hasNext(); }
            public B next() { return change.apply(each.next()); }
            public void remove() { each.remove(); }
        };
    }
    public static <T> List<T> toList(Iterable<? extends T> elements) {
        List<T> list = new ArrayList<>();
        for (T element : elements) list.add(element);
        return list;
    }
    public static <T> T[] newArray(Class<?> arrayType, int length) {
        return (T[]) java.lang.reflect.Array.newInstance(arrayType.getComponentType(), length);
    }
    // Null takes the key away.
    public static <K, V> V store(Map<K, V> map, K key, V value) {
        if (value == null) map.remove(key);
        else map.put(key, value);
        return value;
    }
    public static <K, V> Map<K, V> mapOf(Object... pairs) {
        Map<K, V> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            V old = map.put((K) Objects.requireNonNull(pairs[i]), (V) Objects.requireNonNull(pairs[i + 1]));
            if (old != null) throw new IllegalArgumentException("duplicate key: " + pairs[i]);
        }
        return Collections.unmodifiableMap(map);
    }
}

public abstract class BaseEntry<K, V> implements Map.Entry<K, V> {
    public boolean equals(Object other) {
        if (!(other instanceof Map.Entry)) return false;
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) other;
        return Objects.equals(getKey(), entry.getKey()) && Objects.equals(getValue(), entry.getValue());
    }
    public int hashCode() { return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue()); }
    public String toString() { return getKey() + "=" + getValue(); }
}

public final class EntrySet<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final Map<K, V> map;
    private final Iterable<Map.Entry<K, V>> entries;

    public EntrySet(Map<K, V> map, Iterable<Map.Entry<K, V>> entries) { this.map = map; this.entries = entries; }
    public Iterator<Map.Entry<K, V>> iterator() { return entries.iterator(); }
    public int size() { return map.size(); }
    public void clear() { map.clear(); }
}

// A set that is the keys of a map.
public class MapSet<E> extends AbstractSet<E> {
    private final Map<E, Boolean> map;

    public MapSet(Map<E, Boolean> map) { this.map = map; }
    public int size() { return map.size(); }
    public Iterator<E> iterator() { return map.keySet().iterator(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return map.put(element, Boolean.TRUE) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public void clear() { map.clear(); }
}

// A hash table whose subclasses decide where a key goes and how the table grows, and so the order of iteration.
public abstract class ChainedMap<K, V> extends AbstractMap<K, V> {
    protected List<Entry<K, V>>[] buckets;
    private int size, modCount;

    protected ChainedMap(int capacity) { buckets = new List[capacity]; }
    protected abstract int bucketOf(Object key);
    // Adds an entry by calling `chain`, and grows if it must.
    protected abstract void insert(Entry<K, V> entry);
    protected boolean isSameKey(Object a, Object b) { return a.equals(b); }
    protected final List<Entry<K, V>> chain(Object key) {
        int index = bucketOf(key);
        return buckets[index] != null ? buckets[index] : (buckets[index] = new ArrayList<>(2));
    }
    private Entry<K, V> find(Object key) {
        List<Entry<K, V>> chain = buckets[bucketOf(key)];
        for (int i = 0; chain != null && i < chain.size(); i++) {
            if (isSameKey(key, chain.get(i).getKey())) return chain.get(i);
        }
        return null;
    }
    public int size() { return size; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public V get(Object key) {
        Entry<K, V> entry = find(key);
        return entry == null ? null : entry.getValue();
    }
    public V put(K key, V value) {
        Entry<K, V> entry = find(key);
        if (entry != null) return entry.setValue(value);
        size++;
        modCount++;
        insert(new SimpleEntry<>(key, value));
        return null;
    }
    public V remove(Object key) {
        Entry<K, V> entry = find(key);
        if (entry == null) return null;
        chain(key).removeIf(each -> each == entry);
        size--;
        modCount++;
        return entry.getValue();
    }
    public void clear() { Arrays.fill(buckets, null); size = 0; modCount++; }
    public Set<Entry<K, V>> entrySet() { return new EntrySet<>(this, () -> walk(true)); }
    protected final List<Entry<K, V>> entries() {
        List<Entry<K, V>> all = new ArrayList<>(size);
        for (List<Entry<K, V>> chain : buckets) if (chain != null) all.addAll(chain);
        return all;
    }
    protected final Iterator<Entry<K, V>> walk(boolean failsFast) {
        Iterator<Entry<K, V>> each = entries().iterator();
        return new Iterator<Entry<K, V>>() {
            Entry<K, V> next, last;
            int expected = modCount;

            public boolean hasNext() {
                while (next == null && each.hasNext()) {
                    next = each.next();
                    if (!failsFast && expected != modCount && find(next.getKey()) != next) next = null;
                }
                return next != null;
            }
            public Entry<K, V> next() {
                Checks.unchanged(!failsFast || expected == modCount);
                Checks.present(hasNext());
                last = next;
                next = null;
                return last;
            }
            public void remove() {
                Checks.state(last != null);
                ChainedMap.this.remove(last.getKey());
                last = null;
                expected++;
            }
        };
    }
}
