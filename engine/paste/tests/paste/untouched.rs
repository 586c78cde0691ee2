//! What must come back byte for byte.

use crate::{check_untouched, language_of};
use protocol::Language::{Bash, HBase, Text};
use protocol::Prompt;

#[test]
fn a_bash_script() {
    let script = r#"#!/bin/bash
## Don't mind this ‘comment’.
dir=/tmp/ring; n=3
tally() {
  case $1 in
    *.csv) echo the file is a table. ;;
    *) return 1 ;;
  esac
}
tally birds.csv
for f in a b c
do
  echo "$(basename "$f") isn't $(( 1 << n ))"
done
while read -r line; do echo $line; done <in >out
[ -d "$dir" ] || mkdir -p "$dir"
cp birds.csv .
cd ..
grep the story.txt
hadoop jar ring.jar Ring from to
hadoop fs -ls \
  > listing.txt
cat birds.csv |
  sort
cat > note.txt <<'EOF'
Dear reader, it's “fine” – really.
$ ls
  EOF
EOF
hive -e "
SELECT * FROM birds;
"
split -l 10 birds.csv
echo "scan 'birds'" | hbase shell -n
frobnicate birds
> empty.txt
VERSION=$(hadoop version | head -1)
Usage()
{
  echo "ring FILE"
}
for arg do echo $arg; done
hbase completebulkload hfiles birds
echo '‘<x>
'
exit "$n"
"#;
    check_untouched(Bash, script);
}

#[test]
fn an_hbase_script() {
    let script = r##"import org.apache.hadoop.hbase.util.Bytes
t = create 'birds', 'f'
put 'birds', 'r', 'f:a', 'it\'s “fine” – really.'
put 'birds', 'r', 'f:b', 'first line
hbase> The second line is a sentence.'
scan 'birds', {
  # the first few
  LIMIT => 2,

  FILTER => "PrefixFilter(‘r’)"}
(1..3).each do |i|
  t.put "r#{i}", 'f:a', "#{{"k" => i}["k"]}" if i > 1
end
3.times { |i| puts i }
for i in 1..2 do puts i end
%w[wren o'hare].each { |name| get 'birds', name }
list.
  each { |name| puts name if name =~ /it's/ }
split 'birds', 'm'
sleep 1
help 'scan'
scan birds
put 'birds' 'r' 'f:a'
exit
"##;
    check_untouched(HBase, script);
}

#[test]
fn fragments() {
    for fragment in
        ["birds", "list", "/user/ada/in.csv", "Low Tide", "Ada’s notes", "f:name", "data.tsv", "hadoop", "12", " ", ""]
    {
        check_untouched(Bash, fragment);
        check_untouched(HBase, fragment);
    }
    check_untouched(HBase, "put 'birds', 'unfinished");
    check_untouched(Bash, "hadoop fs -put <file> /in");
}

#[test]
fn data_for_a_command_that_reads_the_keyboard() {
    check_untouched(Bash, "cat > poem.txt\nThe wren’s song is “loud”.\n");
}

#[test]
fn data_and_unfinished_statements() {
    let text = "$ scan ‘b’\r\nThis is a sentence.\n";
    for (language, continues) in [(Text, false), (Bash, true), (HBase, true)] {
        let pasted = biglab_paste::repair(text, &Prompt { language, continues, ..Prompt::default() }, &language_of);
        assert_eq!((pasted.text.as_str(), pasted.changes.len()), (text, 0));
    }
}
