import java.util.*;
import java.util.function.LongSupplier;
import java.util.stream.*;

public class Plain {
    static void step(String name, LongSupplier work) {
        System.out.println("@start collections: " + name);
        long answer = work.getAsLong();
        System.out.println("@stop\n" + answer);
    }

    public static void main(String[] args) {
        int count = Integer.parseInt(args[0]);
        Map<String, Integer> counts = new HashMap<>();
        step("a big HashMap", () -> {
            for (int i = 0; i < 2 * count; i++) counts.merge("key" + i * 31L % count, i % 10, Integer::sum);
            return counts.size();
        });
        step("sort its entries", () -> {
            List<Map.Entry<String, Integer>> entries = new ArrayList<>(counts.entrySet());
            entries.sort(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry::getKey));
            return entries.get(count / 2).getKey().hashCode();
        });
        step("a TreeMap", () -> {
            TreeMap<Integer, Integer> tree = new TreeMap<>();
            for (int i = 0; i < count; i++) tree.put(i * 7919 % count, i);
            return tree.headMap(count / 2).size();
        });
        step("a StringBuilder", () -> {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < 2 * count; i++) text.append(i).append(',').append(i / 4.0).append('\n');
            return text.toString().hashCode();
        });
        step("+= on a String", () -> {
            String text = "";
            for (int i = 0; i < count / 25; i++) text += i + ";";
            return text.hashCode();
        });
        step("a long stream", () -> IntStream.range(0, count).mapToObj(i -> "w" + i % 9973).filter(word -> !word.endsWith("3"))
            .map(String::toUpperCase).collect(Collectors.groupingBy(word -> word, Collectors.counting())).size());
    }
}
