import java.util.*;

class Expressions {
    static final int LIMIT = 10;
    int count;
    private enum Color { RED, GREEN }

    static void nothing() {}

    void conversions(long big, double real, Object any, Integer boxed, String text) {
        int a = big;
        float b = 1.5;
        byte c = 200;
        byte d = 100;
        char e = -1;
        Long f = 1;
        Double g = 1;
        Character h = 65;
        String i = 'c';
        char j = "c";
        boolean k = 1;
        String l = any;
        int m = null;
        int n = (int) text;
        String o = (String) boxed;
        long p = (long) any;
        Long q = (Long) 1;
        short r = (short) boxed;
        int s = nothing();
        List<String> t = new ArrayList<Integer>();
        List<Object> u = new ArrayList<String>();
        int[] v = {1, 2.0};
        int w = {1};
        long[] x = new int[big];
        String y = real > 0 ? 1 : "one";
        int z = real > 0 ? 1 : 2.0;
        List<Integer> aa = (List<Integer>) new ArrayList<String>();
    }

    void operators(int i, boolean b, String s, Object o, Integer boxed, int[] array, List<String> list) {
        if (i = 1) {}
        if (s == 1) {}
        if (i == b) {}
        if (o == 1) {}
        if (i == null) {}
        if (s == boxed) {}
        if (s < "a") {}
        if (i && b) {}
        if (!i) {}
        if (0 < i < 10) {}
        if (s == 'c') {}
        s++;
        s -= 1;
        i += "a";
        boxed += 1.5;
        o += "a";
        b += 1;
        5 = i;
        (i + 1)++;
        s.length() = 1;
        LIMIT = 1;
        array.length = 1;
        i = 1.5 << 2;
        s = "a" + nothing();
        i = s[0];
        s = list[0];
        if (i instanceof Integer) {}
        if (s instanceof Integer) {}
        if (o instanceof List<String>) {}
        if (o instanceof int) {}
        i.toString();
        i = array.length();
        i = s.length;
        i = list.length();
    }

    static void names(String text) {
        count++;
        this.count++;
        names2(text);
        operators(1, true, "", null, 1, null, null);
        System.out.println(txet);
        system.out.println(text);
        System.out.printline(text);
        System.Out.println(text);
        string other = text;
        int text = 1;
        Object a = String;
        Object b = Map.Entry;
        Object c = java.util;
        java.util.Lists d;
        java.utils.List e;
        Foo.bar();
        String.length();
        Object f = Color.BLUE;
        Object g = Expressions.count;
        for (int i = 0; i < 1; i++) { int i; }
        System.out.println(i);
        System.out.println(nothing());
        List<int> h;
        Map<String> j;
        String<Integer> k;
        Map.Entri<String, String> l;
    }

    int statements(long big, Color color, String text, int i, Map<String, Integer> map) {
        switch (big) { case 1: }
        switch (color) { case Color.RED: case BLUE: case GREEN: case GREEN: }
        switch (text) { case 1: case text: case "a": case "a": default: default: }
        switch (i) { case i: case "a": case 'a': case 97: case LIMIT: }
        for (String each : text) {}
        for (String each : map) {}
        for (String each : map.values()) {}
        for (int each : new double[0]) {}
        while (i) {}
        break;
        continue;
        outer: for (;;) { continue inner; }
        block: { continue block; }
        throw text;
        try (String resource = text) {} catch (String wrong) {}
        try {} catch (RuntimeException | IllegalStateException both) {}
        synchronized (i) {}
        return;
        return text;
    }

    void result() {
        return 1;
    }

    <T> void creation() {
        new List<String>();
        new Color();
        new T();
        Object a = new T[1];
        Object b = new List<String>[1];
        Object c = new ArrayList<?>();
        Object d = T.class;
        Object e = new String<>();
        Object f = new Comparator<>() {};
        Object g = new Runnable() {};

        Object i = new Expressions(1);
        Object j = new Object().clone();
    }
}
