-- thresholds
set hivevar:cols=ename, sal;
set top=2;
select ${cols} from ${tbl} -- all the columns
  -- and a filter
  where sal > ${hiveconf:min} order by sal desc, ename limit ${hiveconf:top};
select dname from dept where loc='${env:CITY}';
!echo done;
dfs -ls -C /user/hive/warehouse;
set top;
