package java.nio.charset;

import java.nio.*;

/** A way to store text as bytes. */
public final class Charset implements Comparable<Charset> {
    // Natives know this slot, and the order of the names.
    private final int number;
    private final String name;
    private static final String[] NAMES = {"UTF-8 UTF8", "ISO-8859-1 ISO8859_1 ISO8859-1 ISO_8859_1 LATIN1 8859_1",
        "US-ASCII ASCII", "UTF-16 UTF16 UNICODE", "UTF-16BE", "UTF-16LE", "windows-1252 CP1252"};
    private static final Charset[] made = new Charset[NAMES.length];

    private Charset(int number) {
        this.number = number;
        name = NAMES[number].split(" ")[0];
    }

    static Charset of(int number) { return made[number] == null ? made[number] = new Charset(number) : made[number]; }
    public static Charset defaultCharset() { return of(0); }
    public static boolean isSupported(String name) { return find(name) >= 0; }

    public static Charset forName(String name) {
        int number = find(name);
        if (number < 0) throw new UnsupportedCharsetException(name);
        return of(number);
    }

    private static int find(String name) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
        if (name.equalsIgnoreCase("UTF-8")) return 0;
        String word = " " + name.toUpperCase() + " ";
        for (int i = 0; i < NAMES.length; i++) if ((" " + NAMES[i].toUpperCase() + " ").contains(word)) return i;
        if (word.matches(" (GB|BIG5|EUC|SHIFT|SJIS|KOI8|ISO-8859-|WINDOWS-|CP|UTF-32).*")) {
            throw new biglab.NotSupported("The charset " + name);
        }
        return -1;
    }

    public String name() { return name; }
    public String displayName() { return name; }
    public String toString() { return name; }
    public int hashCode() { return name.hashCode(); }
    public int compareTo(Charset other) { return name.compareToIgnoreCase(other.name); }
    public ByteBuffer encode(String text) { return ByteBuffer.wrap(text.getBytes(this)); }

    public ByteBuffer encode(CharBuffer text) { return encode(text.toString()); }
    public CharsetEncoder newEncoder() { return new CharsetEncoder(this); }

    public CharBuffer decode(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return CharBuffer.wrap(new String(bytes, this).toCharArray());
    }
}

public class CharsetEncoder {
    private final Charset charset;

    CharsetEncoder(Charset charset) { this.charset = charset; }
    public final Charset charset() { return charset; }
    public boolean canEncode(char ch) { return canEncode("" + ch); }

    public boolean canEncode(CharSequence text) {
        return new String(text.toString().getBytes(charset), charset).contentEquals(text);
    }
}

public final class StandardCharsets {
    public static final Charset UTF_8 = Charset.of(0), ISO_8859_1 = Charset.of(1), US_ASCII = Charset.of(2),
        UTF_16 = Charset.of(3), UTF_16BE = Charset.of(4), UTF_16LE = Charset.of(5);

    private StandardCharsets() {}
}

public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException(String name) { super(name); }
    public String getCharsetName() { return getMessage(); }
}

public class CharacterCodingException extends java.io.IOException {}

public class MalformedInputException extends CharacterCodingException {
    private final int length;

    public MalformedInputException(int length) { this.length = length; }
    public String getMessage() { return "Input length = " + length; }
}
