package java.util;

import biglab.*;
import java.nio.charset.StandardCharsets;

/** A 128-bit identifier. */
public final class UUID implements java.io.Serializable, Comparable<UUID> {
    private static final Random RANDOM = new Random();
    private final long high, low;

    public UUID(long high, long low) { this.high = high; this.low = low; }
    private static UUID marked(long high, long low, int version) {
        return new UUID(high & ~0xF000L | version << 12, low << 2 >>> 2 | Long.MIN_VALUE);
    }
    public static UUID randomUUID() { return marked(RANDOM.nextLong(), RANDOM.nextLong(), 4); }
    public static UUID nameUUIDFromBytes(byte[] name) {
        byte[] digest = Binary.digest("MD5", name);
        return marked(Binary.get(digest, 0, 8), Binary.get(digest, 8, 8), 3);
    }
    public static UUID fromString(String text) {
        long[] parts = Arrays.stream(text.split("-")).mapToLong(part -> Long.parseLong(part, 16)).toArray();
        Checks.argument(parts.length == 5, "Invalid UUID string: " + text);
        return new UUID(parts[0] << 32 | parts[1] << 16 | parts[2], parts[3] << 48 | parts[4]);
    }
    public long getMostSignificantBits() { return high; }
    public long getLeastSignificantBits() { return low; }
    public int version() { return (int) high >> 12 & 15; }
    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }
    public boolean equals(Object other) { return other instanceof UUID && compareTo((UUID) other) == 0; }
    public int hashCode() { return Long.hashCode(high ^ low); }
    public String toString() {
        return String.format("%08x-%04x-%04x-%04x-%012x", high >>> 32, high >> 16 & 0xFFFF, high & 0xFFFF, low >>> 48,
            low << 16 >>> 16);
    }
}

/** Bytes as text, six bits to a character. */
public class Base64 {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

    private Base64() {}
    public static Encoder getEncoder() { return new Encoder(DIGITS + "+/", true); }
    public static Encoder getUrlEncoder() { return new Encoder(DIGITS + "-_", true); }
    public static Decoder getDecoder() { return new Decoder(DIGITS + "+/", true); }
    public static Decoder getUrlDecoder() { return new Decoder(DIGITS + "-_", true); }
    public static Decoder getMimeDecoder() { return new Decoder(DIGITS + "+/", false); }

    public static class Encoder {
        private final String digits;
        private final boolean pads;

        Encoder(String digits, boolean pads) { this.digits = digits; this.pads = pads; }
        public Encoder withoutPadding() { return new Encoder(digits, false); }
        public byte[] encode(byte[] bytes) { return encodeToString(bytes).getBytes(); }
        public String encodeToString(byte[] bytes) {
            StringBuilder text = new StringBuilder();
            int held = 0, bits = 0;
            for (byte next : bytes) {
                held = held << 8 | next & 255;
                for (bits += 8; bits >= 6; ) text.append(digits.charAt(held >> (bits -= 6) & 63));
            }
            if (bits > 0) text.append(digits.charAt(held << 6 - bits & 63));
            while (pads && text.length() % 4 != 0) text.append('=');
            return text.toString();
        }
    }

    public static class Decoder {
        private final String digits;
        private final boolean isStrict;

        Decoder(String digits, boolean isStrict) { this.digits = digits; this.isStrict = isStrict; }
        public byte[] decode(byte[] text) { return decode(new String(text, StandardCharsets.ISO_8859_1)); }
        public byte[] decode(String text) {
            byte[] bytes = new byte[text.length()];
            int held = 0, bits = 0, count = 0;
            for (char c : text.toCharArray()) {
                if (c == '=') break;
                int digit = digits.indexOf(c);
                if (digit < 0 && !isStrict) continue;
                if (digit < 0) {
                    throw new IllegalArgumentException("Illegal base64 character " + Integer.toString((byte) c, 16));
                }
                held = held << 6 | digit;
                if ((bits += 6) >= 8) bytes[count++] = (byte) (held >> (bits -= 8));
            }
            Checks.argument(bits < 6 || !isStrict, "Last unit does not have enough valid bits");
            return Arrays.copyOf(bytes, count);
        }
    }
}
