//! The workspace file: what goes in comes out, and whatever else is offered is refused.

use super::{Student, crash::state, options};
use biglab_sandbox::{
    FileError, OpenError, Sandbox, Undo,
    archive::{Label, Writer},
};
use fs::{Ledger, Meta, Node};

pub fn import(file: &[u8]) -> Result<Student, FileError> {
    let mut student = Student { sandbox: Sandbox::import(options(), file)?, ..Student::new() };
    student.settle();
    Ok(student)
}

fn folder<'a>(children: impl IntoIterator<Item = (&'a str, Node)>) -> Node {
    Node::folder(Meta::default(), children)
}

/// A file with sound checksums, in which a new workspace has `node` at `path`.
fn forged(path: &[&str], node: Node) -> Vec<u8> {
    fn graft(tree: &Node, path: &[&str], node: Node) -> Node {
        let [name, rest @ ..] = path else { return node };
        let child = graft(tree.child(name).unwrap_or(tree), rest, node);
        folder(tree.children().map(|(name, child)| (name, child.clone())).chain([(*name, child)]))
    }
    let mut student = Student::new();
    student.save();
    let tree = Ledger::load(student.root, student.records).unwrap().1;
    let (commit, mut file) = (Ledger::default().commit(&graft(&tree, path, node)), Vec::new());
    let mut sink = |bytes: &[u8]| file.extend(bytes);
    let mut writer = Writer::new(&mut sink);
    writer.begin(Label::default(), commit.root);
    commit.put.iter().for_each(|(id, bytes)| writer.record(*id, bytes));
    writer.finish();
    file
}

#[test]
fn a_file_holds_everything_and_undo_if_asked() {
    let mut student = Student::with_a_table();
    student.run("exit\nseq 250000 > large\nmv large ../large; hbase shell");
    let mut copy = import(&student.sandbox.export(Undo::Keep).to_file()).unwrap();
    assert!(state(&copy) == state(&student));
    copy.reload();
    copy.undo();
    assert_eq!(copy.run("exit\ntail -1 large"), "250000\n");

    student.run("exit\nrm ../large");
    let small = student.sandbox.export(Undo::Drop).to_file();
    assert!(small.len() < 10_000);
    let copy = import(&small).unwrap();
    assert_eq!((copy.sandbox.steps().1, copy.sandbox.history()), (0, student.sandbox.history()));
}

#[test]
fn any_changed_or_missing_byte_is_found() {
    let file = Student::new().sandbox.export(Undo::Keep).to_file();
    let refusal = |file: &[u8]| Sandbox::import(options(), file).err().unwrap();
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 0x10;
        match (at, refusal(&changed)) {
            (..8, FileError::Foreign) | (8..12, FileError::Newer(_)) | (12..16, FileError::CutShort) => {}
            (_, error) => assert_eq!(error, FileError::Checksum(12)),
        }
        assert_eq!(refusal(&file[..at]), if at < 8 { FileError::Foreign } else { FileError::CutShort });
    }
    assert!(matches!(refusal(&[&file[..], b"\n"].concat()), FileError::Malformed(_)));
}

#[test]
fn a_forged_tree_is_refused() {
    let refusal = |path: &[&str], node| import(&forged(path, node)).err().unwrap();
    let file = |bytes: &[u8]| Node::file(Meta::default(), bytes.to_vec().into());
    assert_eq!(refusal(&["format"], file(&[9])), OpenError::Newer(9).into());
    assert_eq!(refusal(&["present"], file(b"")), OpenError::Foreign.into());
    for name in ["..", "a/b", ""] {
        assert!(matches!(refusal(&["present", "disk", name], file(b"")), FileError::Malformed(_)));
    }
    for (leaf, doublings) in [(file(b""), 30), (file(&[0; 1 << 20]), 12)] {
        let bomb = (0..doublings).fold(leaf, |node, _| folder([("a", node.clone()), ("b", node)]));
        assert!(matches!(refusal(&["present", "hdfs", "bomb"], bomb), FileError::TooLarge(_)));
    }
    for name in ["console", "editor", "traffic", "reads", "touched"] {
        for odd in [file(b"odd"), folder([])] {
            let mut student = import(&forged(&["journal", name], odd)).unwrap();
            assert!(
                student.run("hbase shell\ncreate 't', 'f'\nput 't', 'r', 'f:a', 1\nget 't', 'r'").contains("value=1")
            );
            student.reload();
        }
    }
}
