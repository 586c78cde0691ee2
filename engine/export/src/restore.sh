#!/usr/bin/env bash
# Puts this workspace's data on a real cluster. It stops at the first table or file that exists, and overwrites nothing.
#
#   bash restore.sh [hbase] [hdfs] [hive]     all three, unless some are named
set -euo pipefail
shopt -s dotglob nullglob
cd "$(dirname "$0")"
home=/user/${HADOOP_USER_NAME:-$(whoami)}

# put LOCAL_FOLDER HDFS_FOLDER
put() {
  local entries=("$1"/*)
  [ ${#entries[@]} -gt 0 ] || return 0
  hdfs dfs -mkdir -p "$2"
  # Hadoop reads a local path as a URI.
  entries=("${entries[@]//%/%25}")
  hdfs dfs -put "${entries[@]// /%20}" "$2"
}

# FOLDERS
[ $# -gt 0 ] || set -- hbase hdfs hive
for part in "$@"; do
  case $part in
    hbase) [ ! -d hbase ] || hbase shell -n <<< "load 'hbase/restore.rb'" ;;
    hdfs) put hdfs/home "$home"; put hdfs/root / ;;
    hive) [ ! -d hive ] || hive -S --hivevar home="$home" -f hive/restore.hql ;;
    *) echo "restore.sh: $part is not hbase, hdfs or hive" >&2 && exit 2 ;;
  esac
done
echo "Restored."
