//! Streaming: any program that reads and writes lines can be a mapper or a reducer.
//!
//! A job is then much like `cat input | mapper | sort | reducer`. What a line holds before its first tab is the key.
//! A reducer is not called once for each key: it gets all its lines in order, and must notice where the key changes.

mod fields;
mod launch;
mod pipe;

use crate::driver::{Driver, is_unsupported, line, number};
use alloc::{format, rc::Rc, string::String, vec::Vec};
pub use fields::KeyFields;
use hdfs::quote;
use launch::Workplace;
use mapreduce::{Exception, Format, Input, Job, Order, Output, Result, Step, Type, input_paths, step, writable};
use pipe::Pipe;
use protocol::Hint;

const USAGE: &str = "\
Usage: mapred streaming [-D name=value]... [-files a,b] -input PATH -output FOLDER [options]
  -mapper, -combiner, -reducer COMMAND   A program and its arguments. No shell reads them.
  -file FILE                             Brings a local file to each task.
  -numReduceTasks N                      With 0, the mappers' output is the result.
  -cmdenv NAME=VALUE                     Sets a variable for the commands.
  -inputformat, -outputformat, -partitioner CLASS";

/// Options that take values. `-file` and `-input` take any number.
const OPTIONS: &str =
    "input output mapper combiner reducer file numReduceTasks cmdenv inputformat outputformat partitioner jobconf";
const OTHER_OPTIONS: &str = "inputreader mapdebug reducedebug io lazyOutput background cacheFile cacheArchive";

const SEPARATOR: &str = "mapreduce.map.output.key.field.separator";
const PARTITIONER_OPTIONS: &str = "mapreduce.partition.keypartitioner.options";
const COMPARATOR_OPTIONS: &str = "mapreduce.partition.keycomparator.options";
const COMPARATOR: &str = "mapreduce.job.output.key.comparator.class";

/// The names of Hadoop 1, which handouts still use, and today's.
const RENAMED: [(&str, &str); 6] = [
    ("map.output.key.field.separator", SEPARATOR),
    ("mapred.text.key.partitioner.options", PARTITIONER_OPTIONS),
    ("mapred.text.key.comparator.options", COMPARATOR_OPTIONS),
    ("mapred.output.key.comparator.class", COMPARATOR),
    ("mapred.reduce.tasks", "mapreduce.job.reduces"),
    ("mapred.job.name", "mapreduce.job.name"),
];

/// Each option with one of its values, in order.
struct Options(Vec<(String, String)>);

impl Options {
    fn all(&self, name: &'static str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |option| option.0 == name).map(|option| &*option.1)
    }

    fn get(&self, name: &'static str) -> Option<&str> {
        self.all(name).next()
    }
}

pub async fn main(driver: &mut Driver) -> Result<u8> {
    if driver.args.first().is_some_and(|first| first == "streamjob") {
        driver.shift();
    }
    match driver.args.first().map(String::as_str) {
        None => {
            driver.complain(&format!("No Arguments Given!\n{USAGE}"));
            return Ok(1);
        }
        Some(tool @ ("dumptb" | "loadtb")) => return Err(Exception::unsupported(tool)),
        Some("-help" | "-info") => {
            driver.print(USAGE);
            return Ok(0);
        }
        Some(_) => driver.read_options(&[SEPARATOR, PARTITIONER_OPTIONS, COMPARATOR_OPTIONS, COMPARATOR]),
    }
    let code = match read(driver)? {
        Ok(options) => submit(driver, &options).await?,
        Err(problem) => {
            driver.complain(&format!("{problem}\nTry -help for more information"));
            1
        }
    };
    if code != 0 {
        driver.complain("Streaming Command Failed!");
    }
    Ok(code)
}

/// The options, or what is wrong with them.
fn read(driver: &Driver) -> Result<core::result::Result<Options, String>> {
    let (mut options, mut unexpected, mut open) = (Options(Vec::new()), Vec::new(), None);
    for (at, arg) in driver.args.iter().enumerate() {
        let name = arg.trim_start_matches('-');
        let is = |names: &str| arg.starts_with('-') && names.split(' ').any(|known| known == name);
        if is(OTHER_OPTIONS) {
            return Err(Exception::unsupported(&format!("The streaming option {arg}")));
        } else if is(OPTIONS) && at + 1 == driver.args.len() {
            return Ok(Err(format!("Missing argument for option: {name}")));
        } else if is(OPTIONS) || is("verbose") {
            open = Some(name).filter(|_| is(OPTIONS));
        } else if arg.starts_with('-') {
            if let Some(value) = driver.args.get(at + 1).filter(|_| is("files")) {
                let files: Vec<String> = value.split(',').map(String::from).collect();
                let fix = driver
                    .retyped()
                    .line()
                    .replace(&format!("{arg} {}", quote(value)), &format!("-file {}", line(&files)));
                let text = "`-files` counts only before the options of streaming itself. `-file` may stand anywhere.";
                driver.hint(Hint::new(text).with_fix("Use `-file`", fix));
            }
            driver.log(&format!("ERROR streaming.StreamJob: Unrecognized option: {arg}"));
            driver.print(USAGE);
            quote_command(driver, &options, at);
            return Ok(Err(String::new()));
        } else if let Some(name) = open {
            options.0.push((name.into(), arg.clone()));
            open = open.filter(|name| matches!(*name, "file" | "input"));
        } else {
            quote_command(driver, &options, at);
            unexpected.push(&**arg);
        }
    }
    if !unexpected.is_empty() {
        let (count, words) = (unexpected.len(), unexpected.join(", "));
        return Ok(Err(format!("Found {count} unexpected arguments on the command line [{words}]")));
    }
    if options.get("file").is_some() {
        driver.log("WARN streaming.StreamJob: -file option is deprecated, please use generic option -files instead.");
    }
    let missing = options
        .all("file")
        .map(|file| driver.process.resolve(file))
        .find(|file| !driver.process.system.disk.exists(file));
    Ok(match (missing, options.get("input"), options.get("output")) {
        (Some(file), ..) => Err(format!("File: file:{file} does not exist.")),
        (_, None, _) => Err("Required argument: -input".into()),
        (.., None) => Err("Required argument: -output ".into()),
        _ => Ok(options),
    })
}

/// For a stray argument right after a command, whose quotes were left out.
fn quote_command(driver: &Driver, options: &Options, stray: usize) {
    let Some((name, _)) = options.0.last().filter(|last| last.1 == driver.args[stray - 1]) else { return };
    if ["mapper", "combiner", "reducer"].contains(&&**name) && !driver.has_offered_fix() {
        let is_option = |arg: &&String| OPTIONS.split(' ').any(|option| arg.strip_prefix('-') == Some(option));
        let words =
            &driver.args[stray - 1..][..1 + driver.args[stray..].iter().take_while(|it| !is_option(it)).count()];
        let [old, new] = [line(words), quote(&words.join(" "))].map(|command| format!("-{name} {command}"));
        let hint = Hint::new("A command and its arguments must stand in quotes, as one word.");
        driver.hint(hint.with_fix("Add the quotes", driver.retyped().line().replace(&old, &new)));
    }
}

async fn submit(driver: &Driver, options: &Options) -> Result<u8> {
    for (name, value) in options.all("jobconf").filter_map(|pair| pair.split_once('=')) {
        driver.config.set(name, value);
    }
    for (old, new) in RENAMED {
        driver.config.text(old).inspect(|value| driver.config.set(new, value));
    }
    let workplace = Rc::new(Workplace::new(driver, options.all("file"), options.all("cmdenv"))?);
    let job = describe(driver, options, &workplace)?;
    if options.get("file").is_some() {
        let (files, now) = (options.all("file").collect::<Vec<_>>().join(", "), driver.process.system.clock.now());
        driver.print(&format!("packageJobJar: [{files}] [] /tmp/streamjob{now}.jar tmpDir=null"));
    }
    Ok(match driver.run(&job).await {
        Ok(report) if report.succeeded => {
            driver.log(&format!("INFO streaming.StreamJob: Output directory: {}", options.get("output").unwrap_or("")));
            0
        }
        Ok(_) => {
            driver.log("ERROR streaming.StreamJob: Job not successful!");
            let mut commands = ["mapper", "combiner", "reducer"].into_iter().filter_map(|name| options.get(name));
            let no_mapper = (options.get("mapper").is_none() && options.get("inputformat").is_none()).then(|| {
                let text = "With no mapper the keys are the lines' offsets, and a reducer command takes only text.";
                (text.into(), driver.retyped().add(&["-mapper", "cat"]).line())
            });
            if let Some((text, mended)) = no_mapper.or_else(|| commands.find_map(|it| workplace.explain(driver, it))) {
                let output = quote(options.get("output").unwrap_or(""));
                let fix = format!("hdfs dfs -rm -r {output}\n{mended}");
                driver.hint(Hint::new(text).with_fix("Mend that and run it again", fix));
            }
            1
        }
        Err(exception) if is_unsupported(&exception) => return Err(exception),
        Err(exception) => {
            driver.log(&format!("ERROR streaming.StreamJob: Error Launching job : {}", exception.message));
            5
        }
    })
}

fn describe(driver: &Driver, options: &Options, workplace: &Rc<Workplace>) -> Result<Job> {
    let config = &driver.config;
    let reducer = options.get("reducer");
    if let Some(count) = options.get("numReduceTasks").or(reducer.filter(|name| *name == "NONE").map(|_| "0")) {
        config.set("mapreduce.job.reduces", count);
    }
    let name = driver.config.text("mapreduce.job.name");
    let mut job = Job::new(name.as_deref().unwrap_or("streamjob.jar"), config);
    (job.is_old_api, job.origin.is_streaming) = (true, true);
    job.reducers = config.text("mapreduce.job.reduces").map_or(Ok(1), |count| number(count.trim()))?;

    let lacking = |class: &str| Exception::unsupported(&format!("The class {class}"));
    let format = match options.get("inputformat").map(|class| (simple_name(class), class)) {
        None | Some(("TextInputFormat", _)) => Format::Text,
        Some(("KeyValueTextInputFormat", _)) => Format::KeyValue,
        Some(("NLineInputFormat", _)) => Format::NLine,
        Some(("SequenceFileInputFormat" | "SequenceFileAsTextInputFormat", _)) => Format::Sequence,
        Some((_, class)) => return Err(lacking(class)),
    };
    let hides_key = driver.is_set("stream.map.input.ignoreKey", matches!(format, Format::Text));
    job.inputs.push(Input::Files(options.all("input").flat_map(input_paths).collect(), format));
    let output = options.get("output").unwrap_or("").into();
    job.output = match options.get("outputformat").map(|class| (simple_name(class), class)) {
        None | Some(("TextOutputFormat", _)) => Output::Text(output),
        Some(("SequenceFileOutputFormat", _)) => Output::Sequence(output),
        Some((_, class)) => return Err(lacking(class)),
    };

    let piped = |command: Option<&str>, side, hides_key| -> Result<Option<Step>> {
        match command.map(|command| (simple_name(command), command)) {
            None | Some(("NONE" | "IdentityMapper" | "IdentityReducer", _)) => Ok(None),
            Some((_, class)) if class == "aggregate" || class.starts_with("org.apache.") => Err(lacking(class)),
            Some((_, command)) => {
                workplace.check(command)?;
                let pipe = Pipe::new(driver, workplace.clone(), command, side, hides_key);
                Ok(Some(step(async move |task| pipe.run(task).await)))
            }
        }
    };
    let (mapper, reducer) = (piped(options.get("mapper"), "map", hides_key)?, piped(reducer, "reduce", false)?);
    job.combiner = piped(options.get("combiner"), "reduce", false)?;
    if mapper.is_some() || reducer.is_some() {
        (job.map_types, job.output_types) = ([Type::Text, Type::Text], [Type::Text, Type::Text]);
    }
    job.reducer = reducer.unwrap_or_else(|| step(pipe::pass_groups));
    let expected = job.map_types[0].clone();
    job.mapper = mapper.unwrap_or_else(|| {
        step(async move |task| {
            let (expected, received) = (expected.class_name(), task.input.types()[0].class_name());
            if expected != received {
                let message = format!("Type mismatch in key from map: expected {expected}, received {received}");
                return Err(Exception::io(message));
            }
            pipe::pass_groups(task).await
        })
    });

    let separator = driver.config.text(SEPARATOR).unwrap_or_else(|| "\t".into());
    match options.get("partitioner").map(|class| (simple_name(class), class)) {
        None | Some(("HashPartitioner", _)) => {}
        Some(("KeyFieldBasedPartitioner", _)) => {
            let count = config.get::<u32>("num.key.fields.for.partition").map(|count| format!("-k1,{count}"));
            let fields =
                KeyFields::new(&count.or(driver.config.text(PARTITIONER_OPTIONS)).unwrap_or_default(), &separator)?;
            job.partitioner = Some(Rc::new(move |key, _, reducers| fields.partition(writable::text(key), reducers)));
        }
        Some((_, class)) => return Err(lacking(class)),
    }
    match driver.config.text(COMPARATOR) {
        Some(class) if simple_name(&class) == "KeyFieldBasedComparator" => {
            let fields = KeyFields::new(&driver.config.text(COMPARATOR_OPTIONS).unwrap_or_default(), &separator)?;
            job.order = Order::by(move |a, b| fields.compare(writable::text(a), writable::text(b)));
        }
        Some(class) => return Err(lacking(&class)),
        None => {}
    }
    Ok(job)
}

fn simple_name(class: &str) -> &str {
    class.rsplit('.').next().unwrap_or(class)
}
