package org.apache.hadoop.io;

import biglab.*;
import java.io.*;
import java.lang.reflect.Array;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.util.*;

public class MD5Hash implements WritableComparable<MD5Hash> {
    public static final int MD5_LEN = 16;
    private final byte[] digest;

    public MD5Hash() { this(new byte[MD5_LEN]); }
    public MD5Hash(String hex) { this(StringUtils.hexStringToByte(hex)); }
    public MD5Hash(byte[] digest) {
        if (digest.length != MD5_LEN) throw new IllegalArgumentException("Wrong length: " + digest.length);
        this.digest = digest;
    }
    public static MD5Hash digest(byte[] bytes) { return new MD5Hash(Binary.digest("MD5", bytes)); }
    public static MD5Hash digest(byte[] bytes, int start, int length) {
        return digest(Arrays.copyOfRange(bytes, start, start + length));
    }
    public static MD5Hash digest(String text) { return digest(text.getBytes()); }
    public static MD5Hash digest(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Streams.copy(in, all);
        return digest(all.toByteArray());
    }
    public byte[] getDigest() { return digest; }
    public long halfDigest() { return Binary.get(digest, 0, 8); }
    public int quarterDigest() { return (int) Binary.get(digest, 0, 4); }
    public void set(MD5Hash other) { System.arraycopy(other.digest, 0, digest, 0, MD5_LEN); }
    public void write(DataOutput out) throws IOException { out.write(digest); }
    public void readFields(DataInput in) throws IOException { in.readFully(digest); }
    public int compareTo(MD5Hash other) { return Wire.compare(digest, 0, MD5_LEN, other.digest, 0, MD5_LEN); }
    public boolean equals(Object o) { return o instanceof MD5Hash && compareTo((MD5Hash) o) == 0; }
    public int hashCode() { return quarterDigest(); }
    public String toString() { return StringUtils.byteToHexString(digest); }
}

/** An int[], a double[] or the like, as a value. */
public class ArrayPrimitiveWritable implements Writable {
    private static final Class[] TYPES =
        {int.class, long.class, double.class, float.class, short.class, byte.class, char.class, boolean.class};
    private Object array;

    public ArrayPrimitiveWritable() {}
    public ArrayPrimitiveWritable(Class<?> element) {}
    public ArrayPrimitiveWritable(Object array) { set(array); }
    public Object get() { return array; }
    public Class<?> getComponentType() { return array == null ? null : array.getClass().getComponentType(); }
    public void set(Object array) {
        if (!Arrays.asList(TYPES).contains(array.getClass().getComponentType())) {
            throw new IllegalArgumentException("non-array value of class " + array.getClass() + " not allowed");
        }
        this.array = array;
    }
    public void write(DataOutput out) throws IOException {
        out.writeUTF(getComponentType().getName());
        out.writeInt(Array.getLength(array));
        if (array instanceof int[]) for (int each : (int[]) array) out.writeInt(each);
        else if (array instanceof long[]) for (long each : (long[]) array) out.writeLong(each);
        else if (array instanceof double[]) for (double each : (double[]) array) out.writeDouble(each);
        else if (array instanceof float[]) for (float each : (float[]) array) out.writeFloat(each);
        else if (array instanceof short[]) for (short each : (short[]) array) out.writeShort(each);
        else if (array instanceof char[]) for (char each : (char[]) array) out.writeChar(each);
        else if (array instanceof boolean[]) for (boolean each : (boolean[]) array) out.writeBoolean(each);
        else out.write((byte[]) array);
    }
    public void readFields(DataInput in) throws IOException {
        String name = in.readUTF();
        int length = in.readInt();
        for (Class type : TYPES) if (type.getName().equals(name)) array = Array.newInstance(type, length);
        for (int i = 0; i < length; i++) {
            if (array instanceof int[]) ((int[]) array)[i] = in.readInt();
            else if (array instanceof long[]) ((long[]) array)[i] = in.readLong();
            else if (array instanceof double[]) ((double[]) array)[i] = in.readDouble();
            else if (array instanceof float[]) ((float[]) array)[i] = in.readFloat();
            else if (array instanceof short[]) ((short[]) array)[i] = in.readShort();
            else if (array instanceof char[]) ((char[]) array)[i] = in.readChar();
            else if (array instanceof boolean[]) ((boolean[]) array)[i] = in.readBoolean();
            else ((byte[]) array)[i] = in.readByte();
        }
    }
}

/** Sends any Writable with the name of its class. GenericWritable is shorter. */
public class ObjectWritable extends Configured implements Writable {
    private Class declared;
    private Object value;

    public ObjectWritable() {}
    public ObjectWritable(Object value) { set(value); }
    public Object get() { return value; }
    public Class getDeclaredClass() { return declared; }
    public void set(Object value) { declared = value.getClass(); this.value = value; }
    public void write(DataOutput out) throws IOException {
        if (!(value instanceof String || value instanceof Writable)) {
            throw new NotSupported("An ObjectWritable of " + declared);
        }
        out.writeUTF(declared.getName());
        out.writeUTF(value instanceof String ? (String) value : declared.getName());
        if (value instanceof Writable) ((Writable) value).write(out);
    }
    public void readFields(DataInput in) throws IOException {
        declared = Wire.named(in.readUTF());
        value = in.readUTF();
        if (declared != String.class) value = Wire.read(declared, in);
    }
    public String toString() { return "OW[class=" + declared + ",value=" + value + "]"; }
}
