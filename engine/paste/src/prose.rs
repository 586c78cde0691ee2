//! Tells sentences from commands.
//!
//! "sort the rows by date" and `sort rows.txt` start alike. What gives a sentence away is its small words, which
//! nobody uses as file names, and its punctuation.

use crate::text::{among, is_name_char, is_plain};

pub const PROSE: &str = "prose";

/// A [`score`] that an odd argument might reach.
pub const SUSPECT: usize = 2;
/// A [`score`] that only a sentence reaches.
pub const CERTAIN: usize = 4;

/// Words that also make sense as arguments.
const HINTS: &str = "a in on for as all or by at if not new each then no de la le en el da di";

/// How much `words` read like a sentence.
pub fn score<'a>(words: impl Iterator<Item = &'a str>) -> usize {
    let (mut hints, mut count, mut total) = (0, 0, 0);
    for word in words {
        let bare = word.trim_start_matches(['(', ':']).trim_end_matches([',', '.', ':', ')', '?', '!']);
        let clause = word.ends_with(',') && is_plain(bare);
        let ideographs = word.chars().filter(|&c| c >= '\u{2e80}').count() > 5 && !word.contains(['/', '.']);
        count += 1;
        if is_small_word(bare) || clause || ideographs || word.contains('’') {
            total += SUSPECT;
        } else if bare.len() <= 4 && among(bare, HINTS) {
            hints += 1;
        }
    }
    total + if count > 3 { hints } else { 0 }
}

/// English, then the commonest of French, Spanish, Portuguese, German and Indonesian.
#[rustfmt::skip]
fn is_small_word(word: &str) -> bool {
    matches!(
        word,
        "the" | "an" | "this" | "that" | "these" | "those" | "your" | "our" | "its" | "their" | "you" | "we" | "it"
        | "them" | "is" | "are" | "was" | "be" | "been" | "has" | "have" | "will" | "can" | "should" | "must" | "does"
        | "of" | "to" | "with" | "into" | "from" | "and" | "but" | "which" | "what" | "how" | "when" | "where"
        | "every" | "some" | "any" | "using" | "used" | "named" | "called" | "below" | "above" | "following" | "again"
        | "before" | "after" | "about" | "command" | "commands" | "whether" | "everything" | "only" | "also"
        | "by" | "creates" | "removes" | "copies" | "moves" | "lists" | "displays" | "shows" | "prints" | "deletes"
        | "returns" | "makes" | "gives" | "starts" | "stops" | "runs" | "opens" | "checks" | "renames" | "provides"
        | "les" | "des" | "une" | "est" | "pour" | "dans" | "avec" | "vous" | "permet" | "los" | "las" | "una" | "para"
        | "que" | "del" | "uma" | "não" | "der" | "das" | "und" | "ist" | "eine" | "yang" | "untuk" | "dengan"
    )
}

/// A line that is a sentence even in the middle of a statement.
pub fn is_sentence(outline: &str) -> bool {
    let (first, _) = outline.split_once(' ').unwrap_or_default();
    let capital = first.starts_with(char::is_uppercase) && first.chars().all(|c| c.is_alphabetic() || "’,".contains(c));
    let score = score(outline.split(' '));
    capital
        && !outline.contains(['=', '|', '$'])
        && (score >= CERTAIN || score >= SUSPECT && outline.ends_with(['.', ':']))
}

/// Whether the arguments in `outline` could be Ruby, which puts a sign between any two names.
pub fn could_be_ruby(outline: &str) -> bool {
    const KEYWORDS: &str = "do end if unless while until for in then else elsif and or not when case def return rescue \
                            puts print p put get scan count create delete deleteall incr get_table nil";
    let mut previous = "";
    let is_stranger = |word| {
        let before = core::mem::replace(&mut previous, word);
        let touches = before.ends_with(|c| is_name_char(c) || "')}".contains(c)) && !before.contains('.');
        // Capitals are an option after a forgotten comma: the student's own mistake, which the shell should report.
        let english = is_plain(word.trim_end_matches(['.', ':'])) && word.contains(char::is_lowercase);
        (touches && english && !among(word, KEYWORDS) && !among(before, KEYWORDS))
            || word.contains('’')
            || among(word, "the your this these an")
    };
    !outline.ends_with(':') && !outline.split(' ').any(is_stranger)
}
