package biglab;

import java.lang.reflect.*;
import java.math.*;
import java.util.*;
import org.apache.pig.*;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.data.*;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.Utils;

// Stands between a plan and an EvalFunc. The java-udf crate describes the plain objects that values travel as.
public class PigFunction {
    private final Class<?> type;
    private EvalFunc<?> function;
    private Schema input;
    private boolean casts;

    public PigFunction(String name) throws Exception { type = Class.forName(name); }

    // The schema of the arguments, and after each NUL an argument for the constructor.
    public String bind(String use) throws Throwable {
        String[] parts = use.split("\0", -1), arguments = Arrays.copyOfRange(parts, 1, parts.length);
        input = Utils.getSchemaFromString(parts[0]);
        function = make(type, arguments);
        List<FuncSpec> choices = function.getArgToFuncMapping();
        FuncSpec best = null;
        for (FuncSpec choice : choices == null ? new ArrayList<FuncSpec>() : choices) {
            if (cost(choice) < (best == null ? 1000 : cost(best))) best = choice;
        }
        if (best != null) {
            function = make(Class.forName(best.getClassName()), arguments);
            casts = cost(best) > 0;
            if (casts) input = best.getInputArgsSchema();
        } else if (choices != null) {
            throw new IllegalArgumentException("Could not infer the matching function for " + type.getName()
                + " as multiple or none of them fit. Please use an explicit cast.");
        }
        function.setInputSchema(input);
        for (Schema.FieldSchema field : input.getFields()) {
            if (field.type == DataType.DATETIME) throw new NotSupported("A datetime as a Java function's argument");
            casts |= field.type == DataType.BIGINTEGER || field.type == DataType.BIGDECIMAL;
        }
        return output();
    }

    private static EvalFunc<?> make(Class<?> type, String[] arguments) throws Throwable {
        Class<?>[] strings = new Class<?>[arguments.length];
        Arrays.fill(strings, String.class);
        try {
            return (EvalFunc<?>) type.getConstructor(strings).newInstance((Object[]) arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    // A bytearray can become anything, and a number a wider one.
    private int cost(FuncSpec choice) throws Exception {
        Schema wanted = choice.getInputArgsSchema();
        int cost = wanted.size() == input.size() ? 0 : 1000;
        for (int i = 0; cost < 1000 && i < input.size(); i++) {
            byte from = input.getField(i).type, to = wanted.getField(i).type;
            boolean widens = DataType.INTEGER <= from && from < to && to <= DataType.DOUBLE;
            cost += from == to ? 0 : widens ? to - from : from == DataType.BYTEARRAY ? 1 : 1000;
        }
        return cost;
    }

    private String output() {
        Schema schema = function.outputSchema(input);
        if (schema != null && schema.size() > 0) return schema.size() == 1 ? "" + schema.getFields().get(0)
            : "" + new Schema.FieldSchema(null, schema);
        byte type = DataType.BYTEARRAY;
        for (Method method : function.getClass().getMethods()) {
            byte found = DataType.findType(method.getReturnType());
            if (found != DataType.ERROR && (method.getName().equals("exec") || method.getName().equals("getValue"))) {
                type = found;
            }
        }
        return "" + new Schema.FieldSchema(null, type);
    }

    public Object call(Object[] arguments) throws Exception {
        Tuple tuple = (Tuple) toPig(arguments[0]);
        for (int i = 0; casts && i < tuple.size(); i++) tuple.set(i, cast(tuple.get(i), input.getField(i).type));
        return fromPig(function.exec(tuple));
    }

    private static Object cast(Object value, byte type) {
        try {
            switch (value == null ? DataType.NULL : type) {
                case DataType.BIGINTEGER: case DataType.BIGDECIMAL: return big(value.toString(), type);
                case DataType.CHARARRAY: return DataType.toString(value);
                case DataType.INTEGER: return DataType.toInteger(value);
                case DataType.LONG: return DataType.toLong(value);
                case DataType.FLOAT: return DataType.toFloat(value);
                case DataType.DOUBLE: return DataType.toDouble(value);
                default: return value;
            }
        } catch (ExecException e) {
            return null;
        }
    }

    private static Object big(String text, byte type) {
        return type == DataType.BIGINTEGER ? (Object) new BigInteger(text) : new BigDecimal(text);
    }

    private static Object toPig(Object value) {
        if (value instanceof byte[]) return new DataByteArray((byte[]) value);
        if (!(value instanceof Object[])) return value;
        Object[] parts = (Object[]) value;
        List items = new ArrayList<Object>();
        for (int i = 1; i < parts.length; i++) items.add(toPig(parts[i]));
        if (parts[0].equals("(")) return TupleFactory.getInstance().newTupleNoCopy(items);
        if (parts[0].equals("[")) return new DefaultDataBag(items);
        Map<Object, Object> map = new HashMap<>();
        for (int i = 0; i < items.size(); i += 2) map.put(items.get(i), items.get(i + 1));
        return map;
    }

    private static Object fromPig(Object value) throws ExecException {
        if (value == null || value instanceof String || value instanceof Boolean) return value;
        if (value instanceof DataByteArray) return ((DataByteArray) value).get();
        byte type = DataType.findType(value);
        if (type == DataType.BIGDECIMAL || type == DataType.BIGINTEGER) return value.toString();
        if (type == DataType.ERROR) {
            throw new ExecException("Unexpected data type " + value.getClass().getName() + " found in stream.");
        }
        if (value instanceof Number) return value;
        List<Object> parts = new ArrayList<>();
        parts.add(value instanceof Map ? "{" : value instanceof Tuple ? "(" : "[");
        if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                parts.add(String.valueOf(entry.getKey()));
                parts.add(fromPig(entry.getValue()));
            }
        } else for (Object item : (Iterable<?>) value) parts.add(fromPig(item));
        return parts.toArray();
    }
}
