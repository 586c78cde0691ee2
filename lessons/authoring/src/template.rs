//! A small pack to start from, which shows the commonest keys at work.

use crate::{Files, write};

const FILES: [(&str, &str); 4] = [
    ("LAB/lab.md", include_str!("../template/lab.md")),
    ("LAB/lab.toml", include_str!("../template/lab.toml")),
    ("LAB/files/loans.csv", include_str!("../template/loans.csv")),
    ("private/LAB/lab.toml", include_str!("../template/private.toml")),
];

/// The pack's title is `name`. Its id and its lab's id come from that.
pub fn template(name: &str) -> Files {
    let id = lab_id(name);
    let mut files = Files::new();
    files.insert("pack.toml".into(), manifest(&id, name).into());
    files.extend(FILES.map(|(path, text)| (path.replace("LAB", &id), text.into())));
    files
}

/// A lab's folder may not be the one that holds the private part.
pub fn lab_id(name: &str) -> String {
    write::id(name, "lab", &|id| id == "private")
}

/// Of a pack with one lab.
pub fn manifest(id: &str, title: &str) -> String {
    format!(
        "format = 2\nid = \"{id}\"\n# Change the version whenever you publish again. Students keep their progress.\n\
         version = \"1\"\ntitle = {}\nlabs = [\"{id}\"]\n\
         # For graded work: with a class, the page asks for the student's id, and each student gets their own data.\n\
         # class = \"spring\"\n",
        write::quoted(title)
    )
}
