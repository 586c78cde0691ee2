// How classes that are not Writable travel. A job lists its serializations in the property `io.serializations`.
package org.apache.hadoop.io.serializer;

import java.io.*;

public interface Serialization<T> {
    boolean accept(Class<?> type);
    Serializer<T> getSerializer(Class<T> type);
    Deserializer<T> getDeserializer(Class<T> type);
}

public interface Serializer<T> {
    void open(OutputStream out) throws IOException;
    void serialize(T value) throws IOException;
    void close() throws IOException;
}

public interface Deserializer<T> {
    void open(InputStream in) throws IOException;
    T deserialize(T reused) throws IOException;
    void close() throws IOException;
}
