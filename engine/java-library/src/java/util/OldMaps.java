package java.util;

/** What Hashtable was before there was Map. In Java it is an abstract class. */
public interface Dictionary<K, V> {
    int size();
    boolean isEmpty();
    V get(Object key);
    V put(K key, V value);
    V remove(Object key);
    Enumeration<K> keys();
    Enumeration<V> elements();
}

/** In biglab it never forgets a key. Java does not promise when it will. */
public class WeakHashMap<K, V> extends biglab.ChainedMap<K, V> implements Map<K, V> {
    public WeakHashMap() { super(16); }
    public WeakHashMap(int capacity) { super(Math.max(1, Integer.highestOneBit(capacity - 1) * 2)); }
    public WeakHashMap(Map<? extends K, ? extends V> others) {
        this(Math.max(16, others.size() * 4 / 3 + 1));
        putAll(others);
    }
    protected boolean isSameKey(Object a, Object b) { return Objects.equals(a, b); }
    // Its iteration starts at the last bucket.
    protected int bucketOf(Object key) {
        int code = Objects.hashCode(key);
        code ^= code >>> 20 ^ code >>> 12;
        return ~(code ^ code >>> 7 ^ code >>> 4) & buckets.length - 1;
    }
    protected void insert(Entry<K, V> entry) {
        chain(entry.getKey()).add(0, entry);
        if (size() < buckets.length * 3 / 4) return;
        List<Entry<K, V>> all = entries();
        buckets = new List[2 * buckets.length];
        for (Entry<K, V> each : all) chain(each.getKey()).add(0, each);
    }
}
