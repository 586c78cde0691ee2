package biglab;

import java.io.*;

public final class Logs {
    public static String trace(Throwable thrown) {
        StringWriter text = new StringWriter();
        if (thrown != null) thrown.printStackTrace(new PrintWriter(text));
        return text.toString();
    }
    // The innermost frame outside a logger's own package.
    public static StackTraceElement caller(String skipped) {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!frame.getClassName().startsWith(skipped) && !frame.getClassName().startsWith("biglab.")) return frame;
        }
        return new StackTraceElement("?", "?", null, -1);
    }
    // Fills each {} with the next value, as SLF4J does. An exception at the end is no value, but is printed below.
    public static void log(org.apache.log4j.Logger logger, org.apache.log4j.Level level, String text,
            Object... values) {
        if (!logger.isEnabledFor(level)) return;
        int count = values == null ? 0 : values.length;
        Throwable thrown = count > 0 && values[count - 1] instanceof Throwable ? (Throwable) values[--count] : null;
        for (int i = 0, at = 0; i < count && text != null && (at = text.indexOf("{}", at)) >= 0; i++) {
            String value = AnyArray.isArray(values[i])
                ? AnyArray.show(values[i], new java.util.LinkedList<Object>()) : "" + values[i];
            text = text.substring(0, at) + value + text.substring(at + 2);
            at += value.length();
        }
        logger.log(level, text, thrown);
    }
}
