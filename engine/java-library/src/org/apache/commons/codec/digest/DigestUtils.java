package org.apache.commons.codec.digest;

import biglab.Binary;
import org.apache.commons.codec.binary.Hex;

/** Hashes of text or bytes, such as a salt for a row key. */
public class DigestUtils {
    public static byte[] md5(byte[] bytes) { return Binary.digest("MD5", bytes); }
    public static byte[] md5(String text) { return md5(text.getBytes()); }
    public static String md5Hex(byte[] bytes) { return Hex.encodeHexString(md5(bytes)); }
    public static String md5Hex(String text) { return md5Hex(text.getBytes()); }
    public static byte[] sha1(byte[] bytes) { return Binary.digest("SHA-1", bytes); }
    public static byte[] sha1(String text) { return sha1(text.getBytes()); }
    public static String sha1Hex(byte[] bytes) { return Hex.encodeHexString(sha1(bytes)); }
    public static String sha1Hex(String text) { return sha1Hex(text.getBytes()); }
    public static byte[] sha256(byte[] bytes) { return Binary.digest("SHA-256", bytes); }
    public static byte[] sha256(String text) { return sha256(text.getBytes()); }
    public static String sha256Hex(byte[] bytes) { return Hex.encodeHexString(sha256(bytes)); }
    public static String sha256Hex(String text) { return sha256Hex(text.getBytes()); }
}
