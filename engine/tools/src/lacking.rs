//! Commands that a real cluster's terminal has. Bash says "not supported in biglab" for any that is not a program here,
//! so that a student does not go looking for a typing mistake.

const GROUPS: [&str; 9] = [
    // Hadoop and what runs on it.
    "flume-ng hcat hplsql impala-shell kylin.sh mahout oozie psql.py pyspark \
     spark-class spark-shell spark-sql spark-submit sqlline.py sqoop",
    // Their services.
    "connect-standalone.sh hbase-cleanup.sh kafka-console-consumer.sh kafka-console-producer.sh kafka-server-start.sh \
     kafka-server-stop.sh kafka-topics.sh local-master-backup.sh start-balancer.sh start-master.sh start-worker.sh \
     zkCli.sh zookeeper-server-start.sh",
    // Languages and databases.
    "cassandra cqlsh cypher-shell g++ gcc gradle ipython javap jruby jupyter make mongo mongod \
     mongoimport mongosh mysql mysqldump neo4j node nodetool npm perl psql python python2 python3 redis-cli \
     redis-server ruby sbt scala sqlite3 thrift",
    // Other machines.
    "ftp ifconfig ip kubectl nc netstat ping ss telnet",
    // Administration.
    "crontab dpkg firewall-cmd hostnamectl htop killall lsb_release lscpu lsof mount reboot rpm shutdown sysctl top \
     ufw update-alternatives uptime watch who",
    // Editors and viewers.
    "man tmux",
    // Text.
    "bc cksum expand fmt gawk hexdump jq sha1sum sha512sum strings",
    // Files.
    "bunzip2 bzip2 dd locate mkfifo whereis xz",
    // Bash's own.
    "bg bind caller compgen complete enable fc fg hash suspend times ulimit",
];

pub fn names() -> impl Iterator<Item = &'static str> {
    GROUPS.into_iter().flat_map(str::split_whitespace)
}
