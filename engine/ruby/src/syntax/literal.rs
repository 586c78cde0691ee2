//! Numbers and quoted text.
//!
//! These rules decide which bytes reach a table: `010` is eight, `"\x00"` is one byte, and `'\x00'` is four.

use alloc::{string::String, vec::Vec};

use super::{
    Fault, Parsed,
    lexer::{Kind, Lexer, Piece, Quoted, is_word_byte},
};

fn push(pieces: &mut Vec<Piece>, bytes: &[u8]) {
    match pieces.last_mut() {
        Some(Piece::Bytes(last)) => last.extend_from_slice(bytes),
        _ => pieces.push(Piece::Bytes(bytes.into())),
    }
}

impl Lexer<'_> {
    pub fn number(&mut self) -> Parsed<Kind> {
        let (radix, prefix) = match (self.peek(0), self.peek(1).to_ascii_lowercase()) {
            (b'0', b'x') => (16, 2),
            (b'0', b'b') => (2, 2),
            (b'0', b'o') => (8, 2),
            (b'0', b'd') => (10, 2),
            (b'0', b'0'..=b'9' | b'_') => (8, 0),
            _ => (10, 0),
        };
        self.at += prefix;
        let mut text = self.digits(radix)?;
        if radix == 8 && self.peek(0).is_ascii_digit() {
            self.at += 1;
            return self.fail("Illegal octal digit.");
        }
        if text.is_empty() {
            let hex = radix == 16;
            return self.fail(if hex {
                "Hexadecimal number without hex-digits."
            } else {
                "numeric literal without digits"
            });
        }
        let whole = text.len();
        if (radix, prefix) == (10, 0) {
            if let [b'.', b'0'..=b'9', ..] = self.rest() {
                self.at += 1;
                text = text + "." + &self.digits(10)?;
            }
            if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = self.rest() {
                let mark = if self.peek(1) == b'-' { "e-" } else { "e" };
                self.at += if self.peek(1).is_ascii_digit() { 1 } else { 2 };
                text = text + mark + &self.digits(10)?;
            }
        }
        let number = match text.len() > whole {
            true => text.parse().ok().map(Kind::Float),
            false => i64::from_str_radix(&text, radix).ok().map(Kind::Int),
        };
        number.ok_or(Fault::Unsupported(crate::value::BIG_INTEGER))
    }

    fn digits(&mut self, radix: u32) -> Parsed<String> {
        let text = self.take_while(|byte| byte == b'_' || char::from(byte).is_digit(radix));
        if text.ends_with(b"_") || text.windows(2).any(|pair| pair == b"__") {
            return self.fail("Trailing '_' in number.");
        }
        Ok(text.iter().filter(|&&byte| byte != b'_').map(|&byte| char::from(byte)).collect())
    }

    /// Reads from the opening delimiter, which is here, to the closing one. A regex keeps its backslashes.
    pub fn quoted(&mut self, interpolates: bool, regexp: bool) -> Parsed<Vec<Piece>> {
        let open = self.peek(0);
        let close = b"([{<".iter().position(|&byte| byte == open).map_or(open, |kind| b")]}>"[kind]);
        let unfinished = || Fault::Open(if regexp { '/' } else { char::from(if interpolates { b'"' } else { b'\'' }) });
        // A bad escape is reported after the closing delimiter, so that the rest of the text is not taken for code.
        let (mut pieces, mut nested, mut outcome) = (Vec::new(), 0, Ok(()));
        self.at += 1;
        loop {
            match *self.rest() {
                [] | [b'\\'] => return Err(unfinished()),
                [b'\\', next, ..] if regexp || !interpolates => {
                    let plain = next == close || !regexp && (next == open || next == b'\\');
                    push(&mut pieces, &self.rest()[usize::from(plain)..2]);
                    self.at += 2;
                }
                [byte, ..] if byte == close && nested == 0 => {
                    self.at += 1;
                    return outcome.map(|()| pieces);
                }
                [byte, ..] => {
                    nested += i64::from(byte == open) - i64::from(byte == close);
                    match self.piece(&mut pieces, interpolates) {
                        Err(Fault::Open(quote)) => return Err(Fault::Open(quote)),
                        result => outcome = outcome.and(result),
                    }
                }
            }
        }
    }

    /// Reads one byte, escape or interpolation.
    fn piece(&mut self, pieces: &mut Vec<Piece>, interpolates: bool) -> Parsed<()> {
        match *self.rest() {
            [b'\\', _, ..] if interpolates => self.escape(pieces)?,
            [b'#', b'{', ..] if interpolates => pieces.push(self.interpolation()?),
            [b'#', b'@' | b'$', first, ..] if interpolates && is_word_byte(first) => {
                let start = self.at + 1;
                self.at += 2;
                self.take_while(is_word_byte);
                pieces.push(Piece::Code(start..self.at));
            }
            [b'\r', b'\n', ..] => self.at += 1,
            _ => {
                push(pieces, &[self.peek(0)]);
                self.at += 1;
            }
        }
        Ok(())
    }

    /// Finds the brace that ends a `#{`. The parser comes back for what is inside.
    fn interpolation(&mut self) -> Parsed<Piece> {
        self.at += 2;
        if self.depth >= 8 {
            return Err(Fault::Unsupported("Interpolation nested this deeply"));
        }
        let start = self.at;
        let mut inner = Lexer::new(self.source, start, self.depth + 1);
        loop {
            let token = inner.token().inspect_err(|_| self.at = inner.at)?;
            match token.kind {
                Kind::End => return Err(Fault::Open('"')),
                Kind::Mark("}") if inner.braces < 0 => {
                    self.at = inner.at;
                    return Ok(Piece::Code(start..token.span.start));
                }
                _ => {}
            }
        }
    }

    fn escape(&mut self, pieces: &mut Vec<Piece>) -> Parsed<()> {
        let letter = self.peek(1);
        self.at += 2;
        let byte = match letter {
            b'\n' => return Ok(()),
            b'0'..=b'7' => {
                self.at -= 1;
                self.code(8, 1, 3).unwrap_or(0) as u8
            }
            b'x' => self.code(16, 1, 2).map_or_else(|| self.fail("Invalid hex escape"), Ok)? as u8,
            b'u' => {
                let braced = self.peek(0) == b'{';
                self.at += usize::from(braced);
                let code =
                    if braced { self.code(16, 1, 6).filter(|_| self.peek(0) == b'}') } else { self.code(16, 4, 4) };
                let Some(character) = code.and_then(char::from_u32) else { return self.fail("Invalid Unicode escape") };
                self.at += usize::from(braced);
                push(pieces, character.encode_utf8(&mut [0; 4]).as_bytes());
                return Ok(());
            }
            b'c' | b'C' | b'M' => return Err(Fault::Unsupported("A control escape in a string")),
            _ => b"abefnrstv"
                .iter()
                .position(|&known| known == letter)
                .map_or(letter, |at| b"\x07\x08\x1b\x0c\n\r \t\x0b"[at]),
        };
        push(pieces, &[byte]);
        Ok(())
    }

    /// The number in the next `min` to `max` digits.
    fn code(&mut self, radix: u32, min: usize, max: usize) -> Option<u32> {
        let digits = self.rest().iter().take(max).map_while(|&byte| char::from(byte).to_digit(radix));
        let (count, code) = digits.fold((0, 0), |(count, code), digit| (count + 1, code * radix + digit));
        self.at += count;
        (count >= min).then_some(code)
    }

    pub fn regexp(&mut self) -> Parsed<Kind> {
        let (pieces, mut options) = (self.quoted(true, true)?, Ok(0));
        for letter in self.take_while(|byte| byte.is_ascii_alphabetic()) {
            match b"ixmounes".iter().position(|known| known == letter) {
                Some(bit) => options = options.map(|options| options | ((1 << bit) & 7)),
                None => options = options.and(Err(char::from(*letter))),
            }
        }
        Ok(Kind::Text(pieces, Quoted::Regexp(options)))
    }

    /// `%w[a b]` and its relatives; `None` if this `%` starts none of them.
    pub fn percent_literal(&mut self) -> Parsed<Option<Kind>> {
        let (letter, length) = match *self.rest() {
            [_, letter, open, ..] if b"qQwWiIr".contains(&letter) && open.is_ascii_punctuation() => (letter, 2),
            [_, open, ..] if b"([{<|!/".contains(&open) => (b'Q', 1),
            _ => return Ok(None),
        };
        self.at += length;
        let quoted = match letter.to_ascii_lowercase() {
            b'r' => return self.regexp().map(Some),
            b'w' => Quoted::Words,
            b'i' => Quoted::Symbols,
            _ => Quoted::String,
        };
        match self.quoted(letter.is_ascii_uppercase(), false) {
            Err(Fault::Open(_)) if quoted != Quoted::String => Err(Fault::Open(']')),
            pieces => Ok(Some(Kind::Text(pieces?, quoted))),
        }
    }

    /// `<<END`, whose text starts on the next line; `None` if this `<<` is an operator.
    pub fn heredoc(&mut self) -> Parsed<Option<Kind>> {
        let mut head = Lexer::new(self.source, self.at + 2, self.depth);
        let style = head.take_while(|byte| byte == b'-' || byte == b'~');
        let quote = head.take_while(|byte| byte == b'"' || byte == b'\'');
        let tag = head.take_while(is_word_byte);
        if tag.first().is_none_or(u8::is_ascii_digit) || !head.rest().starts_with(quote) {
            return Ok(None);
        }
        self.at = head.at + quote.len();
        head.take_while(|byte| byte != b'\n');
        let start = self.after_heredoc.unwrap_or(head.at + 1);
        let lines = self.source.get(start..).unwrap_or_default().split_inclusive(|&byte| byte == b'\n');
        let ends = |line: &[u8]| tag == if style.is_empty() { line.trim_ascii_end() } else { line.trim_ascii() };
        let body = lines.clone().take(lines.clone().position(ends).ok_or(Fault::Open('"'))?);
        let end = start + body.clone().map(<[u8]>::len).sum::<usize>();
        let margins =
            body.filter(|line| !line.trim_ascii().is_empty()).map(|line| line.len() - line.trim_ascii_start().len());
        let margin = if style == b"~" { margins.min().unwrap_or(0) } else { 0 };
        let (mut text, mut pieces) = (Lexer::new(&self.source[..end], start, self.depth), Vec::new());
        while text.at < end {
            if self.source[text.at - 1] == b'\n' {
                text.at += text.rest().iter().take(margin).take_while(|byte| b" \t".contains(byte)).count();
            }
            text.piece(&mut pieces, quote != b"'")?;
        }
        let after = memchr::memchr(b'\n', &self.source[end..]).map_or(self.source.len(), |at| end + at + 1);
        self.after_heredoc = Some(after);
        Ok(Some(Kind::Text(pieces, Quoted::String)))
    }
}
