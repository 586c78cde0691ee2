package java.util;

import biglab.*;
import java.util.function.*;
import java.util.stream.*;

/** Sorting, searching, copying and printing of arrays. */
public class Arrays {
    private Arrays() {}
    /** A list that is a view of the array, so it cannot grow or shrink. */
    @SafeVarargs
    public static <T> List<T> asList(T... elements) { return new ArrayList<T>(elements); }
    public static void sort(Object[] array) { MergeSort.sort(array, 0, array.length, null); }
    public static void sort(Object[] array, int from, int to) { MergeSort.sort(array, from, to, null); }
    public static <T> void sort(T[] array, Comparator<? super T> order) { sort(array, 0, array.length, order); }
    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        MergeSort.sort(array, from, to, (Comparator<Object>) order);
    }
    public static int binarySearch(Object[] array, Object key) { return binarySearch(array, key, null); }
    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return AnyArray.search(array, 0, array.length, key, (Comparator<Object>) order);
    }
    public static <T extends Comparable<? super T>> void parallelSort(T[] array) { sort(array); }
    public static <T> void parallelSort(T[] array, Comparator<? super T> order) { sort(array, order); }
    public static void parallelSort(int[] array) { sort(array); }
    public static void parallelSort(long[] array) { sort(array); }
    public static void parallelSort(double[] array) { sort(array); }
    public static void fill(Object[] array, Object value) { AnyArray.fill(array, 0, array.length, value); }
    public static void fill(Object[] array, int from, int to, Object value) { AnyArray.fill(array, from, to, value); }
    public static <T> T[] copyOf(T[] array, int length) { return (T[]) AnyArray.copy(array, 0, length); }
    public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
        T[] copy = Iteration.newArray(type, length);
        System.arraycopy(array, 0, copy, 0, Math.min(length, array.length));
        return copy;
    }
    public static <T> T[] copyOfRange(T[] array, int from, int to) { return (T[]) AnyArray.part(array, from, to); }
    public static boolean equals(Object[] a, Object[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) if (!Objects.equals(a[i], b[i])) return false;
        return true;
    }
    public static boolean deepEquals(Object[] a, Object[] b) { return AnyArray.equal(a, b, true); }
    public static int hashCode(Object[] array) { return Objects.hash(array); }
    public static int deepHashCode(Object[] array) { return AnyArray.hash(array, true); }
    public static String toString(Object[] array) { return AnyArray.show(array, null); }
    /** The elements as text, with those of arrays inside it. */
    public static String deepToString(Object[] array) { return AnyArray.show(array, new LinkedList<Object>()); }
    public static <T> Stream<T> stream(T[] array) { return stream(array, 0, array.length); }
    public static <T> Stream<T> stream(T[] array, int from, int to) {
        Checks.range(array.length, from, to);
        return IntStream.range(from, to).mapToObj(i -> array[i]);
    }
    public static <T> void setAll(T[] array, IntFunction<? extends T> make) {
        for (int i = 0; i < array.length; i++) array[i] = make.apply(i);
    }

    /** Sorts in rising order. */
    public static void sort(int[] array) { AnyArray.sort(array, 0, array.length); }
    public static void sort(int[] array, int from, int to) { AnyArray.sortRange(array, from, to); }
    /** The position of the key in a sorted array, or -(where it would go) - 1. */
    public static int binarySearch(int[] array, int key) { return AnyArray.search(array, 0, array.length, key, null); }
    public static int binarySearch(int[] array, int from, int to, int key) {
        return AnyArray.search(array, from, to, key, null);
    }
    public static void fill(int[] array, int value) { AnyArray.fill(array, 0, array.length, value); }
    public static void fill(int[] array, int from, int to, int value) { AnyArray.fill(array, from, to, value); }
    /** A copy that is cut, or padded with zeros. */
    public static int[] copyOf(int[] array, int length) { return (int[]) AnyArray.copy(array, 0, length); }
    public static int[] copyOfRange(int[] array, int from, int to) { return (int[]) AnyArray.part(array, from, to); }
    public static boolean equals(int[] a, int[] b) { return AnyArray.equal(a, b, false); }
    public static int hashCode(int[] array) { return AnyArray.hash(array, false); }
    /** The elements as text, such as [1, 2, 3]. */
    public static String toString(int[] array) { return AnyArray.show(array, null); }
    public static IntStream stream(int[] array) { return stream(array, 0, array.length); }
    public static IntStream stream(int[] array, int from, int to) {
        return IntStream.range(from, to).map(i -> array[i]);
    }
    public static void setAll(int[] array, IntUnaryOperator make) {
        for (int i = 0; i < array.length; i++) array[i] = make.applyAsInt(i);
    }

    public static void sort(long[] array) { AnyArray.sort(array, 0, array.length); }
    public static void sort(long[] array, int from, int to) { AnyArray.sortRange(array, from, to); }
    public static int binarySearch(long[] array, long key) {
        return AnyArray.search(array, 0, array.length, key, null);
    }
    public static int binarySearch(long[] array, int from, int to, long key) {
        return AnyArray.search(array, from, to, key, null);
    }
    public static void fill(long[] array, long value) { AnyArray.fill(array, 0, array.length, value); }
    public static void fill(long[] array, int from, int to, long value) { AnyArray.fill(array, from, to, value); }
    public static long[] copyOf(long[] array, int length) { return (long[]) AnyArray.copy(array, 0, length); }
    public static long[] copyOfRange(long[] array, int from, int to) { return (long[]) AnyArray.part(array, from, to); }
    public static boolean equals(long[] a, long[] b) { return AnyArray.equal(a, b, false); }
    public static int hashCode(long[] array) { return AnyArray.hash(array, false); }
    public static String toString(long[] array) { return AnyArray.show(array, null); }
    public static LongStream stream(long[] array) { return stream(array, 0, array.length); }
    public static LongStream stream(long[] array, int from, int to) {
        return IntStream.range(from, to).mapToLong(i -> array[i]);
    }
    public static void setAll(long[] array, IntToLongFunction make) {
        for (int i = 0; i < array.length; i++) array[i] = make.applyAsLong(i);
    }

    public static void sort(double[] array) { AnyArray.sort(array, 0, array.length); }
    public static void sort(double[] array, int from, int to) { AnyArray.sortRange(array, from, to); }
    public static int binarySearch(double[] array, double key) {
        return AnyArray.search(array, 0, array.length, key, null);
    }
    public static int binarySearch(double[] array, int from, int to, double key) {
        return AnyArray.search(array, from, to, key, null);
    }
    public static void fill(double[] array, double value) { AnyArray.fill(array, 0, array.length, value); }
    public static void fill(double[] array, int from, int to, double value) { AnyArray.fill(array, from, to, value); }
    public static double[] copyOf(double[] array, int length) { return (double[]) AnyArray.copy(array, 0, length); }
    public static double[] copyOfRange(double[] array, int from, int to) {
        return (double[]) AnyArray.part(array, from, to);
    }
    public static boolean equals(double[] a, double[] b) { return AnyArray.equal(a, b, false); }
    public static int hashCode(double[] array) { return AnyArray.hash(array, false); }
    public static String toString(double[] array) { return AnyArray.show(array, null); }
    public static DoubleStream stream(double[] array) { return stream(array, 0, array.length); }
    public static DoubleStream stream(double[] array, int from, int to) {
        return IntStream.range(from, to).mapToDouble(i -> array[i]);
    }
    public static void setAll(double[] array, IntToDoubleFunction make) {
        for (int i = 0; i < array.length; i++) array[i] = make.applyAsDouble(i);
    }

    public static void sort(char[] array) { AnyArray.sort(array, 0, array.length); }
    public static void sort(char[] array, int from, int to) { AnyArray.sortRange(array, from, to); }
    public static int binarySearch(char[] array, char key) {
        return AnyArray.search(array, 0, array.length, key, null);
    }
    public static void fill(char[] array, char value) { AnyArray.fill(array, 0, array.length, value); }
    public static void fill(char[] array, int from, int to, char value) { AnyArray.fill(array, from, to, value); }
    public static char[] copyOf(char[] array, int length) { return (char[]) AnyArray.copy(array, 0, length); }
    public static char[] copyOfRange(char[] array, int from, int to) { return (char[]) AnyArray.part(array, from, to); }
    public static boolean equals(char[] a, char[] b) { return AnyArray.equal(a, b, false); }
    public static int hashCode(char[] array) { return AnyArray.hash(array, false); }
    public static String toString(char[] array) { return AnyArray.show(array, null); }

    public static void sort(byte[] array) { AnyArray.sort(array, 0, array.length); }
    public static void sort(byte[] array, int from, int to) { AnyArray.sortRange(array, from, to); }
    public static int binarySearch(byte[] array, byte key) {
        return AnyArray.search(array, 0, array.length, key, null);
    }
    public static void fill(byte[] array, byte value) { AnyArray.fill(array, 0, array.length, value); }
    public static void fill(byte[] array, int from, int to, byte value) { AnyArray.fill(array, from, to, value); }
    public static byte[] copyOf(byte[] array, int length) { return (byte[]) AnyArray.copy(array, 0, length); }
    public static byte[] copyOfRange(byte[] array, int from, int to) { return (byte[]) AnyArray.part(array, from, to); }
    public static boolean equals(byte[] a, byte[] b) { return AnyArray.sameBytes(a, b); }
    public static int hashCode(byte[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (byte each : array) hash = 31 * hash + each;
        return hash;
    }
    public static String toString(byte[] array) { return AnyArray.show(array, null); }

    public static void sort(short[] array) { AnyArray.sort(array, 0, array.length); }
    public static void sort(short[] array, int from, int to) { AnyArray.sortRange(array, from, to); }
    public static int binarySearch(short[] array, short key) {
        return AnyArray.search(array, 0, array.length, key, null);
    }
    public static void fill(short[] array, short value) { AnyArray.fill(array, 0, array.length, value); }
    public static void fill(short[] array, int from, int to, short value) { AnyArray.fill(array, from, to, value); }
    public static short[] copyOf(short[] array, int length) { return (short[]) AnyArray.copy(array, 0, length); }
    public static short[] copyOfRange(short[] array, int from, int to) {
        return (short[]) AnyArray.part(array, from, to);
    }
    public static boolean equals(short[] a, short[] b) { return AnyArray.equal(a, b, false); }
    public static int hashCode(short[] array) { return AnyArray.hash(array, false); }
    public static String toString(short[] array) { return AnyArray.show(array, null); }

    public static void sort(float[] array) { AnyArray.sort(array, 0, array.length); }
    public static void sort(float[] array, int from, int to) { AnyArray.sortRange(array, from, to); }
    public static int binarySearch(float[] array, float key) {
        return AnyArray.search(array, 0, array.length, key, null);
    }
    public static void fill(float[] array, float value) { AnyArray.fill(array, 0, array.length, value); }
    public static void fill(float[] array, int from, int to, float value) { AnyArray.fill(array, from, to, value); }
    public static float[] copyOf(float[] array, int length) { return (float[]) AnyArray.copy(array, 0, length); }
    public static float[] copyOfRange(float[] array, int from, int to) {
        return (float[]) AnyArray.part(array, from, to);
    }
    public static boolean equals(float[] a, float[] b) { return AnyArray.equal(a, b, false); }
    public static int hashCode(float[] array) { return AnyArray.hash(array, false); }
    public static String toString(float[] array) { return AnyArray.show(array, null); }

    public static void fill(boolean[] array, boolean value) { AnyArray.fill(array, 0, array.length, value); }
    public static void fill(boolean[] array, int from, int to, boolean value) { AnyArray.fill(array, from, to, value); }
    public static boolean[] copyOf(boolean[] array, int length) { return (boolean[]) AnyArray.copy(array, 0, length); }
    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return (boolean[]) AnyArray.part(array, from, to);
    }
    public static boolean equals(boolean[] a, boolean[] b) { return AnyArray.equal(a, b, false); }
    public static int hashCode(boolean[] array) { return AnyArray.hash(array, false); }
    public static String toString(boolean[] array) { return AnyArray.show(array, null); }

    private static class ArrayList<E> extends AbstractList<E> implements RandomAccess {
        private final E[] array;

        ArrayList(E[] array) { this.array = Objects.requireNonNull(array); }
        public int size() { return array.length; }
        public E get(int index) { return array[index]; }
        public E set(int index, E element) {
            E old = array[index];
            array[index] = element;
            return old;
        }
        public Object[] toArray() { return array.clone(); }
    }
}

/** Methods on objects that may be null. */
public final class Objects {
    private Objects() {}
    public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
    public static boolean deepEquals(Object a, Object b) {
        return Arrays.deepEquals(new Object[] {a}, new Object[] {b});
    }
    public static int hashCode(Object object) { return object == null ? 0 : object.hashCode(); }
    /** One hash code for several values. */
    public static int hash(Object... values) {
        if (values == null) return 0;
        int hash = 1;
        for (Object value : values) hash = 31 * hash + (value == null ? 0 : value.hashCode());
        return hash;
    }
    public static String toString(Object object) { return String.valueOf(object); }
    public static String toString(Object object, String ifNull) { return object == null ? ifNull : object.toString(); }
    public static <T> int compare(T a, T b, Comparator<? super T> order) { return a == b ? 0 : order.compare(a, b); }
    public static boolean isNull(Object object) { return object == null; }
    public static boolean nonNull(Object object) { return object != null; }
    public static <T> T requireNonNull(T object) {
        if (object == null) throw new NullPointerException();
        return object;
    }
    public static <T> T requireNonNull(T object, String message) {
        if (object == null) throw new NullPointerException(message);
        return object;
    }
    public static <T> T requireNonNull(T object, Supplier<String> message) {
        if (object == null) throw new NullPointerException(message.get());
        return object;
    }
    public static <T> T requireNonNullElse(T object, T otherwise) { return object != null ? object : otherwise; }
}
