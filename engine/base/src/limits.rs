//! Everything has a limit, because a tab has little memory and less stack.

pub const MIB: u64 = 1 << 20;

/// The bytes in the files of one file system.
pub const VOLUME_BYTES: u64 = 768 * MIB;
/// The files and folders of one file system. An empty file takes memory too.
pub const VOLUME_FILES: u64 = 200_000;
/// The bytes in one file's name, as on Linux and in HDFS.
pub const NAME_BYTES: usize = 255;
/// The folders in one path.
pub const PATH_DEPTH: usize = 64;
/// One line, string or captured output that a program holds in memory.
pub const TEXT_BYTES: usize = 64 * MIB as usize;
/// The pieces of one text that is split, or the values that one aggregate keeps.
pub const PIECES: usize = 5_000_000;
/// Brackets, blocks or filters inside each other, in any language.
pub const NESTING: usize = 64;
/// Programs started by programs.
pub const PROCESS_DEPTH: u32 = 24;
/// The steps that a regex may go back before it counts as a runaway.
pub const REGEX_BACKTRACKS: usize = 1_000_000;
/// The commands that Undo can take back.
pub const UNDO_STEPS: usize = 50;
/// The bytes that are kept only so that Undo can bring them back. The latest step is always kept.
pub const UNDO_BYTES: u64 = 128 * MIB;
