package org.apache.commons.logging;

import org.apache.log4j.*;

/** Prints INFO and above on standard error. In a task, that is the task's log. */
public interface Log {
    Logger getLogger();
    default void trace(Object message) { trace(message, null); }
    default void trace(Object message, Throwable thrown) { getLogger().trace(message, thrown); }
    default boolean isTraceEnabled() { return getLogger().isEnabledFor(Level.TRACE); }
    default void debug(Object message) { debug(message, null); }
    default void debug(Object message, Throwable thrown) { getLogger().debug(message, thrown); }
    default boolean isDebugEnabled() { return getLogger().isEnabledFor(Level.DEBUG); }
    default void info(Object message) { info(message, null); }
    default void info(Object message, Throwable thrown) { getLogger().info(message, thrown); }
    default boolean isInfoEnabled() { return getLogger().isEnabledFor(Level.INFO); }
    default void warn(Object message) { warn(message, null); }
    default void warn(Object message, Throwable thrown) { getLogger().warn(message, thrown); }
    default boolean isWarnEnabled() { return getLogger().isEnabledFor(Level.WARN); }
    default void error(Object message) { error(message, null); }
    default void error(Object message, Throwable thrown) { getLogger().error(message, thrown); }
    default boolean isErrorEnabled() { return getLogger().isEnabledFor(Level.ERROR); }
    default void fatal(Object message) { fatal(message, null); }
    default void fatal(Object message, Throwable thrown) { getLogger().fatal(message, thrown); }
    default boolean isFatalEnabled() { return getLogger().isEnabledFor(Level.FATAL); }
}

public abstract class LogFactory {
    public static Log getLog(Class type) { return getLog(type.getName()); }
    public static Log getLog(String name) {
        Logger logger = Logger.getLogger(name);
        return () -> logger;
    }
}
