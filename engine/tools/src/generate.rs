//! Tools that read nothing.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use crate::{
    call::{Call, Done, Failure, Tool, unsupported},
    options::{self, Options},
    printf::Conversion,
};

/// How much is gathered before it is written.
const BLOCK_BYTES: usize = 16 << 10;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "clear",
        help: "\nClears the console.",
        options: Some("x"),
        lacking: "TV",
        failure: 1,
        body: |call| Box::pin(call.print("\x1b[H\x1b[2J")),
    },
    Tool {
        name: "seq",
        help: "[-w] [-f FORMAT] [-s SEPARATOR] [FIRST [STEP]] LAST\nPrints a run of numbers.",
        options: None,
        lacking: "",
        failure: 1,
        body: |call| Box::pin(seq(call)),
    },
    Tool {
        name: "whoami",
        help: "\nPrints the user's name.",
        options: Some(""),
        lacking: "",
        failure: 1,
        body: |call| Box::pin(call.print(format!("{}\n", call.process.user()))),
    },
    Tool {
        name: "yes",
        help: "[TEXT]...\nPrints a line again and again, until it is stopped.",
        options: Some(""),
        lacking: "",
        failure: 1,
        body: |call| Box::pin(yes(call)),
    },
];

async fn yes(call: &Call) -> Done {
    let line = if call.options.operands.is_empty() { "y".into() } else { call.options.operands.join(" ") } + "\n";
    let block = line.repeat(1 + BLOCK_BYTES / line.len());
    loop {
        call.print(&block).await?;
    }
}

/// Counts in whole units of the last decimal place, so that `seq 0 0.1 1` reaches exactly 1.
async fn seq(call: &Call) -> Done {
    // A negative number ends the options, though it starts with a dash.
    let args = &call.options.operands;
    let is_number = |arg: &String| arg.starts_with('-') && arg.parse::<f64>().is_ok();
    let (before, after) = args.split_at(args.iter().position(is_number).unwrap_or(args.len()));
    let options = Options::parse(&[before, &["--".into()], after].concat(), "f,format= s,separator= w,equal-width", "");
    let options = options.map_err(|error| match error {
        options::Error::Usage(message) => Failure::Usage(message),
        _ => unsupported(&before.join(" ")),
    })?;
    let written = match options.operands.iter().map(String::as_str).filter(|arg| *arg != "--").collect::<Vec<_>>()[..] {
        [] => return Err(Failure::Usage("missing operand".into())),
        [last] => ["1", "1", last],
        [first, last] => [first, "1", last],
        [first, step, last] => [first, step, last],
        [_, _, _, extra, ..] => return Err(Failure::Usage(format!("extra operand ‘{extra}’"))),
    };
    let places = written.map(|number| number.split_once('.').map_or(0, |(_, fraction)| fraction.len()));
    let (scale, shown) = (places[0].max(places[1]).max(places[2]), places[0].max(places[1]));
    let [first, step, last] = written.map(|number| scaled(number, scale));
    let (first, step, last) = (first?, step?, last?);
    if step == 0 {
        return Err(Failure::Usage(format!("invalid Zero increment value: ‘{}’", written[1])));
    }
    let unit = 10i64.pow(scale as u32);
    let format = options.value("f").map(split_format).transpose()?;
    let plain = |out: &mut String, value: i64, width: usize| {
        push_decimal(out, value / 10i64.pow((scale - shown) as u32), shown, width)
    };
    let length = |value| {
        let mut text = String::new();
        plain(&mut text, value, 0);
        text.len()
    };
    let width = if options.has("w") { length(first).max(length(last)) } else { 0 };
    let separator = options.value("s").unwrap_or("\n");
    let within = |value: &i64| if step > 0 { *value <= last } else { *value >= last };
    let mut out = String::new();
    for value in core::iter::successors(Some(first), |value| value.checked_add(step)).take_while(within) {
        if out.len() >= BLOCK_BYTES {
            call.process.work(BLOCK_BYTES as u64 / 16).await;
            call.print(core::mem::take(&mut out)).await?;
        }
        if value != first {
            out += separator;
        }
        match &format {
            Some((before, conversion, after)) => {
                out.extend([before, &conversion.float(value as f64 / unit as f64), after].map(String::as_str))
            }
            None => plain(&mut out, value, width),
        }
    }
    if within(&first) { call.print(out + "\n").await } else { Ok(()) }
}

/// `number` times ten to the power of `scale`.
fn scaled(number: &str, scale: usize) -> Done<i64> {
    let value =
        number.parse::<f64>().map_err(|_| Failure::Usage(format!("invalid floating point argument: ‘{number}’")))?;
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = |whole: &str| format!("{whole}{fraction:0<scale$}").parse().ok();
    let exact =
        (scale < 18).then(|| digits(whole).or_else(|| digits(&format!("{value}")).filter(|_| fraction.is_empty())));
    exact.flatten().ok_or_else(|| unsupported(&format!("the number {number}")))
}

fn push_decimal(out: &mut String, value: i64, places: usize, width: usize) {
    use core::fmt::Write;
    let (sign, unit, size) = (if value < 0 { "-" } else { "" }, 10u64.pow(places as u32), value.unsigned_abs());
    let digits = width.saturating_sub(sign.len() + places + usize::from(places > 0));
    // Writing to a string cannot fail.
    let _ = match places {
        0 => write!(out, "{sign}{size:0digits$}"),
        _ => write!(out, "{sign}{:0digits$}.{:0places$}", size / unit, size % unit),
    };
}

/// The one conversion in a format, with the text before and after it.
fn split_format(format: &str) -> Result<(String, Conversion, String), String> {
    let problem = |what: &str| format!("format ‘{format}’ {what}");
    let marked = format.replace("%%", "\0");
    let (before, rest) = marked.split_once('%').ok_or_else(|| problem("has no % directive"))?;
    let (conversion, after) = Conversion::parse(rest, &mut || 0).ok_or_else(|| problem("ends in %"))?;
    if !"eEfFgG".contains(conversion.letter) {
        return Err(problem(&format!("has unknown %{} directive", conversion.letter)));
    } else if after.contains('%') {
        return Err(problem("has too many % directives"));
    }
    Ok((before.replace('\0', "%"), conversion, after.replace('\0', "%")))
}
