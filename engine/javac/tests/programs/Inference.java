import static java.util.Comparator.*;
import static java.util.stream.Collectors.*;

import java.io.*;
import java.util.*;
import java.util.Map.Entry;
import java.util.function.*;
import java.util.stream.*;

class Inference {
    interface Named { String name(); }
    enum Kind { SMALL, LARGE }

    static class Item implements Named, Comparable<Item> {
        String city;
        List<String> tags;
        Item() {}
        Item(String name) {}
        public String name() { return ""; }
        int count() { return 0; }
        double price() { return 0; }
        Kind kind() { return Kind.SMALL; }
        public int compareTo(Item other) { return 0; }
    }

    static class Pair<A, B> {
        A first;
        B second;
        Pair(A first, B second) {}
        static <A, B> Pair<A, B> of(A first, B second) { return new Pair<>(first, second); }
        <C> Pair<A, C> with(Function<? super B, ? extends C> change) { return of(first, change.apply(second)); }
        class Half { A get() { return first; } }
    }

    void collectors(List<Item> items, Map<String, Integer> counts, List<String> words) {
        TreeMap<String, List<String>> a =
            items.stream().collect(groupingBy(item -> item.city, TreeMap::new, mapping(Item::name, toList())));
        Map<String, Map<Kind, Long>> b = items.stream().collect(groupingBy(Item::name, groupingBy(Item::kind, counting())));
        Map<Boolean, Double> c = items.stream().collect(partitioningBy(i -> i.count() > 1, averagingDouble(Item::price)));
        Map<String, Integer> d = counts.entrySet().stream().sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (x, y) -> x, LinkedHashMap::new));
        Map<String, Item> e = items.stream()
            .collect(groupingBy(Item::name, collectingAndThen(maxBy(comparingInt(Item::count)), Optional::get)));
        Map<String, Long> f = words.stream().collect(groupingBy(Function.identity(), () -> new TreeMap<>(), counting()));
        words.stream().collect(groupingBy(w -> w.charAt(0), TreeMap::new, toCollection(TreeSet::new)))
            .forEach((letter, set) -> System.out.println(Character.toUpperCase(letter) + set.first().trim()));
        words.stream().collect(toMap(w -> w, w -> 1, Integer::sum, TreeMap::new)).firstEntry().getValue().intValue();
        words.stream().collect(groupingBy(String::length, counting())).entrySet().stream()
            .max(Entry.comparingByValue()).map(Entry::getKey).orElse(0).intValue();
        List<String> g = words.stream().collect(ArrayList::new, ArrayList::add, ArrayList::addAll);
        String h = words.stream().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append).toString();
        Map<String, Optional<Item>> i = items.stream().collect(groupingBy(Item::name, reducing((x, y) -> x.count() > 0 ? x : y)));
        Map<String, Integer> j = items.stream().collect(groupingBy(Item::name, reducing(0, Item::count, Integer::sum)));
        List<Named> k = items.stream().collect(collectingAndThen(toList(), Collections::unmodifiableList));
        int l = words.stream().collect(collectingAndThen(toSet(), Set::size));
        Map<String, List<String>> m = items.stream().flatMap(x -> x.tags.stream().map(t -> new AbstractMap.SimpleEntry<>(t, x.name())))
            .collect(groupingBy(Entry::getKey, mapping(Entry::getValue, toList())));
        Map<String, Set<String>> n = items.stream().collect(toMap(Item::name, x -> new HashSet<>(x.tags), (x, y) -> {
            x.addAll(y);
            return x;
        }));
        System.out.println(items.stream().collect(groupingBy(x -> x.price() > 1 ? "dear" : 0, summingInt(x -> x.count()))));
        Map<String, Map<String, Long>> o = m.entrySet().stream()
            .collect(toMap(Entry::getKey, x -> x.getValue().stream().collect(groupingBy(y -> y, counting()))));
    }

    void comparators(List<Item> items, Map<String, Integer> counts, List<int[]> rows, List<? extends Item> some) {
        items.sort(comparing(Item::name).thenComparing(Item::count, reverseOrder()).thenComparing(x -> x.city).reversed());
        items.sort(comparing((Item x) -> x.city).thenComparing((x, y) -> x.count() - y.count()).thenComparing(Item::compareTo));
        items.sort(Comparator.<Item>comparingInt(x -> x.count()).thenComparingDouble(Item::price).thenComparing(naturalOrder()));
        items.sort(nullsFirst(comparing(x -> x.city, nullsLast(String.CASE_INSENSITIVE_ORDER))));
        some.sort(comparing(Named::name));
        Collections.sort(some);
        rows.sort((x, y) -> x[0] != y[0] ? x[0] - y[0] : Integer.compare(x[1], y[1]));
        List<Entry<String, Integer>> entries = new ArrayList<>(counts.entrySet());
        entries.sort(Collections.reverseOrder(Entry.comparingByValue()));
        entries.sort(Entry.<String, Integer>comparingByValue(reverseOrder()).thenComparing(Entry.comparingByKey()));
        entries.sort(Comparator.comparing(Entry<String, Integer>::getValue).reversed().thenComparing(Entry::getKey));
        PriorityQueue<Entry<String, Integer>> top = new PriorityQueue<>((x, y) -> y.getValue() - x.getValue());
        Queue<Item> queue = new PriorityQueue<>(10, comparingDouble(x -> -x.price()));
        Map<String, Item> sorted = new TreeMap<>(comparing(String::length).thenComparing(naturalOrder()));
        Set<String> set = new TreeSet<>(String::compareToIgnoreCase);
        String best = Collections.max(counts.entrySet(), comparingInt(Entry::getValue)).getKey();
        long most = Collections.max(counts.values()) + Collections.min(Arrays.asList(1L, 2L));
        double widened = Collections.max(counts.values());
    }

    void streams(List<String> words, List<List<Integer>> nested, int[] numbers, Optional<String> maybe) throws IOException {
        String[] a = words.stream().map(String::trim).filter(((Predicate<String>) String::isEmpty).negate()).toArray(String[]::new);
        int b = nested.stream().flatMap(Collection::stream).mapToInt(Integer::intValue).map(Math::abs).sum();
        int c = words.stream().reduce(0, (sum, w) -> sum + w.length(), Integer::sum);
        List<Item> d = words.stream().map(Item::new).sorted().collect(toList());
        String e = Arrays.stream(numbers).mapToObj(String::valueOf).collect(joining(", "));
        List<int[]> f = IntStream.range(0, 3).boxed().flatMap(x -> IntStream.range(0, x).mapToObj(y -> new int[] {x, y})).collect(toList());
        String g = maybe.orElseThrow(() -> new IOException("none")) + maybe.orElseThrow(IllegalStateException::new);
        List<String> h = maybe.map(Collections::singletonList).orElseGet(ArrayList::new);
        List<String> i = maybe.map(w -> Arrays.asList(w.split(" "))).orElse(Collections.emptyList());
        Stream.iterate(new long[] {0, 1}, x -> new long[] {x[1], x[0] + x[1]}).limit(9).map(x -> x[0]).forEach(System.out::println);
        Stream.of(1, 2.0, 3L).map(Number::doubleValue).map(Object::toString).map(Double::parseDouble).forEach(x -> x.isNaN());
        words.stream().flatMap(w -> w.isEmpty() ? Stream.empty() : Stream.of(w.split(""))).forEach(w -> w.length());
        words.stream().map(w -> { if (w.isEmpty()) { return null; } return Pair.of(w, w.length()); })
            .filter(Objects::nonNull).mapToInt(p -> p.second).max();
        words.stream().map(w -> new Object() { int size = w.length(); }).mapToInt(o -> o.size).sum();
        Stream.concat(words.stream(), Stream.of("a")).map(Pair.of(1, "a")::equals).anyMatch(Boolean::booleanValue);
        Stream.of(Kind.values()).map(Enum::name).map(Kind::valueOf).map(Kind.class::cast).map(Kind::ordinal);
    }

    static <T extends Comparable<? super T>> T largest(Collection<? extends T> all) { return Collections.max(all); }
    static <A, B, C> Function<A, C> compose(Function<A, B> f, Function<? super B, C> g) { return x -> g.apply(f.apply(x)); }
    static <E extends Enum<E>> E first(Class<E> type) { return type.getEnumConstants()[0]; }
    static <T extends Number & Comparable<T>> int sign(T x, T y) { return x.compareTo(y) * x.intValue(); }
    static <T> void swap(List<T> list) { list.set(0, list.set(1, list.get(0))); }
    interface Risky<T, E extends Exception> { T get() throws E; }
    static <T, E extends Exception> T risk(Risky<T, E> risky) throws E { return risky.get(); }
    static void run(Runnable task) {}
    static <T> T run(Supplier<T> task) { return task.get(); }
    static int measure(ToIntFunction<String> f) { return 0; }
    static String measure(Function<String, String> f) { return ""; }

    @SuppressWarnings("unchecked")
    void generics(List<?> any, List<? super Integer> sink, List raw, Map<String, List<Integer>> lists, boolean flag) {
        swap(any);
        sink.add(first(Kind.class).ordinal() + sign(1, 2) + risk(() -> 1));
        List<String> unchecked = new ArrayList<>(raw);
        Collections.sort(raw);
        lists.computeIfAbsent("a", key -> new ArrayList<>()).add(lists.getOrDefault("b", new ArrayList<>()).size());
        lists.merge("a", new ArrayList<>(Arrays.asList(1)), (x, y) -> flag ? x : new ArrayList<>());
        List<? extends Number> mixed = flag ? Arrays.asList(1, 2.0) : Collections.emptyList();
        int size = (flag ? new ArrayList<String>() : new LinkedList<String>()).get(0).length();
        Function<Integer, Function<Integer, Integer>> add = x -> y -> x + y;
        int length = compose(String::trim, String::length).andThen(add).apply(" ").apply(2);
        List<Function<Integer, Integer>> steps = Arrays.asList(x -> x + 1, Math::abs, Function.identity());
        Pair<String, Pair<Integer, List<Item>>> deep = Pair.of("a", new Pair<>(1, new ArrayList<>()));
        Pair<String, Integer>.Half half = deep.with(p -> p.first++).new Half();
        run(() -> System.out.println(half.get().length()));
        int result = run(() -> 1) + run(() -> { return size; }) + run(any::size) + measure((String s) -> s.length());
        String text = measure(String::trim) + largest(Arrays.asList(new Item())).name();
        Class<? extends Named> type = new Item().getClass();
        Map<String, Object> settings = new HashMap<String, Object>() {{ put("a", flag ? 1 : 'b'); }};
        Object cast = (Runnable & Serializable) () -> {};
        Character letter = 97;
        letter++;
        for (Entry<String, ? extends List<? extends Number>> entry : lists.entrySet()) { entry.getValue().get(0).intValue(); }
        try {
            risk(() -> new FileReader("a"));
        } catch (FileNotFoundException | RuntimeException failure) {
            failure.getMessage();
        }
    }
}
