//! The last line of defence. Each program has limits of its own, but several together could still use up wasm's 4 GiB,
//! which would end the engine.

/// Above both disks and Undo together, and with room for what one step may add.
const MOST_BYTES: u64 = 3328 << 20;

pub const STOPPED: &str = "biglab stopped this command, because it needs more memory than a browser tab has. \
    What it had written is kept, and Undo takes that back.";

/// Memory never shrinks, so only growth tells that all of it is in use.
pub fn has_run_out(before: u64) -> bool {
    size() > before.max(MOST_BYTES)
}

pub fn size() -> u64 {
    #[cfg(target_arch = "wasm32")]
    return core::arch::wasm32::memory_size::<0>() as u64 * (64 << 10);
    #[cfg(not(target_arch = "wasm32"))]
    0
}
