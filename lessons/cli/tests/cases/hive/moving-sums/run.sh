# Sums and averages over moving frames, to the last digit. Rows 21 to 25 are null, and so are the first of each part.
seq 160 | awk '{ x = ($1 * 7919 % 1000) / 7 + 0.1; if ($1 % 37 == 0) x *= 1e6
  print $1 "," int($1 / 150) "," int($1 * 1.4) "," ($1 % 150 < 2 || ($1 > 20 && $1 < 26) ? "" : sprintf("%.3f", x)) }' > d
over() { echo "over (partition by p order by k $1 between $2 and $3)"; }
both() { echo "sum(x) $(over "$@") a$((++n)), avg(x) $(over "$@") b$n"; }
ask() { echo "select * from (select i, $1 from t) w where i in (1, 2, 3, 4, 22, 23, 24, 26, 38, 41, 120, 147, 148, 149, 150, 151, 152, 160) order by i;"; }
short=$(over rows '2 preceding' 'current row')
frames=$(n=0; both rows '2 preceding' 'current row'; echo ,; both rows '99 preceding' '2 following'; echo ,
  both rows '3 preceding' '2 preceding'; echo ,; both rows '2 following' '3 following')
exact="sum(cast(x as int)) $short c, avg(cast(x as int)) $short d, sum(cast(x as decimal(20, 3))) $short e"
long=$(over rows '99 preceding' 'current row')
{
  echo "create table t (i int, p int, k int, x double) row format delimited fields terminated by ',';"
  echo "load data local inpath 'd' into table t;"
  # Hive streams these, and takes the difference of two running totals.
  ask "$frames, $exact"
  # One function that needs all of the partition makes it move each sum along instead.
  ask "$frames, $exact, avg(cast(x as decimal(20, 3))) $short f, ntile(2) over (partition by p order by k) g"
  ask "$(n=0; both range '3 preceding' 'current row'; echo ,; both range '100 preceding' '1 following'; echo ,
    both range 'unbounded preceding' 'current row'; echo ,; both rows 'current row' 'unbounded following')"
  for other in 'rank() over (partition by p order by k)' 'lag(x) over (partition by p order by k)' \
    'cume_dist() over (partition by p order by k)' 'percent_rank() over (partition by p order by k)' \
    'first_value(x) over (partition by p order by k)' 'count(x) over (partition by p)' \
    {count,min,last_value,avg}"(x) $(over rows 'unbounded preceding' 'current row')"; do
    echo "select * from (select i, sum(x) $short a, $other b from t) w where i = 41;"
  done
  ask "sum(distinct x) $long a, avg(distinct i % 7) $long b, count(distinct i % 120) $long c, collect_set(i % 4) $short d,
    collect_list(x) $short e, percentile(i * i % 50, 0.3) $long f, percentile_approx(x, array(0.1, 0.5)) $long g"
  ask "var_pop(x) $short a, stddev_samp(x) $(over rows '30 preceding' 'current row') b, corr(x, i) $(over rows '30 preceding' 'current row') c"
  echo "select * from (select i, sum(x) over (order by p) a, avg(x) over (order by p) b from t) w where i = 160;"
  echo "select p, corr(x, i), corr(k, x), corr(i % 7, x % 9) from t group by p order by p;"
  echo "select count(*), count(a.x) from t a join t b on a.x <=> b.x;"
} > q
hive -S -f q
