//! `Formatter`, `DecimalFormat`, and the calendar and patterns behind every date class.

use crate::{builder, thrown};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use java_text::{Arg, DatePattern, DecimalFormat, Dialect, Digits, Fields, Moment, Rounding, Separators, civil};
use jvm::{FromJava, Ref, Result, Value, Vm, natives, throw};

natives! { pub NATIVES, vm;
    "java.util.Formatter" {
        "isBox" (arg: Ref) => unboxed(vm, arg)?.is_some();
        "fill" (builder: Ref, pattern: Ref, args: Ref, separators: Ref) => {
            let mut out = String::new();
            let outcome = fill(vm, &mut out, pattern, args, separators);
            let text = vm.new_string(&out);
            builder::append(vm, builder, text).and(outcome)?
        };
    }
    "java.text.DecimalFormat" {
        "apply" (this: Ref, pattern: String) => store(vm, this, DecimalFormat::new(&pattern).map_err(thrown)?)?;
        "show(double)" (this: Ref, number: f64) => load(vm, this)?.format_double(number);
        "show(String)" (this: Ref, number: String) => load(vm, this)?.format(Digits::of_text(&number));
    }
    "biglab.Dates" {
        "date" (days: i64, is_historic: bool) => {
            let [year, month, day] = civil::date(days, is_historic);
            year << 9 | month << 5 | day
        };
        "days" (year: i64, month: i64, day: i64, is_historic: bool) => civil::days([year, month, day], is_historic);
        "compile" (pattern: String, is_time: bool) => {
            let dialect = if is_time { Dialect::Time } else { Dialect::Simple };
            vm.new_state(DatePattern::new(&pattern, dialect).map_err(thrown)?)
        };
        "format" (pattern: Rc<DatePattern>, seconds: i64, nanos: i32, offset: i32, lacking: Ref, zone: Option<String>) => {
            let moment = Moment { seconds, nanos, offset };
            pattern.format_some(moment, &vm.text(lacking)?, zone.as_deref()).map_err(lacks)?
        };
        "scan" (pattern: Rc<DatePattern>, text: Ref) => {
            let text = vm.text(text)?;
            let scanned = pattern.scan(&text);
            let (Ok((_, end)) | Err(end)) = scanned;
            let fields = scanned.iter().flat_map(|(fields, _)| fields).map(|field| field.unwrap_or(i64::MIN));
            let numbers: Vec<i64> = fields.chain([text[..end].encode_utf16().count() as i64]).collect();
            vm.new_array_of(&numbers)
        };
        "resolve" (pattern: Rc<DatePattern>, numbers: Ref, is_lenient: bool) => {
            let mut fields = Fields::default();
            for (field, &number) in fields.iter_mut().zip(vm.array::<i64>(numbers)?) {
                *field = (number != i64::MIN).then_some(number);
            }
            pattern.resolve(&fields, is_lenient).map_or(i64::MIN, Moment::millis)
        };
    }
}

fn lacks(letter: char) -> jvm::Error {
    const FIELDS: &str = "yYearOfEra uYear YWeekBasedYear MMonthOfYear LMonthOfYear dDayOfMonth DDayOfYear EDayOfWeek \
        HHourOfDay hClockHourOfAmPm kClockHourOfDay KHourOfAmPm aAmPmOfDay mMinuteOfHour sSecondOfMinute SNanoOfSecond \
        ZOffsetSeconds XOffsetSeconds xOffsetSeconds";
    let field = FIELDS.split(' ').find_map(|entry| entry.strip_prefix(letter));
    let message =
        field.map_or_else(|| format!("Unsupported field: {letter}"), |name| format!("Unsupported field: {name}"));
    throw("java.time.temporal.UnsupportedTemporalTypeException", message)
}

fn unboxed(vm: &Vm, object: Ref) -> Result<Option<Arg<'static>>> {
    let arg: fn(Value) -> Arg<'static> = match vm.class_name(vm.class_of(object)?).strip_prefix("java.lang.") {
        Some("Integer") => |value| Arg::Int(value.get()),
        Some("Double") => |value| Arg::Double(value.get()),
        Some("Long") => |value| Arg::Long(value.get()),
        Some("Float") => |value| Arg::Float(value.get()),
        Some("Short") => |value| Arg::Short(value.get()),
        Some("Byte") => |value| Arg::Byte(value.get()),
        Some("Boolean") => |value| Arg::Boolean(value.get()),
        Some("Character") => |value| Arg::Char(char::from_u32(value.get::<i32>() as u32).unwrap_or('?')),
        _ => return Ok(None),
    };
    Ok(Some(arg(vm.get(object, 0)?)))
}

/// Each argument is null, a string, a box or a `biglab.Shown`.
fn fill(vm: &Vm, out: &mut String, pattern: Ref, array: Ref, separators: Ref) -> Result<()> {
    let (objects, mut read) = (vm.array::<Ref>(array)?, Vec::new());
    for &object in objects {
        read.push(match object {
            Ref::NULL => (Some(Arg::Null), "".into(), "".into()),
            _ if vm.is_string(object) => (None, "".into(), vm.text(object)?),
            _ => match unboxed(vm, object)? {
                None => (None, vm.text(vm.get(object, 0)?)?, vm.text(vm.get(object, 1)?)?),
                arg => (arg, "".into(), "".into()),
            },
        });
    }
    let mut args = Vec::with_capacity(read.len());
    for (&object, (arg, class, text)) in objects.iter().zip(&read) {
        args.push(match &**class {
            "" => arg.unwrap_or(Arg::Text(text)),
            "java.math.BigInteger" => Arg::BigInteger(text),
            "java.math.BigDecimal" => Arg::BigDecimal(text),
            _ => {
                let (hash, millis, offset) = (vm.get(object, 2)?, vm.get::<Ref>(object, 3)?, vm.get(object, 4)?);
                let millis = if millis.is_null() { None } else { Some(vm.get(millis, 0)?) };
                Arg::Object { class, text, hash, time: millis.map(|at| Moment { offset, ..Moment::from_millis(at) }) }
            }
        });
    }
    java_text::format_into(out, &vm.text(pattern)?, &args, separators_of(vm, separators)?).map_err(thrown)
}

fn separators_of(vm: &Vm, string: Ref) -> Result<Separators> {
    let chars = vm.chars(string)?;
    let [point, group] = [0, 1].map(|at| char::from_u32(chars.at(at).into()).unwrap_or('?'));
    Ok(Separators { point, group })
}

/// A `DecimalFormat`'s first slots are what its pattern sets.
fn numbers(format: &mut DecimalFormat) -> [&mut i32; 7] {
    let DecimalFormat {
        min_whole, max_whole, min_fraction, max_fraction, group_size, exponent_digits, multiplier, ..
    } = format;
    [min_whole, max_whole, min_fraction, max_fraction, group_size, exponent_digits, multiplier]
}

const ALWAYS_POINT: usize = 7;
const AFFIXES: usize = 8;
const IS_GROUPED: usize = 9;
const ROUNDING: usize = 10;
const SEPARATORS: usize = 11;

fn store(vm: &mut Vm, object: Ref, mut format: DecimalFormat) -> Result<()> {
    for (slot, number) in numbers(&mut format).into_iter().enumerate() {
        vm.set(object, slot, *number)?;
    }
    let affixes = jvm::IntoJava::into_java(Vec::from(format.affixes), vm);
    vm.set(object, ALWAYS_POINT, format.always_point)?;
    vm.set(object, IS_GROUPED, format.group_size > 0)?;
    vm.set(object, AFFIXES, affixes)
}

fn load(vm: &Vm, object: Ref) -> Result<DecimalFormat> {
    use Rounding::*;
    let mut format = DecimalFormat {
        affixes: Vec::<String>::from_java(vm.get(object, AFFIXES)?, vm)?.try_into().unwrap_or_default(),
        always_point: vm.get(object, ALWAYS_POINT)?,
        rounding: [Up, Down, Ceiling, Floor, HalfUp, HalfDown, HalfEven][vm.get::<usize>(object, ROUNDING)?.min(6)],
        separators: separators_of(vm, vm.get(object, SEPARATORS)?)?,
        ..DecimalFormat::default()
    };
    for (slot, number) in numbers(&mut format).into_iter().enumerate() {
        *number = vm.get(object, slot)?;
    }
    format.group_size *= i32::from(vm.get::<bool>(object, IS_GROUPED)?);
    Ok(format)
}
