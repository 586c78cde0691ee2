//! The targets. A program's input lies in a file, and the script says how the program gets it.

use crate::{
    Target, Trial, direct, handed,
    seeds::Seeds::{self, Computed, Given, Made, Pieces, Quoted, Whole},
    stored::{self, STATE, STORE_FILE, STORE_RECORD, WAL, damage_file},
};
use messages::editor::Ask;

const TEXT: &str = "printf 'Ada,36,Oslo\\nbob 7 é😀\\n\\n-1.5e3\\tx:y\\n' > data; hdfs dfs -put data";
const TABLE: &str = "hbase shell -n <<'END'
create 't', {NAME => 'f', VERSIONS => 3}, 'g', SPLITS => ['r2']
8.times { |i| put 't', \"r#{i / 2}\", \"f:c#{i % 3}\", i, i; put 't', \"r#{i}\", 'g:a', 'abc'; flush 't' if i == 4 }
END";
const ARCHIVES: &str = "mkdir -p d/e; seq 40 > d/a; echo é > d/e/b; touch d/$(printf 'n%.0s' {1..120})
tar cf - d | head -c 5120 > d.tar; tar czf d.tgz d/e; zip -qr d.zip d; zip -q e.zip d/e/b; jar cf d.jar d/e; gzip -k d/a";
const SEQUENCES: &str = "echo \"create 't', 'f'; put 't', 'r', 'f:a', 1; put 't', 's', 'f:b', 2\" | hbase shell -n
C=mapreduce.output.fileoutputformat.compress
hbase org.apache.hadoop.hbase.mapreduce.Export t plain 2> log; hdfs dfs -get plain/part* plain; seq 5 | hdfs dfs -put - in
for type in NONE RECORD BLOCK; do
  mapred streaming -D $C=true -D $C.type=$type -input in -output $type -mapper cat \
    -outputformat org.apache.hadoop.mapred.SequenceFileOutputFormat 2> log; hdfs dfs -get $type/part* $type
done";
const CLASSES: &str = "echo 'import java.util.*; public class A { static class B { int n = 1; }
public static void main(String[] a) { System.out.println(List.of(new B().n)); } }' > A.java; javac A.java";
const OBJECTS: &str = "echo 'import java.io.*; import java.util.*; public class A implements Serializable { enum E { X }
int n = 1; Object[] all = { this, E.X, 2.5, \"é\", new long[2], new Date(1), new TreeMap<>(Map.of(1, 2)), new ArrayList<>() };
public static void main(String[] a) throws Exception {
  if (a.length == 0) try (var out = new ObjectOutputStream(new FileOutputStream(\"a\"))) { out.writeObject(new A()); }
  else new ObjectInputStream(new FileInputStream(a[0])).readObject(); } }' > A.java; javac A.java; java A";
const COLUMNS: &str =
    "hive -S -e \"create table b (a int, s string, l array<double>, m map<string,date>) stored as orc;
insert into b select 1, 'é', array(1.5), map('k', date '2020-01-01')\"; hdfs dfs -get /user/hive/warehouse/b/0* rows";

const XML: &str = r#"<?xml version="1.0"?><!-- c --><configuration><property><name>dfs.replication</name><value>${a}&#50;&lt;</value></property></configuration>
    <project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>b</artifactId><version>1</version><properties><v>${project.version}</v></properties><dependencies><dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-client</artifactId><version>${v}</version></dependency></dependencies><build><finalName><![CDATA[x]]></finalName></build></project>
    <project default="a"><property name="p" value="${basedir}/o"/><target name="b"><mkdir dir="${p}"/><echo message='&amp;'/></target><target name="a" depends="b"><javac srcdir="." destdir="o"/><jar destfile="a.jar" basedir="o"/><delete dir="o"/></target></project>"#;
const JSON: &str = r#"{"a": 1, "s": "\u00e9\ud83d\ude00\n", "l": [1.5e3, null, -0], "m": {"k": true}, "t": {"x": "2020-01-01"}}
    {"fields":[{"name":"a","type":10,"schema":null},{"name":"b","type":120,"schema":{"fields":[{"name":"t","type":110}]}}],"version":0}"#;
const READ_JSON: &str = r#"mkdir j; cp input j/; cp input j/.pig_schema
hive -e "create table j (a int, s string, l array<double>, m map<string,boolean>, t struct<x:date>)
  row format serde 'org.apache.hive.hcatalog.data.JsonSerDe'; load data local inpath 'input' into table j; select * from j"
pig -x local -e "a = load 'input' using JsonLoader('a:int, s:chararray, l:{(d:double)}, m:map[]'); dump a;
  b = load 'j' using PigStorage(); dump b;""#;
const CSV: &str = r#"1,"a ""b"", c",2.50,2020-01-31 10:00:00.5,a|b,k:1|j:2
    1,é\,x,1e3,\N,{(1),(2)},[k#v]
    (1,a);{(2.5,[a#1])};2020-01-31T10:00:00.000+01:00"#;
const TABLES: &str = r#"hive -S -e "create table a (a int, s char(3), d decimal(5,2), t timestamp, l array<date>, m map<string,int>)
  row format delimited fields terminated by ',' escaped by '\\\\' collection items terminated by '|' map keys terminated by ':';
  create table b (a string, b string) row format serde 'org.apache.hadoop.hive.serde2.OpenCSVSerde' location '/user/hive/warehouse/a'"
echo "create 't', 'f'" | hbase shell -n"#;
const READ_CSV: &str = r#"file input; hdfs dfs -put input /user/hive/warehouse/a; hive -e 'select * from a; select * from b'
pig -x local -e "a = load 'input' using PigStorage(';') as (t:(a:int, b), g:{(d:bigdecimal, m:map[long])}, w:datetime); dump a;
  b = load 'input' using org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'YES_MULTILINE'); dump b;"
hbase org.apache.hadoop.hbase.mapreduce.ImportTsv -Dimporttsv.separator=, \
  -Dimporttsv.columns=HBASE_ROW_KEY,f:a,HBASE_TS_KEY,f:b,f:c,f:d t /user/hive/warehouse/a"#;
const REGEXES: &str = "^(?<w>\\w+)\\s*(?:a|b){1,3}?\\1\\k<w>$\tab aabab $1 ${w}
    (?i)[a-z&&[^b]\\p{Alpha}\\x41\\u00e9]++\\Q.\\E(?<=.)(?!x)\\b\\R\\h\\0101\\cA\\z
    \\(a\\|[[:digit:]]\\)\\{2,\\}\\<x\\>*[!a-]?";
const FORMATS: &str = "%-10s|%2$05d|%<,.2f|%+e %#x %(g %c %b %h %a %%%n\t1234\n%tY-%<tm %<tT %<Tc\t0\n%*.*f\t5
    #,##0.00;(#)\t-1234.565\n0.###E00 '#'%\t0x1.8p3";
const DATES: &str = "yyyy-MM-dd'T'HH:mm:ss.SSSXXX\t2020-02-29T23:59:60.123+01:00\nEEE, d MMMM yy h:mm a z G\t86400000
    YYYY-ww-u D F W k K Z Q e n\n[uuuu]/M/d VV\t2020/1/1 UTC\n%Y-%m-%d %-H:%M:%S %j %U %10N %^a %:z %s %c\t-1";

const fn target(name: &'static str, set_up: &'static str, seeds: &'static [Seeds], run: fn(&Trial, &[u8])) -> Target {
    Target { name, cases: &[], set_up, seeds, run }
}

/// A target that is a script of bash, with the input in the file `input`.
macro_rules! script {
    ($script:expr) => {
        |trial, input| drop(trial.bash("input", input, $script))
    };
}

/// A target that damages one kind of saved file.
macro_rules! saved {
    ($name:literal, $kind:ident) => {
        target($name, stored::SET_UP, &[Computed(|trial| trial.saved.file_seeds(&$kind))], |trial, input| {
            damage_file(trial, &$kind, input)
        })
    };
}

pub const TARGETS: &[Target] = &[
    target("bash", TEXT, &[Pieces("run.sh")], |trial, input| {
        trial.bash("input", input, "bash input");
        trial.machine.complete(&String::from_utf8_lossy(input));
    }),
    target("awk", TEXT, &[Quoted("awk "), Whole(".awk")], script!("awk -f input data")),
    target("sed", TEXT, &[Quoted("sed ")], script!("sed -f input data; sed -E -f input data")),
    target("ruby", TABLE, &[Pieces(".rb"), Pieces("hbase shell")], script!("hbase shell < input")),
    target("filter", TABLE, &[Quoted("FILTER =>")], direct::filter),
    target("java", "", &[Whole(".java")], |trial, input| {
        trial.bash("Main.java", input, "javac Main.java && for class in *.class; do java ${class%.class}; done");
    }),
    target("java-editor", "", &[Whole(".java")], |trial, input| {
        direct::edit(trial, "Main.java", input, &[[Ask::Problems, Ask::Complete, Ask::Hover][input.len() % 3]]);
    }),
    Target {
        cases: &["pig/nulls-and-scalars", "pig/order-of-rows", "pig/text-and-dates"],
        ..target("pig", "", &[Whole(".pig"), Pieces(".pig")], |trial, input| {
            trial.bash("input", input, "pig -x local input");
            direct::edit(trial, "a.pig", input, &[Ask::Problems, Ask::Complete]);
        })
    },
    Target {
        cases: &["hive/windows", "hive/partitions"],
        ..target("hive", "", &[Pieces(".hql")], |trial, input| {
            trial.bash("input", input, "hive < input");
            direct::edit(trial, "a.hql", input, &[Ask::Problems, Ask::Complete]);
        })
    },
    target("paste", "", &[Pieces(".txt"), Pieces(".java"), Pieces("run.sh"), Pieces(".hql")], direct::paste),
    target("regex", "", &[Given(REGEXES), Quoted("grep "), Quoted("compile(")], direct::regex),
    target("format", "", &[Given(FORMATS), Quoted("printf("), Quoted("DecimalFormat(")], direct::format),
    target("date", "", &[Given(DATES), Quoted("DateFormat(")], direct::date),
    target(
        "xml",
        "",
        &[Given(XML)],
        script!("cp input pom.xml; cp input build.xml; mvn package; ant; hadoop fs -conf input -put input"),
    ),
    target("json", "", &[Given(JSON)], script!(READ_JSON)),
    target("csv", TABLES, &[Given(CSV)], script!(READ_CSV)),
    target("zip", ARCHIVES, &[Made(&["d.zip", "e.zip", "d.jar"])], {
        script!("unzip -l input; unzip -o input; jar tvf input; java -jar input; cp input a.zip; zip a.zip d/a")
    }),
    target("tar", ARCHIVES, &[Made(&["d.tar"])], |trial, input| {
        trial.bash("input", &stored::seal_tar(input), "tar tvf input; tar xf input");
    }),
    target("gzip", ARCHIVES, &[Made(&["d.tgz", "d/a.gz"])], {
        script!("cp input a.gz; zcat a.gz; tar tf input; file input; hdfs dfs -text file://$PWD/a.gz; gunzip a.gz")
    }),
    target("sequence-file", SEQUENCES, &[Made(&["plain", "NONE", "RECORD", "BLOCK"])], {
        script!("hdfs dfs -put input; hdfs dfs -text input; hbase org.apache.hadoop.hbase.mapreduce.Import t input")
    }),
    target("hive-rows", COLUMNS, &[Made(&["rows"])], {
        script!("hdfs dfs -put input /user/hive/warehouse/b; hive -e 'select * from b'")
    }),
    target("class-file", CLASSES, &[Made(&["A.class"])], script!("cp input A.class; java A; jar cfe a.jar A *.class")),
    target("java-objects", OBJECTS, &[Made(&["a"])], script!("java A input")),
    saved!("store-file", STORE_FILE),
    saved!("wal", WAL),
    saved!("store-record", STORE_RECORD),
    saved!("saved-state", STATE),
    target("saved-record", stored::SET_UP, &[Computed(|trial| trial.saved.record_seeds())], stored::damage_record),
    target("workspace-file", TABLE, &[Computed(handed::workspace_seeds)], handed::workspace),
    target("hand-in", "", &[Computed(handed::hand_in_seeds)], handed::hand_in),
    target("pack", "", &[Computed(handed::pack_seeds)], handed::pack),
    target("roster", "", &[Computed(handed::roster_seeds)], handed::roster),
    target("handout", "", &[Pieces(".txt"), Pieces(".md")], handed::handout),
];
