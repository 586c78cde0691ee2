package cn.edu.lab3;
import java.io.IOException;
import java.util.*;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.client.*;
import org.apache.hadoop.hbase.io.compress.Compression;
import org.apache.hadoop.hbase.io.encoding.DataBlockEncoding;
import org.apache.hadoop.hbase.regionserver.BloomType;
import org.apache.hadoop.hbase.util.Bytes;
public class AdminLab {
    static Admin admin;
    public static void main(String[] args) throws IOException {
        Configuration conf = HBaseConfiguration.create();
        Connection conn = ConnectionFactory.createConnection(conf);
        admin = conn.getAdmin();
        admin.createNamespace(NamespaceDescriptor.create("school").addConfiguration("creator", "李明").build());
        try { admin.createNamespace(NamespaceDescriptor.create("school").build()); }
        catch (NamespaceExistException e) { System.out.println("命名空间已存在"); }
        for (NamespaceDescriptor n : admin.listNamespaceDescriptors()) System.out.println(n.getName() + " " + n);
        System.out.println(admin.getNamespaceDescriptor("school").getConfigurationValue("creator"));
        TableName t = TableName.valueOf("school", "student");
        ColumnFamilyDescriptor info = ColumnFamilyDescriptorBuilder.newBuilder(Bytes.toBytes("info")).setMaxVersions(3).setMinVersions(1)
            .setTimeToLive(86400).setInMemory(true).setBloomFilterType(BloomType.ROWCOL).setCompressionType(Compression.Algorithm.GZ)
            .setDataBlockEncoding(DataBlockEncoding.FAST_DIFF).setBlocksize(8192).build();
        admin.createTable(TableDescriptorBuilder.newBuilder(t).setColumnFamily(info).build());
        admin.addColumnFamily(t, ColumnFamilyDescriptorBuilder.of("score"));
        show(t);
        ColumnFamilyDescriptor old = admin.getDescriptor(t).getColumnFamily(Bytes.toBytes("score"));
        admin.modifyColumnFamily(t, ColumnFamilyDescriptorBuilder.newBuilder(old).setMaxVersions(5).setKeepDeletedCells(KeepDeletedCells.TRUE).build());
        admin.deleteColumnFamily(t, Bytes.toBytes("info"));
        show(t);
        System.out.println(Arrays.toString(admin.listTableNamesByNamespace("school")));
        System.out.println(admin.listTableDescriptors(Pattern.compile("school:.*")).size());
        System.out.println(t.getNamespaceAsString() + " " + t.getQualifierAsString() + " " + t.isSystemTable() + " " + admin.isTableAvailable(t));
        try { admin.deleteNamespace("school"); } catch (IOException e) { System.out.println(e.getClass().getName()); }
        admin.disableTableAsync(t);
        while (!admin.isTableDisabled(t)) { try { Thread.sleep(100); } catch (InterruptedException e) { } }
        admin.deleteTable(t);
        admin.deleteNamespace("school");
        try { admin.getNamespaceDescriptor("school"); } catch (NamespaceNotFoundException e) { System.out.println("不存在"); }
        admin.close(); conn.close();
        System.out.println(conn.isClosed());
    }
    static void show(TableName t) throws IOException {
        TableDescriptor d = admin.getDescriptor(t);
        System.out.println("表名:" + d.getTableName() + " " + d.getColumnFamilyCount());
        for (ColumnFamilyDescriptor f : d.getColumnFamilies()) {
            System.out.println(f.getNameAsString() + "\t" + f.getMaxVersions() + "\t" + f.getTimeToLive() + "\t" + f.getCompressionType() + "\t" + f.getBloomFilterType() + "\t" + f.isBlockCacheEnabled());
            System.out.println(f);
        }
    }
}
