//! What biglab keeps of HBase 1's client for the sake of handouts, and HBase 2 no longer has.

const CONNECTION: &str = "`ConnectionFactory.createConnection(conf)`";
const TABLE: &str = "a `Table`, from `connection.getTable(TableName.valueOf(name))`";

/// How a use starts, as `Class.member(parameters)` or `.Class`, and what takes its place. The first that fits counts.
const REMOVED: [(&str, &str); 27] = [
    (".HConnection", CONNECTION),
    (".HTableInterface", TABLE),
    (".HTablePool", TABLE),
    ("HTable.HTable(", TABLE),
    ("HTable.getStart HTable.getEnd HTable.getRegionLocation", "`connection.getRegionLocator(name)`"),
    ("HTable.setScannerCaching", "`scan.setCaching(rows)`"),
    (
        "HTable.setAutoFlush HTable.isAutoFlush HTable.flushCommits HTable.getWriteBuffer HTable.setWriteBuffer \
         HTableInterface.setAutoFlush HTableInterface.flushCommits",
        "a `BufferedMutator`, and its `flush()`",
    ),
    ("HBaseAdmin.HBaseAdmin(", "an `Admin`, from `connection.getAdmin()`"),
    ("HBaseAdmin.checkHBaseAvailable", "`HBaseAdmin.available(conf)`"),
    ("HBaseAdmin.isMasterRunning", "`admin.getClusterMetrics()`"),
    ("HBaseAdmin.getTableNames", "`admin.listTableNames()`"),
    (
        "HTableDescriptor.HTableDescriptor(String HTableDescriptor.HTableDescriptor(byte",
        "`TableName.valueOf(name)` as its argument",
    ),
    ("HTableDescriptor.getName(", "`getTableName()`"),
    ("Put.add(byte", "`put.addColumn`"),
    ("Delete.deleteColumn(", "`delete.addColumn`"),
    ("Delete.deleteColumns(", "`delete.addColumns`"),
    ("Delete.deleteFamily(", "`delete.addFamily`"),
    ("Mutation.setWriteToWAL", "`setDurability`"),
    ("Result.raw(", "`result.rawCells()`"),
    ("Result.list(", "`result.listCells()`"),
    ("Result.getColumn(", "`result.getColumnCells`"),
    ("Result.getColumnLatest(", "`result.getColumnLatestCell`"),
    ("Cell.getRow( KeyValue.getRow(", "`CellUtil.cloneRow(cell)`"),
    ("Cell.getFamily( KeyValue.getFamily(", "`CellUtil.cloneFamily(cell)`"),
    ("Cell.getQualifier( KeyValue.getQualifier(", "`CellUtil.cloneQualifier(cell)`"),
    ("Cell.getValue( KeyValue.getValue(", "`CellUtil.cloneValue(cell)`"),
    ("KeyValue.parseColumn KeyValue.makeColumn", "`CellUtil`'s method of that name"),
];

pub fn replacement(used: &str) -> Option<&'static str> {
    let found = REMOVED.iter().find(|(starts, _)| starts.split(' ').any(|start| used.starts_with(start)));
    let takes_bare_name = used.starts_with("HBaseAdmin.") && (used.contains("(String") || used.contains("(byte"));
    found.map(|found| found.1).or(takes_bare_name.then_some("`TableName.valueOf(name)` in place of the name"))
}
