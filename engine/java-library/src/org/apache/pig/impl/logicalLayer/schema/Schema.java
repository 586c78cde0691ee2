package org.apache.pig.impl.logicalLayer.schema;

import java.util.*;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.FrontendException;

/** The names and types of a tuple's fields. */
public class Schema {
    public static class FieldSchema {
        public String alias;
        /** One of DataType's constants. */
        public byte type;
        /** What a tuple, a bag or a map holds. */
        public Schema schema;

        public FieldSchema(String alias, byte type) {
            this.alias = alias;
            this.type = type;
        }
        public FieldSchema(String alias, Schema schema) {
            this(alias, DataType.TUPLE);
            this.schema = schema;
        }
        public FieldSchema(String alias, Schema schema, byte type) throws FrontendException {
            this(alias, type);
            this.schema = schema;
        }
        public FieldSchema(FieldSchema other) {
            this(other.alias, other.type);
            schema = other.schema;
        }

        public String toString() {
            String inside = schema == null ? "" : schema.inside(), name = alias == null ? "" : alias + ": ";
            boolean hasTuple = schema != null && schema.size() == 1 && schema.fields.get(0).type == DataType.TUPLE;
            if (type == DataType.BAG) return name + (hasTuple ? "{" + inside + "}" : "{(" + inside + ")}");
            if (type == DataType.TUPLE) return name + "(" + inside + ")";
            return name + (type == DataType.MAP ? "map[" + inside + "]" : DataType.findTypeName(type));
        }
    }

    private final List<FieldSchema> fields;

    public Schema() { fields = new ArrayList<>(); }
    public Schema(List<FieldSchema> fields) { this.fields = fields; }
    public Schema(Schema other) { fields = new ArrayList<>(other.fields); }
    public Schema(FieldSchema field) {
        this();
        add(field);
    }

    public void add(FieldSchema field) { fields.add(field); }
    public int size() { return fields.size(); }
    public List<FieldSchema> getFields() { return fields; }

    public FieldSchema getField(int position) throws FrontendException {
        if (position < size()) return fields.get(position);
        throw new FrontendException("Attempt to fetch field " + position + " from schema of size " + size());
    }

    public FieldSchema getField(String alias) throws FrontendException {
        int position = getPosition(alias);
        return position < 0 ? null : fields.get(position);
    }

    public int getPosition(String alias) throws FrontendException {
        for (int i = 0; i < size(); i++) if (("::" + fields.get(i).alias).endsWith("::" + alias)) return i;
        return -1;
    }

    private String inside() {
        StringJoiner text = new StringJoiner(",");
        for (FieldSchema field : fields) text.add(field.toString());
        return text.toString();
    }

    public String toString() { return "{" + inside() + "}"; }
}
