//! Shows a statement's answer. `hive` puts tabs between columns, and prints each row as soon as it has it.

use crate::{
    error::Result,
    functions::HIVE,
    planner::{Relation, Slot},
    run::Answer,
    session::Session,
    types,
};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::cell::Cell;
use dataflow::{Sink, Type, Value, json};

impl Session {
    pub(super) async fn show(&self, answer: Answer, title: &str, started: f64) -> Result<()> {
        let is_beeline = self.state.beeline.is_some();
        if !is_beeline && !matches!(answer, Answer::Rows(_)) {
            self.say("OK").await?;
        }
        let count = match answer {
            Answer::Done(columns) => {
                self.process
                    .print(self.header(&columns).filter(|_| !is_beeline && !columns.is_empty()).unwrap_or_default())
                    .await?;
                None
            }
            Answer::Lines(headers, text) => Some(self.print_lines(headers, &text).await?),
            Answer::Rows(relation) => Some(self.print_rows(*relation, title).await?),
        };
        let seconds = format!("{:.3} seconds", (self.process.system.stopwatch)() - started);
        self.say(&match (is_beeline, count) {
            (false, None | Some(0)) => format!("Time taken: {seconds}"),
            (false, Some(count)) => format!("Time taken: {seconds}, Fetched: {count} row(s)"),
            (true, None) => format!("No rows affected ({seconds})"),
            (true, Some(0)) => format!("No rows selected ({seconds})"),
            (true, Some(count)) => format!("{count} row{} selected ({seconds})", if count == 1 { "" } else { "s" }),
        })
        .await
    }

    pub(super) async fn print_lines(&self, headers: &str, text: &str) -> Result<u64> {
        let names: Vec<String> = headers.split(' ').map(String::from).collect();
        let cells = |line: &str, missing: &str| {
            let mut cells: Vec<String> = line.splitn(names.len(), '\t').map(String::from).collect();
            cells.resize(names.len(), missing.into());
            cells
        };
        if self.state.beeline.is_some() {
            self.draw(&names, text.lines().map(|line| cells(line, "NULL")).collect()).await?;
        } else {
            let header = (self.is_on("hive.cli.print.header") && !headers.is_empty()).then(|| names.join("\t"));
            let lines = header.into_iter().chain(text.lines().map(|line| cells(line, " ").join("\t")));
            self.process.print(lines.map(|line| line + "\n").collect::<String>()).await?;
        }
        Ok(text.lines().count() as u64)
    }

    fn headers(&self, columns: &[Slot]) -> Vec<String> {
        let is_qualified = self.is_on("hive.resultset.use.unique.column.names");
        columns.iter().map(|slot| if is_qualified { &slot.header } else { &slot.name }.clone()).collect()
    }

    fn header(&self, columns: &[Slot]) -> Option<String> {
        self.is_on("hive.cli.print.header").then(|| self.headers(columns).join("\t") + "\n")
    }

    async fn print_rows(&self, Relation { plan, columns, .. }: Relation, title: &str) -> Result<u64> {
        if self.state.beeline.is_some() {
            let (outcome, mut rows) = (self.jobs(&plan, &Sink::Rows, title, "").await?, Vec::new());
            for row in outcome.rows {
                let cell = |(value, slot): (&Value, &Slot)| {
                    let mut text = Vec::new();
                    write(value, &slot.kind, &mut text);
                    String::from_utf8_lossy(&text).into_owned()
                };
                rows.push(row.iter().zip(&columns).map(cell).collect());
                self.process.work(1).await;
            }
            return self.draw(&self.headers(&columns), rows).await.map(|()| outcome.count);
        }
        // The header waits for the first row, so that it comes after the jobs' log.
        let header = Rc::new(Cell::new(self.header(&columns)));
        let waiting = header.clone();
        let print = move |row: &[Value], out: &mut Vec<u8>| {
            out.extend(waiting.take().unwrap_or_default().bytes());
            for (at, (value, slot)) in row.iter().zip(&columns).enumerate() {
                out.extend((at > 0).then_some(b'\t'));
                write(value, &slot.kind, out);
            }
            out.push(b'\n');
        };
        let count = self.jobs(&plan, &Sink::Print(Rc::new(print)), title, "OK\n").await?.count;
        self.process.print(header.take().unwrap_or_default()).await?;
        Ok(count)
    }
}

fn write(value: &Value, kind: &Type, out: &mut Vec<u8>) {
    match kind {
        _ if types::is_complex(kind) && !value.is_null() => json::write(&dressed(value, kind), kind, HIVE, out),
        Type::Char(_) => dressed(value, kind).show(HIVE, out),
        _ => value.show(HIVE, out),
    }
}

/// A CHAR is printed with its padding, and a decimal inside an array, a map or a struct without its last zeros.
fn dressed(value: &Value, kind: &Type) -> Value {
    let each = |kinds: &[&Type]| {
        value.items().iter().zip(kinds.iter().cycle()).map(|(item, kind)| dressed(item, kind)).collect()
    };
    match (value, kind) {
        (Value::Text(text), Type::Char(length)) => format!("{:1$}", text.to_str(), usize::from(*length)).into(),
        (Value::Decimal(number), _) => number.trim().into(),
        (Value::Bag(_), Type::Bag(item)) => Value::Bag(each(&[item])),
        (Value::Map(_), Type::Map(key, item)) => Value::Map(each(&[key, item])),
        (Value::Tuple(_), Type::Tuple(fields)) => {
            Value::Tuple(each(&fields.iter().map(|field| &field.kind).collect::<Vec<_>>()))
        }
        _ => value.clone(),
    }
}
