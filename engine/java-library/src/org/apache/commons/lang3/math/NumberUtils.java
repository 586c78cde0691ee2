package org.apache.commons.lang3.math;

import biglab.AnyArray;
import java.util.Collections;

/** Turns text into numbers without throwing. */
public class NumberUtils {
    public static boolean isDigits(String text) { return org.apache.commons.lang3.StringUtils.isNumeric(text); }
    public static boolean isParsable(String text) { return text != null && text.matches("-?\\d*\\.?\\d+"); }
    /** Whether Java would take the text as a number, so "09" is none. */
    public static boolean isCreatable(String text) {
        return text != null && (text.contains(".") || !text.matches("[-+]?0.+")
            ? isDecimal(text) : text.matches("[-+]?0([xX]\\p{XDigit}+|[0-7]+)"));
    }
    protected static boolean isDecimal(String text) {
        return text.matches("[-+]?(\\d+[lL]|(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?[dDfF]?)");
    }
    public static boolean isNumber(String text) { return isCreatable(text); }
    public static int toInt(String text) { return toInt(text, 0); }
    public static int toInt(String text, int otherwise) {
        try {
            return text == null ? otherwise : Integer.parseInt(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }
    public static int min(int... values) { return (Integer) Collections.min(AnyArray.boxes(values), null); }
    public static int max(int... values) { return (Integer) Collections.max(AnyArray.boxes(values), null); }
    public static long toLong(String text) { return toLong(text, 0); }
    public static long toLong(String text, long otherwise) {
        try {
            return text == null ? otherwise : Long.parseLong(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }
    public static long min(long... values) { return (Long) Collections.min(AnyArray.boxes(values), null); }
    public static long max(long... values) { return (Long) Collections.max(AnyArray.boxes(values), null); }
    public static float toFloat(String text) { return toFloat(text, 0); }
    public static float toFloat(String text, float otherwise) {
        try {
            return text == null ? otherwise : Float.parseFloat(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }
    public static float min(float... values) { return (Float) Collections.min(AnyArray.boxes(values), null); }
    public static float max(float... values) { return (Float) Collections.max(AnyArray.boxes(values), null); }
    public static double toDouble(String text) { return toDouble(text, 0); }
    public static double toDouble(String text, double otherwise) {
        try {
            return text == null ? otherwise : Double.parseDouble(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }
    public static double min(double... values) { return (Double) Collections.min(AnyArray.boxes(values), null); }
    public static double max(double... values) { return (Double) Collections.max(AnyArray.boxes(values), null); }
}
