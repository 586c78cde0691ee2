// Each of these builds a whole interface from the two or three methods that a subclass gives.
package java.util;

import biglab.*;
import java.io.Serializable;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}
    public abstract Iterator<E> iterator();
    public abstract int size();
    public boolean isEmpty() { return size() == 0; }
    public boolean contains(Object element) {
        for (E each : this) if (Objects.equals(element, each)) return true;
        return false;
    }
    public Object[] toArray() {
        Object[] array = new Object[size()];
        int i = 0;
        for (E each : this) array[i++] = each;
        return array;
    }
    public <T> T[] toArray(T[] array) {
        Object[] all = toArray();
        if (array.length < all.length) array = Iteration.newArray(array.getClass(), all.length);
        System.arraycopy(all, 0, array, 0, all.length);
        if (array.length > all.length) array[all.length] = null;
        return array;
    }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean remove(Object element) { return Iteration.remove(iterator(), element); }
    public boolean containsAll(Collection<?> others) {
        for (Object other : others) if (!contains(other)) return false;
        return true;
    }
    public boolean addAll(Collection<? extends E> others) {
        boolean changed = false;
        for (E other : others) changed |= add(other);
        return changed;
    }
    public boolean removeAll(Collection<?> others) { return removeIf(others::contains); }
    public boolean retainAll(Collection<?> others) { return removeIf(each -> !others.contains(each)); }
    public void clear() { removeIf(each -> true); }
    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String gap = "";
        for (E each : this) {
            text.append(gap).append(each == this ? "(this Collection)" : String.valueOf(each));
            gap = ", ";
        }
        return text.append(']').toString();
    }
}

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}
    public boolean removeAll(Collection<?> others) {
        int before = size();
        if (before <= others.size()) return super.removeAll(others);
        for (Object other : others) remove(other);
        return size() != before;
    }
    public boolean equals(Object other) {
        try {
            return other == this || other instanceof Set && ((Set<?>) other).size() == size()
                && containsAll((Set<?>) other);
        } catch (ClassCastException | NullPointerException e) {
            return false;
        }
    }
    public int hashCode() {
        int hash = 0;
        for (E each : this) hash += Objects.hashCode(each);
        return hash;
    }
}

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}
    public boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Queue full");
        return true;
    }
    public E remove() { Checks.present(!isEmpty()); return poll(); }
    public E element() { Checks.present(!isEmpty()); return peek(); }
}

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected int modCount;

    protected AbstractList() {}
    public abstract E get(int index);
    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public boolean add(E element) { add(size(), element); return true; }
    public boolean addAll(int index, Collection<? extends E> others) {
        if (index < 0 || index > size()) throw Checks.outside(index, size());
        Object[] added = others.toArray();
        for (Object other : added) add(index++, (E) other);
        return added.length > 0;
    }
    public int indexOf(Object element) {
        int index = 0;
        for (E each : this) {
            if (Objects.equals(element, each)) return index;
            index++;
        }
        return -1;
    }
    public int lastIndexOf(Object element) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious(); ) {
            if (Objects.equals(element, each.previous())) return each.nextIndex();
        }
        return -1;
    }
    public void clear() { removeRange(0, size()); }
    protected void removeRange(int from, int to) { while (to > from) remove(--to); }
    public Iterator<E> iterator() { return listIterator(0); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > size()) throw new IndexOutOfBoundsException("Index: " + index);
        return new ListCursor<>(this, index);
    }
    public List<E> subList(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        Checks.range(size(), from, to);
        return new SubList<>(this, from, to - from);
    }
    public boolean equals(Object other) {
        return other == this || other instanceof List && Arrays.equals(toArray(), ((List<?>) other).toArray());
    }
    public int hashCode() {
        int hash = 1;
        for (E each : this) hash = 31 * hash + (each == null ? 0 : each.hashCode());
        return hash;
    }
}

class ListCursor<E> implements ListIterator<E> {
    private final AbstractList<E> list;
    int next, last = -1, expected;

    ListCursor(AbstractList<E> list, int index) { this.list = list; next = index; expected = list.modCount; }
    public boolean hasNext() { return next != list.size(); }
    public boolean hasPrevious() { return next != 0; }
    public int nextIndex() { return next; }
    public int previousIndex() { return next - 1; }
    public E next() { check(); Checks.present(next < list.size()); return list.get(last = next++); }
    public E previous() { check(); Checks.present(next > 0); return list.get(last = --next); }
    public void set(E element) { Checks.state(last >= 0); check(); list.set(last, element); }
    public void remove() { Checks.state(last >= 0); check(); list.remove(last); moved(last); }
    public void add(E element) { check(); list.add(next, element); moved(next + 1); }
    private void moved(int index) { next = index; last = -1; expected = list.modCount; }
    private void check() { Checks.unchanged(expected == list.modCount); }
}

class SubList<E> extends AbstractList<E> implements RandomAccess {
    private final AbstractList<E> whole;
    private final int offset;
    private int size;

    SubList(AbstractList<E> whole, int offset, int size) {
        this.whole = whole;
        this.offset = offset;
        resized(size);
    }
    private int at(int index, int room) {
        if (index < 0 || index >= size + room) throw Checks.outside(index, size);
        size();
        return offset + index;
    }
    private void resized(int change) { size += change; modCount = whole.modCount; }
    public int size() { Checks.unchanged(modCount == whole.modCount); return size; }
    public E get(int index) { return whole.get(at(index, 0)); }
    public E set(int index, E element) { return whole.set(at(index, 0), element); }
    public void add(int index, E element) { whole.add(at(index, 1), element); resized(1); }
    public E remove(int index) {
        E old = whole.remove(at(index, 0));
        resized(-1);
        return old;
    }
    protected void removeRange(int from, int to) { whole.removeRange(at(from, 1), offset + to); resized(from - to); }
}

public abstract class AbstractMap<K, V> implements Map<K, V> {
    protected AbstractMap() {}
    public abstract Set<Entry<K, V>> entrySet();
    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public boolean containsKey(Object key) { return search(key, false) != null; }
    public boolean containsValue(Object value) {
        for (Entry<K, V> entry : entrySet()) if (Objects.equals(value, entry.getValue())) return true;
        return false;
    }
    public V get(Object key) { return containsKey(key) ? search(key, false).getValue() : null; }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public V remove(Object key) { return containsKey(key) ? search(key, true).getValue() : null; }
    private Entry<K, V> search(Object key, boolean removes) {
        for (Iterator<Entry<K, V>> each = entrySet().iterator(); each.hasNext(); ) {
            Entry<K, V> entry = new SimpleEntry<>(each.next());
            if (!Objects.equals(key, entry.getKey())) continue;
            if (removes) each.remove();
            return entry;
        }
        return null;
    }
    public void putAll(Map<? extends K, ? extends V> others) { others.forEach((key, value) -> put(key, value)); }
    public void clear() { entrySet().clear(); }
    public Set<K> keySet() {
        return new AbstractSet<K>() {
            public Iterator<K> iterator() { return keyIterator(); }
            public int size() { return AbstractMap.this.size(); }
            public boolean contains(Object key) { return containsKey(key); }
            public boolean remove(Object key) {
                int before = size();
                AbstractMap.this.remove(key);
                return size() != before;
            }
        };
    }
    Iterator<K> keyIterator() { return Iteration.map(entrySet().iterator(), entry -> entry.getKey()); }
    public Collection<V> values() {
        return new AbstractCollection<V>() {
            public Iterator<V> iterator() { return Iteration.map(entrySet().iterator(), entry -> entry.getValue()); }
            public int size() { return AbstractMap.this.size(); }
        };
    }
    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Map) || ((Map<?, ?>) other).size() != size()) return false;
        Map<?, ?> map = (Map<?, ?>) other;
        try {
            for (Entry<K, V> entry : entrySet()) {
                Object theirs = map.get(entry.getKey());
                if (!Objects.equals(entry.getValue(), theirs)) return false;
                if (theirs == null && !map.containsKey(entry.getKey())) return false;
            }
        } catch (ClassCastException | NullPointerException e) {
            return false;
        }
        return true;
    }
    public int hashCode() { return entrySet().hashCode(); }
    public String toString() {
        StringBuilder text = new StringBuilder("{");
        for (Entry<K, V> entry : entrySet()) {
            if (text.length() > 1) text.append(", ");
            text.append(entry.getKey()).append('=').append(entry.getValue() == this ? "(this Map)" : entry.getValue());
        }
        return text.append('}').toString();
    }

    /** A key and a value. It serves as a pair. */
    public static class SimpleEntry<K, V> extends BaseEntry<K, V> implements Serializable {
        private final K key;
        private V value;

        public SimpleEntry(K key, V value) { this.key = key; this.value = value; }
        public SimpleEntry(Entry<? extends K, ? extends V> entry) { this(entry.getKey(), entry.getValue()); }
        public K getKey() { return key; }
        public V getValue() { return value; }
        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }
    }

    public static class SimpleImmutableEntry<K, V> extends SimpleEntry<K, V> {
        public SimpleImmutableEntry(K key, V value) { super(key, value); }
        public SimpleImmutableEntry(Entry<? extends K, ? extends V> entry) { super(entry); }
        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }
}
