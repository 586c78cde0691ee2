//! Finds the objects that are still reachable, and slides them together.
//!
//! Fields are followed by their class's layout. Registers and static slots have no types at run time, so any that looks
//! like a reference counts as one: at worst some garbage survives.

use crate::{
    Ref, Value, Vm,
    heap::{HEADER_WORDS, Heap, Kind, LIMIT, NURSERY},
    thread::Thread,
};
use alloc::{rc::Rc, vec::Vec};
use bytecode::Classes;

/// Objects are marked so many at a time, so that the processor waits for their memory side by side.
const BATCH: usize = 64;

impl Vm {
    /// Frees what neither this VM nor its running thread can reach.
    #[inline(never)]
    pub(crate) fn collect(&mut self, running: &Thread) {
        self.mark(running);
        let heap = &mut self.heap;
        self.states.retain(|(object, _)| heap.header(*object).is_marked);
        for (index, (object, _)) in self.states.iter().enumerate() {
            heap.headers[object.index()].extra = index as u32;
        }
        heap.sweep();
    }

    /// The reachable objects that refer to `object`, once for each reference. The calling method's own locals are not
    /// seen, but those of parked threads are.
    pub fn holders(&mut self, object: Ref) -> Vec<Ref> {
        self.mark(&Thread::default());
        let (heap, classes, mut holders) = (&mut self.heap, self.program.classes.borrow(), Vec::new());
        for &holder in &heap.handles[..heap.count] {
            if core::mem::take(&mut heap.headers[holder.index()].is_marked) {
                heap.each_child(&classes, holder, |child| holders.extend((child == object).then_some(holder)));
            }
        }
        holders
    }

    fn mark(&mut self, running: &Thread) {
        self.roots.retain(|root| Rc::strong_count(root) > 1);
        let mut pending: Vec<Ref> = self.roots.iter().map(|root| **root).collect();
        pending.extend(self.boxes.iter().chain(&self.mirrors).chain(&self.interned));
        let code = self.program.code.borrow();
        let stacks = self.threads.iter().chain([running]).flat_map(|thread| thread.registers(&code));
        pending.extend(stacks.chain(&self.statics).filter_map(|value| value.0.try_into().ok().map(Ref)));

        let classes = self.program.classes.borrow();
        let mut batch = Vec::with_capacity(BATCH);
        while !pending.is_empty() {
            for object in pending.drain(pending.len().saturating_sub(BATCH)..) {
                if let Some(header) = self.heap.headers.get_mut(object.index()).filter(|of| of.kind != Kind::Free) {
                    let is_new = !core::mem::replace(&mut header.is_marked, true);
                    batch.extend((is_new && matches!(header.kind, Kind::Fields | Kind::References)).then_some(object));
                }
            }
            for object in batch.drain(..) {
                self.heap.each_child(&classes, object, |child| pending.extend((!child.is_null()).then_some(child)));
            }
        }
    }
}

impl Heap {
    fn each_child(&self, classes: &Classes, object: Ref, mut visit: impl FnMut(Ref)) {
        let header = self.header(object);
        if header.kind == Kind::References {
            self.contents(header).iter().for_each(|&child| visit(child));
        } else if header.kind == Kind::Fields {
            let fields: &[Value] = self.contents(header);
            classes.get(header.class).references.iter().for_each(|&slot| visit(fields[slot as usize].get()));
        }
    }

    fn sweep(&mut self) {
        let (mut top, mut count) = (0, 0);
        for index in 0..self.count {
            let header = &mut self.headers[self.handles[index].index()];
            if !core::mem::take(&mut header.is_marked) {
                header.kind = Kind::Free;
                continue;
            }
            let (start, words) = (header.start as usize, header.kind.words(header.length as usize));
            if start != top {
                self.words.copy_within(start..start + words, top);
                header.start = top as u32;
            }
            self.handles.swap(count, index);
            (top, count) = (top + words, count + 1);
        }
        self.words[top..self.top].fill(Value(0));
        self.touch(self.top);
        (self.top, self.count) = (top, count);

        // The work of marking is in proportion to what lives, so let as much be allocated before doing it again.
        let (live, limit) = (top + count * HEADER_WORDS, (LIMIT / 8) as usize);
        self.budget = (live + NURSERY).min(limit.saturating_sub(live) + limit / 16) as isize;
    }
}
