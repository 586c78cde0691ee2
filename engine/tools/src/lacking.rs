//! Commands that a real cluster's terminal has. Bash says "not supported in biglab" for any that is not a program here,
//! so that a student does not go looking for a typing mistake.

const GROUPS: [&str; 9] = [
    // Hadoop and what runs on it.
    "beeline flume-ng hadoop hcat hdfs hive hiveserver2 impala-shell mahout mapred oozie pig pyspark schematool \
     spark-shell spark-sql spark-submit sqlline.py sqoop yarn",
    // Their services.
    "hadoop-daemon.sh hbase-daemon.sh kafka-console-consumer.sh kafka-console-producer.sh kafka-server-start.sh \
     kafka-topics.sh local-master-backup.sh local-regionservers.sh mr-jobhistory-daemon.sh start-all.sh start-dfs.sh \
     start-hadoop.sh start-hbase.sh start-yarn.sh stop-all.sh stop-dfs.sh stop-hbase.sh stop-yarn.sh yarn-daemon.sh \
     zkCli.sh zkServer.sh",
    // Languages and databases.
    "ant conda cqlsh g++ gcc gradle jar java javac javap jps jruby jupyter make mongo mongosh mvn mysql node npm perl \
     pip pip3 psql python python2 python3 redis-cli ruby sbt scala sqlite3",
    // Other machines.
    "curl docker docker-compose ftp git ifconfig ip kubectl nc netstat ping rsync scp sftp ss ssh ssh-copy-id \
     ssh-keygen telnet wget",
    // Administration.
    "addgroup adduser apt apt-get brew crontab df dnf dpkg free groupadd groups hostname htop id killall \
     lsb_release lscpu lsof mount nohup nproc passwd pgrep pkill ps reboot rpm service shutdown snap su sudo systemctl \
     top uname update-alternatives uptime useradd usermod watch who yum",
    // Editors and viewers.
    "man tmux",
    // Text.
    "bc cksum env expand fmt gawk hexdump jq printenv sha1sum sha512sum strings",
    // Files.
    "bunzip2 bzip2 dd locate mkfifo \
     whereis xz",
    // Bash's own.
    "bg bind caller compgen complete enable fc fg hash suspend times ulimit",
];

pub fn names() -> impl Iterator<Item = &'static str> {
    GROUPS.into_iter().flat_map(str::split_whitespace)
}
