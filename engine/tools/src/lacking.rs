//! Commands that a real cluster's terminal has. Bash says "not supported in biglab" for any that is not a program here,
//! so that a student does not go looking for a typing mistake.

use alloc::format;
use process::{Exit, Process};
use protocol::Hint;

/// A word belongs to one shell only, and these are also commands of the HBase shell. So they are programs that refuse.
pub const SHARED: [&str; 2] = ["split", "truncate"];

pub async fn refuse(process: Process) -> Exit {
    let name = &process.args[0];
    process.complain(format!("{name}: not supported in biglab")).await?;
    process.hint(Hint::new(format!("This is bash. For HBase's `{name}`, start `hbase shell` first.")));
    Ok(127)
}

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
    "addgroup adduser apt apt-get brew chgrp chown crontab df dnf dpkg free groupadd groups hostname htop id killall \
     lsb_release lscpu lsof mount nohup nproc passwd pgrep pkill ps reboot rpm service shutdown snap su sudo systemctl \
     top uname update-alternatives uptime useradd usermod watch who yum",
    // Editors and viewers.
    "less man more tmux",
    // Text.
    "awk base64 bc cksum cmp column comm cut date diff env expand expr fmt fold gawk hexdump iconv join jq md5sum nl od \
     paste printenv rev sed sha1sum sha256sum sha512sum shuf sort strings tac tee timeout tr uniq unix2dos xargs xxd",
    // Files.
    "basename bunzip2 bzip2 dd dirname du file find gunzip gzip ln locate mkfifo mktemp readlink realpath stat tar tree \
     unzip whereis xz zcat zip",
    // Bash's own.
    "bg bind caller compgen complete dirs disown enable fc fg hash history jobs kill popd pushd suspend times ulimit \
     umask wait",
];

pub fn names() -> impl Iterator<Item = &'static str> {
    GROUPS.into_iter().flat_map(str::split_whitespace)
}
