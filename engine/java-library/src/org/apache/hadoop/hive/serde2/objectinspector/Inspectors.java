package org.apache.hadoop.hive.serde2.objectinspector;

import biglab.HiveType;
import java.util.*;

/** A Hive type, and the way to read the values that have it. */
public interface ObjectInspector {
    enum Category { PRIMITIVE, LIST, MAP, STRUCT, UNION }

    String getTypeName();
    Category getCategory();
}

public interface PrimitiveObjectInspector extends ObjectInspector {
    enum PrimitiveCategory {
        VOID, BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, STRING, DATE, TIMESTAMP, BINARY, DECIMAL, VARCHAR, CHAR
    }

    PrimitiveCategory getPrimitiveCategory();
    Object getPrimitiveJavaObject(Object value);
    Object getPrimitiveWritableObject(Object value);
}

public interface ListObjectInspector extends ObjectInspector {
    ObjectInspector getListElementObjectInspector();
    Object getListElement(Object list, int index);
    int getListLength(Object list);
    List<?> getList(Object list);
}

public interface MapObjectInspector extends ObjectInspector {
    ObjectInspector getMapKeyObjectInspector();
    ObjectInspector getMapValueObjectInspector();
    Object getMapValueElement(Object map, Object key);
    int getMapSize(Object map);
    Map<?, ?> getMap(Object map);
}

public interface StructField {
    String getFieldName();
    ObjectInspector getFieldObjectInspector();
    int getFieldID();
}

public abstract class StructObjectInspector implements ObjectInspector {
    public abstract List<? extends StructField> getAllStructFieldRefs();
    public abstract StructField getStructFieldRef(String name);
    public abstract Object getStructFieldData(Object struct, StructField field);
    public abstract List<Object> getStructFieldsDataAsList(Object struct);
}

public class StandardListObjectInspector implements ListObjectInspector {
    private final ObjectInspector element;

    StandardListObjectInspector(ObjectInspector element) { this.element = element; }
    public Category getCategory() { return Category.LIST; }
    public String getTypeName() { return "array<" + element.getTypeName() + ">"; }
    public ObjectInspector getListElementObjectInspector() { return element; }
    public Object getListElement(Object list, int index) {
        return index < 0 || index >= getListLength(list) ? null : getList(list).get(index);
    }
    public int getListLength(Object list) { return list == null ? -1 : getList(list).size(); }
    public List<?> getList(Object list) { return HiveType.list(list); }
}

public class StandardMapObjectInspector implements MapObjectInspector {
    private final ObjectInspector key, value;

    StandardMapObjectInspector(ObjectInspector key, ObjectInspector value) { this.key = key; this.value = value; }
    public Category getCategory() { return Category.MAP; }
    public String getTypeName() { return "map<" + key.getTypeName() + "," + value.getTypeName() + ">"; }
    public ObjectInspector getMapKeyObjectInspector() { return key; }
    public ObjectInspector getMapValueObjectInspector() { return value; }
    public Object getMapValueElement(Object map, Object key) { return map == null ? null : getMap(map).get(key); }
    public int getMapSize(Object map) { return map == null ? -1 : getMap(map).size(); }
    public Map<?, ?> getMap(Object map) { return (Map<?, ?>) map; }
}

public class StandardStructObjectInspector extends StructObjectInspector {
    private final List<StructField> fields = new ArrayList<>();

    StandardStructObjectInspector(List<String> names, List<ObjectInspector> inspectors) {
        for (String name : names) {
            int id = fields.size();
            fields.add(new StructField() {
                public String getFieldName() { return name.toLowerCase(); }
                public ObjectInspector getFieldObjectInspector() { return inspectors.get(id); }
                public int getFieldID() { return id; }
            });
        }
    }
    public Category getCategory() { return Category.STRUCT; }
    public String getTypeName() {
        StringJoiner name = new StringJoiner(",", "struct<", ">");
        for (StructField f : fields) name.add(f.getFieldName() + ":" + f.getFieldObjectInspector().getTypeName());
        return name.toString();
    }
    public List<? extends StructField> getAllStructFieldRefs() { return fields; }
    public StructField getStructFieldRef(String name) {
        for (StructField field : fields) if (field.getFieldName().equalsIgnoreCase(name)) return field;
        throw new RuntimeException("cannot find field " + name);
    }
    public Object getStructFieldData(Object struct, StructField field) {
        return struct == null ? null : HiveType.list(struct).get(field.getFieldID());
    }
    public List<Object> getStructFieldsDataAsList(Object struct) { return HiveType.list(struct); }
}

public final class ObjectInspectorFactory {
    public static StandardListObjectInspector getStandardListObjectInspector(ObjectInspector element) {
        return new StandardListObjectInspector(element);
    }
    public static StandardMapObjectInspector getStandardMapObjectInspector(ObjectInspector key, ObjectInspector value) {
        return new StandardMapObjectInspector(key, value);
    }
    public static StandardStructObjectInspector getStandardStructObjectInspector(List<String> names,
        List<ObjectInspector> inspectors) {
        return new StandardStructObjectInspector(names, inspectors);
    }
}
