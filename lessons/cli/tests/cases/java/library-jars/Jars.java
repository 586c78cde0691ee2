import com.google.common.base.*;
import com.google.common.collect.*;
import java.util.Arrays;
import java.util.StringJoiner;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.*;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.tuple.Pair;

public class Jars {
    interface Attempt { Object get() throws Exception; }

    static void show(Attempt... attempts) {
        StringJoiner line = new StringJoiner(" | ");
        for (Attempt attempt : attempts) {
            try { line.add(Arrays.deepToString(new Object[] {attempt.get()})); } catch (Exception e) { line.add(e.toString()); }
        }
        System.out.println(line);
    }
    public static void main(String[] args) {
        for (String s : new String[] {null, "", " a,,b ,c,, ", "12", "-0.5", "09,,"}) {
            show(() -> StringUtils.split(s, ","), () -> StringUtils.split(s, ", ", 2), () -> StringUtils.splitPreserveAllTokens(s, ','),
                () -> StringUtils.splitByWholeSeparator(s, ",,"), () -> StringUtils.substringBetween(s, ",", " "), () -> StringUtils.center(s, 7, "*"),
                () -> StringUtils.isNumeric(s), () -> NumberUtils.isCreatable(s), () -> NumberUtils.toInt(s, -1),
                () -> StringUtils.substring(s, -3, -1), () -> StringUtils.chop(s), () -> StringUtils.countMatches(s, ","), () -> StringUtils.strip(s, " ,"));
        }
        show(() -> ArrayUtils.toString(ArrayUtils.remove(new int[] {1, 2, 3}, 1)), () -> StringUtils.join(new Object[] {1, null, "c"}, '-'), () -> Pair.of("a", 1),
            () -> DigestUtils.md5Hex("row"), () -> DigestUtils.sha1Hex("row"), () -> DigestUtils.sha256Hex("row"));
        show(() -> Splitter.on(',').trimResults().omitEmptyStrings().limit(2).split("a,, b, c "), () -> Splitter.on("|").splitToList("a||"),
            () -> Joiner.on("+").skipNulls().join(1, null, 2), () -> Lists.partition(Lists.newArrayList(1, 2, 3), 2),
            () -> Sets.difference(Sets.newHashSet("x", "yy", "zzz", "a"), Sets.newHashSet("yy")), () -> Iterables.transform(Arrays.asList("a"), String::length),
            () -> Preconditions.checkNotNull(null, "no %s", "key", 2), () -> Strings.padStart("7", 3, '0'));
        org.apache.log4j.Logger.getLogger("a.b.c.Jars").warn("from log4j");
        org.apache.commons.logging.LogFactory.getLog(Jars.class).debug("hidden");
        org.slf4j.LoggerFactory.getLogger(Jars.class).info("{} of {}", 1, new int[] {2});
        java.util.logging.Logger.getLogger("own").log(java.util.logging.Level.WARNING, "{0} rows, it''s '{0}' {1}", 1234);
    }
}
