package java.lang.reflect;

public interface Type {
    default String getTypeName() { return toString(); }
}

public interface Member {
    Class<?> getDeclaringClass();
    String getName();
    int getModifiers();
    default boolean isSynthetic() { return false; }
}

public class AccessibleObject extends biglab.Reflected {
    private boolean accessible;

    public void setAccessible(boolean accessible) { this.accessible = accessible; }
    public boolean isAccessible() { return accessible; }

    // Only a student's code is refused a private member: the library always asks for access.
    void check(int modifiers, Object target, boolean needsTarget) throws IllegalAccessException {
        if (Modifier.isPrivate(modifiers) && !accessible) {
            for (StackTraceElement call : new Throwable().getStackTrace()) {
                String caller = call.getClassName();
                if (caller.startsWith("java.lang.")) continue;
                if (call.getFileName() == null || caller.equals(owner.getName())) break;
                throw new IllegalAccessException("Class " + caller + " can not access a member of class "
                    + owner.getName() + " with modifiers \"" + Modifier.toString(modifiers) + "\"");
            }
        }
        try {
            if (Modifier.isStatic(modifiers) || !needsTarget) Class.forName(owner.getName());
            else if (!owner.isAssignableFrom(target.getClass())) {
                throw new IllegalArgumentException("object is not an instance of declaring class");
            }
        } catch (ClassNotFoundException local) {
            // A local class has no static blocks to run.
        }
    }

    static String prefix(int modifiers) {
        String words = Modifier.toString(modifiers);
        return words.isEmpty() ? "" : words + " ";
    }
}

public abstract class Executable extends AccessibleObject implements Member {
    native String name();
    native Class<?> returns();
    private native Object call(Object target, Object[] arguments);
    public native int getModifiers();
    public native boolean isVarArgs();
    public native Class<?>[] getParameterTypes();
    public int getParameterCount() { return getParameterTypes().length; }

    Object run(Object target, Object[] given) throws IllegalAccessException, InvocationTargetException {
        check(getModifiers(), target, this instanceof Method);
        Class<?>[] types = getParameterTypes();
        Object[] arguments = new Object[given == null ? 0 : given.length];
        if (arguments.length != types.length) throw new IllegalArgumentException("wrong number of arguments");
        for (int i = 0; i < types.length; i++) arguments[i] = fit(types[i], given[i], "argument type mismatch");
        try {
            return call(target, arguments);
        } catch (biglab.NotSupported lack) {
            throw lack;
        } catch (Throwable failure) {
            throw new InvocationTargetException(failure);
        }
    }

    String describe(String name) {
        String list = "";
        for (Class<?> type : getParameterTypes()) list += (list.isEmpty() ? "" : ",") + type.getTypeName();
        return prefix(getModifiers()) + name + "(" + list + ")";
    }
}

/** A method, found while the program runs. */
public final class Method extends Executable {
    public String getName() { return name(); }
    public Class<?> getDeclaringClass() { return owner; }
    public Class<?> getReturnType() { return returns(); }
    public boolean isBridge() { return false; }
    public String toString() { return describe(returns().getTypeName() + " " + owner.getName() + "." + name()); }

    /** Calls the method on the target, which is ignored if the method is static. */
    public Object invoke(Object target, Object... arguments) throws IllegalAccessException, InvocationTargetException {
        return run(target, arguments);
    }
}

public final class Constructor<T> extends Executable {
    public String getName() { return owner.getName(); }
    public Class<T> getDeclaringClass() { return (Class<T>) owner; }
    public String toString() { return describe(getName()); }

    public T newInstance(Object... arguments)
            throws InstantiationException, IllegalAccessException, InvocationTargetException {
        if (Modifier.isAbstract(owner.getModifiers())) throw new InstantiationException();
        if (owner.isEnum()) throw new IllegalArgumentException("Cannot reflectively create enum objects");
        return (T) run(null, arguments);
    }
}

/** A field, found while the program runs. */
public final class Field extends AccessibleObject implements Member {
    private native Object access(Object target, boolean stores, Object value);
    public native String getName();
    public native int getModifiers();
    public native Class<?> getType();
    public Class<?> getDeclaringClass() { return owner; }
    public String toString() {
        return prefix(getModifiers()) + getType().getTypeName() + " " + owner.getName() + "." + getName();
    }

    public Object get(Object target) throws IllegalAccessException {
        check(getModifiers(), target, true);
        return access(target, false, null);
    }

    public void set(Object target, Object value) throws IllegalAccessException {
        check(getModifiers(), target, true);
        String complaint = "Can not set " + prefix(getModifiers() & (Modifier.STATIC | Modifier.FINAL))
            + getType().getName() + " field " + owner.getName() + "." + getName() + " to "
            + (value == null ? "null value" : value.getClass().getName());
        if (Modifier.isFinal(getModifiers()) && (Modifier.isStatic(getModifiers()) || !isAccessible())) {
            throw new IllegalAccessException(complaint);
        }
        access(target, true, fit(getType(), value, complaint));
    }

    public boolean getBoolean(Object target) throws IllegalAccessException { return (Boolean) get(target); }
    public int getInt(Object target) throws IllegalAccessException { return ((Number) get(target)).intValue(); }
    public long getLong(Object target) throws IllegalAccessException { return ((Number) get(target)).longValue(); }
    public double getDouble(Object target) throws IllegalAccessException {
        return ((Number) get(target)).doubleValue();
    }
    public void setBoolean(Object target, boolean value) throws IllegalAccessException { set(target, value); }
    public void setInt(Object target, int value) throws IllegalAccessException { set(target, value); }
    public void setLong(Object target, long value) throws IllegalAccessException { set(target, value); }
    public void setDouble(Object target, double value) throws IllegalAccessException { set(target, value); }
}

public final class Array {
    private Array() {}
    public static native Object newInstance(Class<?> element, int length);
    private static native int length(Object array);

    public static Object newInstance(Class<?> element, int... lengths) {
        if (lengths.length == 1) return newInstance(element, lengths[0]);
        int[] rest = java.util.Arrays.copyOfRange(lengths, 1, lengths.length);
        Object[] rows = (Object[]) newInstance(newInstance(element, rest).getClass(), lengths[0]);
        for (int i = 0; i < rows.length; i++) rows[i] = newInstance(element, rest);
        return rows;
    }

    public static int getLength(Object array) {
        if (!array.getClass().isArray()) throw new IllegalArgumentException("Argument is not an array");
        return length(array);
    }

    public static Object get(Object array, int index) {
        getLength(array);
        if (array instanceof int[]) return ((int[]) array)[index];
        if (array instanceof long[]) return ((long[]) array)[index];
        if (array instanceof double[]) return ((double[]) array)[index];
        if (array instanceof float[]) return ((float[]) array)[index];
        if (array instanceof char[]) return ((char[]) array)[index];
        if (array instanceof byte[]) return ((byte[]) array)[index];
        if (array instanceof short[]) return ((short[]) array)[index];
        if (array instanceof boolean[]) return ((boolean[]) array)[index];
        return ((Object[]) array)[index];
    }

    public static void set(Object array, int index, Object value) {
        getLength(array);
        value = biglab.Reflected.fit(array.getClass().getComponentType(), value, "array element type mismatch");
        if (array instanceof int[]) ((int[]) array)[index] = ((Number) value).intValue();
        else if (array instanceof long[]) ((long[]) array)[index] = ((Number) value).longValue();
        else if (array instanceof double[]) ((double[]) array)[index] = (Double) value;
        else if (array instanceof float[]) ((float[]) array)[index] = (Float) value;
        else if (array instanceof char[]) ((char[]) array)[index] = (Character) value;
        else if (array instanceof byte[]) ((byte[]) array)[index] = (Byte) value;
        else if (array instanceof short[]) ((short[]) array)[index] = ((Number) value).shortValue();
        else if (array instanceof boolean[]) ((boolean[]) array)[index] = (Boolean) value;
        else ((Object[]) array)[index] = value;
    }
}

public class Modifier {
    public static final int PUBLIC = 1, PRIVATE = 2, PROTECTED = 4, STATIC = 8, FINAL = 16, SYNCHRONIZED = 32,
        VOLATILE = 64, TRANSIENT = 128, NATIVE = 256, INTERFACE = 512, ABSTRACT = 1024, STRICT = 2048;

    public static boolean isPublic(int modifiers) { return (modifiers & PUBLIC) != 0; }
    public static boolean isPrivate(int modifiers) { return (modifiers & PRIVATE) != 0; }
    public static boolean isProtected(int modifiers) { return (modifiers & PROTECTED) != 0; }
    public static boolean isStatic(int modifiers) { return (modifiers & STATIC) != 0; }
    public static boolean isFinal(int modifiers) { return (modifiers & FINAL) != 0; }
    public static boolean isSynchronized(int modifiers) { return (modifiers & SYNCHRONIZED) != 0; }
    public static boolean isVolatile(int modifiers) { return (modifiers & VOLATILE) != 0; }
    public static boolean isTransient(int modifiers) { return (modifiers & TRANSIENT) != 0; }
    public static boolean isNative(int modifiers) { return (modifiers & NATIVE) != 0; }
    public static boolean isInterface(int modifiers) { return (modifiers & INTERFACE) != 0; }
    public static boolean isAbstract(int modifiers) { return (modifiers & ABSTRACT) != 0; }

    public static String toString(int modifiers) {
        int[] bits = {PUBLIC, PROTECTED, PRIVATE, ABSTRACT, STATIC, FINAL, TRANSIENT, VOLATILE, SYNCHRONIZED, NATIVE,
            STRICT, INTERFACE};
        String[] words = {"public", "protected", "private", "abstract", "static", "final", "transient", "volatile",
            "synchronized", "native", "strictfp", "interface"};
        String text = "";
        for (int i = 0; i < bits.length; i++) if ((modifiers & bits[i]) != 0) text += " " + words[i];
        return text.trim();
    }
}

/** Wraps what a method threw when it was called through reflection. */
public class InvocationTargetException extends ReflectiveOperationException {
    public InvocationTargetException(Throwable target) { this(target, null); }
    public InvocationTargetException(Throwable target, String message) { super(message, target); }
    public Throwable getTargetException() { return getCause(); }
}
