package java.lang;

import java.io.IOException;
import java.util.*;
import java.util.function.Consumer;

/** What a for-each loop can go through. */
public interface Iterable<T> {
    Iterator<T> iterator();
    default void forEach(Consumer<? super T> action) { for (T element : this) action.accept(element); }
    default Spliterator<T> spliterator() { return Spliterators.spliteratorUnknownSize(iterator(), 0); }
}

/** Gives a class its natural order. */
public interface Comparable<T> {
    /** Negative if this comes first, 0 if they are equal, and otherwise positive. */
    int compareTo(T other);
}

@FunctionalInterface
public interface Runnable {
    void run();
}

/** What try-with-resources closes. */
public interface AutoCloseable {
    void close() throws Exception;
}

public interface Appendable {
    Appendable append(CharSequence text) throws IOException;
    Appendable append(CharSequence text, int begin, int end) throws IOException;
    Appendable append(char ch) throws IOException;
}

public interface Readable {
    int read(java.nio.CharBuffer buffer) throws IOException;
}

public interface Cloneable {}

/** Makes the compiler check that the method overrides another. */
public @interface Override {}

public @interface Deprecated {}
public @interface FunctionalInterface {}
public @interface SafeVarargs {}

public @interface SuppressWarnings {
    String[] value();
}
