//! Reads a pattern by Java's grammar, to fail as Java does on `split("*")`, and writes it again for our regex engine.
//!
//! Flags are applied here, since they mean other things there: in Java, `(?i)` folds only ASCII letters, `.` stops at
//! a carriage return, and `$` also matches before a last line break.

use super::group_number;
use crate::Error;
use alloc::{format, string::String, vec::Vec};
use base::limits;

const BREAKS: &str = r"\n\r\x{85}\x{2028}\x{2029}";

#[derive(Clone, Debug, Default)]
pub(super) struct Translation {
    pub text: String,
    /// Of each group, empty if it has none.
    pub names: Vec<String>,
    /// The pattern is one character or set, with a `+` if it `repeats`.
    pub is_one_set: bool,
    pub repeats: bool,
}

struct Reader<'a> {
    pattern: &'a str,
    rest: &'a str,
    flags: String,
    out: Translation,
}

enum Escape {
    Char(char),
    /// The inside of a class.
    Set(String),
    Other(String),
}

pub(super) fn translate(pattern: &str, flags: &str) -> Result<Translation, Error> {
    let mut reader = Reader { pattern, rest: pattern, flags: flags.into(), out: Translation::default() };
    reader.sequence(0)?;
    if reader.rest.is_empty() { Ok(reader.out) } else { Err(reader.mistake("Unmatched closing ')'")) }
}

impl Reader<'_> {
    /// Points at the last character read.
    fn mistake(&self, what: &str) -> Error {
        self.mistake_at(what, 0)
    }

    fn mistake_at(&self, what: &str, ahead: usize) -> Error {
        let read = self.pattern[..self.pattern.len() - self.rest.len()].chars().count() + ahead;
        let mut message = match read.checked_sub(1) {
            Some(index) => format!("{what} near index {index}\n{}", self.pattern),
            None => format!("{what}\n{}", self.pattern),
        };
        if (1..=self.pattern.chars().count()).contains(&read) {
            message = message + "\n" + &" ".repeat(read - 1) + "^";
        }
        Error::new("java.util.regex.PatternSyntaxException", message)
    }

    fn next(&mut self) -> Option<char> {
        let mut letters = self.rest.chars();
        letters.next().inspect(|_| self.rest = letters.as_str())
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, most: usize, wanted: fn(&u8) -> bool) -> String {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.bytes().take(most).take_while(wanted).count());
        taken.into()
    }

    fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    fn skip_comments(&mut self) {
        while self.has('x') && self.rest.starts_with([' ', '\t', '\n', '\r', '#']) {
            if self.next() == Some('#') {
                self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
            }
        }
    }

    /// Reads up to a `)` or the end.
    fn sequence(&mut self, depth: usize) -> Result<(), Error> {
        if depth > limits::NESTING / 2 {
            return Err(Error::unsupported("a regex with so many brackets inside each other"));
        }
        loop {
            self.skip_comments();
            if self.rest.starts_with(')') {
                return Ok(());
            }
            let Some(letter) = self.next() else { return Ok(()) };
            let breaks = if self.has('d') { r"\n" } else { BREAKS };
            let start = self.out.text.len();
            let atom = match letter {
                '|' => {
                    self.out.text.push('|');
                    self.out.is_one_set = false;
                    continue;
                }
                '*' | '+' | '?' => return Err(self.mistake(&format!("Dangling meta character '{letter}'"))),
                '{' => {
                    self.rest = &self.pattern[self.pattern.len() - self.rest.len() - 1..];
                    Escape::Other(String::new())
                }
                '(' => self.group(depth).map(|()| Escape::Other(String::new()))?,
                '[' => Escape::Set(self.class(depth)?),
                '.' if self.has('s') => Escape::Set(r"\x00-\x{10ffff}".into()),
                '.' => Escape::Set(format!("^{breaks}")),
                '^' => Escape::Other(if self.has('m') { r"(?:(?mR:^)(?!\z))" } else { "^" }.into()),
                '$' => Escape::Other(if self.has('m') { "(?mR:$)" } else { END }.into()),
                '\\' if self.eat("Q") => {
                    let quoted;
                    (quoted, self.rest) = self.rest.split_once(r"\E").unwrap_or((self.rest, ""));
                    Escape::Other(quoted.chars().map(|letter| self.set(&self.range(letter, letter))).collect())
                }
                '\\' => self.escape()?,
                _ => Escape::Char(letter),
            };
            let text = match atom {
                Escape::Other(text) => text,
                Escape::Char(letter) => self.set(&self.range(letter, letter)),
                Escape::Set(inside) => self.set(&inside),
            };
            let is_set = start == 0 && text.starts_with('[') && !self.pattern.starts_with(r"\Q");
            self.out.text += &text;
            let quantifier = self.quantifier()?;
            self.out.text += if self.out.text.len() > start { &quantifier } else { "" };
            self.out.repeats = quantifier == "+";
            self.out.is_one_set = is_set && (self.out.repeats || quantifier.is_empty());
        }
    }

    fn set(&self, inside: &str) -> String {
        if self.has('i') && self.has('u') { format!("(?i:[{inside}])") } else { format!("[{inside}]") }
    }

    /// The inside of a class, in both cases if need be.
    fn range(&self, low: char, high: char) -> String {
        let (low, high) = (u32::from(low), u32::from(high));
        let mut ranges = alloc::vec![(low, high)];
        if self.has('i') {
            ranges.extend([(low.max(65) + 32, high.min(90) + 32), (low.max(97) - 32, high.clamp(96, 122) - 32)]);
        }
        ranges
            .iter()
            .filter(|(low, high)| low <= high)
            .map(|(low, high)| format!(r"\x{{{low:x}}}-\x{{{high:x}}}"))
            .collect()
    }

    fn quantifier(&mut self) -> Result<String, Error> {
        self.skip_comments();
        let mut text = self.take(1, |byte| b"*+?".contains(byte));
        if text.is_empty() && self.rest.starts_with('{') {
            if !self.rest[1..].starts_with(|digit: char| digit.is_ascii_digit()) {
                return Err(self.mistake("Illegal repetition"));
            }
            text = self.take(1, |_| true) + &self.take(9, u8::is_ascii_digit);
            let least = text[1..].parse().unwrap_or(0_u32);
            let most = if self.eat(",") { Some(self.take(9, u8::is_ascii_digit)) } else { None };
            if !self.eat("}") {
                return Err(self.mistake_at("Unclosed counted closure", 1));
            } else if most.as_ref().is_some_and(|most| most.parse().is_ok_and(|most: u32| most < least)) {
                return Err(self.mistake("Illegal repetition range"));
            }
            text = text + &most.map_or(String::new(), |most| format!(",{most}")) + "}";
        }
        Ok(if text.is_empty() { text } else { text + &self.take(1, |byte| b"+?".contains(byte)) })
    }

    fn group(&mut self, depth: usize) -> Result<(), Error> {
        let outer_flags = self.flags.clone();
        if let Some(kind) = ["?:", "?=", "?!", "?>", "?<=", "?<!"].into_iter().find(|kind| self.eat(kind)) {
            self.out.text += &format!("({kind}");
        } else if self.rest.starts_with("?<") || !self.eat("?") {
            let is_named = self.eat("?<");
            let name = if is_named { self.take(usize::MAX, u8::is_ascii_alphanumeric) } else { String::new() };
            if is_named && !self.eat(">") {
                return Err(self.mistake_at("named capturing group is missing trailing '>'", 1));
            }
            self.out.names.push(name);
            self.out.text.push('(');
        } else {
            let on = self.take(usize::MAX, |flag| b"idmsuxU".contains(flag));
            let off =
                if self.eat("-") { self.take(usize::MAX, |flag| b"idmsuxU".contains(flag)) } else { String::new() };
            self.flags += &on;
            self.flags.retain(|flag| !off.contains(flag));
            if self.eat(")") {
                return Ok(());
            } else if !self.eat(":") {
                return Err(self.mistake_at("Unknown inline modifier", 1));
            }
            self.out.text += "(?:";
        }
        self.sequence(depth + 1)?;
        self.flags = outer_flags;
        self.out.text.push(')');
        if self.eat(")") { Ok(()) } else { Err(self.mistake_at("Unclosed group", 1)) }
    }

    /// Reads from after a `[`, and gives the inside.
    fn class(&mut self, depth: usize) -> Result<String, Error> {
        if depth > limits::NESTING / 2 {
            return self.sequence(depth).map(|()| String::new());
        }
        let is_negated = self.eat("^");
        // In Java 8, `^` negates no inner class: `[^a[b]]` matches `b`.
        let (mut inside, mut inner, mut is_first, mut is_quoted) = (String::new(), String::new(), true, false);
        loop {
            is_quoted = if is_quoted { !self.eat(r"\E") } else { self.eat(r"\Q") };
            if !is_quoted {
                self.skip_comments();
            }
            let member = match self.next().ok_or_else(|| self.mistake("Unclosed character class"))? {
                letter if is_quoted => Escape::Char(letter),
                ']' if !is_first => break,
                '[' => {
                    let class = format!("[{}]", self.class(depth + 1)?);
                    *(if is_negated && !inside.ends_with("&&") { &mut inner } else { &mut inside }) += &class;
                    Escape::Set(String::new())
                }
                '&' if self.eat("&") => {
                    Escape::Other(if is_first || self.rest.starts_with(']') { "" } else { "&&" }.into())
                }
                '\\' => match self.escape()? {
                    Escape::Other(_) => return Err(self.mistake("Illegal/unsupported escape sequence")),
                    member => member,
                },
                letter => Escape::Char(letter),
            };
            is_first = false;
            inside += &match member {
                Escape::Char(low)
                    if !is_quoted && !self.rest.starts_with("-]") && !self.rest.starts_with("-[") && self.eat("-") =>
                {
                    let high = match self.next() {
                        Some('\\') => Some(self.escape()?),
                        high => high.map(Escape::Char),
                    };
                    match high {
                        Some(Escape::Char(high)) if high >= low => self.range(low, high),
                        high => return Err(self.mistake_at("Illegal character range", high.is_none().into())),
                    }
                }
                Escape::Char(letter) => self.range(letter, letter),
                Escape::Set(set) if !set.is_empty() => format!("[{set}]"),
                Escape::Set(text) | Escape::Other(text) => text,
            };
        }
        Ok(match inside.split_once("&&") {
            _ if !is_negated || inside.is_empty() => inside + &inner,
            Some((left, right)) => format!("[^{left}]&&{right}{inner}"),
            None => format!("[^{inside}]{inner}"),
        })
    }

    fn escape(&mut self) -> Result<Escape, Error> {
        let letter = self.next().ok_or_else(|| self.mistake_at("Unexpected internal error", 1))?;
        let set = |inside: &str| Escape::Set(format!("{}{inside}", if letter.is_uppercase() { "^" } else { "" }));
        let code = |this: &mut Self, most, radix, what: &str| -> Result<Escape, Error> {
            let digits =
                this.take(most, if radix == 8 { |digit| (b'0'..b'8').contains(digit) } else { u8::is_ascii_hexdigit });
            let code =
                u32::from_str_radix(&digits, radix).ok().filter(|_| radix == 8 || most > 4 || digits.len() == most);
            let code = code.ok_or_else(|| this.mistake_at(&format!("Illegal {what} escape sequence"), 1))?;
            // No text here has half a surrogate pair.
            Ok::<_, Error>(Escape::Char(char::from_u32(code).unwrap_or(if code < 0xdc00 {
                '\u{e000}'
            } else {
                '\u{f8ff}'
            })))
        };
        let is_unicode = self.has('U');
        Ok(match letter {
            'd' | 'D' => set(if is_unicode { r"\p{Nd}" } else { "0-9" }),
            'w' | 'W' => set(if is_unicode { r"\p{L}\p{M}\p{Nd}\p{Pc}" } else { "0-9A-Za-z_" }),
            's' | 'S' => set(if is_unicode { r"\t-\r\x{85}\p{Z}" } else { r"\t-\r\x20" }),
            'h' | 'H' => set(r"\t\p{Zs}"),
            'v' | 'V' => set(r"\n-\r\x{85}\x{2028}\x{2029}"),
            'p' | 'P' => set(&self.property()?),
            'R' => Escape::Other(format!(r"(?:\r\n|[\x0b\x0c{BREAKS}])")),
            'b' | 'B' | 'A' | 'z' | 'G' => Escape::Other(format!(r"\{letter}")),
            'Z' => Escape::Other(END.into()),
            't' | 'n' | 'r' | 'f' | 'a' | 'e' => {
                Escape::Char(b"\t\n\r\x0c\x07\x1b"["tnrfae".find(letter).unwrap_or(0)].into())
            }
            'c' => Escape::Char((self.next().unwrap_or('@') as u8 ^ 64).into()),
            '0' => code(self, 3, 8, "octal")?,
            'u' => code(self, 4, 16, "Unicode")?,
            'x' if self.eat("{") => code(self, 6, 16, "hexadecimal").inspect(|_| _ = self.eat("}"))?,
            'x' => code(self, 2, 16, "hexadecimal")?,
            '1'..='9' | 'k' => {
                let number = if letter == 'k' && self.eat("<") {
                    let name = self.take(usize::MAX, u8::is_ascii_alphanumeric);
                    let index = self.out.names.iter().position(|other| *other == name).filter(|_| self.eat(">"));
                    index.ok_or_else(|| self.mistake(&format!("(named capturing group <{name}> does not exit")))? + 1
                } else {
                    group_number(letter, &mut self.rest, self.out.names.len())
                };
                let case = if self.has('i') { "i" } else { "" };
                Escape::Other(if number > self.out.names.len() {
                    "(?!)".into()
                } else {
                    format!(r"(?{case}:\{number})")
                })
            }
            'a'..='z' | 'A'..='Z' => return Err(self.mistake("Illegal/unsupported escape sequence")),
            _ => Escape::Char(letter),
        })
    }

    fn property(&mut self) -> Result<String, Error> {
        const NAMES: &str = r"Alphabetic=\p{L}\p{Nl} Letter=\p{L} javaLetter=\p{L} javaLetterOrDigit=\p{L}\p{Nd} javaDigit=\p{Nd} javaLowerCase=\p{Ll} Lowercase=\p{Ll} javaUpperCase=\p{Lu} Uppercase=\p{Lu} Punctuation=\p{P} javaWhitespace=\t-\r\x1c-\x20 Latin=A-Za-zªºÀ-ÖØ-öø-ʸḀ-ỿ Han=⺀-⿕々〇㐀-䶵一-鿌 Cyrillic=Ѐ-ԧ Arabic=\x{600}-\x{6ff} Greek=Ͱ-Ͽἀ-῾ Hangul=ᄀ-ᇿ가-힣 CombiningDiacriticalMarks=\x{300}-\x{36f} BasicLatin=\x00-\x7f";
        const KNOWN: &str = "Alnum Alpha ASCII Blank Cntrl Digit Graph Lower Print Punct Space Upper XDigit L Lu Ll Lt Lm Lo M Mn Mc \
            Me N Nd Nl No P Pc Pd Ps Pe Pi Pf Po S Sm Sc Sk So Z Zs Zl Zp C Cc Cf Co Cn";
        let is_braced = self.eat("{");
        let name = self.take(if is_braced { usize::MAX } else { 1 }, |byte| byte.is_ascii() && *byte != b'}');
        if is_braced && !self.eat("}") {
            return Err(self.mistake_at("Unclosed character family", 1));
        }
        let short = ["Is", "In", "script="].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
        if KNOWN.split(' ').any(|known| known == short) {
            return Ok(format!(r"\p{{{short}}}"));
        }
        match NAMES.split(' ').find_map(|entry| entry.strip_prefix(short)?.strip_prefix('=')) {
            Some(inside) => Ok(inside.into()),
            None if short != name || name.starts_with("java") => {
                Err(Error::unsupported(format!(r"\p{{{name}}} in a regex")))
            }
            None => Err(self.mistake(&format!("Unknown character property name {{{name}}}"))),
        }
    }
}

/// The end, or a last line break.
const END: &str = r"(?=(?:\r\n|\n|\r)?\z)";
