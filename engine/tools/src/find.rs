//! `find`. Its expression is tried on every path in turn. Actions such as `-print` are tests that also do something.

use alloc::{boxed::Box, format, string::String, vec, vec::Vec};
use base::limits;
use core::cell::{Cell, RefCell};
use fs::{Node, path};
use process::Task;

use crate::{
    call::{Call, Done, Tool, unsupported},
    files::walk,
    list::size,
    measure::describe,
    pattern::Pattern,
};

pub const TOOLS: &[Tool] = &[Tool {
    name: "find",
    help: "[PATH]... [EXPRESSION]\nLooks for files, as in `find . -type f -name '*.csv' -exec wc -l {} +`.",
    options: None,
    lacking: "",
    failure: 1,
    body: |call| Box::pin(find(call)),
}];

type Predicate = Box<dyn Fn(&str, &Node) -> bool>;

enum Expression<'a> {
    /// Stops at the first part that gives this value: `true` for `-o`, and `false` for `-a`.
    Until(bool, Vec<Expression<'a>>),
    Not(Box<Expression<'a>>),
    Test(Predicate),
    Print(&'a str),
    Exec(&'a [String]),
    /// `-exec … {} +`, by its place among the batches.
    Gather(usize),
    Delete,
    Prune,
    Quit,
}

struct Search<'a> {
    call: &'a Call,
    rest: &'a [String],
    depths: (usize, usize),
    contents_first: bool,
    acts: bool,
    batches: Vec<RefCell<Vec<String>>>,
    /// The operand that is being searched.
    start: Cell<&'a str>,
    /// Nothing more is looked at below this path.
    pruned: RefCell<Option<String>>,
    quits: Cell<bool>,
}

async fn find(call: &Call) -> Done {
    let args = &call.options.operands[..];
    let args =
        if args.first().is_some_and(|first| ["-H", "-L", "-P"].contains(&first.as_str())) { &args[1..] } else { args };
    let (paths, rest) = args
        .split_at(args.iter().position(|arg| arg.starts_with('-') || arg == "(" || arg == "!").unwrap_or(args.len()));
    let (start, pruned, quits) = Default::default();
    let mut search = Search {
        call,
        rest,
        depths: (0, usize::MAX),
        contents_first: false,
        acts: false,
        batches: Vec::new(),
        start,
        pruned,
        quits,
    };
    let mut expression = search.alternatives(0)?;
    if !search.rest.is_empty() {
        return Err(String::from("you have too many ')'").into());
    } else if !search.acts {
        expression = Expression::Until(false, vec![expression, Expression::Print("%p\n")]);
    }
    for start in paths.iter().map(String::as_str).chain(paths.is_empty().then_some(".")) {
        match call.find(start) {
            Ok(node) => search.below(start, node, &expression).await?,
            Err(error) => call.fail(format!("‘{start}’: {error}")).await?,
        }
    }
    for batch in search.batches.iter().map(RefCell::take) {
        if batch.last().is_some_and(|last| last != "{}")
            && call.start(batch.into_iter().filter(|arg| arg != "{}").collect()).await != 0
        {
            call.status.set(1);
        }
    }
    Ok(())
}

impl<'a> Search<'a> {
    async fn below(&self, start: &'a str, node: Node, expression: &Expression<'a>) -> Done {
        self.start.set(start);
        self.pruned.take();
        for (path, node) in
            if self.contents_first { crate::files::contents_first(start, node) } else { walk(start, node).collect() }
        {
            self.call.process.work(8).await;
            let depth = path::names(&path[start.len().min(path.len())..]).count();
            let is_pruned = !self.contents_first
                && self.pruned.borrow().as_ref().is_some_and(|folder| path::is_inside(&path, folder));
            if (self.depths.0..=self.depths.1).contains(&depth) && !is_pruned && !self.quits.get() {
                self.apply(expression, &path, &node).await?;
            }
        }
        Ok(())
    }

    fn apply<'b>(&'b self, expression: &'b Expression<'a>, path: &'b str, node: &'b Node) -> Task<'b, Done<bool>> {
        let call = self.call;
        Box::pin(async move {
            match expression {
                Expression::Until(value, parts) => {
                    for part in parts {
                        if self.apply(part, path, node).await? == *value || self.quits.get() {
                            return Ok(*value);
                        }
                    }
                    return Ok(!value);
                }
                Expression::Not(inner) => return Ok(!self.apply(inner, path, node).await?),
                Expression::Test(test) => return Ok(test(path, node)),
                Expression::Exec(words) => {
                    return Ok(call.start(words.iter().map(|word| word.replace("{}", path)).collect()).await == 0);
                }
                Expression::Print(format) => {
                    call.print(describe(format, true, &|letter| self.detail(letter, path, node))?).await?
                }
                Expression::Gather(batch) => self.batches[*batch].borrow_mut().push(path.into()),
                Expression::Delete if path == "." => {}
                Expression::Delete => {
                    let problem = match call.find(path) {
                        Ok(now) if now.children().next().is_some() => Some("Directory not empty".into()),
                        _ => call.disk().remove(&call.process.resolve(path)).err().map(|error| format!("{error}")),
                    };
                    if let Some(problem) = problem {
                        return call.fail(format!("cannot delete ‘{path}’: {problem}")).await.map(|()| false);
                    }
                }
                Expression::Prune => drop(self.pruned.replace(Some(path.into()))),
                Expression::Quit => self.quits.set(true),
            }
            Ok(true)
        })
    }

    fn detail(&self, letter: char, path: &str, node: &Node) -> Option<String> {
        Some(match letter {
            'f' => path::split(path).1.into(),
            'h' => path.rsplit_once('/').map_or(".", |(folder, _)| folder).into(),
            'P' => path.get(self.start.get().len()..)?.trim_start_matches('/').into(),
            'y' => if node.is_folder() { "d" } else { "f" }.into(),
            _ => return crate::measure::detail("nsaAUG".chars().nth("psmMug".find(letter)?)?, path, node),
        })
    }

    fn take(&mut self, words: &[&str]) -> bool {
        self.rest.first().is_some_and(|first| words.contains(&first.as_str())) && self.rest.split_off_first().is_some()
    }

    fn alternatives(&mut self, depth: usize) -> Done<Expression<'a>> {
        let mut alternatives = Vec::new();
        while alternatives.is_empty() || self.take(&["-o", "-or"]) {
            let mut all = Vec::new();
            while self.rest.first().is_some_and(|next| !["-o", "-or", ")"].contains(&next.as_str())) {
                self.take(&["-a", "-and"]);
                all.push(self.primary(depth + 1)?);
            }
            // An empty alternative would be true for every file, and so hand them all to `-delete`.
            if all.is_empty() && (depth > 0 || !alternatives.is_empty() || !self.rest.is_empty()) {
                return Err(String::from("invalid expression").into());
            }
            alternatives.push(Expression::Until(false, all));
        }
        Ok(Expression::Until(true, alternatives))
    }

    fn primary(&mut self, depth: usize) -> Done<Expression<'a>> {
        let word = self.rest.split_off_first().ok_or_else(|| String::from("invalid expression"))?.as_str();
        self.acts |= ["-print", "-print0", "-printf", "-exec", "-delete"].contains(&word);
        self.contents_first |= word == "-depth" || word == "-delete";
        let test = |test: Predicate| Expression::Test(test);
        Ok(match word {
            _ if depth > limits::NESTING => return Err(unsupported("an expression nested this deeply")),
            "!" | "-not" => Expression::Not(Box::new(self.primary(depth + 1)?)),
            "(" => {
                let inner = self.alternatives(depth + 1)?;
                self.take(&[")"]).then_some(inner).ok_or_else(|| String::from("invalid expression; missing ')'"))?
            }
            "-print" => Expression::Print("%p\n"),
            "-print0" => Expression::Print("%p\0"),
            "-delete" => Expression::Delete,
            "-prune" => Expression::Prune,
            "-quit" => Expression::Quit,
            "-depth" | "-true" | "-xdev" | "-readable" => Expression::Until(false, Vec::new()),
            "-false" => Expression::Until(true, Vec::new()),
            "-empty" => test(Box::new(|_, node| node.size() == 0 && node.children().next().is_none())),
            "-executable" => test(Box::new(|_, node| node.meta().mode & 0o100 != 0)),
            "-exec" => {
                let ends = |at: &usize| self.rest[*at] == ";" || self.rest[*at] == "+" && self.rest[at - 1] == "{}";
                let end = (1..self.rest.len()).find(ends).ok_or_else(|| String::from("missing argument to `-exec'"))?;
                let (words, gathers) = (&self.rest[..end], self.rest[end] == "+");
                self.rest = &self.rest[end + 1..];
                self.batches.extend(gathers.then(|| RefCell::new(words.into())));
                if gathers { Expression::Gather(self.batches.len() - 1) } else { Expression::Exec(words) }
            }
            _ if word.starts_with('-') => self.with_value(word)?,
            _ => {
                let hint =
                    "Bash has put file names in place of a pattern. Put quotes around it, as in `-name '*.csv'`.";
                self.call.find(word).into_iter().for_each(|_| self.call.process.hint(protocol::Hint::new(hint)));
                return Err(format!("paths must precede expression: `{word}'").into());
            }
        })
    }

    fn with_value(&mut self, word: &'a str) -> Done<Expression<'a>> {
        let known = "-name -iname -path -ipath -wholename -type -size -mtime -mmin -newer -user -group -perm -maxdepth -mindepth -printf";
        if !known.split(' ').any(|name| name == word) {
            return Err(unsupported(word));
        }
        let value = self.rest.split_off_first().ok_or_else(|| format!("missing argument to `{word}'"))?.as_str();
        let invalid = || format!("invalid argument `{value}' to `{word}'");
        let (owned, now) = (String::from(value), self.call.process.system.clock.now());
        let order = if value.starts_with('+') { 1 } else { -i8::from(value.starts_with('-')) }.cmp(&0);
        let digits = value.trim_start_matches(['+', '-', '/']);
        Ok(Expression::Test(match word {
            "-printf" => return Ok(Expression::Print(value)),
            "-maxdepth" | "-mindepth" => {
                *if word == "-mindepth" { &mut self.depths.0 } else { &mut self.depths.1 } =
                    value.parse().map_err(|_| invalid())?;
                Box::new(|_, _| true)
            }
            "-type" if value.split(',').all(|kind| kind.len() == 1 && "bcdflps".contains(kind)) => {
                Box::new(move |_, node| owned.contains(if node.is_folder() { 'd' } else { 'f' }))
            }
            "-type" => return Err(format!("Unknown argument to -type: {value}").into()),
            "-size" => {
                let units = [('c', 1), ('k', 1 << 10), ('M', 1 << 20), ('G', 1 << 30), ('b', 512)];
                let (count, unit) = units
                    .iter()
                    .find_map(|&(letter, unit)| Some((digits.strip_suffix(letter)?, unit)))
                    .unwrap_or((digits, 512));
                let count: u64 = count.parse().map_err(|_| invalid())?;
                Box::new(move |_, node| size(node).div_ceil(unit).cmp(&count) == order)
            }
            "-mtime" | "-mmin" => {
                let (count, in_days): (u64, _) = (digits.parse().map_err(|_| invalid())?, word == "-mtime");
                Box::new(move |_, node| {
                    let age = now.saturating_sub(node.meta().modified);
                    (if in_days { age / 86_400_000 } else { age / 60_000 + u64::from(order.is_ge()) }).cmp(&count)
                        == order
                })
            }
            "-newer" => {
                let than = self.call.find(value).map_err(|error| format!("‘{value}’: {error}"))?.meta().modified;
                Box::new(move |_, node| node.meta().modified > than)
            }
            "-user" => Box::new(move |_, node| *node.meta().owner == owned),
            "-group" => Box::new(move |_, node| *node.meta().group == owned),
            "-perm" => {
                let bits = u16::from_str_radix(digits, 8).map_err(|_| unsupported("-perm with letters"))?;
                Box::new(move |_, node| match (owned.as_bytes()[0], node.meta().mode) {
                    (b'-', mode) => mode & bits == bits,
                    (b'/', mode) => mode & bits != 0,
                    (_, mode) => mode == bits,
                })
            }
            _ => {
                let (folds, by_name) = (word.starts_with("-i"), ["-name", "-iname"].contains(&word));
                let fold = move |text: &str| if folds { text.to_lowercase() } else { text.into() };
                let pattern = Pattern::new(&fold(value));
                Box::new(move |path, _| pattern.matches(&fold(if by_name { path::split(path).1 } else { path })))
            }
        }))
    }
}
