//! Finds a line of bash that feeds a script to `hbase shell`.
//!
//! Such a line is one command, and a lab sees only the state that it leaves: a `get` before a `delete` would earn
//! nothing. With `cat` in the shell's place, bash itself tells what the script is, and that can be typed line by line.

/// Redirections that change nothing but what is seen.
const HARMLESS: [&str; 7] =
    ["2>&1", "2>/dev/null", "2> /dev/null", "&>/dev/null", "&> /dev/null", ">/dev/null", "> /dev/null"];

/// The same line with `cat` for `hbase shell`, if nothing else depends on what the shell prints or returns.
pub fn with_cat(line: &str) -> Option<String> {
    let bare = unquoted(line)?;
    let start = bare.rfind('|').map_or(0, |bar| bar + 1);
    let (source, mut rest) = (&line[..start], line[start..].trim_start().strip_prefix("hbase shell")?.to_owned());
    if !rest.is_empty() && !rest.starts_with([' ', '\t', '<']) {
        return None;
    }
    for harmless in HARMLESS {
        rest = rest.replace(harmless, "");
    }
    let words: Vec<&str> = rest.split(' ').filter(|word| !["-n", "--noninteractive"].contains(word)).collect();
    let rest = words.join(" ");
    let is_alone = !bare[..start].contains("||")
        && !unquoted(&format!("{source}{rest}"))?.contains([';', '&', '>', '(', '#', '{']);
    // The shell takes one file, and further words as that file's arguments.
    let operands = unquoted(&rest)?.split_whitespace().take_while(|word| !word.starts_with('<')).count();
    let has_script =
        operands == 1 && !rest.trim().starts_with('-') || operands == 0 && (start > 0 || rest.contains('<'));
    (is_alone && has_script).then(|| format!("{source}{}cat{rest}", if start > 0 { " " } else { "" }))
}

/// The line with `_` for each byte within quotes. `None` if it goes on in the next.
fn unquoted(line: &str) -> Option<String> {
    let (mut bare, mut quote, mut is_escaped) = (String::new(), None, false);
    for letter in line.chars() {
        let is_plain = quote.is_none() && !is_escaped;
        match letter {
            _ if is_escaped => is_escaped = false,
            '\\' if quote != Some('\'') => is_escaped = true,
            '\'' | '"' if quote.is_none_or(|open| open == letter) => quote = quote.xor(Some(letter)),
            _ => {}
        }
        if is_plain { bare.push(letter) } else { bare.push_str(&"_".repeat(letter.len_utf8())) }
    }
    (quote.is_none() && !is_escaped).then_some(bare)
}

#[test]
fn only_a_script_whose_output_nothing_reads_is_taken_out() {
    for (line, expected) in [
        ("hbase shell -n <<'EOF'", Some("cat <<'EOF'")),
        ("hbase shell <<EOF 2>&1 >/dev/null", Some("cat <<EOF  ")),
        ("hbase shell lab.rb", Some("cat lab.rb")),
        ("hbase shell < lab.txt", Some("cat < lab.txt")),
        ("echo \"scan 't', {A => 'é|'}; list\" | hbase shell -n", Some("echo \"scan 't', {A => 'é|'}; list\" | cat")),
        ("hbase shell", None),
        ("hbase shell --help", None),
        ("hbase shell lab.rb one two", None),
        ("hbase shell -n <<EOF > out.txt", None),
        ("echo list | hbase shell | grep t", None),
        ("echo hello; echo list | hbase shell", None),
        ("hbase shell a.rb && echo done", None),
        ("false || hbase shell", None),
        ("# echo list | hbase shell", None),
    ] {
        assert_eq!(with_cat(line).as_deref(), expected, "{line}");
    }
}
