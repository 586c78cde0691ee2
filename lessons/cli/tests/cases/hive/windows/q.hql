source setup.hql;
select ename, deptno, sal, rank() over (partition by deptno order by sal desc) r, row_number() over (partition by deptno order by sal desc) from emp;
select ename, ntile(4) over (order by sal, ename), round(cume_dist() over (order by sal, ename),2), percent_rank() over (order by sal, ename) from emp;
select deptno, sum(sal), rank() over (order by sum(sal) desc), round(100*sum(sal)/sum(sum(sal)) over (),1) from emp group by deptno order by deptno;
select ename, first_value(ename) over (partition by deptno order by hiredate), last_value(ename) over (partition by deptno order by hiredate rows between unbounded preceding and unbounded following) from emp order by ename;
select ename, count(*) over (order by sal range between 300 preceding and 300 following) from emp order by ename;
