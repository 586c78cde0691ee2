//! Four programs of `hadoop-mapreduce-examples.jar`.
//!
//! Three of them have the same shape: the mapper writes a number for each thing that it finds, and the reducer adds up
//! the numbers of each key. Adding can be done in any order and in parts, so the reducer serves as the combiner too.

use crate::driver::{Driver, Scratch, illegal, number};
use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use base::Regex;
use core::mem::take;
use hdfs::Path;
use mapreduce::{
    Exception, Format, Input, Job, Order, Output, Result, Step, Task, Type, input_paths, sequence, step, writable,
};

/// Each is a file and a task.
const MAX_PI_MAPS: i32 = 2000;

pub async fn word_count(driver: &mut Driver) -> Result<u8> {
    driver.read_options(&[]);
    let [inputs @ .., _, output] = &driver.args[..] else {
        driver.complain("Usage: wordcount <in> [<in>...] <out>");
        return Ok(2);
    };
    let mut job = summing(driver, "word count", driver.args[..=inputs.len()].to_vec(), step(map_words), Type::Int);
    job.output = Output::Text(output.clone());
    driver.finish(&job).await
}

async fn map_words(task: &mut Task) -> Result<()> {
    let mut key = Vec::new();
    while task.input.next().await? {
        for word in words(&line(task.input.value())) {
            writable::set_text(&mut key, word.as_bytes());
            task.output.emit(&key, &1i32.to_be_bytes()).await?;
        }
    }
    Ok(())
}

pub async fn word_mean(driver: &mut Driver) -> Result<u8> {
    driver.read_options(&[]);
    let [input, output] = &driver.args[..] else {
        driver.complain("Usage: wordmean <in> <out>");
        return Ok(0);
    };
    let mut job = summing(driver, "word mean", vec![input.clone()], step(map_lengths), Type::Long);
    job.output = Output::Text(output.clone());
    driver.run(&job).await?;
    // Like the original, this looks at the first reducer's file only.
    let sums = driver.client.read(&Path::new(output).join("part-r-00000"));
    let sums = sums.map_err(|_| Exception::io("Output not found!"))?.to_slice();
    let sums = String::from_utf8_lossy(&sums);
    let sum = |name| sums.lines().find_map(|line| line.strip_prefix(name)?.parse::<i64>().ok()).unwrap_or(0) as f64;
    driver.print(&format!("The mean is: {}", java_text::double(sum("length\t") / sum("count\t"))));
    Ok(0)
}

async fn map_lengths(task: &mut Task) -> Result<()> {
    let (mut length, mut count) = (Vec::new(), Vec::new());
    writable::set_text(&mut length, b"length");
    writable::set_text(&mut count, b"count");
    while task.input.next().await? {
        for word in words(&line(task.input.value())) {
            task.output.emit(&length, &(word.encode_utf16().count() as i64).to_be_bytes()).await?;
            task.output.emit(&count, &1i64.to_be_bytes()).await?;
        }
    }
    Ok(())
}

/// Two jobs: one counts the matches, and one makes the counts its keys so that the shuffle sorts by them.
pub async fn grep(driver: &mut Driver) -> Result<u8> {
    driver.read_options(&[]);
    let [input, output, pattern, rest @ ..] = &driver.args[..] else {
        driver.print("Grep <inDir> <outDir> <regex> [<group>]");
        return Ok(2);
    };
    let group = if let [group] = rest { group.clone() } else { "0".into() };
    let pattern = pattern.clone();
    let mapper = step(async move |task| map_matches(task, &pattern, number(&group)?).await);
    let counts = Scratch::new(driver, "grep-temp-");
    let mut search = summing(driver, "grep-search", input_paths(input), mapper, Type::Long);
    search.output = Output::Sequence(counts.path.to_string());
    driver.run(&search).await?;

    let mut sort = Job::new("grep-sort", &driver.config);
    sort.inputs.push(Input::Files(vec![counts.path.to_string()], Format::Sequence));
    sort.mapper = step(async |task| {
        while task.input.next().await? {
            task.output.emit(task.input.value(), task.input.key()).await?;
        }
        Ok(())
    });
    (sort.reducers, sort.order, sort.output) = (1, Order::Reversed, Output::Text(output.clone()));
    driver.run(&sort).await.map(|_| 0)
}

async fn map_matches(task: &mut Task, pattern: &str, group: u32) -> Result<()> {
    let failed = |class, error: base::RegexError| Exception::new(class, error.to_string());
    let regex = Regex::new(pattern).map_err(|error| failed("java.util.regex.PatternSyntaxException", error))?;
    let runaway = |error| failed("java.lang.StackOverflowError", error);
    let mut key = Vec::new();
    while task.input.next().await? {
        let (line, mut from) = (line(task.input.value()), 0);
        while let Some(whole) = regex.find(&line, from).map_err(runaway)? {
            let mut found = whole.clone();
            if group > 0 {
                let groups = regex.groups(&line, from).map_err(runaway)?.unwrap_or_default();
                let missing = || Exception::new("java.lang.IndexOutOfBoundsException", format!("No group {group}"));
                let group = groups.get(group as usize).ok_or_else(missing)?.clone();
                found = group.ok_or_else(|| Exception::new("java.lang.NullPointerException", ""))?;
            }
            writable::set_text(&mut key, line[found].as_bytes());
            task.output.emit(&key, &1i64.to_be_bytes()).await?;
            let Some(next) = line[whole.end..].chars().next().or((!whole.is_empty()).then_some(' ')) else { break };
            from = whole.end + if whole.is_empty() { next.len_utf8() } else { 0 };
        }
    }
    Ok(())
}

/// Each map task scatters points over a square, and the share that falls within its circle is a quarter of Pi.
pub async fn pi(driver: &mut Driver) -> Result<u8> {
    driver.read_options(&[]);
    let [maps, samples] = &driver.args[..] else {
        driver.complain("Usage: org.apache.hadoop.examples.QuasiMonteCarlo <nMaps> <nSamples>");
        return Ok(2);
    };
    let (maps, samples): (i32, i64) = (number(maps)?, number(samples)?);
    if maps > MAX_PI_MAPS {
        return Err(Exception::unsupported(&format!("pi with more than {MAX_PI_MAPS} maps")));
    }
    driver.print(&format!("Number of Maps  = {maps}\nSamples per Map = {samples}"));
    let folder = Scratch::new(driver, "QuasiMonteCarlo_");
    let (input, output) = (folder.path.join("in"), folder.path.join("out"));
    driver.client.mkdirs(&input)?;
    for map in 0..maps {
        let mut file = sequence::Writer::new(&[Type::Long, Type::Long]);
        file.append(&samples.wrapping_mul(map.into()).to_be_bytes(), &samples.to_be_bytes());
        driver.client.create(&input.join(&format!("part{map}")), file.finish(), true)?;
        driver.print(&format!("Wrote input for Map #{map}"));
    }
    driver.print("Starting Job");
    let mut job = Job::new("QuasiMonteCarlo", &driver.config);
    job.inputs.push(Input::Files(vec![input.to_string()], Format::Sequence));
    (job.map_types, job.output_types) = ([Type::Boolean, Type::Long], [Type::Boolean, Type::Long]);
    (job.mapper, job.reducer, job.reducers) = (step(map_points), step(count_inside), 1);
    job.output = Output::Sequence(output.to_string());
    let stopwatch = &driver.process.system.stopwatch;
    let start = stopwatch();
    let report = driver.run(&job).await?;
    if !report.succeeded {
        driver.print(&format!("Job {} failed!", report.id));
        return Ok(1);
    }
    let millis = ((stopwatch() - start) * 1000.0) as u32;
    driver.print(&format!("Job Finished in {} seconds", java_text::double(f64::from(millis) / 1000.0)));
    let inside = writable::long(&driver.client.read(&output.join("reduce-out"))?.to_slice()) as u128;
    let total = u128::from(maps.unsigned_abs()) * u128::from(samples.unsigned_abs());
    let one = 10u128.pow(20);
    let doubled = (8 * one).saturating_mul(inside).checked_div(total);
    let pi = doubled.ok_or_else(|| Exception::new("java.lang.ArithmeticException", "Division undefined"))?.div_ceil(2);
    driver.print(&format!("Estimated value of Pi is {}.{:020}", pi / one, pi % one));
    Ok(0)
}

async fn map_points(task: &mut Task) -> Result<()> {
    const BATCH: i64 = 1 << 14;
    while task.input.next().await? {
        let (start, count) = (writable::long(task.input.key()), writable::long(task.input.value()).max(0));
        let start = u64::try_from(start).map_err(|_| illegal("The number of samples is out of range"))?;
        let (mut x, mut y, mut inside) = (Halton::new(2, start), Halton::new(3, start), 0i64);
        for done in (0..count).step_by(BATCH as usize) {
            let batch = BATCH.min(count - done);
            for _ in 0..batch {
                let (x, y) = (x.advance() - 0.5, y.advance() - 0.5);
                inside += i64::from(x * x + y * y <= 0.25);
            }
            task.context.process.work(batch as u64 / 16).await;
        }
        task.output.emit(&[1], &inside.to_be_bytes()).await?;
        task.output.emit(&[0], &(count - inside).to_be_bytes()).await?;
    }
    Ok(())
}

async fn count_inside(task: &mut Task) -> Result<()> {
    let mut inside = 0;
    while task.input.next().await? {
        inside += i64::from(task.input.key() == [1]) * writable::long(task.input.value());
    }
    task.context.write_file("reduce-out", inside.to_be_bytes().to_vec().into())
}

/// Numbers that fill 0..1 evenly with no chance involved: a counter's digits, mirrored at the point.
struct Halton {
    base: u8,
    /// Each digit, lowest first, and what it is worth once mirrored.
    digits: Vec<(u8, f64)>,
    value: f64,
}

impl Halton {
    fn new(base: u8, mut index: u64) -> Self {
        let (mut digits, mut value, mut worth) = (Vec::new(), 0.0, 1.0);
        for _ in 0..64 {
            let digit = (index % u64::from(base)) as u8;
            index /= u64::from(base);
            worth /= f64::from(base);
            value += f64::from(digit) * worth;
            digits.push((digit, worth));
        }
        Self { base, digits, value }
    }

    fn advance(&mut self) -> f64 {
        let mut carry = 1.0;
        for (digit, worth) in &mut self.digits {
            *digit += 1;
            self.value += *worth;
            if *digit < self.base {
                break;
            }
            *digit = 0;
            self.value -= core::mem::replace(&mut carry, *worth);
        }
        self.value
    }
}

fn summing(driver: &Driver, name: &str, paths: Vec<String>, mapper: Step, number: Type) -> Job {
    let mut job = Job::new(name, &driver.config);
    job.inputs.push(Input::Files(paths, Format::Text));
    (job.map_types, job.output_types) = ([Type::Text, number.clone()], [Type::Text, number]);
    (job.mapper, job.combiner, job.reducer, job.is_order_free) = (mapper, Some(step(sum)), step(sum), true);
    job
}

/// Adds up ints or longs.
async fn sum(task: &mut Task) -> Result<()> {
    let mut sum = 0i64;
    while task.input.next().await? {
        let value = task.input.value();
        sum = sum.wrapping_add(if value.len() == 4 { writable::int(value).into() } else { writable::long(value) });
        if task.input.ends_group() {
            task.output.emit(task.input.key(), &take(&mut sum).to_be_bytes()[8 - value.len()..]).await?;
        }
    }
    Ok(())
}

/// `Text.toString`. It copies only a line that is not UTF-8.
fn line(wire: &[u8]) -> alloc::borrow::Cow<'_, str> {
    let bytes = writable::text(wire);
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into)
}

/// Java's `StringTokenizer`, which cuts at the same five characters.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split_ascii_whitespace()
}
