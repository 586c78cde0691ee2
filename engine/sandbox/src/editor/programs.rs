//! `nano`, `vi` and their kind. Each opens the page's editor, and waits until its files are closed.

use super::Editor;
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::{future::poll_fn, task::Poll};
use messages::{
    Hint,
    files::{Disk, Place},
};
use process::{Exit, Process, Programs};

const NAMES: [&str; 6] = ["nano", "vi", "vim", "gedit", "emacs", "code"];
/// The options that take a value in nano or vi.
const VALUED: [&str; 6] = ["-T", "-Y", "-r", "-u", "--cmd", "--tabsize"];

pub fn install(programs: &mut Programs, editor: &Rc<Editor>) {
    for name in NAMES {
        let editor = editor.clone();
        programs.register(name, move |process| run(process, name, editor.clone()));
    }
}

async fn run(process: Process, name: &str, editor: Rc<Editor>) -> Exit {
    let waiter = Rc::new(String::from(name));
    if let Err((complaint, hint)) = open(&process, &editor, &waiter) {
        process.complain(format!("{name}: {complaint}")).await?;
        hint.into_iter().for_each(|hint| process.hint(hint));
        return Ok(1);
    }
    // Each open file holds a weak pointer to `waiter`. The scheduler looks again after whatever the page does.
    let is_done = || name == "code" || Rc::weak_count(&waiter) == 0;
    poll_fn(|_| if is_done() { Poll::Ready(Ok(0)) } else { Poll::Pending }).await
}

fn open(process: &Process, editor: &Editor, waiter: &Rc<String>) -> Result<(), (String, Option<Hint>)> {
    let is_file = |pair: &&[String]| !pair[1].starts_with(['-', '+']) && !VALUED.contains(&pair[0].as_str());
    let names: Vec<&str> = process.args.windows(2).filter(is_file).map(|pair| pair[1].as_str()).collect();
    let refuse = |complaint: &str, hint: String| Err((complaint.into(), Some(Hint::new(hint))));
    if !editor.has_page.get() {
        let hint = format!(
            "Only biglab's web page has an editor. Here, write the file with `cat > {} <<'EOF'`, its lines and a last \
             line `EOF`, or change it with `sed -i`.",
            names.first().unwrap_or(&"FILE")
        );
        return refuse("an editor without the web page is not supported in biglab", hint);
    } else if names.is_empty() {
        let hint = format!("Name the file first, as in `{waiter} notes.txt`. It need not exist yet.");
        return refuse("editing without a file name is not supported in biglab", hint);
    }
    for name in names {
        let (path, disk) = (process.resolve(name), &process.system.disk);
        let folder = fs::path::split(&path).0;
        if disk.get(&path).is_ok_and(|node| node.is_folder()) {
            return refuse(
                &format!("{name}: Is a directory"),
                "Name a file, or look through the folder in the Files view.".into(),
            );
        } else if !disk.get(folder).is_ok_and(|node| node.is_folder()) {
            let hint = format!("There is no folder `{folder}` on the local disk to save it in. `mkdir -p` makes one.");
            return refuse(&format!("{name}: No such file or directory"), hint);
        }
        let place = Place { disk: Disk::Local, path };
        editor.open(&process.system, place, process.user(), Rc::downgrade(waiter)).map_err(|reason| (reason, None))?;
    }
    Ok(())
}
