package org.slf4j;

import biglab.Logs;
import org.apache.log4j.Level;

/** Prints INFO and above on standard error. Each {} in a message stands for the next value. */
public interface Logger {
    String getName();
    default void trace(String message, Object... values) {
        Logs.log(LoggerFactory.behind(this), Level.TRACE, message, values);
    }
    default boolean isTraceEnabled() { return LoggerFactory.behind(this).isEnabledFor(Level.TRACE); }
    default void debug(String message, Object... values) {
        Logs.log(LoggerFactory.behind(this), Level.DEBUG, message, values);
    }
    default boolean isDebugEnabled() { return LoggerFactory.behind(this).isEnabledFor(Level.DEBUG); }
    default void info(String message, Object... values) {
        Logs.log(LoggerFactory.behind(this), Level.INFO, message, values);
    }
    default boolean isInfoEnabled() { return LoggerFactory.behind(this).isEnabledFor(Level.INFO); }
    default void warn(String message, Object... values) {
        Logs.log(LoggerFactory.behind(this), Level.WARN, message, values);
    }
    default boolean isWarnEnabled() { return LoggerFactory.behind(this).isEnabledFor(Level.WARN); }
    default void error(String message, Object... values) {
        Logs.log(LoggerFactory.behind(this), Level.ERROR, message, values);
    }
    default boolean isErrorEnabled() { return LoggerFactory.behind(this).isEnabledFor(Level.ERROR); }
}

public final class LoggerFactory {
    private LoggerFactory() {}
    public static Logger getLogger(Class<?> type) { return getLogger(type.getName()); }
    public static Logger getLogger(String name) { return () -> name; }
    static org.apache.log4j.Logger behind(Logger logger) { return org.apache.log4j.Logger.getLogger(logger.getName()); }
}
