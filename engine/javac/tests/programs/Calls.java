import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class Calls {
    static class Point {
        Point(int x, int y) {}
        int x() { return 0; }
    }

    void one(int a) {}
    void two(int a, String b) {}
    void two(String a, int b) {}
    void tie(int a, long b) {}
    void tie(long a, int b) {}
    void many(String first, int... rest) {}
    void sized(int a) {}
    void sized(int a, int b) {}
    <T extends Number> T number(T value) { return value; }
    <T> void pair(List<T> a, List<T> b) {}

    void overloads(List<String> names, List<Point> points, Map<String, Integer> map, List<? extends Number> numbers) {
        one();
        one(1, 2);
        one("a");
        one(1L);
        two(1, 1);
        two(1);
        tie(1, 1);
        many();
        many("a", "b");
        sized("a");
        sized();
        number("a");
        pair(names, points);
        new Point();
        new Point(1, 2.0);
        names.add(1);
        names.get("a");
        map.put("a", "b");
        map.put("a");
        numbers.add(1);
        Collections.sort(points);
        Integer.parseInt(1);
        int a = names.get(0);
        int b = Math.sqrt(4);
        int c = Math.round(1.5);
        List<String> e = Arrays.asList(1, 2);
        int f = Arrays.asList(1, 2);
        ArrayList<String> g = Arrays.asList("a");
        Set<String> h = new ArrayList<>();
        List<String> i = new ArrayList<>(points);
        String[] j = names.toArray();
        one(new ArrayList<>());
    }

    void lambdas(List<String> names, int taken) {
        Object a = () -> {};
        Runnable b = x -> {};
        Supplier<String> e = () -> 1;
        Supplier<String> f = () -> { return 1; };
        Function<String, String> g = (Integer x) -> "";
        Function<String, String> h = taken -> "";
        Function<String, String> i = String::lenght;
        Function<String, String> j = String::length;
        Supplier<Point> l = Point::new;
        names.forEach(name -> name.size());
        names.forEach((x, y) -> {});
        names.stream().filter(name -> name.length());
        List<Integer> m = names.stream().map(name -> name).collect(Collectors.toList());
        List<String> n = names.stream().map(name -> name);
        names.sort(Comparator.comparing(name -> name.length()).reversed());
        int o = names.stream().count();
        Supplier<String> p = () -> { names.clear(); };
    }
}
