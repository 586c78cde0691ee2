package java.lang;

import java.io.*;
import java.util.*;
import java.util.function.*;

/** The program's streams, clock, environment and exit. */
public final class System {
    /** The keyboard, or what is piped in. */
    public static InputStream in = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    /** The standard output. In a task on a cluster, it goes to the task's log. */
    public static PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out));
    public static PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err));
    private static Properties properties;

    private System() {}
    public static void setIn(InputStream stream) { in = stream; }
    public static void setOut(PrintStream stream) { out = stream; }
    public static void setErr(PrintStream stream) { err = stream; }
    public static Console console() { return biglab.Terminal.console(); }
    /** Ends the program. 0 means success. */
    public static void exit(int status) { Runtime.getRuntime().exit(status); }
    /** Milliseconds since 1970, by the sandbox's clock. */
    public static native long currentTimeMillis();
    /** A clock for measuring spans of time. */
    public static native long nanoTime();
    public static native void arraycopy(Object source, int sourceStart, Object target, int targetStart, int length);
    public static native int identityHashCode(Object object);
    public static void gc() {}
    public static String lineSeparator() { return "\n"; }
    /** An exported variable of the shell, or null. */
    public static String getenv(String name) { return getenv().get(name.toString()); }

    public static Map<String, String> getenv() {
        return Collections.unmodifiableMap(fill(new HashMap<>(), environment()));
    }

    public static String getProperty(String key) { return getProperties().getProperty(key); }

    public static String getProperty(String key, String otherwise) {
        return getProperties().getProperty(key, otherwise);
    }

    public static String setProperty(String key, String value) {
        return (String) getProperties().setProperty(key, value);
    }

    public static String clearProperty(String key) { return (String) getProperties().remove(key); }
    public static void setProperties(Properties all) { properties = all; }

    public static Properties getProperties() {
        return properties == null ? properties = fill(new Properties(), initialProperties()) : properties;
    }

    private static native String[] environment();
    private static native String[] initialProperties();

    private static <M extends Map<? super String, ? super String>> M fill(M map, String[] pairs) {
        for (int i = 0; i < pairs.length; i += 2) map.put(pairs[i], pairs[i + 1]);
        return map;
    }
}

public class Runtime {
    private static final Runtime runtime = new Runtime();
    private java.util.List<Thread> hooks;

    private Runtime() {}
    public static Runtime getRuntime() { return runtime; }
    public void exit(int status) { runHooks(); halt(status); }
    public void addShutdownHook(Thread hook) {
        if (hooks == null) hooks = new java.util.ArrayList<>();
        hooks.add(hook);
    }
    // The launcher calls this too, when `main` ends.
    private static void runHooks() {
        while (runtime.hooks != null && !runtime.hooks.isEmpty()) runtime.hooks.remove(0).run();
    }
    public native void halt(int status);
    public void gc() {}
    public int availableProcessors() { return 1; }
    public native long maxMemory();
    public long totalMemory() { return maxMemory(); }
    public native long freeMemory();
}

/** A program in biglab has one thread. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;
    private static Thread main;
    private final Runnable task;
    private String name;
    private boolean isInterrupted;

    public Thread() { this(null, "Thread-0"); }
    public Thread(String name) { this(null, name); }
    public Thread(Runnable task) { this(task, "Thread-0"); }

    public Thread(Runnable task, String name) {
        this.task = task;
        this.name = name;
    }

    public static Thread currentThread() { return main == null ? main = new Thread("main") : main; }
    public void run() { if (task != null) task.run(); }
    public void start() {
        if (!(task instanceof biglab.Errand)) throw new biglab.NotSupported("Starting a thread");
        run();
    }
    public final void join() throws InterruptedException { if (this == main) wait(); }
    public final String getName() { return name; }
    public final void setName(String name) { this.name = name; }
    public long getId() { return 1; }
    public final int getPriority() { return NORM_PRIORITY; }
    public final boolean isAlive() { return this == main; }
    public String toString() { return "Thread[" + name + ",5,main]"; }
    public ClassLoader getContextClassLoader() { return ClassLoader.getSystemClassLoader(); }
    public StackTraceElement[] getStackTrace() { return new Throwable().getStackTrace(); }
    public static void dumpStack() { new Exception("Stack trace").printStackTrace(); }
    public static void yield() {}
    public void interrupt() { isInterrupted = true; }
    public boolean isInterrupted() { return isInterrupted; }

    public static boolean interrupted() {
        boolean was = currentThread().isInterrupted;
        main.isInterrupted = false;
        return was;
    }

    /** Waits for some milliseconds. */
    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        if (interrupted()) throw new InterruptedException("sleep interrupted");
        pause(millis);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException { sleep(millis); }
    private static native void pause(long millis);
}

public class ThreadLocal<T> {
    private T value;
    private boolean isSet;

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        return new ThreadLocal<S>() {
            protected S initialValue() { return supplier.get(); }
        };
    }

    protected T initialValue() { return null; }
    public void remove() { isSet = false; }

    public T get() {
        if (!isSet) set(initialValue());
        return value;
    }

    public void set(T value) {
        this.value = value;
        isSet = true;
    }
}
