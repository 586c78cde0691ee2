// One class serves HDFS and the local disk, since the client behind it takes a full path to either.
package org.apache.hadoop.fs;

import biglab.*;
import java.io.*;
import java.net.URI;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.util.Progressable;

/** HDFS, or the local disk. FileSystem.get gives the whole program the same object, so closing it closes it for all. */
public abstract class FileSystem extends Configured implements Closeable {
    public static final String FS_DEFAULT_NAME_KEY = "fs.defaultFS", DEFAULT_FS = "file:///";
    private static final Map<String, FileSystem> SHARED = new HashMap<>();
    private Path root, workingFolder;
    private String user;
    private Object client;
    private boolean isClosed;

    public static FileSystem get(Configuration conf) throws IOException { return get("", "", conf); }
    public static FileSystem get(URI uri, Configuration conf) throws IOException {
        return new Path(uri).getFileSystem(conf);
    }
    public static FileSystem get(URI uri, Configuration conf, String user) throws IOException, InterruptedException {
        FileSystem fs = newInstance(uri, conf);
        fs.connect(fs.root, conf, user);
        return fs;
    }
    public static FileSystem newInstance(Configuration conf) throws IOException {
        return newInstance(getDefaultUri(conf), conf);
    }
    public static FileSystem newInstance(URI uri, Configuration conf) throws IOException {
        return create(new Path(uri).getFileSystem(conf).root, conf);
    }
    public static FileSystem newInstance(URI uri, Configuration conf, String user)
            throws IOException, InterruptedException {
        return get(uri, conf, user);
    }
    public static LocalFileSystem getLocal(Configuration conf) throws IOException {
        return (LocalFileSystem) get("file", "", conf);
    }
    public static URI getDefaultUri(Configuration conf) {
        return URI.create(conf.get(FS_DEFAULT_NAME_KEY, DEFAULT_FS));
    }
    public static void setDefaultUri(Configuration conf, String uri) { conf.set(FS_DEFAULT_NAME_KEY, uri); }
    public static void setDefaultUri(Configuration conf, URI uri) { setDefaultUri(conf, uri.toString()); }
    public static void closeAll() throws IOException {
        for (FileSystem fs : new ArrayList<>(SHARED.values())) fs.close();
    }
    static FileSystem get(String scheme, String authority, Configuration conf) throws IOException {
        Path usual = new Path(conf.getTrimmed(FS_DEFAULT_NAME_KEY, DEFAULT_FS));
        boolean isUsual = scheme.isEmpty() || scheme.equals(usual.scheme) && authority.isEmpty();
        Path root = isUsual ? new Path(usual, "/") : new Path(scheme, authority, "/");
        FileSystem fs = SHARED.get(Hdfs.user() + root);
        if (fs == null) SHARED.put(Hdfs.user() + root, fs = create(root, conf));
        return fs;
    }
    private static FileSystem create(Path root, Configuration conf) throws IOException {
        if (!root.scheme.equals("hdfs") && !root.scheme.equals("file")) {
            throw new UnsupportedFileSystemException("No FileSystem for scheme \"" + root.scheme + "\"");
        }
        FileSystem fs = root.scheme.equals("hdfs") ? new DistributedFileSystem() : new LocalFileSystem();
        fs.connect(root, conf, Hdfs.user());
        return fs;
    }
    public void initialize(URI uri, Configuration conf) throws IOException {
        connect(new Path(new Path(uri), "/"), conf, Hdfs.user());
    }
    private void connect(Path root, Configuration conf, String user) {
        this.root = root;
        this.user = user;
        setConf(conf);
        client = Hdfs.connect(Settings.pairs(conf), user);
        workingFolder = null;
    }
    private boolean isLocal() { return root.scheme.equals("file"); }
    private String full(Path path) throws IOException {
        if (isClosed) {
            Traps.closedFileSystem();
            throw new IOException("Filesystem closed");
        }
        return makeQualified(path).toString();
    }
    private FileStatus[] find(int how, Path path) throws IOException {
        FileStatus[] found = Hdfs.statuses(Hdfs.find(client, how, full(path)));
        for (FileStatus status : found) status.setPath(new Path(root, status.getPath().path));
        return found;
    }

    public URI getUri() { return URI.create(isLocal() ? "file:///" : "hdfs://" + root.authority); }
    public String getScheme() { return root.scheme; }
    public Path getHomeDirectory() {
        return new Path(root, isLocal() ? System.getProperty("user.home") : "/user/" + user);
    }
    public Path getWorkingDirectory() {
        return workingFolder != null ? workingFolder : isLocal() ? new Path(root, Disk.resolve("."))
            : getHomeDirectory();
    }
    public void setWorkingDirectory(Path folder) { workingFolder = makeQualified(folder); }
    /** The path with its scheme, its host and all of its folders. */
    public Path makeQualified(Path path) {
        if (!path.scheme.isEmpty() && !path.scheme.equals(root.scheme)) {
            Traps.wrongFileSystem();
            throw new IllegalArgumentException("Wrong FS: " + path + ", expected: " + getUri());
        }
        return path.authority.isEmpty() ? new Path(getWorkingDirectory(), Path.getPathWithoutSchemeAndAuthority(path))
            : path;
    }
    public Path resolvePath(Path path) throws IOException { return getFileStatus(path).getPath(); }
    public long getDefaultBlockSize(Path path) {
        return isLocal() ? 32 << 20 : getConf().getLongBytes("dfs.blocksize", 128 << 20);
    }
    public short getDefaultReplication(Path path) {
        return (short) (isLocal() ? 1 : getConf().getInt("dfs.replication", 3));
    }
    @Deprecated public long getDefaultBlockSize() { return getDefaultBlockSize(null); }
    @Deprecated public short getDefaultReplication() { return getDefaultReplication(null); }

    public boolean exists(Path path) throws IOException { return find(Hdfs.ITSELF, path).length > 0; }
    @Deprecated public boolean isFile(Path path) throws IOException {
        return exists(path) && getFileStatus(path).isFile();
    }
    @Deprecated public boolean isDirectory(Path path) throws IOException { return exists(path) && !isFile(path); }
    public FileStatus getFileStatus(Path path) throws IOException {
        for (FileStatus status : find(Hdfs.ITSELF, path)) return status;
        throw new FileNotFoundException(isLocal() ? "File " + path + " does not exist"
            : "File does not exist: " + full(path));
    }
    /** What a folder holds, in order of name. */
    public FileStatus[] listStatus(Path path) throws FileNotFoundException, IOException {
        if (!exists(path)) {
            throw new FileNotFoundException("File "
                + (isLocal() ? path + " does not exist" : full(path) + " does not exist."));
        }
        return find(Hdfs.CHILDREN, path);
    }
    public FileStatus[] listStatus(Path path, PathFilter filter) throws IOException {
        return listStatus(new Path[] {path}, filter);
    }
    public FileStatus[] listStatus(Path[] paths) throws IOException { return listStatus(paths, path -> true); }
    public FileStatus[] listStatus(Path[] paths, PathFilter filter) throws IOException {
        List<FileStatus> all = new ArrayList<>();
        for (Path path : paths) Collections.addAll(all, listStatus(path));
        return keep(all, filter);
    }
    private static FileStatus[] keep(List<FileStatus> all, PathFilter filter) {
        all.removeIf(status -> !filter.accept(status.getPath()));
        return all.toArray(new FileStatus[0]);
    }
    /** What matches a pattern such as out/part-*. Null if there is no wildcard and no such file. */
    public FileStatus[] globStatus(Path pattern) throws IOException { return globStatus(pattern, path -> true); }
    public FileStatus[] globStatus(Path pattern, PathFilter filter) throws IOException {
        FileStatus[] found = keep(new ArrayList<>(Arrays.asList(find(Hdfs.MATCHES, pattern))), filter);
        return found.length == 0 && !pattern.path.matches(".*[*?\\[{].*") ? null : found;
    }
    public RemoteIterator<LocatedFileStatus> listFiles(Path path, boolean recursive)
            throws FileNotFoundException, IOException {
        return iterate(locate(path, recursive, false, new ArrayList<>()));
    }
    public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path path) throws FileNotFoundException, IOException {
        return iterate(locate(path, false, true, new ArrayList<>()));
    }
    public RemoteIterator<FileStatus> listStatusIterator(Path path) throws FileNotFoundException, IOException {
        return iterate(Arrays.asList(listStatus(path)));
    }
    private List<LocatedFileStatus> locate(Path path, boolean recursive, boolean withFolders,
        List<LocatedFileStatus> all)
            throws IOException {
        for (FileStatus each : listStatus(path)) {
            if (each.isFile() || withFolders) {
                all.add(new LocatedFileStatus(each, getFileBlockLocations(each, 0, each.getLen())));
            }
            else if (recursive) locate(each.getPath(), true, false, all);
        }
        return all;
    }
    private static <T> RemoteIterator<T> iterate(List<T> list) {
        Iterator<T> items = list.iterator();
        return new RemoteIterator<T>() {
            public boolean hasNext() { return items.hasNext(); }
            public T next() { return items.next(); }
        };
    }
    public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) throws IOException {
        return getFileBlockLocations(file.getPath(), start, length);
    }
    public BlockLocation[] getFileBlockLocations(Path file, long start, long length) throws IOException {
        List<BlockLocation> blocks = new ArrayList<>();
        for (String line : Hdfs.blocks(client, full(file))) {
            String[] words = line.split(" "), names = Arrays.copyOfRange(words, 2, words.length), hosts = names.clone();
            long from = Long.parseLong(words[0]), to = Long.parseLong(words[1]);
            Arrays.fill(hosts, "localhost");
            if (to > start && from - start < length) blocks.add(new BlockLocation(names, hosts, from, to - from));
        }
        return blocks.toArray(new BlockLocation[0]);
    }
    public ContentSummary getContentSummary(Path path) throws IOException {
        return add(getFileStatus(path), new ContentSummary());
    }
    private ContentSummary add(FileStatus status, ContentSummary sum) throws IOException {
        sum.length += status.getLen();
        sum.space += status.getLen() * status.getReplication();
        if (status.isFile()) sum.files++;
        else sum.folders++;
        if (status.isDirectory()) for (FileStatus child : listStatus(status.getPath())) add(child, sum);
        return sum;
    }
    public long getUsed(Path path) throws IOException { return getContentSummary(path).getLength(); }
    @Deprecated public long getLength(Path path) throws IOException { return getFileStatus(path).getLen(); }
    @Deprecated public long getBlockSize(Path path) throws IOException { return getFileStatus(path).getBlockSize(); }
    public FsStatus getStatus() throws IOException {
        if (isLocal()) throw new NotSupported("The capacity of the local disk");
        long[] space = Hdfs.space(client, -1);
        return new FsStatus(space[0], space[1], space[2]);
    }
    public FsStatus getStatus(Path path) throws IOException { return getStatus(); }
    /** Equal for files with the same bytes in blocks of the same size. Null on the local disk. */
    public FileChecksum getFileChecksum(Path path) throws IOException {
        if (isLocal()) return null;
        open(path).close();
        return new FileChecksum(Hdfs.checksum(client, full(path)).split("\t", 2));
    }
    public long getUsed() throws IOException { return getContentSummary(root).getLength(); }

    public FSDataInputStream open(Path path) throws IOException {
        if (isLocal()) getFileStatus(path);
        return new FSDataInputStream(new FileInput(Hdfs.open(client, full(path))));
    }
    public FSDataInputStream open(Path path, int bufferSize) throws IOException { return open(path); }
    /** Makes a file and the folders above it. It replaces a file that exists. */
    public FSDataOutputStream create(Path path) throws IOException { return create(path, true); }
    public FSDataOutputStream create(Path path, boolean overwrite) throws IOException {
        return create(path, overwrite, 0, getDefaultReplication(path), getDefaultBlockSize(path));
    }
    public FSDataOutputStream create(Path path, boolean overwrite, int bufferSize) throws IOException {
        return create(path, overwrite);
    }
    public FSDataOutputStream create(Path path, short replication) throws IOException {
        return create(path, true, 0, replication, getDefaultBlockSize(path));
    }
    public FSDataOutputStream create(Path path, Progressable progress) throws IOException {
        return create(path, true, 0, progress);
    }
    public FSDataOutputStream create(Path path, boolean overwrite, int bufferSize, Progressable progress)
            throws IOException {
        return watch(create(path, overwrite), progress);
    }
    public FSDataOutputStream create(Path path, boolean overwrite, int bufferSize, short replication, long blockSize)
            throws IOException {
        Hdfs.create(client, full(path), overwrite, replication, blockSize);
        return append(path);
    }
    public FSDataOutputStream create(Path path, short replication, Progressable progress) throws IOException {
        return create(path, true, 0, replication, getDefaultBlockSize(path), progress);
    }
    public FSDataOutputStream create(Path path, FsPermission permission, boolean overwrite, int bufferSize,
            short replication, long blockSize, Progressable progress) throws IOException {
        FSDataOutputStream out = create(path, overwrite, bufferSize, replication, blockSize, progress);
        if (permission != null) setPermission(path, permission.applyUMask(new FsPermission(022)));
        return out;
    }
    public FSDataOutputStream create(Path path, boolean overwrite, int bufferSize, short replication, long blockSize,
            Progressable progress) throws IOException {
        return watch(create(path, overwrite, bufferSize, replication, blockSize), progress);
    }
    private FSDataOutputStream watch(FSDataOutputStream out, Progressable progress) {
        if (!isLocal()) ((Appender) out.getWrappedStream()).progress = progress;
        return out;
    }
    public static FSDataOutputStream create(FileSystem fs, Path path, FsPermission permission) throws IOException {
        FSDataOutputStream out = fs.create(path);
        fs.setPermission(path, permission);
        return out;
    }
    public boolean createNewFile(Path path) throws IOException {
        if (exists(path)) return false;
        create(path).close();
        return true;
    }
    public FSDataOutputStream append(Path path) throws IOException {
        if (!exists(path)) {
            String name = makeQualified(path).path;
            throw new FileNotFoundException("Failed to append to non-existent file " + name + " for client 127.0.0.1");
        }
        return new FSDataOutputStream(new Appender(client, full(path)));
    }
    public FSDataOutputStream append(Path path, int bufferSize) throws IOException { return append(path); }
    public FSDataOutputStream append(Path path, int bufferSize, Progressable progress) throws IOException {
        return watch(append(path), progress);
    }
    /** Makes a folder and those above it. */
    public boolean mkdirs(Path path) throws IOException {
        return Hdfs.change(client, full(path), Hdfs.MKDIRS, 0, "", "");
    }
    public boolean mkdirs(Path path, FsPermission permission) throws IOException {
        if (!exists(path) && mkdirs(path)) setPermission(path, permission.applyUMask(new FsPermission(022)));
        return true;
    }
    /** False if nothing was there. A folder that is not empty needs `recursive`. */
    public boolean delete(Path path, boolean recursive) throws IOException {
        return Hdfs.change(client, full(path), Hdfs.DELETE, recursive ? 1 : 0, "", "");
    }
    @Deprecated public boolean delete(Path path) throws IOException { return delete(path, true); }
    public boolean deleteOnExit(Path path) throws IOException {
        if (exists(path)) Hdfs.deleteOnClose(client, full(path));
        return exists(path);
    }
    /** False, and no exception, if the target exists or its folder does not. */
    public boolean rename(Path from, Path to) throws IOException {
        return Hdfs.change(client, full(from), Hdfs.RENAME, 0, full(to), "");
    }
    /** False if it cuts inside a block, which a real cluster finishes later. */
    public boolean truncate(Path path, long length) throws IOException {
        FileStatus file = getFileStatus(path);
        if (length < 0 || length > file.getLen()) {
            throw new IllegalArgumentException("Cannot truncate to a " + (length < 0 ? "negative file size: " + length
                : "larger file size. Current size: " + file.getLen() + ", truncate size: " + length) + ".");
        }
        Hdfs.change(client, full(path), Hdfs.TRUNCATE, length, "", "");
        return length == file.getLen() || length % file.getBlockSize() == 0;
    }
    /** Moves other files of the same folder to the end of the target. */
    public void concat(Path target, Path[] sources) throws IOException {
        Set<Path> seen = new HashSet<>(Arrays.asList(resolvePath(target)));
        for (Path source : sources) {
            if (getFileStatus(source).isFile() && seen.add(resolvePath(source))
                && resolvePath(source).getParent().equals(resolvePath(target).getParent())) continue;
            throw new IllegalArgumentException(source + " must be another file in the target's directory");
        }
        try (OutputStream out = append(target)) {
            for (Path source : sources) Streams.copy(open(source), out);
        }
        for (Path source : sources) delete(source, false);
    }
    public void setPermission(Path path, FsPermission permission) throws IOException {
        Hdfs.change(client, full(path), Hdfs.MODE, permission.toShort(), "", "");
    }
    public void setOwner(Path path, String user, String group) throws IOException {
        Hdfs.change(client, full(path), Hdfs.OWNER, 0, user == null ? "" : user, group == null ? "" : group);
    }
    public void setTimes(Path path, long modified, long accessed) throws IOException {
        if (modified >= 0) Hdfs.change(client, full(path), Hdfs.MODIFIED, modified, "", "");
    }
    public boolean setReplication(Path path, short count) throws IOException {
        return isFile(path) && Hdfs.change(client, full(path), Hdfs.REPLICATION, count, "", "");
    }
    @Deprecated public short getReplication(Path path) throws IOException {
        return getFileStatus(path).getReplication();
    }
    // No checksum files are kept beside local files.
    public void setVerifyChecksum(boolean verifies) {}
    public void setWriteChecksum(boolean writes) {}

    public void copyFromLocalFile(Path from, Path to) throws IOException { copyFromLocalFile(false, true, from, to); }
    public void moveFromLocalFile(Path from, Path to) throws IOException { copyFromLocalFile(true, true, from, to); }
    public void copyFromLocalFile(boolean move, Path from, Path to) throws IOException {
        copyFromLocalFile(move, true, from, to);
    }
    public void copyFromLocalFile(boolean move, boolean overwrite, Path from, Path to) throws IOException {
        FileUtil.copy(getLocal(getConf()), from, this, to, move, overwrite, getConf());
    }
    public void copyFromLocalFile(boolean move, boolean overwrite, Path[] from, Path to) throws IOException {
        for (Path each : from) copyFromLocalFile(move, overwrite, each, to);
    }
    public void moveFromLocalFile(Path[] from, Path to) throws IOException { copyFromLocalFile(true, true, from, to); }
    public void copyToLocalFile(Path from, Path to) throws IOException { copyToLocalFile(false, from, to); }
    public void moveToLocalFile(Path from, Path to) throws IOException { copyToLocalFile(true, from, to); }
    public void copyToLocalFile(boolean move, Path from, Path to) throws IOException {
        FileUtil.copy(this, from, getLocal(getConf()), to, move, true, getConf());
    }
    public void copyToLocalFile(boolean move, Path from, Path to, boolean raw) throws IOException {
        copyToLocalFile(move, from, to);
    }
    void copyFile(Path from, FileSystem target, Path to) throws IOException {
        Hdfs.copy(client, full(from), target.client, target.full(to));
    }
    public void close() throws IOException {
        Hdfs.close(client);
        SHARED.values().remove(this);
        isClosed = !isLocal();
    }
}

/** `hdfs dfs`, for ToolRunner. */
public class FsShell extends Configured implements org.apache.hadoop.util.Tool {
    public FsShell() {}
    public FsShell(Configuration conf) { super(conf); }
    public int run(String[] args) throws Exception {
        List<String> words = new ArrayList<>(Arrays.asList("env", "HADOOP_USER_NAME=" + Hdfs.user(), "hdfs", "dfs"));
        Collections.addAll(words, args);
        System.out.flush();
        return (byte) Hdfs.command(words.toArray(new String[0]));
    }
    public void close() throws IOException {}
}

public class FsStatus {
    private final long capacity, used, remaining;

    public FsStatus(long capacity, long used, long remaining) {
        this.capacity = capacity;
        this.used = used;
        this.remaining = remaining;
    }
    public long getCapacity() { return capacity; }
    public long getUsed() { return used; }
    public long getRemaining() { return remaining; }
}

public class FileChecksum {
    private final String algorithm, hex;

    FileChecksum(String[] parts) { algorithm = parts[0]; hex = parts[1]; }
    public String getAlgorithmName() { return algorithm; }
    public byte[] getBytes() { return org.apache.hadoop.util.StringUtils.hexStringToByte(hex); }
    public int getLength() { return hex.length() / 2; }
    public boolean equals(Object o) { return o instanceof FileChecksum && toString().equals(o.toString()); }
    public int hashCode() { return algorithm.hashCode() ^ Arrays.hashCode(getBytes()); }
    public String toString() { return algorithm + ":" + hex.substring(hex.length() - 32); }
}

public class LocalFileSystem extends FileSystem {
    public File pathToFile(Path path) { return new File(makeQualified(path).path); }
    public FileSystem getRaw() { return this; }
    public FileSystem getRawFileSystem() { return this; }
}

public class FileUtil {
    public static Path[] stat2Paths(FileStatus[] statuses) {
        return statuses == null ? null : stat2Paths(statuses, null);
    }
    public static Path[] stat2Paths(FileStatus[] statuses, Path otherwise) {
        if (statuses == null) return new Path[] {otherwise};
        Path[] paths = new Path[statuses.length];
        for (int i = 0; i < paths.length; i++) paths[i] = statuses[i].getPath();
        return paths;
    }
    public static boolean fullyDelete(File folder) {
        return Disk.remove(folder.getPath()) == null || fullyDeleteContents(folder) && folder.delete();
    }
    public static boolean fullyDeleteContents(File folder) {
        File[] children = folder.listFiles();
        if (children != null) for (File child : children) if (!fullyDelete(child)) return false;
        return true;
    }
    @Deprecated public static void fullyDelete(FileSystem fs, Path folder) throws IOException {
        fs.delete(folder, true);
    }
    public static boolean copy(FileSystem source, Path from, FileSystem target, Path to, boolean move,
        Configuration conf)
            throws IOException {
        return copy(source, from, target, to, move, true, conf);
    }
    public static boolean copy(FileSystem source, Path from, FileSystem target, Path to, boolean move,
        boolean overwrite,
            Configuration conf) throws IOException {
        boolean isFile = source.getFileStatus(from).isFile();
        if (target.isDirectory(to)) to = new Path(to, source.makeQualified(from).getName());
        if (!overwrite && target.exists(to)) throw new PathExistsException(to.toString());
        if (isFile) source.copyFile(from, target, to);
        else {
            if ((target.makeQualified(to) + "/").startsWith(source.makeQualified(from) + "/")) {
                throw new IOException("Cannot copy " + from + " to its subdirectory " + to);
            }
            target.mkdirs(to);
            for (FileStatus child : source.listStatus(from)) {
                copy(source, child.getPath(), target, to, false, overwrite, conf);
            }
        }
        return !move || source.delete(from, true);
    }
    public static boolean copy(FileSystem source, Path[] from, FileSystem target, Path to, boolean move,
            boolean overwrite, Configuration conf) throws IOException {
        if (from.length > 1 && !target.isDirectory(to)) {
            throw new IOException("copying multiple files, but last argument `" + to + "' is not a directory");
        }
        for (Path each : from) copy(source, each, target, to, move, overwrite, conf);
        return true;
    }
    public static boolean copy(File from, FileSystem target, Path to, boolean move, Configuration conf)
            throws IOException {
        return copy(FileSystem.getLocal(conf), new Path(from.getPath()), target, to, move, conf);
    }
    public static boolean copy(FileSystem source, Path from, File to, boolean move, Configuration conf)
            throws IOException {
        return copy(source, from, FileSystem.getLocal(conf), new Path(to.getPath()), move, conf);
    }
    @Deprecated
    public static boolean copyMerge(FileSystem source, Path folder, FileSystem target, Path to, boolean move,
            Configuration conf, String afterEach) throws IOException {
        if (!source.isDirectory(folder)) return false;
        Traps.hint("Hadoop 3 has no `FileUtil.copyMerge`. On a cluster, use `hdfs dfs -getmerge`.");
        try (OutputStream out = target.create(to, false)) {
            for (FileStatus file : source.listStatus(folder)) {
                if (file.isFile()) Streams.copy(source.open(file.getPath()), out);
                if (file.isFile() && afterEach != null) out.write(afterEach.getBytes());
            }
        }
        return !move || source.delete(folder, true);
    }
}
