import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import java.util.zip.*;

public class Inputs {
    interface Attempt { Object get() throws Exception; }

    static void show(Attempt... attempts) {
        StringJoiner line = new StringJoiner(" | ");
        for (Attempt attempt : attempts) {
            try { line.add(Arrays.deepToString(new Object[] {attempt.get()})); } catch (Exception e) { line.add(e.toString()); }
        }
        System.out.println(line);
    }
    static List<String> tokens(String text, String delimiter) {
        List<String> all = new ArrayList<>();
        new Scanner(new StringReader(text)).useDelimiter(delimiter).forEachRemaining(all::add);
        return all;
    }
    static String parts(URI u) {
        return u + " " + Arrays.asList(u.getScheme(), u.getAuthority(), u.getHost(), u.getPort(), u.getPath(), u.getQuery(), u.getFragment());
    }
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        show(in::nextInt, in::nextLine, in::nextInt, in::nextLong, in::hasNextInt, in::nextDouble, in::nextBoolean, in::nextDouble,
            in::nextLine, in::nextLine, () -> in.findInLine("\\d+"), in::next, in::hasNext, in::hasNextLine, in::next, in::nextLine);
        show(() -> tokens(",a,,b,", ","), () -> tokens("a, b\nc", "\\s*,\\s*|\n"), () -> tokens("abc", ""), () -> tokens("a\nb\n", "\\A"), () -> tokens("a\nb\n", "\\Z").get(0));
        PrintWriter forgotten = new PrintWriter("forgotten.txt");
        for (int i = 0; i < 2000; i++) forgotten.println("line é " + i);
        show(() -> new File("forgotten.txt").length(), () -> Files.lines(Paths.get("forgotten.txt")).limit(600).filter(s -> s.contains("é")).count(),
            () -> new FileReader("no/such"), () -> new FileWriter("no/such"), () -> new FileReader("."), () -> new File("no/such").createNewFile(),
            () -> new BufferedReader(new StringReader("a\r\nb\r\rc\n\nd")).lines().toArray(),
            () -> { BufferedReader r = new BufferedReader(new StringReader("a\nb")); r.mark(9); r.readLine(); r.reset(); String s = r.readLine(); r.close(); return s + r.readLine(); });
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(new FileOutputStream("data.gz")))) {
            out.writeUTF("é\0😀"); out.writeShort(-2); out.writeDouble(0.1); out.writeChars("hi");
        }
        DataInputStream data = new DataInputStream(new BufferedInputStream(new GZIPInputStream(new FileInputStream("data.gz"))));
        show(() -> data.readUTF().length(), data::readUnsignedShort, data::readDouble, data::readInt, data::read, data::readInt);
        RandomAccessFile file = new RandomAccessFile("random.bin", "rw");
        file.writeBytes("one\ntwo\n"); file.seek(2); file.write('E'); file.seek(10); file.writeInt(7); file.seek(0);
        show(file::readLine, file::getFilePointer, file::length, () -> Files.readAllBytes(Paths.get("random.bin")));
        Path deep = Files.createDirectories(Paths.get("a", "b")), note = deep.resolve("n.txt");
        show(() -> Files.write(note, Arrays.asList("x", "y")), () -> Files.write(note, "z".getBytes(), StandardOpenOption.APPEND), () -> Files.readAllLines(note),
            () -> Files.copy(note, note.resolveSibling("m.txt")), () -> Files.move(note, deep.resolve("m.txt")), () -> Files.size(Paths.get("none")),
            () -> Files.walk(Paths.get("a")).sorted().collect(Collectors.toList()), () -> new File("a").delete(), () -> Files.deleteIfExists(deep),
            () -> Paths.get("/a/./b/../../../c").normalize(), () -> Paths.get("a/b").relativize(Paths.get("a/c/d")), () -> new File("a//b/", "c").getParent());
        show(() -> parts(new URI("hdfs://me@node:9000/a%20b/c.txt?x=1#link")), () -> parts(new URI("file:///tmp/x")), () -> parts(new URI("s3://my_bucket/k")),
            () -> parts(new URI("hdfs", "n:1", "/a b/100%", null, "f")), () -> new URI("/a b"), () -> new URI("C:\\data"), () -> new URI("hdfs://a b/c"), () -> URI.create("://x"),
            () -> new URI("x://h/a/b").resolve("../c/./d"), () -> new URI("/a/").relativize(new URI("/a/b/c")), () -> new URL("hdfs://x/y"), () -> new URL("x"),
            () -> new URL("http://Example.org:81/p?q#r").getFile(), () -> URLEncoder.encode("a b&é", "UTF-8"), () -> URLDecoder.decode("a+%C3%A9", "UTF-8"));
        ByteBuffer buffer = ByteBuffer.allocate(10).putInt(258).order(ByteOrder.LITTLE_ENDIAN).putFloat(1.5f);
        show(buffer::array, () -> buffer.putInt(1), () -> buffer.flip(), buffer::getInt, buffer::getFloat, buffer::get, () -> buffer.getInt(7));
        Properties settings = new Properties();
        settings.load(new StringReader("# note\n a = 1\nb:two \\\n  lines\nc\\ d e\\t\nempty"));
        StringWriter saved = new StringWriter();
        settings.store(saved, null);
        show(() -> settings, () -> settings.getProperty("z", "none"), () -> saved.toString().replaceFirst("#.*\n", "").split("\n"));
    }
}
