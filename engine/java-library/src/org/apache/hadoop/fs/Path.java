// Names of files, and what is known of them.
package org.apache.hadoop.fs;

import biglab.*;
import java.io.*;
import java.net.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.permission.FsPermission;

/** The name of a file. Without a scheme it is in HDFS, and a relative one starts at /user/NAME. */
public class Path implements Comparable<Path>, Serializable {
    public static final String SEPARATOR = "/", CUR_DIR = ".";
    public static final char SEPARATOR_CHAR = '/';
    // The first two are empty if they were left out.
    final String scheme, authority, path;
    private String fragment;

    public Path(String text) { this(Hdfs.parse(check(text))); }
    public Path(String scheme, String authority, String path) {
        this(new String[] {scheme, authority, new Path(path).path});
    }
    public Path(URI uri) {
        this(new String[] {uri.getScheme(), uri.getAuthority(), Hdfs.parse(uri.getPath())[2]});
        fragment = uri.getFragment();
    }
    public Path(String parent, String child) { this(new Path(parent), new Path(child)); }
    public Path(Path parent, String child) { this(parent, new Path(child)); }
    public Path(String parent, Path child) { this(new Path(parent), child); }
    public Path(Path parent, Path child) { this(child.scheme.isEmpty() ? parent.resolve(child) : child.parts()); }
    private String[] parts() { return new String[] {scheme, authority, path}; }
    private String[] resolve(Path child) {
        String start = child.isAbsolute() || path.isEmpty() && scheme.isEmpty() ? "" : path + "/";
        return new String[] {scheme, authority, Hdfs.parse((start + child.path).replace("//", "/"))[2]};
    }
    Path(String[] parts) {
        scheme = parts[0] == null ? "" : parts[0];
        authority = parts[1] == null ? "" : parts[1];
        path = parts[2].equals(".") ? "" : parts[2];
        if (scheme.isEmpty() || isAbsolute() || path.isEmpty()) return;
        throw new IllegalArgumentException(new URISyntaxException(toString(), "Relative path in absolute URI"));
    }
    private static String check(String text) {
        if (text != null && !text.isEmpty()) return text;
        throw new IllegalArgumentException("Can not create a Path from " + (text == null ? "a null" : "an empty")
            + " string");
    }
    public static Path getPathWithoutSchemeAndAuthority(Path path) {
        return new Path(new String[] {"", "", path.path});
    }
    public static Path mergePaths(Path first, Path second) { return first.suffix(second.path); }
    public URI toUri() {
        try {
            return scheme.isEmpty() ? new URI(null, null, path, null, fragment)
                : new URI(scheme, authority, path, null, fragment);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }
    public FileSystem getFileSystem(Configuration conf) throws IOException {
        return FileSystem.get(scheme, authority, conf);
    }
    /** The last part, such as part-r-00000. */
    public String getName() { return path.substring(path.lastIndexOf('/') + 1); }
    public Path getParent() {
        int slash = path.lastIndexOf('/');
        if (isRoot()) return null;
        return new Path(new String[] {scheme, authority, slash < 0 ? "." : path.substring(0, Math.max(slash, 1))});
    }
    public boolean isAbsolute() { return path.startsWith("/"); }
    public boolean isUriPathAbsolute() { return isAbsolute(); }
    public boolean isRoot() { return path.equals("/") || path.isEmpty(); }
    public Path suffix(String suffix) { return new Path(scheme, authority, path + suffix); }
    public int depth() { return path.equals("/") ? 0 : path.split("/").length - (isAbsolute() ? 1 : 0); }
    @Deprecated public Path makeQualified(FileSystem fs) { return fs.makeQualified(this); }
    public Path makeQualified(URI defaultUri, Path workingFolder) {
        return new Path(new Path(new Path(defaultUri), workingFolder), this);
    }
    public int compareTo(Path other) { return toString().compareTo(other.toString()); }
    public boolean equals(Object o) { return o instanceof Path && compareTo((Path) o) == 0; }
    public int hashCode() { return toUri().hashCode(); }
    public String toString() {
        return (scheme.isEmpty() ? "" : scheme + ":") + (authority.isEmpty() ? "" : "//" + authority) + path
            + (fragment == null ? "" : "#" + fragment);
    }
}

public interface PathFilter {
    boolean accept(Path path);
}

/** What a listing tells of a file or a folder. */
public class FileStatus implements Comparable<Object> {
    private final long length, blockSize, modified, accessed;
    private final boolean isFolder;
    private final short replication;
    private final FsPermission permission;
    private final String owner, group;
    private Path path;

    public FileStatus(long length, boolean isFolder, int replication, long blockSize, long modified, Path path) {
        this(length, isFolder, replication, blockSize, modified, 0, FsPermission.getDefault(), "", "", path);
    }
    public FileStatus(long length, boolean isFolder, int replication, long blockSize, long modified, long accessed,
            FsPermission permission, String owner, String group, Path path) {
        this.length = length; this.isFolder = isFolder; this.replication = (short) replication;
        this.blockSize = blockSize; this.modified = modified; this.accessed = accessed;
        this.permission = permission; this.owner = owner; this.group = group; this.path = path;
    }
    public FileStatus(FileStatus o) throws IOException {
        this(o.length, o.isFolder, o.replication, o.blockSize, o.modified, o.accessed, o.permission, o.owner, o.group,
            o.path);
    }
    public Path getPath() { return path; }
    public void setPath(Path path) { this.path = path; }
    /** The size in bytes. */
    public long getLen() { return length; }
    public boolean isFile() { return !isFolder; }
    public boolean isDirectory() { return isFolder; }
    @Deprecated public boolean isDir() { return isFolder; }
    public boolean isSymlink() { return false; }
    public boolean isEncrypted() { return false; }
    public long getBlockSize() { return blockSize; }
    public short getReplication() { return replication; }
    public long getModificationTime() { return modified; }
    public long getAccessTime() { return accessed; }
    public FsPermission getPermission() { return permission; }
    public String getOwner() { return owner; }
    public String getGroup() { return group; }
    public int compareTo(Object other) { return path.compareTo(((FileStatus) other).path); }
    public boolean equals(Object o) { return o instanceof FileStatus && compareTo(o) == 0; }
    public int hashCode() { return path.hashCode(); }
    public String toString() {
        return (path.scheme.equals("hdfs") ? "HdfsNamedFileStatus" : "FileStatus") + "{path=" + path + "; isDirectory="
            + isFolder
            + (isFolder ? "" : "; length=" + length + "; replication=" + replication + "; blocksize=" + blockSize)
            + "; modification_time=" + modified + "; access_time=" + accessed + "; owner=" + owner + "; group=" + group
            + "; permission=" + permission
                + "; isSymlink=false; hasAcl=false; isEncrypted=false; isErasureCoded=false}";
    }
}

public class LocatedFileStatus extends FileStatus {
    private final BlockLocation[] blocks;

    public LocatedFileStatus(FileStatus status, BlockLocation[] blocks) throws IOException {
        super(status);
        this.blocks = blocks;
    }
    public BlockLocation[] getBlockLocations() { return blocks; }
}

/** One block of a file, and the data nodes that hold it. */
public class BlockLocation {
    private final String[] names, hosts;
    private final long offset, length;

    public BlockLocation(String[] names, String[] hosts, long offset, long length) {
        this.names = names; this.hosts = hosts; this.offset = offset; this.length = length;
    }
    public String[] getHosts() throws IOException { return hosts; }
    public String[] getNames() throws IOException { return names; }
    public String[] getCachedHosts() { return new String[0]; }
    public String[] getTopologyPaths() throws IOException {
        String[] paths = names.clone();
        for (int i = 0; i < paths.length; i++) paths[i] = "/default-rack/" + paths[i];
        return paths;
    }
    public long getOffset() { return offset; }
    public long getLength() { return length; }
    public boolean isCorrupt() { return false; }
    public String toString() {
        return offset + "," + length + (hosts.length == 0 ? "" : ",") + String.join(",", hosts);
    }
}

public class ContentSummary {
    long length, files, folders, space;

    public long getLength() { return length; }
    public long getFileCount() { return files; }
    public long getDirectoryCount() { return folders; }
    public long getSpaceConsumed() { return space; }
}

public interface RemoteIterator<E> {
    boolean hasNext() throws IOException;
    E next() throws IOException;
}

public class FileAlreadyExistsException extends IOException {
    public FileAlreadyExistsException(String message) { super(message); }
}

public class ParentNotDirectoryException extends IOException {}

public class PathIsNotEmptyDirectoryException extends IOException {}

public class PathExistsException extends IOException {
    public PathExistsException(String path) { super("`" + path + "': Target " + path + " already exists"); }
}

public class UnsupportedFileSystemException extends IOException {
    public UnsupportedFileSystemException(String message) { super(message); }
}
