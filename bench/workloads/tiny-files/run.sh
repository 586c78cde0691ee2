# Many files of one line each.
# data:
files=$((${1:-100} * 2))
mkdir notes
for ((i = 0; i < files; i++)); do echo "note $((i % 7)) of day $((i % 31))" > "notes/$i.txt"; done
echo "@start tiny-files: put"
hadoop fs -put notes notes
echo @stop
echo "@start tiny-files: list and read"
hadoop fs -ls notes | wc -l
hadoop fs -cat 'notes/*' | wc -c
echo @stop
echo "@start tiny-files: a mapper for each"
hadoop jar "$HADOOP_HOME"/share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar wordcount notes counts
echo @stop
hadoop fs -cat 'counts/part*' | md5sum
