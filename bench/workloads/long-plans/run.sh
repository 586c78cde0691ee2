# Pig and Hive with many operators, on keys that are skewed.
# data:
seq $((${1:-100} * 3000)) | awk '{
  printf "%d,u%d,2026-%02d-%02d,%d.%02d,red green %s\n", $1, ($1 % 4 ? $1 % 5003 : 0), 1 + $1 % 12, 1 + $1 % 28, $1 * 13 % 500, $1 % 100, "t" $1 % 77
}' > visits.csv
hadoop fs -mkdir visits && hadoop fs -put visits.csv visits
cat > plan.pig <<'EOF'
visits = LOAD 'visits' USING PigStorage(',') AS (id:int, user:chararray, day:chararray, paid:double, tags:chararray);
tagged = FOREACH visits GENERATE id, user, SUBSTRING(day, 0, 7) AS month, paid, FLATTEN(TOKENIZE(tags)) AS tag;
rare = FILTER tagged BY tag MATCHES 't[0-9]+';
users = FOREACH (GROUP rare BY user) { tags = DISTINCT rare.tag; dear = ORDER rare BY paid DESC; top = LIMIT dear 3;
  GENERATE group AS user, COUNT(tags) AS tags, MIN(top.paid) AS third; };
joined = JOIN rare BY user, users BY user;
months = FOREACH (GROUP (FILTER joined BY paid >= third) BY month) GENERATE group, COUNT($1);
STORE (ORDER months BY $0) INTO 'months';
EOF
echo "@start long-plans: Pig"
pig plan.pig
echo @stop
hadoop fs -cat 'months/part*'
cat > queries.sql <<EOF
CREATE EXTERNAL TABLE visits (id INT, who STRING, day DATE, paid DECIMAL(8,2), tags STRING)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' LOCATION '/user/$USER/visits';
!echo @start long-plans: Hive windows;
WITH ranked AS (SELECT month(day) m, paid, rank() OVER (PARTITION BY who ORDER BY paid DESC, id) place,
  sum(paid) OVER (PARTITION BY who ORDER BY id) so_far FROM visits)
SELECT m, sum(paid), max(so_far) FROM ranked WHERE place <= 3 GROUP BY m ORDER BY m;
!echo @stop;
!echo @start long-plans: Hive lateral view;
SELECT count(DISTINCT who), count(*) FROM visits LATERAL VIEW explode(split(tags, ' ')) t AS tag
  WHERE regexp_extract(tag, 't([0-9]+)', 1) <> '' AND datediff('2027-01-01', day) > 30;
!echo @stop;
EOF
hive -f queries.sql
