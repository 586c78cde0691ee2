package org.apache.hadoop.util.hash;

import biglab.NotSupported;

// MurmurHash 2, which reads four bytes at a time, low byte first.
public class Hash {
    public static final int INVALID_HASH = -1, JENKINS_HASH = 0, MURMUR_HASH = 1;
    private static final int FACTOR = 0x5bd1e995;

    public static Hash getInstance(int type) {
        if (type == JENKINS_HASH) throw new NotSupported("Hash.JENKINS_HASH");
        return type == MURMUR_HASH ? new Hash() : null;
    }
    public int hash(byte[] bytes) { return hash(bytes, -1); }
    public int hash(byte[] bytes, int seed) { return hash(bytes, bytes.length, seed); }
    public int hash(byte[] bytes, int length, int seed) {
        int hash = seed ^ length, whole = length & ~3;
        for (int at = 0; at < whole; at += 4) {
            int word = Integer.reverseBytes((int) biglab.Binary.get(bytes, at, 4)) * FACTOR;
            hash = hash * FACTOR ^ (word ^ word >>> 24) * FACTOR;
        }
        for (int at = whole; at < length; at++) hash ^= bytes[at] << 8 * (length - 1 - at);
        if (whole < length) hash *= FACTOR;
        hash = (hash ^ hash >>> 13) * FACTOR;
        return hash ^ hash >>> 15;
    }
}
