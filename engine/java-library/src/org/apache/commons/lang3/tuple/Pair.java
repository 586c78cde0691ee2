package org.apache.commons.lang3.tuple;

import java.util.Comparator;

/** Two values. */
public abstract class Pair<L, R> extends biglab.BaseEntry<L, R> implements Comparable<Pair<L, R>>,
        java.io.Serializable {
    public static <L, R> Pair<L, R> of(L left, R right) { return new ImmutablePair<L, R>(left, right); }
    public abstract L getLeft();
    public abstract R getRight();
    public final L getKey() { return getLeft(); }
    public R getValue() { return getRight(); }
    public int compareTo(Pair<L, R> other) {
        Comparator<Object> natural = Comparator.nullsFirst(biglab.Iteration.<Object>orNatural(null));
        int order = natural.compare(getLeft(), other.getLeft());
        return order != 0 ? order : natural.compare(getRight(), other.getRight());
    }
    public String toString() { return "(" + getLeft() + "," + getRight() + ")"; }
}

public class ImmutablePair<L, R> extends Pair<L, R> {
    public final L left;
    public final R right;

    public ImmutablePair(L left, R right) { this.left = left; this.right = right; }
    public static <L, R> ImmutablePair<L, R> of(L left, R right) { return new ImmutablePair<L, R>(left, right); }
    public L getLeft() { return left; }
    public R getRight() { return right; }
    public R setValue(R value) { throw new UnsupportedOperationException(); }
}

public class MutablePair<L, R> extends Pair<L, R> {
    public L left;
    public R right;

    public MutablePair() {}
    public MutablePair(L left, R right) { this.left = left; this.right = right; }
    public static <L, R> MutablePair<L, R> of(L left, R right) { return new MutablePair<L, R>(left, right); }
    public L getLeft() { return left; }
    public R getRight() { return right; }
    public void setLeft(L left) { this.left = left; }
    public void setRight(R right) { this.right = right; }
    public R setValue(R value) {
        R old = right;
        right = value;
        return old;
    }
}
