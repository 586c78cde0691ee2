package java.lang;

import java.io.*;
import java.util.*;

/** Anything that can be thrown: an exception or an error. */
public class Throwable implements Serializable {
    // The VM knows these slots.
    private String detailMessage;
    private Throwable cause;
    // The places of the calls, until somebody asks for them as elements.
    private Object trace;
    private Throwable[] suppressed;

    public Throwable() { fillInStackTrace(); }
    public Throwable(String message) { this(message, null); }
    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
    public Throwable(String message, Throwable cause) { this(message, cause, true, true); }
    protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        detailMessage = message;
        this.cause = cause;
        if (!enableSuppression) suppressed = new Throwable[0];
        if (writableStackTrace) fillInStackTrace();
    }

    /** What went wrong, or null. */
    public String getMessage() { return detailMessage; }
    public String getLocalizedMessage() { return getMessage(); }
    /** The exception that led to this one, or null. */
    public Throwable getCause() { return cause; }

    public Throwable initCause(Throwable cause) {
        if (this.cause != null) throw new IllegalStateException("Can't overwrite cause with " + cause, this);
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        return this;
    }

    public String toString() {
        String message = getLocalizedMessage();
        return message == null ? getClass().getName() : getClass().getName() + ": " + message;
    }

    public Throwable fillInStackTrace() {
        trace = backtrace();
        return this;
    }

    // The VM has an instruction for this.
    private static Object backtrace() { return null; }
    private native StackTraceElement[] elements(Object places);

    /** The calls that were in progress when this was made, innermost first. */
    public StackTraceElement[] getStackTrace() { return calls().clone(); }
    public void setStackTrace(StackTraceElement[] calls) { trace = calls.clone(); }

    private StackTraceElement[] calls() {
        if (trace instanceof int[]) trace = elements(trace);
        return trace == null ? new StackTraceElement[0] : (StackTraceElement[]) trace;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (suppressed != null && suppressed.length == 0) return;
        suppressed = Arrays.copyOf(getSuppressed(), suppressed == null ? 1 : suppressed.length + 1);
        suppressed[suppressed.length - 1] = other;
    }

    /** What closing a resource threw while this was already being thrown. */
    public final Throwable[] getSuppressed() { return suppressed == null ? new Throwable[0] : suppressed.clone(); }

    /** Prints this exception, where it was thrown, and its causes, to System.err. */
    public void printStackTrace() { printStackTrace(System.err); }
    public void printStackTrace(PrintStream out) { out.print(stackTraceText()); }
    public void printStackTrace(PrintWriter out) { out.print(stackTraceText()); }

    private String stackTraceText() {
        StringBuilder text = new StringBuilder();
        describe(text, "", "", new StackTraceElement[0], new Throwable[0]);
        return text.toString();
    }

    private void describe(StringBuilder text, String indent, String role, StackTraceElement[] outer, Throwable[] seen) {
        Throwable[] path = new Throwable[seen.length + 1];
        path[0] = this;
        for (int i = 0; i < seen.length; i++) {
            if ((path[i + 1] = seen[i]) != this) continue;
            text.append(indent + role + "[CIRCULAR REFERENCE: " + this + "]\n");
            return;
        }
        text.append(indent + role + this + "\n");
        StackTraceElement[] calls = calls();
        int own = calls.length;
        for (int i = outer.length; own > 0 && i > 0 && calls[own - 1].equals(outer[--i]); ) own--;
        for (int i = 0; i < own; i++) text.append(indent + "\tat " + calls[i] + "\n");
        if (own < calls.length) text.append(indent + "\t... " + (calls.length - own) + " more\n");
        for (Throwable other : getSuppressed()) other.describe(text, indent + "\t", "Suppressed: ", calls, path);
        if (getCause() != null) getCause().describe(text, indent, "Caused by: ", calls, path);
    }
}

/** One line of a stack trace. */
public final class StackTraceElement implements Serializable {
    // The VM knows these slots.
    private final String className, methodName, fileName;
    private final int lineNumber;

    public StackTraceElement(String className, String methodName, String fileName, int lineNumber) {
        this.className = className;
        this.methodName = methodName;
        this.fileName = fileName;
        this.lineNumber = lineNumber;
    }

    public String getClassName() { return className; }
    public String getMethodName() { return methodName; }
    public String getFileName() { return fileName; }
    public int getLineNumber() { return lineNumber; }
    public boolean isNativeMethod() { return lineNumber == -2; }
    public int hashCode() { return toString().hashCode(); }
    public boolean equals(Object other) { return other instanceof StackTraceElement && toString().equals("" + other); }

    public String toString() {
        String place = fileName == null ? "Unknown Source" : lineNumber < 0 ? fileName : fileName + ":" + lineNumber;
        return className + "." + methodName + "(" + (isNativeMethod() ? "Native Method" : place) + ")";
    }
}
