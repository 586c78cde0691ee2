source setup.hql;
set hive.enforce.bucketing=true;
create table eb(empno int, ename string, sal float) clustered by (empno) sorted by (sal desc) into 4 buckets row format delimited fields terminated by '\t';
insert overwrite table eb select empno, ename, sal from emp;
select * from eb;
select * from eb tablesample(bucket 1 out of 4 on empno);
select avg(sal) from eb tablesample(bucket 2 out of 2 on empno) s;
