package java.lang;

/** The root of every class. */
public class Object {
    public Object() {}
    /** The class that this object was made from. */
    public final native Class<?> getClass();
    /** A number for hash tables. Objects that are equal must give the same one. */
    public native int hashCode();
    /** Whether the other object is this very one, unless a class overrides it to compare contents. */
    public boolean equals(Object other) { return this == other; }
    /** The class's name and the hash code, unless a class overrides it. */
    public String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }
    /** A copy with the same field values. The class must implement Cloneable. */
    protected native Object clone() throws CloneNotSupportedException;
    protected void finalize() throws Throwable {}
    public final void notify() {}
    public final void notifyAll() {}
    public final void wait() throws InterruptedException { wait(0); }
    public final void wait(long millis) throws InterruptedException {
        if (millis == 0) throw new biglab.NotSupported("Waiting for another thread");
        Thread.sleep(millis);
    }
    public final void wait(long millis, int nanos) throws InterruptedException { wait(millis); }
}

/** The superclass of every enum. */
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, java.io.Serializable {
    private String name;
    private int ordinal;

    protected Enum(String name, int ordinal) {}
    /** The constant's name, as it is declared. */
    public final String name() { return name; }
    /** The constant's place in its enum, from 0. */
    public final int ordinal() { return ordinal; }
    public String toString() { return name; }
    public final boolean equals(Object other) { return this == other; }
    public final int hashCode() { return super.hashCode(); }
    protected final Object clone() throws CloneNotSupportedException { throw new CloneNotSupportedException(); }

    public final int compareTo(E other) {
        Enum<?> that = other;
        if (getClass() != that.getClass() && getDeclaringClass() != that.getDeclaringClass()) {
            throw new ClassCastException();
        }
        return ordinal - that.ordinal;
    }

    public final Class<E> getDeclaringClass() {
        Class own = getClass();
        return own.isEnum() ? own : own.getSuperclass();
    }

    /** The constant with exactly this name. */
    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        if (name == null) throw new NullPointerException("Name is null");
        if (!type.isEnum()) throw new IllegalArgumentException(type.getName() + " is not an enum type");
        for (T constant : type.getEnumConstants()) if (constant.name().equals(name)) return constant;
        throw new IllegalArgumentException("No enum constant " + type.getCanonicalName() + "." + name);
    }
}
