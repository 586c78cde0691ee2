//! The picture of the cluster.
//!
//! The engine sends scenes: one for now, and one for each earlier step of the last command. The pane only chooses
//! which of them to draw, so playing a split is a matter of counting from 0 to 3.

mod contents;
pub mod dom;
mod keys;
mod links;
mod server;
mod steps;
mod text;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use messages::cluster::{Caption, Query, Scene, Step, View};
use yew::prelude::*;

use crate::icon::{Icon, icon};
use crate::view::{caption, text_button};
use dom::{in_field, move_focus, prefers_reduced_motion, reveal};
use links::Links;

const STEP_MS: u32 = 200;
const STORY_MS: u32 = 1000;
/// Commands that follow each other faster than this were pasted, and are not played.
const PASTED_MS: f64 = 150.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<View>,
    pub onquery: Callback<Query>,
    pub onbash: Callback<String>,
}

#[derive(Default)]
pub struct ClusterPane {
    /// The step on show. `None` is the outcome, under the command's own caption.
    step: Option<usize>,
    /// Set while the steps advance by themselves.
    timer: Option<Timeout>,
    last_command_at: f64,
    as_text: bool,
    /// On a phone, the servers that did not change are shown too.
    unfolded: bool,
    /// The next render scrolls to the region that changed or was chosen.
    reveal: bool,
    picture: NodeRef,
    links: Links,
}

#[derive(Clone, Copy)]
pub enum Action {
    Show(usize),
    Back,
    Forward,
    Replay,
    Advance,
    ToggleText,
    ToggleFold,
}

/// Makes the handlers that ask the engine for another view.
#[derive(Clone)]
struct Asker {
    view: Rc<View>,
    onquery: Callback<Query>,
    onbash: Callback<String>,
}

impl Asker {
    fn ask(&self, change: impl FnOnce(&mut Query)) {
        let mut query = self.view.query.clone();
        change(&mut query);
        if query != self.view.query {
            self.onquery.emit(query);
        }
    }

    fn onclick(&self, change: impl Fn(&mut Query) + 'static) -> Callback<MouseEvent> {
        let asker = self.clone();
        Callback::from(move |_| asker.ask(&change))
    }
}

impl Props {
    fn asker(&self) -> Asker {
        Asker { view: self.view.clone(), onquery: self.onquery.clone(), onbash: self.onbash.clone() }
    }

    fn steps(&self) -> &[Step] {
        self.view.story.as_ref().map_or(&[], |story| &story.steps)
    }
}

impl Component for ClusterPane {
    type Message = Action;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let view = &ctx.props().view;
        self.reveal = *view != old.view && view.query.source == old.view.query.source;
        if view.query == old.view.query && *view != old.view {
            let now = js_sys::Date::now();
            let pasted = now - std::mem::replace(&mut self.last_command_at, now) < PASTED_MS;
            (self.step, self.timer) = (None, None);
            if !pasted && !self.as_text && !prefers_reduced_motion() {
                self.play(ctx, 0);
            }
            // The picture follows each new command, whatever was chosen before it.
            ctx.props().asker().ask(|query| (query.table, query.region, query.row) = (None, None, None));
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, action: Action) -> bool {
        let last = ctx.props().steps().len().saturating_sub(1);
        let current = self.step.unwrap_or(last);
        match action {
            Action::Show(step) => self.hold(step),
            Action::Back => self.hold(current.saturating_sub(1)),
            Action::Forward => self.hold(last.min(current + 1)),
            Action::Replay if prefers_reduced_motion() => self.hold(0),
            Action::Replay => self.play(ctx, 0),
            Action::Advance if self.timer.is_some() => self.play(ctx, current + 1),
            Action::Advance => return false,
            Action::ToggleText => self.as_text ^= true,
            Action::ToggleFold => self.unfolded ^= true,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (view, asker, link) = (&ctx.props().view, ctx.props().asker(), ctx.link());
        let step = self.step.and_then(|step| ctx.props().steps().get(step));
        let scene = step.and_then(|step| step.scene.as_ref()).unwrap_or(&view.scene);
        // While steps fly past, the caption stands still, so that it is announced once.
        let held = step.filter(|_| self.timer.is_none());
        let words = match held {
            Some(step) => Caption { fact: format!("{}.", step.name), lesson: step.lesson.clone() },
            None => view.caption.clone(),
        };
        let onkeydown = link.batch_callback(|event: KeyboardEvent| match event.key().as_str() {
            _ if in_field(&event) => None,
            "[" => Some(Action::Back),
            "]" => Some(Action::Forward),
            _ => None,
        });
        html! {
            <div class={classes!("view", "cluster", held.map(|_| "held"))} {onkeydown}>
                {caption(&words)}
                <div class="view-tools">
                    <ul class="cluster-roles" aria-label="Who knows what">{for scene.roles.iter().map(server::role)}</ul>
                    <button class="view-switch" role="switch" aria-checked={view.query.system.to_string()}
                        onclick={asker.onclick(|query| query.system ^= true)}>
                        {"System tables"}
                    </button>
                    {text_button(self.as_text, link.callback(|_| Action::ToggleText))}
                </div>
                <div class="cluster-body">
                    if self.as_text {
                        {text::scene(scene, &asker)}
                    } else if !scene.servers.is_empty() {
                        {self.picture(ctx, scene, &asker)}
                    }
                    if let Some(contents) = &view.contents {
                        {contents::panel(contents, &self.picture, &asker)}
                    }
                </div>
                if let Some(story) = &view.story {
                    {steps::bar(story, self.step, &link.callback(|action| action))}
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.links.follow(self.picture.cast());
        if std::mem::take(&mut self.reveal) {
            self.picture.cast().as_ref().and_then(reveal);
        }
    }
}

impl ClusterPane {
    fn hold(&mut self, step: usize) {
        (self.step, self.timer, self.reveal) = (Some(step), None, true);
    }

    fn play(&mut self, ctx: &Context<Self>, step: usize) {
        let (steps, link) = (ctx.props().steps().len(), ctx.link().clone());
        self.reveal = true;
        self.step = (step + 1 < steps).then_some(step);
        self.timer = self
            .step
            .map(|_| Timeout::new(STEP_MS.min(STORY_MS / steps as u32), move || link.send_message(Action::Advance)));
    }

    fn picture(&self, ctx: &Context<Self>, scene: &Scene, asker: &Asker) -> Html {
        let folded = server::folded(&asker.view.scene);
        let picture = self.picture.clone();
        let onkeydown = move |event: KeyboardEvent| {
            picture.cast().and_then(|picture| move_focus(&picture, &event));
        };
        html! {
            <div ref={&self.picture} class={classes!("cluster-picture", self.unfolded.then_some("unfolded"))}
                role="group" aria-label="Picture. Arrow keys move, Enter opens." tabindex="0" {onkeydown}>
                if let Some(master) = &scene.master {
                    {server::master(master)}
                }
                if let Some(keys) = &scene.keys {
                    {keys::key_space(keys, asker)}
                } else {
                    {keys::placeholder()}
                }
                {server::legend(scene)}
                <div class="cluster-servers">
                    for server in &scene.servers {
                        {server::server(server, folded.iter().any(|folded| folded.name == server.name), asker)}
                    }
                    if !folded.is_empty() {
                        <button class="cluster-fold" aria-expanded={self.unfolded.to_string()}
                            onclick={ctx.link().callback(|_| Action::ToggleFold)}>
                            {server::summary(&folded)}{icon(Icon::ChevronDown)}
                        </button>
                    }
                </div>
                <svg class="cluster-links" aria-hidden="true"><path /><path class="changed" /></svg>
            </div>
        }
    }
}
