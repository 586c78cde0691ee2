package java.util;

/** There was nothing left to take. */
public class NoSuchElementException extends RuntimeException {
    public NoSuchElementException() {}
    public NoSuchElementException(String message) { super(message); }
}

/** A Scanner's next token is not of the type asked for. The token stays unread. */
public class InputMismatchException extends NoSuchElementException {
    public InputMismatchException() {}
    public InputMismatchException(String message) { super(message); }
}

/** A collection was changed while a loop was going through it. */
public class ConcurrentModificationException extends RuntimeException {
    public ConcurrentModificationException() {}
    public ConcurrentModificationException(String message) { super(message); }
}

public class EmptyStackException extends RuntimeException {}
