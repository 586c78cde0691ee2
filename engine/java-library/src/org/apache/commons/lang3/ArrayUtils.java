package org.apache.commons.lang3;

import biglab.*;
import java.lang.reflect.Array;
import java.util.*;

/** Methods on arrays that may be null. */
public class ArrayUtils {
    public static final int INDEX_NOT_FOUND = -1;
    public static final String[] EMPTY_STRING_ARRAY = {};
    public static final byte[] EMPTY_BYTE_ARRAY = {};

    public static int getLength(Object array) { return array == null ? 0 : Array.getLength(array); }
    public static String toString(Object array) {
        if (!AnyArray.isArray(array)) return Objects.toString(array, "{}");
        StringJoiner text = new StringJoiner(",", "{", "}");
        for (Object element : AnyArray.boxes(array)) text.add(element == null ? "<null>" : toString(element));
        return text.toString();
    }
    private static int find(Object array, Object value) {
        return array == null ? -1 : AnyArray.boxes(array).indexOf(value);
    }
    private static void turn(Object array) {
        for (int i = 0, j = getLength(array) - 1; i < j; i++, j--) {
            Object first = Array.get(array, i);
            Array.set(array, i, Array.get(array, j));
            Array.set(array, j, first);
        }
    }
    private static Object part(Object array, int from, int to) {
        from = Math.max(from, 0);
        return array == null ? null : AnyArray.copy(array, from, Math.max(from, Math.min(to, getLength(array))));
    }
    private static Object joined(Object first, Object second) {
        if (first == null || second == null) return part(first == null ? second : first, 0, Integer.MAX_VALUE);
        Object both = AnyArray.copy(first, 0, getLength(first) + getLength(second));
        System.arraycopy(second, 0, both, getLength(first), getLength(second));
        return both;
    }
    private static Object without(Object array, int index) {
        int length = getLength(array);
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException("Index: " + index + ", Length: " + length);
        }
        return joined(part(array, 0, index), part(array, index + 1, length));
    }
    private static Object converted(Object array, Class<?> element) {
        Object copy = array == null ? null : Array.newInstance(element, getLength(array));
        for (int i = 0; i < getLength(array); i++) Array.set(copy, i, Array.get(array, i));
        return copy;
    }
    public static <T> T[] add(T[] array, T value) {
        T[] longer = array == null
            ? (T[]) Array.newInstance(value.getClass(), 1) : Arrays.copyOf(array, array.length + 1);
        longer[longer.length - 1] = value;
        return longer;
    }
    public static <T> T[] removeElement(T[] array, Object value) {
        return contains(array, value) ? remove(array, find(array, value)) : subarray(array, 0, Integer.MAX_VALUE);
    }
    public static boolean isEmpty(Object[] array) { return getLength(array) == 0; }
    public static boolean isNotEmpty(Object[] array) { return getLength(array) > 0; }
    public static int indexOf(Object[] array, Object value) { return find(array, value); }
    public static boolean contains(Object[] array, Object value) { return find(array, value) >= 0; }
    public static void reverse(Object[] array) { turn(array); }
    public static <T> T[] subarray(T[] array, int from, int to) { return (T[]) part(array, from, to); }
    public static <T> T[] addAll(T[] array, T... more) { return (T[]) joined(array, more); }
    public static <T> T[] remove(T[] array, int index) { return (T[]) without(array, index); }
    public static boolean isEmpty(int[] array) { return getLength(array) == 0; }
    public static boolean isNotEmpty(int[] array) { return getLength(array) > 0; }
    public static int indexOf(int[] array, int value) { return find(array, value); }
    public static boolean contains(int[] array, int value) { return find(array, value) >= 0; }
    public static void reverse(int[] array) { turn(array); }
    public static int[] subarray(int[] array, int from, int to) { return (int[]) part(array, from, to); }
    public static int[] addAll(int[] array, int... more) { return (int[]) joined(array, more); }
    public static int[] remove(int[] array, int index) { return (int[]) without(array, index); }
    public static int[] add(int[] array, int value) { return addAll(array, value); }
    public static Integer[] toObject(int[] array) { return (Integer[]) converted(array, Integer.class); }
    public static int[] toPrimitive(Integer[] array) { return (int[]) converted(array, int.class); }
    public static boolean isEmpty(long[] array) { return getLength(array) == 0; }
    public static boolean isNotEmpty(long[] array) { return getLength(array) > 0; }
    public static int indexOf(long[] array, long value) { return find(array, value); }
    public static boolean contains(long[] array, long value) { return find(array, value) >= 0; }
    public static void reverse(long[] array) { turn(array); }
    public static long[] subarray(long[] array, int from, int to) { return (long[]) part(array, from, to); }
    public static long[] addAll(long[] array, long... more) { return (long[]) joined(array, more); }
    public static long[] remove(long[] array, int index) { return (long[]) without(array, index); }
    public static long[] add(long[] array, long value) { return addAll(array, value); }
    public static Long[] toObject(long[] array) { return (Long[]) converted(array, Long.class); }
    public static long[] toPrimitive(Long[] array) { return (long[]) converted(array, long.class); }
    public static boolean isEmpty(double[] array) { return getLength(array) == 0; }
    public static boolean isNotEmpty(double[] array) { return getLength(array) > 0; }
    public static int indexOf(double[] array, double value) { return find(array, value); }
    public static boolean contains(double[] array, double value) { return find(array, value) >= 0; }
    public static void reverse(double[] array) { turn(array); }
    public static double[] subarray(double[] array, int from, int to) { return (double[]) part(array, from, to); }
    public static double[] addAll(double[] array, double... more) { return (double[]) joined(array, more); }
    public static double[] remove(double[] array, int index) { return (double[]) without(array, index); }
    public static double[] add(double[] array, double value) { return addAll(array, value); }
    public static Double[] toObject(double[] array) { return (Double[]) converted(array, Double.class); }
    public static double[] toPrimitive(Double[] array) { return (double[]) converted(array, double.class); }
    public static boolean isEmpty(char[] array) { return getLength(array) == 0; }
    public static boolean isNotEmpty(char[] array) { return getLength(array) > 0; }
    public static int indexOf(char[] array, char value) { return find(array, value); }
    public static boolean contains(char[] array, char value) { return find(array, value) >= 0; }
    public static void reverse(char[] array) { turn(array); }
    public static char[] subarray(char[] array, int from, int to) { return (char[]) part(array, from, to); }
    public static char[] addAll(char[] array, char... more) { return (char[]) joined(array, more); }
    public static char[] remove(char[] array, int index) { return (char[]) without(array, index); }
    public static char[] add(char[] array, char value) { return addAll(array, value); }
    public static Character[] toObject(char[] array) { return (Character[]) converted(array, Character.class); }
    public static char[] toPrimitive(Character[] array) { return (char[]) converted(array, char.class); }
    public static boolean isEmpty(byte[] array) { return getLength(array) == 0; }
    public static boolean isNotEmpty(byte[] array) { return getLength(array) > 0; }
    public static int indexOf(byte[] array, byte value) { return find(array, value); }
    public static boolean contains(byte[] array, byte value) { return find(array, value) >= 0; }
    public static void reverse(byte[] array) { turn(array); }
    public static byte[] subarray(byte[] array, int from, int to) { return (byte[]) part(array, from, to); }
    public static byte[] addAll(byte[] array, byte... more) { return (byte[]) joined(array, more); }
    public static byte[] remove(byte[] array, int index) { return (byte[]) without(array, index); }
    public static byte[] add(byte[] array, byte value) { return addAll(array, value); }
    public static Byte[] toObject(byte[] array) { return (Byte[]) converted(array, Byte.class); }
    public static byte[] toPrimitive(Byte[] array) { return (byte[]) converted(array, byte.class); }
}
