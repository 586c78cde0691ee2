CREATE EXTERNAL TABLE logs (host STRING, identity STRING, `user` STRING, `time` STRING, request STRING, status INT, size STRING)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.RegexSerDe'
WITH SERDEPROPERTIES ("input.regex" = "([^ ]*) ([^ ]*) ([^ ]*) (-|\\[[^\\]]*\\]) ([^ \"]*|\"[^\"]*\") (-|[0-9]*) (-|[0-9]*)")
STORED AS TEXTFILE LOCATION '/user/student/logs';
SELECT * FROM logs;
SELECT host, count(*), sum(size) FROM logs GROUP BY host;
SELECT from_unixtime(unix_timestamp(`time`,'[dd/MMM/yyyy:HH:mm:ss Z]')), split(request,' ')[1], status DIV 100 FROM logs WHERE host IS NOT NULL;
