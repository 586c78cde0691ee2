//! Finds hand-ins that come from one workspace.
//!
//! Students who follow a lab type the same commands, so the text proves nothing. But a command is logged with the
//! millisecond at which it ended, and only a copy has the same commands at the same moments.

/// Of hundreds who open a lab in the same minute, two may well do so in the same millisecond. They do not go on in step.
const COINCIDENCE: usize = 2;

/// How many commands two histories start with in common, if that is beyond chance.
pub fn shared(one: &[u32], other: &[u32]) -> Option<usize> {
    Some(one.iter().zip(other).take_while(|(one, other)| one == other).count()).filter(|&count| count > COINCIDENCE)
}
