CREATE TABLE IF NOT EXISTS student (roll INT, name VARCHAR(20), marks FLOAT, grade CHAR(2)) COMMENT 'Student details'
ROW FORMAT DELIMITED
FIELDS TERMINATED BY '\t'
LINES TERMINATED BY '\n'
STORED AS TEXTFILE;
INSERT INTO TABLE student VALUES (1,'Asha',88.5,'A'),(2,'Ravi',71.25,'B+'),(3,"Meena",null,null);
ALTER TABLE student RENAME TO pupil;
ALTER TABLE pupil CHANGE marks score DOUBLE;
ALTER TABLE pupil ADD COLUMNS (dept STRING COMMENT 'Department name');
DESC pupil;
SELECT * FROM pupil;
ALTER TABLE pupil REPLACE COLUMNS (id INT, fullname STRING);
SELECT * FROM pupil;
SHOW COLUMNS IN pupil;
ALTER TABLE pupil SET TBLPROPERTIES ('comment'='new');
SHOW TBLPROPERTIES pupil('comment');
CREATE VIEW v (a, b) AS SELECT * FROM pupil WHERE id > 1;
ALTER VIEW v AS SELECT fullname FROM pupil;
SELECT * FROM v;
DROP VIEW v;
SHOW TABLES LIKE 'p*|x*';
TRUNCATE TABLE pupil;
SELECT count(*), max(id) FROM pupil;
