//! Beeline's own commands, which start with `!`, and its tables.
//!
//! The real one sends each statement to a HiveServer2. Here there is no network, so every address leads to this Hive.

use crate::{
    VERSION,
    error::{Error, Result},
    lexer::is_in,
    session::Session,
};
use alloc::{boxed::Box, format, string::String, vec::Vec};

const FORMATS: &str = "table vertical csv2 tsv2 dsv csv tsv";
/// A longer value sticks out of its column.
const MAX_WIDTH: usize = 50;

const HELP: &str = "\
!connect URL          Connect, as in !connect jdbc:hive2://localhost:10000
!tables               List the tables.
!describe TABLE       List a table's columns.
!outputformat FORMAT  Choose table, vertical, csv2, tsv2, dsv, csv or tsv.
!set OPTION VALUE     Set an option, such as showHeader.
!run FILE             Run a script.
!sh COMMAND           Run a program.
!close                Disconnect.
!quit                 Leave.
";

impl Session {
    pub(super) async fn beeline_command(&mut self, line: &str) -> Result<u8> {
        let options = self.state.beeline.get_or_insert_default();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["q" | "quit" | "exit"] => self.has_quit = true,
            ["help" | "?"] => self.process.print(HELP).await?,
            ["connect" | "c" | "open", url, ..] => {
                let url = url.trim_matches(['"', '\'']);
                let Some(address) = url.strip_prefix("jdbc:hive2://") else {
                    return Err(Error::new(2, format!("No known driver to handle \"{url}\""))
                        .hint("An address starts with `jdbc:hive2://`."));
                };
                options.set("url", url);
                if let Some((_, database)) = address.split_once('/').filter(|parts| !parts.1.is_empty()) {
                    self.state.database = self.catalog()?.database(&database.to_lowercase())?.name;
                }
                self.say(&format!("Connecting to {url}\nConnected to: Apache Hive (version {VERSION})")).await?;
            }
            ["close" | "closeall"] => options.remove("url"),
            ["outputformat", format] => options.set("outputformat", format),
            ["set", name, value] => options.set(&name.to_lowercase(), value),
            ["tables" | "table"] => return Box::pin(self.execute("SHOW TABLES")).await,
            ["describe" | "columns", table] => return Box::pin(self.execute(&format!("DESCRIBE {table}"))).await,
            ["run", file] => return self.source(file).await,
            ["sh", ..] => return self.shell(&line.trim_start()[2..]).await,
            _ => {
                return Err(Error::new(2, format!("!{line} is not supported in biglab"))
                    .hint("`!help` lists Beeline's commands."));
            }
        }
        Ok(0)
    }

    pub(super) async fn draw(&self, headers: &[String], rows: Vec<Vec<String>>) -> Result<()> {
        let Some(options) = &self.state.beeline else { return Ok(()) };
        let (format, has_header) =
            (options.get("outputformat").unwrap_or("table"), options.get("showheader") != Some("false"));
        if !is_in(FORMATS, format) {
            return Err(Error::unsupported(&format!("The output format {format}")));
        }
        let width = |at: usize| {
            rows.iter()
                .map(|row| &row[at])
                .chain([&headers[at]])
                .map(|cell| cell.chars().count() + 1)
                .max()
                .unwrap_or(0)
                .min(MAX_WIDTH)
        };
        let widths: Vec<usize> = (0..headers.len()).map(width).collect();
        let rule = widths.iter().map(|width| format!("+{}", "-".repeat(width + 2))).collect::<String>() + "+\n";
        let line = |cells: &[String], is_header: bool| {
            let each = cells.iter().zip(headers).zip(&widths).map(|((cell, header), width)| match format {
                "table" if is_header => format!("| {cell:^width$} "),
                "table" => format!("| {cell:width$} "),
                "vertical" => format!("{header:0$}{cell}\n", headers.iter().map(String::len).max().unwrap_or(0) + 2),
                "csv" | "tsv" => format!("'{cell}'"),
                _ => cell.clone(),
            });
            let (between, end) = match format {
                "table" => ("", "|\n"),
                "vertical" => ("", "\n"),
                "dsv" => (options.get("delimiterfordsv").unwrap_or("|"), "\n"),
                _ => (if format.starts_with('c') { "," } else { "\t" }, "\n"),
            };
            each.collect::<Vec<_>>().join(between) + end
        };
        let rule = if format == "table" { &rule } else { "" };
        let header = if has_header && format != "vertical" { line(headers, true) + rule } else { String::new() };
        self.process.print(format!("{rule}{header}")).await?;
        for row in &rows {
            self.process.print(line(row, false)).await?;
        }
        Ok(self.process.print(rule).await?)
    }
}
