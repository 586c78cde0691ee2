// The adapter for a student's Hive function. The java-udf crate says in what form values come and go.
package biglab;

import java.lang.reflect.*;
import java.util.*;
import org.apache.hadoop.hive.ql.exec.*;
import org.apache.hadoop.hive.ql.udf.generic.*;
import org.apache.hadoop.hive.serde2.objectinspector.*;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.*;

public class HiveType implements PrimitiveObjectInspector {
    // In the order of PrimitiveCategory.
    static final List<String> NAMES = Arrays.asList("void", "boolean", "tinyint", "smallint", "int", "bigint", "float",
        "double", "string", "date", "timestamp", "binary", "decimal", "varchar", "char");

    private final String name;

    protected HiveType(String name) { this.name = name; }
    public String getTypeName() { return name; }
    public Category getCategory() { return Category.PRIMITIVE; }
    public PrimitiveCategory getPrimitiveCategory() {
        return PrimitiveCategory.values()[NAMES.indexOf(name.split("\\(")[0])];
    }
    public Object getPrimitiveJavaObject(Object value) { return plain(value); }
    public Object getPrimitiveWritableObject(Object value) { return fromEngine(plain(value), true); }

    static ObjectInspector parse(String name) {
        int open = name.indexOf('<'), start = open + 1, depth = 0;
        if (open < 0) {
            switch (name) {
                case "string": return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
                case "int": return PrimitiveObjectInspectorFactory.javaIntObjectInspector;
                case "bigint": return PrimitiveObjectInspectorFactory.javaLongObjectInspector;
                case "float": return PrimitiveObjectInspectorFactory.javaFloatObjectInspector;
                case "double": return PrimitiveObjectInspectorFactory.javaDoubleObjectInspector;
                case "boolean": return PrimitiveObjectInspectorFactory.javaBooleanObjectInspector;
                default: return new HiveType(name);
            }
        }
        List<String> fields = new ArrayList<>();
        List<ObjectInspector> parts = new ArrayList<>();
        for (int at = start; at < name.length(); at++) {
            char mark = name.charAt(at);
            depth += mark == '<' || mark == '(' ? 1 : mark == '>' || mark == ')' ? -1 : 0;
            if (depth > 0 || depth == 0 && mark != ',' && mark != ':') continue;
            if (mark == ':') fields.add(name.substring(start, at));
            else if (at > start) parts.add(parse(name.substring(start, at)));
            start = at + 1;
        }
        if (name.startsWith("array")) return ObjectInspectorFactory.getStandardListObjectInspector(parts.get(0));
        if (name.startsWith("struct")) return ObjectInspectorFactory.getStandardStructObjectInspector(fields, parts);
        return ObjectInspectorFactory.getStandardMapObjectInspector(parts.get(0), parts.get(1));
    }

    // The name of the type that a parameter or a result of this class has, or null.
    static String of(Class<?> type) {
        String name = type.getSimpleName().toLowerCase().replace("writable", "");
        if (List.class.isAssignableFrom(type)) return "array<string>";
        if (Map.class.isAssignableFrom(type)) return "map<string,string>";
        switch (name) {
            case "text": return "string";
            case "integer": return "int";
            case "long": return "bigint";
            case "short": return "smallint";
            case "byte": return "tinyint";
            case "bytes": case "byte[]": return "binary";
            default: return NAMES.contains(name) ? name : null;
        }
    }

    public static List<Object> list(Object value) {
        return value instanceof Object[] ? Arrays.asList((Object[]) value) : (List<Object>) value;
    }

    public static Object plain(Object value) {
        if (!(value instanceof Writable)) return value;
        if (value instanceof IntWritable) return ((IntWritable) value).get();
        if (value instanceof LongWritable) return ((LongWritable) value).get();
        if (value instanceof FloatWritable) return ((FloatWritable) value).get();
        if (value instanceof DoubleWritable) return ((DoubleWritable) value).get();
        if (value instanceof BooleanWritable) return ((BooleanWritable) value).get();
        return value instanceof BytesWritable ? ((BytesWritable) value).copyBytes() : value.toString();
    }

    static Object fromEngine(Object value, boolean asWritable) {
        if (value instanceof Object[]) {
            Object[] parts = (Object[]) value;
            List<Object> items = new ArrayList<>();
            for (int i = 1; i < parts.length; i++) items.add(fromEngine(parts[i], asWritable));
            if (!"{".equals(parts[0])) return items;
            Map<Object, Object> map = new LinkedHashMap<>();
            for (int i = 0; i < items.size(); i += 2) map.put(items.get(i), items.get(i + 1));
            return map;
        }
        if (!asWritable || value == null) return value;
        if (value instanceof String) return new Text((String) value);
        if (value instanceof Integer) return new IntWritable((Integer) value);
        if (value instanceof Long) return new LongWritable((Long) value);
        if (value instanceof Float) return new FloatWritable((Float) value);
        if (value instanceof Double) return new org.apache.hadoop.hive.serde2.io.DoubleWritable((Double) value);
        return value instanceof Boolean ? new BooleanWritable((Boolean) value) : new BytesWritable((byte[]) value);
    }

    static Object toEngine(Object value, ObjectInspector type) {
        if (value == null || type instanceof PrimitiveObjectInspector) {
            value = plain(value);
            boolean isKnown = value == null || value instanceof Integer || value instanceof Long
                || value instanceof Float || value instanceof Double || value instanceof Boolean
                || value instanceof byte[];
            return isKnown ? value : value.toString();
        }
        List<Object> parts = new ArrayList<>();
        if (type instanceof ListObjectInspector) {
            parts.add("[");
            ObjectInspector element = ((ListObjectInspector) type).getListElementObjectInspector();
            for (Object item : list(value)) parts.add(toEngine(item, element));
        } else if (type instanceof MapObjectInspector) {
            parts.add("{");
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                parts.add(toEngine(entry.getKey(), ((MapObjectInspector) type).getMapKeyObjectInspector()));
                parts.add(toEngine(entry.getValue(), ((MapObjectInspector) type).getMapValueObjectInspector()));
            }
        } else {
            parts.add("(");
            for (StructField field : ((StructObjectInspector) type).getAllStructFieldRefs()) {
                parts.add(toEngine(list(value).get(field.getFieldID()), field.getFieldObjectInspector()));
            }
        }
        return parts.toArray();
    }
}

public class HiveFunction {
    // A number may widen to any later one.
    private static final List<String> NUMBERS =
        Arrays.asList("tinyint", "smallint", "int", "bigint", "decimal", "float", "double");

    private final Object function;
    private final List<Object> rows = new ArrayList<>();
    private Method evaluate;
    private Class<?>[] parameters;
    private ObjectInspector result;

    public HiveFunction(String name) throws Exception {
        function = Class.forName(name).newInstance();
        if (!(function instanceof UDF || function instanceof GenericUDF || function instanceof GenericUDTF)) {
            throw new UDFArgumentException("Class " + name + " does not implement UDF, GenericUDF, or UDAF");
        }
    }

    // Takes the arguments' types as a struct's. Gives a line with the result's type, after "*" if it is a row of a
    // table function, and then a line with the type that each argument is to be cast to.
    public String bind(String input) throws Exception {
        if (input.isEmpty()) return function instanceof GenericUDTF ? "*" : "";
        StructObjectInspector struct = (StructObjectInspector) HiveType.parse(input);
        ObjectInspector[] types = new ObjectInspector[struct.getAllStructFieldRefs().size()];
        Arrays.setAll(types, i -> struct.getAllStructFieldRefs().get(i).getFieldObjectInspector());
        if (function instanceof GenericUDTF) {
            result = ((GenericUDTF) function).initialize(struct);
            ((GenericUDTF) function).setCollector(row -> rows.add(HiveType.toEngine(row, result)));
            return "*" + result.getTypeName();
        }
        if (function instanceof GenericUDF) return (result = ((GenericUDF) function).initialize(types)).getTypeName();
        int least = Integer.MAX_VALUE;
        String casts = "";
        for (Method method : function.getClass().getMethods()) {
            Class<?>[] wanted = method.getParameterTypes();
            boolean fits = method.isVarArgs() ? types.length >= wanted.length - 1 : types.length == wanted.length;
            if (!method.getName().equals("evaluate") || !fits) continue;
            Class<?>[] each = new Class<?>[types.length];
            int total = method.isVarArgs() ? 1 : 0;
            String names = "";
            for (int i = 0; i < types.length; i++) {
                int last = wanted.length - 1;
                each[i] = method.isVarArgs() && i >= last ? wanted[last].getComponentType() : wanted[i];
                String from = types[i].getTypeName(), to = HiveType.of(each[i]);
                total += each[i] == Object.class ? 20 : cost(from.split("[(<]")[0], String.valueOf(to).split("<")[0]);
                names += "\n" + (to == null || to.contains("<") ? from : to);
            }
            if (total < Math.min(least, 1000)) {
                least = total;
                evaluate = method;
                parameters = each;
                casts = names;
            }
        }
        if (evaluate == null) {
            StringJoiner given = new StringJoiner(", ", "(", ")");
            for (ObjectInspector type : types) given.add(type.getTypeName());
            throw new UDFArgumentException("No matching method for " + function.getClass() + " with " + given + ".");
        }
        String returned = HiveType.of(evaluate.getReturnType());
        if (returned == null) throw new NotSupported("A UDF that returns " + evaluate.getReturnType().getName());
        result = HiveType.parse(returned);
        return returned + casts;
    }

    private static int cost(String from, String to) {
        int narrow = NUMBERS.indexOf(from), wide = NUMBERS.indexOf(to);
        if (from.equals(to) || from.equals("void")) return 0;
        if (narrow >= 0 && wide > narrow) return wide - narrow;
        boolean isText = from.equals("string") || from.endsWith("char");
        boolean isTime = from.equals("date") || from.equals("timestamp");
        return to.equals("string") && (isText || isTime || narrow >= 0) || isText && to.equals("double") ? 10 : 1000;
    }

    public Object call(Object[] values) throws Throwable {
        for (int i = 0; i < values.length; i++) {
            boolean asWritable = evaluate == null || Writable.class.isAssignableFrom(parameters[i]);
            values[i] = HiveType.fromEngine(values[i], asWritable);
            if (values[i] == null && evaluate != null && parameters[i].isPrimitive()) {
                throw new IllegalArgumentException("A NULL cannot be passed as " + parameters[i] + " to " + evaluate);
            }
        }
        if (function instanceof GenericUDTF) {
            rows.clear();
            rows.add("[");
            ((GenericUDTF) function).process(values);
            return rows.toArray();
        }
        if (function instanceof GenericUDF) {
            GenericUDF.DeferredObject[] deferred = new GenericUDF.DeferredObject[values.length];
            for (int i = 0; i < values.length; i++) deferred[i] = new GenericUDF.DeferredJavaObject(values[i]);
            return HiveType.toEngine(((GenericUDF) function).evaluate(deferred), result);
        }
        if (evaluate.isVarArgs()) {
            int last = evaluate.getParameterCount() - 1;
            Class<?> element = evaluate.getParameterTypes()[last].getComponentType();
            Object rest = Array.newInstance(element, values.length - last);
            for (int i = last; i < values.length; i++) Array.set(rest, i - last, values[i]);
            values = Arrays.copyOf(values, last + 1);
            values[last] = rest;
        }
        try {
            return HiveType.toEngine(evaluate.invoke(function, values), result);
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }
}
