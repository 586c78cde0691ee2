//! A worker that answers questions. It starts when it is first asked, and again after it has failed or been stopped.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use futures_channel::oneshot;
use messages::{
    Event,
    lesson::Error,
    teach::{Bytes, Progress, Reply, Request, decode, encode},
};
use page::engine::Engine;
use serde::de::DeserializeOwned;
use yew::Callback;

pub struct Worker {
    start: js_sys::Function,
    line: Rc<RefCell<Line>>,
}

#[derive(Default)]
struct Line {
    engine: Option<Engine>,
    /// Oldest first, which is the order of the answers.
    questions: VecDeque<(oneshot::Sender<Answer>, Callback<Progress>)>,
}

type Answer = Result<Bytes, Trouble>;

#[derive(Clone, Debug)]
pub enum Trouble {
    Refused(Error),
    /// The engine trapped, or did not load.
    Crashed(String),
    Stopped,
}

impl Worker {
    pub fn new(start: &js_sys::Function) -> Self {
        Self { start: start.clone(), line: Rc::default() }
    }

    /// `T` is the type that the request names.
    pub async fn ask<T: DeserializeOwned>(&self, request: Request) -> Result<T, Trouble> {
        self.ask_and_watch(request, Callback::noop()).await
    }

    pub async fn ask_and_watch<T: DeserializeOwned>(
        &self,
        request: Request,
        onprogress: Callback<Progress>,
    ) -> Result<T, Trouble> {
        let answer = self.send(&request, onprogress).await.unwrap_or(Err(Trouble::Stopped))?;
        Ok(decode(&answer)?)
    }

    /// Ends it in the middle of whatever it does.
    pub fn stop(&self) {
        self.line.take();
    }

    fn send(&self, request: &Request, onprogress: Callback<Progress>) -> oneshot::Receiver<Answer> {
        let (sender, receiver) = oneshot::channel();
        let (weak, mut line) = (Rc::downgrade(&self.line), self.line.borrow_mut());
        let onevent = Callback::from(move |event| _ = weak.upgrade().map(|line| hear(&line, event)));
        line.questions.push_back((sender, onprogress));
        let engine = line.engine.get_or_insert_with(|| Engine::start(&self.start, onevent));
        engine.send(&messages::Request::Teach(encode(request)));
        receiver
    }
}

fn hear(line: &RefCell<Line>, event: Event) {
    match event {
        Event::Teach(reply) => match decode(&reply).unwrap_or_else(|error| Reply::Done(Err(error))) {
            Reply::Progress(progress) => {
                let watcher = line.borrow().questions.front().map(|(_, watcher)| watcher.clone());
                watcher.unwrap_or_default().emit(progress);
            }
            Reply::Done(answer) => {
                let question = line.borrow_mut().questions.pop_front();
                question.map(|(sender, _)| sender.send(answer.map_err(Trouble::Refused)));
            }
        },
        Event::Failed(reason) => {
            for (sender, _) in line.take().questions {
                _ = sender.send(Err(Trouble::Crashed(reason.clone())));
            }
        }
        _ => {}
    }
}

impl Trouble {
    /// What to tell. Nobody needs to be told of what they have stopped.
    pub fn error(self) -> Option<Error> {
        match self {
            Self::Refused(error) => Some(error),
            Self::Crashed(reason) => Some(Error::new(reason)),
            Self::Stopped => None,
        }
    }
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<String> for Trouble {
    fn from(message: String) -> Self {
        Error::new(message).into()
    }
}
