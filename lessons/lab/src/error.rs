pub use messages::lesson::{Error, Place};
