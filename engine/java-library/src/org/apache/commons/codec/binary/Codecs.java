package org.apache.commons.codec.binary;

import org.apache.commons.codec.DecoderException;

/** Bytes as pairs of hexadecimal digits. */
public class Hex {
    public static String encodeHexString(byte[] bytes) { return new String(encodeHex(bytes)); }
    public static char[] encodeHex(byte[] bytes) {
        char[] digits = new char[2 * bytes.length];
        for (int i = 0; i < digits.length; i++) {
            digits[i] = "0123456789abcdef".charAt(bytes[i / 2] >> 4 - i % 2 * 4 & 15);
        }
        return digits;
    }
    public static byte[] decodeHex(String text) throws DecoderException { return decodeHex(text.toCharArray()); }
    public static byte[] decodeHex(char[] digits) throws DecoderException {
        if (digits.length % 2 != 0) throw new DecoderException("Odd number of characters.");
        byte[] bytes = new byte[digits.length / 2];
        for (int i = 0; i < digits.length; i++) {
            int digit = Character.digit(digits[i], 16);
            if (digit < 0) throw new DecoderException("Illegal hexadecimal character " + digits[i] + " at index " + i);
            bytes[i / 2] = (byte) (bytes[i / 2] << 4 | digit);
        }
        return bytes;
    }
}

public class Base64 {
    public static String encodeBase64String(byte[] bytes) {
        return java.util.Base64.getEncoder().encodeToString(bytes);
    }
    public static byte[] encodeBase64(byte[] bytes) { return encodeBase64String(bytes).getBytes(); }
    public static byte[] decodeBase64(byte[] text) { return decodeBase64(new String(text)); }
    public static byte[] decodeBase64(String text) {
        return java.util.Base64.getMimeDecoder().decode(text.replace('-', '+').replace('_', '/'));
    }
}
