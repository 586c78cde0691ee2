//! Archives from elsewhere, and the hints about files.

use crate::Terminal;
use tools::gzip::{Compressor, Decompressor, Error};

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut compressor = Compressor::default();
    compressor.write(bytes);
    compressor.finish().to_vec()
}

fn expanded(file: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut decompressor, mut all) = (Decompressor::new(&file.to_vec().into()), Vec::new());
    while let Some(bytes) = decompressor.step()? {
        all.extend(bytes);
    }
    Ok(all)
}

impl Terminal {
    pub(crate) fn with_file(name: &str, bytes: &[u8]) -> Self {
        let terminal = Self::new();
        terminal.system.disk.write(&format!("/home/student/{name}"), bytes.to_vec().into()).unwrap();
        terminal
    }

    fn accept_fix(&mut self) {
        let fix = self.hints.pop().and_then(|hint| hint.fix).expect("a fix");
        assert_eq!(self.enter(&fix.input), "");
    }
}

#[test]
fn gzip_notices_any_cut_or_change() {
    let text = "row,1\n".repeat(30_000).into_bytes();
    let mut file = compressed(&text);
    assert_eq!(expanded(&file), Ok(text));
    for length in (0..file.len()).step_by(17).chain([file.len() - 1]) {
        assert_eq!(expanded(&file[..length]), Err(Error::Truncated), "{length}");
    }
    *file.iter_mut().nth_back(5).unwrap() ^= 1;
    assert_eq!(expanded(&file), Err(Error::Checksum));
}

/// A ustar header and its content.
fn member(name: &str, kind: u8, content: &str) -> Vec<u8> {
    let mut block = vec![0; 512];
    for (at, text) in
        [(0, name), (100, "0000644"), (124, &format!("{:011o}", content.len())), (148, "        "), (257, "ustar")]
    {
        block[at..at + text.len()].copy_from_slice(text.as_bytes());
    }
    block[156] = kind;
    let sum = format!("{:06o}\0", block.iter().map(|byte| u32::from(*byte)).sum::<u32>());
    block[148..155].copy_from_slice(sum.as_bytes());
    block.extend(content.bytes());
    block.resize(block.len().next_multiple_of(512), 0);
    block
}

#[test]
fn an_archive_stays_in_its_folder() {
    let pax = [member("pax", b'x', "18 path=año.csv\n"), member("a?o.csv", b'0', "1")].concat();
    let archive = [member("../up", b'0', "x"), member("/tmp/root", b'0', "y"), pax].concat();
    let mut terminal = Terminal::with_file("a.tar", &archive);
    assert!(terminal.enter("mkdir in; tar xf a.tar -C in").starts_with("tar: ../up: Member name contains '..'\n"));
    assert_eq!(terminal.enter("find . /tmp -type f"), "./a.tar\n./in/año.csv\n./in/tmp/root\n");
}

#[test]
fn a_damaged_archive_leaves_nothing() {
    let archive = [member("first", b'0', "x"), member("second", b'0', "yyy")].concat();
    let mut terminal = Terminal::with_file("a.tar", &archive[..3 * 512 + 1]);
    assert!(terminal.enter("tar xf a.tar").contains("Unexpected EOF"));
    assert_eq!(terminal.enter("ls"), "a.tar\n");
}

#[test]
fn a_zip_that_would_expand_too_far_is_refused() {
    let mut terminal = Terminal::new();
    terminal.enter("seq 1000 > n; zip -q a n; rm n");
    let mut file = terminal.system.disk.read("/home/student/a.zip").unwrap().to_vec();
    let entry = file.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    file[entry + 27] = 0x7f;
    let mut terminal = Terminal::with_file("a.zip", &file);
    assert_eq!(
        terminal.enter("unzip -q a.zip; ls"),
        "unzip: a.zip: expanding to more than 128 MB: not supported in biglab\na.zip\n"
    );
}

#[test]
fn a_handouts_path_leads_to_the_uploaded_file() {
    for command in ["cat", "cat <", "head -1"] {
        let (mut terminal, line) =
            (Terminal::with_file("d.csv", b"1,a\n"), format!("{command} /home/cloudera/Desktop/d.csv"));
        assert!(terminal.enter(&line).contains("No such file or directory"));
        terminal.accept_fix();
        assert_eq!((terminal.enter(&line).as_str(), terminal.hints.len()), ("1,a\n", 0));
    }
}

#[test]
fn a_device_that_we_lack_is_named() {
    for line in ["head -c 9 /dev/urandom", "cat /proc/meminfo", "cp <(cat d.csv) copy"] {
        let mut terminal = Terminal::with_file("d.csv", b"1,a\n");
        terminal.enter(line);
        assert!(terminal.hints[0].text.contains("not supported in biglab"), "{line}");
    }
}

#[test]
fn a_copy_is_offered_for_a_link() {
    let mut terminal = Terminal::new();
    assert_eq!(
        terminal.enter("mkdir -p opt/v1/bin; ln -s v1 opt/now"),
        "ln: a symbolic link: not supported in biglab\n"
    );
    terminal.accept_fix();
    assert_eq!(terminal.enter("tree opt/now"), "opt/now\n└── bin\n\n2 directories, 0 files\n");
}

#[test]
fn only_root_gives_a_file_away() {
    let mut terminal = Terminal::with_file("f", b"");
    assert_eq!(terminal.enter("chown hdfs f"), "chown: changing ownership of 'f': Operation not permitted\n");
    assert_eq!(terminal.enter("USER=root chown hdfs:hadoop f; stat -c %U:%G f"), "hdfs:hadoop\n");
}

#[test]
fn line_ends_go_both_ways() {
    let mut terminal = Terminal::with_file("f", b"a\nb\n");
    let printed = terminal.enter("unix2dos -q f; dos2unix -qn f g; file f g");
    assert_eq!(printed, "f: ASCII text, with CRLF line terminators\ng: ASCII text\n");
}

#[test]
fn jobs_are_reported_at_the_prompt() {
    let mut terminal = Terminal::new();
    assert!(terminal.start("yes > /dev/null &", 10).starts_with("[1] "));
    assert_eq!(terminal.enter("kill %1"), "[1]+  Terminated              yes > /dev/null\n");
    assert_eq!(terminal.enter("jobs; history 2"), "    2  kill %1\n    3  jobs; history 2\n");
}

#[test]
fn a_reload_keeps_here_documents_folders_and_the_umask() {
    let mut terminal = Terminal::new();
    terminal.enter("f() { cat <<E; }\nbody\nE\npushd /tmp; umask 077");
    terminal.reload();
    assert_eq!(terminal.enter("f; popd; umask"), "body\n~\n0077\n");
}

#[test]
fn bashrc_is_read_at_login_but_not_at_a_reload() {
    let mut terminal = Terminal::with_file(".bashrc", b"n=$((n + 1)); exit");
    terminal.enter("bash");
    terminal.reload();
    assert_eq!(terminal.enter("echo $n"), "1\n");
}

#[test]
fn hbase_commands_after_hbase_shell_get_one_hint() {
    let script = "hbase() { :; }\nhbase shell\n\nlist\nscan 't'\n";
    let mut terminal = Terminal::with_file("a.sh", script.as_bytes());
    assert!(terminal.enter("bash a.sh").contains("line 4: list: command not found"));
    assert!(matches!(&terminal.hints[..], [hint] if hint.text.contains("<<'EOF'")));
    let mut terminal = Terminal::with_file("a.sh", (script.replace("shell", "shell <<'EOF'") + "EOF\n").as_bytes());
    assert_eq!((terminal.enter("bash a.sh").as_str(), terminal.hints.len()), ("", 0));
}
