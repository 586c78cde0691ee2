import java.util.*;

class Warnings {
    @Deprecated
    static class Old {}

    void use(List raw, Object any, List<String> names, Legacy legacy) {
        List<String> converted = raw;
        raw.add("a");
        raw.get(0);
        raw.contains("a");
        List<?> wild = raw;
        List<String> cast = (List<String>) any;
        ArrayList<String> narrowed = (ArrayList<String>) names;
        legacy.run();
        legacy.size = 1;
        new Old();
        @SuppressWarnings("unchecked")
        List<String> quiet = raw;
    }

    @SuppressWarnings({"unchecked", "deprecation"})
    <T> T[] quiet(Legacy legacy) {
        legacy.run();
        return (T[]) new Object[0];
    }
}

class Legacy {
    @Deprecated
    int size;

    @Deprecated
    void run() {}
}
