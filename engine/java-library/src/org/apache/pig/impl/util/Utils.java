package org.apache.pig.impl.util;

import java.io.IOException;
import java.util.*;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.parser.ParserException;

public class Utils {
    /** Reads a schema as AS declares it. */
    public static Schema getSchemaFromString(String text) throws ParserException {
        Deque<String> tokens = new ArrayDeque<>();
        StringTokenizer parts = new StringTokenizer(text.replace("::", "."), " :,(){}[]", true);
        while (parts.hasMoreTokens()) tokens.add(parts.nextToken().replace(".", "::"));
        tokens.removeIf(" "::equals);
        tokens.add(")");
        return fields(tokens);
    }

    // Up to and with the closing bracket.
    private static Schema fields(Deque<String> tokens) throws ParserException {
        Schema schema = new Schema();
        for (String word = tokens.poll(); word == null || !")}]".contains(word); word = tokens.poll()) {
            if (word == null) throw new ParserException("A bracket in the schema is not closed");
            if (word.equals(",")) continue;
            Schema.FieldSchema field = new Schema.FieldSchema(null, DataType.BYTEARRAY);
            if (":".equals(tokens.peek())) {
                field.alias = word;
                tokens.poll();
                word = tokens.poll();
            }
            if (word.matches("(?i)tuple|bag|map")) word = tokens.poll();
            int bracket = "({[".indexOf(word);
            if (bracket >= 0) {
                field.type = bracket == 0 ? DataType.TUPLE : bracket == 1 ? DataType.BAG : DataType.MAP;
                field.schema = fields(tokens);
            } else if (DataType.findTypeByName(word) != DataType.UNKNOWN) field.type = DataType.findTypeByName(word);
            else field.alias = word;
            schema.add(field);
        }
        return schema;
    }
}

@Deprecated
public class WrappedIOException {
    public static IOException wrap(Throwable cause) { return wrap(cause.getMessage(), cause); }
    public static IOException wrap(String message, Throwable cause) { return new IOException(message, cause); }
}
