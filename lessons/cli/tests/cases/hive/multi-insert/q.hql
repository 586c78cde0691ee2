source setup.hql;
create table rich (ename string, sal int); create table poor like rich;
FROM emp
INSERT OVERWRITE TABLE rich SELECT ename, sal WHERE sal >= 3000
INSERT INTO TABLE poor SELECT ename, sal WHERE sal < 1300
INSERT OVERWRITE LOCAL DIRECTORY 'out1' ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' SELECT deptno, max(sal) GROUP BY deptno;
INSERT OVERWRITE DIRECTORY '/tmp/out2' ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' COLLECTION ITEMS TERMINATED BY '#' NULL DEFINED AS '' STORED AS TEXTFILE
SELECT deptno, collect_set(job), max(comm) FROM emp GROUP BY deptno;
