DROP TABLE IF EXISTS kinds;

CREATE EXTERNAL TABLE kinds (kind STRING, plants INT, revenue INT)
STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
WITH SERDEPROPERTIES ('hbase.columns.mapping' = ':key,k:plants,k:revenue');

INSERT INTO TABLE kinds
SELECT p.kind, sum(s.quantity), sum(s.quantity * p.price)
FROM sales s JOIN products p ON s.product = p.id
GROUP BY p.kind;
