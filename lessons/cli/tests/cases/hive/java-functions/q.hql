CREATE FUNCTION twice AS 'Twice' USING JAR 'hdfs:///tmp/fns.jar';
ADD JAR fns.jar;
CREATE TEMPORARY FUNCTION longer AS 'Longer';
CREATE TEMPORARY FUNCTION letters AS 'Letters';
CREATE TABLE t (n INT, f FLOAT, s STRING);
INSERT INTO t VALUES (1, 1.5, 'ox and wren'), (NULL, 2, 'a heron');
SELECT twice(n), twice(f), twice(s), longer(split(s, ' '), 2) FROM t;
SELECT sum(twice(twice(n))) FROM t;
SELECT n, place, letter FROM t LATERAL VIEW letters(s) l;
