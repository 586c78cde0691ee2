//! Who the student is, and their hand-in.
//!
//! Each pack has its own record of the id, since the id seeds its data. The name is the browser's.

use super::{Course, Deed, STUDENT, ask, button, form, join, page::workspace, split, tell};
use crate::{
    keep::{self, Keeper},
    store::NAME,
};
use lab::{Pack, normal_id};
use messages::{
    cluster::{count, size},
    course::{Event, Form},
    keep::{NAMED, Summary},
    lesson::Standing,
};

const LABELS: [&str; 2] = ["Student id", "Name"];

/// Whether a pack asks before its first lab opens. Any other asks on handing in.
pub fn is_needed(pack: &Pack) -> bool {
    pack.class.is_some() || pack.is_students_copy()
}

impl Course {
    pub(super) async fn student(&self, key: &str) -> Option<String> {
        self.text(&[STUDENT, key].concat()).await
    }

    pub(super) async fn student_form(&self, key: &str, pack: &Pack, next: Option<String>) -> Form {
        let why = match pack.class {
            Some(_) => {
                "gives each student their own data, which it draws from the id. So check the id before you go on."
            }
            None => "is marked, and your hand-in has to say whose it is.",
        };
        let words = [
            format!("“{}” {why}", pack.title),
            "Use the id by which your instructor knows you. Capitals and spaces do not matter. Both stay in this \
             browser until you hand in."
                .into(),
        ];
        let buttons = [button("Go on", &Deed::Sign(key.into(), next))];
        Form { fields: self.fields(key).await, ..form("Who are you?", words, buttons) }
    }

    /// Gives false if the student has been asked something more.
    pub(super) async fn sign(
        &mut self,
        key: &str,
        id: &str,
        name: &str,
        next: &Option<String>,
        keeper: &mut Keeper,
    ) -> Result<bool, String> {
        let (id, pack) = (tidy_id(id), self.pack(&self.find_kept(key).await?).await?);
        if id.is_empty() {
            ask(self.student_form(key, &pack, next.clone()).await);
            return Ok(false);
        }
        let old = self.student(key).await.filter(|old| normal_id(old) != normal_id(&id));
        if let Some(old) = old.filter(|_| pack.class.is_some()) {
            let started = self.started(key, &pack).await;
            let used: Vec<&str> = started.iter().filter(|it| it.is_used).map(|it| it.title.as_str()).collect();
            if !used.is_empty() {
                let words = [
                    format!("Your data was drawn for `{old}`, and work on it earns no marks for `{id}`."),
                    format!(
                        "So these labs start again, with new data and no ticks: {}. What you did in them is kept \
                         under My work, where you can copy your commands and programs from.",
                        used.join(", ")
                    ),
                ];
                let deed = Deed::StartAgain(key.into(), id, name.into());
                ask(form("Start again with another id?", words, [button("Change the id and start again", &deed)]));
                return Ok(false);
            }
            self.start_again(key, &id, name, keeper).await?;
            return Ok(true);
        }
        self.remember(key, &id, name).await;
        Ok(true)
    }

    pub(super) async fn start_again(
        &mut self,
        key: &str,
        id: &str,
        name: &str,
        keeper: &mut Keeper,
    ) -> Result<(), String> {
        keeper.leave().await;
        tell(Event::Closed);
        let (pack, old) = (self.pack(&self.find_kept(key).await?).await?, self.student(key).await.unwrap_or_default());
        for started in self.started(key, &pack).await {
            keeper.set_aside(&started, &format!("{NAMED}{} (as {old})", started.title)).await?;
        }
        self.remember(key, id, name).await;
        Ok(())
    }

    pub(super) async fn ask_to_hand_in(&mut self, keeper: &mut Keeper) -> Result<(), String> {
        let session = keeper.open.as_mut().ok_or("no lab is open")?;
        let (address, view) = session.lab_address().map(String::from).zip(session.lesson()).ok_or("no lab is open")?;
        let mut words = vec![
            format!(
                "This saves one file, for “{}” alone. You then give it to your instructor: biglab sends nothing.",
                view.lab.title
            ),
            "It holds your id and name, and this lab's workspace: its tables and files, the commands that you typed \
             and their output, your answers, and the hints that you took. Your instructor's biglab runs the checks \
             again, and that gives your mark."
                .into(),
        ];
        let open = view.outline.iter().filter(|step| matches!(step.standing, Standing::Open | Standing::Supplied));
        let open: Vec<&str> = open.map(|step| step.title.as_str()).collect();
        if view.allow.live_checks && !open.is_empty() {
            words.push(format!("You have {} left: {}.", count(open.len() as u64, "step"), open.join(", ")));
        }
        let unsaved = session.unsaved_files();
        if !unsaved.is_empty() {
            words.push(format!("Text that you have not saved is not marked. Save `{}` first.", unsaved.join("`, `")));
        }
        let key = split(&address).0;
        let (mut fields, mut buttons) = (self.fields(key).await, vec![button("Save the file", &Deed::HandIn)]);
        if self.is_seeded(key).await {
            words.push(format!("It is handed in under the id `{}`.", fields.remove(0).1));
            buttons.push(button("That is not my id", &Deed::AskStudent(key.into())));
        }
        ask(Form { fields, ..form("Hand in", words, buttons) });
        Ok(())
    }

    /// `fields` has the name, and before it the id, unless that has seeded the data.
    pub(super) async fn hand_in(&mut self, fields: &[String], keeper: &mut Keeper) -> Result<(), String> {
        let address = keeper.open.as_ref().and_then(|session| session.lab_address()).ok_or("no lab is open")?;
        let key = split(address).0;
        let (id, name) = match fields {
            [id, name] => (tidy_id(id), keep::tidy(name)),
            _ => (self.student(key).await.unwrap_or_default(), keep::tidy(&fields.concat())),
        };
        if id.is_empty() {
            return self.ask_to_hand_in(keeper).await;
        } else if !key.starts_with(super::draft::MARK) {
            self.remember(key, &id, &name).await;
        }
        let made = keeper.open.as_ref().and_then(|session| session.hand_in(&id, &name)).ok_or("no lab is open")?;
        keeper.offer_file(&made.file_name, &made.bytes)?;
        let (name, size, left_out) = (made.file_name, size(made.bytes.len() as u64), made.left_out.join(" "));
        let news = format!(
            "`{name}` ({size}) is among your downloads. Give that file to your instructor. If you do more, hand in \
             again. {left_out}"
        );
        tell(Event::News(news, None));
        Ok(())
    }

    async fn is_seeded(&mut self, key: &str) -> bool {
        let Ok(kept) = self.find_kept(key).await else { return false };
        self.pack(&kept).await.is_ok_and(|pack| pack.class.is_some())
    }

    async fn started(&self, key: &str, pack: &Pack) -> Vec<Summary> {
        let workspaces = self.store.list().await.unwrap_or_default();
        pack.lab_ids().filter_map(|id| workspace(&join(key, id), &workspaces)).cloned().collect()
    }

    /// The id that another pack was given is the best guess.
    async fn fields(&self, key: &str) -> Vec<(String, String)> {
        let mut id = self.student(key).await;
        if let (None, Some(other)) = (&id, self.store.keys(STUDENT).await.unwrap_or_default().last()) {
            id = self.text(other).await;
        }
        LABELS
            .into_iter()
            .zip([id, self.text(NAME).await])
            .map(|(label, it)| (label.into(), it.unwrap_or_default()))
            .collect()
    }

    /// What cannot be stored lasts as long as the tab, and the page says already that nothing is being saved.
    async fn remember(&self, key: &str, id: &str, name: &str) {
        _ = self.store.put(&[STUDENT, key].concat(), id.as_bytes()).await;
        _ = self.store.put(NAME, keep::tidy(name).as_bytes()).await;
    }

    async fn text(&self, key: &str) -> Option<String> {
        String::from_utf8(self.store.get(key).await.ok()??).ok().filter(|text| !text.is_empty())
    }
}

fn tidy_id(id: &str) -> String {
    keep::tidy(id).split_whitespace().collect()
}
