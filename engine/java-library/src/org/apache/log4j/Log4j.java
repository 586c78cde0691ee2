// Commons Logging and SLF4J pass their messages here, as they do on a cluster. The settings are Hadoop's own.
package org.apache.log4j;

import java.util.*;

public class Priority {
    final int value;
    private final String name;

    Priority(String name, int value) { this.name = name; this.value = value; }
    public boolean isGreaterOrEqual(Priority other) { return value >= other.value; }
    public final int toInt() { return value; }
    public final String toString() { return name; }
}

public class Level extends Priority {
    public static final Level ALL = new Level("ALL", Integer.MIN_VALUE), TRACE = new Level("TRACE", 5000),
        DEBUG = new Level("DEBUG", 10000), INFO = new Level("INFO", 20000), WARN = new Level("WARN", 30000),
        ERROR = new Level("ERROR", 40000), FATAL = new Level("FATAL", 50000), OFF = new Level("OFF", Integer.MAX_VALUE);

    private Level(String name, int value) { super(name, value); }
    public static Level toLevel(String name) {
        for (Level level : new Level[] {ALL, TRACE, INFO, WARN, ERROR, FATAL, OFF}) {
            if (level.toString().equalsIgnoreCase(name)) return level;
        }
        return DEBUG;
    }
}

/** Prints INFO and above on standard error. In a task, that is the task's log. */
public class Logger {
    private static final Map<String, Logger> ALL = new HashMap<>();
    private static final Logger ROOT = new Logger("root", null);
    static final long START = System.currentTimeMillis();
    // Each call of BasicConfigurator.configure adds a copy on standard output.
    static int copies;
    private final String name;
    private final Logger parent;
    private Level level;

    private Logger(String name, Logger parent) {
        this.name = name;
        this.parent = parent;
        if (parent == null) level = Level.INFO;
    }
    public static Logger getRootLogger() { return ROOT; }
    public static Logger getLogger(Class type) { return getLogger(type.getName()); }
    public static Logger getLogger(String name) {
        int dot = name.lastIndexOf('.');
        if (!ALL.containsKey(name)) ALL.put(name, new Logger(name, dot < 0 ? ROOT : getLogger(name.substring(0, dot))));
        return ALL.get(name);
    }
    public final String getName() { return name; }
    public final Level getLevel() { return level; }
    public void setLevel(Level level) { this.level = level; }
    public Level getEffectiveLevel() { return level != null ? level : parent.getEffectiveLevel(); }
    public boolean isEnabledFor(Priority asked) { return asked.value >= getEffectiveLevel().value; }
    public void log(Priority level, Object message) { log(level, message, null); }
    public void log(Priority level, Object message, Throwable thrown) {
        if (!isEnabledFor(level)) return;
        String text = Objects.toString(message, "") + "\n" + biglab.Logs.trace(thrown);
        String lastTwo = name.substring(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1);
        long now = System.currentTimeMillis();
        System.err.printf("%tF %<tT,%<tL %s %s: %s", now, level, lastTwo, text);
        for (int i = 0; i < copies; i++) System.out.printf("%d [main] %s %s  - %s", now - START, level, name, text);
    }
    public void trace(Object message) { log(Level.TRACE, message); }
    public void trace(Object message, Throwable thrown) { log(Level.TRACE, message, thrown); }
    public boolean isTraceEnabled() { return isEnabledFor(Level.TRACE); }
    public void debug(Object message) { log(Level.DEBUG, message); }
    public void debug(Object message, Throwable thrown) { log(Level.DEBUG, message, thrown); }
    public boolean isDebugEnabled() { return isEnabledFor(Level.DEBUG); }
    public void info(Object message) { log(Level.INFO, message); }
    public void info(Object message, Throwable thrown) { log(Level.INFO, message, thrown); }
    public boolean isInfoEnabled() { return isEnabledFor(Level.INFO); }
    public void warn(Object message) { log(Level.WARN, message); }
    public void warn(Object message, Throwable thrown) { log(Level.WARN, message, thrown); }
    public void error(Object message) { log(Level.ERROR, message); }
    public void error(Object message, Throwable thrown) { log(Level.ERROR, message, thrown); }
    public void fatal(Object message) { log(Level.FATAL, message); }
    public void fatal(Object message, Throwable thrown) { log(Level.FATAL, message, thrown); }
}

public class LogManager {
    public static Logger getRootLogger() { return Logger.getRootLogger(); }
    public static Logger getLogger(Class type) { return Logger.getLogger(type); }
    public static Logger getLogger(String name) { return Logger.getLogger(name); }
}

public class BasicConfigurator {
    /** Prints each message on standard output too. */
    public static void configure() { Logger.copies++; }
}
