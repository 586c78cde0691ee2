package java.util.logging;

import java.io.*;
import java.util.*;
import java.util.function.Supplier;

public class Level {
    public static final Level OFF = new Level("OFF", Integer.MAX_VALUE), SEVERE = new Level("SEVERE", 1000),
        WARNING = new Level("WARNING", 900), INFO = new Level("INFO", 800), CONFIG = new Level("CONFIG", 700),
        FINE = new Level("FINE", 500), FINER = new Level("FINER", 400), FINEST = new Level("FINEST", 300),
        ALL = new Level("ALL", Integer.MIN_VALUE);
    private final String name;
    private final int value;

    protected Level(String name, int value) { this.name = name; this.value = value; }
    public static Level parse(String text) {
        for (Level level : new Level[] {OFF, SEVERE, WARNING, INFO, CONFIG, FINE, FINER, FINEST, ALL}) {
            if (text.equals(level.name) || text.equals("" + level.value)) return level;
        }
        throw new IllegalArgumentException("Bad level \"" + text + "\"");
    }
    public String getLocalizedName() { return name; }
    public String getName() { return name; }
    public final int intValue() { return value; }
    public final String toString() { return name; }
}

/** The JDK's logger. It prints INFO and above on standard error. */
public class Logger {
    public static final String GLOBAL_LOGGER_NAME = "global";
    private static final Map<String, Logger> ALL = new HashMap<>();
    private final String name;
    private final List<Handler> handlers = new ArrayList<>();
    private Level level;
    private boolean usesParent = true;

    private Logger(String name) {
        this.name = name;
        if (!"".equals(name)) return;
        level = Level.INFO;
        addHandler(new ConsoleHandler());
    }
    public static Logger getLogger(String name) { return ALL.computeIfAbsent(name.toString(), Logger::new); }
    public static Logger getGlobal() { return getLogger(GLOBAL_LOGGER_NAME); }
    public static Logger getAnonymousLogger() { return new Logger(null); }
    public String getName() { return name; }
    public Logger getParent() {
        return "".equals(name) ? null : getLogger(name == null ? "" : name.replaceFirst("\\.?[^.]*$", ""));
    }
    public Level getLevel() { return level; }
    public void setLevel(Level level) { this.level = level; }
    public void addHandler(Handler handler) { handlers.add(handler); }
    public void removeHandler(Handler handler) { handlers.remove(handler); }
    public Handler[] getHandlers() { return handlers.toArray(new Handler[0]); }
    public void setUseParentHandlers(boolean uses) { usesParent = uses; }
    public boolean getUseParentHandlers() { return usesParent; }
    public boolean isLoggable(Level asked) {
        return level == null
            ? getParent().isLoggable(asked) : asked.intValue() >= level.intValue() && level != Level.OFF;
    }
    public void log(LogRecord record) {
        for (Logger at = this; at != null && isLoggable(record.level); at = at.usesParent ? at.getParent() : null) {
            for (Handler handler : at.handlers) handler.publish(record);
        }
    }
    private void log(Level level, String message, Object[] parameters, Throwable thrown) {
        if (!isLoggable(level)) return;
        LogRecord record = new LogRecord(level, message);
        record.logger = name;
        record.parameters = parameters;
        record.thrown = thrown;
        log(record);
    }
    public void log(Level level, String message) { log(level, message, null, null); }
    public void log(Level level, Supplier<String> message) { if (isLoggable(level)) log(level, message.get()); }
    public void log(Level level, String message, Object value) { log(level, message, new Object[] {value}, null); }
    public void log(Level level, String message, Object[] values) { log(level, message, values, null); }
    public void log(Level level, String message, Throwable thrown) { log(level, message, null, thrown); }
    public void log(Level level, Throwable thrown, Supplier<String> message) { log(level, message.get(), thrown); }
    public void entering(String className, String method) { mark(className, method, "ENTRY"); }
    public void exiting(String className, String method) { mark(className, method, "RETURN"); }
    private void mark(String className, String method, String message) {
        LogRecord record = new LogRecord(Level.FINER, message);
        record.logger = name;
        record.caller = new StackTraceElement(className, method, null, -1);
        log(record);
    }
    public void severe(String message) { log(Level.SEVERE, message); }
    public void severe(Supplier<String> message) { log(Level.SEVERE, message); }
    public void warning(String message) { log(Level.WARNING, message); }
    public void warning(Supplier<String> message) { log(Level.WARNING, message); }
    public void info(String message) { log(Level.INFO, message); }
    public void info(Supplier<String> message) { log(Level.INFO, message); }
    public void config(String message) { log(Level.CONFIG, message); }
    public void config(Supplier<String> message) { log(Level.CONFIG, message); }
    public void fine(String message) { log(Level.FINE, message); }
    public void fine(Supplier<String> message) { log(Level.FINE, message); }
    public void finer(String message) { log(Level.FINER, message); }
    public void finer(Supplier<String> message) { log(Level.FINER, message); }
    public void finest(String message) { log(Level.FINEST, message); }
    public void finest(Supplier<String> message) { log(Level.FINEST, message); }
}

public class LogRecord {
    final Level level;
    String logger;
    Object[] parameters;
    Throwable thrown;
    private static long count;
    private final String message;
    private final long millis = System.currentTimeMillis(), number = count++;
    StackTraceElement caller = biglab.Logs.caller("java.util.logging.");

    public LogRecord(Level level, String message) { this.level = level; this.message = message; }
    public Level getLevel() { return level; }
    public String getMessage() { return message; }
    public String getLoggerName() { return logger; }
    public long getMillis() { return millis; }
    public long getSequenceNumber() { return number; }
    public Object[] getParameters() { return parameters; }
    public Throwable getThrown() { return thrown; }
    public String getSourceClassName() { return caller.getClassName(); }
    public String getSourceMethodName() { return caller.getMethodName(); }
}

public abstract class Formatter {
    public abstract String format(LogRecord record);
    public String getHead(Handler handler) { return ""; }
    public String getTail(Handler handler) { return ""; }
    public String formatMessage(LogRecord record) {
        String message = record.getMessage();
        boolean hasGaps = record.parameters != null && message != null && message.matches("(?s).*\\{[0-3].*");
        try {
            return hasGaps ? java.text.MessageFormat.format(message, record.parameters) : message;
        } catch (IllegalArgumentException e) {
            return message;
        }
    }
}

public class SimpleFormatter extends Formatter {
    public String format(LogRecord record) {
        String usual = "%1$tb %1$td, %1$tY %1$tl:%1$tM:%1$tS %1$Tp %2$s%n%4$s: %5$s%6$s%n";
        return String.format(System.getProperty("java.util.logging.SimpleFormatter.format", usual),
            new Date(record.getMillis()), record.getSourceClassName() + " "
                + record.getSourceMethodName(), record.logger,
            record.level, formatMessage(record), record.thrown == null ? "" : "\n" + biglab.Logs.trace(record.thrown));
    }
}

public class XMLFormatter extends Formatter {
    private static String tag(String name, Object value) {
        String text = String.valueOf(value).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        return "  <" + name + ">" + text + "</" + name + ">\n";
    }
    public String getHead(Handler handler) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n"
            + "<!DOCTYPE log SYSTEM \"logger.dtd\">\n<log>\n";
    }
    public String getTail(Handler handler) { return "</log>\n"; }
    public String format(LogRecord record) {
        return "<record>\n" + tag("date", String.format("%tFT%<tT", record.getMillis()))
            + tag("millis", record.getMillis())
            + tag("sequence", record.getSequenceNumber()) + tag("logger", record.logger) + tag("level", record.level)
            + tag("class", record.getSourceClassName()) + tag("method", record.getSourceMethodName()) + tag("thread", 1)
            + tag("message", formatMessage(record))
            + (record.thrown == null ? "" : "  <exception>\n  " + tag("message", record.thrown) + "  </exception>\n")
            + "</record>\n";
    }
}

public abstract class Handler {
    private Level level = Level.ALL;
    private Formatter formatter;

    public abstract void publish(LogRecord record);
    public abstract void flush();
    public abstract void close();
    public Level getLevel() { return level; }
    public void setLevel(Level level) { this.level = level; }
    public Formatter getFormatter() { return formatter; }
    public void setFormatter(Formatter formatter) { this.formatter = formatter; }
    public boolean isLoggable(LogRecord record) { return record.level.intValue() >= level.intValue(); }
}

public class StreamHandler extends Handler {
    private final PrintStream out;
    private boolean begun, closed;

    public StreamHandler(OutputStream out, Formatter formatter) {
        this.out = new PrintStream(out);
        setFormatter(formatter);
        setLevel(Level.INFO);
    }
    private void print(String text) {
        if (!closed) out.print(begun ? text : getFormatter().getHead(this) + text);
        begun = true;
    }
    public void publish(LogRecord record) { if (isLoggable(record)) print(getFormatter().format(record)); }
    public void flush() { out.flush(); }
    public void close() { print(getFormatter().getTail(this)); closed = true; flush(); }
}

public class ConsoleHandler extends StreamHandler {
    public ConsoleHandler() { super(System.err, new SimpleFormatter()); }
}

public class FileHandler extends StreamHandler {
    public FileHandler(String path) throws IOException { this(path, false); }
    public FileHandler(String path, boolean append) throws IOException {
        super(new FileOutputStream(path.replace("%h", System.getProperty("user.home")).replace("%t", "/tmp")
            .replaceAll("%[ug]", "0"), append), new XMLFormatter());
        setLevel(Level.ALL);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> close()));
    }
}
