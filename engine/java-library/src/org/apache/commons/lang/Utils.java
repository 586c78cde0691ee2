// Version 2 differs from version 3 in what it says of an empty string.
package org.apache.commons.lang;

public class StringUtils extends org.apache.commons.lang3.StringUtils {
    public static boolean isNumeric(String text) { return consistsOf(text, c -> Character.isDigit((char) c)); }
    public static boolean isAlpha(String text) { return consistsOf(text, c -> Character.isLetter((char) c)); }
    public static boolean isAlphanumeric(String text) {
        return consistsOf(text, c -> Character.isLetterOrDigit((char) c));
    }
}

public class ArrayUtils extends org.apache.commons.lang3.ArrayUtils {}
