package java.lang;

import java.io.InputStream;
import java.lang.reflect.*;
import java.util.*;

/** A class, interface, array type or primitive type, as a value: String.class. */
public final class Class<T> implements java.io.Serializable, Type {
    // The VM knows this slot.
    private int number;
    private T[] constants;

    private Class() {}

    /** The class with this full name. A nested class is written Outer$Inner. */
    public static Class<?> forName(String name) throws ClassNotFoundException { return forName(name, true, null); }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        if (name.startsWith("[")) {
            String rest = name.substring(1);
            int letter = rest.length() == 1 ? "ZBSCIJFD".indexOf(rest) : -1;
            Class<?>[] primitives = {boolean.class, byte.class, short.class, char.class, int.class, long.class,
                float.class, double.class};
            if (rest.startsWith("L") && rest.endsWith(";")) rest = rest.substring(1, rest.length() - 1);
            return Array.newInstance(letter < 0 ? forName(rest, false, null) : primitives[letter], 0).getClass();
        }
        Class<?> found = find(name);
        if (initialize) found.initialize();
        return found;
    }

    private static native Class<?> find(String name);
    private native void initialize();
    private native String declaredName();
    private native boolean isLocal();
    private native boolean isLibrary();
    private native int[] members(int kind);

    /** The full name, with the package. */
    public native String getName();
    public native int getModifiers();
    public native boolean isPrimitive();
    public native boolean isInstance(Object object);
    /** Whether the other class is this one, or extends or implements it. */
    public native boolean isAssignableFrom(Class<?> other);
    public native Class<? super T> getSuperclass();
    public native Class<?> getComponentType();
    public native Class<?> getEnclosingClass();
    public native Class<?>[] getInterfaces();
    public native Class<?>[] getDeclaredClasses();

    /** The name without the package. */
    public String getSimpleName() {
        if (isArray()) return getComponentType().getSimpleName() + "[]";
        return declaredName() == null ? getName().substring(getName().lastIndexOf('.') + 1) : declaredName();
    }

    public String getCanonicalName() {
        Class<?> outer = isArray() ? getComponentType() : getEnclosingClass();
        if (outer == null) return getName();
        String start = isLocal() ? null : outer.getCanonicalName();
        return start == null ? null : isArray() ? start + "[]" : start + "." + getSimpleName();
    }

    public String getTypeName() { return isArray() ? getComponentType().getTypeName() + "[]" : getName(); }
    public String toString() { return (isPrimitive() ? "" : isInterface() ? "interface " : "class ") + getName(); }
    public boolean isArray() { return getComponentType() != null; }
    public boolean isInterface() { return Modifier.isInterface(getModifiers()); }
    public boolean isEnum() { return (Object) getSuperclass() == Enum.class; }
    public boolean isAnonymousClass() { return "".equals(declaredName()); }
    public boolean isLocalClass() { return isLocal() && !isAnonymousClass(); }
    public boolean isMemberClass() { return getDeclaringClass() != null; }
    public boolean isSynthetic() { return getName().contains("$$Lambda$"); }
    public boolean desiredAssertionStatus() { return false; }
    public Class<?> getDeclaringClass() { return isLocal() ? null : getEnclosingClass(); }
    public ClassLoader getClassLoader() {
        boolean isJavas = isPrimitive() || isLibrary() && getName().startsWith("java.");
        return isJavas ? null : ClassLoader.getSystemClassLoader();
    }

    public Package getPackage() {
        int dot = isArray() ? -1 : getName().lastIndexOf('.');
        return dot < 0 ? null : new Package(getName().substring(0, dot));
    }

    public InputStream getResourceAsStream(String name) {
        String folder = getPackage() == null ? "" : getPackage().getName().replace('.', '/') + "/";
        return ClassLoader.getSystemResourceAsStream(name.startsWith("/") ? name.substring(1) : folder + name);
    }

    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
    }

    public <U> Class<? extends U> asSubclass(Class<U> parent) {
        if (!parent.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class) this;
    }

    /** An enum's constants in their order, or null for any other class. */
    public T[] getEnumConstants() {
        if (!isEnum()) return null;
        try {
            if (constants == null) constants = (T[]) getDeclaredMethod("values").invoke(null);
        } catch (ReflectiveOperationException failure) {
            throw new InternalError(failure.toString());
        }
        return constants.clone();
    }

    /** Makes an object with the constructor that has no parameters. */
    public T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            return getDeclaredConstructor().newInstance();
        } catch (NoSuchMethodException missing) {
            throw (InstantiationException) new InstantiationException(getName()).initCause(missing);
        } catch (InvocationTargetException failure) {
            throw Class.<RuntimeException>rethrow(failure.getCause());
        }
    }

    private static <E extends Throwable> E rethrow(Throwable thrown) throws E { throw (E) thrown; }

    public Method[] getDeclaredMethods() { return declared(0, new Method[0]); }
    public Constructor<?>[] getDeclaredConstructors() { return declared(1, new Constructor[0]); }
    public Field[] getDeclaredFields() { return declared(2, new Field[0]); }
    public Method[] getMethods() { return visible(0, new ArrayList<>()).toArray(new Method[0]); }
    public Constructor<?>[] getConstructors() { return visible(1, new ArrayList<>()).toArray(new Constructor[0]); }
    public Field[] getFields() { return visible(2, new ArrayList<>()).toArray(new Field[0]); }

    public Method getDeclaredMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return (Method) pick(getDeclaredMethods(), name, parameters);
    }

    public Method getMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return (Method) pick(getMethods(), name, parameters);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return (Constructor<T>) pick(getDeclaredConstructors(), "<init>", parameters);
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return (Constructor<T>) pick(getConstructors(), "<init>", parameters);
    }

    public Field getDeclaredField(String name) throws NoSuchFieldException { return pick(getDeclaredFields(), name); }
    public Field getField(String name) throws NoSuchFieldException { return pick(getFields(), name); }

    private <M> M[] declared(int kind, M[] none) {
        int[] numbers = members(kind);
        Object[] members = (Object[]) Array.newInstance(none.getClass().getComponentType(), numbers.length);
        for (int i = 0; i < numbers.length; i++) members[i] = biglab.Reflected.of(kind, this, numbers[i]);
        return (M[]) members;
    }

    // Adds the public members, with the inherited ones that are not overridden.
    private List<Member> visible(int kind, List<Member> found) {
        for (Member member : declared(kind, new Member[0])) {
            boolean isVisible = Modifier.isPublic(member.getModifiers());
            for (int i = 0; kind == 0 && isVisible && i < found.size(); i++) {
                isVisible = !fits((Method) found.get(i), member.getName(), (Method) member, null);
            }
            if (isVisible && !found.contains(member)) found.add(member);
        }
        if (kind == 1) return found;
        if (getSuperclass() != null) ((Class<?>) getSuperclass()).visible(kind, found);
        for (Class<?> parent : getInterfaces()) parent.visible(kind, found);
        return found;
    }

    // Resolving parameters loads their classes, so the name is compared first.
    private static boolean fits(Executable method, String name, Method like, Class<?>[] parameters) {
        if (method instanceof Method && !method.getName().equals(name)) return false;
        Class<?>[] own = method.getParameterTypes(), wanted = like == null ? parameters : like.getParameterTypes();
        int same = 0;
        while (same < own.length && same < wanted.length && own[same] == wanted[same]) same++;
        return same == own.length && same == wanted.length;
    }

    private Executable pick(Executable[] methods, String name, Class<?>[] parameters) throws NoSuchMethodException {
        if (parameters == null) parameters = new Class<?>[0];
        for (Executable method : methods) if (fits(method, name, null, parameters)) return method;
        String list = "";
        for (Class<?> type : parameters) list += (list.isEmpty() ? "" : ", ") + (type == null ? null : type.getName());
        throw new NoSuchMethodException(getName() + "." + name + "(" + list + ")");
    }

    private static Field pick(Field[] fields, String name) throws NoSuchFieldException {
        for (Field field : fields) if (field.getName().equals(name)) return field;
        throw new NoSuchFieldException(name);
    }
}

public class Package {
    private final String name;

    Package(String name) { this.name = name; }
    public String getName() { return name; }
    public String toString() { return "package " + name; }
}

/** Finds classes and resources on the class path. */
public abstract class ClassLoader {
    private static ClassLoader system;

    protected ClassLoader() {}
    public static ClassLoader getSystemClassLoader() { return system == null ? system = new ClassLoader() {} : system; }
    public Class<?> loadClass(String name) throws ClassNotFoundException { return Class.forName(name, false, this); }
    public final ClassLoader getParent() { return null; }
    /** A file on the class path, or null. */
    public InputStream getResourceAsStream(String name) { return getSystemResourceAsStream(name); }

    public static InputStream getSystemResourceAsStream(String name) {
        byte[] bytes = resource(name);
        return bytes == null ? null : new java.io.ByteArrayInputStream(bytes);
    }

    private static native byte[] resource(String name);
}
