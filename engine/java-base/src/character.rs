//! `Character`. Unicode's categories come from the tables that the regex engine carries anyway.

use alloc::{format, vec::Vec};
use jvm::{Vm, natives};
use regex_syntax::hir::{Class, HirKind};

natives! { pub NATIVES, vm;
    "java.lang.Character" {
        "getType" (code: i32) => category(vm, code as u32);
        "isAlphabetic" (code: i32) => char::from_u32(code as u32).is_some_and(char::is_alphabetic);
        "isUpperCase" (code: i32) => char::from_u32(code as u32).is_some_and(char::is_uppercase);
        "isLowerCase" (code: i32) => char::from_u32(code as u32).is_some_and(char::is_lowercase);
        "toUpperCase(char)" (code: i32) => upper(code);
        "toUpperCase(int)" (code: i32) => upper(code);
        "toLowerCase(char)" (code: i32) => lower(code);
        "toLowerCase(int)" (code: i32) => lower(code);
    }
}

/// A letter such as `ß`, whose capital is two letters, stays as it is.
pub fn upper(code: i32) -> i32 {
    let capitals = char::from_u32(code as u32).map(char::to_uppercase).filter(|capitals| capitals.len() == 1);
    capitals.and_then(|mut capitals| capitals.next()).map_or(code, |capital| capital as i32)
}

pub fn lower(code: i32) -> i32 {
    char::from_u32(code as u32).and_then(|letter| letter.to_lowercase().next()).map_or(code, |small| small as i32)
}

/// In the order of Java's numbers for them.
const CATEGORIES: &str = "- Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf - Co - Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf";
const SURROGATE: i32 = 19;

/// The first and last character of each run, with its category, in order.
struct Runs(Vec<(u32, u32, i32)>);

impl Default for Runs {
    fn default() -> Self {
        let mut runs = alloc::vec![(0xd800, 0xdfff, SURROGATE)];
        for (name, number) in CATEGORIES.split(' ').zip(0..) {
            let Ok(class) = regex_syntax::parse(&format!(r"[\p{{{name}}}\x{{d7ff}}]")) else { continue };
            // With the unassigned U+D7FF added, even a category of one character stays a class.
            if let HirKind::Class(Class::Unicode(class)) = class.kind() {
                let ranges = class.iter().filter(|run| run.start() != '\u{d7ff}');
                runs.extend(ranges.map(|run| (run.start().into(), run.end().into(), number)));
            }
        }
        base::sort(&mut runs);
        Self(runs)
    }
}

fn category(vm: &mut Vm, code: u32) -> i32 {
    match code {
        0x41..=0x5a => 1,
        0x61..=0x7a => 2,
        0x30..=0x39 => 9,
        0x20 => 12,
        _ => {
            let runs = &vm.host::<Runs>().0;
            runs.get(runs.partition_point(|run| run.1 < code)).filter(|run| run.0 <= code).map_or(0, |run| run.2)
        }
    }
}
