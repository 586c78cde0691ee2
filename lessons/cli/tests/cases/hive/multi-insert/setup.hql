create table emp(empno int, ename string, job string, mgr int, hiredate date, sal float, comm float, deptno int) row format delimited fields terminated by ',';
create table dept(deptno int, dname string, loc string) row format delimited fields terminated by ',';
load data local inpath 'emp.csv' into table emp;
load data local inpath 'dept.csv' into table dept;
