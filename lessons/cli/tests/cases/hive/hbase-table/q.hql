source setup.hql;
CREATE TABLE hemp(id int, name string, job string, sal float, dept int)
STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
WITH SERDEPROPERTIES ("hbase.columns.mapping" = ":key,p:name,w:job,w:sal,w:dept")
TBLPROPERTIES ("hbase.table.name" = "staff", "hbase.mapred.output.outputtable" = "staff");
INSERT INTO TABLE hemp SELECT empno, ename, job, sal, deptno FROM emp;
describe hemp;
