package org.apache.hadoop.hbase.client;

import biglab.Store;
import java.io.*;
import java.util.*;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.metrics.ScanMetrics;
import org.apache.hadoop.hbase.filter.*;
import org.apache.hadoop.hbase.io.TimeRange;
import org.apache.hadoop.hbase.util.Bytes;

/** What a Get and a Scan have in common: a get is a scan of one row. */
public abstract class Query extends Operation {
    // The store reads these thirteen by their places. The last two are filled in just before.
    byte[] start = HConstants.EMPTY_START_ROW, stop = start;
    boolean includesStart = true, includesStop, isReversed, isRaw;
    long minTime, maxTime = Long.MAX_VALUE;
    int versions = 1, limit = -1, batch = -1;
    private byte[][] columns;
    private byte[] filterText;
    Map<byte[], NavigableSet<byte[]>> families;
    protected Filter filter;
    boolean cachesBlocks = true;
    int familyLimit = -1, familyOffset;
    final Map<String, byte[]> attributes = new HashMap<>(0);

    Query packed() {
        columns = null;
        filterText = filter == null ? null : filter.toByteArray();
        if (families == null) return this;
        List<byte[]> all = new ArrayList<>();
        families.forEach((family, qualifiers) -> {
            Collections.addAll(all, family, null);
            if (qualifiers != null) for (byte[] qualifier : qualifiers) Collections.addAll(all, family, qualifier);
        });
        columns = all.toArray(new byte[0][]);
        return this;
    }
    void copy(Query other) {
        start = other.start;
        stop = other.stop;
        includesStart = other.includesStart;
        includesStop = other.includesStop;
        isReversed = other.isReversed;
        isRaw = other.isRaw;
        times(other.minTime, other.maxTime);
        versions = other.versions;
        limit = other.limit;
        batch = other.batch;
        filter = other.filter;
        familyLimit = other.familyLimit;
        familyOffset = other.familyOffset;
        cachesBlocks = other.cachesBlocks;
        attributes.putAll(other.attributes);
        other.getFamilyMap().forEach((family, qualifiers) -> getFamilyMap().put(family, qualifiers == null
            ? null : new TreeSet<>(qualifiers)));
    }
    // The page of each family's cells that was asked for.
    Result page(byte[] packed) {
        Result row = new Result(packed);
        if (familyLimit < 0 && familyOffset == 0) return row;
        List<Cell> kept = new ArrayList<>();
        Cell[] cells = row.rawCells();
        for (int i = 0, first = 0; i < cells.length; i++) {
            if (!CellUtil.matchingFamily(cells[i], cells[first])) first = i;
            int place = i - first - familyOffset;
            if (place >= 0 && (familyLimit < 0 || place < familyLimit)) kept.add(cells[i]);
        }
        return Result.create(kept);
    }
    void column(byte[] family, byte[] qualifier) {
        NavigableSet<byte[]> qualifiers = getFamilyMap().computeIfAbsent(family,
            key -> new TreeSet<>(Bytes.BYTES_COMPARATOR));
        qualifiers.add(qualifier == null ? HConstants.EMPTY_BYTE_ARRAY : qualifier);
    }
    void times(long min, long max) { minTime = new TimeRange(min, max).getMin(); maxTime = max; }
    public Map<byte[], NavigableSet<byte[]>> getFamilyMap() {
        return families == null ? families = new TreeMap<>(Bytes.BYTES_COMPARATOR) : families;
    }
    public int numFamilies() { return getFamilyMap().size(); }
    public boolean hasFamilies() { return numFamilies() > 0; }
    public int getMaxResultsPerColumnFamily() { return familyLimit; }
    public int getRowOffsetPerColumnFamily() { return familyOffset; }
    public byte[] getAttribute(String name) { return attributes.get(name); }
    public Map<String, byte[]> getAttributesMap() { return Collections.unmodifiableMap(attributes); }
    public Filter getFilter() { return filter; }
    public int getMaxVersions() { return versions; }
    public boolean getCacheBlocks() { return cachesBlocks; }
    public TimeRange getTimeRange() { return new TimeRange(minTime, maxTime); }
    String show(String first, String middle, String last) {
        Map<String, String> shown = new HashMap<>();
        int count = 0;
        for (byte[] family : getFamilyMap().keySet()) {
            StringJoiner names = new StringJoiner(",", quote(family) + ":[", "]");
            Set<byte[]> qualifiers = families.get(family);
            for (byte[] name : qualifiers == null ? Collections.singleton(Bytes.toBytes("ALL")) : qualifiers) {
                if (++count < 5) names.add(quote(name));
            }
            shown.put(Bytes.toStringBinary(family), names.toString());
        }
        return "{" + (filter == null ? "" : "\"filter\":" + quote(Bytes.toBytes(filter.toString())) + ",") + first
            + "\"cacheBlocks\":"
            + cachesBlocks + ",\"totalColumns\":" + count + "," + middle + ",\"families\":{" + String.join(",",
            shown.values()) + "}," + last
            + "\"maxVersions\":" + versions + ",\"timeRange\":[\"" + minTime + "\",\"" + maxTime + "\"]}";
    }
}

/** Reads one row: the newest version of every column, unless it is narrowed. */
public class Get extends Query implements Row {
    boolean checksExistence;

    public Get(byte[] row) { start = stop = checkRow(row); }
    public Get(byte[] row, int offset, int length) { this(Bytes.copy(row, offset, length)); }
    public Get(Get other) { copy(other); }
    public byte[] getRow() { return start; }
    public Get addFamily(byte[] family) { getFamilyMap().put(family, null); return this; }
    public Get addColumn(byte[] family, byte[] qualifier) { column(family, qualifier); return this; }
    public Set<byte[]> familySet() { return getFamilyMap().keySet(); }
    public Get setFilter(Filter filter) { this.filter = filter; return this; }
    public Get setTimeRange(long min, long max) throws IOException { times(min, max); return this; }
    public Get setTimestamp(long timestamp) { times(timestamp, timestamp + 1); return this; }
    @Deprecated public Get setTimeStamp(long timestamp) throws IOException { return setTimestamp(timestamp); }
    public Get readAllVersions() { versions = Integer.MAX_VALUE; return this; }
    /** The family must keep as many. */
    public Get readVersions(int count) throws IOException {
        if (count <= 0) throw new IOException("versions must be positive");
        versions = count;
        return this;
    }
    @Deprecated public Get setMaxVersions() { return readAllVersions(); }
    @Deprecated public Get setMaxVersions(int count) throws IOException { return readVersions(count); }
    public Get setCacheBlocks(boolean caches) { cachesBlocks = caches; return this; }
    public Get setMaxResultsPerColumnFamily(int cells) { familyLimit = cells; return this; }
    public Get setRowOffsetPerColumnFamily(int cells) { familyOffset = cells; return this; }
    public Get setAttribute(String name, byte[] value) { attributes.put(name, value); return this; }
    public Get setConsistency(Consistency consistency) { return this; }
    public Get setCheckExistenceOnly(boolean checks) { checksExistence = checks; return this; }
    public boolean isCheckExistenceOnly() { return checksExistence; }
    public String toString() { return show("", "\"row\":" + quote(start), ""); }
}

/** Reads rows in the order of their keys, from a start row up to, but without, a stop row. */
public class Scan extends Query {
    public static final String SCAN_ATTRIBUTES_TABLE_NAME = "scan.attributes.table.name";
    private int caching = -1;
    private boolean measures;

    public Scan() {}
    @Deprecated public Scan(byte[] startRow) { setStartRow(startRow); }
    @Deprecated public Scan(byte[] startRow, byte[] stopRow) { setStartRow(startRow).setStopRow(stopRow); }
    @Deprecated public Scan(byte[] startRow, Filter filter) { setStartRow(startRow).setFilter(filter); }
    public Scan(Scan other) throws IOException { copy(other); caching = other.caching; measures = other.measures; }
    public Scan(Get get) { copy(get); includesStop = true; }
    public Scan addFamily(byte[] family) { getFamilyMap().put(family, null); return this; }
    public Scan addColumn(byte[] family, byte[] qualifier) { column(family, qualifier); return this; }
    public Scan setFamilyMap(Map<byte[], NavigableSet<byte[]>> families) { this.families = families; return this; }
    public byte[][] getFamilies() { return hasFamilies() ? families.keySet().toArray(new byte[0][]) : null; }
    public Scan withStartRow(byte[] row) { return withStartRow(row, true); }
    public Scan withStartRow(byte[] row, boolean inclusive) { start = row; includesStart = inclusive; return this; }
    /** The scan ends just before this row. */
    public Scan withStopRow(byte[] row) { return withStopRow(row, false); }
    public Scan withStopRow(byte[] row, boolean inclusive) { stop = row; includesStop = inclusive; return this; }
    @Deprecated public Scan setStartRow(byte[] row) { return withStartRow(row); }
    @Deprecated public Scan setStopRow(byte[] row) { return withStopRow(row); }
    /** Sets the start and stop rows to enclose the keys with this prefix, so no other row is read. */
    public Scan setRowPrefixFilter(byte[] prefix) {
        int length = Bytes.len(prefix);
        while (length > 0 && prefix[length - 1] == -1) length--;
        start = prefix == null ? HConstants.EMPTY_START_ROW : prefix;
        stop = Arrays.copyOf(start, length);
        if (length > 0) stop[length - 1]++;
        return this;
    }
    public Scan setStartStopRowForPrefixScan(byte[] prefix) { return setRowPrefixFilter(prefix); }
    public byte[] getStartRow() { return start; }
    public byte[] getStopRow() { return stop; }
    public boolean includeStartRow() { return includesStart; }
    public boolean includeStopRow() { return includesStop; }
    public Scan setFilter(Filter filter) { this.filter = filter; return this; }
    public boolean hasFilter() { return filter != null; }
    public Scan setTimeRange(long min, long max) throws IOException { times(min, max); return this; }
    public Scan setTimestamp(long timestamp) { times(timestamp, timestamp + 1); return this; }
    @Deprecated public Scan setTimeStamp(long timestamp) throws IOException { return setTimestamp(timestamp); }
    public Scan readAllVersions() { return readVersions(Integer.MAX_VALUE); }
    public Scan readVersions(int count) { versions = count; return this; }
    @Deprecated public Scan setMaxVersions() { return readAllVersions(); }
    @Deprecated public Scan setMaxVersions(int count) { return readVersions(count); }
    /** At most so many rows. */
    public Scan setLimit(int rows) { limit = rows; return this; }
    public Scan setOneRowLimit() { return setLimit(1); }
    public int getLimit() { return limit; }
    /** At most so many cells in each Result, so a wide row comes in parts. */
    public Scan setBatch(int cells) { batch = cells; return this; }
    public int getBatch() { return batch; }
    public Scan setReversed(boolean reversed) { isReversed = reversed; return this; }
    public boolean isReversed() { return isReversed; }
    /** Also gives tombstones, and the cells that they hide. */
    public Scan setRaw(boolean raw) { isRaw = raw; return this; }
    public boolean isRaw() { return isRaw; }
    /** The rows fetched in one trip to the server. It changes no result. */
    public Scan setCaching(int rows) { caching = rows; return this; }
    public int getCaching() { return caching; }
    public Scan setCacheBlocks(boolean caches) { cachesBlocks = caches; return this; }
    public Scan setMaxResultSize(long bytes) { return this; }
    public Scan setAllowPartialResults(boolean allows) { return this; }
    @Deprecated public Scan setSmall(boolean isSmall) { return this; }
    public Scan setAttribute(String name, byte[] value) { attributes.put(name, value); return this; }
    public Scan setMaxResultsPerColumnFamily(int cells) { familyLimit = cells; return this; }
    public Scan setRowOffsetPerColumnFamily(int cells) { familyOffset = cells; return this; }
    public Scan setLoadColumnFamiliesOnDemand(boolean loads) { return this; }
    public Scan setConsistency(Consistency consistency) { return this; }
    public Scan setIsolationLevel(IsolationLevel level) { return this; }
    public Scan setScanMetricsEnabled(boolean measures) { this.measures = measures; return this; }
    public boolean isScanMetricsEnabled() { return measures; }
    public Scan setReadType(ReadType type) { return this; }
    public enum ReadType { DEFAULT, STREAM, PREAD }
    public String toString() {
        String rows = "\"startRow\":" + quote(start) + ",\"stopRow\":" + quote(stop) + ",\"batch\":" + batch + ",";
        return show(rows, "\"maxResultSize\":\"-1\"", "\"caching\":" + caching + ",");
    }
}

public enum Consistency { STRONG, TIMELINE }

public enum IsolationLevel { READ_COMMITTED, READ_UNCOMMITTED }

/** One row's cells, by family, qualifier and newest first. A row that does not exist is empty, and not null. */
public class Result implements CellScannable, CellScanner {
    public static final Result EMPTY_RESULT = new Result();
    // Objects are made of the cells only when they are asked for.
    private byte[] packed;
    private Cell[] cells;
    private Boolean exists;
    private int cursor = -1;
    // A row of so many bytes that is asked for column after column gets an index of its cells.
    private static final int WIDE = 4096;
    private int searches, size;
    private Map<String, List<Cell>> columns;

    public Result() { this(HConstants.EMPTY_BYTE_ARRAY); }
    Result(byte[] packed) { this.packed = packed; }
    public static Result create(Cell[] cells) { return create(Arrays.asList(cells)); }
    public static Result create(List<Cell> cells) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (Cell cell : cells) {
            KeyValue whole = KeyValueUtil.ensureKeyValue(cell);
            all.write(whole.getBuffer(), whole.getOffset(), whole.getLength());
        }
        return new Result(all.toByteArray());
    }
    private static String column(byte[] family, byte[] qualifier) {
        return Bytes.toStringBinary(family) + "\n" + Bytes.toStringBinary(qualifier);
    }
    /** The column's cells, or null if it is not yet worth an index. */
    private List<Cell> indexed(byte[] family, byte[] qualifier) {
        if (packed.length < WIDE || family == null || qualifier == null || searches++ < 256) return null;
        if (columns == null) {
            columns = new HashMap<>();
            for (Cell cell : new Result(packed).rawCells()) {
                String column = column(cell.getFamily(), cell.getQualifier());
                columns.computeIfAbsent(column, key -> new ArrayList<>(1)).add(cell);
            }
        }
        return columns.getOrDefault(column(family, qualifier), Collections.<Cell>emptyList());
    }
    private int search(byte[] family, byte[] qualifier) {
        List<Cell> found = indexed(family, qualifier);
        if (found == null) return Store.find(packed, family, qualifier);
        return found.isEmpty() ? -1 : ((KeyValue) found.get(0)).getOffset();
    }
    private <T> T missing(byte[] family, byte[] qualifier) {
        Store.missed(isEmpty() ? null : family, qualifier);
        return null;
    }
    /** The row's key, or null if the result is empty. */
    public byte[] getRow() { return packed.length == 0 ? missing(null, null) : Store.part(packed, 0, 0); }
    /** The column's newest value, or null if the row lacks it. */
    public byte[] getValue(byte[] family, byte[] qualifier) {
        int at = packed.length < WIDE ? Store.find(packed, family, qualifier) : search(family, qualifier);
        return at < 0 ? missing(family, qualifier) : Store.part(packed, at, 4);
    }
    public java.nio.ByteBuffer getValueAsByteBuffer(byte[] family, byte[] qualifier) {
        return containsColumn(family, qualifier) ? java.nio.ByteBuffer.wrap(getValue(family, qualifier)) : null;
    }
    /** The value of the first cell. */
    public byte[] value() { return packed.length == 0 ? missing(null, null) : Store.part(packed, 0, 4); }
    public boolean containsColumn(byte[] family, byte[] qualifier) {
        return search(family, qualifier) >= 0;
    }
    public boolean containsNonEmptyColumn(byte[] family, byte[] qualifier) {
        return Bytes.len(getValue(family, qualifier)) > 0;
    }
    public boolean containsEmptyColumn(byte[] family, byte[] qualifier) {
        return containsColumn(family, qualifier) && !containsNonEmptyColumn(family, qualifier);
    }
    public boolean isEmpty() { return packed.length == 0; }
    public int size() { return size > 0 ? size : (size = Store.count(packed, packed.length)); }
    public Cell[] rawCells() {
        if (cells != null) return cells;
        cells = new Cell[size()];
        for (int i = 0, at = 0; i < cells.length; i++, at = Store.start(packed, at, 5)) {
            cells[i] = new KeyValue(packed, at);
        }
        return cells;
    }
    /** The cells, or null if there are none. */
    public List<Cell> listCells() { return isEmpty() ? missing(null, null) : Arrays.asList(rawCells()); }
    /** The versions that were read, newest first. */
    public List<Cell> getColumnCells(byte[] family, byte[] qualifier) {
        List<Cell> found = indexed(family, qualifier);
        if (found != null) return new ArrayList<>(found);
        found = new ArrayList<>();
        for (Cell cell : rawCells()) if (CellUtil.matchingColumn(cell, family, qualifier)) found.add(cell);
        return found;
    }
    public Cell getColumnLatestCell(byte[] family, byte[] qualifier) { return latest(family, qualifier); }
    private KeyValue latest(byte[] family, byte[] qualifier) {
        int at = search(family, qualifier);
        return at < 0 ? missing(family, qualifier) : new KeyValue(packed, at);
    }
    private Result old() {
        Store.removed("result.raw(), list() and getColumn()", "rawCells(), listCells() and getColumnCells()");
        return this;
    }
    @Deprecated public KeyValue[] raw() { return Arrays.asList(old().rawCells()).toArray(new KeyValue[0]); }
    @Deprecated public List<KeyValue> list() { return isEmpty() ? missing(null, null) : Arrays.asList(raw()); }
    @Deprecated public List<KeyValue> getColumn(byte[] family, byte[] qualifier) {
        return new ArrayList<>(Arrays.asList(old().getColumnCells(family, qualifier).toArray(new KeyValue[0])));
    }
    @Deprecated
    public KeyValue getColumnLatest(byte[] family, byte[] qualifier) { return old().latest(family, qualifier); }
    /** Values by family, qualifier and timestamp. */
    public NavigableMap<byte[], NavigableMap<byte[], NavigableMap<Long, byte[]>>> getMap() {
        NavigableMap<byte[], NavigableMap<byte[], NavigableMap<Long, byte[]>>> all =
            new TreeMap<>(Bytes.BYTES_COMPARATOR);
        for (Cell cell : rawCells()) {
            all.putIfAbsent(cell.getFamily(), new TreeMap<>(Bytes.BYTES_COMPARATOR));
            all.get(cell.getFamily()).putIfAbsent(cell.getQualifier(), new TreeMap<>(Collections.reverseOrder()));
            all.get(cell.getFamily()).get(cell.getQualifier()).put(cell.getTimestamp(), cell.getValue());
        }
        return isEmpty() ? missing(null, null) : all;
    }
    public NavigableMap<byte[], NavigableMap<byte[], byte[]>> getNoVersionMap() {
        NavigableMap<byte[], NavigableMap<byte[], byte[]>> all = new TreeMap<>(Bytes.BYTES_COMPARATOR);
        for (Cell cell : rawCells()) all.computeIfAbsent(cell.getFamily(), this::getFamilyMap);
        return isEmpty() ? missing(null, null) : all;
    }
    /** The family's newest values, by qualifier. */
    public NavigableMap<byte[], byte[]> getFamilyMap(byte[] family) {
        NavigableMap<byte[], byte[]> values = new TreeMap<>(Bytes.BYTES_COMPARATOR);
        for (Cell cell : rawCells()) {
            if (CellUtil.matchingFamily(cell, family)) values.putIfAbsent(cell.getQualifier(), cell.getValue());
        }
        return isEmpty() ? missing(null, null) : values;
    }
    public void copyFrom(Result other) { packed = other.packed; cells = null; columns = null; size = 0; }
    public boolean isStale() { return false; }
    public Boolean getExists() { return exists; }
    public void setExists(Boolean exists) { this.exists = exists; }
    public CellScanner cellScanner() { cursor = -1; return this; }
    public boolean advance() { return ++cursor < rawCells().length; }
    public Cell current() { return cursor < 0 || cursor >= rawCells().length ? null : cells[cursor]; }
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "keyvalues={", "}").setEmptyValue("keyvalues=NONE");
        for (Cell cell : rawCells()) text.add(cell.toString());
        return text.toString();
    }
}

/** The rows of a scan, once through. */
public interface ResultScanner extends Closeable, Iterable<Result> {
    /** The next row, or null at the end. */
    Result next() throws IOException;
    void close();
    default Result[] next(int count) throws IOException {
        List<Result> rows = new ArrayList<>();
        for (Result row; rows.size() < count && (row = next()) != null;) rows.add(row);
        return rows.toArray(new Result[0]);
    }
    default boolean renewLease() { return true; }
    /** Null unless the Scan has setScanMetricsEnabled. */
    default ScanMetrics getScanMetrics() { return null; }
    default Iterator<Result> iterator() {
        return new Iterator<Result>() {
            private Result ahead;
            public boolean hasNext() {
                try {
                    return ahead != null || (ahead = ResultScanner.this.next()) != null;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            public Result next() {
                Result row = hasNext() ? ahead : null;
                ahead = null;
                return row;
            }
        };
    }
}

// Like HBase's, it asks the server nothing until its first row is wanted.
public class ClientScanner implements ResultScanner {
    private final String table;
    private final Scan scan;
    private Object scanner;
    private byte[][] rows = {};
    private int at;
    private long received;

    ClientScanner(String table, Scan scan) throws IOException { this.table = table; this.scan = new Scan(scan); }
    public Result next() throws IOException {
        while (rows != null) {
            if (at < rows.length) {
                Result row = scan.page(rows[at++]);
                if (!row.isEmpty()) return row;
            } else {
                if (scanner == null) scanner = Store.open(table, scan.packed());
                rows = Store.next(scanner);
                at = 0;
                received += rows == null ? 0 : rows.length;
            }
        }
        return null;
    }
    public long rowsExamined() { return scanner == null ? 0 : Store.rowsExamined(scanner); }
    public ScanMetrics getScanMetrics() {
        ScanMetrics metrics = new ScanMetrics();
        metrics.countOfRowsScanned.set(rowsExamined());
        metrics.countOfRowsFiltered.set(Math.max(0, rowsExamined() - received));
        return scan.isScanMetricsEnabled() ? metrics : null;
    }
    public void close() { rows = null; }
}
