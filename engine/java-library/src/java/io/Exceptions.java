package java.io;

/** Reading or writing failed. */
public class IOException extends Exception {
    public IOException() {}
    public IOException(String message) { super(message); }
    public IOException(String message, Throwable cause) { super(message, cause); }
    public IOException(Throwable cause) { super(cause); }
}

/** Carries an IOException through code that may not throw one. */
public class UncheckedIOException extends RuntimeException {
    public UncheckedIOException(String message, IOException cause) { super(message, cause); }
    public UncheckedIOException(IOException cause) { super(cause); }
    public IOException getCause() { return (IOException) super.getCause(); }
}

/** A file could not be opened. */
public class FileNotFoundException extends IOException {
    public FileNotFoundException() {}
    public FileNotFoundException(String message) { super(message); }
}

/** The input ended in the middle of a value. */
public class EOFException extends IOException {
    public EOFException() {}
    public EOFException(String message) { super(message); }
}

public class UnsupportedEncodingException extends IOException {
    public UnsupportedEncodingException() {}
    public UnsupportedEncodingException(String message) { super(message); }
}

public class InterruptedIOException extends IOException {
    public InterruptedIOException() {}
    public InterruptedIOException(String message) { super(message); }
}

public class UTFDataFormatException extends IOException {
    public UTFDataFormatException() {}
    public UTFDataFormatException(String message) { super(message); }
}

public class NotSerializableException extends IOException {
    public NotSerializableException() {}
    public NotSerializableException(String message) { super(message); }
}
