//! `expr`, the calculator of old scripts, for whole numbers of up to 64 bits.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
};
use tools::{
    call::{Call, Done, Tool, unsupported},
    posix::Dialect,
};

use crate::{pattern::Pattern, stream::lossy};

pub const TOOLS: &[Tool] = &[Tool {
    name: "expr",
    help: "EXPRESSION\nWorks out an expression such as 2 + 3. Each part is an argument of its own.",
    options: None,
    lacking: "",
    failure: 2,
    body: |call| Box::pin(expr(call)),
}];

const LEVELS: [&str; 6] = ["|", "&", "< <= = == != >= >", "+ -", "* / %", ":"];

async fn expr(call: &Call) -> Done {
    let mut words = call.operands("operand")?;
    let last = &words[words.len() - 1];
    let value = evaluate(&mut words, last, 0, 0)?;
    if let [extra, ..] = words {
        return Err(format!("syntax error: unexpected argument ‘{extra}’").into());
    }
    call.status.set(is_null(&value).into());
    call.print(value + "\n").await
}

fn is_null(value: &str) -> bool {
    value.is_empty() || value.parse() == Ok(0_i64)
}

fn evaluate(words: &mut &[String], last: &str, least: usize, depth: usize) -> Done<String> {
    if depth > base::limits::NESTING {
        return Err(unsupported("nesting this deep"));
    }
    let first = words.split_off_first().ok_or_else(|| format!("syntax error: missing argument after ‘{last}’"))?;
    let mut operand = |least| evaluate(words, last, least, depth + 1);
    let mut value = match first.as_str() {
        "length" => operand(LEVELS.len())?.chars().count().to_string(),
        "substr" => {
            let text = operand(LEVELS.len())?;
            let [start, length] =
                [operand(LEVELS.len())?, operand(LEVELS.len())?].map(|n| n.parse().unwrap_or(0_usize));
            text.chars().skip(start.wrapping_sub(1)).take(length).collect()
        }
        "index" | "match" => return Err(unsupported(first)),
        "(" => {
            let inner = operand(0)?;
            let close = words.split_off_first().filter(|word| *word == ")");
            close.map(|_| inner).ok_or_else(|| format!("syntax error: expecting ')' after ‘{last}’"))?
        }
        _ => first.clone(),
    };
    while let Some(operator) = words.first()
        && let Some(level) = (least..LEVELS.len()).find(|at| LEVELS[*at].split(' ').any(|known| known == operator))
    {
        *words = &words[1..];
        value = apply(value, operator, evaluate(words, last, level + 1, depth + 1)?)?;
    }
    Ok(value)
}

fn apply(left: String, operator: &str, right: String) -> Done<String> {
    let numbers = left.parse::<i64>().ok().zip(right.parse::<i64>().ok());
    Ok(match operator {
        "|" => [left, right].into_iter().find(|value| !is_null(value)).unwrap_or("0".into()),
        "&" if is_null(&left) || is_null(&right) => "0".into(),
        "&" => left,
        ":" => {
            let pattern = Pattern::new(format!("^{}", right.trim_start_matches('^')).as_bytes(), Dialect::Basic, "")?;
            let [whole, group, ..] = pattern.groups(left.as_bytes(), 0);
            if pattern.group_count() > 0 { lossy(group) } else { lossy(whole).chars().count().to_string() }
        }
        "+" | "-" | "*" | "/" | "%" => {
            let (a, b) = numbers.ok_or(String::from("non-integer argument"))?;
            let result = match operator {
                "+" => a.checked_add(b),
                "-" => a.checked_sub(b),
                "*" => a.checked_mul(b),
                _ if b == 0 => return Err(String::from("division by zero").into()),
                "/" => a.checked_div(b),
                _ => a.checked_rem(b),
            };
            result.ok_or_else(|| unsupported("a number beyond 64 bits"))?.to_string()
        }
        _ => {
            let order = numbers.map_or(left.cmp(&right), |(a, b)| a.cmp(&b));
            u8::from(operator.contains(['<', '=', '>'][(order as i8 + 1) as usize]) != (operator == "!=")).to_string()
        }
    })
}
