// Keys use these for hashCode, equals and compareTo. A primitive goes the way of its box, unless their hashes differ.
package org.apache.commons.lang3.builder;

import java.lang.reflect.Array;
import java.util.*;

public class HashCodeBuilder {
    private final int factor;
    private int total;

    public HashCodeBuilder() { this(17, 37); }
    public HashCodeBuilder(int start, int factor) { total = start; this.factor = factor; }
    public HashCodeBuilder append(int value) { total = total * factor + value; return this; }
    public HashCodeBuilder append(boolean value) { return append(value ? 0 : 1); }
    public HashCodeBuilder append(long value) { return append(Long.hashCode(value)); }
    public HashCodeBuilder append(float value) { return append(Float.hashCode(value)); }
    public HashCodeBuilder append(double value) { return append(Double.hashCode(value)); }
    public HashCodeBuilder append(Object value) {
        if (value == null || !value.getClass().isArray()) return append(Objects.hashCode(value));
        if (value instanceof boolean[]) for (boolean each : (boolean[]) value) append(each);
        else for (int i = 0; i < Array.getLength(value); i++) append(Array.get(value, i));
        return this;
    }
    public HashCodeBuilder appendSuper(int hash) { return append(hash); }
    public int toHashCode() { return total; }
    public Integer build() { return total; }
    public int hashCode() { return total; }
}

public class EqualsBuilder {
    private boolean isEqual = true;

    public EqualsBuilder appendSuper(boolean holds) { isEqual &= holds; return this; }
    public EqualsBuilder append(long a, long b) { return appendSuper(a == b); }
    public EqualsBuilder append(double a, double b) { return appendSuper(Double.compare(a, b) == 0); }
    public EqualsBuilder append(Object a, Object b) { return appendSuper(isEqual && Objects.deepEquals(a, b)); }
    public boolean isEquals() { return isEqual; }
    public Boolean build() { return isEqual; }
}

public class CompareToBuilder {
    private int order;

    public CompareToBuilder appendSuper(int next) { if (order == 0) order = next; return this; }
    public CompareToBuilder append(long a, long b) { return appendSuper(Long.compare(a, b)); }
    public CompareToBuilder append(double a, double b) { return appendSuper(Double.compare(a, b)); }
    public CompareToBuilder append(Object a, Object b) { return append(a, b, null); }
    public CompareToBuilder append(Object a, Object b, Comparator<?> by) {
        if (order != 0 || a == b) return this;
        if (a == null || b == null) return appendSuper(a == null ? -1 : 1);
        if (!a.getClass().isArray()) {
            return appendSuper(by == null ? ((Comparable) a).compareTo(b) : ((Comparator) by).compare(a, b));
        }
        append(Array.getLength(a), Array.getLength(b));
        for (int i = 0; order == 0 && i < Array.getLength(a); i++) append(Array.get(a, i), Array.get(b, i), by);
        return this;
    }
    public int toComparison() { return order; }
    public Integer build() { return order; }
}
