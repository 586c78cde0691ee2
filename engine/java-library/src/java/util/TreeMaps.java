// A red-black tree stays balanced by two rules: no red node has a red child, and every path down meets equally many
// black nodes. The map, its ranges and its reversed views are all windows on one tree.
package java.util;

import biglab.*;
import java.io.Serializable;

final class RedBlackTree<K, V> {
    // Null for the natural order.
    final Comparator<? super K> order;
    Node<K, V> root;
    int size, modCount;

    RedBlackTree(Comparator<? super K> order) { this.order = order; }
    int compare(K a, K b) { return order == null ? ((Comparable<K>) a).compareTo(b) : order.compare(a, b); }
    Node<K, V> find(K key) {
        Comparable<K> natural = order == null ? (Comparable<K>) Objects.requireNonNull(key) : null;
        Node<K, V> node = root;
        while (node != null) {
            int side = natural != null ? natural.compareTo(node.key) : order.compare(key, node.key);
            if (side == 0) break;
            node = side < 0 ? node.left : node.right;
        }
        return node;
    }
    V put(K key, V value) {
        if (root == null) compare(key, key);
        Comparable<K> natural = order == null ? (Comparable<K>) key : null;
        Node<K, V> parent = null;
        int side = 0;
        for (Node<K, V> at = root; at != null; at = side < 0 ? at.left : at.right) {
            side = order == null ? natural.compareTo(at.key) : order.compare(key, at.key);
            if (side == 0) return at.setValue(value);
            parent = at;
        }
        Node<K, V> node = new Node<>(key, value, parent);
        if (parent == null) root = node;
        else if (side < 0) parent.left = node;
        else parent.right = node;
        size++;
        modCount++;
        while ((parent = node.parent) != null && parent.red) {
            Node<K, V> grandparent = parent.parent;
            boolean onRight = parent == grandparent.right;
            Node<K, V> uncle = onRight ? grandparent.left : grandparent.right;
            grandparent.red = true;
            if (uncle == null || !uncle.red) {
                if (onRight != (node == parent.right)) lift(parent = node);
                lift(parent);
                parent.red = false;
                break;
            }
            parent.red = uncle.red = false;
            node = grandparent;
        }
        root.red = false;
        return null;
    }
    // Rotates a node above its parent.
    private void lift(Node<K, V> node) {
        Node<K, V> parent = node.parent, inner;
        replace(parent, node);
        if (node == parent.left) {
            inner = parent.left = node.right;
            node.right = parent;
        } else {
            inner = parent.right = node.left;
            node.left = parent;
        }
        parent.parent = node;
        if (inner != null) inner.parent = parent;
    }
    private void replace(Node<K, V> old, Node<K, V> node) {
        if (old.parent == null) root = node;
        else if (old == old.parent.left) old.parent.left = node;
        else old.parent.right = node;
        if (node != null) node.parent = old.parent;
    }
    // A node with two children stays, and takes over the entry of its successor, which goes instead.
    void delete(Node<K, V> node) {
        size--;
        modCount++;
        if (node.left != null && node.right != null) {
            Node<K, V> next = node.step(true);
            node.key = next.key;
            node.value = next.value;
            node = next;
        }
        Node<K, V> child = node.left != null ? node.left : node.right;
        if (child != null) child.red = false;
        else if (!node.red) makeUpForBlack(node);
        replace(node, child);
    }
    private void makeUpForBlack(Node<K, V> node) {
        while (node != root && !node.red) {
            Node<K, V> parent = node.parent;
            boolean away = node == parent.left;
            Node<K, V> sibling = parent.child(away);
            if (sibling.red) {
                sibling.red = false;
                parent.red = true;
                lift(sibling);
                sibling = parent.child(away);
            }
            Node<K, V> far = sibling.child(away), near = sibling.child(!away);
            if (far == null || !far.red) {
                if (near == null || !near.red) {
                    sibling.red = true;
                    node = parent;
                    continue;
                }
                far = sibling;
                lift(sibling = near);
            }
            sibling.red = parent.red;
            parent.red = far.red = false;
            lift(sibling);
            return;
        }
        node.red = false;
    }
    // The first node at or past a key, going up or going down.
    Node<K, V> nearest(K key, boolean upwards, boolean inclusive) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null; ) {
            int side = compare(key, node.key);
            if (side == 0 && inclusive) return node;
            boolean isPast = upwards ? side < 0 : side > 0;
            if (isPast) best = node;
            node = isPast != upwards ? node.right : node.left;
        }
        return best;
    }
    // Takes over keys that are known to be in order, without comparing them.
    Node<K, V> build(Iterator<? extends Map.Entry<? extends K, ? extends V>> sorted, int count, int blackLevels) {
        if (count == 0) return null;
        Node<K, V> left = build(sorted, (count - 1) / 2, blackLevels - 1);
        Map.Entry<? extends K, ? extends V> entry = sorted.next();
        Node<K, V> node = new Node<K, V>(entry.getKey(), entry.getValue(), null);
        node.red = blackLevels == 0;
        if ((node.left = left) != null) left.parent = node;
        if ((node.right = build(sorted, count / 2, blackLevels - 1)) != null) node.right.parent = node;
        return node;
    }

    static final class Node<K, V> extends BaseEntry<K, V> {
        K key;
        V value;
        Node<K, V> left, right, parent;
        boolean red = true;

        Node(K key, V value, Node<K, V> parent) { this.key = key; this.value = value; this.parent = parent; }
        public K getKey() { return key; }
        public V getValue() { return value; }
        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }
        Node<K, V> child(boolean onRight) { return onRight ? right : left; }
        Node<K, V> end(boolean onRight) {
            Node<K, V> node = this;
            for (Node<K, V> next; (next = onRight ? node.right : node.left) != null; ) node = next;
            return node;
        }
        Node<K, V> step(boolean upwards) {
            Node<K, V> node = upwards ? right : left;
            if (node != null) return node.end(!upwards);
            node = this;
            while (node.parent != null && upwards == (node == node.parent.right)) node = node.parent;
            return node.parent;
        }
    }
}

class TreeWindow<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    final RedBlackTree<K, V> tree;
    // A key, and whether it is inside. Null for no bound.
    private final Entry<K, Boolean> low, high;
    private final boolean ascending, whole;

    TreeWindow(RedBlackTree<K, V> tree, Entry<K, Boolean> low, Entry<K, Boolean> high, boolean ascending) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.ascending = ascending;
        whole = low == null && high == null;
    }
    private boolean isBeyond(K key, boolean above, boolean mayTouch) {
        Entry<K, Boolean> bound = above ? high : low;
        if (bound == null) return false;
        int side = tree.compare(key, bound.getKey());
        return side == 0 ? !mayTouch && !bound.getValue() : side > 0 == above;
    }
    private boolean covers(K key, boolean mayTouch) {
        return !isBeyond(key, false, mayTouch) && !isBeyond(key, true, mayTouch);
    }
    private RedBlackTree.Node<K, V> inside(RedBlackTree.Node<K, V> node) {
        return whole || node == null || covers(node.key, false) ? node : null;
    }
    private RedBlackTree.Node<K, V> edge(boolean first) {
        boolean upwards = first == ascending;
        Entry<K, Boolean> bound = upwards ? low : high;
        if (tree.root == null) return null;
        return inside(bound == null
            ? tree.root.end(!upwards) : tree.nearest(bound.getKey(), upwards, bound.getValue()));
    }
    private RedBlackTree.Node<K, V> near(K key, boolean forwards, boolean inclusive) {
        boolean upwards = forwards == ascending;
        return isBeyond(key, !upwards, false) ? edge(forwards) : inside(tree.nearest(key, upwards, inclusive));
    }
    private RedBlackTree.Node<K, V> find(Object key) { return inside(tree.find((K) key)); }
    private Entry<K, V> copy(Entry<K, V> node) { return node == null ? null : new SimpleImmutableEntry<K, V>(node); }
    private K keyOf(Entry<K, V> node) { return node == null ? null : node.getKey(); }
    private Entry<K, V> take(RedBlackTree.Node<K, V> node) {
        Entry<K, V> entry = copy(node);
        if (node != null) tree.delete(node);
        return entry;
    }
    public int size() {
        if (whole) return tree.size;
        int count = 0;
        for (RedBlackTree.Node<K, V> node = edge(true); node != null; node = inside(node.step(ascending))) count++;
        return count;
    }
    public boolean isEmpty() { return whole ? tree.size == 0 : edge(true) == null; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public V get(Object key) {
        RedBlackTree.Node<K, V> node = whole ? tree.find((K) key) : find(key);
        return node == null ? null : node.value;
    }
    public V put(K key, V value) {
        if (!whole) Checks.argument(covers(key, false), "key out of range");
        return tree.put(key, value);
    }
    public void putAll(Map<? extends K, ? extends V> others) {
        if (whole && tree.size == 0 && others instanceof SortedMap
                && Objects.equals(((SortedMap<?, ?>) others).comparator(), tree.order)) {
            int count = others.size();
            tree.root = tree.build(others.entrySet().iterator(), count, 31 - Integer.numberOfLeadingZeros(count + 1));
            tree.size = count;
            tree.modCount++;
        } else {
            super.putAll(others);
        }
    }
    public V remove(Object key) {
        RedBlackTree.Node<K, V> node = find(key);
        if (node == null) return null;
        V old = node.value;
        tree.delete(node);
        return old;
    }
    public void clear() {
        if (whole) {
            tree.root = null;
            tree.size = 0;
            tree.modCount++;
        }
        while (pollFirstEntry() != null) {}
    }
    public Comparator<? super K> comparator() { return ascending ? tree.order : Collections.reverseOrder(tree.order); }
    public K firstKey() { Checks.present(!isEmpty()); return edge(true).key; }
    public K lastKey() { Checks.present(!isEmpty()); return edge(false).key; }
    public Entry<K, V> firstEntry() { return copy(edge(true)); }
    public Entry<K, V> lastEntry() { return copy(edge(false)); }
    public Entry<K, V> pollFirstEntry() { return take(edge(true)); }
    public Entry<K, V> pollLastEntry() { return take(edge(false)); }
    public Entry<K, V> lowerEntry(K key) { return copy(near(key, false, false)); }
    public Entry<K, V> floorEntry(K key) { return copy(near(key, false, true)); }
    public Entry<K, V> ceilingEntry(K key) { return copy(near(key, true, true)); }
    public Entry<K, V> higherEntry(K key) { return copy(near(key, true, false)); }
    public K lowerKey(K key) { return keyOf(near(key, false, false)); }
    public K floorKey(K key) { return keyOf(near(key, false, true)); }
    public K ceilingKey(K key) { return keyOf(near(key, true, true)); }
    public K higherKey(K key) { return keyOf(near(key, true, false)); }
    public Set<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> navigableKeySet() { return new TreeSet<K>((NavigableMap<K, Object>) this, false); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
    public NavigableMap<K, V> descendingMap() { return new TreeWindow<>(tree, low, high, !ascending); }
    private Entry<K, Boolean> bound(K key, boolean inclusive, String name) {
        Checks.argument(covers(key, !inclusive), name + " out of range");
        return new SimpleEntry<K, Boolean>(key, inclusive);
    }
    private NavigableMap<K, V> window(Entry<K, Boolean> from, Entry<K, Boolean> to) {
        Entry<K, Boolean> least = ascending ? from : to, most = ascending ? to : from;
        if (least != null && most != null) {
            Checks.argument(tree.compare(least.getKey(), most.getKey()) <= 0, "fromKey > toKey");
        }
        return new TreeWindow<>(tree, least == null ? low : least, most == null ? high : most, ascending);
    }
    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        return window(bound(from, withFrom, "fromKey"), bound(to, withTo, "toKey"));
    }
    public NavigableMap<K, V> headMap(K to, boolean inclusive) { return window(null, bound(to, inclusive, "toKey")); }
    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return window(bound(from, inclusive, "fromKey"), null);
    }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public Set<Entry<K, V>> entrySet() { return new EntrySet<>(this, () -> new Walk()); }

    private final class Walk implements Iterator<Entry<K, V>> {
        private RedBlackTree.Node<K, V> last, next = edge(true);
        private int expected = tree.modCount;

        public boolean hasNext() { return next != null; }
        public Entry<K, V> next() {
            if (next == null) throw new NoSuchElementException();
            if (expected != tree.modCount) throw new ConcurrentModificationException();
            next = inside((last = next).step(ascending));
            return last;
        }
        public void remove() {
            Checks.state(last != null);
            Checks.unchanged(expected++ == tree.modCount);
            if (ascending && next != null && last.left != null && last.right != null) next = last;
            tree.delete(last);
            last = null;
        }
    }
}

/** A map that keeps its keys sorted. Keys that compare as equal are one key. */
public class TreeMap<K, V> extends TreeWindow<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    public TreeMap() { this((Comparator<K>) null); }
    public TreeMap(Comparator<? super K> order) { super(new RedBlackTree<K, V>(order), null, null, true); }
    public TreeMap(Map<? extends K, ? extends V> others) { this(); putAll(others); }
    public TreeMap(SortedMap<K, ? extends V> others) { this(others.comparator()); putAll(others); }
    public Object clone() { return new TreeMap<K, V>(this); }
}

/** A set that keeps its elements sorted. Elements that compare as equal are one element. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private final NavigableMap<E, Object> map;
    // False for the keys of a map.
    private final boolean mayAdd;

    public TreeSet() { this((Comparator<E>) null); }
    public TreeSet(Comparator<? super E> order) { this(new TreeMap<E, Object>(order), true); }
    public TreeSet(Collection<? extends E> elements) { this(); addAll(elements); }
    public TreeSet(SortedSet<E> elements) { this(elements.comparator()); addAll(elements); }
    TreeSet(NavigableMap<E, Object> map, boolean mayAdd) { this.map = map; this.mayAdd = mayAdd; }
    private NavigableSet<E> over(NavigableMap<E, Object> window) { return new TreeSet<E>(window, mayAdd); }
    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return mayAdd ? map.put(element, "") == null : super.add(element); }
    public boolean remove(Object element) { return mayAdd ? map.remove(element) != null : removeKey(element); }
    private boolean removeKey(Object key) { return map.containsKey(key) && map.remove(key, map.get(key)); }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return ((AbstractMap<E, Object>) map).keyIterator(); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    public Comparator<? super E> comparator() { return map.comparator(); }
    public E first() { return map.firstKey(); }
    public E last() { return map.lastKey(); }
    public E lower(E element) { return map.lowerKey(element); }
    public E floor(E element) { return map.floorKey(element); }
    public E ceiling(E element) { return map.ceilingKey(element); }
    public E higher(E element) { return map.higherKey(element); }
    public E pollFirst() { return isEmpty() ? null : map.pollFirstEntry().getKey(); }
    public E pollLast() { return isEmpty() ? null : map.pollLastEntry().getKey(); }
    public NavigableSet<E> descendingSet() { return over(map.descendingMap()); }
    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
        return over(map.subMap(from, withFrom, to, withTo));
    }
    public NavigableSet<E> headSet(E to, boolean inclusive) { return over(map.headMap(to, inclusive)); }
    public NavigableSet<E> tailSet(E from, boolean inclusive) { return over(map.tailMap(from, inclusive)); }
    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }
    public Object clone() { return new TreeSet<E>(this); }
}

/** A map whose keys are an enum's constants, in their order. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable, Cloneable {
    private final TreeMap<K, V> map = new TreeMap<>();

    public EnumMap(Class<K> type) {}
    public EnumMap(Map<K, ? extends V> others) { putAll(others); }
    public boolean containsKey(Object key) { return key instanceof Enum && map.containsKey(key); }
    public V get(Object key) { return key instanceof Enum ? map.get(key) : null; }
    public V put(K key, V value) { return map.put(key, value); }
    public Set<Entry<K, V>> entrySet() { return map.entrySet(); }
    public EnumMap<K, V> clone() { return new EnumMap<K, V>(this); }
}

/** A set of an enum's constants, in their order. */
public class EnumSet<E extends Enum<E>> extends MapSet<E> implements Serializable, Cloneable {
    private final Class<E> type;

    private EnumSet(Class<E> type) { super(new EnumMap<E, Boolean>(type)); this.type = type; }
    private EnumSet<E> with(Collection<E> elements) { addAll(elements); return this; }
    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new EnumSet<E>(type); }
    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return noneOf(type).with(Arrays.asList(type.getEnumConstants()));
    }
    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        return noneOf(first.getDeclaringClass()).with(Collections.singleton(first)).with(Arrays.asList(rest));
    }
    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = allOf(from.getDeclaringClass());
        set.removeIf(each -> each.compareTo(from) < 0 || each.compareTo(to) > 0);
        return set;
    }
    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> elements) {
        if (elements instanceof EnumSet) return ((EnumSet<E>) elements).clone();
        Checks.argument(!elements.isEmpty(), "Collection is empty");
        return noneOf(elements.iterator().next().getDeclaringClass()).with(elements);
    }
    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> others) {
        EnumSet<E> set = allOf(others.type);
        set.removeAll(others);
        return set;
    }
    public EnumSet<E> clone() { return noneOf(type).with(this); }
}
