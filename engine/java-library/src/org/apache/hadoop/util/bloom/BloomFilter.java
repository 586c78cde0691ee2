package org.apache.hadoop.util.bloom;

import java.io.*;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.hash.Hash;

public class Key {
    private final byte[] bytes;

    public Key(byte[] bytes) { this.bytes = bytes; }
    public Key(byte[] bytes, double weight) { this(bytes); }
    public byte[] getBytes() { return bytes; }
}

/** A set in few bits. It may claim to hold a key that it does not, but never denies one that it does. */
public class BloomFilter implements Writable {
    private int size, hashes, hashType;
    private byte[] bits;

    public BloomFilter() {}
    public BloomFilter(int vectorSize, int hashCount, int hashType) {
        size = vectorSize;
        hashes = hashCount;
        this.hashType = hashType;
        bits = new byte[(size + 7) / 8];
    }
    private boolean visit(Key key, boolean adds) {
        if (key.getBytes().length == 0) throw new IllegalArgumentException("key length must be > 0");
        Hash hash = Hash.getInstance(hashType);
        for (int round = 0, seed = 0; round < hashes; round++) {
            int at = Math.abs((seed = hash.hash(key.getBytes(), seed)) % size);
            if (adds) bits[at / 8] |= 1 << at % 8;
            if ((bits[at / 8] & 1 << at % 8) == 0) return false;
        }
        return true;
    }
    public void add(Key key) { visit(key, true); }
    public void add(java.util.Collection<Key> keys) { keys.forEach(key -> add(key)); }
    public boolean membershipTest(Key key) { return visit(key, false); }
    public void or(BloomFilter other) {
        if (other.size != size || other.hashes != hashes) throw new IllegalArgumentException("filters cannot be or-ed");
        for (int i = 0; i < bits.length; i++) bits[i] |= other.bits[i];
    }
    public void and(BloomFilter other) {
        if (other.size != size || other.hashes != hashes) {
            throw new IllegalArgumentException("filters cannot be and-ed");
        }
        for (int i = 0; i < bits.length; i++) bits[i] &= other.bits[i];
    }
    public String toString() {
        java.util.StringJoiner set = new java.util.StringJoiner(", ", "{", "}");
        for (int at = 0; at < size; at++) if ((bits[at / 8] & 1 << at % 8) != 0) set.add("" + at);
        return set.toString();
    }
    public int getVectorSize() { return size; }
    public void write(DataOutput out) throws IOException {
        // The version of the format.
        out.writeInt(-1);
        out.writeInt(hashes);
        out.writeByte(hashType);
        out.writeInt(size);
        out.write(bits);
    }
    public void readFields(DataInput in) throws IOException {
        in.readInt();
        hashes = in.readInt();
        hashType = in.readByte();
        size = in.readInt();
        in.readFully(bits = new byte[(size + 7) / 8]);
    }
}
