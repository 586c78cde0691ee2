#!/bin/bash
# Creates the table `takings`, and fills it from the tables `crossings` and `routes`.
# It is run from your home folder, as `bash work/takings.sh`.
echo "create 'takings', 't'" | hbase shell -n
hive <<'END'
CREATE EXTERNAL TABLE IF NOT EXISTS routes (id STRING, port STRING, fare INT)
STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
WITH SERDEPROPERTIES ('hbase.columns.mapping' = ':key,r:from,r:fare');

CREATE EXTERNAL TABLE IF NOT EXISTS crossings (id STRING, route STRING, passengers INT)
STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
WITH SERDEPROPERTIES ('hbase.columns.mapping' = ':key,c:route,c:passengers');

CREATE EXTERNAL TABLE IF NOT EXISTS takings (port STRING, pounds INT)
STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
WITH SERDEPROPERTIES ('hbase.columns.mapping' = ':key,t:pounds');

INSERT INTO TABLE takings
SELECT r.port, sum(c.passengers * r.fare)
FROM crossings c JOIN routes r ON c.route = r.id
GROUP BY r.port;
END
