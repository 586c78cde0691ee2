# A table of a thousand regions, from an open shell.
# data:
hbase shell -n <<EOF | grep --line-buffered -E '^(@|[0-9]+ row)'
regions = $((${1:-100} * 10))
puts "@start many-regions: create"
create 'spread', 'f', SPLITS => (1...regions).map { |i| '%04d' % i }
puts "@stop"
puts "@start many-regions: puts"
(regions * 20).times { |i| put 'spread', '%04d-%d' % [i * 7 % regions, i], 'f:n', i }
puts "@stop"
puts "@start many-regions: flush"
flush 'spread'
puts "@stop"
puts "@start many-regions: count"
count 'spread', INTERVAL => 1000000, CACHE => 1000
puts "@stop"
puts "@start many-regions: disable and drop"
disable 'spread'
drop 'spread'
puts "@stop"
EOF
