run tables.pig

joined = JOIN sales BY product, products BY id;
lines = FOREACH joined GENERATE kind, quantity, quantity * price AS amount;
groups = GROUP lines BY kind;
totals = FOREACH groups GENERATE group, SUM(lines.quantity), SUM(lines.amount);
STORE totals INTO 'hbase://kinds'
  USING org.apache.pig.backend.hadoop.hbase.HBaseStorage('k:plants k:revenue');
