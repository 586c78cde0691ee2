//! Runs a compiled awk program until it needs the outside world, or has worked for long enough.

use alloc::{format, rc::Rc, vec, vec::Vec};
use core::{cell::RefCell, mem};
use fs::Slice;
use tools::{
    call::{Call, Done, unsupported},
    input::check_held,
};

use super::{
    compiler::{Op, Place, Program, Variable},
    streams::{Streams, Wait},
    value::{Scales, Table, Value},
};
use crate::{
    pattern::Pattern,
    stream::{Random, lossy, skip},
};

/// The first globals, in the order of [`Special`].
pub const SPECIALS: &str = "NF NR FNR FS OFS RS ORS SUBSEP CONVFMT OFMT FILENAME RSTART RLENGTH ARGC ARGV ENVIRON";

#[derive(Clone, Copy)]
pub enum Special {
    Nf,
    Nr,
    Fnr,
    Fs,
    Ofs,
    Rs,
    Ors,
    Subsep,
    Convfmt,
    Ofmt,
    Filename,
    Rstart,
    Rlength,
    Argc,
    Argv,
    Environ,
}

const NF: usize = Special::Nf as usize;
const MAX_FIELDS: f64 = 1e6;
const MAX_CALLS: usize = 100_000;
const MAX_ELEMENTS: usize = 3_000_000;
const MAX_BYTES: u64 = 512 << 20;
/// A shorter text is as quickly copied as added to.
const LONG_TEXT: usize = 256;
/// The instructions between two pauses.
const TURN: usize = 16_384;

/// A call in progress.
struct Frame {
    back: usize,
    /// Where its parameters start on the stack.
    base: usize,
    loops: usize,
}

pub struct Machine<'a> {
    pub call: &'a Call,
    pub program: &'a Program,
    pub globals: Vec<Value>,
    pub stack: Vec<Value>,
    pub streams: Streams<'a>,
    /// The regexes that were last made from text.
    pub regexes: Vec<(Slice, Rc<Pattern>)>,
    pub random: Random,
    pub seed: f64,
    pub work: usize,
    /// The work left until the variables are weighed again.
    until_weighing: usize,
    next: usize,
    frames: Vec<Frame>,
    /// The keys that each open for-in has yet to visit.
    loops: Vec<Vec<Slice>>,
    is_ending: bool,
    record: Slice,
    fields: Vec<Value>,
    /// Fields are cut only when one is asked for, with the FS that held when the record was read.
    unsplit: Option<Value>,
    /// A field has changed, so the record is to be put together again, with this OFS.
    unjoined: Option<Slice>,
}

impl<'a> Machine<'a> {
    pub fn new(call: &'a Call, program: &'a Program) -> Self {
        let mut globals = vec![Value::Number(0.0); 3];
        globals.extend([" ", " ", "\n", "\n", "\x1c", "%.6g", "%.6g", ""].map(|text| Value::input(text.as_bytes())));
        globals.resize(program.globals.len(), Value::Unset);
        Self {
            call,
            program,
            globals,
            stack: Vec::new(),
            streams: Streams::default(),
            regexes: Vec::new(),
            random: Random(call.process.system.clock.now()),
            seed: 0.0,
            work: 0,
            until_weighing: 0,
            next: program.phases[0],
            frames: Vec::new(),
            loops: Vec::new(),
            is_ending: false,
            record: Slice::default(),
            fields: Vec::new(),
            unsplit: None,
            unjoined: None,
        }
    }

    pub fn run(&mut self) -> Done<Wait> {
        let program = self.program;
        while let Some(op) = program.code.get(self.next) {
            self.work += 1;
            if self.work > TURN {
                return Ok(Wait::Pause);
            }
            self.is_ending |= self.next == program.phases[2];
            self.next += 1;
            let result = match *op {
                Op::Push(ref value) => value.clone(),
                Op::Load(Place::Variable(Variable::Global(at))) if at != NF => self.globals[at].clone(),
                Op::Load(place) => self.key(place).and_then(|key| self.load(place, &key))?,
                Op::Share(variable) => {
                    if let slot @ Value::Unset = self.slot(variable) {
                        *slot = Value::Table(Rc::default());
                    }
                    self.load(Place::Variable(variable), &Value::Unset)?
                }
                Op::Store(place, operator) => {
                    let (mut value, key) = (self.pop(), self.key(place)?);
                    if operator != 0 {
                        value = arithmetic(operator, self.load(place, &key)?.number(), value.number());
                    }
                    self.store(place, &key, value.clone())?;
                    value
                }
                Op::Postfix(place, step) => {
                    let key = self.key(place)?;
                    let old = self.load(place, &key)?.number();
                    self.store(place, &key, Value::Number(old + step))?;
                    Value::Number(old)
                }
                Op::Arithmetic(operator) => {
                    let right = self.pop().number();
                    arithmetic(operator, self.pop().number(), right)
                }
                Op::Compare(results) => {
                    let (right, left) = (self.pop(), self.pop());
                    self.work += left.bytes().len().min(right.bytes().len()) / 64;
                    results[(left.compare(&right, self.get(Special::Convfmt)) as i8 + 1) as usize].into()
                }
                Op::Not => (!self.pop().is_true()).into(),
                Op::Concatenate(count) => self.vacate(count).and_then(|()| self.join(count, b""))?,
                Op::Subscripts(count) => self.join(count, &self.text(self.get(Special::Subsep)))?,
                Op::Matches => {
                    let (regex, text) = (self.pop(), self.pop_text());
                    self.regex(&regex)?.is_match(&text)?.into()
                }
                Op::MatchesRecord(ref regex) => {
                    self.work += self.record.len() / 16;
                    regex.is_match(&self.record()?)?.into()
                }
                Op::In(table) => self.table(table)?.borrow_mut().contains(&self.pop_text()).into(),
                Op::NextKey => {
                    let key = self.loops.last_mut().and_then(Vec::pop);
                    self.stack.extend(key.clone().map(Value::Text));
                    key.is_some().into()
                }
                Op::Substitute(place, is_global) => self.substitute(place, is_global)?,
                Op::Builtin(builtin, count) => match self.builtin(builtin, count)? {
                    Ok(value) => value,
                    Err(wait) => return Ok(wait),
                },
                Op::Getline(place, source) => match self.getline(place, source)? {
                    Ok(code) => Value::Number(code),
                    Err(wait) => {
                        self.next -= 1;
                        return Ok(wait);
                    }
                },
                Op::Return => {
                    let value = self.pop();
                    let frame =
                        self.frames.pop().ok_or_else(|| alloc::string::String::from("return outside function body"))?;
                    self.stack.truncate(frame.base);
                    self.loops.truncate(frame.loops);
                    self.next = frame.back;
                    value
                }
                _ => {
                    self.execute(op)?;
                    continue;
                }
            };
            self.stack.push(result);
        }
        Ok(Wait::End)
    }

    /// Gives the work since the last call. Now and then it weighs the variables, seldom enough to cost little.
    pub fn take_work(&mut self) -> Done<usize> {
        self.until_weighing = self.until_weighing.saturating_sub(self.work);
        if self.until_weighing == 0 {
            let mut scales = Scales::default();
            self.globals.iter().chain(&self.stack).for_each(|value| scales.add(value));
            if scales.bytes > MAX_BYTES {
                return Err(unsupported(&format!("more than {} MB of variables", MAX_BYTES >> 20)));
            }
            self.until_weighing = (1 << 20) + 2 * scales.values;
        }
        Ok(mem::take(&mut self.work))
    }

    /// The instructions that leave no value.
    fn execute(&mut self, op: &Op) -> Done {
        match *op {
            Op::Pop => drop(self.pop()),
            Op::Jump(condition, target) if condition.is_none_or(|wanted| self.pop().is_true() == wanted) => {
                self.next = target
            }
            Op::Delete(table) => drop(self.table(table)?.borrow_mut().remove(&self.pop_text())),
            Op::Clear(table) => self.table(table)?.borrow_mut().clear(),
            Op::StartLoop(table) => {
                let keys = self.table(table)?.borrow().keys();
                self.work += keys.len();
                self.loops.push(keys);
            }
            Op::EndLoop => drop(self.loops.pop()),
            Op::Call(function, count) => {
                if self.frames.len() == MAX_CALLS {
                    return Err(unsupported(&format!("more than {MAX_CALLS} calls inside each other")));
                }
                let (function, base) = (&self.program.functions[function], self.stack.len() - count);
                self.stack.resize(base + function.parameters, Value::Unset);
                let back = mem::replace(&mut self.next, function.start.unwrap_or_default());
                self.frames.push(Frame { back, base, loops: self.loops.len() });
            }
            Op::Print(count, mode) | Op::Printf(count, mode) => {
                let name = if mode == 0 { None } else { Some(self.pop_text()) };
                let sink = self.streams.sink(self.call, name, mode)?;
                let mut out = mem::take(&mut self.streams.sinks[sink].buffer);
                let (start, first) = (out.len(), self.stack.len() - count);
                let done = if let Op::Printf(..) = op {
                    self.format(&self.stack[first..], &mut out)
                } else {
                    if count == 0 {
                        out.extend_from_slice(&self.record()?);
                    }
                    for (at, value) in self.stack[first..].iter().enumerate() {
                        let glue = if at > 0 { self.get(Special::Ofs).bytes() } else { b"" };
                        out.extend(glue.iter().copied());
                        value.push_text(self.get(Special::Ofmt), &mut out);
                    }
                    out.extend_from_slice(self.get(Special::Ors).bytes());
                    Ok(())
                };
                self.stack.truncate(first);
                self.work += (out.len() - start) / 16;
                let held = check_held(out.len());
                self.streams.sinks[sink].buffer = out;
                return done.and(held);
            }
            Op::Next | Op::NextFile => {
                if let Op::NextFile = op {
                    self.streams.main = None;
                }
                self.leave_for(self.program.phases[1]);
            }
            Op::Exit(has_code) => {
                let code = self.pop().number() as i32;
                if has_code {
                    self.call.status.set(code as u8);
                }
                self.leave_for(self.program.phases[2]);
            }
            _ => {}
        }
        Ok(())
    }

    fn leave_for(&mut self, target: usize) {
        self.next = if self.is_ending { usize::MAX } else { target };
        self.stack.clear();
        self.frames.clear();
        self.loops.clear();
    }

    pub fn pop(&mut self) -> Value {
        self.stack.pop().unwrap_or_default()
    }

    pub fn pop_text(&mut self) -> Slice {
        let value = self.pop();
        self.work += value.bytes().len() / 16;
        self.text(&value)
    }

    pub fn text(&self, value: &Value) -> Slice {
        value.text(self.get(Special::Convfmt))
    }

    pub fn get(&self, special: Special) -> &Value {
        &self.globals[special as usize]
    }

    pub fn set(&mut self, special: Special, number: f64) {
        self.globals[special as usize] = Value::Number(number);
    }

    /// Empties the variable or element that the next `count` values are about to be joined into. In `s = s x` the stack
    /// then has the only hold on the old text, which can grow in place.
    fn vacate(&mut self, count: usize) -> Done {
        let mut ahead = self.next;
        while let Some(&Op::Jump(None, target)) = self.program.code.get(ahead)
            && target > ahead
        {
            ahead = target;
        }
        let first = self.stack.len() - count;
        match self.program.code.get(ahead) {
            _ if self.stack[first].bytes().len() < LONG_TEXT => Ok(()),
            Some(Op::Store(Place::Variable(Variable::Global(at)), _)) if *at <= Special::Environ as usize => Ok(()),
            Some(&Op::Store(place @ Place::Variable(_), 0)) => self.store(place, &Value::Unset, Value::Unset),
            Some(&Op::Store(place @ Place::Element(_), 0)) => {
                self.store(place, &Value::Text(self.text(&self.stack[first - 1])), Value::Unset)
            }
            _ => Ok(()),
        }
    }

    fn join(&mut self, count: usize, glue: &[u8]) -> Done<Value> {
        let first = self.stack.len() - count;
        let start = self.stack.get_mut(first).map(mem::take).unwrap_or_default();
        let (text, place) = (self.text(&start), start.bytes().as_ptr());
        drop(start);
        let mut out = text.into_vec();
        let kept = if out.as_ptr() == place { out.len() } else { 0 };
        for value in self.stack[first..].iter().skip(1) {
            out.extend(glue.iter().copied());
            value.push_text(self.get(Special::Convfmt), &mut out);
            check_held(out.len())?;
        }
        self.stack.truncate(first);
        self.work += (out.len() - kept) / 64;
        Ok(Value::Text(out.into()))
    }

    fn slot(&mut self, variable: Variable) -> &mut Value {
        match variable {
            Variable::Global(at) => &mut self.globals[at],
            Variable::Local(at) => &mut self.stack[self.frames.last().map_or(0, |frame| frame.base) + at],
        }
    }

    pub fn table(&mut self, variable: Variable) -> Done<Rc<RefCell<Table>>> {
        if let slot @ Value::Unset = self.slot(variable) {
            *slot = Value::Table(Rc::default());
        }
        if let Value::Table(table) = self.slot(variable) {
            return Ok(table.clone());
        }
        let name =
            if let Variable::Global(at) = variable { lossy(&self.program.globals[at]) } else { "parameter".into() };
        Err(format!("illegal reference to variable {name}").into())
    }

    /// Pops what tells which field or element is meant.
    pub fn key(&mut self, place: Place) -> Done<Value> {
        Ok(match place {
            Place::Variable(_) => Value::Unset,
            Place::Element(_) => Value::Text(self.pop_text()),
            Place::Field => match self.pop().number() {
                number if number <= -1.0 => {
                    return Err(format!("run time error: negative field index ${number}").into());
                }
                number => Value::Number(number),
            },
        })
    }

    pub fn load(&mut self, place: Place, key: &Value) -> Done<Value> {
        Ok(match place {
            Place::Variable(Variable::Global(NF)) => Value::Number(self.fields()?.len() as f64),
            Place::Variable(variable) => self.slot(variable).clone(),
            Place::Field => match key.number() as usize {
                0 => Value::Input(self.record()?),
                number => self.fields()?.get(number - 1).cloned().unwrap_or_else(|| Value::Input(Slice::default())),
            },
            Place::Element(variable) => self.element(variable, key, None)?,
        })
    }

    fn element(&mut self, variable: Variable, key: &Value, new: Option<Value>) -> Done<Value> {
        let table = self.table(variable)?;
        let mut table = table.borrow_mut();
        if table.len > MAX_ELEMENTS {
            return Err(unsupported(&format!("an array of more than {MAX_ELEMENTS} elements")));
        }
        let element = table.entry(key.bytes());
        match new {
            // A copy, or a short field would keep its whole block of input alive.
            Some(Value::Input(text)) => (*element, self.work) = (Value::input(&text), self.work + text.len() / 16),
            Some(Value::Table(_)) => *element = Value::Unset,
            Some(value) => *element = value,
            None => {}
        }
        Ok(element.clone())
    }

    pub fn store(&mut self, place: Place, key: &Value, value: Value) -> Done {
        match place {
            Place::Variable(Variable::Global(NF)) => self.resize(value.number())?,
            Place::Variable(Variable::Global(at)) if (Special::Fs as usize..=Special::Ors as usize).contains(&at) => {
                self.globals[at] = Value::Text(self.text(&value))
            }
            Place::Variable(variable) => *self.slot(variable) = value,
            Place::Element(variable) => drop(self.element(variable, key, Some(value))?),
            Place::Field if key.number() as usize == 0 => {
                self.record = self.text(&value);
                (self.unsplit, self.unjoined) = (Some(self.get(Special::Fs).clone()), None);
            }
            Place::Field => {
                let count = self.fields()?.len() as f64;
                self.resize(key.number().max(count))?;
                self.fields[key.number() as usize - 1] = value;
            }
        }
        Ok(())
    }

    fn resize(&mut self, count: f64) -> Done {
        if count > MAX_FIELDS {
            return Err(unsupported(&format!("more than {MAX_FIELDS} fields")));
        }
        self.work += self.fields()?.len().abs_diff(count as usize);
        self.fields.resize(count as usize, Value::Unset);
        self.unjoined = Some(self.text(self.get(Special::Ofs)));
        Ok(())
    }

    pub fn record(&mut self) -> Done<Slice> {
        if let Some(glue) = self.unjoined.take() {
            self.stack.extend_from_slice(&self.fields);
            let joined = self.join(self.fields.len(), &glue)?;
            self.record = self.text(&joined);
            self.work += self.fields.len();
        }
        Ok(self.record.clone())
    }

    fn fields(&mut self) -> Done<&mut Vec<Value>> {
        if let Some(separator) = self.unsplit.take() {
            let mut fields = mem::take(&mut self.fields);
            fields.clear();
            self.split(&self.record.clone(), &separator, &mut fields)?;
            self.fields = fields;
        }
        Ok(&mut self.fields)
    }

    pub fn split(&mut self, text: &Slice, separator: &Value, fields: &mut Vec<Value>) -> Done {
        let is_regex = matches!(separator, Value::Regex(_));
        let regex = if is_regex || separator.bytes().len() > 1 { Some(self.regex(separator)?) } else { None };
        let mut start = if separator.bytes() == b" " { skip(text, 0, true) } else { 0 };
        let mut is_due = start < text.len();
        while is_due {
            let gap = match (&regex, separator.bytes()) {
                (Some(regex), _) => regex.find_some(text, start)?,
                (_, b" ") => Some(skip(text, start, false)).map(|end| end..skip(text, end, true)),
                (_, [byte]) => {
                    text[start..].iter().position(|other| other == byte).map(|at| start + at..start + at + 1)
                }
                _ => Some(start + 1..start + 1),
            };
            fields.push(Value::Input(text.slice(start..gap.as_ref().map_or(text.len(), |gap| gap.start))));
            let may_end_empty = is_regex || !matches!(separator.bytes(), b"" | b" ");
            is_due = gap.as_ref().is_some_and(|gap| may_end_empty || gap.end < text.len());
            start = gap.map_or(0, |gap| gap.end);
            if fields.len() > MAX_FIELDS as usize {
                return Err(unsupported(&format!("more than {MAX_FIELDS} fields")));
            }
        }
        self.work += fields.len() + text.len() / 16;
        Ok(())
    }
}

fn arithmetic(operator: u8, left: f64, right: f64) -> Value {
    Value::Number(match operator {
        b'+' => left + right,
        b'-' => left - right,
        b'*' => left * right,
        b'/' => left / right,
        // A remainder of doubles is worked out bit by bit.
        b'%' if left > 0.0 && right >= 1.0 && [left, right].iter().all(|&of| f64::from(of as u32) == of) => {
            f64::from(left as u32 % right as u32)
        }
        b'%' => left % right,
        _ => libm::pow(left, right),
    })
}
