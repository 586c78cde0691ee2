//! Embeds the built-in packs: a list of packs, each a list of `(path, bytes)`.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let packs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../packs");
    println!("cargo::rerun-if-changed={}", packs.display());
    let mut code = String::from("&[");
    for name in names(&packs)? {
        if packs.join(&name).is_dir() {
            code += &format!("&[{}],", embed(&packs.join(name), "")?);
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("packs.rs"), code + "]")
}

fn embed(folder: &Path, prefix: &str) -> io::Result<String> {
    let mut code = String::new();
    for name in names(folder)? {
        let (path, name) = (folder.join(&name), format!("{prefix}{name}"));
        code += &match path.is_dir() {
            true => embed(&path, &format!("{name}/"))?,
            false => format!("({name:?}, include_bytes!({path:?})),"),
        };
    }
    Ok(code)
}

fn names(folder: &Path) -> io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}
