#!/bin/bash
# Prints the number of passengers that one route has carried.
# It is run from your home folder, as `bash work/total.sh R1`. The route is "$1".
echo "scan 'crossings', {ROWPREFIXFILTER => '$1-'}" | hbase shell -n |
  grep column=c:passengers | awk -F'value=' '{ total += $2 } END { print total }'
