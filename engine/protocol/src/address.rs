//! The web addresses of a real cluster's daemons. Handouts send students there, and here each stands for a view.

use core::ops::Range;

const PORTS: [(&str, &str); 5] =
    [("9870", "Files"), ("50070", "Files"), ("8088", "Job"), ("19888", "Job"), ("16010", "Cluster")];

/// Where in `text` the first such address stands, and the name of its view.
pub fn find(text: &str) -> Option<(Range<usize>, &'static str)> {
    text.match_indices(':').find_map(|(colon, _)| {
        let (before, after) = (&text[..colon], &text[colon + 1..]);
        let (rest, tab) = PORTS.iter().find_map(|(port, tab)| Some((after.strip_prefix(port)?, *tab)))?;
        let lead = before.trim_end_matches(|char: char| char.is_ascii_alphanumeric() || ".-_".contains(char));
        let host = before[lead.len()..].trim_start_matches(['.', '-']);
        let is_host = host.contains(|char: char| char.is_ascii_alphabetic()) || host.matches('.').count() == 3;
        let lead = &before[..colon - host.len()];
        let lead = lead.strip_suffix("http://").or(lead.strip_suffix("https://")).unwrap_or(lead);
        // `hdfs://host:9870` is no web page, and `column=f:8088` names a column.
        let is_other = lead.ends_with('/') || lead.ends_with("column=") || rest.starts_with(char::is_alphanumeric);
        let path = rest.split(|char: char| char.is_whitespace() || "\"'`<>()[],;".contains(char)).next()?;
        let path = if path.starts_with('/') { path.trim_end_matches(['.', ':', '!', '?']) } else { "" };
        (is_host && !is_other).then_some((lead.len()..text.len() - rest.len() + path.len(), tab))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_any_host_and_a_known_port() {
        for (text, found) in [
            ("Open http://localhost:9870.", Some(("http://localhost:9870", "Files"))),
            (
                "é quickstart.cloudera:50070/explorer.html#/a, then",
                Some(("quickstart.cloudera:50070/explorer.html#/a", "Files")),
            ),
            ("job: http://biglab:8088/proxy/app_1/\nnext", Some(("http://biglab:8088/proxy/app_1/", "Job"))),
            ("(127.0.0.1:19888)", Some(("127.0.0.1:19888", "Job"))),
            ("a:1 `master-1:16010`", Some(("master-1:16010", "Cluster"))),
            ("localhost:98700 12:8088 :8088 hdfs://a:9870 column=f:8088, localhost:9000", None),
        ] {
            assert_eq!(find(text).map(|(range, tab)| (&text[range], tab)), found);
        }
    }
}
