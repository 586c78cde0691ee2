//! A handout in parts, for the importer.

use crate::language_of;
use biglab_paste::Kind::{self, Command, Data, Java, Prose};
use protocol::Language::{Bash, HBase, Pig};

#[test]
fn each_part_has_its_line_its_prompt_and_its_repairs() {
    let handout = "Make the table, and then look at it:\n\
                   name = 'birds'\n\
                   hbase(main):001:0> create name,\n\
                   hbase(main):002:0* ‘f’\n\
                   0 row(s) in 0.1 seconds\n\
                   \n\
                   public class Wren {\n\
                   }\n\
                   $ javac Wren.java\n\
                   \n\
                   grunt> DUMP birds;\n";
    let parts = biglab_paste::parts(handout, Bash, &language_of);
    let parts = parts.iter().filter(|part| part.kind != Kind::Blank).map(|it| (it.line, it.kind.clone(), &*it.text));
    let expected = [
        (1, Prose, "Make the table, and then look at it:"),
        (2, Command(HBase), "name = 'birds'"),
        (3, Command(HBase), "create name,\n'f'"),
        (5, Data, "0 row(s) in 0.1 seconds"),
        (7, Java("Wren.java".into()), "public class Wren {\n}"),
        (9, Command(Bash), "javac Wren.java"),
        (11, Command(Pig), "DUMP birds;"),
    ];
    assert_eq!(parts.collect::<Vec<_>>(), expected);
}
