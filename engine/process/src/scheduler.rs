//! Takes turns among the programs, always in the same order, so that a run can be repeated.

use crate::System;
use alloc::{boxed::Box, rc::Rc, sync::Arc, task::Wake, vec::Vec};
use core::{
    future::poll_fn,
    pin::Pin,
    sync::atomic::{AtomicBool, Ordering},
    task::{Context, Poll, Waker},
};

pub type Task<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// What the host should do after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Take the console's output, and step again.
    Running,
    /// Nothing happens until the clock has advanced by this many milliseconds, or a prompt is answered.
    Sleeping(u64),
    /// Nothing happens until the prompt is answered.
    Waiting,
    /// The foreground has ended with this code.
    Exited(u8),
}

pub struct Scheduler {
    system: Rc<System>,
    foreground: Result<Task<'static, u8>, u8>,
    background: Vec<Task<'static, ()>>,
    woken: Arc<Flag>,
}

impl Scheduler {
    pub fn new(system: Rc<System>) -> Self {
        Self { system, foreground: Err(0), background: Vec::new(), woken: Arc::default() }
    }

    /// Ends every program, and makes `main` the foreground.
    pub fn start(&mut self, main: impl Future<Output = u8> + 'static) {
        self.background.clear();
        self.foreground = Ok(Box::pin(main));
        self.system.console.forget_typed();
    }

    /// Runs each program to its next pause.
    pub fn step(&mut self) -> State {
        let system = &self.system;
        system.console.forget_prompt();
        system.alarm.set(None);
        let waker = Waker::from(self.woken.clone());
        let mut context = Context::from_waker(&waker);
        self.background.retain_mut(|job| job.as_mut().poll(&mut context).is_pending());
        if let Ok(main) = &mut self.foreground
            && let Poll::Ready(code) = main.as_mut().poll(&mut context)
        {
            self.foreground = Err(code);
        }
        let spawned = system.spawned.take();
        let can_go_on = self.woken.0.swap(false, Ordering::Relaxed) || !spawned.is_empty();
        self.background.extend(spawned);
        match (&self.foreground, system.alarm.get()) {
            (Err(code), _) => State::Exited(*code),
            _ if can_go_on => State::Running,
            (_, Some(alarm)) => State::Sleeping(alarm.saturating_sub(system.clock.now())),
            _ => State::Waiting,
        }
    }

    /// Ctrl-C: drops the innermost interruptible work at the next step, or the foreground if it has none.
    pub fn interrupt(&mut self) {
        self.system.console.forget_typed();
        let innermost = self.system.interrupts.borrow_mut().last_mut().map(|stop| *stop = true);
        if innermost.is_none() {
            self.foreground = Err(130);
        }
    }
}

#[derive(Default)]
struct Flag(AtomicBool);

impl Wake for Flag {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Runs tasks side by side, as the stages of a pipeline run. Each is dropped as it ends, which closes its pipes.
pub async fn join_all<T>(tasks: Vec<Task<'_, T>>) -> Vec<T> {
    let mut tasks: Vec<Result<T, Task<'_, T>>> = tasks.into_iter().map(Err).collect();
    poll_fn(|context| {
        for slot in &mut tasks {
            if let Err(task) = slot
                && let Poll::Ready(value) = task.as_mut().poll(context)
            {
                *slot = Ok(value);
            }
        }
        if tasks.iter().all(Result::is_ok) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
    tasks.into_iter().flatten().collect()
}
