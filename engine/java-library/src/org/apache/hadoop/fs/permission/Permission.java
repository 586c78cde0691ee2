package org.apache.hadoop.fs.permission;

public enum FsAction {
    NONE, EXECUTE, WRITE, WRITE_EXECUTE, READ, READ_EXECUTE, READ_WRITE, ALL;

    public final String SYMBOL = "--- --x -w- -wx r-- r-x rw- rwx".split(" ")[ordinal()];

    public boolean implies(FsAction other) { return and(other) == other; }
    public FsAction and(FsAction other) { return values()[ordinal() & other.ordinal()]; }
    public FsAction or(FsAction other) { return values()[ordinal() | other.ordinal()]; }
    public FsAction not() { return values()[7 - ordinal()]; }
}

/** What the owner, the group and others may do, such as rw-r--r--. */
public class FsPermission {
    private final int mode;

    public FsPermission(short mode) { this((int) mode); }
    public FsPermission(int mode) { this.mode = mode & 01777; }
    public FsPermission(String octal) { this(Integer.parseInt(octal, 8)); }
    public FsPermission(FsPermission other) { this(other.mode); }
    public FsPermission(FsAction user, FsAction group, FsAction other) { this(user, group, other, false); }
    public FsPermission(FsAction user, FsAction group, FsAction other, boolean isSticky) {
        this((isSticky ? 01000 : 0) | user.ordinal() << 6 | group.ordinal() << 3 | other.ordinal());
    }
    public static FsPermission createImmutable(short mode) { return new FsPermission(mode); }
    public static FsPermission getDefault() { return new FsPermission(0777); }
    public static FsPermission getDirDefault() { return getDefault(); }
    public static FsPermission getFileDefault() { return new FsPermission(0666); }
    /** Reads the ten letters that ls shows. */
    public static FsPermission valueOf(String letters) {
        if (letters.length() != 10) {
            throw new IllegalArgumentException("length != 10(unixSymbolicPermission=" + letters + ")");
        }
        int mode = Integer.parseInt(letters.substring(1).replaceAll("[^-T]", "1").replaceAll("[-T]", "0"), 2);
        return new FsPermission(letters.toLowerCase().endsWith("t") ? mode | 01000 : mode);
    }
    public FsAction getUserAction() { return FsAction.values()[mode >> 6 & 7]; }
    public FsAction getGroupAction() { return FsAction.values()[mode >> 3 & 7]; }
    public FsAction getOtherAction() { return FsAction.values()[mode & 7]; }
    public boolean getStickyBit() { return mode > 0777; }
    public short toShort() { return (short) mode; }
    public short toOctal() { return Short.parseShort(Integer.toOctalString(mode)); }
    public FsPermission applyUMask(FsPermission umask) { return new FsPermission(mode & ~umask.mode); }
    public boolean equals(Object o) { return o instanceof FsPermission && ((FsPermission) o).mode == mode; }
    public int hashCode() { return mode; }
    public String toString() {
        String text = getUserAction().SYMBOL + getGroupAction().SYMBOL + getOtherAction().SYMBOL;
        return getStickyBit() ? text.substring(0, 8) + (mode % 2 == 1 ? "t" : "T") : text;
    }
}
