//! Recognises source in the other languages of a handout, so that it is set aside under its own name.

use crate::outline::Outline;
use crate::text::{among, is_name, is_name_char, is_plain, span};

pub const JAVA: &str = "Java source";
pub const PIG: &str = "Pig Latin";
pub const HIVE: &str = "Hive or SQL";
pub const PYTHON: &str = "Python source";
pub const XML: &str = "XML";
const OTHER: &str = "another program's prompt";

/// The prompt of another program at the start of `line`: the reason to set the line aside, and the rest of it.
pub fn prompt(line: &str) -> Option<(&'static str, &str)> {
    if let Some(rest) = line.strip_prefix(">>>") {
        return Some((PYTHON, rest));
    }
    let (name, rest) = line.split_once('>')?;
    let program = name.split_once(" (").filter(|_| name.ends_with(')')).map_or(name, |(program, _)| program);
    match program {
        "grunt" => Some((PIG, rest)),
        "hive" | "beeline" | "mysql" | "spark-sql" => Some((HIVE, rest)),
        "scala" | "cqlsh" => Some((OTHER, rest)),
        _ => name.get(1..).is_some_and(|name| name.starts_with(": jdbc:")).then_some((HIVE, rest)),
    }
}

/// The language of a line that neither shell could mean.
pub fn language(outline: &Outline) -> Option<&'static str> {
    let text = outline.text.as_str();
    let lower = text.to_ascii_lowercase();
    let mut words = lower.split([' ', ';']);
    let words = [(); 3].map(|()| words.next().unwrap_or_default());
    if text.starts_with('<') && text.ends_with('>') || text.starts_with("<!--") || text.starts_with("<?xml") {
        Some(XML)
    } else if is_pig(text, words) {
        Some(PIG)
    } else if is_sql(text, words) {
        Some(HIVE)
    } else if is_python(text, words) {
        Some(PYTHON)
    } else {
        is_java(text).then_some(JAVA)
    }
}

/// Keywords are English words too, so they count only in capitals or before a semicolon.
fn is_formal(text: &str) -> bool {
    let (first, _) = span(text, char::is_alphabetic);
    text.ends_with([';', '(']) || first.chars().all(char::is_uppercase)
}

fn is_pig(text: &str, [first, second, third]: [&str; 3]) -> bool {
    const OPERATORS: &str =
        "load foreach filter group cogroup join order distinct union cross limit sample rank stream";
    let operand = text.split(' ').nth(3).is_some_and(|word| word.starts_with(|c| c == '\'' || is_name_char(c)));
    let statement = match first {
        "store" | "split" => third == "into" && is_formal(text),
        "dump" | "illustrate" | "register" | "define" => !second.is_empty() && is_formal(text),
        "set" => (second.contains(['.', '_']) && !second.contains('=')) && !third.is_empty(),
        _ => among(first, "%default %declare") || text.starts_with("--") && text[2..].starts_with(|c| c != '-'),
    };
    statement || second == "=" && among(third, OPERATORS) && operand
}

fn is_sql(text: &str, [first, second, third]: [&str; 3]) -> bool {
    let formal = is_formal(text) || text.contains('(') && !text.ends_with('.') && third != "(";
    match first {
        "create" | "drop" | "alter" | "truncate" => {
            formal && among(second, "table external database schema view index temporary function")
        }
        "select" => !second.is_empty() && third != "in" && (is_formal(text) || second == "*" || second.ends_with(',')),
        "insert" => formal && among(second, "into overwrite"),
        "load" => second == "data" && among(third, "local inpath"),
        "show" | "use" | "describe" | "desc" | "explain" | "msck" => is_name(second) && text.ends_with(';'),
        "add" => second == "jar" && formal,
        "set" => second.contains('=') && second.contains('.'),
        "row" => second == "format",
        "fields" | "lines" => second == "terminated",
        "stored" => among(second, "as by") && formal,
        _ => false,
    }
}

fn is_python(text: &str, [first, second, third]: [&str; 3]) -> bool {
    let header = among(first, "def for if elif while with class")
        && (text.contains(['(', '.', '=']) || third == "in" && text.split(' ').count() == 4);
    match text.split(' ').next() {
        Some("import") => is_plain(second) && second != "java" && third.is_empty(),
        Some("from") => third == "import",
        _ => header && text.starts_with(char::is_lowercase) && text.ends_with(':'),
    }
}

fn is_java(text: &str) -> bool {
    let (first, rest) = span(text, is_name_char);
    let punctuated = text.ends_with([';', '{', ',', '(', ')']);
    let declares = among(first, "public private protected static final void package throws throw try catch interface");
    let control = among(first, "if for while switch") && rest.trim_start().starts_with('(') && !rest.contains("((");
    let typed = first.starts_with(char::is_uppercase) || among(first, "int long double float boolean byte char");
    let variable = match rest.strip_prefix(' ') {
        Some(rest) => {
            let (name, after) = span(rest, is_name_char);
            name.starts_with(char::is_lowercase) && (after == ";" || after.trim_start().starts_with('=') && punctuated)
        }
        None => rest.starts_with("[]") || rest.starts_with('<') && rest[1..].starts_with(char::is_uppercase),
    };
    (declares && (punctuated || rest.starts_with(" class ") || rest.starts_with(" static ")))
        || (control || among(first, "class else")) && text.ends_with('{')
        || (typed && variable)
        || (text.contains("= new ") && text.contains('('))
        || ["//", "/* ", "/**", "*/", "@Override", "System.out.", "} catch", "} finally", "} else"]
            .iter()
            .any(|start| text.starts_with(start))
}
