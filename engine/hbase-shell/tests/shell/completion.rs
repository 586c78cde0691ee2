use crate::{PETS, Terminal};

#[test]
fn offers_what_belongs_at_the_cursor() {
    let terminal = Terminal::new(PETS);
    let before = terminal.system.clock.now();
    for (text, expected) in [
        ("dele", "delete delete_all_snapshot delete_snapshot delete_table_snapshots deleteall"),
        ("t = get_t", "get_table"),
        ("t.sc", "scan"),
        ("scan 'p", "pets"),
        ("list; describe \"", "pets"),
        ("create 'p", ""),
        ("get 'pets', 'c", "cat1"),
        ("get 'pets', 'cat1', 'i", "info info:name"),
        ("get 'pets', 'cat1', 'info:name:toL", "info:name:toLong"),
        ("put 'pets', 'cat1', '", "info: info:name"),
        ("put 'pets', 'cat1', 'info:name', '", ""),
        ("scan 'pets', {LIMIT => 1, ST", "STARTROW STOPROW"),
        ("scan 'pets', COLUMNS => ['info', 'info:", "info:name"),
        ("alter 'pets', NAME => '", "info"),
        ("scan 'pets', FILTER => \"KeyOnlyFilter() AND Pre", "PrefixFilter"),
        ("scan 'pets', FILTER => \"SingleColumnValueFilter('info', '", "name"),
        ("scan 'pets', FILTER => \"ValueFilter(>=, 'sub", "substring:"),
        ("help 'sca", "scan"),
        ("put 't', 'r', 'f:a', 'v'", ""),
        ("put 't', ", ""),
        ("put 't', 'r', 'f:a', 'v', {T", "TTL"),
        ("é'\\", ""),
    ] {
        assert_eq!(biglab_hbase_shell::complete(&terminal.hbase, text).candidates.join(" "), expected, "{text}");
    }
    assert_eq!(terminal.system.clock.now(), before);
}
