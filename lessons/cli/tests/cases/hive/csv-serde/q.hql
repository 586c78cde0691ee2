CREATE TABLE people (id INT, name STRING, city STRING, spent DOUBLE)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'
WITH SERDEPROPERTIES ("separatorChar" = ",", "quoteChar" = "\"", "escapeChar" = "\\")
STORED AS TEXTFILE TBLPROPERTIES ("skip.header.line.count"="1");
LOAD DATA LOCAL INPATH 'p.csv' INTO TABLE people;
SELECT * FROM people;
SELECT sum(spent), sum(regexp_replace(spent,',','')), count(city), count(nullif(city,'')) FROM people;
CREATE TEMPORARY TABLE clean AS SELECT int(id) id, initcap(trim(name)) name, length(city) = 0 AS blank FROM people;
SELECT * FROM clean WHERE NOT blank;
