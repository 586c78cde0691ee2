package java.io;

import biglab.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

/** The name of a local file or folder, which need not exist. It never means a file in HDFS. */
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = '/', pathSeparatorChar = ':';
    public static final String separator = "/", pathSeparator = ":";
    private final String path;

    public File(String path) {
        while (path.contains("//")) path = path.replace("//", "/");
        this.path = path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }
    public File(String parent, String child) { this(parent == null ? child : parent + "/" + child.toString()); }
    public File(File parent, String child) { this(parent == null ? null : parent.path, child); }
    public File(URI uri) {
        this(uri.getPath() == null ? "" : uri.getPath());
        String fault = !uri.isAbsolute() ? "is not absolute" : uri.isOpaque() ? "is not hierarchical"
            : !uri.getScheme().equalsIgnoreCase("file") ? "scheme is not \"file\""
            : uri.getAuthority() != null ? "has an authority component"
            : uri.getFragment() != null ? "has a fragment component" : null;
        if (fault != null) throw new IllegalArgumentException("URI " + fault);
    }
    /** The last name of the path. */
    public String getName() { return path.substring(path.lastIndexOf('/') + 1); }
    public String getPath() { return path; }
    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }
    public File getParentFile() { return getParent() == null ? null : new File(getParent()); }
    public boolean isAbsolute() { return path.startsWith("/"); }
    public File getAbsoluteFile() { return isAbsolute() ? this : new File(Disk.resolve("."), path); }
    public String getAbsolutePath() { return getAbsoluteFile().path; }
    public String getCanonicalPath() throws IOException { return Disk.resolve(path); }
    public File getCanonicalFile() throws IOException { return new File(getCanonicalPath()); }
    public Path toPath() { return Paths.get(path); }
    public URI toURI() {
        String full = getAbsolutePath();
        try {
            return new URI("file", null, isDirectory() && !full.endsWith("/") ? full + "/" : full, null);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }
    public boolean exists() { return Disk.stat(path, Disk.IS_FOLDER) >= 0; }
    public boolean isFile() { return Disk.stat(path, Disk.IS_FOLDER) == 0; }
    public boolean isDirectory() { return Disk.stat(path, Disk.IS_FOLDER) == 1; }
    public boolean isHidden() { return getName().startsWith("."); }
    /** The size in bytes, or 0 if the file is missing. */
    public long length() { return isDirectory() ? 4096 : Math.max(0, Disk.stat(path, Disk.SIZE)); }
    public long lastModified() { return Math.max(0, Disk.stat(path, Disk.MODIFIED)) / 1000 * 1000; }
    public boolean setLastModified(long time) { return Disk.setStat(path, Disk.MODIFIED, time) == null; }
    private boolean allows(int bits) { return exists() && (Disk.stat(path, Disk.MODE) & bits) != 0; }
    private boolean allow(int bits, boolean on) {
        long mode = Disk.stat(path, Disk.MODE);
        return Disk.setStat(path, Disk.MODE, on ? mode | bits : mode & ~bits) == null;
    }
    public boolean canRead() { return allows(0400); }
    public boolean canWrite() { return allows(0200); }
    public boolean canExecute() { return allows(0100); }
    public boolean setReadable(boolean on) { return allow(0400, on); }
    public boolean setWritable(boolean on) { return allow(0200, on); }
    public boolean setExecutable(boolean on) { return allow(0100, on); }
    public boolean setReadOnly() { return allow(0222, false); }
    /** Makes an empty file. False if there is one already. */
    public boolean createNewFile() throws IOException {
        if (exists()) return false;
        try {
            OpenFile.open(path, OpenFile.APPEND);
            return true;
        } catch (FileNotFoundException e) {
            throw new IOException(e.getMessage().substring(path.length() + 2, e.getMessage().length() - 1));
        }
    }
    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }
    public static File createTempFile(String prefix, String suffix, File folder) throws IOException {
        if (prefix.length() < 3) throw new IllegalArgumentException("Prefix string too short");
        return Files.createTempFile(Paths.get(folder == null ? "/tmp" : folder.path), prefix, suffix).toFile();
    }
    /** Removes a file or an empty folder. False if it could not. */
    public boolean delete() { return Disk.remove(path) == null; }
    public void deleteOnExit() { Runtime.getRuntime().addShutdownHook(new Thread(() -> delete())); }
    public boolean mkdir() { return Disk.createFolder(path) == null; }
    /** Makes this folder and any missing ones above it. */
    public boolean mkdirs() {
        if (getParent() != null && !exists()) getParentFile().mkdirs();
        return mkdir();
    }
    public boolean renameTo(File target) { return Disk.rename(path, target.path) == null; }
    /** The names in this folder, or null if it is not one. */
    public String[] list() { return Disk.list(path); }
    public String[] list(FilenameFilter filter) {
        if (filter == null || !isDirectory()) return list();
        return Arrays.stream(list()).filter(name -> filter.accept(this, name)).toArray(String[]::new);
    }
    /** What is in this folder, or null if it is not one. */
    public File[] listFiles() { return listFiles((FileFilter) null); }
    public File[] listFiles(FilenameFilter filter) {
        return listFiles((File file) -> filter == null || filter.accept(this, file.getName()));
    }
    public File[] listFiles(FileFilter filter) {
        if (!isDirectory()) return null;
        List<File> files = new ArrayList<>();
        for (String name : list()) {
            File file = new File(this, name);
            if (filter == null || filter.accept(file)) files.add(file);
        }
        return files.toArray(new File[0]);
    }
    public int compareTo(File other) { return path.compareTo(other.path); }
    public boolean equals(Object other) { return other instanceof File && path.equals(((File) other).path); }
    public int hashCode() { return path.hashCode() ^ 1234321; }
    public String toString() { return path; }
}

public interface FileFilter {
    boolean accept(File file);
}

public interface FilenameFilter {
    boolean accept(File folder, String name);
}

public final class FileDescriptor {
    public static final FileDescriptor in = new FileDescriptor(0), out = new FileDescriptor(1);
    public static final FileDescriptor err = new FileDescriptor(2);
    final int number;

    private FileDescriptor(int number) { this.number = number; }
}

/** Reads the bytes of a local file. */
public class FileInputStream extends InputStream {
    // Null for standard input.
    private FileInput file;

    public FileInputStream(String path) throws FileNotFoundException { this(new File(path)); }
    public FileInputStream(File file) throws FileNotFoundException {
        if (!file.getPath().equals("/dev/stdin")) {
            this.file = new FileInput(OpenFile.open(file.getPath(), OpenFile.READ));
        }
    }
    public FileInputStream(FileDescriptor descriptor) {}
    public int read() throws IOException {
        if (file != null) return file.read();
        byte[] one = new byte[1];
        return Terminal.read(one, 0, 1) < 0 ? -1 : one[0] & 255;
    }
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkRange(bytes.length, offset, length);
        return file == null ? Terminal.read(bytes, offset, length) : file.read(bytes, offset, length);
    }
    public long skip(long count) throws IOException { return file == null ? super.skip(count) : file.skip(count); }
    public int available() throws IOException { return file == null ? Terminal.available() : file.available(); }
    public void close() throws IOException { if (file != null) file.close(); }
}

/** Writes bytes to a local file, which it empties first unless told to append. */
public class FileOutputStream extends OutputStream {
    private FileOutput file;
    // 1 for standard output, 2 for standard error, 3 for nowhere.
    int descriptor;

    public FileOutputStream(String path) throws FileNotFoundException { this(new File(path), false); }
    public FileOutputStream(File file) throws FileNotFoundException { this(file, false); }
    public FileOutputStream(String path, boolean append) throws FileNotFoundException { this(new File(path), append); }
    public FileOutputStream(File file, boolean append) throws FileNotFoundException {
        descriptor = Arrays.asList("/dev/stdout", "/dev/stderr", "/dev/null").indexOf(file.getPath()) + 1;
        int mode = append ? OpenFile.APPEND : OpenFile.REPLACE;
        if (descriptor == 0) this.file = new FileOutput(OpenFile.open(file.getPath(), mode));
    }
    public FileOutputStream(FileDescriptor descriptor) { this.descriptor = descriptor.number; }
    public void write(int value) throws IOException { write(new byte[] {(byte) value}, 0, 1); }
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkRange(bytes.length, offset, length);
        if (file == null) Terminal.write(descriptor, bytes, offset, length);
        else file.write(bytes, offset, length);
    }
    public void close() throws IOException { if (file != null) file.close(); }
}
