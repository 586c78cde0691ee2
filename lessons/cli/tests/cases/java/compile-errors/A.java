import java.util.*;
public class A {
    interface Shape { double area(); }
    static class Sq implements Shape { double area() { return 1; } }
    static class P { P(int x) {} private int secret; }
    static class Q extends P { }
    int count;
    enum Day { MON }
    public static void main(String[] args) {
        count++;
        List<int> l = new ArrayList<>();
        String s = 'a';
        float f = 1.5;
        int n = args.length();
        int m = s.length;
        if (n = 3) { }
        Shape sh = new Shape();
        Map<String, Integer> map = new HashMap<>();
        for (String k : map) { }
        map.put(1, "a");
        int n = 2;
        s[0] = 'x';
        boolean b = s > "a";
        switch (Day.MON) { case Day.MON: break; }
        Integer i = (Integer) s;
        n.toString();
        Runnable r = x -> { };
        Collections.sort(new ArrayList<P>());
        return 0;
    }
}
