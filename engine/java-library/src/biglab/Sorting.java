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

// Timsort: find the runs that are in order already, make short ones longer by insertion, and merge neighbours.
// Many students' comparators never say "equal". The order of ties then depends on which way round each question is
// asked, so this merges the runs that Java merges, and changes from single steps to bulk moves when Java does.
public final class MergeSort {
    private static final int BULK = 7;
    private final Object[] items, spare;
    private final Comparator<Object> order;
    // Where each waiting run starts, and then where the last one ends.
    private final int[] edges = new int[64];
    // After `patience` elements in a row from one run, bulk moves are tried.
    private int runs, patience = BULK;
    // The merge in hand goes by `step`, up or down, and takes from two runs in `spare`.
    private int step, out, left, right, lefts, rights;

    private MergeSort(Object[] items, Comparator<Object> order) {
        this.items = items;
        this.order = order;
        spare = new Object[items.length];
    }
    public static void sort(Object[] items, int from, int to, Comparator<Object> order) {
        Checks.range(items.length, from, to);
        order = Iteration.orNatural(order);
        if (to - from >= 32) new MergeSort(items, order).sort(from, to);
        else if (to - from > 1) insertRest(items, from, firstRun(items, from, to, order), to, order);
    }
    private int length(int run) { return edges[run + 1] - edges[run]; }
    private void sort(int from, int to) {
        int shortest = to - from, odd = 0;
        for (; shortest >= 32; shortest /= 2) odd |= shortest & 1;
        for (edges[0] = from; from < to; ) {
            int sorted = to - from == 1 ? to : firstRun(items, from, to, order);
            int end = Math.max(sorted, Math.min(to, from + shortest + odd));
            insertRest(items, from, sorted, end, order);
            edges[++runs] = from = end;
            while (runs > 1 && (length(runs - 2) <= length(runs - 1) || runs > 2
                    && length(runs - 3) <= length(runs - 2) + length(runs - 1))) mergeNewest();
        }
        while (runs > 1) mergeNewest();
    }
    private void mergeNewest() {
        int run = runs > 2 && length(runs - 3) < length(runs - 1) ? runs - 3 : runs - 2;
        int from = edges[run], middle = edges[run + 1], to = edges[run + 2];
        System.arraycopy(edges, run + 2, edges, run + 1, runs-- - run - 1);
        step = 1;
        from += lead(items, from, middle - from, items[middle], true);
        step = -1;
        if (from < middle) to -= lead(items, to - 1, to - middle, items[middle - 1], false);
        if (from == middle || to == middle) return;
        System.arraycopy(items, from, spare, from, to - from);
        boolean upwards = (lefts = middle - from) <= (rights = to - middle);
        step = upwards ? 1 : -1;
        out = upwards ? from : to - 1;
        left = upwards ? from : middle - 1;
        right = upwards ? middle : to - 1;
        interleave(upwards);
        if ((upwards ? lefts : rights) == 0) {
            throw new IllegalArgumentException("Comparison method violates its general contract!");
        }
        move(!upwards, upwards ? rights : lefts);
        move(upwards, upwards ? lefts : rights);
    }
    // How many elements of a run come out before the other run's next one.
    private int lead(Object[] run, int start, int count, Object other, boolean isLeft) {
        int low = 0;
        while (low < count) {
            int middle = low + count >>> 1, side = order.compare(other, run[start + step * middle]);
            if ((isLeft ? side >= 0 : side > 0) == step > 0) low = middle + 1;
            else count = middle;
        }
        return low;
    }
    // Tells whether to go on: the shorter run's last element is known to come last.
    private boolean move(boolean isLeft, int count) {
        int back = step > 0 ? 0 : count - 1;
        if (count > 0) System.arraycopy(spare, (isLeft ? left : right) - back, items, out - back, count);
        out += step * count;
        if (isLeft) { left += step * count; lefts -= count; }
        else { right += step * count; rights -= count; }
        return step > 0 ? lefts > 1 && rights > 0 : lefts > 0 && rights > 1;
    }
    private void interleave(boolean upwards) {
        boolean goesOn = move(!upwards, 1);
        for (int leftsKept = upwards ? 1 : 0; goesOn; ) {
            for (int won = 0, lost = 0; goesOn && won + lost < patience; out += step) {
                if (order.compare(spare[right], spare[left]) < 0 == upwards) {
                    items[out] = spare[right];
                    right += step; won = 0; lost++;
                    goesOn = --rights > 1 - leftsKept;
                } else {
                    items[out] = spare[left];
                    left += step; lost = 0; won++;
                    goesOn = --lefts > leftsKept;
                }
            }
            for (int first = BULK, second = 0; goesOn && (first >= BULK || second >= BULK); ) {
                goesOn = move(true, first = lead(spare, left, lefts, spare[right], true)) && move(false, 1)
                    && move(false, second = lead(spare, right, rights, spare[left], false)) && move(true, 1);
                if (goesOn) patience--;
            }
            patience = goesOn ? Math.max(patience, 0) + 2 : Math.max(patience, 1);
        }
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
