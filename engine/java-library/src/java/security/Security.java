package java.security;

import biglab.*;
import java.io.ByteArrayOutputStream;

public interface PrivilegedAction<T> {
    T run();
}

public interface PrivilegedExceptionAction<T> {
    T run() throws Exception;
}

/** A hash of some bytes: MD5, SHA-1 or SHA-256. */
public class MessageDigest {
    private final String algorithm, name;
    private final ByteArrayOutputStream input = new ByteArrayOutputStream();

    private MessageDigest(String algorithm) {
        this.algorithm = algorithm;
        name = algorithm.equalsIgnoreCase("SHA") || algorithm.equalsIgnoreCase("SHA1")
            ? "SHA-1" : algorithm.toUpperCase();
    }
    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        MessageDigest digest = new MessageDigest(algorithm);
        if (digest.digest() != null) return digest;
        if (digest.name.matches("MD2|SHA-(224|384|512.*)")) throw new NotSupported("The digest " + algorithm);
        throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
    }
    public static boolean isEqual(byte[] a, byte[] b) { return AnyArray.sameBytes(a, b); }
    public final String getAlgorithm() { return algorithm; }
    public final int getDigestLength() { return Binary.digest(name, new byte[0]).length; }
    public void update(byte value) { input.write(value); }
    public void update(byte[] bytes) { update(bytes, 0, bytes.length); }
    public void update(byte[] bytes, int offset, int length) { input.write(bytes, offset, length); }
    public void reset() { input.reset(); }
    public byte[] digest(byte[] bytes) { update(bytes); return digest(); }
    public byte[] digest() {
        byte[] all = input.toByteArray();
        reset();
        return Binary.digest(name, all);
    }
}

/** Here it is an ordinary Random, and no good for secrets. */
public class SecureRandom extends java.util.Random {}

public class GeneralSecurityException extends Exception {
    public GeneralSecurityException() {}
    public GeneralSecurityException(String message) { super(message); }
}

public class NoSuchAlgorithmException extends GeneralSecurityException {
    public NoSuchAlgorithmException() {}
    public NoSuchAlgorithmException(String message) { super(message); }
}
