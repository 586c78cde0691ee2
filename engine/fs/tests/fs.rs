use base::Clock;
use biglab_fs::{Blob, Commit, Error, Ledger, Meta, Node, RecordId, Volume, path};
use proptest::{prelude::*, test_runner::RngSeed};
use std::collections::{BTreeMap, BTreeSet};

type Records = BTreeMap<RecordId, Vec<u8>>;

fn volume() -> Volume {
    Volume::new(Clock::new(0), Meta { mode: 0o644, ..Meta::default() })
}

fn apply(records: &mut Records, commit: Commit) -> RecordId {
    records.extend(commit.put.iter().map(|(id, bytes)| (*id, bytes.to_vec())));
    commit.delete.iter().for_each(|id| assert!(records.remove(id).is_some()));
    commit.root
}

fn listing(node: &Node, at: &str) -> Vec<(String, Meta, u64, Option<Vec<u8>>)> {
    let own = (at.to_string(), node.meta().clone(), node.size(), node.blob().map(Blob::to_vec));
    [own].into_iter().chain(node.children().flat_map(|(name, child)| listing(child, &path::join(at, name)))).collect()
}

#[test]
fn a_snapshot_does_not_see_later_writes() {
    let volume = volume();
    volume.create_folders("/a/b").unwrap();
    volume.append("/a/b/log", b"one").unwrap();
    let before = volume.root();
    volume.append("/a/b/log", b" two").unwrap();
    assert_eq!(volume.read("/a/b/log").unwrap().to_vec(), b"one two");
    volume.restore(before);
    assert_eq!(volume.read("/a/b/log").unwrap().to_vec(), b"one");
}

#[test]
fn refusals_change_nothing() {
    let volume = volume().with_capacity(4);
    volume.create_folder("/a").unwrap();
    volume.write("/a/f", "abc".into()).unwrap();
    let before = volume.root();
    assert_eq!(volume.append("/a/f", b"de"), Err(Error::Full));
    assert_eq!(volume.write("/a", "".into()), Err(Error::IsAFolder));
    assert_eq!(volume.write("/b/f", "".into()), Err(Error::NotFound));
    assert_eq!(volume.create_folders("/a/f/g"), Err(Error::NotAFolder));
    assert_eq!(volume.rename("/a", "/a/inner"), Err(Error::Invalid));
    assert_eq!(volume.create_folders(&"/deep".repeat(100)), Err(Error::TooDeep));
    assert!(volume.root().is_same(&before));
    assert_eq!(volume.rename("/a/f", "/g"), Ok(()));
}

#[test]
fn paths_resolve() {
    assert_eq!(path::resolve("/home/student", "../x/./y//"), "/home/x/y");
    assert_eq!(path::resolve("/home", "/../.."), "/");
}

#[test]
fn a_log_saves_little_and_stays_in_few_records() {
    let (volume, mut ledger, mut records, mut saved) = (volume(), Ledger::default(), Records::new(), 0);
    for _ in 0..2000 {
        volume.append("/log", &[7; 100]).unwrap();
        let commit = ledger.commit(&volume.root());
        let bytes = commit.put.values().map(|bytes| bytes.len()).sum::<usize>();
        assert!(bytes < 10_000, "{bytes} bytes in one commit");
        saved += bytes;
        apply(&mut records, commit);
    }
    assert!(saved / 2000 < 1000, "{} bytes a commit", saved / 2000);
    assert!(records.len() < 40, "{} records", records.len());
    assert_eq!(ledger.chunk_bytes(), 200_000);
}

#[test]
fn a_record_that_nothing_refers_to_is_deleted_by_the_next_commit() {
    let mut records = Records::new();
    let root = apply(&mut records, Ledger::default().commit(&volume().root()));
    records.insert(root + 1, vec![7]);
    let (mut ledger, node) = Ledger::load(root, records).unwrap();
    assert_eq!([(); 2].map(|()| ledger.commit(&node).delete), [vec![root + 1], vec![]]);
}

#[test]
fn a_missing_record_is_reported() {
    let volume = volume();
    volume.write("/f", vec![7; 1000].into()).unwrap();
    let mut records = Records::new();
    let root = apply(&mut records, Ledger::default().commit(&volume.root()));
    for id in records.keys() {
        let mut damaged = records.clone();
        damaged.remove(id);
        assert_eq!(Ledger::load(root, damaged).err(), Some(biglab_fs::Damaged(*id)));
    }
}

#[test]
fn a_large_folder_is_a_sorted_map_through_saving_and_loading() {
    let (mut folder, mut model) = (Node::folder::<&str>(Meta::default(), []), BTreeSet::new());
    let (mut ledger, mut records) = (Ledger::default(), Records::new());
    let file = Node::file(Meta { replication: 3, ..Meta::default() }, "ab".into());
    // It grows to three levels, and is then emptied.
    for step in 0..30_000 {
        let name = if step < 15_000 { format!("{:05}", 14_999 - step) } else { format!("{:05}", step * 7919 % 15_000) };
        folder.set_child(&name, (step < 15_000).then(|| file.clone()));
        assert_eq!(folder.child(&name).is_some(), step < 15_000);
        if step < 15_000 {
            model.insert(name)
        } else {
            model.remove(&name)
        };
        if step % 5000 == 4999 || step == 29_990 {
            let root = apply(&mut records, ledger.commit(&folder));
            (ledger, folder) = Ledger::load(root, records.clone()).unwrap();
            assert!(folder.children().map(|(name, _)| name).eq(&model));
            let count = model.len() as u64;
            assert_eq!([folder.count(), folder.size(), folder.space()], [count + 1, count * 2, count * 6]);
        }
    }
    assert_eq!(records.len(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn saved_records_are_the_tree_and_nothing_more(
        steps in prop::collection::vec((0..8u8, "(/[ab]){1,3}", "(/[ab]){1,3}"), 1..60)
    ) {
        let (volume, mut ledger, mut records) = (volume(), Ledger::default(), Records::new());
        let mut unsaved = Commit::default();
        for (step, from, to) in steps {
            let _ = match step {
                0 => volume.create_folders(&from),
                1 | 2 => volume.append(&from, to.repeat(50).as_bytes()),
                3 => volume.rename(&from, &to),
                4 => volume.get(&from).and_then(|node| volume.link(&to, node)),
                5 => volume.remove(&from),
                _ => Ok(()),
            };
            unsaved.absorb(ledger.commit(&volume.root()));
            if step >= 6 {
                let root = apply(&mut records, std::mem::take(&mut unsaved));
                let (loaded_ledger, loaded) = Ledger::load(root, records.clone()).unwrap();
                prop_assert_eq!(listing(&loaded, "/"), listing(&volume.root(), "/"));
                prop_assert_eq!(Ledger::default().commit(&loaded).put.len(), records.len());
                if step == 7 {
                    ledger = loaded_ledger;
                    volume.restore(loaded);
                }
            }
        }
    }
}
