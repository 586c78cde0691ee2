// A hash map's order looks random, but a program's output depends on it, so this one has Java 8's: the same table
// sizes, the same moments of growth, and the same place in its bucket for each new key.
package java.util;

import biglab.*;
import java.io.Serializable;
import java.util.function.*;

/** Finds a value by its key at once. The order of its keys has no meaning. */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final Node<?, ?> MODEL = new Node<>(0, null, null);
    // Natives know these slots, and a node's.
    private Node<K, V>[] table;
    // Beside `table`, once some bucket is crowded.
    private CrowdedBucket<K, V>[] crowded;
    // Until there is a table, `threshold` is its size to be, or 0 for the default.
    private int size, threshold, modCount;
    private float loadFactor = 0.75f;
    boolean isLinked, accessOrder;

    public HashMap() {}
    public HashMap(int capacity) { this(capacity, 0.75f); }
    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = powerOfTwo(capacity);
    }
    public HashMap(Map<? extends K, ? extends V> others) { storeAll(others); }
    private static int powerOfTwo(int least) {
        int power = 1;
        while (power < least && power < 1 << 30) power *= 2;
        return power;
    }
    private static int hash(Object key) {
        int code = key == null ? 0 : key.hashCode();
        return code ^ code >>> 16;
    }
    final Node<K, V> find(Object key) {
        if (table == null) return null;
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        Node<K, V> node = table[hash & table.length - 1];
        while (node != null && (node.hash != hash || node.key != key && (key == null || !key.equals(node.key)))) {
            node = node.next;
        }
        return node;
    }
    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public V get(Object key) {
        Node<K, V> node = find(key);
        if (node == null) return null;
        if (accessOrder) used(node);
        return node.value;
    }
    public V getOrDefault(Object key, V otherwise) {
        Node<K, V> node = find(key);
        if (node == null) return otherwise;
        if (accessOrder) used(node);
        return node.value;
    }
    public V put(K key, V value) { return store(key, value); }
    // Does all that `store` does in the commonest case: a string, in a short bucket. Else it gives the model back.
    private native Object storeText(Object key, Object value, Node<?, ?> model);
    final V store(K key, V value) {
        Node<?, ?> model = MODEL;
        Object replaced = storeText(key, value, model);
        if (replaced != model) return (V) replaced;
        if (table == null) grow();
        int hash = key == null ? 0 : key.hashCode(), length = 0;
        hash ^= hash >>> 16;
        int index = hash & table.length - 1;
        Node<K, V> last = null;
        for (Node<K, V> node = table[index]; node != null; last = node, node = node.next, length++) {
            if (node.hash != hash || node.key != key && (key == null || !key.equals(node.key))) continue;
            V old = node.value;
            node.value = value;
            if (accessOrder) used(node);
            return old;
        }
        link(newNode(hash, key, value), index, last, length >= 8);
        if (size > threshold) grow();
        added();
        return null;
    }
    private void link(Node<K, V> node, int index, Node<K, V> after, boolean isCrowded) {
        size++;
        modCount++;
        if (crowded != null && crowded[index] != null) {
            table[index] = crowded[index].add(table[index], node);
            return;
        }
        node.next = after == null ? table[index] : null;
        if (after == null) table[index] = node;
        else after.next = node;
        if (isCrowded && table.length < 64) grow();
        else if (isCrowded) crowd(index);
    }
    private void crowd(int index) {
        if (crowded == null) crowded = new CrowdedBucket[table.length];
        crowded[index] = new CrowdedBucket<>();
        table[index] = crowded[index].addAll(table[index]);
    }
    // Unlike `put`, the methods that take a function grow the table beforehand, and add at the front of a bucket.
    private Node<K, V> prepare(K key) {
        if (table == null || size > threshold) grow();
        return find(key);
    }
    private V finish(Node<K, V> node, K key, V value) {
        if (node != null && value == null) {
            unlink(node, true);
        } else if (node != null) {
            node.value = value;
            if (accessOrder) used(node);
        } else if (value != null) {
            int hash = hash(key), index = hash & table.length - 1;
            link(newNode(hash, key, value), index, null, length(index) >= 7);
            added();
        }
        return value;
    }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        Node<K, V> node = prepare(key);
        V value = node == null ? null : node.value;
        if (value != null && !accessOrder) return value;
        if (value == null) value = make.apply(key);
        return value == null ? null : finish(node, key, value);
    }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Node<K, V> node = prepare(key);
        return finish(node, key, change.apply(key, node == null ? null : node.value));
    }
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        if (value == null) throw new NullPointerException();
        Node<K, V> node = prepare(key);
        if (node != null && node.value != null) value = combine.apply(node.value, value);
        return finish(node, key, value);
    }
    public void putAll(Map<? extends K, ? extends V> others) { storeAll(others); }
    private void storeAll(Map<? extends K, ? extends V> others) {
        int count = others.size(), wanted = (int) (count / loadFactor + 1);
        if (count > 0 && table == null && wanted > threshold) threshold = powerOfTwo(wanted);
        else if (table != null && count > threshold) grow();
        for (Entry<? extends K, ? extends V> entry : others.entrySet()) store(entry.getKey(), entry.getValue());
    }
    // Doubles the table. Each bucket's keys go to two buckets, in the order that they had.
    private void grow() {
        Node<K, V>[] old = table;
        CrowdedBucket<K, V>[] wasCrowded = crowded;
        int half = old == null ? 0 : old.length, capacity = half > 0 ? 2 * half : threshold > 0 ? threshold : 16;
        threshold = half >= 16 ? 2 * threshold : (int) (capacity * loadFactor);
        table = new Node[capacity];
        crowded = wasCrowded == null ? null : new CrowdedBucket[capacity];
        if (old != null) spread(old, table);
        for (int i = 0; wasCrowded != null && i < half; i++) {
            if (wasCrowded[i] == null) continue;
            int lows = length(i), highs = length(i + half);
            if (lows > 6 && highs > 0) crowd(i);
            else if (lows > 6) crowded[i] = wasCrowded[i];
            if (highs > 6 && lows > 0) crowd(i + half);
            else if (highs > 6) crowded[i + half] = wasCrowded[i];
        }
    }
    private static native void spread(Node<?, ?>[] from, Node<?, ?>[] to);
    private int length(int index) {
        int length = 0;
        for (Node<K, V> node = table[index]; node != null; node = node.next) length++;
        return length;
    }
    public V remove(Object key) {
        Node<K, V> node = find(key);
        if (node == null) return null;
        unlink(node, true);
        return node.value;
    }
    void unlink(Node<K, V> node, boolean mayReorder) {
        int index = node.hash & table.length - 1;
        table[index] = node.leave(table[index]);
        size--;
        modCount++;
        if (crowded == null || crowded[index] == null) return;
        if (table[index] == null || mayReorder && crowded[index].isSmall()) crowded[index] = null;
        else table[index] = crowded[index].remove(table[index], node, mayReorder);
    }
    public void clear() {
        if (size > 0) table = new Node[table.length];
        crowded = null;
        size = 0;
        modCount++;
    }
    public Object clone() { return new HashMap<K, V>(this); }
    public Set<Entry<K, V>> entrySet() { return new EntrySet<>(this, () -> new Walk<Entry<K, V>>(false)); }
    Iterator<K> keyIterator() { return new Walk<K>(true); }
    // In the order of the table.
    final native Object[] allKeys();

    // What LinkedHashMap changes.
    Node<K, V> newNode(int hash, K key, V value) { return new Node<>(hash, key, value); }
    void added() {}
    void used(Node<K, V> node) { modCount++; }
    native Node<K, V> following(Node<K, V> node);

    private final class Walk<T> implements Iterator<T> {
        private final boolean givesKeys;
        private Node<K, V> last, next = following(null);
        private int expected = modCount;

        Walk(boolean givesKeys) { this.givesKeys = givesKeys; }
        public boolean hasNext() { return next != null; }
        public T next() {
            if (expected != modCount) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            next = following(last = next);
            return givesKeys ? (T) last.key : (T) last;
        }
        public void remove() {
            Checks.state(last != null);
            Checks.unchanged(expected++ == modCount);
            unlink(last, false);
            last = null;
        }
    }

    static class Node<K, V> extends BaseEntry<K, V> {
        final int hash;
        final K key;
        V value;
        Node<K, V> next;

        Node(int hash, K key, V value) { this.hash = hash; this.key = key; this.value = value; }
        public K getKey() { return key; }
        public V getValue() { return value; }
        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }
        // Takes this node out of a chain, and gives the chain's new head.
        Node<K, V> leave(Node<K, V> head) {
            if (head == this) return next;
            Node<K, V> before = head;
            while (before.next != this) before = before.next;
            before.next = next;
            return head;
        }
    }
}

// Java keeps a long bucket as a tree too, which shows in its order: the root comes first, and a new key follows its
// parent. Each method takes the chain's head, and gives the new one.
final class CrowdedBucket<K, V> {
    private final RedBlackTree<HashMap.Node<K, V>, Object> tree = new RedBlackTree<>(CrowdedBucket::compare);

    private static int compare(HashMap.Node<?, ?> a, HashMap.Node<?, ?> b) {
        if (a == b || a.hash != b.hash) return Integer.compare(a.hash, b.hash);
        boolean comparable = a.key instanceof Comparable && b.key != null && a.key.getClass() == b.key.getClass();
        int order = comparable ? ((Comparable<Object>) a.key).compareTo(b.key) : 0;
        return order != 0 ? order : Integer.compare(System.identityHashCode(a), System.identityHashCode(b));
    }
    HashMap.Node<K, V> addAll(HashMap.Node<K, V> head) {
        for (HashMap.Node<K, V> node = head; node != null; node = node.next) tree.put(node, null);
        return rootFirst(head);
    }
    HashMap.Node<K, V> add(HashMap.Node<K, V> head, HashMap.Node<K, V> node) {
        HashMap.Node<K, V> parent = null;
        for (RedBlackTree.Node<HashMap.Node<K, V>, Object> at = tree.root; at != null; ) {
            at = compare(node, parent = at.key) < 0 ? at.left : at.right;
        }
        node.next = parent.next;
        parent.next = node;
        tree.put(node, null);
        return rootFirst(head);
    }
    HashMap.Node<K, V> remove(HashMap.Node<K, V> head, HashMap.Node<K, V> node, boolean mayReorder) {
        tree.delete(tree.find(node));
        return mayReorder ? rootFirst(head) : head;
    }
    boolean isSmall() { return tree.root.right == null || tree.root.left == null || tree.root.left.left == null; }
    private HashMap.Node<K, V> rootFirst(HashMap.Node<K, V> head) {
        HashMap.Node<K, V> root = tree.root.key;
        root.next = root.leave(head);
        return root;
    }
}

/** A HashMap that keeps its keys in the order in which they were added. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements Map<K, V> {
    private final Linked<K, V> ends = new Linked<>(0, null, null);
    { isLinked = true; }

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }
    public LinkedHashMap(Map<? extends K, ? extends V> others) { putAll(others); }
    /** Asked after each addition. Override it to make a cache of limited size. */
    protected boolean removeEldestEntry(Entry<K, V> eldest) { return false; }
    public void clear() { super.clear(); ends.older = ends.newer = ends; }
    public Object clone() {
        LinkedHashMap<K, V> copy = new LinkedHashMap<K, V>(this);
        copy.accessOrder = accessOrder;
        return copy;
    }
    Node<K, V> newNode(int hash, K key, V value) { return new Linked<K, V>(hash, key, value).moveBefore(ends); }
    void added() { if (removeEldestEntry(ends.newer)) unlink(ends.newer, true); }
    void used(Node<K, V> node) { if (node != ends.older) super.used(((Linked<K, V>) node).moveBefore(ends)); }
    void unlink(Node<K, V> node, boolean mayReorder) { super.unlink(((Linked<K, V>) node).detach(), mayReorder); }
    Node<K, V> following(Node<K, V> node) {
        Linked<K, V> next = node == null ? ends.newer : ((Linked<K, V>) node).newer;
        return next == ends ? null : next;
    }

    private static final class Linked<K, V> extends Node<K, V> {
        Linked<K, V> older = this, newer = this;

        Linked(int hash, K key, V value) { super(hash, key, value); }
        Linked<K, V> detach() { older.newer = newer; newer.older = older; return this; }
        Linked<K, V> moveBefore(Linked<K, V> other) {
            detach().older = other.older;
            newer = other;
            return older.newer = other.older = this;
        }
    }
}

/** A set that finds an element at once. The order of its elements has no meaning. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    private HashMap<E, Object> map;

    public HashSet() { map = new HashMap<>(); }
    public HashSet(int capacity) { map = new HashMap<>(capacity); }
    public HashSet(int capacity, float loadFactor) { map = new HashMap<>(capacity, loadFactor); }
    public HashSet(Collection<? extends E> elements) {
        this(Math.max((int) (elements.size() / 0.75f) + 1, 16));
        addAll(elements);
    }
    HashSet(HashMap<E, Object> map) { this.map = map; }
    public int size() { return map.size(); }
    public boolean contains(Object element) { return map.find(element) != null; }
    /** False if the element was there already. */
    public boolean add(E element) { return map.store(element, "") == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.keyIterator(); }
    public Object[] toArray() { return getClass() == HashSet.class ? map.allKeys() : super.toArray(); }
    public Object clone() { return new HashSet<E>((HashMap<E, Object>) map.clone()); }
}

/** A HashSet that keeps its elements in the order in which they were added. */
public class LinkedHashSet<E> extends HashSet<E> implements Set<E> {
    public LinkedHashSet() { this(16); }
    public LinkedHashSet(int capacity) { this(capacity, 0.75f); }
    public LinkedHashSet(int capacity, float loadFactor) { super(new LinkedHashMap<E, Object>(capacity, loadFactor)); }
    public LinkedHashSet(Collection<? extends E> elements) { this(); addAll(elements); }
    public Object clone() { return new LinkedHashSet<E>(this); }
}

/** An older kind of HashMap, which takes no nulls. */
public class Hashtable<K, V> extends ChainedMap<K, V> implements Dictionary<K, V>, Map<K, V>, Cloneable, Serializable {
    private final float loadFactor;

    public Hashtable() { this(11); }
    public Hashtable(int capacity) { this(capacity, 0.75f); }
    public Hashtable(int capacity, float loadFactor) { super(Math.max(capacity, 1)); this.loadFactor = loadFactor; }
    public Hashtable(Map<? extends K, ? extends V> others) { this(Math.max(2 * others.size(), 11)); putAll(others); }
    // Its iteration starts at the last bucket.
    protected int bucketOf(Object key) { return buckets.length - 1 - (key.hashCode() & 0x7FFFFFFF) % buckets.length; }
    protected void insert(Entry<K, V> entry) {
        if (size() > (int) (buckets.length * loadFactor)) {
            List<Entry<K, V>> all = entries();
            buckets = new List[2 * buckets.length + 1];
            for (Entry<K, V> each : all) chain(each.getKey()).add(0, each);
        }
        chain(entry.getKey()).add(0, entry);
    }
    public V put(K key, V value) { return super.put(key, Objects.requireNonNull(value)); }
    public boolean contains(Object value) { return containsValue(value); }
    public Enumeration<K> keys() { return Collections.enumeration(new ArrayList<K>(keySet())); }
    public Enumeration<V> elements() { return Collections.enumeration(new ArrayList<V>(values())); }
    public Object clone() {
        Hashtable<K, V> copy = new Hashtable<>(buckets.length, loadFactor);
        List<Entry<K, V>> all = entries();
        Collections.reverse(all);
        for (Entry<K, V> entry : all) copy.put(entry.getKey(), entry.getValue());
        return copy;
    }
}

/** A map that tells keys apart by ==, not by equals. */
public class IdentityHashMap<K, V> extends ChainedMap<K, V> implements Map<K, V> {
    public IdentityHashMap() { super(32); }
    public IdentityHashMap(int capacity) { this(); }
    public IdentityHashMap(Map<? extends K, ? extends V> others) { this(); putAll(others); }
    protected int bucketOf(Object key) { return System.identityHashCode(key) & buckets.length - 1; }
    protected boolean isSameKey(Object a, Object b) { return a == b; }
    protected void insert(Entry<K, V> entry) {
        chain(entry.getKey()).add(entry);
        if (size() < buckets.length) return;
        List<Entry<K, V>> all = entries();
        buckets = new List[2 * buckets.length];
        for (Entry<K, V> each : all) chain(each.getKey()).add(each);
    }
}
