package biglab;

import java.util.Locale;

/** Something that real Java can do and biglab cannot. It is an Error, so that no catch of Exception hides it. */
public class NotSupported extends Error {
    public NotSupported(String thing) { super(thing); }
    public String getMessage() { return super.getMessage() + " is not supported in biglab"; }
}

// What a format needs of an argument. A native cannot ask for it, since that would call Java.
public final class Shown {
    // A native knows these slots.
    private final String className, text;
    private final int hash;
    private Long millis;
    private int offset;

    public Shown(Object arg, boolean needsHash) {
        className = arg.getClass().getName();
        text = "" + arg;
        hash = needsHash ? arg.hashCode() : 0;
        if (arg instanceof Timed) {
            millis = ((Timed) arg).millis$();
            offset = ((Timed) arg).offset$();
        }
    }
}

// What %t can show. The dollars keep these names out of a student's way.
public interface Timed {
    long millis$();
    int offset$();
}

public final class Separators {
    public static Locale usual;

    // The decimal point and the separator of thousands.
    public static String of(Locale locale) {
        if (locale == null) locale = usual;
        String language = locale == null ? "" : locale.getLanguage();
        if (language.isEmpty() || "en zh ja ko".contains(language) || locale.getCountry().equals("MX")) return ".,";
        if ("de it es pt nl tr da id in vi el ro".contains(language) && !locale.getCountry().equals("CH")) return ",.";
        if ("fr ru pl cs sv fi no uk hu".contains(language)) return ",\u00a0";
        throw new NotSupported("The locale " + locale);
    }

    public static void requireEnglish(Locale locale, String pattern) {
        if (!locale.getLanguage().matches("(en)?") && pattern.replaceAll("'.*?'", "").matches(".*(MMM|E).*")) {
            throw new NotSupported("Naming months and days in the locale " + locale);
        }
    }
}
