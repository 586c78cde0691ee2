//! Sorts a line together with its margin.
//!
//! A prompt proves that a command follows. A bullet or a number proves nothing ("• status" may name a column), so it
//! is removed only from what is plainly a command.

use crate::judge::{Judge, LIST_ITEM, Verdict};
use crate::margin::{self, Margin};
use crate::outline::Outline;
use crate::text::{among, is_name_char, skip_gaps, span, trim};
use alloc::string::String;

/// The first line of a statement.
pub struct Opening<'a> {
    pub margin: Option<Margin>,
    /// The line from the end of its margin.
    pub body: &'a str,
    /// The command, if the body has it between Markdown's backticks.
    pub ticked: Option<&'a str>,
    /// The command word as it should be, if it has capitals.
    pub lower_case: Option<String>,
    pub outline: Outline,
    pub verdict: Verdict,
}

impl<'a> Opening<'a> {
    pub fn of(line: &'a str, judge: &Judge) -> Self {
        let Some((margin, body)) = margin::strip(line).or_else(|| glued_prompt(line, judge)) else {
            return Self::sorted(None, line, judge);
        };
        let inner = Self::sorted(Some(margin), body, judge);
        match (margin, inner.verdict) {
            (Margin::Prompt(_) | Margin::Foreign(_), _)
            | (_, Verdict::Sure(_) | Verdict::Template)
            | (Margin::Angle | Margin::Label, Verdict::Likely(_)) => inner,
            (_, Verdict::Likely(Some(_))) if inner.outline.text.contains(['\'', '.']) => inner,
            (Margin::Bullet | Margin::Label, _) => {
                Self { verdict: Verdict::Aside(LIST_ITEM), ..Self::sorted(None, line, judge) }
            }
            _ => Self::sorted(None, line, judge),
        }
    }

    fn sorted(margin: Option<Margin>, body: &'a str, judge: &Judge) -> Self {
        let ticked = trim(body).strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
        let ticked =
            ticked.filter(|command| !command.contains('`') && judge.sort(&judge.outline(command)).is_command());
        let command = ticked.unwrap_or(body);
        let lower_case = judge.uncapitalised(command);
        let outline = match &lower_case {
            Some(word) => judge.outline(&(word.clone() + &skip_gaps(command)[word.len()..])),
            None => judge.outline(command),
        };
        Self { margin, body, ticked, lower_case, verdict: judge.sort(&outline), outline }
    }

    pub fn is_prompted(&self) -> bool {
        self.margin.is_some_and(|margin| !matches!(margin, Margin::Bullet | Margin::Label | Margin::Number))
    }
}

/// The prompt in `$hadoop fs -ls`, where the paste has set no such variable.
fn glued_prompt<'a>(line: &'a str, judge: &Judge) -> Option<(Margin, &'a str)> {
    let rest = skip_gaps(line).strip_prefix('$')?;
    let (word, _) = span(rest, is_name_char);
    let command = judge.language_of(word).is_some() || among(word, "bin sbin start stop") || rest.starts_with("./");
    (command && !judge.is_defined(word)).then_some((Margin::Prompt(None), rest))
}
