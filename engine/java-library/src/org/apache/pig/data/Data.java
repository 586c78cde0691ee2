package org.apache.pig.data;

import java.util.*;
import org.apache.pig.backend.executionengine.ExecException;

/** A row: fields in order, from 0. */
public interface Tuple extends Iterable<Object>, Comparable<Object> {
    int size();
    /** A String for a chararray, a DataByteArray for a field without a type, or a boxed number. */
    Object get(int field) throws ExecException;
    List<Object> getAll();
    void set(int field, Object value) throws ExecException;
    void append(Object value);
    boolean isNull(int field) throws ExecException;
    byte getType(int field) throws ExecException;
    String toDelimitedString(String delimiter) throws ExecException;
}

public class DefaultTuple implements Tuple {
    List<Object> fields = new ArrayList<>();

    public int size() { return fields.size(); }
    public Object get(int field) throws ExecException { return fields.get(field); }
    public List<Object> getAll() { return fields; }
    public void set(int field, Object value) throws ExecException { fields.set(field, value); }
    public void append(Object value) { fields.add(value); }
    public boolean isNull(int field) throws ExecException { return get(field) == null; }
    public byte getType(int field) throws ExecException { return DataType.findType(get(field)); }
    public Iterator<Object> iterator() { return fields.iterator(); }
    public boolean equals(Object other) { return other instanceof Tuple && fields.equals(((Tuple) other).getAll()); }
    public String toString() { return "(" + toDelimitedString(",") + ")"; }

    public String toDelimitedString(String delimiter) {
        StringJoiner text = new StringJoiner(delimiter);
        for (Object field : fields) text.add(field == null ? "" : field.toString());
        return text.toString();
    }

    public int compareTo(Object other) {
        List<Object> others = ((Tuple) other).getAll();
        int order = Integer.compare(size(), others.size());
        for (int i = 0; order == 0 && i < size(); i++) order = DataType.compare(fields.get(i), others.get(i));
        return order;
    }

    public int hashCode() {
        int hash = 17;
        for (Object field : fields) if (field != null) hash = 31 * hash + field.hashCode();
        return hash;
    }
}

public class TupleFactory {
    public static TupleFactory getInstance() { return new TupleFactory(); }
    public Tuple newTuple() { return new DefaultTuple(); }
    /** A tuple of so many nulls. */
    public Tuple newTuple(int size) { return newTuple(Arrays.asList(new Object[size])); }
    public Tuple newTuple(Object field) { return newTuple(Collections.singletonList(field)); }
    public Tuple newTuple(List fields) { return newTupleNoCopy(new ArrayList<Object>(fields)); }

    public Tuple newTupleNoCopy(List fields) {
        DefaultTuple tuple = new DefaultTuple();
        tuple.fields = fields;
        return tuple;
    }
}

/** Any number of tuples, such as the rows of one group. */
public interface DataBag extends Iterable<Tuple> {
    long size();
    void add(Tuple tuple);
    void addAll(DataBag bag);
    void clear();
}

public class DefaultDataBag implements DataBag {
    Collection<Tuple> tuples;

    public DefaultDataBag() { this(new ArrayList<>()); }
    public DefaultDataBag(List<Tuple> tuples) { this.tuples = tuples; }

    public long size() { return tuples.size(); }
    public void add(Tuple tuple) { tuples.add(tuple); }
    public void addAll(DataBag bag) { for (Tuple tuple : bag) add(tuple); }
    public void clear() { tuples.clear(); }
    public Iterator<Tuple> iterator() { return tuples.iterator(); }

    public String toString() {
        StringJoiner text = new StringJoiner(",", "{", "}");
        for (Tuple tuple : this) text.add(tuple.toString());
        return text.toString();
    }
}

public class BagFactory {
    public static BagFactory getInstance() { return new DefaultBagFactory(); }
    public DataBag newDefaultBag() { return new DefaultDataBag(); }
    public DataBag newDefaultBag(List<Tuple> tuples) { return new DefaultDataBag(tuples); }

    public DataBag newDistinctBag() {
        DefaultDataBag bag = new DefaultDataBag();
        bag.tuples = new HashSet<>();
        return bag;
    }

    public DataBag newSortedBag(Comparator<Tuple> order) {
        List<Tuple> list = new ArrayList<>();
        return new DefaultDataBag(list) {
            public Iterator<Tuple> iterator() {
                list.sort(order);
                return list.iterator();
            }
        };
    }
}

public class DefaultBagFactory extends BagFactory {}

/** A field that has been given no type. toString() gives its text. */
public class DataByteArray implements Comparable<Object> {
    private final byte[] bytes;

    public DataByteArray(byte[] bytes) { this.bytes = bytes; }
    public DataByteArray(String text) { this(text.getBytes()); }

    public byte[] get() { return bytes; }
    public int size() { return bytes.length; }
    public String toString() { return new String(bytes); }
    public int compareTo(Object other) { return toString().compareTo(other.toString()); }
    public int hashCode() { return Arrays.hashCode(bytes); }
    public boolean equals(Object other) {
        return other instanceof DataByteArray && Arrays.equals(bytes, ((DataByteArray) other).bytes);
    }
}

/** The numbers of Pig's types, and conversions between them. */
public class DataType {
    public static final byte UNKNOWN = 0, NULL = 1, BOOLEAN = 5, INTEGER = 10, LONG = 15, FLOAT = 20, DOUBLE = 25,
        DATETIME = 30, BYTEARRAY = 50, CHARARRAY = 55, BIGINTEGER = 65, BIGDECIMAL = 70, MAP = 100, TUPLE = 110,
        BAG = 120, ERROR = -1;
    private static final byte[] TYPES = {BOOLEAN, INTEGER, LONG, FLOAT, DOUBLE, BYTEARRAY, CHARARRAY, MAP, TUPLE, BAG,
        BIGINTEGER, BIGDECIMAL, DATETIME};
    private static final String[] NAMES =
        "boolean int long float double bytearray chararray map tuple bag biginteger bigdecimal datetime".split(" ");
    private static final Class<?>[] CLASSES = {Boolean.class, Integer.class, Long.class, Float.class, Double.class,
        DataByteArray.class, String.class, Map.class, Tuple.class, DataBag.class};

    public static byte findType(Object value) { return value == null ? NULL : findType(value.getClass()); }
    public static String findTypeName(Object value) { return findTypeName(findType(value)); }

    public static byte findType(java.lang.reflect.Type type) {
        for (int i = 0; i < CLASSES.length; i++) if (CLASSES[i].isAssignableFrom((Class<?>) type)) return TYPES[i];
        // By name, so that a function without big numbers need not load their classes.
        String name = ((Class<?>) type).getName();
        return name.equals("java.math.BigInteger") ? BIGINTEGER
            : name.equals("java.math.BigDecimal") ? BIGDECIMAL : ERROR;
    }

    public static String findTypeName(byte type) {
        for (int i = 0; i < TYPES.length; i++) if (TYPES[i] == type) return NAMES[i];
        return "bytearray";
    }

    public static byte findTypeByName(String name) {
        for (int i = 0; i < TYPES.length; i++) if (NAMES[i].equalsIgnoreCase(name)) return TYPES[i];
        return UNKNOWN;
    }

    public static int compare(Object a, Object b) {
        int order = findType(a) - findType(b);
        return order != 0 || a == null ? order : ((Comparable<Object>) a).compareTo(b);
    }

    private static Number number(Object value, String type) throws ExecException {
        try {
            if (value instanceof Number) return (Number) value;
            String text = value.toString().trim();
            return type.equals("Long") ? (Number) Long.valueOf(text) : (Number) Double.valueOf(text);
        } catch (NumberFormatException e) {
            String message = "Problem with formatting. Could not convert " + value + " to " + type + ".";
            throw new ExecException(message, 1074, e);
        }
    }

    public static String toString(Object value) throws ExecException { return value == null ? null : value.toString(); }
    public static Tuple toTuple(Object value) throws ExecException { return (Tuple) value; }
    public static DataBag toBag(Object value) throws ExecException { return (DataBag) value; }
    public static Map<String, Object> toMap(Object value) throws ExecException { return (Map<String, Object>) value; }
    public static Integer toInteger(Object value) throws ExecException {
        return value == null ? null : Integer.valueOf(number(value, "Integer").intValue());
    }
    public static Long toLong(Object value) throws ExecException {
        return value == null ? null : Long.valueOf(number(value, "Long").longValue());
    }
    public static Float toFloat(Object value) throws ExecException {
        return value == null ? null : Float.valueOf(number(value, "Float").floatValue());
    }
    public static Double toDouble(Object value) throws ExecException {
        return value == null ? null : Double.valueOf(number(value, "Double").doubleValue());
    }
}
