//! What to run. Defaults are Hadoop's.

use crate::{Context, Order, Result, Split, Task, Type, trace::Origin};
use alloc::{boxed::Box, rc::Rc, string::String, vec::Vec};
use base::Config;
use core::str::FromStr;

#[derive(Clone)]
pub struct Job {
    pub name: String,
    pub config: Config,
    pub inputs: Vec<Input>,
    pub output: Output,
    /// The key and the value that mappers hand to reducers.
    pub map_types: [Type; 2],
    /// The key and the value that are written, by the mappers if there are no reducers.
    pub output_types: [Type; 2],
    /// It can tell the inputs apart by [`Split::input`].
    pub mapper: Step,
    pub combiner: Option<Step>,
    pub reducer: Step,
    pub reducers: u32,
    /// The combiner gives the same answer for any order of values, so equal records may be counted before the sort.
    pub is_order_free: bool,
    /// Without one, a record goes where the `hashCode` of its key says.
    pub partitioner: Option<Partitioner>,
    pub order: Order,
    /// Which neighbouring keys a reducer sees as one. Without it, those that sort as equal.
    pub grouping: Option<Order>,
    /// `org.apache.hadoop.mapred` names its parts and sizes its splits differently.
    pub is_old_api: bool,
    /// The client does not follow the job, so the log ends at its submission.
    pub is_quiet: bool,
    /// The job's own code has decided whether its output folder may exist.
    pub has_checked_output: bool,
    pub prepare: Option<Prepare>,
    /// For the Job view. The runner fills in the command.
    pub origin: Origin,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a job has one or two")]
pub enum Input {
    /// Files, folders or globs, as typed.
    Files(Vec<String>, Format),
    /// Gives each row's key and its `Result`, with one split for each region.
    Table(String, store::Scan),
    /// A name, and splits that the job has made itself. The mapper gets no records, and finds them on its own.
    Own(String, Vec<Split>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// Gives each line with its offset.
    Text,
    /// Cuts each line at its first tab.
    KeyValue,
    /// Like `Text`, with a fixed number of lines in each split.
    NLine,
    Sequence,
}

#[derive(Clone)]
pub enum Output {
    None,
    Text(String),
    Sequence(String),
    /// Takes values that are [`crate::cells`], and ignores keys.
    Table(String),
    /// Holds only what tasks give to [`crate::Context::write_file`], or write in `mapreduce.task.output.dir`.
    Folder(String),
}

impl Output {
    pub(crate) fn folder(&self) -> Option<&str> {
        match self {
            Self::Text(path) | Self::Sequence(path) | Self::Folder(path) => Some(path),
            Self::None | Self::Table(_) => None,
        }
    }
}

/// Takes a key, a value and the number of reducers.
pub type Partitioner = Rc<dyn Fn(&[u8], &[u8], u32) -> u32>;

/// Runs at the start of each attempt, before its steps and comparators.
pub type Prepare = Rc<dyn Fn(Context) -> process::Task<'static, Result<()>>>;

/// A mapper, a combiner or a reducer. It is called once for a task, and not for each record.
pub type Step = Rc<dyn for<'a> Fn(&'a mut Task) -> process::Task<'a, Result<()>>>;

pub fn step(run: impl AsyncFn(&mut Task) -> Result<()> + 'static) -> Step {
    let run = Rc::new(run);
    Rc::new(move |task| {
        let run = run.clone();
        Box::pin(async move { run(task).await })
    })
}

impl Job {
    pub fn new(name: &str, config: &Config) -> Self {
        Self {
            name: name.into(),
            config: config.fork(),
            inputs: Vec::new(),
            output: Output::None,
            map_types: [Type::Long, Type::Text],
            output_types: [Type::Long, Type::Text],
            mapper: step(identity),
            combiner: None,
            reducer: step(identity),
            reducers: setting(config, "mapreduce.job.reduces", "mapred.reduce.tasks").unwrap_or(1),
            is_order_free: false,
            partitioner: None,
            order: Order::Natural,
            grouping: None,
            is_old_api: false,
            is_quiet: false,
            has_checked_output: false,
            prepare: None,
            origin: Origin::default(),
        }
    }

    /// Whether the job runs inside the program that started it, and not on YARN.
    pub fn is_local(&self) -> bool {
        self.config.get::<String>("mapreduce.framework.name").is_some_and(|name| name == "local")
    }
}

pub(crate) async fn identity(task: &mut Task) -> Result<()> {
    while task.input.next().await? {
        task.output.emit(task.input.key(), task.input.value()).await?;
    }
    Ok(())
}

/// A property that also has a name from Hadoop 1, which handouts still use.
pub(crate) fn setting<T: FromStr>(config: &Config, name: &str, old_name: &str) -> Option<T> {
    config.get(old_name).or_else(|| config.get(name))
}

/// A property whose spaces count, such as a separator.
pub(crate) fn separator(config: &Config, names: &[&str]) -> Option<Vec<u8>> {
    config.entries().into_iter().find(|(name, _)| names.contains(&name.as_str())).map(|(_, value)| value.into())
}
