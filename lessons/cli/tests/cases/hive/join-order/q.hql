source setup.hql;
select e.ename, d.dname from emp e join dept d on e.deptno=d.deptno;
select d.dname, e.ename from dept d left outer join emp e on (e.deptno=d.deptno);
select e.ename, d.dname from emp e right outer join dept d on (e.deptno=d.deptno);
select e.ename, d.dname from emp e full outer join dept d on (e.deptno=d.deptno);
select w.ename, m.ename from emp w left join emp m on w.mgr=m.empno;
select d.loc, count(*) from emp e, dept d where e.deptno=d.deptno group by d.loc;
select /*+ MAPJOIN(d) */ e.ename, d.loc from emp e inner join dept d on e.deptno=d.deptno where e.sal>2900;
