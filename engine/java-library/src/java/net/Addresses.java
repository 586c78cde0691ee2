// Addresses are only taken apart and put together. There is no network.
package java.net;

import biglab.*;
import java.io.*;
import java.nio.charset.*;
import java.util.*;

/** An address of the form scheme://authority/path?query#fragment. */
public final class URI implements Comparable<URI>, Serializable {
    private static final String PLAIN = "_-!.~'()*", IN_PATH = PLAIN + ":@&=+$,;/", ANYWHERE = IN_PATH + "?[]";
    private final String text;
    private String scheme, specific, authority, path, query, fragment;

    public URI(String text) throws URISyntaxException {
        this.text = text;
        int at = 0, colon = find(":/?#", 0), end = find("#", 0);
        if (text.startsWith(":", colon)) {
            if (colon == 0) throw new URISyntaxException(text, "Expected scheme name", 0);
            if (!Character.isLetter(text.charAt(0))) {
                throw new URISyntaxException(text, "Illegal character in scheme name", 0);
            }
            scheme = part(0, colon, "+-.", "scheme name");
            at = colon + 1;
            if (at == end) throw new URISyntaxException(text, "Expected scheme-specific part", at);
        }
        specific = text.substring(at, end);
        if (scheme != null && !text.startsWith("/", at)) {
            part(at, end, ANYWHERE, "opaque part");
        } else {
            if (text.startsWith("//", at)) {
                int start = at + 2;
                at = find("/?#", start);
                if (start == text.length()) throw new URISyntaxException(text, "Expected authority", start);
                try {
                    if (at > start) authority = part(start, at, ANYWHERE, "authority");
                } catch (URISyntaxException e) {
                    throw new URISyntaxException(text, e.getReason(), start);
                }
            }
            path = part(at, at = find("?#", at), IN_PATH, "path");
            if (at < end) query = part(at + 1, end, ANYWHERE, "query");
        }
        if (end < text.length()) fragment = part(end + 1, text.length(), ANYWHERE, "fragment");
    }
    public URI(String scheme, String specific, String fragment) throws URISyntaxException {
        this(join(scheme, null, quote(specific, ANYWHERE + "%"), null, quote(fragment, ANYWHERE)));
    }
    public URI(String scheme, String host, String path, String fragment) throws URISyntaxException {
        this(scheme, host, path, null, fragment);
    }
    public URI(String scheme, String user, String host, int port, String path, String query, String fragment)
            throws URISyntaxException {
        this(scheme, host == null
            ? null : around("", user, "@") + host + (port < 0 ? "" : ":" + port), path, query, fragment);
    }
    public URI(String scheme, String authority, String path, String query, String fragment) throws URISyntaxException {
        this(checked(scheme, path,
            join(scheme, quote(authority, ANYWHERE), quote(path, IN_PATH), quote(query, ANYWHERE + "%"),
            quote(fragment, ANYWHERE))));
    }
    public static URI create(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
    private static String checked(String scheme, String path, String text) throws URISyntaxException {
        if (scheme == null || path == null || path.isEmpty() || path.startsWith("/")) return text;
        throw new URISyntaxException(text, "Relative path in absolute URI");
    }
    private static String around(String before, String part, String after) {
        return part == null ? "" : before + part + after;
    }
    private static String join(String scheme, String authority, String path, String query, String fragment) {
        return around("", scheme, ":") + around("//", authority, "") + around("", path, "") + around("?", query, "")
            + around("#", fragment, "");
    }
    private int find(String stops, int at) {
        while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) at++;
        return at;
    }
    private static boolean isLegal(char c, String marks) {
        return c > 127 ? !Character.isSpaceChar(c) && c > 159 : Character.isLetterOrDigit(c) || marks.indexOf(c) >= 0;
    }
    private String part(int from, int to, String marks, String name) throws URISyntaxException {
        for (int i = from; i < to; i++) {
            if (isLegal(text.charAt(i), marks)) continue;
            if (text.charAt(i) != '%') throw new URISyntaxException(text, "Illegal character in " + name, i);
            if (i + 3 > to || Character.digit(text.charAt(i + 1), 16) < 0
                    || Character.digit(text.charAt(i + 2), 16) < 0) {
                throw new URISyntaxException(text, "Malformed escape pair", i);
            }
        }
        return text.substring(from, to);
    }
    private static String quote(String text, String marks) {
        if (text == null) return null;
        StringBuilder quoted = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (isLegal(c, marks)) quoted.append(c);
            else for (byte each : String.valueOf(c).getBytes()) quoted.append(String.format("%%%02X", each));
        }
        return quoted.toString();
    }
    private static String unquote(String text) {
        return text == null || text.indexOf('%') < 0 ? text : URLDecoder.decode(text.replace("+", "%2B"));
    }
    // 1 is the user, 2 the host and 3 the port. A name such as my_host makes all three null.
    private String server(int group) {
        String form = "(?:([^@]*)@)?([a-zA-Z0-9][a-zA-Z0-9.-]*|\\[.*\\])(?::(\\d*))?";
        String part = authority != null && authority.matches(form) ? authority.replaceFirst(form, "$" + group) : "";
        return part.isEmpty() ? null : part;
    }
    public String getScheme() { return scheme; }
    public String getSchemeSpecificPart() { return unquote(specific); }
    public String getAuthority() { return unquote(authority); }
    public String getUserInfo() { return unquote(server(1)); }
    public String getHost() { return server(2); }
    public int getPort() { return server(3) == null ? -1 : Integer.parseInt(server(3)); }
    public String getPath() { return unquote(path); }
    public String getQuery() { return unquote(query); }
    /** What follows the #. For a cache file, it is the name that a task opens. */
    public String getFragment() { return unquote(fragment); }
    public String getRawSchemeSpecificPart() { return specific; }
    public String getRawAuthority() { return authority; }
    public String getRawPath() { return path; }
    public String getRawQuery() { return query; }
    public String getRawFragment() { return fragment; }
    public boolean isAbsolute() { return scheme != null; }
    public boolean isOpaque() { return path == null; }
    private static String tidy(String path) {
        String tidy = Names.withoutDots(path, false), last = path.substring(path.lastIndexOf('/') + 1);
        boolean isFolder = last.isEmpty() || last.equals(".") || last.equals("..") && !tidy.endsWith("..");
        return isFolder && !tidy.isEmpty() && !tidy.endsWith("/") ? tidy + "/" : tidy;
    }
    public URI normalize() {
        return isOpaque() || tidy(path).equals(path)
            ? this : create(join(scheme, authority, tidy(path), query, fragment));
    }
    public URI resolve(String other) { return resolve(create(other)); }
    public URI resolve(URI other) {
        if (other.scheme != null || isOpaque()) return other;
        if (other.text.startsWith("#")) return create(join(scheme, authority, path, query, other.fragment));
        boolean isWhole = other.authority != null || other.path.startsWith("/");
        String full = isWhole ? other.path : tidy(path.substring(0, path.lastIndexOf('/') + 1) + other.path);
        return create(join(scheme, other.authority != null
            ? other.authority : authority, full, other.query, other.fragment));
    }
    public URI relativize(URI other) {
        if (isOpaque() || other.isOpaque() || !origin().equals(other.origin())) return other;
        String base = tidy(path), full = tidy(other.path);
        if (!base.equals(full) && !base.endsWith("/")) base += "/";
        return full.startsWith(base)
            ? create(join(null, null, full.substring(base.length()), other.query, other.fragment)) : other;
    }
    public URL toURL() throws MalformedURLException {
        Checks.argument(isAbsolute(), "URI is not absolute");
        return new URL(text);
    }
    private String origin() { return join(scheme, authority, null, null, null).toLowerCase(); }
    private String identity() { return origin() + join(null, null, isOpaque() ? specific : path, query, fragment); }
    public int compareTo(URI other) { return identity().compareTo(other.identity()); }
    public boolean equals(Object other) { return other instanceof URI && compareTo((URI) other) == 0; }
    public int hashCode() { return identity().hashCode(); }
    public String toASCIIString() {
        StringBuilder ascii = new StringBuilder();
        for (byte each : text.getBytes()) ascii.append(each < 0 ? String.format("%%%02X", each) : "" + (char) each);
        return ascii.toString();
    }
    public String toString() { return text; }
}

public class URISyntaxException extends Exception {
    private final String input, reason;
    private final int index;

    public URISyntaxException(String input, String reason) { this(input, reason, -1); }
    public URISyntaxException(String input, String reason, int index) {
        super(reason + (index < 0 ? "" : " at index " + index) + ": " + input);
        this.input = input;
        this.reason = reason;
        this.index = index;
    }
    public String getInput() { return input; }
    public String getReason() { return reason; }
    public int getIndex() { return index; }
}

/** An address that can be opened: file:, or hdfs: once Hadoop's FsUrlStreamHandlerFactory is set. */
public final class URL implements Serializable {
    private static final String FORM = "(?s)([a-zA-Z][\\w+.-]*):(?://([^/?#]*))?([^?#]*)(\\?[^#]*)?(#.*)?";
    private static URLStreamHandlerFactory factory;
    private final String text;
    private final URLStreamHandler handler;

    public URL(String text) throws MalformedURLException {
        if (text == null || !text.trim().matches(FORM)) throw new MalformedURLException("no protocol: " + text);
        this.text = text.trim().replaceFirst("^(\\w+:)///", "$1/");
        handler = factory == null ? null : factory.createURLStreamHandler(getProtocol());
        if (handler == null && !getProtocol().matches("https?|ftp|file|jar|mailto")) {
            throw new MalformedURLException("unknown protocol: " + getProtocol());
        }
    }
    public URL(String protocol, String host, String file) throws MalformedURLException {
        this(protocol, host, -1, file);
    }
    public URL(String protocol, String host, int port, String file) throws MalformedURLException {
        this(protocol + "://" + host + (port < 0 ? "" : ":" + port) + file);
    }
    public static void setURLStreamHandlerFactory(URLStreamHandlerFactory handlers) {
        if (factory != null) throw new Error("factory already defined");
        factory = handlers;
    }
    private String part(String groups) { return text.replaceFirst(FORM, groups); }
    private static String unmarked(String part) { return part.isEmpty() ? null : part.substring(1); }
    public String getProtocol() { return part("$1").toLowerCase(); }
    public String getAuthority() { return part("$2").isEmpty() ? null : part("$2"); }
    public String getHost() { return part("$2").replaceAll(".*@|:\\d*$", ""); }
    public int getPort() {
        return part("$2").matches(".*:\\d+") ? Integer.parseInt(part("$2").replaceAll(".*:", "")) : -1;
    }
    public String getPath() { return part("$3"); }
    public String getFile() { return part("$3$4"); }
    public String getQuery() { return unmarked(part("$4")); }
    public String getRef() { return unmarked(part("$5")); }
    public URLConnection openConnection() throws IOException {
        if (handler != null) return handler.openConnection(this);
        if (!getProtocol().equals("file")) throw new NotSupported("Opening " + getProtocol() + ": addresses");
        return new URLConnection(this) {
            public void connect() {}
            public InputStream getInputStream() throws IOException {
                return new FileInputStream(URLDecoder.decode(getPath().replace("+", "%2B")));
            }
        };
    }
    public InputStream openStream() throws IOException { return openConnection().getInputStream(); }
    public URI toURI() throws URISyntaxException { return new URI(text); }
    public String toExternalForm() { return text; }
    public boolean equals(Object other) { return other instanceof URL && text.equals(other.toString()); }
    public int hashCode() { return text.hashCode(); }
    public String toString() { return text; }
}

public interface URLStreamHandlerFactory {
    URLStreamHandler createURLStreamHandler(String protocol);
}

public abstract class URLStreamHandler {
    protected abstract URLConnection openConnection(URL url) throws IOException;
}

public abstract class URLConnection {
    protected URL url;

    protected URLConnection(URL url) { this.url = url; }
    public abstract void connect() throws IOException;
    public URL getURL() { return url; }
    public InputStream getInputStream() throws IOException { throw new IOException("protocol doesn't support input"); }
}

public class URLEncoder {
    private URLEncoder() {}
    @Deprecated
    public static String encode(String text) { return encode(text, StandardCharsets.UTF_8); }
    public static String encode(String text, String charset) throws UnsupportedEncodingException {
        return encode(text, Streams.charset(charset));
    }
    public static String encode(String text, Charset charset) {
        StringBuilder encoded = new StringBuilder();
        for (byte each : text.getBytes(charset)) {
            boolean isPlain = each > 0 && Character.isLetterOrDigit((char) each) || ".-*_".indexOf(each) >= 0;
            encoded.append(isPlain ? "" + (char) each : each == ' ' ? "+" : String.format("%%%02X", each));
        }
        return encoded.toString();
    }
}

public class URLDecoder {
    private URLDecoder() {}
    @Deprecated
    public static String decode(String text) { return decode(text, StandardCharsets.UTF_8); }
    public static String decode(String text, String charset) throws UnsupportedEncodingException {
        return decode(text, Streams.charset(charset));
    }
    public static String decode(String text, Charset charset) {
        byte[] bytes = text.replace('+', ' ').getBytes(charset);
        int count = 0;
        for (int i = 0; i < bytes.length; i++) {
            if ((bytes[count++] = bytes[i]) != '%') continue;
            Checks.argument((i += 2) < bytes.length, "URLDecoder: Incomplete trailing escape (%) pattern");
            try {
                bytes[count - 1] = (byte) Integer.parseInt(new String(bytes, i - 1, 2), 16);
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException("URLDecoder: Illegal hex characters in escape (%) pattern - "
                    + e.getMessage());
            }
        }
        return new String(bytes, 0, count, charset);
    }
}

public class MalformedURLException extends IOException {
    public MalformedURLException() {}
    public MalformedURLException(String message) { super(message); }
}

public class UnknownHostException extends IOException {
    public UnknownHostException() {}
    public UnknownHostException(String message) { super(message); }
}

public class SocketException extends IOException {
    public SocketException() {}
    public SocketException(String message) { super(message); }
}

public class ConnectException extends SocketException {
    public ConnectException() {}
    public ConnectException(String message) { super(message); }
}
