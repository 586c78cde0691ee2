//! `biglab pack` and `biglab serve`.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
};

/// The exit code, and all that was printed.
fn run(folder: &Path, line: &str) -> (i32, String) {
    let output = crate::biglab(folder, &line.split(' ').collect::<Vec<_>>(), "");
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
fn expect(folder: &Path, line: &str, code: i32, text: &str) {
    let (found, printed) = run(folder, line);
    assert!(found == code && printed.contains(text), "{line} gave {found}:\n{printed}");
}

/// A site with no packs, in `folder/empty`.
fn write_site(folder: &Path) {
    let no_packs = [&b"PK\x05\x06"[..], &[0; 18]].concat();
    let list = b"a.wasm\nfiles.txt\nindex.html\npacks.zip\n";
    fs::create_dir(folder.join("empty")).unwrap();
    for (name, bytes) in
        [("a.wasm", &b"\0asm"[..]), ("files.txt", list), ("index.html", b"<p>"), ("packs.zip", &no_packs)]
    {
        fs::write(folder.join("empty").join(name), bytes).unwrap();
    }
}

#[test]
fn a_new_pack_is_published_until_it_fails_its_self_test() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    write_site(home);
    expect(home, "pack new one", 0, "biglab pack check one");
    expect(home, "pack new one", 2, "one is not empty");
    expect(home, "pack build one -o one.zip --lock", 0, "Note the code");
    expect(home, "pack build one -o one/out/one.zip", 2, "into the pack itself");
    expect(home, "pack check one.zip lost one --seeds 1", 1, "the pack is locked");
    expect(home, "pack site one.zip --site empty -o site", 0, "Wrote site");
    expect(home, "pack site --site empty -o one", 2, "neither empty nor an earlier site");
    let shelf = lab::archive::shelf(&fs::read(home.join("site/packs.zip")).unwrap()).unwrap();
    assert_eq!(shelf[0].file, fs::read(home.join("one.zip")).unwrap());

    let rules = home.join("one/one/lab.toml");
    fs::write(&rules, fs::read_to_string(&rules).unwrap().replace("= \"Emma\"", "= \"Anna\"")).unwrap();
    expect(home, "pack build one -o two.zip", 1, "one: one/lab.toml:");
    assert!(!home.join("two.zip").exists());
}

#[test]
fn import_says_what_to_supply_and_keeps_an_earlier_draft() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    fs::write(home.join("lab.txt"), "Copy the file to HDFS.\n\nhdfs dfs -put birds.csv\n").unwrap();
    fs::write(home.join("birds.csv"), "wren,4\n").unwrap();
    expect(home, "pack import lab.txt -o draft", 0, "lab.txt:3: the file /home/student/birds.csv: supply");
    expect(home, "pack import lab.txt -o draft --with birds.csv", 2, "add --force");
    expect(home, "pack import lab.txt -o draft --with birds.csv --force", 0, "Checks: 1. Failed: 0. Missing: 0.");
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[test]
fn serve_gives_the_sites_files_with_their_types_and_only_when_they_have_changed() {
    let folder = tempfile::tempdir().unwrap();
    write_site(folder.path());
    let mut command = Command::new(env!("CARGO_BIN_EXE_biglab"));
    command.current_dir(&folder).args("serve --site empty --host 127.0.0.1 --port 0".split(' ')).stdout(Stdio::piped());
    let mut server = Server(command.spawn().unwrap());
    let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
    let address = lines.next().unwrap().unwrap().split('/').nth(2).unwrap().to_owned();
    let ask = |request: &str, header: &str| {
        let (mut stream, mut response) = (TcpStream::connect(&address).unwrap(), String::new());
        write!(stream, "{request} HTTP/1.1\r\nHost: biglab\r\nConnection: close\r\n{header}\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    };

    let page = ask("GET /?pack=a.zip", "");
    assert!(
        page.contains("Content-Type: text/html") && page.contains("no-cache") && page.ends_with("\r\n\r\n<p>"),
        "{page}"
    );
    assert!(ask("GET /a.wasm", "").contains("Content-Type: application/wasm"));
    let known = format!("If-None-Match: {}\r\n", page.lines().find_map(|line| line.strip_prefix("ETag: ")).unwrap());
    for (request, status) in
        [("GET /", "304"), ("GET /a.wasm", "200"), ("GET /../empty/a.wasm", "404"), ("DELETE /", "405")]
    {
        assert_eq!(ask(request, &known).split(' ').nth(1), Some(status), "{request}");
    }
}
