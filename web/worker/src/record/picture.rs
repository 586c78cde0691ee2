//! A picture is kept as the machine that it shows, and drawn again. So it outlasts any change to the views.

use fs::{Meta, Node, Volume};
use md5::{Digest, Md5};
use messages::{
    Query, Tab, View,
    files::{Disk, Place},
    grid::Start,
};
use sandbox::{Sandbox, Snapshot};
use serde::{Deserialize, Serialize};

const FOLDER: &str = "/record/pictures";
const HDFS: &str = "hdfs:";
const SNAPSHOT: &str = "snapshot";
/// What the views read from the journal.
const TRAFFIC: [&str; 3] = ["reads", "touched", "traffic"];

/// It is stored, so fields keep their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub caption: String,
    pub(super) tab: String,
    /// What was chosen in the view: a table and a row, two tables, a read, a job and a record's text, or a path
    /// and a page.
    pub(super) subject: [String; 2],
}

impl Picture {
    /// `moment` tells it from the pictures of other times.
    pub fn of(query: &Query, sandbox: &mut Sandbox, moment: &str) -> Option<Self> {
        let subject = match query {
            Query::Cluster(query) => [query.table.clone(), query.row.clone()],
            Query::Grid(query) => match &query.start {
                Start::Row(row) => [query.table.clone(), Some(row.clone())],
                _ => [query.table.clone(), None],
            },
            Query::RowKeys(query) => query.tables.clone(),
            Query::ReadPath(_) => match sandbox.view(query) {
                View::ReadPath(view) if !view.reads.is_empty() => [Some(view.shown.to_string()), None],
                _ => return None,
            },
            Query::Job(query) => [query.job.map(|job| job.to_string()), Some(query.find.clone())],
            Query::Files(_) => match sandbox.view(query) {
                View::Files(view) => {
                    let Place { disk, path } = view.file.as_ref().map_or(&view.folder, |file| &file.place);
                    [Some([if *disk == Disk::Hdfs { HDFS } else { "" }, path].concat()), Some(view.page.to_string())]
                }
                _ => return None,
            },
        };
        let (tab, subject) = (query.tab().name(), subject.map(Option::unwrap_or_default));
        let named = if subject[0].is_empty() { String::new() } else { format!(" ({})", subject[0]) };
        Some(Self { caption: format!("{tab} view{named}{moment}"), tab: tab.into(), subject })
    }

    pub fn draw(&self, sandbox: &Sandbox) -> Option<View> {
        let kept = sandbox.journal().get(&format!("{FOLDER}/{}", self.name())).ok()?;
        let mut fork = sandbox.fork(&Snapshot::from_node(kept.child(SNAPSHOT)?.clone())?);
        fork.journal().restore(kept);
        let [first, second] = self.subject.clone().map(|text| Some(text).filter(|text| !text.is_empty()));
        let mut query = Tab::named(&self.tab).first_query();
        match &mut query {
            Query::Cluster(query) => (query.table, query.row) = (first, second),
            Query::Grid(query) => {
                (query.is_chosen, query.table, query.start) =
                    (first.is_some(), first, Start::Row(self.subject[1].clone()));
            }
            Query::RowKeys(query) => query.tables = [first, second],
            Query::ReadPath(query) => query.read = self.subject[0].parse().ok(),
            Query::Job(query) => {
                query.job = self.subject[0].parse().ok();
                (query.chosen_in, query.find) = (query.job.unwrap_or_default(), self.subject[1].clone());
            }
            Query::Files(query) => {
                let path = self.subject[0].trim_start_matches(HDFS);
                let disk = if self.subject[0].starts_with(HDFS) { Disk::Hdfs } else { Disk::Local };
                (query.place, query.page) = (Place { disk, path: path.into() }, self.subject[1].parse().unwrap_or(0));
            }
        }
        Some(fork.view(&query))
    }

    fn name(&self) -> String {
        format!("{:x}", Md5::digest([&self.caption[..], &self.subject[1]].concat()))
    }
}

/// Keeps the machines of just these pictures. One that has none yet is of `shown`.
pub fn keep(journal: &Volume, pictures: &[Picture], shown: &Snapshot) {
    let (root, before) = (journal.root(), journal.get(FOLDER).ok());
    let mut parts = vec![(SNAPSHOT, shown.node().clone())];
    parts.extend(TRAFFIC.iter().filter_map(|name| Some((*name, root.child(name)?.clone()))));
    let now = Node::folder(Meta::default(), parts);
    _ = journal.remove(FOLDER);
    _ = journal.create_folders(FOLDER);
    for name in pictures.iter().map(Picture::name) {
        let kept = before.as_ref().and_then(|before| before.child(&name)).unwrap_or(&now);
        _ = journal.link(&format!("{FOLDER}/{name}"), kept.clone());
    }
}
