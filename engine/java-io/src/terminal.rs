//! Standard input, output and error. Each may have to wait, for the keyboard or for a full pipe.

use crate::{binary::part, io_exception};
use alloc::vec::Vec;
use core::cell::RefCell;
use fs::Slice;
use jvm::{Error, Java, Ref, Result, Vm, natives, park};
use process::WriteError;

/// Input that comes in pieces this large is not being typed, so the next piece is worth waiting for.
const BULK: usize = 32 << 10;

#[derive(Default)]
struct Stdin {
    unread: Slice,
    trickles: bool,
}

fn with_stdin<T>(vm: &mut Vm, work: impl FnOnce(&mut Vm, &mut Stdin) -> T) -> T {
    let stdin = vm.host::<RefCell<Stdin>>();
    work(vm, &mut stdin.borrow_mut())
}

/// Waits until some bytes are unread or the input has ended, and tells how many there are.
async fn fill(java: &Java) -> usize {
    if with_stdin(&mut java.vm(), |_, stdin| stdin.unread.is_empty()) {
        let unread = java.process().stdin.read().await.unwrap_or_default();
        with_stdin(&mut java.vm(), |_, stdin| *stdin = Stdin { trickles: unread.len() < BULK, unread });
    }
    with_stdin(&mut java.vm(), |_, stdin| stdin.unread.len())
}

async fn read(java: Java, bytes: Ref, offset: i32, length: i32) -> Result<i32> {
    let mut range = java.vm().range(bytes, offset, length)?;
    if range.is_empty() {
        return Ok(0);
    }
    range.end = range.end.min(range.start + fill(&java).await);
    with_stdin(&mut java.vm(), |vm, stdin| {
        vm.bytes_mut(bytes)?[range.clone()].copy_from_slice(&stdin.unread[..range.len()]);
        stdin.unread.advance(range.len());
        Ok(if range.is_empty() { -1 } else { range.len() as i32 })
    })
}

fn write(vm: &Vm, descriptor: i32, bytes: Vec<u8>) -> Result<()> {
    let output = match descriptor {
        1 => vm.process.stdout.clone(),
        2 => vm.process.stderr.clone(),
        _ => return Ok(()),
    };
    vm.charge(1 + bytes.len() / 64);
    park(move |_| async move {
        output.write(&bytes).await.map_err(|error| match error {
            // Java would print on unheard, and `java Endless | head` would never end.
            WriteError::BrokenPipe => Error::from(error),
            WriteError::File(_) => io_exception(error),
        })
    })
}

natives! { pub NATIVES, vm;
    "biglab.Terminal" {
        "read" (bytes: Ref, offset: i32, length: i32) => park(move |java| read(java, bytes, offset, length))?;
        "available" () => {
            let (count, trickles) = with_stdin(vm, |_, stdin| (stdin.unread.len(), stdin.trickles));
            if !trickles && !vm.process.stdin.is_terminal() {
                park(|java| async move { Ok(fill(&java).await) })?;
            }
            count
        };
        "write" (descriptor: i32, bytes: Ref, offset: i32, length: i32) =>
            write(vm, descriptor, part(vm, bytes, offset, length)?.to_vec())?;
        "print" (descriptor: i32, text: Ref, ends_line: bool) => {
            let mut bytes = Vec::with_capacity(vm.length(text)? + 1);
            vm.chars(text)?.write_utf8(&mut bytes);
            bytes.extend(ends_line.then_some(b'\n'));
            write(vm, descriptor, bytes)?
        };
        "isInteractive" () => vm.process.stdin.is_terminal() && vm.process.stdout.columns().is_some();
    }
}
