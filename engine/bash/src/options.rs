//! The switches of `set`, `shopt` and bash's own command line.

use alloc::{format, string::String};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy)]
pub enum Switch {
    AllExport,
    ErrExit,
    ErrTrace,
    NoExec,
    NoGlob,
    NoUnset,
    PipeFail,
    Verbose,
    XTrace,
    DotGlob,
    ExpandAliases,
    NullGlob,
}

/// By name, and by letter where there is one.
pub const SET: [(&str, Option<char>, Switch); 9] = [
    ("allexport", Some('a'), Switch::AllExport),
    ("errexit", Some('e'), Switch::ErrExit),
    ("errtrace", Some('E'), Switch::ErrTrace),
    ("noexec", Some('n'), Switch::NoExec),
    ("noglob", Some('f'), Switch::NoGlob),
    ("nounset", Some('u'), Switch::NoUnset),
    ("pipefail", None, Switch::PipeFail),
    ("verbose", Some('v'), Switch::Verbose),
    ("xtrace", Some('x'), Switch::XTrace),
];

pub const SHOPT: [(&str, Switch); 3] =
    [("dotglob", Switch::DotGlob), ("expand_aliases", Switch::ExpandAliases), ("nullglob", Switch::NullGlob)];

const LACKING: &str = "braceexpand emacs functrace hashall histexpand history ignoreeof interactive-comments keyword \
    monitor noclobber nolog notify onecmd physical posix privileged vi";

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Options(u32);

impl Options {
    pub fn has(self, switch: Switch) -> bool {
        self.0 & 1 << switch as u32 != 0
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        self.0 = self.0 & !(1 << switch as u32) | u32::from(on) << switch as u32;
    }

    /// Applies the options at the start of `args`, such as `-euo pipefail`, and returns the arguments after them.
    /// Letters that are not switches go to `other`, which tells whether it knows them.
    pub fn parse<'a>(
        &mut self,
        mut args: &'a [String],
        other: &mut dyn FnMut(char) -> bool,
    ) -> Result<&'a [String], String> {
        while let [flags, rest @ ..] = args
            && flags.starts_with(['-', '+'])
            && !["-", "--"].contains(&flags.as_str())
        {
            args = rest;
            let (sign, letters) = flags.split_at(1);
            for letter in letters.chars().filter(|&letter| !other(letter)) {
                let switch = match args {
                    [name, rest @ ..] if letter == 'o' => {
                        args = rest;
                        named(name)?
                    }
                    _ => lettered(sign, letter)?,
                };
                self.set(switch, sign == "-");
            }
        }
        Ok(args)
    }

    /// `$-`
    pub fn letters(self) -> String {
        SET.iter().filter(|(_, _, switch)| self.has(*switch)).filter_map(|(_, letter, _)| *letter).collect()
    }
}

pub fn named(name: &str) -> Result<Switch, String> {
    SET.iter().find(|option| option.0 == name).map(|option| option.2).ok_or_else(|| {
        let real = LACKING.split(' ').any(|lacking| lacking == name);
        format!("{name}: {}", if real { "not supported in biglab" } else { "invalid option name" })
    })
}

fn lettered(sign: &str, letter: char) -> Result<Switch, String> {
    SET.iter().find(|option| option.1 == Some(letter)).map(|option| option.2).ok_or_else(|| {
        format!(
            "{sign}{letter}: {}",
            if "bhkmoptBCHPT".contains(letter) { "not supported in biglab" } else { "invalid option" }
        )
    })
}
