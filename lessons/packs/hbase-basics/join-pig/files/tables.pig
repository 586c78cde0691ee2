products = LOAD 'hbase://products'
  USING org.apache.pig.backend.hadoop.hbase.HBaseStorage('p:name p:kind p:price', '-loadKey true')
  AS (id:chararray, name:chararray, kind:chararray, price:int);

sales = LOAD 'hbase://sales'
  USING org.apache.pig.backend.hadoop.hbase.HBaseStorage('s:product s:quantity', '-loadKey true')
  AS (id:chararray, product:chararray, quantity:int);
