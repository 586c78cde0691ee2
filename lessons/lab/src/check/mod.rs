//! Checks judge outcomes: the [`state`] of the store, or the result of a [`query`].

pub mod query;
mod result;
pub mod state;
mod words;
