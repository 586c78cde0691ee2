//! Answers the instructor's page, with the same library calls as the `biglab` command.
//!
//! Each answer is worked out in one go. The page keeps a worker for each kind of long task, and stops one by ending it.

mod drafts;
mod packs;

use crate::{scope::post, store::Store};
use grading::Grader;
use lab::{Error, Pack, archive};
use messages::{
    Event,
    teach::{Bytes, Files, Reply, Request, Submission, decode, encode},
};
use std::{pin::Pin, rc::Rc};

/// What a worker remembers between requests. It is boxed, like the future, so that all of this module's code can stay
/// out of the engine's first download.
pub type Memory = Option<Box<dyn FnMut(Submission) -> Vec<u8>>>;

#[inline(never)]
pub fn serve<'a>(
    store: &'a Store,
    memory: &'a mut Memory,
    request: &'a [u8],
) -> Pin<Box<dyn Future<Output = ()> + 'a>> {
    Box::pin(async move { reply(&Reply::Done(answer(store, memory, request).await.map(Bytes::from))) })
}

async fn answer(store: &Store, grade: &mut Memory, request: &[u8]) -> Result<Vec<u8>, Error> {
    Ok(match decode(request)? {
        Request::List => encode(&drafts::list(store).await.map_err(Error::new)?),
        Request::Load(id) => encode(&drafts::load(store, &id).await.map_err(Error::new)?),
        Request::Save { head, after, put, delete } => {
            encode(&drafts::save(store, head, after, put, delete).await.map_err(Error::new)?)
        }
        Request::Forget(id) => encode(&drafts::forget(store, &id).await.map_err(Error::new)?),

        Request::New(title) => encode(&sent(authoring::template(&title))),
        Request::Shelf => encode(&packs::shelf().await?),
        Request::Open { files, code } => encode(&packs::open(taken(files), code)?),
        Request::Import { name, handout, supplied } => encode(&packs::import(&name, &handout, &taken(supplied))?),
        Request::Read(pack) => encode(&packs::outline(read(pack)?)?),
        Request::SelfTest(pack) => encode(&packs::self_test(read(pack)?)),
        Request::Record { pack, lab, title, commands } => encode(&packs::record(read(pack)?, &lab, &title, &commands)?),
        Request::Stage { pack, hand_in } => encode(&packs::stage(store, &taken(pack), hand_in).await?),

        Request::Code(random) => encode(&authoring::new_code(random)),
        Request::Build { pack, code, random } => {
            let edition =
                code.as_ref().map_or(authoring::Edition::Student, |code| authoring::Edition::Locked { code, random });
            encode(&Bytes::from(authoring::build(&taken(pack), edition)?))
        }
        Request::Site { packs, keep_course } => encode(&packs::site(packs, keep_course).await?),
        Request::Zip(files) => encode(&Bytes::from(archive::zip(&taken(files)))),

        Request::Unpack(name, bytes) => encode(&unpack(&name, bytes)),
        Request::GradeWith(pack) => {
            let mut grader = Grader::new(read(pack)?).map_err(Error::new)?;
            *grade = Some(Box::new(move |Submission { file, bytes }| {
                encode(&grader.grade(&grading::Submission { file, bytes: bytes.map(Bytes::into_vec) }))
            }));
            Vec::new()
        }
        Request::Grade(submission) => grade.as_mut().ok_or(Error::new("no pack has been chosen"))?(submission),
    })
}

fn unpack(name: &str, bytes: Bytes) -> Vec<Submission> {
    let found = if archive::is_litter(name) { Vec::new() } else { grading::unpack(name, bytes.into_vec()) };
    found.into_iter().map(|it| Submission { file: it.file, bytes: it.bytes.map(Bytes::from) }).collect()
}

fn reply(reply: &Reply) {
    post(&[Event::Teach(encode(reply))]);
}

fn read(pack: Files) -> Result<Rc<Pack>, Error> {
    Pack::read(taken(pack)).map(Rc::new)
}

fn taken(files: Files) -> archive::Files {
    files.into_iter().map(|(path, bytes)| (path, bytes.into_vec())).collect()
}

fn sent(files: archive::Files) -> Files {
    files.into_iter().map(|(path, bytes)| (path, bytes.into())).collect()
}
