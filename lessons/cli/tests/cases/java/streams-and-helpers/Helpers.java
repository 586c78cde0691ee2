import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;
import static java.util.stream.Collectors.*;

public class Helpers {
    enum Day { MON, TUE, WED, THU }
    interface Attempt { Object get() throws Exception; }

    static void show(Attempt... attempts) {
        StringJoiner line = new StringJoiner(" | ");
        for (Attempt attempt : attempts) {
            try { line.add(Arrays.deepToString(new Object[] {attempt.get()})); } catch (Exception e) { line.add(e.toString()); }
        }
        System.out.println(line);
    }
    public static void main(String[] args) {
        List<String> w = Arrays.asList("oak ash elm birch ash yew rowan oak larch ash".split(" "));
        show(() -> w.stream().collect(groupingBy(Function.identity(), counting())), () -> w.stream().collect(toSet()),
            () -> w.stream().collect(groupingBy(String::length, TreeMap::new, mapping(String::toUpperCase, joining("/", "<", ">")))),
            () -> w.stream().collect(partitioningBy(s -> s.length() > 9, averagingInt(String::length))),
            () -> w.stream().collect(toMap(s -> s, String::length)), () -> w.stream().collect(summarizingInt(String::length)));
        show(() -> w.stream().distinct().sorted(Comparator.comparing(String::length).reversed()).skip(1).limit(3).collect(toList()),
            () -> w.stream().flatMap(s -> s.chars().mapToObj(c -> (char) c)).filter(c -> c > 'r').toArray(Character[]::new),
            () -> w.stream().max(Comparator.comparingInt(String::length)), () -> Stream.empty().findFirst().get(),
            () -> { Stream<String> s = w.stream(); s.count(); return s.count(); }, () -> w.stream().limit(-1),
            () -> { List<String> seen = new ArrayList<>(); w.stream().peek(seen::add).anyMatch(s -> s.startsWith("e")); return seen; });
        show(() -> IntStream.rangeClosed(1, 20).asLongStream().reduce(1, (a, b) -> a * b), () -> IntStream.empty().max(),
            () -> DoubleStream.of(0.1, 0.2, 0.3).sum(), () -> DoubleStream.iterate(0.1, x -> x * 1.7).limit(40).summaryStatistics(),
            () -> LongStream.range(0, 9).map(x -> x * x).average(), () -> IntStream.of(3, 1, 2).sorted().toArray(),
            () -> Stream.concat(Stream.of(1), Stream.iterate(2, x -> x * 2)).limit(4).collect(summingDouble(x -> x / 10.0)),
            () -> StreamSupport.stream(((Iterable<String>) w::iterator).spliterator(), false).mapToInt(String::length).sum());
        Random r = new Random(5);
        show(() -> { List<Double> bits = new ArrayList<>(); for (int i = 0; i < 8; i++) bits.add(DoubleStream.generate(r::nextDouble).limit(9).sum()); return bits; });
        double[] d = {2, Double.NaN, -0.0, 0.0, -7, 1e-9};
        char[] c = "sorted".toCharArray();
        byte[] b = {5, -3, 100};
        Arrays.sort(d); Arrays.sort(c, 1, 6); Arrays.sort(b);
        show(() -> d, () -> c, () -> b, () -> Arrays.hashCode(d), () -> Arrays.binarySearch(d, 1), () -> Arrays.copyOfRange(b, 2, 5),
            () -> Arrays.copyOfRange(b, 2, 1), () -> Arrays.copyOf(b, -1), () -> { Arrays.fill(c, 2, 5, '-'); return c; },
            () -> { Arrays.sort(d, 2, 9); return 0; }, () -> Arrays.deepEquals(new int[][] {{1}}, new int[][] {{1}}), () -> Objects.hash(1, "a", null));
        show(() -> w.add("x"), () -> w.get(10), () -> Collections.unmodifiableList(w).remove("no"), () -> Collections.emptyList().get(0),
            () -> Collections.singletonMap(1, 2).put(1, 3), () -> Collections.frequency(w, "ash"), () -> Collections.nCopies(3, 'x'),
            () -> Collections.min(new ArrayList<Integer>()), () -> new Stack<Integer>().pop(), () -> new TreeMap<String, String>().firstKey(),
            () -> new ArrayDeque<String>().add(null), () -> new TreeSet<Object>().add(new ArrayList<String>()), () -> new Vector<String>().elementAt(0));
        BitSet bits = new BitSet();
        bits.set(3, 7); bits.set(130); bits.flip(4);
        Map<Day, Integer> days = new EnumMap<>(Day.class);
        days.put(Day.THU, 1); days.merge(Day.MON, 2, Integer::sum);
        Map<Integer, Integer> cache = new LinkedHashMap<Integer, Integer>(4, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) { return size() > 2; }
        };
        for (int n : new int[] {1, 2, 1, 3}) cache.put(n, n);
        show(() -> bits + " " + bits.length() + " " + bits.size() + " " + bits.nextSetBit(7) + " " + bits.hashCode(), () -> days, () -> cache,
            () -> EnumSet.complementOf(EnumSet.of(Day.TUE)), () -> TimeUnit.MILLISECONDS.toHours(9999999), () -> new AtomicLong(4).updateAndGet(x -> x * x),
            () -> UUID.nameUUIDFromBytes(b), () -> Base64.getEncoder().encodeToString("rows".getBytes()), () -> Base64.getDecoder().decode("cm93cw=="),
            () -> Optional.of("a").map(s -> null).orElseThrow(IllegalStateException::new));
    }
}
