//! Embeds the built-in course, and the site in the folder `$BIGLAB_SITE` if there is one, as lists of `(path, bytes)`.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=BIGLAB_SITE");
    embed("course.rs", Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("../packs")))?;
    embed("site.rs", env::var_os("BIGLAB_SITE").map(PathBuf::from))
}

fn embed(name: &str, folder: Option<PathBuf>) -> io::Result<()> {
    let mut code = String::from("&[");
    if let Some(folder) = folder {
        println!("cargo::rerun-if-changed={}", folder.display());
        for entry in WalkDir::new(&folder).sort_by_file_name() {
            let path = entry?.into_path();
            let names = path.iter().skip(folder.iter().count()).map(|name| name.to_string_lossy()).collect::<Vec<_>>();
            if path.is_file() && !names.iter().any(|name| name.starts_with('.')) {
                code += &format!("({:?}, include_bytes!({path:?})),", names.join("/"));
            }
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join(name), code + "]")
}
