//! The class's side: hand-ins go in, and marks, common mistakes and feedback come out.

mod downloads;
mod grade;
mod lists;
mod student;
mod table;

use grading::{Class, Roster, Table, text::count};
use messages::teach::Files;
use page::{
    tabs::{tab, tab_list},
    view::choice,
};
use yew::prelude::*;

use crate::{
    desk::Desk,
    draft::{HAND_INS, ROSTER},
    widgets::{button, mistake, picker, progress, warning},
};
pub use grade::Grading;

/// What the instructor looks at.
#[derive(Clone, Default, PartialEq)]
pub struct View {
    lab: String,
    list: List,
    /// A student's id, and the place of a step.
    chosen: Option<(String, usize)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum List {
    #[default]
    Marks,
    Mistakes,
    Written,
    Missing,
    Files,
}

pub fn take(desk: &Desk, files: Files) {
    desk.keep(|draft| files.into_iter().for_each(|(name, bytes)| draft.add(&format!("{HAND_INS}{name}"), bytes)));
    desk.change().shows_class = true;
    desk.grade();
}

fn take_roster(desk: &Desk, files: Files) {
    let Some(bytes) = files.into_values().next() else { return };
    match Roster::read(&bytes) {
        Ok(roster) => {
            desk.keep(|draft| draft.put(ROSTER, bytes.into_vec()));
            desk.app.tell(Some(format!("The roster has {}.", count(roster.people.len(), "student"))));
            desk.make_table();
        }
        Err(reason) => desk.app.complain(format!("That is no roster: {reason}.")),
    }
}

fn chosen_lab<'a>(class: &'a Class, view: &View) -> Option<&'a Table> {
    class.labs.iter().find(|table| table.lab == view.lab).or(class.labs.first())
}

/// What follows the tabs.
pub fn head(desk: &Desk) -> Html {
    let grading = &desk.state().grading;
    let Some((class, table)) =
        grading.class.as_ref().and_then(|class| Some((class, chosen_lab(class, &grading.view)?)))
    else {
        return Html::default();
    };
    let labs: Vec<_> = class.labs.iter().map(|table| table.lab.clone()).collect();
    let at = labs.iter().position(|lab| *lab == table.lab).unwrap_or_default();
    let onchoose =
        desk.on(move |desk, at: usize| desk.change().grading.view = View { lab: labs[at].clone(), ..View::default() });
    let facts = format!("{} · median {}", count(table.rows.len(), "student"), table.median);
    html! {
        <>
            if class.labs.len() > 1 {
                {choice("Lab", class.labs.iter().map(|table| table.title.clone()).collect(), at, onchoose)}
                <p class="muted grow">{facts}</p>
            } else {
                <p class="muted grow">{format!("{}, version {} · {facts}", table.title, table.version)}</p>
            }
            <button class="outlined" disabled={!desk.is_graded()} onclick={desk.on(|desk, _| downloads::show(desk))}>
                {"Download marks…"}
            </button>
        </>
    }
}

pub fn pane(desk: &Desk) -> Html {
    let grading = &desk.state().grading;
    let has_files = desk.state().draft.within(HAND_INS).next().is_some();
    html! {
        <div class="teach-class">
            {inbox(desk, has_files)}
            if has_files { {lists(desk, grading.class.as_ref(), &grading.view)} }
        </div>
    }
}

fn inbox(desk: &Desk, has_files: bool) -> Html {
    let state = desk.state();
    let (grading, (done, of)) = (&state.grading, state.grading.progress());
    let class = grading.class.as_deref();
    let counted = class.map_or(0, |class| class.rows().count());
    let grade = |label| button("outlined", label, desk.on(|desk, _| desk.grade()));
    let (headline, rest, control) = if !has_files {
        ("Drop hand-ins here:".into(), " files, a folder, or Moodle's or Canvas's zip. Nothing is uploaded.", None)
    } else if grading.is_running() {
        let stop = desk.on(|desk, _| {
            desk.change().grading.stop();
            desk.make_table();
        });
        let control = html! { <>{progress("Grading", done, of)}{button("outlined", "Stop", stop)}</> };
        (format!("Grading: {done} of {of}"), "", Some(control))
    } else if !desk.is_graded() {
        ("Not all files are graded.".into(), "", Some(grade("Grade them")))
    } else if grading.edits != state.edits {
        ("The pack has changed since these marks.".into(), " Your own marks are kept.", Some(grade("Regrade")))
    } else {
        (format!("{} read, {counted} graded by rerunning.", count(of, "file")), " Nothing was uploaded.", None)
    };
    let set_aside = class.map_or(&[][..], |class| &class.set_aside);
    let shared = class.map_or(0, |class| class.rows().filter(|(_, row)| !row.shares_history_with.is_empty()).count());
    html! {
        <div class={classes!("teach-inbox", (!has_files).then_some("empty"))}>
            <div class="row"><p class="grow" role="status" aria-label="Grading" aria-busy={grading.is_running().to_string()}><b>{headline}</b>{rest}</p>{control}</div>
            {grading.problem.as_ref().map(|problem| mistake(desk, problem))}
            if let Some(first) = set_aside.first() {
                {warning(&format!("{} set aside. `{}`: {}.", count(set_aside.len(), "file"), first.file, first.reason))}
            }
            if shared > 0 { {warning(&format!("{shared} hand-ins share a history. See their notes."))} }
            for text in class.iter().filter(|_| desk.is_graded()).flat_map(|class| &class.warnings).take(5) { {warning(text)} }
            <div class="row">
                {picker(&desk.app, "Choose files", false, desk.on(take))}
                {picker(&desk.app, "Choose a folder", true, desk.on(take))}
                {picker(&desk.app, "Choose a roster", false, desk.on(take_roster))}
            </div>
        </div>
    }
}

fn lists(desk: &Desk, class: Option<&std::rc::Rc<Class>>, view: &View) -> Html {
    let set_aside = class.map_or(&[][..], |class| &class.set_aside);
    let Some((class, table)) = class.and_then(|class| Some((class, chosen_lab(class, view)?))) else {
        return lists::files(desk, set_aside);
    };
    let unmarked = table.rows.iter().map(|row| row.unmarked as usize).sum();
    let tabs = [
        (List::Marks, "Marks", 0),
        (List::Mistakes, "Common mistakes", table.mistakes.len()),
        (List::Written, "Written answers", unmarked),
        (List::Missing, "Missing", table.missing.len()),
        (List::Files, "Files", set_aside.len()),
    ];
    let tabs = tabs.map(|(list, name, number)| {
        let label = html! { <>{name}if number > 0 { <span class="teach-count">{number}</span> }</> };
        tab(label, list == view.list, desk.on(move |desk, _| desk.change().grading.view.list = list))
    });
    let body = match view.list {
        List::Marks => html! {
            <>
                <table::Marks desk={desk.clone()} class={class.clone()} view={view.clone()} />
                {student::panel(desk, table, view)}
            </>
        },
        List::Mistakes => lists::mistakes(desk, table),
        List::Written => lists::written(desk, table),
        List::Missing => lists::missing(desk, table),
        List::Files => lists::files(desk, set_aside),
    };
    html! { <><div class="strip teach-lists">{tab_list("The class", tabs)}</div>{body}</> }
}

/// Shows one step of one student.
fn choose(desk: &Desk, student: &str, step: usize) -> Callback<MouseEvent> {
    let student = student.to_owned();
    desk.on(move |desk, _| {
        let view = &mut desk.change().grading.view;
        (view.list, view.chosen) = (List::Marks, Some((student.clone(), step)));
    })
}
