//! The three ways to students: a file, a link, a whole site. None is open before the self-test has passed.

use messages::teach::{Bytes, Files, Outline, Request};
use page::code::with_code;
use yew::prelude::*;

use super::self_test;
use crate::{
    desk::{Desk, Props},
    draft::next_version,
    widgets::{Form, button, download, field, mistake, passed, picker, progress, random, sheet, switch, warning},
    worker::Trouble,
};

pub fn show(desk: &Desk) {
    if desk.state().fresh_test().is_none() {
        desk.test();
    }
    desk.show(|desk| sheet(&desk.app, "Publish", html! { <Publish desk={desk.clone()} /> }));
}

#[component]
fn Publish(Props { desk }: &Props) -> Html {
    let (keeps_course, others, address) = (use_state(|| true), use_state(Files::new), use_state(String::new));
    let state = desk.state();
    let Some(outline) = state.outline.as_ref().filter(|_| state.mistake.is_none()) else {
        return html! { <><p>{"A pack with a mistake cannot be published."}</p>for error in state.mistakes() { {mistake(desk, error)} }</> };
    };
    let is_ready = state.is_read() && state.fresh_test().is_some_and(|test| test.has_passed());
    let file = format!("{}.zip", outline.id);

    let onaddress = address.setter();
    let oninput = move |event: InputEvent| onaddress.set(Form::of(&event).text("address"));
    let (oncourse, onothers, chosen) = (keeps_course.setter(), others.setter(), (*others).clone());
    let add = Callback::from(move |files: Files| onothers.set(chosen.clone().into_iter().chain(files).collect()));
    let (keep_course, more) = (*keeps_course, others.clone());
    let site = desk.on(move |desk, _| publish(desk, Some((more.values().cloned().collect(), keep_course))));
    html! {
        <>
            {readiness(desk)}
            {version(desk, outline)}
            {exam(desk, outline)}
            <fieldset class="teach-choices" disabled={!is_ready}>
                <section>
                    <h3>{"As a file"}</h3>
                    <p>{"Put it in your course's Moodle or Canvas. Students drop it on any biglab page."}</p>
                    <div class="row">{button("primary", "Download the pack", desk.on(|desk, _| publish(desk, None)))}</div>
                </section>
                <section>
                    <h3>{"As a link"}</h3>
                    <p>
                        {with_code(&format!(
                            "Download `{file}`, and put it beside this site's `index.html`, or at an `https://` address that \
                             other sites may read, such as GitHub Pages. An address behind a login does not work."
                        ))}
                    </p>
                    <form class="row" {oninput} onsubmit={|event: SubmitEvent| event.prevent_default()}>
                        {field("Its address", "address", &file, false)}
                    </form>
                    <p>{"Give students "}<output aria-label="Link">{link(if address.is_empty() { &file } else { &address })}</output></p>
                </section>
                <section>
                    <h3>{"As a whole site"}</h3>
                    <p>{"biglab with your pack built in. Unpack it on any web server, and give students that address."}</p>
                    {switch("Keep the built-in course", keep_course, Callback::from(move |keep| oncourse.set(keep)))}
                    <div class="row">
                        {button("outlined", "Download the site", site)}
                        {picker(&desk.app, "Add other published packs", false, add)}
                        for name in others.keys() { <code>{name}</code> }
                    </div>
                </section>
            </fieldset>
        </>
    }
}

fn readiness(desk: &Desk) -> Html {
    let state = desk.state();
    let test = state.fresh_test();
    html! {
        <div role="status" aria-label="Readiness">
            <p class="row">
                {test.filter(|test| test.has_passed()).map(|_| passed("passed"))}
                {"Self-test: "}{self_test::summary(&state)}
                if let Some(test) = test.filter(|test| test.outcome.is_none()) {
                    {progress("Self-test", test.progress.done as usize, test.progress.of as usize)}
                } else if test.is_none_or(|test| !test.has_passed()) {
                    {" It must pass first."}
                }
            </p>
            for error in state.mistakes().take(3) { {mistake(desk, error)} }
        </div>
    }
}

fn version(desk: &Desk, Outline { version, .. }: &Outline) -> Html {
    if !desk.state().draft.has_used(version) {
        return html! { <p>{format!("This is version {version}. When you publish a change, raise the version first.")}</p> };
    }
    let next = next_version(version);
    let label = format!("Raise it to {next}");
    let raise = desk.on(move |desk, _| set(desk, "version", &format!("{next:?}")));
    let words = format!(
        "The pack has changed, but is still version {version}. Raise it, so that students are told and hand-ins can \
         be told apart. Students keep their progress."
    );
    html! { <div class="row teach-remind">{warning(&words)}{button("outlined", label, raise)}</div> }
}

fn set(desk: &Desk, key: &str, value: &str) {
    desk.edit(|draft| draft.set_in_manifest(key, value));
    desk.test();
}

fn exam(desk: &Desk, outline: &Outline) -> Html {
    let code = desk.state().draft.code().map(String::from);
    let onlock = desk.on(|desk, is_locked| match is_locked {
        true => desk.run("Making a code", async |desk| {
            let code: String = desk.app.helper.ask(Request::Code(random())).await?;
            desk.keep(|draft| draft.lock(&code));
            Ok(())
        }),
        false => desk.keep(|draft| draft.unlock()),
    });
    let onrelease = desk.on(|desk, is_released: bool| set(desk, "released", &is_released.to_string()));
    html! {
        <div class="column">
            {switch("Encrypt it for an exam", code.is_some(), onlock)}
            if let Some(code) = code {
                <p>
                    {"Read this code out when the exam starts: "}<output aria-label="Exam code">{code}</output>
                    {" It is kept with the draft. Whoever has heard it can pass it on."}
                </p>
            }
            if desk.state().draft.within("pack/private/").next().is_some() {
                {switch("Release the private part: students get the hidden checks and the solutions", outline.is_released, onrelease)}
            }
        </div>
    }
}

fn link(address: &str) -> String {
    let here = gloo::utils::window().location();
    let (origin, path) = (here.origin().unwrap_or_default(), here.pathname().unwrap_or_default());
    let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
    let address = String::from(js_sys::encode_uri_component(address.trim())).replace("%2F", "/").replace("%3A", ":");
    format!("{origin}{folder}?pack={address}")
}

/// A site takes other packs, and whether to keep the course.
fn publish(desk: &Desk, site: Option<(Vec<Bytes>, bool)>) {
    desk.run("Building", async |desk| -> Result<(), Trouble> {
        let outline = desk.outline().await?;
        let (pack, code) = (desk.state().draft.pack(), desk.state().draft.code().map(String::from));
        let zip: Bytes = desk.app.helper.ask(Request::Build { pack, code, random: random() }).await?;
        let (name, zip) = match site {
            None => (format!("{}.zip", outline.id), zip),
            Some((others, keep_course)) => {
                let packs = [zip].into_iter().chain(others).collect();
                (format!("{}-site.zip", outline.id), desk.app.helper.ask(Request::Site { packs, keep_course }).await?)
            }
        };
        download(&name, &zip);
        desk.keep(|draft| draft.note_published(&outline.version));
        Ok(())
    });
}
