// A filter goes to the store as a text of the shell's filter language, so both run the same filters.
package org.apache.hadoop.hbase.filter;

import biglab.*;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.*;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.filter.CompareFilter.CompareOp;
import org.apache.hadoop.hbase.util.*;

/** A test that runs on the region servers, so that what it drops never travels. */
public abstract class Filter {
    // One character for each byte. Null lets everything pass.
    String text() { throw new NotSupported("A filter class of your own"); }
    public final byte[] toByteArray() { return text() == null ? null : text().getBytes(StandardCharsets.ISO_8859_1); }
    static String raw(byte[] bytes) { return bytes == null ? "" : new String(bytes, StandardCharsets.ISO_8859_1); }
    String call(Object... arguments) {
        StringJoiner all = new StringJoiner(",", name() + "(", ")");
        for (Object each : arguments) {
            all.add(each == null || each instanceof byte[] ? "'" + raw((byte[]) each).replace("'", "''") + "'"
                : "" + each);
        }
        return all.toString();
    }
    static String rowsLike(String kind, byte[] operand) {
        return "RowFilter(=,'" + kind + raw(operand).replace("'", "''") + "')";
    }
    static String few(List<?> all) {
        int shown = Math.min(5, all.size());
        return " (" + shown + "/" + all.size() + "): " + all.subList(0, shown);
    }
    String name() {
        Class<?> type = getClass();
        while (!type.getName().startsWith("org.apache.hadoop.hbase.filter.")) type = type.getSuperclass();
        return type.getSimpleName();
    }
    public String toString() { return name(); }
}

public abstract class FilterBase extends Filter {}

/** Reads the shell's filter language. */
public class ParseFilter {
    public Filter parseFilterString(String text) throws java.nio.charset.CharacterCodingException {
        return parseFilterString(Bytes.toBytes(text));
    }
    public Filter parseFilterString(byte[] text) throws java.nio.charset.CharacterCodingException {
        Store.checkFilter(text);
        return new FilterBase() { String text() { return "(" + raw(text) + ")"; } };
    }
}

/** Joins filters by AND, or with MUST_PASS_ONE by OR. */
public final class FilterList extends FilterBase {
    public enum Operator { MUST_PASS_ALL, MUST_PASS_ONE }
    private final Operator operator;
    private final List<Filter> filters;

    public FilterList(Operator operator, List<Filter> filters) {
        this.operator = operator;
        this.filters = new ArrayList<>(filters);
    }
    public FilterList(Operator operator, Filter... filters) { this(operator, Arrays.asList(filters)); }
    public FilterList(Operator operator) { this(operator, new Filter[0]); }
    public FilterList(List<Filter> filters) { this(Operator.MUST_PASS_ALL, filters); }
    public FilterList(Filter... filters) { this(Operator.MUST_PASS_ALL, filters); }
    public void addFilter(Filter filter) { filters.add(filter); }
    public void addFilter(List<Filter> more) { filters.addAll(more); }
    public List<Filter> getFilters() { return filters; }
    public Operator getOperator() { return operator; }
    public int size() { return filters.size(); }
    private String word() { return operator == Operator.MUST_PASS_ALL ? "AND" : "OR"; }
    String text() {
        List<String> texts = new ArrayList<>();
        for (Filter filter : filters) texts.add(filter.text());
        if (texts.removeIf(Objects::isNull) && operator == Operator.MUST_PASS_ONE || texts.isEmpty()) return null;
        return "(" + String.join(" " + word() + " ", texts) + ")";
    }
    public String toString() { return "FilterList " + word() + few(filters); }
}

/** Drops the whole row if the inner filter drops any of its cells. */
public class SkipFilter extends FilterBase {
    private final Filter inner;
    public SkipFilter(Filter inner) { this.inner = inner; }
    public Filter getFilter() { return inner; }
    String text() { return inner.text() == null ? null : "SKIP " + inner.text(); }
    public String toString() { return name() + " " + inner; }
}

/** Ends the scan at the first thing that the inner filter drops. */
public class WhileMatchFilter extends FilterBase {
    private final Filter inner;
    public WhileMatchFilter(Filter inner) { this.inner = inner; }
    public Filter getFilter() { return inner; }
    String text() { return inner.text() == null ? null : "WHILE " + inner.text(); }
    public String toString() { return name() + " " + inner; }
}

/** What a filter compares with. */
public abstract class ByteArrayComparable {
    private final byte[] value;
    public ByteArrayComparable(byte[] value) { this.value = value; }
    public byte[] getValue() { return value; }
    String kind() { throw new NotSupported("A comparator class of your own"); }
    // The operator and the comparator, as two arguments.
    String test(CompareOperator operator) {
        if (operator == CompareOperator.NO_OP) return "<,'binary:'";
        int symbol = operator.ordinal();
        // These two only say whether they match, and every other value counts as less.
        if (kind().contains("string:") && symbol != 2 && symbol != 3) {
            if (symbol == 1 || symbol == 5) return (symbol == 1 ? ">=" : "<") + ",'binary:'";
            symbol = symbol == 0 ? 3 : 2;
        }
        return "< <= = != >= >".split(" ")[symbol] + ",'" + kind() + Filter.raw(value).replace("'", "''") + "'";
    }
}

/** Compares bytes, so "9" is greater than "10". */
public class BinaryComparator extends ByteArrayComparable {
    public BinaryComparator(byte[] value) { super(value); }
    String kind() { return "binary:"; }
}

/** Compares only as many bytes as it has. */
public class BinaryPrefixComparator extends ByteArrayComparable {
    public BinaryPrefixComparator(byte[] value) { super(value); }
    String kind() { return "binaryprefix:"; }
}

/** Compares what Bytes.toBytes made of a long, with its sign. */
public class LongComparator extends ByteArrayComparable {
    public LongComparator(long value) { super(Bytes.toBytes(value)); }
    String kind() { return "long:"; }
}

/** Equal to no value, not even an empty one. So with EQUAL only the rows that lack the column pass. */
public class NullComparator extends SubstringComparator {
    public NullComparator() { super(""); }
    String kind() { return "regexstring:(?!)"; }
}

/** Equal if the text occurs anywhere, in any letter case. */
public class SubstringComparator extends ByteArrayComparable {
    public SubstringComparator(String text) { super(Bytes.toBytes(text.toLowerCase())); }
    String kind() { return "substring:"; }
}

/** Equal if the regex matches anywhere. */
public class RegexStringComparator extends ByteArrayComparable {
    private final int flags;
    public RegexStringComparator(String regex) { this(regex, java.util.regex.Pattern.DOTALL); }
    public RegexStringComparator(String regex, int flags) {
        super(Bytes.toBytes(regex));
        this.flags = java.util.regex.Pattern.compile(regex, flags).flags();
    }
    String kind() {
        return "regexstring:" + ((flags & 2) == 0 ? "" : "(?i)") + ((flags & 8) == 0 ? "" : "(?m)") + ((flags & 32) == 0
            ? "(?-s)" : "");
    }
}

public abstract class CompareFilter extends FilterBase {
    @Deprecated public enum CompareOp { LESS, LESS_OR_EQUAL, EQUAL, NOT_EQUAL, GREATER_OR_EQUAL, GREATER, NO_OP }
    protected final CompareOperator op;
    protected final ByteArrayComparable comparator;

    public CompareFilter(CompareOperator op, ByteArrayComparable comparator) {
        this.op = op;
        this.comparator = comparator;
    }
    static CompareOperator modern(CompareOp op) { return CompareOperator.valueOf(op.name()); }
    public CompareOperator getCompareOperator() { return op; }
    @Deprecated public CompareOp getOperator() { return CompareOp.valueOf(op.name()); }
    public ByteArrayComparable getComparator() { return comparator; }
    String text() { return call(comparator.test(op)); }
    public String toString() { return name() + " (" + op + ", " + Bytes.toStringBinary(comparator.getValue()) + ")"; }
}

/** Keeps the rows whose keys pass. It reads every row: a start and stop row read fewer. */
public class RowFilter extends CompareFilter {
    public RowFilter(CompareOperator op, ByteArrayComparable comparator) { super(op, comparator); }
    @Deprecated public RowFilter(CompareOp op, ByteArrayComparable comparator) { super(modern(op), comparator); }
}

/** Keeps the cells whose families pass. */
public class FamilyFilter extends CompareFilter {
    public FamilyFilter(CompareOperator op, ByteArrayComparable comparator) { super(op, comparator); }
    @Deprecated public FamilyFilter(CompareOp op, ByteArrayComparable comparator) { super(modern(op), comparator); }
}

/** Keeps the cells whose qualifiers pass. */
public class QualifierFilter extends CompareFilter {
    public QualifierFilter(CompareOperator op, ByteArrayComparable comparator) { super(op, comparator); }
    @Deprecated public QualifierFilter(CompareOp op, ByteArrayComparable comparator) { super(modern(op), comparator); }
}

/** Keeps the cells whose values pass, and not their whole rows. */
public class ValueFilter extends CompareFilter {
    public ValueFilter(CompareOperator op, ByteArrayComparable comparator) { super(op, comparator); }
    @Deprecated public ValueFilter(CompareOp op, ByteArrayComparable comparator) { super(modern(op), comparator); }
}

/** Keeps whole rows by one column's value. Rows that lack the column pass, unless setFilterIfMissing(true). */
public class SingleColumnValueFilter extends FilterBase {
    private final byte[] family, qualifier;
    private final CompareOperator op;
    private final ByteArrayComparable comparator;
    private boolean dropsMissing, isLatestOnly = true;

    public SingleColumnValueFilter(byte[] family, byte[] qualifier, CompareOperator op, byte[] value) {
        this(family, qualifier, op, new BinaryComparator(value));
    }
    @Deprecated public SingleColumnValueFilter(byte[] family, byte[] qualifier, CompareOp op, byte[] value) {
        this(family, qualifier, op, new BinaryComparator(value));
    }
    @Deprecated
    public SingleColumnValueFilter(byte[] family, byte[] qualifier, CompareOp op, ByteArrayComparable comparator) {
        this(family, qualifier, CompareFilter.modern(op), comparator);
    }
    public SingleColumnValueFilter(byte[] family, byte[] qualifier, CompareOperator op,
            ByteArrayComparable comparator) {
        this.family = family;
        this.qualifier = qualifier;
        this.op = op;
        this.comparator = comparator;
    }
    public void setFilterIfMissing(boolean drops) { dropsMissing = drops; }
    public boolean getFilterIfMissing() { return dropsMissing; }
    public void setLatestVersionOnly(boolean isLatestOnly) { this.isLatestOnly = isLatestOnly; }
    public boolean getLatestVersionOnly() { return isLatestOnly; }
    public byte[] getFamily() { return family; }
    public byte[] getQualifier() { return qualifier; }
    public CompareOperator getCompareOperator() { return op; }
    public ByteArrayComparable getComparator() { return comparator; }
    String text() { return call(family, qualifier, comparator.test(op), dropsMissing, isLatestOnly); }
    public String toString() {
        return name() + " (" + Bytes.toStringBinary(family) + ", " + Bytes.toStringBinary(qualifier) + ", " + op + ", "
            + Bytes.toStringBinary(comparator.getValue()) + ")";
    }
}

/** Also leaves the tested column out of the result. */
public class SingleColumnValueExcludeFilter extends SingleColumnValueFilter {
    public SingleColumnValueExcludeFilter(byte[] family, byte[] qualifier, CompareOperator op, byte[] value) {
        this(family, qualifier, op, new BinaryComparator(value));
    }
    @Deprecated public SingleColumnValueExcludeFilter(byte[] family, byte[] qualifier, CompareOp op, byte[] value) {
        this(family, qualifier, op, new BinaryComparator(value));
    }
    @Deprecated public SingleColumnValueExcludeFilter(byte[] family, byte[] qualifier, CompareOp op,
            ByteArrayComparable comparator) {
        this(family, qualifier, CompareFilter.modern(op), comparator);
    }
    public SingleColumnValueExcludeFilter(byte[] family, byte[] qualifier, CompareOperator op,
            ByteArrayComparable comparator) {
        super(family, qualifier, op, comparator);
    }
}

/** Keeps only this column's cells that pass. */
public class ColumnValueFilter extends FilterBase {
    private final String text, shown;

    public ColumnValueFilter(byte[] family, byte[] qualifier, CompareOperator op, byte[] value) {
        this(family, qualifier, op, new BinaryComparator(value));
    }
    @Deprecated public ColumnValueFilter(byte[] family, byte[] qualifier, CompareOp op, byte[] value) {
        this(family, qualifier, op, new BinaryComparator(value));
    }
    @Deprecated
    public ColumnValueFilter(byte[] family, byte[] qualifier, CompareOp op, ByteArrayComparable comparator) {
        this(family, qualifier, CompareFilter.modern(op), comparator);
    }
    public ColumnValueFilter(byte[] family, byte[] qualifier, CompareOperator op, ByteArrayComparable comparator) {
        text = call(family, qualifier, comparator.test(op));
        shown = new SingleColumnValueFilter(family, qualifier, op, comparator).toString().substring("Single".length());
    }
    public String toString() { return shown; }
    String text() { return text; }
}

/** Keeps the cells that share a timestamp with one of this column's. */
public class DependentColumnFilter extends FilterBase {
    private final String text;
    public DependentColumnFilter(byte[] family, byte[] qualifier) { this(family, qualifier, false); }
    public DependentColumnFilter(byte[] family, byte[] qualifier, boolean drops) {
        text = call(family, qualifier, drops);
    }
    public DependentColumnFilter(byte[] family, byte[] qualifier, boolean drops, CompareOperator op,
            ByteArrayComparable comparator) {
        text = comparator == null ? call(family, qualifier, drops)
            : call(family, qualifier, drops, comparator.test(op));
    }
    @Deprecated public DependentColumnFilter(byte[] family, byte[] qualifier, boolean drops, CompareOp op,
            ByteArrayComparable comparator) {
        this(family, qualifier, drops, CompareFilter.modern(op), comparator);
    }
    String text() { return text; }
}

/** Keeps the rows whose keys start so. */
public class PrefixFilter extends FilterBase {
    private final byte[] prefix;
    public PrefixFilter(byte[] prefix) { this.prefix = prefix; }
    public byte[] getPrefix() { return prefix; }
    String text() { return call((Object) prefix); }
    public String toString() { return name() + " " + Bytes.toStringBinary(prefix); }
}

/** Keeps the cells whose qualifiers start so. */
public class ColumnPrefixFilter extends FilterBase {
    private final byte[] prefix;
    public ColumnPrefixFilter(byte[] prefix) { this.prefix = prefix; }
    public byte[] getPrefix() { return prefix; }
    String text() { return call((Object) prefix); }
    public String toString() { return name() + " " + Bytes.toStringBinary(prefix); }
}

/** Ends the scan after this row. */
public class InclusiveStopFilter extends FilterBase {
    private final byte[] row;
    public InclusiveStopFilter(byte[] row) { this.row = row; }
    public byte[] getStopRowKey() { return row; }
    String text() { return call((Object) row); }
    public String toString() { return name() + " " + Bytes.toStringBinary(row); }
}

/** So many rows from each region. Scan.setLimit is exact. */
public class PageFilter extends FilterBase {
    private final long rows;
    public PageFilter(long rows) { this.rows = rows; }
    public long getPageSize() { return rows; }
    String text() { return call((Object) rows); }
    public String toString() { return name() + " " + rows; }
}

/** The first columns of a get. */
public class ColumnCountGetFilter extends FilterBase {
    private final int limit;
    public ColumnCountGetFilter(int limit) { this.limit = limit; }
    public int getLimit() { return limit; }
    String text() { return call((Object) limit); }
    public String toString() { return name() + " " + limit; }
}

/** Keeps the cells whose qualifiers start in any of these ways. */
public class MultipleColumnPrefixFilter extends FilterBase {
    private final byte[][] prefixes;
    public MultipleColumnPrefixFilter(byte[][] prefixes) {
        Arrays.sort(this.prefixes = prefixes.clone(), Bytes.BYTES_COMPARATOR);
    }
    public byte[][] getPrefix() { return prefixes; }
    String text() { return call((Object[]) prefixes); }
    public String toString() {
        return name() + few(Arrays.asList(Arrays.stream(prefixes).map(Bytes::toStringBinary).toArray()));
    }
}

/** So many of each row's columns, after skipping some. */
public class ColumnPaginationFilter extends FilterBase {
    private final int limit, offset;
    private byte[] first;

    public ColumnPaginationFilter(int limit, int offset) { this.limit = limit; this.offset = offset; }
    public ColumnPaginationFilter(int limit, byte[] first) { this(limit, 0); this.first = first; }
    public int getLimit() { return limit; }
    String text() {
        return first == null ? call(limit, offset) : "(" + new ColumnRangeFilter(first, true, null, true).text()
            + " AND " + call(limit, 0) + ")";
    }
    public String toString() {
        return name() + (first == null ? " (" + limit + ", " + offset + ")"
            : "(" + limit + ", " + Bytes.toStringBinary(first) + ")");
    }
}

/** Keeps a range of qualifiers. */
public class ColumnRangeFilter extends FilterBase {
    private final String text, shown;
    public ColumnRangeFilter(byte[] min, boolean includesMin, byte[] max, boolean includesMax) {
        text = call(min, includesMin, max, includesMax);
        shown = (includesMin ? " [" : " (") + Bytes.toStringBinary(min) + ", " + Bytes.toStringBinary(max)
            + (includesMax ? "]" : ")");
    }
    String text() { return text; }
    public String toString() { return name() + shown; }
}

/** Keeps the versions with these timestamps. */
public class TimestampsFilter extends FilterBase {
    private final List<Long> timestamps;
    private final boolean seeks;

    public TimestampsFilter(List<Long> timestamps) { this(timestamps, false); }
    public TimestampsFilter(List<Long> timestamps, boolean seeks) {
        this.timestamps = new ArrayList<>(new TreeSet<>(timestamps));
        this.seeks = seeks;
    }
    public List<Long> getTimestamps() { return timestamps; }
    String text() { return call(timestamps.toArray()); }
    public String toString() { return name() + few(timestamps) + " canHint: [" + seeks + "]"; }
}

/** Keeps only the first cell of each row, which is enough to count rows. */
public class FirstKeyOnlyFilter extends FilterBase {
    private final String text;
    public FirstKeyOnlyFilter() { text = call(); }
    String text() { return text; }
}

/** Empties every value. */
public class KeyOnlyFilter extends FilterBase {
    private final String text;
    public KeyOnlyFilter() { this(false); }
    public KeyOnlyFilter(boolean givesLength) { text = call(givesLength); }
    String text() { return text; }
}

/** Keeps the rows in any of several ranges. */
public class MultiRowRangeFilter extends FilterBase {
    private final List<RowRange> ranges;

    public MultiRowRangeFilter(List<RowRange> ranges) { this.ranges = ranges; }
    public MultiRowRangeFilter(byte[][] prefixes) {
        this(new ArrayList<>());
        for (byte[] prefix : prefixes) {
            ranges.add(new RowRange(prefix, true, new org.apache.hadoop.hbase.client.Scan().setRowPrefixFilter(prefix)
                .getStopRow(), false));
        }
    }
    public List<RowRange> getRowRanges() { return ranges; }
    String text() {
        FilterList any = new FilterList(FilterList.Operator.MUST_PASS_ONE,
            new RowFilter(CompareOperator.NO_OP, new BinaryComparator(null)));
        for (RowRange range : ranges) any.addFilter(range.both);
        return any.text();
    }

    public static class RowRange {
        private final FilterList both = new FilterList();
        public RowRange(String start, boolean includesStart, String stop, boolean includesStop) {
            this(start == null ? null : Bytes.toBytes(start), includesStart, stop == null ? null : Bytes.toBytes(stop),
                includesStop);
        }
        public RowRange(byte[] start, boolean includesStart, byte[] stop, boolean includesStop) {
            both.addFilter(new RowFilter(includesStart ? CompareOperator.GREATER_OR_EQUAL : CompareOperator.GREATER,
                new BinaryComparator(start)));
            if (Bytes.len(stop) == 0) return;
            both.addFilter(new RowFilter(includesStop ? CompareOperator.LESS_OR_EQUAL : CompareOperator.LESS,
                new BinaryComparator(stop)));
        }
    }
}

/** Keeps the rows whose keys fit any of several patterns: a key, and a mask with 1 where any byte will do. */
public class FuzzyRowFilter extends FilterBase {
    private final StringJoiner any = new StringJoiner(" OR ", "(", ")").setEmptyValue("RowFilter(<,'binary:')");

    public FuzzyRowFilter(List<Pair<byte[], byte[]>> patterns) {
        for (Pair<byte[], byte[]> pattern : patterns) {
            byte[] key = pattern.getFirst(), mask = pattern.getSecond(), both = new byte[2 * key.length];
            if (key.length != mask.length) {
                throw new IllegalArgumentException("Fuzzy pair lengths do not match: " + key.length + " and "
                    + mask.length);
            }
            for (int i = 0; i < both.length; i++) both[i] = (i % 2 == 0 ? key : mask)[i / 2];
            any.add(rowsLike("fuzzy:", both));
        }
    }
    String text() { return any.toString(); }
}

/** Keeps each row with this chance. */
public class RandomRowFilter extends FilterBase {
    private final long seed = new Random().nextLong();
    private float chance;

    public RandomRowFilter(float chance) { this.chance = chance; }
    public float getChance() { return chance; }
    public void setChance(float chance) { this.chance = chance; }
    String text() {
        return chance >= 1 ? null : rowsLike("sample:",
            Bytes.add(Bytes.toBytes((int) (long) (Math.max(chance, 0) * 0x1p32)), Bytes.toBytes(seed)));
    }
}
