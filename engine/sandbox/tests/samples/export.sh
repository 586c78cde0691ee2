# A workspace with a little of everything that an export must carry.
mkdir -p lab/old 'my data' && cd lab || exit
printf 'heron 2\nwren 5\nheron 1\n' > '../my data/100% birds.txt'
hdfs dfs -mkdir -p birds empty /shared && hdfs dfs -put - 'birds/a b.txt' < '../my data/100% birds.txt'
echo note | hdfs dfs -put - '/shared/it'"'"'s.txt'
echo top | hdfs dfs -put - 'top 5%.txt'
cat > Sum.java <<'EOF'
package birds;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
public class Sum extends Mapper<Object, Text, Text, IntWritable> {
    public void map(Object at, Text line, Context context) throws IOException, InterruptedException {
        String[] words = line.toString().split(" ");
        context.write(new Text(words[0]), new IntWritable(Integer.parseInt(words[1])));
    }
    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Sum.class);
        job.setMapperClass(Sum.class);
        job.setReducerClass(IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path("birds"));
        FileOutputFormat.setOutputPath(job, new Path(args[0]));
        job.waitForCompletion(true);
    }
}
EOF
javac -cp "$(hadoop classpath)" -d . Sum.java && jar cf sum.jar birds && hadoop jar sum.jar birds.Sum sums
echo 'class Broken { int x = ; }' > old/Broken.java
hbase shell -n <<'EOF'
create_namespace 'zoo'
create 'zoo:birds', {NAME => 'f', VERSIONS => 3, BLOOMFILTER => 'ROWCOL'}, {NAME => 'g', KEEP_DELETED_CELLS => true}, SPLITS => ['m', "\xF0\x00"]
(1..4).each { |time| put 'zoo:birds', 'heron', 'f:n', "v#{time}", time }
put 'zoo:birds', "\xFF\t", "f:\x00", "\\x41 \n \xE9 \#{exit}", 7
put 'zoo:birds', 'wren', 'g:', '', 5
put 'zoo:birds', 'owl', 'f:n', 'gone', 5
delete 'zoo:birds', 'heron', 'f:n', 4
deleteall 'zoo:birds', 'owl', '', 9
deleteall 'zoo:birds', 'wren', 'g:x', 9
create 'off', 'f', READONLY => false, METADATA => {'why' => 'test'}
put 'off', 'r', 'f:q', 'v', 1
disable 'off'
EOF
hive -S <<'EOF'
CREATE DATABASE field;
CREATE EXTERNAL TABLE seen (bird STRING, n INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY ' ' LOCATION '/user/student/birds';
SET hive.exec.dynamic.partition.mode=nonstrict;
CREATE TABLE field.packed (n DECIMAL(4,1), notes ARRAY<STRING>, day DATE) PARTITIONED BY (bird STRING) STORED AS ORC;
INSERT INTO field.packed PARTITION (bird) SELECT n / 2, array('a\nb', NULL), '2026-03-04', bird FROM seen;
CREATE TABLE field.plain (n INT) PARTITIONED BY (bird STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
INSERT INTO field.plain PARTITION (bird) SELECT n, if(n = 5, NULL, bird) FROM seen;
CREATE TABLE kept (bird STRING, n INT) STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
  WITH SERDEPROPERTIES ('hbase.columns.mapping' = ':key,f:n');
INSERT INTO kept SELECT bird, max(n) FROM seen GROUP BY bird;
CREATE VIEW totals AS SELECT bird, sum(n) total FROM seen GROUP BY bird;
EOF
