#!/bin/bash
# Creates the table `crossings`, and fills it from crossings.csv.
# It is run from your home folder, as `bash work/load.sh`.
awk -F, 'NR > 1 { print $3 "-" $1 "-" $2 "," $3 "," $4 }' crossings.csv | hdfs dfs -put -f - keyed.csv
echo "create 'crossings', 'c', SPLITS => ['R11', 'R2']" | hbase shell -n
hbase org.apache.hadoop.hbase.mapreduce.ImportTsv -Dimporttsv.separator=, \
  -Dimporttsv.columns=HBASE_ROW_KEY,c:route,c:passengers crossings keyed.csv
