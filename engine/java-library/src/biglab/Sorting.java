package biglab;

import java.lang.reflect.Array;
import java.util.*;

// The work of java.util.Arrays, once for all nine kinds of array.
public final class AnyArray {
    public static native void sort(Object primitives, int from, int to);
    // Pads with zeros.
    public static native Object copy(Object array, int from, int to);
    public static native boolean sameBytes(byte[] a, byte[] b);
    public static void sortRange(Object primitives, int from, int to) {
        Checks.range(Array.getLength(primitives), from, to);
        sort(primitives, from, to);
    }
    public static Object part(Object array, int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        if (from < 0 || from > Array.getLength(array)) throw new ArrayIndexOutOfBoundsException();
        return copy(array, from, to);
    }
    public static void fill(Object array, int from, int to, Object value) {
        Checks.range(Array.getLength(array), from, to);
        if (from == to) return;
        if (array instanceof Object[]) ((Object[]) array)[from] = value;
        else Array.set(array, from, value);
        for (int done = 1; done < to - from; done *= 2) {
            System.arraycopy(array, from, array, from + done, Math.min(done, to - from - done));
        }
    }
    public static int search(Object array, int from, int to, Object key, Comparator<Object> order) {
        Checks.range(Array.getLength(array), from, to);
        return search(i -> Array.get(array, i), from, to - 1, key, order);
    }
    public static int search(java.util.function.IntFunction<?> at, int low, int high, Object key,
            Comparator<Object> by) {
        while (low <= high) {
            int middle = low + high >>> 1, side = Iteration.orNatural(by).compare(at.apply(middle), key);
            if (side == 0) return middle;
            if (side < 0) low = middle + 1;
            else high = middle - 1;
        }
        return -low - 1;
    }
    public static List<Object> boxes(Object array) {
        if (array instanceof Object[]) return Arrays.asList((Object[]) array);
        List<Object> boxes = new ArrayList<>();
        for (int i = 0, length = Array.getLength(array); i < length; i++) boxes.add(Array.get(array, i));
        return boxes;
    }
    public static boolean isArray(Object object) { return object != null && object.getClass().isArray(); }
    public static boolean equal(Object a, Object b, boolean deep) {
        if (a == null || b == null || Array.getLength(a) != Array.getLength(b)) return a == b;
        for (int i = 0, length = Array.getLength(a); i < length; i++) {
            Object x = Array.get(a, i), y = Array.get(b, i);
            if (!(deep && isArray(x) && isArray(y) ? equal(x, y, true) : Objects.equals(x, y))) return false;
        }
        return true;
    }
    public static int hash(Object array, boolean deep) {
        if (array == null) return 0;
        int hash = 1;
        for (int i = 0, length = Array.getLength(array); i < length; i++) {
            Object element = Array.get(array, i);
            hash = 31 * hash + (deep && isArray(element) ? hash(element, true) : Objects.hashCode(element));
        }
        return hash;
    }
    // `outer` holds the arrays that this one lies in. If it is null, inner arrays are not opened.
    public static String show(Object array, Deque<Object> outer) {
        if (array == null) return "null";
        if (outer == null) return boxes(array).toString();
        if (outer.contains(array)) return "[...]";
        outer.push(array);
        List<Object> parts = new ArrayList<>();
        for (Object element : boxes(array)) parts.add(isArray(element) ? show(element, outer) : element);
        outer.pop();
        return parts.toString();
    }
}

// A stable sort of objects. Many students' comparators never say "equal", and then the order of ties depends on which
// questions are asked. Below 32 elements these are the questions that Java asks.
public final class MergeSort {
    public static void sort(Object[] items, int from, int to, Comparator<Object> order) {
        Checks.range(items.length, from, to);
        sort(items, from, to, Iteration.orNatural(order), to - from < 32 ? null : new Object[(to - from) / 2]);
    }
    private static void sort(Object[] items, int from, int to, Comparator<Object> order, Object[] spare) {
        if (to - from < 32) {
            if (to - from > 1) insertRest(items, from, firstRun(items, from, to, order), to, order);
            return;
        }
        int count = (to - from) / 2, right = from + count, left = 0;
        sort(items, from, right, order, spare);
        sort(items, right, to, order, spare);
        if (order.compare(items[right], items[right - 1]) >= 0) return;
        System.arraycopy(items, from, spare, 0, count);
        while (left < count && right < to) {
            items[from++] = order.compare(items[right], spare[left]) < 0 ? items[right++] : spare[left++];
        }
        System.arraycopy(spare, left, items, from, count - left);
    }
    // Gives the end of the part that is in order already, and turns that part round if it falls.
    private static int firstRun(Object[] items, int from, int to, Comparator<Object> order) {
        boolean falls = order.compare(items[from + 1], items[from]) < 0;
        int end = from + 2;
        while (end < to && order.compare(items[end], items[end - 1]) < 0 == falls) end++;
        for (int back = end - 1; falls && from < back; from++, back--) {
            Object item = items[from];
            items[from] = items[back];
            items[back] = item;
        }
        return end;
    }
    private static void insertRest(Object[] items, int from, int next, int to, Comparator<Object> order) {
        for (; next < to; next++) {
            Object item = items[next];
            int low = from;
            for (int high = next; low < high; ) {
                int middle = low + high >>> 1;
                if (order.compare(item, items[middle]) < 0) high = middle;
                else low = middle + 1;
            }
            System.arraycopy(items, low, items, low + 1, next - low);
            items[low] = item;
        }
    }
}
