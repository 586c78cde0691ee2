package biglab;

import java.lang.reflect.*;

public class Reflected {
    // The VM knows this slot.
    protected int number;
    protected Class<?> owner;

    public static Member of(int kind, Class<?> owner, int number) {
        Reflected member = kind == 0 ? new Method() : kind == 1 ? (Reflected) new Constructor<Object>() : new Field();
        member.number = number;
        member.owner = owner;
        return (Member) member;
    }

    public int hashCode() { return number; }
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && ((Reflected) other).number == number;
    }

    // The value as a variable of this type would hold it. A narrower number is widened.
    public static Object fit(Class<?> type, Object value, String complaint) {
        if (!type.isPrimitive() && (value == null || type.isInstance(value))) return value;
        if (value instanceof Boolean ? type == boolean.class : value instanceof Character && type == char.class) {
            return value;
        }
        if (value instanceof Character) value = (int) (Character) value;
        Class<?>[] types = {byte.class, short.class, int.class, long.class, float.class, double.class};
        Class<?>[] boxes = {Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class};
        for (int from = 0; from < 6; from++) {
            for (int to = from; to < 6 && boxes[from].isInstance(value); to++) {
                if (type != types[to]) continue;
                // The VM holds all whole numbers alike.
                if (to < 4) return value;
                return to == 4 ? (Object) ((Number) value).floatValue() : (Object) ((Number) value).doubleValue();
            }
        }
        throw new IllegalArgumentException(value == null ? null : complaint);
    }
}
