import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** Does seeded random operations, and prints a checksum of every result and every order seen. */
public class Sweep {
    static Random random;
    static int sum, steps;
    static boolean loud;

    static void note(Supplier<Object> operation) {
        String result;
        try { result = String.valueOf(operation.get()); } catch (RuntimeException e) { result = e.toString(); }
        if (loud) System.out.println(result);
        sum = 31 * sum + result.hashCode();
    }
    static void run(String name, Object subject, IntConsumer step) {
        random = new Random(name.hashCode());
        sum = 0;
        for (int i = 0; i < steps; i++) {
            int choice = random.nextInt(20);
            if (loud) System.out.print(name + " " + choice + ": ");
            step.accept(choice);
            if (i % 16 == 0) note(() -> subject);
        }
        System.out.println(name + " " + sum + " " + subject.toString().hashCode());
    }
    static Object thin(Collection<?> all) {
        int gap = 5 + random.nextInt(20), count = 0;
        for (Iterator<?> each = all.iterator(); each.hasNext(); ) if (each.next() != null && ++count % gap == 0) each.remove();
        return count;
    }
    static <K> void map(String name, Map<K, Integer> map, IntFunction<K> keys) {
        run(name, map, choice -> {
            K key = keys.apply(random.nextInt(200));
            int value = random.nextInt(9);
            note(() -> {
                switch (choice) {
                    case 0: case 1: return map.remove(key);
                    case 2: case 3: return map.merge(key, value, (a, b) -> a + b > 12 ? null : a + b);
                    case 4: case 5: return map.computeIfAbsent(key, k -> value);
                    case 6: return map.compute(key, (k, old) -> value == 0 ? null : value);
                    case 7: return map.putIfAbsent(key, value);
                    case 8: return map.getOrDefault(key, -1);
                    case 9: return map.keySet().remove(key);
                    case 10: return value == 0 ? thin(map.values()) : map.replace(key, value);
                    case 11: return value == 0 ? new HashSet<>(map.keySet()) + " " + new HashMap<>(map) : map.get(key);
                    default: return map.put(key, value);
                }
            });
        });
    }
    static void list(String name, List<Integer> list) {
        run(name, list, choice -> {
            int at = random.nextInt(list.size() + 2), value = random.nextInt(50);
            note(() -> {
                switch (choice) {
                    case 0: return list.remove(at);
                    case 1: return list.remove(Integer.valueOf(value));
                    case 2: case 3: list.add(at, value); return list.size();
                    case 4: return list.set(at, value);
                    case 5: return list.get(at) + " " + list.indexOf(value) + " " + list.lastIndexOf(value);
                    case 6: list.subList(at, at + value % 4).clear(); return list.hashCode();
                    case 7: Collections.shuffle(list, random); return 0;
                    case 8: list.sort((a, b) -> a % 7 - b % 7); return 0;
                    case 9: return list.addAll(at % (list.size() + 1), Arrays.asList(value, at));
                    case 10: return thin(list);
                    case 11: for (int each : list) if (each == value) list.remove(0); return 0;
                    case 12: Collections.rotate(list, value - 20); return Collections.max(list);
                    case 13:
                        ListIterator<Integer> each = list.listIterator(at % (list.size() + 1));
                        each.add(value);
                        each.set(each.previous() + 1);
                        return each.next() + " " + each.nextIndex();
                    default: return list.add(value);
                }
            });
        });
    }
    static void queue(String name, Queue<Integer> queue) {
        run(name, queue, choice -> note(() -> choice < 4 ? queue.poll() : choice < 6 ? queue.remove() : choice < 8
            ? queue.remove(random.nextInt(99)) : choice < 9 ? thin(queue) : queue.offer(random.nextInt(99))));
    }
    static void windows() {
        TreeSet<Integer> set = new TreeSet<>();
        run("windows", set, choice -> note(() -> {
            int a = random.nextInt(60), b = a + random.nextInt(30), x = random.nextInt(90);
            set.add(random.nextInt(90));
            NavigableSet<Integer> view = set.subSet(a, random.nextBoolean(), b, random.nextBoolean());
            if (random.nextBoolean()) view = view.descendingSet();
            switch (choice % 7) {
                case 0: return view.pollFirst() + " " + view.pollLast();
                case 1: return view.headSet(x, true) + " " + view.tailSet(x, false);
                case 2: return view.first() + " " + view.last() + " " + view.size();
                case 3: return view.add(x);
                case 4: return thin(view);
                default: return view.lower(x) + " " + view.floor(x) + " " + view.ceiling(x) + " " + view.higher(x);
            }
        }));
    }

    public static void main(String[] args) {
        steps = Integer.parseInt(args[0]);
        loud = args.length > 1;
        map("words", new HashMap<>(), n -> "w" + n * n);
        map("small", new HashMap<>(1, 2f), n -> n * 0.5);
        map("crowded", new HashMap<>(), n -> n * 64);
        map("same hashes", new HashMap<>(), n -> (long) n << 32 | n ^ n % 3);
        map("linked", new LinkedHashMap<>(4, 0.75f, true), n -> n);
        map("table", new Hashtable<>(), n -> "k" + n);
        map("concurrent", new ConcurrentHashMap<>(), n -> "c" + n * 7919);
        map("tree", new TreeMap<>(), n -> "t" + n);
        map("never equal", new TreeMap<Integer, Integer>((a, b) -> a.equals(b) ? 0 : a % 9 < b % 9 ? -1 : 1), n -> n);
        list("array", new ArrayList<>());
        list("linked list", new LinkedList<>());
        list("vector", new Vector<>());
        queue("heap", new PriorityQueue<>());
        queue("deque", new ArrayDeque<>());
        windows();
        steps /= 10;
        run("ties", "", choice -> note(() -> {
            List<Integer> ties = new ArrayList<>();
            for (int i = random.nextInt(20 * steps); i > 0; i--) ties.add(random.nextInt(1000));
            int band = 10 << choice % 6, tie = choice % 3 - 1;
            ties.sort((a, b) -> a / band == b / band ? tie : a - b);
            return ties.hashCode();
        }));
    }
}
