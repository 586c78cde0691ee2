package org.apache.hadoop.hbase.tool;

import biglab.Store;
import java.io.IOException;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.util.Tool;

/** Moves a folder of HFiles into a table, as `hbase completebulkload` does. */
public interface BulkLoadHFiles {
    static BulkLoadHFiles create(Configuration conf) { return new LoadIncrementalHFiles(conf); }
    void bulkLoad(TableName table, Path folder) throws TableNotFoundException, IOException;
}

@Deprecated
public class LoadIncrementalHFiles extends Configured implements Tool, BulkLoadHFiles {
    public LoadIncrementalHFiles(Configuration conf) { super(conf); }
    public int run(String[] args) throws Exception { return Store.bulkLoad(args); }
    public void bulkLoad(TableName table, Path folder) throws TableNotFoundException, IOException {
        Store.admin("schema", table.toString());
        if (Store.bulkLoad(folder.toString(), table.toString()) != 0) {
            throw new IOException("Nothing was loaded from " + folder);
        }
    }
    public void doBulkLoad(Path folder, Admin admin, Table table, RegionLocator regions) throws TableNotFoundException,
            IOException {
        bulkLoad(table.getName(), folder);
    }
    public void doBulkLoad(Path folder, HTable table) throws TableNotFoundException, IOException {
        bulkLoad(table.getName(), folder);
    }
}
