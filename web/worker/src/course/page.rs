//! What the course page shows. It opens no workspace: the store's list has each one's progress.

use super::{Course, Deed, button, join, sentence, student};
use lab::Pack;
use messages::{
    course::{self, Card, Page},
    keep::Summary,
    lesson::LabLink,
};

impl Course {
    pub(super) async fn page(&mut self) -> Page {
        let (kept, workspaces) = (self.kept().await, self.store.list().await.unwrap_or_default());
        let mut packs = Vec::new();
        for each in kept.iter().filter(|kept| !kept.is_removed) {
            let (key, mut about) = (&each.key, sentence(&each.origin()));
            let (mut labs, mut buttons) = (Vec::new(), Vec::new());
            match self.pack(each).await {
                _ if each.is_locked => {
                    about += " It is locked until you have its code.";
                    buttons.push(button("Enter the code", &Deed::AskCode(key.clone())));
                }
                Err(reason) => about += &format!(" {}", sentence(&reason)),
                Ok(pack) => {
                    labs = cards(key, &pack, &workspaces);
                    if let Some(id) = self.student(key).await.filter(|_| student::is_needed(&pack)) {
                        about += &format!(" Your id is `{id}`.");
                        buttons.push(button("Change id or name", &Deed::AskStudent(key.clone())));
                    }
                }
            }
            if self.exam(&kept) == Some(each) {
                about += " It hides the built-in course.";
            }
            if !self.is_on_site(each) {
                buttons.push(button("Remove", &Deed::AskToRemove(key.clone())));
            }
            packs.push(course::Pack { title: each.title.clone(), about, labs, buttons });
        }
        for pack in self.course(&kept) {
            let (title, labs) = (pack.title.clone(), cards("", pack, &workspaces));
            packs.push(course::Pack { title, about: "Built in.".into(), labs, buttons: Vec::new() });
        }
        let cards: Vec<&Card> = packs.iter().flat_map(|pack| &pack.labs).collect();
        Page { next: next(&cards, &workspaces).cloned(), packs }
    }
}

pub fn workspace<'a>(address: &str, workspaces: &'a [Summary]) -> Option<&'a Summary> {
    workspaces.iter().find(|workspace| workspace.name.strip_prefix("lab/") == Some(address))
}

fn cards(key: &str, pack: &Pack, workspaces: &[Summary]) -> Vec<Card> {
    let card = |lab: LabLink| {
        let lab = LabLink { id: join(key, &lab.id), ..lab };
        let done = workspace(&lab.id, workspaces).and_then(|it| it.progress).map_or(0, |(done, _)| done);
        Card { done: done.min(lab.steps), lab }
    };
    pack.outline().into_iter().map(card).collect()
}

/// The first unfinished lab from the one that was last worked in, or else from the top.
fn next<'a>(cards: &[&'a Card], workspaces: &[Summary]) -> Option<&'a Card> {
    let place = |it: &Summary| cards.iter().position(|card| it.name.strip_prefix("lab/") == Some(&card.lab.id));
    let last = workspaces.iter().filter(|it| it.is_used).find_map(place).unwrap_or(0);
    cards[last..].iter().chain(cards).find(|card| card.done < card.lab.steps).copied()
}
