package org.apache.commons.io;

import biglab.*;
import java.io.*;
import java.nio.charset.Charset;
import java.util.*;
import java.util.stream.Collectors;

/** Reads and copies whole streams. Hadoop has another class of this name, with copyBytes. */
public class IOUtils {
    public static int copy(InputStream from, OutputStream to) throws IOException {
        return (int) Streams.copy(from, to);
    }
    public static int copy(Reader from, Writer to) throws IOException { return (int) Streams.copy(from, to); }
    public static long copyLarge(InputStream from, OutputStream to) throws IOException {
        return Streams.copy(from, to);
    }
    public static void copy(InputStream from, Writer to, String charset) throws IOException {
        to.write(toString(from, charset));
    }
    public static void copy(InputStream from, Writer to, Charset charset) throws IOException {
        to.write(toString(from, charset));
    }
    public static byte[] toByteArray(InputStream in) throws IOException { return in.readAllBytes(); }
    public static String toString(InputStream in) throws IOException { return new String(in.readAllBytes()); }
    public static String toString(InputStream in, String charset) throws IOException {
        return new String(in.readAllBytes(), charset);
    }
    public static String toString(InputStream in, Charset charset) throws IOException {
        return new String(in.readAllBytes(), charset);
    }
    public static String toString(Reader in) throws IOException {
        StringWriter text = new StringWriter();
        copy(in, text);
        return text.toString();
    }
    public static List<String> readLines(Reader in) throws IOException {
        return new BufferedReader(in).lines().collect(Collectors.<String>toList());
    }
    public static List<String> readLines(InputStream in) throws IOException { return readLines(in, "UTF-8"); }
    public static List<String> readLines(InputStream in, String charset) throws IOException {
        return readLines(new InputStreamReader(in, charset));
    }
    public static List<String> readLines(InputStream in, Charset charset) throws IOException {
        return readLines(in, charset.name());
    }
    public static InputStream toInputStream(String text, String charset) throws IOException {
        return new ByteArrayInputStream(text.getBytes(charset));
    }
    public static InputStream toInputStream(String text, Charset charset) {
        return new ByteArrayInputStream(text.getBytes(charset));
    }
    public static void write(byte[] bytes, OutputStream out) throws IOException { out.write(bytes); }
    public static void write(String text, OutputStream out) throws IOException { out.write(text.getBytes()); }
    public static void write(String text, OutputStream out, String charset) throws IOException {
        out.write(text.getBytes(charset));
    }
    public static void write(String text, OutputStream out, Charset charset) throws IOException {
        out.write(text.getBytes(charset));
    }
    public static void closeQuietly(Closeable... streams) {
        for (int i = 0; streams != null && i < streams.length; i++) {
            try { if (streams[i] != null) streams[i].close(); } catch (IOException ignored) {}
        }
    }
}

/** Reads, writes, copies and removes local files. */
public class FileUtils {
    public static FileInputStream openInputStream(File file) throws IOException { return new FileInputStream(file); }
    public static FileOutputStream openOutputStream(File file) throws IOException {
        return openOutputStream(file, false);
    }
    public static FileOutputStream openOutputStream(File file, boolean append) throws IOException {
        file.getAbsoluteFile().getParentFile().mkdirs();
        return new FileOutputStream(file, append);
    }
    public static byte[] readFileToByteArray(File file) throws IOException {
        return openInputStream(file).readAllBytes();
    }
    public static String readFileToString(File file) throws IOException { return readFileToString(file, "UTF-8"); }
    public static String readFileToString(File file, String charset) throws IOException {
        return IOUtils.toString(openInputStream(file), charset);
    }
    public static String readFileToString(File file, Charset charset) throws IOException {
        return readFileToString(file, charset.name());
    }
    public static List<String> readLines(File file) throws IOException { return readLines(file, "UTF-8"); }
    public static List<String> readLines(File file, String charset) throws IOException {
        return IOUtils.readLines(openInputStream(file), charset);
    }
    public static List<String> readLines(File file, Charset charset) throws IOException {
        return readLines(file, charset.name());
    }
    public static void writeByteArrayToFile(File file, byte[] bytes) throws IOException {
        openOutputStream(file).write(bytes);
    }
    public static void writeStringToFile(File file, String text) throws IOException {
        writeStringToFile(file, text, "UTF-8");
    }
    public static void writeStringToFile(File file, String text, String charset) throws IOException {
        writeStringToFile(file, text, charset, false);
    }
    public static void writeStringToFile(File file, String text, Charset charset) throws IOException {
        writeStringToFile(file, text, charset, false);
    }
    public static void writeStringToFile(File file, String text, Charset charset, boolean append) throws IOException {
        writeStringToFile(file, text, charset.name(), append);
    }
    public static void writeStringToFile(File file, String text, String charset, boolean append) throws IOException {
        openOutputStream(file, append).write(text.getBytes(charset));
    }
    public static void writeLines(File file, Collection<?> lines) throws IOException {
        try (Writer out = new OutputStreamWriter(openOutputStream(file))) {
            for (Object line : lines) out.write(Objects.toString(line, "") + "\n");
        }
    }
    public static void copyFile(File from, File to) throws IOException {
        writeByteArrayToFile(to, readFileToByteArray(from));
    }
    public static void copyInputStreamToFile(InputStream in, File to) throws IOException {
        writeByteArrayToFile(to, in.readAllBytes());
    }
    public static void forceMkdir(File folder) throws IOException {
        java.nio.file.Files.createDirectories(folder.toPath());
    }
    public static boolean deleteQuietly(File file) {
        if (file != null && file.isDirectory()) for (File child : file.listFiles()) deleteQuietly(child);
        return file != null && file.delete();
    }
    public static void deleteDirectory(File folder) throws IOException {
        Checks.argument(!folder.isFile(), folder + " is not a directory");
        deleteQuietly(folder);
    }
    public static void cleanDirectory(File folder) throws IOException { deleteDirectory(folder); folder.mkdir(); }
    public static void forceDelete(File file) throws IOException {
        if (!deleteQuietly(file)) throw new FileNotFoundException("File does not exist: " + file);
    }
}

public class FilenameUtils {
    public static String getName(String path) { return path == null ? null : path.replaceFirst(".*[/\\\\]", ""); }
    public static String getBaseName(String path) { return removeExtension(getName(path)); }
    public static String removeExtension(String path) {
        return path == null ? null : path.replaceFirst("\\.[^./\\\\]*$", "");
    }
    public static String getExtension(String path) {
        return org.apache.commons.lang3.StringUtils.substringAfterLast(getName(path), ".");
    }
}
