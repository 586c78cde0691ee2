//! The student's Java as one Maven project.

use crate::{Export, Machine, removed::replacement};
use alloc::{format, string::String, vec::Vec};
use fs::Node;
use java_assist::{File, Project};
use tools::encoding::Encoding;

/// The package that calls for each dependency, and its group, artifact and version.
const DEPENDENCIES: [(&str, [&str; 3]); 5] = [
    ("", ["hadoop", "hadoop-client", "3.3.5"]),
    ("org.apache.hadoop.hbase", ["hbase", "hbase-client", "2.4.17"]),
    ("org.apache.hadoop.hbase.mapreduce", ["hbase", "hbase-mapreduce", "2.4.17"]),
    ("org.apache.hadoop.hive", ["hive", "hive-exec", "3.1.3"]),
    ("org.apache.pig", ["pig", "pig", "0.18.0"]),
];

impl Export {
    pub(crate) fn add_project(&mut self, machine: &Machine, sources: Vec<(String, Node)>) {
        let (mut classes, mut all_text) = (Vec::<(String, &str)>::new(), String::new());
        for (path, node) in &sources {
            let bytes = node.blob().map(fs::Blob::to_slice).unwrap_or_default();
            let text = Encoding::guess(&bytes).decode_lossy(&bytes);
            let project = Project::around(&machine.system.disk, path, &text, &|_| None);
            let own = project.own_classes();
            let file = File { library: machine.library, project, path, text: &text };
            let line = |at: u32| text[..at as usize].split('\n').count();
            let Some(first) = own.first() else { continue };
            if let Some((class, other)) = classes.iter().find(|known| own.contains(&known.0)) {
                self.notes.push(format!("`{path}` is not in `src`, since `{other}` is newer and also has `{class}`."));
                continue;
            } else if let Some(error) = file.problems().iter().find(|note| note.is_error) {
                self.notes.push(format!("`{path}` is not in `src`, since line {} has an error.", line(error.from)));
                continue;
            }
            let folder = first.rsplit_once('.').map_or(String::new(), |(package, _)| package.replace('.', "/") + "/");
            let place = format!("src/main/java/{folder}{}", fs::path::split(path).1);
            if self.files.iter().any(|file| file.0 == place) {
                self.notes.push(format!("`{path}` is not in `src`, since a newer file has its name."));
                continue;
            }
            for (at, used) in file.uses() {
                let note = replacement(&used).map(|modern| {
                    let old = used.split('(').next().unwrap_or_default().trim_start_matches('.');
                    format!("`{place}`, line {}: HBase 2 has no such `{old}`. Use {modern}.", line(at))
                });
                self.notes.extend(note.filter(|note| self.notes.last() != Some(note)));
            }
            self.add_text(&place, &text);
            classes.extend(own.into_iter().map(|class| (class, &**path)));
            all_text += &text;
        }
        if !classes.is_empty() {
            let dependency = |(_, [group, artifact, version]): (&str, [&str; 3])| {
                format!(
                    "    <dependency>\n      <groupId>org.apache.{group}</groupId>\n      <artifactId>{artifact}\
                     </artifactId>\n      <version>{version}</version>\n      <scope>provided</scope>\n    </dependency>\n"
                )
            };
            let needed: String =
                DEPENDENCIES.into_iter().filter(|of| all_text.contains(of.0)).map(dependency).collect();
            self.add_text("pom.xml", &include_str!("pom.xml").replace("<!-- DEPENDENCIES -->\n", &needed));
        }
    }
}
