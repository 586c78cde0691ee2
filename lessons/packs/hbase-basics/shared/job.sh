#!/bin/bash
# Builds and runs a job: bash job.sh CLASS [ARGUMENT...]
# A job refuses an output folder that exists, so this removes `out` from HDFS first.
set -e
export HADOOP_CLASSPATH=$(hbase classpath)
rm -rf classes
mkdir classes
javac -cp "$HADOOP_CLASSPATH" -d classes "$1.java"
jar cf job.jar -C classes .
hdfs dfs -rm -r -f out
hadoop jar job.jar "$@"
