// Objects go to bytes and back as in Java, but the bytes are biglab's own: docs/storage.md describes them.
package java.io;

import biglab.*;
import java.lang.reflect.*;
import java.util.*;

public abstract class ObjectStreamException extends IOException {
    protected ObjectStreamException(String message) { super(message); }
}

public class StreamCorruptedException extends ObjectStreamException {
    public StreamCorruptedException(String message) { super(message); }
}

public class InvalidClassException extends ObjectStreamException {
    public InvalidClassException(String reason) { super(reason); }
}

// What the writer and the reader must agree on.
final class Serial {
    static final int MAGIC = 0xb1614201, NULL = 0, SEEN = 1, NEW = 2;
    static final List<Class<?>> BOXES = List.of(Boolean.class, Character.class, Byte.class, Short.class, Integer.class,
        Long.class, Float.class, Double.class);

    static native Object blank(Class<?> type);

    // A collection that is filled again through its methods, since its keys' hashes may differ in another run.
    static boolean isRefilled(Class<?> type) {
        return type.getName().matches("java.util.(concurrent.)?(?!Enum|Abstract)\\w+")
            && (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type));
    }

    // From the topmost class down.
    static List<Class<?>> levels(Class<?> type) {
        if (type == Object.class) return new ArrayList<>();
        boolean isLeftOut = type.getClassLoader() != null && !Serializable.class.isAssignableFrom(type);
        if (isLeftOut && !fields(type).isEmpty() || method(type, "readResolve") != null
                || method(type, "writeReplace") != null) {
            throw new NotSupported("Serializing " + type.getName() + ", which has to be constructed or replaced,");
        }
        List<Class<?>> all = levels(type.getSuperclass());
        all.add(type);
        return all;
    }

    static List<Field> fields(Class<?> type) {
        List<Field> fields = new ArrayList<>(Arrays.asList(type.getDeclaredFields()));
        fields.removeIf(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0);
        fields.forEach(field -> field.setAccessible(true));
        return fields;
    }

    static int shape(Class<?> type) { return fields(type).toString().hashCode(); }

    static Method method(Class<?> type, String name) {
        if (type.getClassLoader() == null) return null;
        for (Method method : type.getDeclaredMethods()) if (method.getName().equals(name)) return method;
        return null;
    }

    // Calls the class's own writeObject or readObject, if it has one.
    static boolean hook(Class<?> type, String name, Object target, Object stream) throws IOException {
        Method method = method(type, name);
        if (method == null || !Modifier.isPrivate(method.getModifiers())) return false;
        try {
            method.setAccessible(true);
            method.invoke(target, stream);
            return true;
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof RuntimeException) throw (RuntimeException) e.getCause();
            if (e.getCause() instanceof Error) throw (Error) e.getCause();
            throw e.getCause() instanceof IOException ? (IOException) e.getCause() : new IOException(e.getCause());
        }
    }
}

/** Writes Serializable objects, with all that they refer to. */
public class ObjectOutputStream extends DataOutputStream {
    private final Map<Object, Integer> seen = new IdentityHashMap<>();
    private Object current;
    private Class<?> level;

    public ObjectOutputStream(OutputStream out) throws IOException { super(out); writeInt(Serial.MAGIC); }

    public final void writeObject(Object object) throws IOException {
        writeByte(object == null ? Serial.NULL : seen.containsKey(object) ? Serial.SEEN : Serial.NEW);
        if (seen.containsKey(object)) writeInt(seen.get(object));
        if (object == null || seen.putIfAbsent(object, seen.size()) != null) return;
        Class<?> type = object instanceof Enum ? ((Enum<?>) object).getDeclaringClass() : object.getClass();
        if (type.getClassLoader() != null && !(object instanceof Serializable) && !type.isArray()
                || type == Object.class) {
            throw new NotSerializableException(type.getName());
        }
        writeUTF(type.getName());
        if (object instanceof String || object instanceof Enum || Serial.BOXES.contains(type)) {
            String text = object instanceof Enum ? ((Enum<?>) object).name() : object.toString();
            writeInt(text.length());
            writeChars(text);
        } else if (type.isArray()) {
            writeInt(Array.getLength(object));
            for (int i = 0; i < Array.getLength(object); i++) writeObject(Array.get(object, i));
        } else if (Serial.isRefilled(type)) {
            writeObject(object instanceof SortedMap ? ((SortedMap) object).comparator()
                : object instanceof SortedSet ? ((SortedSet) object).comparator()
                : object instanceof PriorityQueue ? ((PriorityQueue) object).comparator() : null);
            writeObject((object instanceof Map ? ((Map) object).keySet() : (Collection) object).toArray());
            if (object instanceof Map) writeObject(((Map) object).values().toArray());
        } else {
            boolean isPlain = type.getName().matches("java.(math|time|sql).*|.*(Date|UUID|Arrays.\\w*List)");
            if (type.getClassLoader() == null && !isPlain) throw new NotSupported("Serializing a " + type.getName());
            for (Class<?> each : Serial.levels(type)) {
                writeInt(Serial.shape(each));
                if (!Serial.hook(level = each, "writeObject", current = object, this)) defaultWriteObject();
            }
        }
    }

    public void defaultWriteObject() throws IOException {
        Object object = current;
        try {
            for (Field field : Serial.fields(level)) writeObject(field.get(object));
        } catch (IllegalAccessException e) {
            throw new IOException(e);
        }
    }
}

/** Reads what an ObjectOutputStream wrote. No constructor runs, and transient fields stay empty. */
public class ObjectInputStream extends DataInputStream {
    private final List<Object> seen = new ArrayList<>();
    private Object current;
    private Class<?> level;

    public ObjectInputStream(InputStream in) throws IOException {
        super(in);
        int magic = readInt();
        if (magic >>> 16 == 0xaced) throw new NotSupported("Reading objects that real Java serialized");
        if (magic != Serial.MAGIC) {
            throw new StreamCorruptedException(String.format("invalid stream header: %08X", magic));
        }
    }

    public final Object readObject() throws IOException, ClassNotFoundException {
        int tag = readUnsignedByte(), place = seen.size();
        if (tag > Serial.NEW) throw new StreamCorruptedException(String.format("invalid type code: %02X", tag));
        if (tag != Serial.NEW) return tag == Serial.NULL ? null : seen.get(readInt());
        seen.add(null);
        Class<?> type = named(readUTF());
        if (type == String.class || type.isEnum() || Serial.BOXES.contains(type)) {
            char[] chars = new char[readInt()];
            for (int i = 0; i < chars.length; i++) chars[i] = readChar();
            seen.set(place, parse(type, new String(chars)));
        } else if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), readInt());
            seen.set(place, array);
            for (int i = 0; i < Array.getLength(array); i++) Array.set(array, i, readObject());
        } else if (Serial.isRefilled(type)) {
            Object object = make(type, readObject());
            seen.set(place, object);
            Object[] keys = (Object[]) readObject(), values = object instanceof Map ? (Object[]) readObject() : null;
            if (values == null) Collections.addAll((Collection<Object>) object, keys);
            else for (int i = 0; i < keys.length; i++) ((Map<Object, Object>) object).put(keys[i], values[i]);
        } else {
            seen.set(place, Serial.blank(type));
            for (Class<?> each : Serial.levels(type)) {
                if (readInt() != Serial.shape(each)) {
                    throw new InvalidClassException(each.getName() + "; local class incompatible: its fields changed");
                }
                if (!Serial.hook(level = each, "readObject", current = seen.get(place), this)) defaultReadObject();
            }
        }
        return seen.get(place);
    }

    public void defaultReadObject() throws IOException, ClassNotFoundException {
        Object object = current;
        try {
            for (Field field : Serial.fields(level)) field.set(object, readObject());
        } catch (IllegalAccessException e) {
            throw new IOException(e);
        }
    }

    private static Class<?> named(String name) throws ClassNotFoundException {
        if (!name.startsWith("[")) return Class.forName(name);
        Class<?>[] plain = {boolean.class, char.class, byte.class, short.class, int.class, long.class, float.class,
            double.class};
        int kind = "ZCBSIJFD".indexOf(name.charAt(1));
        return Array.newInstance(kind >= 0 ? plain[kind] : named(name.replaceAll("^\\[L?|;$", "")), 0).getClass();
    }

    private static Object parse(Class<?> type, String text) throws IOException {
        if (type.isEnum()) return Enum.valueOf((Class) type, text);
        return type == String.class ? text : type == Character.class ? (Object) text.charAt(0) : make(type, text);
    }

    private static Object make(Class<?> type, Object argument) throws IOException {
        try {
            if (argument == null) return type.newInstance();
            Class<?> parameter = argument instanceof String ? String.class : Comparator.class;
            return type.getConstructor(parameter).newInstance(argument);
        } catch (ReflectiveOperationException e) {
            throw new NotSupported("Serializing a " + type.getName());
        }
    }
}
