package java.util;

import biglab.*;
import java.io.Serializable;
import java.util.function.*;

// The array behind ArrayList and Vector, which differ in their words for a bad index.
abstract class GrowingList<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {
    Object[] elements;
    int size;

    GrowingList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elements = new Object[capacity];
    }
    RuntimeException outside(int index) { return Checks.outside(index, size); }
    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public E get(int index) {
        if (index >= size) throw outside(index);
        return (E) elements[index];
    }
    public E set(int index, E element) {
        if (index >= size) throw outside(index);
        E old = (E) elements[index];
        elements[index] = element;
        return old;
    }
    public boolean add(E element) {
        if (size == elements.length) ensureCapacity(size + 1);
        elements[size++] = element;
        modCount++;
        return true;
    }
    public void ensureCapacity(int capacity) {
        if (capacity <= elements.length) return;
        Object[] larger = new Object[Math.max(capacity, size + (size >> 1) + 8)];
        System.arraycopy(elements, 0, larger, 0, size);
        elements = larger;
    }
    public void trimToSize() { elements = toArray(); }
    private void openGap(int index, int count) {
        if (index < 0 || index > size) throw outside(index);
        ensureCapacity(size + count);
        System.arraycopy(elements, index, elements, index + count, size - index);
        size += count;
        modCount++;
    }
    public void add(int index, E element) { openGap(index, 1); elements[index] = element; }
    public boolean addAll(Collection<? extends E> others) { return addAll(size, others); }
    public boolean addAll(int index, Collection<? extends E> others) {
        Object[] added = others.toArray();
        openGap(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }
    public E remove(int index) {
        if (index >= size) throw outside(index);
        E old = (E) elements[index];
        removeRange(index, index + 1);
        return old;
    }
    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) removeRange(index, index + 1);
        return index >= 0;
    }
    protected void removeRange(int from, int to) {
        System.arraycopy(elements, to, elements, from, size - to);
        while (from++ < to) elements[--size] = null;
        modCount++;
    }
    public boolean removeIf(Predicate<? super E> test) {
        Object[] kept = new Object[size];
        int count = 0;
        for (E element : this) if (!test.test(element)) kept[count++] = element;
        if (count == size) return false;
        elements = kept;
        size = count;
        modCount++;
        return true;
    }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public int indexOf(Object element) {
        for (int i = 0; i < size; i++) {
            if (element == null ? elements[i] == null : element.equals(elements[i])) return i;
        }
        return -1;
    }
    public Object[] toArray() {
        Object[] copy = new Object[size];
        System.arraycopy(elements, 0, copy, 0, size);
        return copy;
    }
    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) action.accept((E) elements[i]);
        Checks.unchanged(modCount == expected);
    }
    public void sort(Comparator<? super E> order) { Arrays.sort((E[]) elements, 0, size, order); modCount++; }
    public Iterator<E> iterator() { return new Cursor<>(this); }

    private static final class Cursor<E> extends ListCursor<E> {
        private final GrowingList<E> array;

        Cursor(GrowingList<E> array) { super(array, 0); this.array = array; }
        public boolean hasNext() { return next != array.size; }
        public E next() {
            return expected == array.modCount && next < array.size ? (E) array.elements[last = next++] : super.next();
        }
    }
}

/** A list in an array that grows as needed. It is the usual list. */
public class ArrayList<E> extends GrowingList<E> implements List<E> {
    public ArrayList() { super(0); }
    public ArrayList(int capacity) { super(capacity); }
    public ArrayList(Collection<? extends E> elements) {
        super(0);
        Object[] all = elements.toArray();
        this.elements = Arrays.copyOf(all, size = all.length, Object[].class);
    }
    public Object clone() { return new ArrayList<E>(this); }
}

/** An older kind of ArrayList. */
public class Vector<E> extends GrowingList<E> implements List<E> {
    private int capacity, increment;

    public Vector() { this(10); }
    public Vector(int capacity) { this(capacity, 0); }
    public Vector(int capacity, int increment) {
        super(capacity);
        this.capacity = capacity;
        this.increment = increment;
    }
    public Vector(Collection<? extends E> elements) { this(elements.size()); addAll(elements); }
    RuntimeException outside(int index) { return new ArrayIndexOutOfBoundsException(index); }
    public int capacity() {
        while (capacity < size) capacity += increment > 0 ? increment : Math.max(capacity, 1);
        return capacity;
    }
    private int existing(int index) {
        if (index >= size) throw new ArrayIndexOutOfBoundsException(index + " >= " + size);
        return index;
    }
    public void add(int index, E element) {
        if (index > size) throw new ArrayIndexOutOfBoundsException(index + " > " + size);
        super.add(index, element);
    }
    public void addElement(E element) { add(element); }
    public void insertElementAt(E element, int index) { add(index, element); }
    public E elementAt(int index) { return get(existing(index)); }
    public void setElementAt(E element, int index) { set(existing(index), element); }
    public void removeElementAt(int index) { remove(existing(index)); }
    public boolean removeElement(Object element) { return remove(element); }
    public void removeAllElements() { clear(); }
    public E firstElement() { Checks.present(size > 0); return get(0); }
    public E lastElement() { Checks.present(size > 0); return get(size - 1); }
    public Enumeration<E> elements() { return Collections.enumeration(this); }
    public void copyInto(Object[] array) { System.arraycopy(elements, 0, array, 0, size); }
    public void setSize(int wanted) {
        while (size < wanted) add(null);
        removeRange(wanted, size);
    }
    public Object clone() { return new Vector<E>(this); }
}

/** Last in, first out. */
public class Stack<E> extends Vector<E> {
    public E push(E element) { add(element); return element; }
    public E pop() { peek(); return remove(size - 1); }
    public E peek() {
        if (size == 0) throw new EmptyStackException();
        return get(size - 1);
    }
    public boolean empty() { return size == 0; }
    /** How far from the top the element is, counting from 1, or -1. */
    public int search(Object element) { return contains(element) ? size - lastIndexOf(element) : -1; }
    public Object clone() {
        Stack<E> copy = new Stack<>();
        copy.addAll(this);
        return copy;
    }
}

/** A list that is quick to change at both ends. */
public class LinkedList<E> extends AbstractList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    // A ring, in which this link stands between the last element and the first.
    private final Link<E> ends = new Link<>();
    private int size;
    // The link reached last. Iterators work by position, and this makes each of their steps short.
    private Link<E> finger = ends;
    private int fingerIndex = -1;

    public LinkedList() {}
    public LinkedList(Collection<? extends E> elements) { addAll(elements); }
    private Link<E> linkAt(int index, int room) {
        if (index < 0 || index >= size + room) throw Checks.outside(index, size);
        int distance = Math.abs(index - fingerIndex);
        if (index < distance || size - index < distance) {
            finger = ends;
            fingerIndex = index < size - index ? -1 : size;
        }
        for (; fingerIndex < index; fingerIndex++) finger = finger.next;
        for (; fingerIndex > index; fingerIndex--) finger = finger.previous;
        return finger;
    }
    public int size() { return size; }
    public E get(int index) { return linkAt(index, 0).element; }
    public E set(int index, E element) {
        E old = get(index);
        finger.element = element;
        return old;
    }
    public void add(int index, E element) {
        Link<E> link = new Link<>(), after = linkAt(index, 1);
        link.element = element;
        link.next = after;
        link.previous = after.previous;
        finger = link.previous.next = after.previous = link;
        size++;
        modCount++;
    }
    public E remove(int index) {
        Link<E> link = linkAt(index, 0);
        link.next.previous = link.previous;
        finger = link.previous.next = link.next;
        size--;
        modCount++;
        return link.element;
    }
    public boolean addAll(Collection<? extends E> others) { return addAll(size, others); }
    public void addFirst(E element) { add(0, element); }
    public void addLast(E element) { add(size, element); }
    public E peekFirst() { return ends.next.element; }
    public E peekLast() { return ends.previous.element; }
    public E pollFirst() { return size == 0 ? null : remove(0); }
    public E pollLast() { return size == 0 ? null : remove(size - 1); }
    public ListIterator<E> listIterator(int index) { linkAt(index, 1); return super.listIterator(index); }
    public Iterator<E> descendingIterator() {
        ListIterator<E> each = listIterator(size);
        return new Iterator<E>() {
            public boolean hasNext() { return each.hasPrevious(); }
            public E next() { return each.previous(); }
            public void remove() { each.remove(); }
        };
    }
    public Object clone() { return new LinkedList<E>(this); }

    private static final class Link<E> {
        E element;
        Link<E> previous = this, next = this;
    }
}

/** A queue or a stack. It takes no nulls. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    // Its length is a power of two, and its free places hold null.
    private E[] ring = (E[]) new Object[16];
    private int head, size;

    public ArrayDeque() {}
    public ArrayDeque(int capacity) {}
    public ArrayDeque(Collection<? extends E> elements) { addAll(elements); }
    private int place(int index) { return head + index & ring.length - 1; }
    private void grow() {
        ring = Arrays.copyOf(ring, 2 * size);
        System.arraycopy(ring, 0, ring, size, head);
        Arrays.fill(ring, 0, head, null);
    }
    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean add(E element) { addLast(element); return true; }
    public void addFirst(E element) {
        if (element == null) throw new NullPointerException();
        ring[head = place(-1)] = element;
        if (++size == ring.length) grow();
    }
    public void addLast(E element) {
        if (element == null) throw new NullPointerException();
        ring[place(size)] = element;
        if (++size == ring.length) grow();
    }
    public E peekFirst() { return ring[head]; }
    public E peekLast() { return ring[place(size - 1)]; }
    public E pollFirst() {
        if (size == 0) return null;
        E first = ring[head];
        ring[head] = null;
        head = place(1);
        size--;
        return first;
    }
    public E pollLast() { return size == 0 ? null : removeAt(size - 1); }
    private E removeAt(int index) {
        E removed = ring[place(index)];
        for (; index < size; index++) ring[place(index)] = ring[place(index + 1)];
        size--;
        return removed;
    }
    public boolean removeIf(Predicate<? super E> test) {
        ArrayList<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(test)) return false;
        clear();
        addAll(kept);
        return true;
    }
    public void clear() { Arrays.fill(ring, null); head = size = 0; }
    public Iterator<E> iterator() { return new Walk(true); }
    public Iterator<E> descendingIterator() { return new Walk(false); }
    public ArrayDeque<E> clone() { return new ArrayDeque<E>(this); }

    // As in Java, it notices a change only at the end that it is going towards.
    private final class Walk implements Iterator<E> {
        private final boolean forwards;
        private int left = size, last = -1, goal;

        Walk(boolean forwards) { this.forwards = forwards; goal = end(); }
        private int end() { return forwards ? place(size) : head; }
        public boolean hasNext() { return left > 0; }
        public E next() {
            Checks.present(left > 0);
            Checks.unchanged(goal == end() && left <= size);
            return ring[place(last = forwards ? size - left-- : --left)];
        }
        public void remove() {
            Checks.state(last >= 0);
            removeAt(last);
            last = -1;
            goal = end();
        }
    }
}

/** A queue that gives its least element first. Only `poll` goes in order: printing and looping show the heap. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private E[] heap = (E[]) new Object[11];
    private int size, modCount;
    private final Comparator<? super E> given, order;

    public PriorityQueue() { this(1, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> order) { this(1, order); }
    public PriorityQueue(int capacity, Comparator<? super E> order) {
        Checks.argument(capacity > 0, null);
        given = order;
        this.order = Iteration.orNatural(order);
    }
    public PriorityQueue(Collection<? extends E> elements) {
        this(1, elements instanceof SortedSet ? ((SortedSet<E>) elements).comparator()
            : elements instanceof PriorityQueue ? ((PriorityQueue<E>) elements).given : null);
        heap = (E[]) Arrays.copyOf(elements.toArray(), size = elements.size(), Object[].class);
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, heap[i]);
    }
    public Comparator<? super E> comparator() { return given; }
    public int size() { return size; }
    public E peek() { return size == 0 ? null : heap[0]; }
    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        if (size == heap.length) heap = Arrays.copyOf(heap, 2 * size + 1);
        modCount++;
        rise(size++, element);
        return true;
    }
    public E poll() {
        E least = peek();
        if (least != null) removeAt(0);
        return least;
    }
    public void clear() { Arrays.fill(heap, null); size = 0; modCount++; }
    // The last element fills the hole. Gives it if it rose above the hole, where an iterator would miss it.
    private E removeAt(int index) {
        E last = heap[--size];
        heap[size] = null;
        modCount++;
        return index < size && sink(index, last) == index && rise(index, last) < index ? last : null;
    }
    private int rise(int at, E element) {
        for (int parent; at > 0 && order.compare(element, heap[parent = (at - 1) / 2]) < 0; at = parent) {
            heap[at] = heap[parent];
        }
        heap[at] = element;
        return at;
    }
    private int sink(int at, E element) {
        for (int child; (child = 2 * at + 1) < size; at = child) {
            if (child + 1 < size && order.compare(heap[child], heap[child + 1]) > 0) child++;
            if (order.compare(element, heap[child]) <= 0) break;
            heap[at] = heap[child];
        }
        heap[at] = element;
        return at;
    }
    public Iterator<E> iterator() {
        return new Iterator<E>() {
            final List<E> missed = new ArrayList<>();
            int next, expected = modCount;
            E last;
            boolean wasMissed;

            public boolean hasNext() { return next < size || !missed.isEmpty(); }
            public E next() {
                Checks.unchanged(expected == modCount);
                Checks.present(hasNext());
                wasMissed = next >= size;
                return last = wasMissed ? missed.remove(0) : heap[next++];
            }
            public void remove() {
                Checks.unchanged(expected++ == modCount);
                Checks.state(last != null);
                int index = wasMissed ? 0 : next - 1;
                while (heap[index] != last) index++;
                E risen = removeAt(index);
                if (!wasMissed && risen != null) missed.add(risen);
                else if (!wasMissed) next--;
                last = null;
            }
        };
    }
}
