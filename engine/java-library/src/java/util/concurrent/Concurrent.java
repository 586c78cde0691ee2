// A program has one thread, so these differ from the plain collections only in their order and in never failing fast.
package java.util.concurrent;

import biglab.*;
import java.io.Serializable;
import java.util.*;

public interface Callable<V> {
    V call() throws Exception;
}

public interface ConcurrentMap<K, V> extends Map<K, V> {}

/** A hash map that takes no nulls, and may be changed while a loop goes through it. */
public class ConcurrentHashMap<K, V> extends ChainedMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    public ConcurrentHashMap() { super(16); }
    public ConcurrentHashMap(int capacity) { super(Math.max(1, Integer.highestOneBit(capacity + capacity / 2) * 2)); }
    public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 1); }
    public ConcurrentHashMap(int capacity, float loadFactor, int threads) {
        super(Math.max(1, Integer.highestOneBit((int) (Math.max(capacity, threads) / loadFactor)) * 2));
    }
    public ConcurrentHashMap(Map<? extends K, ? extends V> others) { this(); putAll(others); }
    public static <K> Set<K> newKeySet() { return new MapSet<K>(new ConcurrentHashMap<K, Boolean>()); }
    protected int bucketOf(Object key) {
        int code = key.hashCode();
        return (code ^ code >>> 16) & buckets.length - 1;
    }
    private int threshold() { return buckets.length - buckets.length / 4; }
    private void makeRoom(int count) { while (Integer.highestOneBit(count + count / 2) * 2 > threshold()) grow(); }
    protected void insert(Entry<K, V> entry) {
        List<Entry<K, V>> chain = chain(entry.getKey());
        chain.add(entry);
        if (chain.size() > 8 && buckets.length < 64) makeRoom(2 * buckets.length);
        while (size() >= threshold()) grow();
    }
    // The last keys of a chain that go to one bucket move together. The others are put in front, one by one.
    private void grow() {
        List<Entry<K, V>>[] old = buckets;
        buckets = new List[2 * old.length];
        for (List<Entry<K, V>> chain : old) {
            if (chain == null || chain.isEmpty()) continue;
            int run = chain.size() - 1;
            List<Entry<K, V>> last = chain(chain.get(run).getKey());
            while (run > 0 && chain(chain.get(run - 1).getKey()) == last) run--;
            last.addAll(chain.subList(run, chain.size()));
            for (int i = 0; i < run; i++) chain(chain.get(i).getKey()).add(0, chain.get(i));
        }
    }
    public V put(K key, V value) { return super.put(key, Objects.requireNonNull(value)); }
    public void putAll(Map<? extends K, ? extends V> others) { makeRoom(others.size()); super.putAll(others); }
    public Set<Entry<K, V>> entrySet() { return new EntrySet<>(this, () -> walk(false)); }
    public long mappingCount() { return size(); }
    public boolean contains(Object value) { return containsValue(value); }
    public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
    public Enumeration<V> elements() { return Collections.enumeration(values()); }
}

/** A list whose loops see it as it was when they began. */
public class CopyOnWriteArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Serializable {
    private final List<E> list = new ArrayList<>();

    public CopyOnWriteArrayList() {}
    public CopyOnWriteArrayList(Collection<? extends E> elements) { list.addAll(elements); }
    public CopyOnWriteArrayList(E[] elements) { this(Arrays.asList(elements)); }
    public int size() { return list.size(); }
    public E get(int index) { return list.get(index); }
    public E set(int index, E element) { return list.set(index, element); }
    public void add(int index, E element) { list.add(index, element); }
    public E remove(int index) { return list.remove(index); }
    public boolean remove(Object element) { return list.remove(element); }
    public boolean removeIf(java.util.function.Predicate<? super E> test) { return list.removeIf(test); }
    public boolean addIfAbsent(E element) { return !contains(element) && add(element); }
    public Iterator<E> iterator() { return Collections.unmodifiableList(new ArrayList<E>(list)).iterator(); }
}

public class ConcurrentLinkedQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Queue<E> queue = new ArrayDeque<>();

    public ConcurrentLinkedQueue() {}
    public ConcurrentLinkedQueue(Collection<? extends E> elements) { addAll(elements); }
    public int size() { return queue.size(); }
    public boolean offer(E element) { return queue.offer(element); }
    public E poll() { return queue.poll(); }
    public E peek() { return queue.peek(); }
    public Iterator<E> iterator() { return queue.iterator(); }
}

public class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom ONLY = new ThreadLocalRandom();

    private ThreadLocalRandom() {}
    public static ThreadLocalRandom current() { return ONLY; }
    public int nextInt(int least, int bound) { return (int) nextLong(least, bound); }
    public long nextLong(long bound) {
        Checks.argument(bound > 0, "bound must be positive");
        return nextLong(0, bound);
    }
    public long nextLong(long least, long bound) {
        Checks.argument(least < bound, "bound must be greater than origin");
        return least + Math.floorMod(nextLong(), bound - least);
    }
    public double nextDouble(double bound) { return nextDouble(0, bound); }
    public double nextDouble(double least, double bound) { return least + nextDouble() * (bound - least); }
}

/** A unit of time, which converts to the others. */
public enum TimeUnit {
    NANOSECONDS(1), MICROSECONDS(1000), MILLISECONDS(1_000_000), SECONDS(1_000_000_000), MINUTES(60_000_000_000L),
    HOURS(3_600_000_000_000L), DAYS(86_400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }
    public long convert(long amount, TimeUnit from) {
        if (from.nanos <= nanos) return amount / (nanos / from.nanos);
        long factor = from.nanos / nanos, most = Long.MAX_VALUE / factor;
        return amount > most ? Long.MAX_VALUE : amount < -most ? Long.MIN_VALUE : amount * factor;
    }
    public long toNanos(long amount) { return NANOSECONDS.convert(amount, this); }
    public long toMicros(long amount) { return MICROSECONDS.convert(amount, this); }
    public long toMillis(long amount) { return MILLISECONDS.convert(amount, this); }
    public long toSeconds(long amount) { return SECONDS.convert(amount, this); }
    public long toMinutes(long amount) { return MINUTES.convert(amount, this); }
    public long toHours(long amount) { return HOURS.convert(amount, this); }
    public long toDays(long amount) { return DAYS.convert(amount, this); }
    public void sleep(long amount) throws InterruptedException { if (amount > 0) Thread.sleep(toMillis(amount)); }
}

public class ExecutionException extends Exception {
    public ExecutionException() {}
    public ExecutionException(String message) { super(message); }
}

public class TimeoutException extends Exception {
    public TimeoutException() {}
    public TimeoutException(String message) { super(message); }
}

public interface Future<V> {
    boolean cancel(boolean interrupts);
    boolean isCancelled();
    boolean isDone();
    V get() throws InterruptedException, ExecutionException;
    V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException;
}

/** In biglab a pool runs nothing. It can only be handed to a Connection. */
public interface ExecutorService {
    void shutdown();
    boolean isShutdown();
    default boolean isTerminated() { return isShutdown(); }
    default boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException { return isShutdown(); }
}

public class Executors {
    public static ExecutorService newFixedThreadPool(int threads) { return newCachedThreadPool(); }
    public static ExecutorService newSingleThreadExecutor() { return newCachedThreadPool(); }

    public static ExecutorService newCachedThreadPool() {
        return new ExecutorService() {
            private boolean isShutdown;
            public void shutdown() { isShutdown = true; }
            public boolean isShutdown() { return isShutdown; }
        };
    }
}
