package java.nio.file;

import biglab.*;
import java.io.*;
import java.net.URI;
import java.nio.charset.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** A path on the local disk. Hadoop's paths are another class, org.apache.hadoop.fs.Path. */
public interface Path extends Comparable<Path>, Iterable<Path> {
    static Path of(String first, String... more) { return Paths.get(first, more); }
    File toFile();
    default URI toUri() { return URI.create("file://" + toFile().toURI().getRawPath()); }
    default boolean isAbsolute() { return toFile().isAbsolute(); }
    default Path toAbsolutePath() { return of(toFile().getAbsolutePath()); }
    default Path toRealPath(LinkOption... options) throws IOException {
        Files.size(this);
        return toAbsolutePath().normalize();
    }
    default Path getRoot() { return isAbsolute() ? of("/") : null; }
    default Path getFileName() { return equals(getRoot()) ? null : of(toFile().getName()); }
    default Path getParent() { return toFile().getParent() == null ? null : of(toFile().getParent()); }
    default int getNameCount() { return LocalPath.names(this).size(); }
    default Path getName(int index) { return subpath(index, index + 1); }
    default Path subpath(int from, int to) {
        Checks.argument(0 <= from && from < to && to <= getNameCount(), null);
        return of(String.join("/", LocalPath.names(this).subList(from, to)));
    }
    default Iterator<Path> iterator() { return Iteration.map(LocalPath.names(this).iterator(), name -> of(name)); }
    default boolean startsWith(Path other) {
        return equals(other) || getParent() != null && getParent().startsWith(other);
    }
    default boolean startsWith(String other) { return startsWith(of(other)); }
    default boolean endsWith(Path other) { return equals(other) || toString().endsWith("/" + other); }
    default boolean endsWith(String other) { return endsWith(of(other)); }
    default Path resolve(Path other) { return other.isAbsolute() ? other : of(toString(), other.toString()); }
    default Path resolve(String other) { return resolve(of(other)); }
    default Path resolveSibling(Path other) { return getParent() == null ? other : getParent().resolve(other); }
    default Path resolveSibling(String other) { return resolveSibling(of(other)); }
    default Path normalize() { return of(Names.withoutDots(toString(), true)); }
    default Path relativize(Path other) {
        Checks.argument(isAbsolute() == other.isAbsolute(), "'other' is different type of Path");
        if (toString().isEmpty() || other.startsWith(this)) {
            return of(other.toString().substring(toString().length()).replaceAll("^/", ""));
        }
        return of("..").resolve((getParent() == null ? of("") : getParent()).relativize(other));
    }
    default int compareTo(Path other) { return toString().compareTo(other.toString()); }
}

final class LocalPath implements Path {
    private final File file;

    LocalPath(File file) { this.file = file; }
    static List<String> names(Path path) {
        return path.equals(path.getRoot())
            ? List.<String>of() : Arrays.asList(path.toString().replaceAll("^/", "").split("/"));
    }
    public File toFile() { return file; }
    public boolean equals(Object other) { return other instanceof Path && file.equals(((Path) other).toFile()); }
    public int hashCode() { return toString().hashCode(); }
    public String toString() { return file.getPath(); }
}

public final class Paths {
    private Paths() {}
    /** A local path made of these parts. */
    public static Path get(String first, String... more) {
        for (String part : more) first = first.isEmpty() ? part : first + "/" + part;
        return new LocalPath(new File(first));
    }
    public static Path get(URI uri) {
        Checks.argument(uri.isAbsolute(), "Missing scheme");
        if (uri.getScheme().equalsIgnoreCase("file")) return new File(uri).toPath();
        throw new FileSystemNotFoundException("Provider \"" + uri.getScheme() + "\" not installed");
    }
}

public interface OpenOption {}

public interface CopyOption {}

public enum LinkOption implements OpenOption, CopyOption { NOFOLLOW_LINKS }

public enum StandardOpenOption implements OpenOption { READ, WRITE, APPEND, TRUNCATE_EXISTING, CREATE, CREATE_NEW }

public enum StandardCopyOption implements CopyOption { REPLACE_EXISTING, COPY_ATTRIBUTES, ATOMIC_MOVE }

public interface DirectoryStream<T> extends Closeable, Iterable<T> {
    default void close() throws IOException {}
}

/** Whole-file operations on the local disk. */
public final class Files {
    private Files() {}
    // Turns the system's words for a failure into the exception for it.
    private static Path check(Path path, String failure) throws IOException {
        if (failure == null) return path;
        if (failure.contains("No such file")) throw new NoSuchFileException(path.toString());
        if (failure.equals("File exists")) throw new FileAlreadyExistsException(path.toString());
        if (failure.equals("Directory not empty")) throw new DirectoryNotEmptyException(path.toString());
        throw new FileSystemException(path.toString(), null, failure);
    }
    private static Path present(Path path) throws IOException {
        return check(path, exists(path) ? null : "No such file");
    }
    private static Path absent(Path path) throws IOException {
        return check(path, exists(path) ? "File exists" : null);
    }
    private static OpenFile open(Path path, int mode) throws IOException {
        try {
            return OpenFile.open(path.toString(), mode);
        } catch (FileNotFoundException e) {
            if (mode == OpenFile.READ && isDirectory(path)) throw new IOException("Is a directory");
            check(path, e.getMessage().replaceAll(".*\\(|\\)$", ""));
            throw e;
        }
    }
    private static File file(Path path) { return path.toAbsolutePath().toFile(); }
    public static boolean exists(Path path, LinkOption... options) { return file(path).exists(); }
    public static boolean notExists(Path path, LinkOption... options) { return !exists(path); }
    public static boolean isDirectory(Path path, LinkOption... options) { return file(path).isDirectory(); }
    public static boolean isRegularFile(Path path, LinkOption... options) { return file(path).isFile(); }
    public static boolean isReadable(Path path) { return file(path).canRead(); }
    public static boolean isWritable(Path path) { return file(path).canWrite(); }
    public static boolean isHidden(Path path) throws IOException { return path.toFile().isHidden(); }
    public static long size(Path path) throws IOException { return file(present(path)).length(); }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return new FileInput(open(path, OpenFile.READ));
    }
    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        List<OpenOption> asked = Arrays.asList(options);
        if (asked.contains(StandardOpenOption.CREATE_NEW)) absent(path);
        else if (!asked.isEmpty() && !asked.contains(StandardOpenOption.CREATE)) present(path);
        boolean empties = asked.isEmpty() || asked.contains(StandardOpenOption.TRUNCATE_EXISTING);
        OpenFile file = open(path, empties ? OpenFile.REPLACE : OpenFile.APPEND);
        if (file.size() == 0 || asked.contains(StandardOpenOption.APPEND)) return new FileOutput(file);
        return new FileOutput(file) {
            long position;

            public void write(byte[] bytes, int offset, int length) throws IOException {
                file().write(position, bytes, offset, length);
                position += length;
            }
        };
    }
    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, StandardCharsets.UTF_8);
    }
    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new InputStreamReader(new StrictInput(open(path, OpenFile.READ), charset), charset));
    }
    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, StandardCharsets.UTF_8, options);
    }
    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
            throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset));
    }
    public static byte[] readAllBytes(Path path) throws IOException {
        OpenFile file = open(path, OpenFile.READ);
        byte[] bytes = new byte[(int) file.size()];
        file.read(0, bytes, 0, bytes.length);
        return bytes;
    }
    public static String readString(Path path) throws IOException { return new String(readAllBytes(path)); }
    public static String readString(Path path, Charset charset) throws IOException {
        return new String(readAllBytes(path), charset);
    }
    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, StandardCharsets.UTF_8);
    }
    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        List<String> lines = new ArrayList<>();
        BufferedReader in = newBufferedReader(path, charset);
        for (String line; (line = in.readLine()) != null; ) lines.add(line);
        return lines;
    }
    public static Stream<String> lines(Path path) throws IOException { return newBufferedReader(path).lines(); }
    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        return newBufferedReader(path, charset).lines();
    }
    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        newOutputStream(path, options).write(bytes);
        return path;
    }
    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
            throws IOException {
        return write(path, lines, StandardCharsets.UTF_8, options);
    }
    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
            throws IOException {
        try (Writer out = newBufferedWriter(path, charset, options)) {
            for (CharSequence line : lines) out.write(line + "\n");
        }
        return path;
    }
    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return write(path, text.toString().getBytes(), options);
    }
    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
            throws IOException {
        return write(path, text.toString().getBytes(charset), options);
    }

    public static Path createFile(Path path) throws IOException { return write(absent(path), new byte[0]); }
    public static Path createDirectory(Path path) throws IOException {
        return check(path, Disk.createFolder(path.toString()));
    }
    public static Path createDirectories(Path path) throws IOException {
        if (file(path).getParentFile() != null && file(path).getParentFile().mkdirs()) path = path.toAbsolutePath();
        return isDirectory(path) ? path : createDirectory(path);
    }
    private static Path unused(Path folder, String prefix, String suffix) {
        Path path;
        for (Random random =
            new Random(); exists(path = folder.resolve(prefix + (random.nextLong() >>> 1) + suffix)); ) {}
        return path;
    }
    public static Path createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(Paths.get("/tmp"), prefix, suffix);
    }
    public static Path createTempFile(Path folder, String prefix, String suffix) throws IOException {
        return createFile(unused(folder, Objects.toString(prefix, ""), Objects.toString(suffix, ".tmp")));
    }
    public static Path createTempDirectory(String prefix) throws IOException {
        return createDirectory(unused(Paths.get("/tmp"), Objects.toString(prefix, ""), ""));
    }
    public static void delete(Path path) throws IOException { check(path, Disk.remove(path.toString())); }
    public static boolean deleteIfExists(Path path) throws IOException {
        if (!exists(path)) return false;
        delete(path);
        return true;
    }
    public static boolean isSameFile(Path a, Path b) throws IOException { return isSame(present(a), present(b)); }
    private static boolean isSame(Path a, Path b) {
        return Disk.resolve(a.toString()).equals(Disk.resolve(b.toString()));
    }
    private static Path vacate(Path path, CopyOption[] options) throws IOException {
        List<CopyOption> asked = Arrays.asList(options);
        if (asked.contains(StandardCopyOption.REPLACE_EXISTING) || asked.contains(StandardCopyOption.ATOMIC_MOVE)) {
            deleteIfExists(path);
        }
        return absent(path);
    }
    public static Path copy(Path from, Path to, CopyOption... options) throws IOException {
        if (isSame(present(from), to)) return to;
        return isDirectory(from)
            ? createDirectory(vacate(to, options)) : write(vacate(to, options), readAllBytes(from));
    }
    public static long copy(InputStream from, Path to, CopyOption... options) throws IOException {
        return Streams.copy(from, newOutputStream(vacate(to, options)));
    }
    public static long copy(Path from, OutputStream to) throws IOException {
        return Streams.copy(newInputStream(from), to);
    }
    public static Path move(Path from, Path to, CopyOption... options) throws IOException {
        return isSame(present(from), to) ? to : check(to, Disk.rename(from.toString(), vacate(to, options).toString()));
    }
    private static Stream<Path> children(Path folder) {
        return Arrays.stream(file(folder).list()).map(name -> folder.resolve(name));
    }
    public static Stream<Path> list(Path folder) throws IOException {
        if (!isDirectory(present(folder))) throw new NotDirectoryException(folder.toString());
        return children(folder);
    }
    public static DirectoryStream<Path> newDirectoryStream(Path folder) throws IOException {
        return list(folder)::iterator;
    }
    public static DirectoryStream<Path> newDirectoryStream(Path folder, String glob) throws IOException {
        String regex = glob.replaceAll("[.+()^$|]", "\\\\$0").replace("*", ".*").replace('?', '.').replace("[!", "[^")
            .replaceAll(",(?=[^{]*\\})", "|").replace('{', '(').replace('}', ')');
        return list(folder).filter(path -> path.getFileName().toString().matches(regex))::iterator;
    }
    /** The path and everything below it. */
    public static Stream<Path> walk(Path start) throws IOException { return walk(start, Integer.MAX_VALUE); }
    public static Stream<Path> walk(Path start, int depth) throws IOException { return below(present(start), depth); }
    private static Stream<Path> below(Path start, int depth) {
        Stream<Path> itself = Stream.<Path>ofNullable(start);
        if (depth == 0 || !isDirectory(start)) return itself;
        return Stream.concat(itself, children(start).<Path>flatMap(child -> below(child, depth - 1)));
    }
}

public class FileSystemException extends IOException {
    private final String file;

    public FileSystemException(String file) { this(file, null, null); }
    public FileSystemException(String file, String other, String reason) {
        super(file + (other == null ? "" : " -> " + other) + (reason == null ? "" : ": " + reason));
        this.file = file;
    }
    public String getFile() { return file; }
}

public class NoSuchFileException extends FileSystemException {
    public NoSuchFileException(String file) { super(file); }
}

public class FileAlreadyExistsException extends FileSystemException {
    public FileAlreadyExistsException(String file) { super(file); }
}

public class DirectoryNotEmptyException extends FileSystemException {
    public DirectoryNotEmptyException(String file) { super(file); }
}

public class NotDirectoryException extends FileSystemException {
    public NotDirectoryException(String file) { super(file); }
}

public class AccessDeniedException extends FileSystemException {
    public AccessDeniedException(String file) { super(file); }
}

public class FileSystemNotFoundException extends RuntimeException {
    public FileSystemNotFoundException() {}
    public FileSystemNotFoundException(String message) { super(message); }
}
