package java.util;

import biglab.*;
import java.util.function.*;

/** Sorting, searching and wrapping of collections. */
public class Collections {
    public static final List EMPTY_LIST = emptyList();
    public static final Set EMPTY_SET = emptySet();
    public static final Map EMPTY_MAP = emptyMap();

    private Collections() {}
    /** Sorts in place. Equal elements keep their order. */
    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static <T> Comparator<T> reverseOrder() { return (a, b) -> ((Comparable<T>) b).compareTo(a); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return Iteration.orNatural(order).reversed(); }
    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return AnyArray.search(list::get, 0, list.size() - 1, key, null);
    }
    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return AnyArray.search(list::get, 0, list.size() - 1, key, (Comparator<Object>) order);
    }
    public static void swap(List<?> list, int i, int j) {
        List<Object> any = (List<Object>) list;
        any.set(i, any.set(j, any.get(i)));
    }
    public static void reverse(List<?> list) {
        if (list instanceof LinkedList) rearrange(list, copy -> reverse(copy));
        else for (int i = 0, j = list.size() - 1; i < j; i++, j--) swap(list, i, j);
    }
    // A linked list is slow to jump about in.
    private static void rearrange(List<?> list, java.util.function.Consumer<List<Object>> change) {
        List<Object> copy = new ArrayList<>(list);
        change.accept(copy);
        copy((List<Object>) list, copy);
    }
    public static void shuffle(List<?> list) { shuffle(list, new Random()); }
    public static void shuffle(List<?> list, Random random) {
        if (list instanceof LinkedList) rearrange(list, copy -> shuffle(copy, random));
        else for (int left = list.size(); left > 1; left--) swap(list, left - 1, random.nextInt(left));
    }
    public static void rotate(List<?> list, int distance) {
        Object[] old = list.toArray();
        for (int i = 0; i < old.length; i++) ((List<Object>) list).set(i, old[Math.floorMod(i - distance, old.length)]);
    }
    public static <T> void fill(List<? super T> list, T element) { list.replaceAll(old -> element); }
    public static <T> void copy(List<? super T> to, List<? extends T> from) {
        if (from.size() > to.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        for (int i = 0; i < from.size(); i++) to.set(i, from.get(i));
    }
    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean found = list.contains(old);
        list.replaceAll(each -> Objects.equals(old, each) ? replacement : each);
        return found;
    }
    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> elements) {
        return Collections.<T>best(elements, null, -1);
    }
    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> elements) {
        return Collections.<T>best(elements, null, 1);
    }
    public static <T> T min(Collection<? extends T> all, Comparator<? super T> order) { return best(all, order, -1); }
    public static <T> T max(Collection<? extends T> all, Comparator<? super T> order) { return best(all, order, 1); }
    private static <T> T best(Collection<? extends T> elements, Comparator<? super T> order, long sign) {
        order = Iteration.orNatural(order);
        Iterator<? extends T> each = elements.iterator();
        T best = each.next();
        while (each.hasNext()) {
            T next = each.next();
            if (order.compare(next, best) * sign > 0) best = next;
        }
        return best;
    }
    /** How often the element occurs. */
    public static int frequency(Collection<?> elements, Object element) {
        int count = 0;
        for (Object each : elements) if (Objects.equals(element, each)) count++;
        return count;
    }
    public static boolean disjoint(Collection<?> a, Collection<?> b) { return a.stream().noneMatch(b::contains); }
    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int i = 0; i + part.size() <= list.size(); i++) {
            if (list.subList(i, i + part.size()).equals(part)) return i;
        }
        return -1;
    }
    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        int at = list.size() - part.size();
        while (at >= 0 && !list.subList(at, at + part.size()).equals(part)) at--;
        return Math.max(at, -1);
    }
    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> to, T... elements) {
        return to.addAll(Arrays.asList(elements));
    }
    public static <T> Enumeration<T> enumeration(Collection<T> elements) {
        Iterator<T> each = elements.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return each.hasNext(); }
            public T nextElement() { return each.next(); }
        };
    }
    public static <T> ArrayList<T> list(Enumeration<T> each) {
        ArrayList<T> list = new ArrayList<>();
        while (each.hasMoreElements()) list.add(each.nextElement());
        return list;
    }
    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) { return new MapSet<E>(map); }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new AbstractList<T>() {
            public int size() { return count; }
            public T get(int index) {
                if (count == 0) throw new IndexOutOfBoundsException("Index: " + index);
                if (index < 0 || index >= count) throw Checks.outside(index, count);
                return element;
            }
        };
    }
    public static <T> List<T> emptyList() { return Collections.<T>nCopies(0, null); }
    public static <T> Set<T> emptySet() { return new UnmodifiableSet<T>(Collections.<T>emptyList()); }
    public static <K, V> Map<K, V> emptyMap() { return unmodifiableMap(new HashMap<K, V>()); }
    public static <T> Iterator<T> emptyIterator() { return Collections.<T>emptyList().iterator(); }
    public static <T> Enumeration<T> emptyEnumeration() { return enumeration(Collections.<T>emptyList()); }
    public static <T> List<T> singletonList(T element) { return nCopies(1, element); }
    public static <T> Set<T> singleton(T element) { return new UnmodifiableSet<T>(singletonList(element)); }
    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map<K, V> map = new HashMap<>();
        map.put(key, value);
        return unmodifiableMap(map);
    }
    // With one thread, there is nothing to lock out.
    public static <T> Collection<T> synchronizedCollection(Collection<T> elements) { return elements; }
    public static <T> List<T> synchronizedList(List<T> list) { return list; }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return set; }
    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> set) { return set; }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return map; }
    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> map) { return map; }
    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> elements) {
        Set<T> view = new UnmodifiableSet<T>(elements);
        return new AbstractCollection<T>() {
            public Iterator<T> iterator() { return view.iterator(); }
            public int size() { return view.size(); }
        };
    }
    /** A view of the list that throws UnsupportedOperationException at any change. */
    public static <T> List<T> unmodifiableList(List<? extends T> list) { return new UnmodifiableList<T>(list); }
    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new UnmodifiableSet<T>(set); }
    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return new UnmodifiableMap<K, V>((Map<K, V>) map);
    }
    private static <T> T refuse() { throw new UnsupportedOperationException(); }

    private static class UnmodifiableList<E> extends AbstractList<E> implements RandomAccess {
        private final List<? extends E> list;

        UnmodifiableList(List<? extends E> list) { this.list = Objects.requireNonNull(list); }
        public int size() { return list.size(); }
        public E get(int index) { return list.get(index); }
        public boolean remove(Object element) { return refuse(); }
        public boolean removeIf(Predicate<? super E> test) { return refuse(); }
        public void sort(Comparator<? super E> order) { refuse(); }
        public void clear() { refuse(); }
    }

    private static class UnmodifiableSet<E> extends AbstractSet<E> {
        private final Collection<? extends E> elements;

        UnmodifiableSet(Collection<? extends E> elements) { this.elements = Objects.requireNonNull(elements); }
        public int size() { return elements.size(); }
        public boolean contains(Object element) { return elements.contains(element); }
        public Iterator<E> iterator() { return Pipeline.<E>over(elements).iterator(); }
        public boolean remove(Object element) { return refuse(); }
        public boolean removeIf(Predicate<? super E> test) { return refuse(); }
    }

    private static class UnmodifiableMap<K, V> extends AbstractMap<K, V> {
        private final Map<K, V> map;

        UnmodifiableMap(Map<K, V> map) { this.map = Objects.requireNonNull(map); }
        public int size() { return map.size(); }
        public boolean containsKey(Object key) { return map.containsKey(key); }
        public V get(Object key) { return map.get(key); }
        public V remove(Object key) { return refuse(); }
        public void clear() { refuse(); }
        public Set<Entry<K, V>> entrySet() {
            return new EntrySet<K, V>(
                this, () -> map.entrySet().stream().<Entry<K, V>>map(SimpleImmutableEntry::new).iterator());
        }
    }
}

/** A set of whole numbers, kept as one bit each. */
public class BitSet implements Cloneable, java.io.Serializable {
    private long[] words;

    public BitSet() { this(64); }
    public BitSet(int bits) { words = new long[(bits + 63) / 64]; }
    public static BitSet valueOf(byte[] bytes) {
        BitSet set = new BitSet(8 * bytes.length);
        for (int i = 0; i < bytes.length; i++) set.words[i / 8] |= (bytes[i] & 255L) << 8 * i;
        return set;
    }
    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet(0);
        set.words = words.clone();
        return set;
    }
    private static int wordOf(int index) {
        if (index < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + index);
        return index >> 6;
    }
    private long word(int at) { return at < words.length ? words[at] : 0; }
    private void reach(int count) {
        if (count > words.length) words = Arrays.copyOf(words, Math.max(count, 2 * words.length));
    }
    public boolean get(int index) { return (word(wordOf(index)) >>> index & 1) != 0; }
    public void set(int index) { reach(wordOf(index) + 1); words[index >> 6] |= 1L << index; }
    public void clear(int index) { if (wordOf(index) < words.length) words[index >> 6] &= ~(1L << index); }
    public void set(int index, boolean value) { if (value) set(index); else clear(index); }
    public void flip(int index) { set(index, !get(index)); }
    public void set(int from, int to) { set(from, to, true); }
    public void set(int from, int to, boolean value) { while (from < to) set(from++, value); }
    public void clear(int from, int to) { set(from, to, false); }
    public void flip(int from, int to) { while (from < to) flip(from++); }
    public void clear() { words = new long[words.length]; }
    public BitSet get(int from, int to) {
        BitSet part = new BitSet(to - from);
        for (int i = from; i < to; i++) part.set(i - from, get(i));
        return part;
    }
    public int nextSetBit(int from) {
        for (int at = wordOf(from); at < words.length; from = ++at << 6) {
            if (words[at] >>> from != 0) return from + Long.numberOfTrailingZeros(words[at] >>> from);
        }
        return -1;
    }
    public int nextClearBit(int from) { while (get(from)) from++; return from; }
    public int previousSetBit(int from) { while (from >= 0 && !get(from)) from--; return from; }
    public int previousClearBit(int from) { while (from >= 0 && get(from)) from--; return from; }
    public int length() { return previousSetBit(size()) + 1; }
    public int size() { return 64 * words.length; }
    public boolean isEmpty() { return nextSetBit(0) < 0; }
    public int cardinality() { return Arrays.stream(words).mapToInt(Long::bitCount).sum(); }
    public void and(BitSet other) { for (int i = 0; i < words.length; i++) words[i] &= other.word(i); }
    public void andNot(BitSet other) { for (int i = 0; i < words.length; i++) words[i] &= ~other.word(i); }
    public void or(BitSet other) { other.stream().forEach(index -> set(index)); }
    public void xor(BitSet other) { for (int index : other.stream().toArray()) flip(index); }
    public boolean intersects(BitSet other) { return stream().anyMatch(index -> other.get(index)); }
    public java.util.stream.IntStream stream() {
        return java.util.stream.IntStream.iterate(nextSetBit(0), index -> index >= 0, index -> nextSetBit(index + 1));
    }
    public long[] toLongArray() { return Arrays.copyOf(words, (length() + 63) / 64); }
    public byte[] toByteArray() {
        byte[] bytes = new byte[(length() + 7) / 8];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i / 8] >>> 8 * i);
        return bytes;
    }
    public Object clone() { return get(0, size()); }
    public boolean equals(Object other) {
        return other instanceof BitSet && Arrays.equals(toLongArray(), ((BitSet) other).toLongArray());
    }
    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }
    public String toString() { return "{" + stream().boxed().toList().toString().replaceAll("[\\[\\]]", "") + "}"; }
}
