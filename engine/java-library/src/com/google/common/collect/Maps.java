package com.google.common.collect;

import java.util.*;
import java.util.function.*;

abstract class Gatherer<E, B> {
    final List<E> elements = new ArrayList<>();

    @SafeVarargs
    public final B add(E... more) { return addAll(Arrays.asList(more)); }
    public B add(E element) { return addAll(List.of(element)); }
    public B addAll(Iterable<? extends E> more) { more.forEach(elements::add); return (B) this; }
}

/** A map that cannot be changed, in the order of its making. */
public final class ImmutableMap<K, V> extends AbstractMap<K, V> {
    private final Map<K, V> map;

    private ImmutableMap(Map<K, V> map) { this.map = Collections.unmodifiableMap(new LinkedHashMap<K, V>(map)); }
    public static <K, V> Builder<K, V> builder() { return new Builder<K, V>(); }
    public static <K, V> ImmutableMap<K, V> copyOf(Map<? extends K, ? extends V> map) {
        return new Builder<K, V>().putAll(map).build();
    }
    public static <K, V> ImmutableMap<K, V> of() { return pairs(); }
    public static <K, V> ImmutableMap<K, V> of(K k1, V v1) { return pairs(k1, v1); }
    public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2) { return pairs(k1, v1, k2, v2); }
    public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return pairs(k1, v1, k2, v2, k3, v3);
    }
    public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return pairs(k1, v1, k2, v2, k3, v3, k4, v4);
    }
    public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return pairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
    }
    private static <K, V> ImmutableMap<K, V> pairs(Object... parts) {
        Builder<K, V> builder = builder();
        for (int i = 0; i < parts.length; i += 2) builder.put((K) parts[i], (V) parts[i + 1]);
        return builder.build();
    }
    public V get(Object key) { return map.get(key); }
    public boolean containsKey(Object key) { return map.containsKey(key); }
    public Set<Entry<K, V>> entrySet() { return map.entrySet(); }

    public static class Builder<K, V> {
        private final Map<K, V> map = new LinkedHashMap<>();

        public Builder<K, V> put(K key, V value) {
            V old = map.put(Objects.requireNonNull(key), Objects.requireNonNull(value));
            if (old == null) return this;
            throw new IllegalArgumentException("Multiple entries with same key: " + key + "=" + value + " and " + key
                + "=" + old);
        }
        public Builder<K, V> putAll(Map<? extends K, ? extends V> more) { more.forEach(this::put); return this; }
        public ImmutableMap<K, V> build() { return new ImmutableMap<K, V>(map); }
    }
}

/** A map from each key to several values. */
public interface Multimap<K, V> {
    Map<K, Collection<V>> asMap();
    /** The key's values. Adding to them adds to the multimap. */
    Collection<V> get(K key);
    Collection<V> removeAll(Object key);
    default boolean put(K key, V value) { return get(key).add(value); }
    default boolean putAll(K key, Iterable<? extends V> values) { return Iterables.addAll(get(key), values); }
    default boolean remove(Object key, Object value) { return get((K) key).remove(value); }
    default boolean containsKey(Object key) { return asMap().containsKey(key); }
    default boolean containsValue(Object value) { return values().contains(value); }
    default boolean containsEntry(Object key, Object value) { return get((K) key).contains(value); }
    default Set<K> keySet() { return asMap().keySet(); }
    default int size() { return asMap().values().stream().mapToInt(Collection::size).sum(); }
    default boolean isEmpty() { return asMap().isEmpty(); }
    default void clear() { asMap().clear(); }
    default void forEach(BiConsumer<? super K, ? super V> action) {
        asMap().forEach((key, values) -> values.forEach(value -> action.accept(key, value)));
    }
    default Collection<V> values() {
        List<V> all = new ArrayList<>();
        asMap().values().forEach(all::addAll);
        return Collections.unmodifiableList(all);
    }
    default Collection<Map.Entry<K, V>> entries() {
        List<Map.Entry<K, V>> all = new ArrayList<>();
        forEach((key, value) -> all.add(Maps.immutableEntry(key, value)));
        return Collections.unmodifiableList(all);
    }
}

public interface ListMultimap<K, V> extends Multimap<K, V> {
    List<V> get(K key);
    List<V> removeAll(Object key);
}

public interface SetMultimap<K, V> extends Multimap<K, V> {
    Set<V> get(K key);
    Set<V> removeAll(Object key);
}

// A key is in the map only while it has values, so `get` gives a view that looks them up at each use.
abstract class Grouped<K, V> implements Multimap<K, V> {
    final Map<K, Collection<V>> map;
    private final Supplier<Collection<V>> empty;

    Grouped(Map<K, Collection<V>> map, Supplier<Collection<V>> empty) { this.map = map; this.empty = empty; }
    public Map<K, Collection<V>> asMap() { return map; }
    public String toString() { return map.toString(); }
    public boolean equals(Object other) { return other instanceof Grouped && map.equals(((Grouped) other).map); }
    public int hashCode() { return map.hashCode(); }
    Collection<V> at(Object key) { return map.containsKey(key) ? map.get(key) : empty.get(); }
    Collection<V> take(Object key) { return map.containsKey(key) ? map.remove(key) : empty.get(); }
    <R> R change(K key, Function<Collection<V>, R> how) {
        Collection<V> values = at(key);
        R result = how.apply(values);
        if (values.isEmpty()) map.remove(key);
        else map.put(key, values);
        return result;
    }
}

public final class ArrayListMultimap<K, V> extends Grouped<K, V> implements ListMultimap<K, V> {
    private ArrayListMultimap() { super(Maps.newHashMapWithExpectedSize(12), ArrayList::new); }
    public static <K, V> ArrayListMultimap<K, V> create() { return new ArrayListMultimap<K, V>(); }
    public List<V> removeAll(Object key) { return (List<V>) take(key); }
    public List<V> get(K key) {
        return new AbstractList<V>() {
            public int size() { return at(key).size(); }
            public V get(int index) { return ((List<V>) at(key)).get(index); }
            public V set(int index, V value) { return ((List<V>) at(key)).set(index, value); }
            public V remove(int index) { return change(key, list -> ((List<V>) list).remove(index)); }
            public void add(int index, V value) {
                change(key, list -> ((List<V>) list).addAll(index, Collections.singletonList(value)));
            }
        };
    }
}

abstract class GroupedInSets<K, V> extends Grouped<K, V> implements SetMultimap<K, V> {
    GroupedInSets(Map<K, Collection<V>> map, Supplier<Collection<V>> empty) { super(map, empty); }
    public Set<V> removeAll(Object key) { return (Set<V>) take(key); }
    public Set<V> get(K key) {
        return new AbstractSet<V>() {
            public int size() { return at(key).size(); }
            public boolean contains(Object value) { return at(key).contains(value); }
            public Iterator<V> iterator() { return Collections.unmodifiableCollection(at(key)).iterator(); }
            public boolean add(V value) { return change(key, set -> set.add(value)); }
            public boolean remove(Object value) { return change(key, set -> set.remove(value)); }
        };
    }
}

public final class HashMultimap<K, V> extends GroupedInSets<K, V> {
    private HashMultimap() { super(Maps.newHashMapWithExpectedSize(12), () -> Sets.newHashSetWithExpectedSize(2)); }
    public static <K, V> HashMultimap<K, V> create() { return new HashMultimap<K, V>(); }
}

public class TreeMultimap<K, V> extends GroupedInSets<K, V> {
    private TreeMultimap(Comparator<? super K> keys, Comparator<? super V> values) {
        super(new TreeMap<K, Collection<V>>(keys), () -> new TreeSet<V>(values));
    }
    public static <K extends Comparable, V extends Comparable> TreeMultimap<K, V> create() {
        return new TreeMultimap<K, V>(null, null);
    }
    public static <K, V> TreeMultimap<K, V> create(Comparator<? super K> keys, Comparator<? super V> values) {
        return new TreeMultimap<K, V>(keys, values);
    }
}
