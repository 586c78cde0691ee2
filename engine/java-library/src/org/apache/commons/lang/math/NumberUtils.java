package org.apache.commons.lang.math;

public class NumberUtils extends org.apache.commons.lang3.math.NumberUtils {
    public static boolean isNumber(String text) {
        return text != null && !text.startsWith("+") && (isDecimal(text) || text.matches("-?0x\\p{XDigit}+"));
    }
}
