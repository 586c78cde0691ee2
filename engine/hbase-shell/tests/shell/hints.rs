use crate::Terminal;

const MARKS: &str = "create 'marks', 'score', 'name'
put 'marks', 's1', 'name:first', 'Tove'
put 'marks', 's1', 'score:art', '4'
put 'marks', 's1', 'score:bio', '6'
put 'marks', 's1', 'score:maths', '13'
put 'marks', 's2', 'score:maths', '7'
put 'marks', 's3', 'name:first', 'Ugo'";

/// Each case is what the student types, then `~` and words of the hint, then `>` and the fix if there is one.
const MISTAKES: &str = r#"
scan 'mark'
~ did you mean `marks`
> scan 'marks'

truncate 'Marks'
~ Capitals count

put 'marks', 's1', 'scores:art', 5
~ did you mean `score`
> put 'marks', 's1', 'score:art', 5

scan 'marks', COLUMNS => ['maths']
~ `maths` is not a family
> scan 'marks', {COLUMNS => ['score:maths']}

put 'marks', 's1', 'home:town', 'Oslo'
~ has to be declared
> alter 'marks', 'home'
> put 'marks', 's1', 'home:town', 'Oslo'

drop 'marks'
~ out of service
> disable 'marks'
> drop 'marks'

create 'exam marks', 'f'
~ only letters
> create 'exam_marks', 'f'

create 'cars', 'info:make', 'info:year'
~ Only families
> create 'cars', 'info'

create 'cars', 'info', VERSIONS => 3
~ setting of a family
> alter 'cars', {NAME => 'info', VERSIONS => 3}

put 'marks', 's4', 'score:art', '5', 'score:bio', '2'
~ one cell
> put 'marks', 's4', 'score:art', '5'
> put 'marks', 's4', 'score:bio', '2'

put 'marks', 's4' 'score:art', '5'
~ missing comma

put 'marks', 's4', 'score:art:oil', '5'
~ went to `score:art`

delete 'marks'
~ `disable` it and `drop` it
> disable 'marks'
> drop 'marks'

delete 'marks', 's1'
~ needs a column
> deleteall 'marks', 's1'

put 'marks', 's1', 'score:art', '5'
delete 'marks', 's1', 'score:art'
~ older value shows again
> deleteall 'marks', 's1', 'score:art'

deleteall 'marks', 's1'
put 'marks', 's1', 'score:art', '5', 100
~ earlier delete hides
> scan 'marks', {RAW => true, VERSIONS => 10, ROWPREFIXFILTER => 's1'}

incr 'marks', 's1', 'score:art'
~ eight raw bytes
> deleteall 'marks', 's1', 'score:art'
> incr 'marks', 's1', 'score:art', 4
> incr 'marks', 's1', 'score:art'

get 'marks', 's1', {COLUMN => 'score', VERSIONS => 3}
~ keeps only one version
> alter 'marks', {NAME => 'score', VERSIONS => 3}

put 'marks', 's4', 'name:first', 'Zoë'
get 'marks', 's4'
~ bytes of `ë`
> get 'marks', 's4', {FORMATTER => 'toString'}

scan 'marks', STARTROW => 2
~ needs quotes
> scan 'marks', {STARTROW => '2'}

scan 'marks', limit: 1
~ did you mean `LIMIT`
> scan 'marks', {LIMIT => 1}

scan 'marks', STARTROW => 'a', STOPROW => 's'
~ stops before `STOPROW`
> scan 'marks', {ROWPREFIXFILTER => 's'}

scan 'marks', FILTER => "SingleColumnValueFilter('score', 'maths', >, 'binary:5', true, true)"
~ `13` counts as less than `5`

scan 'marks', FILTER => "SingleColumnValueFilter('score', 'maths', =, 'binary:7')"
~ `s3` has no `score:maths`
> scan 'marks', {FILTER => "SingleColumnValueFilter('score', 'maths', =, 'binary:7', true, true)"}

scan 'marks', COLUMNS => 'name', FILTER => "SingleColumnValueFilter('score', 'art', =, 'binary:4', true, true)"
~ leaves it out
> scan 'marks', {FILTER => "SingleColumnValueFilter('score', 'art', =, 'binary:4', true, true)", COLUMNS => ['name', 'score:art']}

scan 'marks', FILTER => "SingleColumnValueFilter('score', 'math', =, 'binary:7', true, true)"
~ did you mean `score:maths`
> scan 'marks', {FILTER => "SingleColumnValueFilter('score', 'maths', =, 'binary:7', true, true)"}

count 'marks', FILTER => "SingleColumnValueFilter('score', 'maths', =, 'binary:13', true, true)"
~ `scan` finds 1 row
> scan 'marks', {FILTER => "SingleColumnValueFilter('score', 'maths', =, 'binary:13', true, true)"}

scan 'marks', FILTER => "ValueFilter(=, 'binary:Tove')"
~ only the cells that match
> scan 'marks', {FILTER => "SingleColumnValueFilter('name', 'first', =, 'binary:Tove', true, true)"}

incr 'marks', 's4', 'score:tries', 65
count 'marks', FILTER => "ValueFilter(=, 'binary:65')"
~ eight raw bytes
> count 'marks', {FILTER => "ValueFilter(=, 'binary:\x00\x00\x00\x00\x00\x00\x00A')"}

scan 'marks', FILTER => "RowFilter(=, 's1')"
~ binary:
> scan 'marks', {FILTER => "RowFilter(=, 'binary:s1')"}

scan 'marks', FILTER => "PrefixFilter('and') and KeyOnlyFilter()"
~ did you mean `AND`
> scan 'marks', {FILTER => "PrefixFilter('and') AND KeyOnlyFilter()"}

scan 'marks', FILTER => "PrefixFilter(‘s’)"
~ curly quotes
> scan 'marks', {FILTER => "PrefixFilter('s')"}

get ‘marks’, ‘s1’
~ word processor
> get 'marks', 's1'

get marks, s1
~ Names go in quotes
> get 'marks', 's1'

Scan 'marks'
~ lower case
> scan 'marks'

lsit
~ did you mean `list`
> list

scan 'marks', {VERSION => 1}
~ did you mean `VERSIONS`
> scan 'marks', {VERSIONS => 1}

scan 'marks' {LIMIT = 1}
~ `=>`
> scan 'marks', {LIMIT => 1}

SELECT * FROM marks;
~ no SQL
> scan 'marks'

update 'marks', 's1', 'score:art', '5'
~ Another `put`
> put 'marks', 's1', 'score:art', '5'

DESCRIBE TABLE marks;
~ no SQL
> describe 'marks'

hbase> list 'm.*'
~ The prompt
> list 'm.*'

scan 'marks'.
~ full stop

list_tables
~ shows the tables
> list

scan 'marks', FILTER => ValueFilter(=, 'binary:5')
~ double quotes

scan 'marks' // all of it
~ starts with `#`

scan 'marks', FILTER => "RowFilter(>, 'substring:s1')"
~ only
> scan 'marks', {FILTER => "RowFilter(>, 'binary:s1')"}

scan 'marks', COLUMNS => ['name:first', 'score:art'], FILTER => "ValueFilter(=, 'substring:tov')"
~ only the cells that match
> scan 'marks', {COLUMNS => ['name:first', 'score:art'], FILTER => "SingleColumnValueFilter('name', 'first', =, 'substring:tov', true, true)"}

ImportTsv -Dimporttsv.columns=HBASE_ROW_KEY,score:art marks /in
~ started from bash

put 'marks', 'u-1', 'name:first', 'Ulla'
scan 'marks', STARTROW => 's', STOPROW => 'u'
~ before `u-1`
> scan 'marks', {STARTROW => 's', STOPROW => 'v'}

hbase shell
~ already

hdfs dfs -ls /
~ is for bash

scan 'marks
~ press Ctrl-C

count 'marks', FILTER => FirstKeyOnlyFilter.new
~ imported first
> import org.apache.hadoop.hbase.filter.FirstKeyOnlyFilter
> count 'marks', FILTER => FirstKeyOnlyFilter.new
"#;

const CORRECT: &str = r#"
scan 'marks', FILTER => "ValueFilter(=, 'substring:tov')"
put 'marks', 'n1', 'name:raw', "\x00\x00\x00\x00\x00\x00\x00\x07"
get 'marks', 'n1'
deleteall 'marks', 'n1'
scan 'marks', {COLUMNS => 'score', LIMIT => 2, CACHE => 10}
scan 'marks', STARTROW => 's1', STOPROW => 's3'
scan 'marks', STARTROW => 't', STOPROW => 'u'
scan 'marks', FILTER => "SingleColumnValueFilter('score', 'maths', =, 'binary:7', true, true)"
scan 'marks', FILTER => "SingleColumnValueFilter('score', 'maths', =, 'binary:7', false, true)"
scan 'marks', FILTER => "SingleColumnValueFilter('score', 'art', <, 'binary:5', true, true)"
scan 'marks', STOPROW => 's3', FILTER => "SingleColumnValueFilter('score', 'maths', =, 'binary:7')"
scan 'marks', COLUMNS => 'name', FILTER => "ValueFilter(=, 'binary:Tove')"
count 'marks', FILTER => "PrefixFilter('s')", REVERSED => true
put 'marks', 't-1', 'name:first', 'Tam'
scan 'marks', STARTROW => 's', STOPROW => 't'
get 'marks', 's9'
put 'marks', 's1', 'name', 'no qualifier'
put 'marks', 's1', 'score:art', '3', 100
delete 'marks', 's1', 'score:bio'
(1..3).each { |i| put 'marks', "t#{i}", 'score:art', i }
cat = [1,
2]
"#;

#[test]
fn each_mistake_gets_its_hint_and_each_fix_works() {
    let mut wrong = Vec::new();
    for case in MISTAKES.trim().split("\n\n") {
        let (typed, rest) = case.split_once("\n~ ").unwrap();
        let (words, fix) =
            rest.split_once("\n> ").map_or((rest, None), |(words, fix)| (words, Some(fix.replace("\n> ", "\n"))));
        let mut terminal = Terminal::new(MARKS);
        let hints = terminal.enter(typed).hints;
        let is_right = |hint: &protocol::Hint| {
            hint.text.contains(words) && hint.fix.as_ref().map(|fix| &fix.input) == fix.as_ref()
        };
        let after = terminal.enter(fix.as_deref().unwrap_or_default());
        if !matches!(&hints[..], [hint] if is_right(hint)) || !after.errors.is_empty() || !after.hints.is_empty() {
            wrong.push(format!("{typed}\n  {hints:?}\n  then {:?} {:?}", after.errors, after.hints));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_correct_command_gets_no_hint() {
    let screen = Terminal::new(MARKS).enter(CORRECT);
    assert_eq!((screen.errors, screen.hints), (String::new(), Vec::new()));
}

#[test]
fn a_stop_row_that_is_a_word_may_be_meant_to_count_but_a_date_is_not() {
    let mut terminal =
        Terminal::new("create 't', 'f'\n%w[bus-1 tram-1 0304-1 0307-1].each { |key| put 't', key, 'f:q', 1 }");
    assert_eq!(terminal.enter("scan 't', STARTROW => '0304', STOPROW => '0307'").hints.len(), 0);
    assert_eq!(terminal.enter("scan 't', STARTROW => 'bus', STOPROW => 'tram'").hints.len(), 1);
}

#[test]
fn a_loop_gives_a_hint_once() {
    assert_eq!(Terminal::new(MARKS).enter("50.times { |i| put 'mark', i, 'score:art', 1 }").hints.len(), 1);
}
