// A stream is lazy because each step only wraps the one before. Nothing runs until the last step pulls.
package biglab;

import java.util.*;
import java.util.stream.*;

public interface Source {
    Object END = new Object();

    // The next element, or END.
    Object pull();
}

public final class Pipeline<T> implements Stream<T> {
    private Source source;
    private List<Runnable> closers = new ArrayList<>();
    private boolean parallel;

    public Pipeline(Source source) { this.source = source; }
    public static <T> Stream<T> over(Iterable<? extends T> elements) {
        return new Pipeline<T>(new Source() {
            Iterator<?> each;

            public Object pull() {
                if (each == null) each = elements.iterator();
                return each.hasNext() ? each.next() : END;
            }
        });
    }
    // A stream can be used only once.
    public static Source take(Stream<?> stream) {
        Source source = ((Pipeline<?>) stream).source;
        if (source == null) throw new IllegalStateException("stream has already been operated upon or closed");
        ((Pipeline<?>) stream).source = null;
        return source;
    }
    public static <R> Stream<R> after(Stream<?> stream, Source source) {
        Pipeline<R> next = new Pipeline<>(source);
        next.closers = ((Pipeline<?>) stream).closers;
        next.parallel = stream.isParallel();
        return next;
    }
    public Iterator<T> iterator() {
        Source source = take(this);
        return new Iterator<T>() {
            Object next;
            boolean pulled;

            public boolean hasNext() {
                if (!pulled) next = source.pull();
                pulled = true;
                return next != Source.END;
            }
            public T next() {
                Checks.present(hasNext());
                pulled = false;
                return (T) next;
            }
        };
    }
    public boolean isParallel() { return parallel; }
    public Stream<T> parallel() { parallel = true; return this; }
    public Stream<T> sequential() { parallel = false; return this; }
    public Stream<T> unordered() { return this; }
    public Stream<T> onClose(Runnable action) { closers.add(action); return this; }
    public void close() {
        source = null;
        while (!closers.isEmpty()) closers.remove(0).run();
    }
}
