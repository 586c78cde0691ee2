package br.ufx.dao;
import java.io.*;
import java.util.*;
import java.util.function.Function;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.util.Bytes;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
public class FilmeDAO implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(FilmeDAO.class);
    public static final TableName NOME = TableName.valueOf(Bytes.toBytes("filmes"));
    public static final byte[] CF = Bytes.toBytes("f");
    private final Connection con; private final BufferedMutator mut;
    public FilmeDAO() throws IOException {
        con = ConnectionFactory.createConnection(HBaseConfiguration.create());
        try (Admin a = con.getAdmin()) { if (!a.tableExists(NOME)) a.createTable(TableDescriptorBuilder.newBuilder(NOME).setColumnFamily(ColumnFamilyDescriptorBuilder.of(CF)).build()); }
        BufferedMutator.ExceptionListener l = (e, m) -> LOG.error("falha {}", e.getNumExceptions());
        mut = con.getBufferedMutator(new BufferedMutatorParams(NOME).writeBufferSize(1024 * 1024).listener(l));
    }
    public void salvar(String[] c) throws IOException {
        Put p = new Put(Bytes.toBytes(Integer.parseInt(c[0])));
        p.addColumn(CF, Bytes.toBytes("titulo"), Bytes.toBytes(c[1].replace("\"", "")));
        p.add(CellBuilderFactory.create(CellBuilderType.SHALLOW_COPY).setRow(p.getRow()).setFamily(CF).setQualifier(Bytes.toBytes("ano")).setTimestamp(p.getTimestamp()).setType(Cell.Type.Put).setValue(Bytes.toBytes(Short.parseShort(c[2]))).build());
        if (!c[3].isEmpty()) p.addColumn(CF, Bytes.toBytes("nota"), Bytes.toBytes(Double.valueOf(c[3])));
        mut.mutate(p);
    }
    public void flush() throws IOException { mut.flush(); }
    public <T> List<T> todos(Function<Result, T> f) throws IOException {
        List<T> out = new LinkedList<>();
        try (Table t = con.getTable(NOME); ResultScanner s = t.getScanner(CF)) { s.forEach(r -> out.add(f.apply(r))); }
        return out;
    }
    @Override public void close() throws IOException { mut.close(); con.close(); }
}
