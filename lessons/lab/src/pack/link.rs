//! Joins a lab's prose, its rules and its private part into one plan, for one student.

use std::rc::Rc;

use messages::{
    Language, files,
    lesson::{Block, LabLink, Text},
};

use super::{
    Check, CheckForm, Expectation, Files, Id, Machine, Offer, Pack, Privacy, Reader, Rules, Script, Seed, Step,
    archive::MAX_BYTES,
    data::{self, Declarations, Variables},
    markdown::{self, Piece},
    private::{Gap, is_private},
    script::Named,
    source::Source,
    verify,
};
use crate::{Error, Place};

/// A lab with one student's variables in it.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub id: String,
    pub title: String,
    pub summary: Text,
    pub minutes: u32,
    pub prompt: Language,
    pub is_handout: bool,
    pub setup: Option<Script>,
    pub setup_place: Place,
    pub prefill: Option<String>,
    pub machine: Machine,
    pub steps: Vec<Step>,
    /// How many steps start on a machine that the solutions at hand can build. The end counts as one.
    pub reachable: usize,
    pub variables: Variables,
    /// The student's, and what it has in common with their classmates'.
    pub seed: Seed,
    pub class_seed: Seed,
    data: Vec<data::File>,
    files: Rc<Files>,
}

pub fn lab(pack: &Pack, id: &str, student: &str, reader: Reader) -> Result<Plan, Error> {
    let open = |name| {
        let path = format!("{id}/{name}");
        Source::open(&pack.files, &path)?.ok_or_else(|| Error::new(format!("there is no file {path}")))
    };
    let (prose, toml) = (open("lab.md")?, open("lab.toml")?);
    let class_seed = Seed::default().with(pack.class.as_deref().unwrap_or_default()).with(id);
    let seed = class_seed.with(&crate::normal_id(student));
    let variables = draw_variables(&toml, seed)?;
    let (prose, toml) = (prose.fill(&variables), toml.fill(&variables));

    let Rules { minutes, prompt, handout, setup, prefill, machine, files: data, steps, .. } = toml.toml()?;
    let mut plan = Plan {
        id: id.into(),
        minutes,
        prompt: prompt.map_or(Language::HBase, |prompt| prompt.0),
        is_handout: handout,
        prefill,
        machine: machine.over(&pack.machine),
        variables,
        seed,
        class_seed,
        data,
        files: pack.files.clone(),
        ..Plan::default()
    };
    plan.verify_data(&toml, &prose)?;
    plan.setup_place = toml.place(setup.as_ref().map_or(0, |setup| setup.0));
    if let Some(mut setup) = setup {
        plan.resolve(&mut setup.1, id, None).map_err(|fault| plan.setup_place.error(fault))?;
        plan.setup = Some(setup.1);
    }
    toml.distinct(steps.iter().map(|step| &step.id))?;
    plan.arrange(steps, &prose, &toml, pack.format)?;

    let sees_all = reader == Reader::Instructor || pack.released;
    if let Some(private) = Source::open(&pack.files, &format!("private/{id}/lab.toml"))?.filter(|_| sees_all) {
        plan.add_private(&private.fill(&plan.variables), &prose)?;
    }
    let mut is_lost = false;
    for step in &mut plan.steps {
        plan.reachable += usize::from(!is_lost);
        let gap = pack.withheld.gap(id, step.id()).filter(|_| !sees_all || pack.is_students_copy());
        Gap::apply(gap, step, handout, &mut is_lost);
        verify::step(step, &toml)?;
    }
    plan.reachable += usize::from(!is_lost);
    toml.distinct(plan.steps.iter().flat_map(|step| &step.questions).map(|question| &question.id))?;
    Ok(plan)
}

fn draw_variables(toml: &Source, seed: Seed) -> Result<Variables, Error> {
    if !toml.text.contains("variables") {
        return Ok(Vec::new());
    }
    let Declarations { variables } = toml.toml()?;
    let drawn = variables.0.into_iter().map(|(name, draw)| {
        let value = draw.1.variable(&name, seed).map_err(|fault| toml.place(draw.0).error(fault))?;
        Ok((name, value))
    });
    drawn.collect()
}

impl Plan {
    pub fn link(&self) -> LabLink {
        LabLink {
            id: self.id.clone(),
            title: self.title.clone(),
            summary: self.summary.clone(),
            minutes: self.minutes,
            steps: self.steps.len() as u32,
            points: self.steps.iter().map(Step::points).sum(),
        }
    }

    /// Whether students differ.
    pub fn is_seeded(&self) -> bool {
        !self.variables.is_empty() || self.data.iter().any(|file| file.rows.is_some())
    }

    /// The starter files, and where each goes.
    pub fn starters(&self) -> Vec<(files::Place, Vec<u8>)> {
        let folder = self.copy(&format!("{}/files", self.id), ".");
        let copied = self
            .data
            .iter()
            .filter_map(|file| Some(self.copy(&self.locate(&self.id, file.from.as_ref()?).ok()?, &file.path.1)));
        folder.chain(copied.flatten()).collect()
    }

    /// The files that are written rather than copied.
    pub fn generated(&self, seed: Seed) -> Result<Vec<(files::Place, Vec<u8>)>, String> {
        let mut room = MAX_BYTES as usize;
        let generate = |file: &data::File| {
            let text = file.generate(seed, room).ok_or("the generated files are larger than 64 MB")?;
            room = room.saturating_sub(text.len());
            Ok((self.machine.place(&file.path.1), text.into()))
        };
        self.data.iter().filter(|file| file.from.is_none()).map(generate).collect()
    }

    /// The pack's files at or below `from`, as they are at or below `to`.
    fn copy(&self, from: &str, to: &str) -> impl Iterator<Item = (files::Place, Vec<u8>)> + use<'_> {
        let (from, to) = (from.to_owned(), to.to_owned());
        self.files.iter().filter_map(move |(path, bytes)| {
            let rest = path.strip_prefix(&from).filter(|rest| rest.is_empty() || rest.starts_with('/'))?;
            let text = str::from_utf8(bytes).ok().filter(|_| !self.variables.is_empty());
            let bytes = text.map_or_else(|| bytes.clone(), |text| data::fill(text, &self.variables).into());
            Some((self.machine.place(&format!("{to}{rest}")), bytes))
        })
    }

    /// The pack's path for one that is written in a file of `folder`.
    fn locate(&self, folder: &str, written: &str) -> Result<String, String> {
        // The pack stands in a folder that no name leads back into.
        let path = fs::path::resolve(&format!("/\n/{folder}"), written);
        let path = path.strip_prefix("/\n/").ok_or_else(|| format!("`{written}` is not inside the pack"))?;
        if is_private(path) && !is_private(folder) {
            return Err(format!("`{written}` is private, so only private/{}/lab.toml may name it", self.id));
        }
        let exists = self.files.keys().any(|file| file == path || fs::path::is_inside(file, path));
        if exists { Ok(path.into()) } else { Err(format!("there is no file {path}")) }
    }

    fn resolve(&self, script: &mut Script, folder: &str, solution: Option<&Script>) -> Result<(), String> {
        let read = |named: Named| {
            let path = match named {
                Named::Path(path) => self.locate(folder, path)?,
                Named::Starter(path) => self.locate(&format!("{}/files", self.id), path)?,
            };
            let source = Source::open(&self.files, &path).map_err(|error| error.to_string())?;
            Ok(source.ok_or_else(|| format!("{path} is a folder, not a file"))?.fill(&self.variables).text)
        };
        script.resolve(&read, solution)
    }

    fn verify_data(&self, toml: &Source, prose: &Source) -> Result<(), Error> {
        if self.data.len() > 100 {
            return Err(toml.place(0).error("a lab has at most 100 of [[file]]"));
        }
        for file in &self.data {
            let missing = || self.locate(&self.id, file.from.as_ref()?).err();
            if let Some(fault) = file.fault().or_else(missing) {
                return Err(toml.place(file.path.0).error(fault));
            }
        }
        [toml, prose].into_iter().try_for_each(|source| self.verify_slots(source))
    }

    fn verify_slots(&self, source: &Source) -> Result<(), Error> {
        let is_known = |name: &str| self.data.iter().any(|file| file.columns.get(name).is_some());
        match data::slots(&source.text).find(|(_, name)| !is_known(name)).filter(|_| self.is_seeded()) {
            Some((at, name)) => Err(source.place(at).error(format!("there is no variable or column `{name}`"))),
            None => Ok(()),
        }
    }

    /// Puts the steps in the order of the prose, and gives each its page and its checks.
    fn arrange(&mut self, mut unplaced: Vec<Step>, prose: &Source, toml: &Source, format: u32) -> Result<(), Error> {
        let pieces = markdown::pieces(&prose.text).map_err(|(at, message)| prose.place(at).error(message))?;
        let mut pieces = pieces.into_iter().map(|(at, piece)| (prose.place(at), piece)).peekable();
        let Some((_, Piece::Title(title))) = pieces.next() else {
            return Err(prose.place(0).error("a lab starts with its title: # Title"));
        };
        self.title = title;
        if let Some((_, Piece::Block { block: Block::Paragraph(summary), .. })) =
            pieces.next_if(|(_, piece)| matches!(piece, Piece::Block { block: Block::Paragraph(_), .. }))
        {
            self.summary = summary;
        }

        let mut sections: Vec<(Step, Vec<(Place, Piece)>)> = Vec::new();
        for (place, piece) in pieces {
            match (piece, sections.last_mut()) {
                (Piece::Step { id, title }, _) => {
                    let id = id.ok_or_else(|| place.error("a step's heading ends with its id: ## Title {#id}"))?;
                    let id = Id::try_from(id).map_err(|fault| place.error(fault))?;
                    if sections.iter().any(|(step, _)| step.id() == id.0) {
                        return Err(place.error(format!("the id `{}` is used twice", id.0)));
                    }
                    let listed = unplaced.iter().position(|step| step.id() == id.0).map(|at| unplaced.remove(at));
                    let place = listed.as_ref().map_or(place, |step| toml.place(step.id.0));
                    let mut step = listed.unwrap_or_else(|| Step::plain(id));
                    (step.page.title, step.place) = (title, place);
                    sections.push((step, Vec::new()));
                }
                (Piece::Title(_), _) => return Err(place.error("a lab has one title; a step starts with ##")),
                (_, None) => return Err(place.error("only one paragraph may stand before the first step")),
                (piece, Some((_, pieces))) => pieces.push((place, piece)),
            }
        }
        if let Some(step) = unplaced.first() {
            let message = format!("lab.md has no heading for this step: ## Title {{#{}}}", step.id());
            return Err(toml.place(step.id.0).error(message));
        } else if !(1..=200).contains(&sections.len()) {
            return Err(prose.place(0).error("a lab needs 1 to 200 steps: ## Title {#id}"));
        }
        for (mut step, pieces) in sections {
            toml.distinct(step.ids())?;
            let mut forms = step.take_forms();
            self.lay_out(&mut step, &mut forms, pieces, format)?;
            for (index, form) in forms.into_iter().enumerate() {
                let given = step.page.offers.iter().any(|offer| offer.solves == Some(index));
                step.checks.push(Check { given, ..self.check(form, toml, &self.id)? });
            }
            self.steps.push(step);
        }
        Ok(())
    }

    /// Follows each block's reference to a check, a prediction or a question.
    fn lay_out(
        &self,
        step: &mut Step,
        forms: &mut [CheckForm],
        pieces: Vec<(Place, Piece)>,
        format: u32,
    ) -> Result<(), Error> {
        let mut is_in_afterword = false;
        for (place, piece) in pieces {
            let Piece::Block { mut block, label } = piece else {
                is_in_afterword = true;
                continue;
            };
            match &mut block {
                Block::Command(command)
                    if format == 1 && matches!(command.language, Language::Pig | Language::Hive) =>
                {
                    block = Block::Listing(std::mem::take(&mut command.text))
                }
                Block::Command(command) => {
                    let is_meant_to_fail = label.as_deref() == Some("!");
                    let mut solves = None;
                    if let Some(id) = label.filter(|_| !is_meant_to_fail) {
                        let index = forms.iter().position(|form| form.id.1.0 == id);
                        let index = index.ok_or_else(|| place.error(format!("this step has no check `{id}`")))?;
                        if forms[index].solution.replace(command.clone().into()).is_some() {
                            return Err(place.error(format!("the check `{id}` has a solution already")));
                        }
                        solves = Some(index);
                    }
                    let command = command.clone();
                    step.page.offers.push(Offer { command, solves, is_meant_to_fail, is_in_afterword, place });
                }
                Block::Prediction(id) if step.predictions.iter().all(|it| it.id() != id) => {
                    return Err(place.error(format!("this step has no prediction `{id}`")));
                }
                Block::Question(id) if step.questions.iter().all(|it| it.id() != id) => {
                    return Err(place.error(format!("this step has no question `{id}`")));
                }
                block => markdown::settle_files(block, &|path| self.machine.place(path).path),
            }
            if is_in_afterword { &mut step.page.afterword } else { &mut step.page.body }.push(block);
        }
        Ok(())
    }

    fn check(&self, mut form: CheckForm, source: &Source, folder: &str) -> Result<Check, Error> {
        let place = source.place(form.id.0);
        self.resolve_scripts(&mut form, folder, None).map_err(|fault| place.error(fault))?;
        let CheckForm { id, title: Some(title), expect: Some(expect), .. } = form else {
            return Err(place.error("a check needs a `title` and an `expect`"));
        };
        Ok(Check {
            id: id.1.0,
            title: title.0,
            expect,
            points: form.points.unwrap_or(1).into(),
            change: form.change,
            costs: form.cost.map_or(Vec::new(), |costs| costs.all()),
            solution: form.solution,
            alternatives: form.alternatives,
            mistakes: form.mistakes,
            privacy: Privacy::Public,
            given: false,
            is_blind: false,
            place,
        })
    }

    fn resolve_scripts(&self, form: &mut CheckForm, folder: &str, public: Option<&Script>) -> Result<(), String> {
        let probe = match &mut form.expect {
            Some(Expectation::Same(same)) => same.probe.as_mut(),
            _ => None,
        };
        for script in form.solution.iter_mut().chain(&mut form.change).chain(probe) {
            self.resolve(script, folder, None)?;
        }
        let mut others = form.alternatives.iter_mut().chain(form.mistakes.iter_mut().map(|it| &mut it.example));
        others.try_for_each(|script| self.resolve(script, folder, form.solution.as_ref().or(public)))
    }

    fn add_private(&mut self, source: &Source, prose: &Source) -> Result<(), Error> {
        let Rules { steps, setup, files, .. } = source.toml()?;
        if setup.is_some() || !files.is_empty() || source.text.contains("[variables]") {
            return Err(source.place(0).error("the private part holds only steps; data belongs in the lab's lab.toml"));
        }
        self.verify_slots(source)?;
        source.distinct(steps.iter().map(|step| &step.id))?;
        let (folder, mut public_steps) = (format!("private/{}", self.id), std::mem::take(&mut self.steps));
        for mut private in steps {
            source.distinct(private.ids())?;
            let unknown = |id: &super::Spanned<Id>, what: &str| {
                source.place(id.0).error(format!("{} has no {what} `{}`", prose.place(0).file, id.1.0))
            };
            let step = public_steps.iter_mut().find(|step| step.id() == private.id());
            let step = step.ok_or_else(|| unknown(&private.id, "step"))?;
            for mut form in private.take_forms() {
                form.mistakes.iter_mut().for_each(|mistake| mistake.is_private = true);
                let place = source.place(form.id.0);
                if step.ids().any(|id| *id == form.id) {
                    return Err(place.error("a prediction or a question has this id"));
                }
                match step.checks.iter_mut().find(|check| check.id == form.id.1.0) {
                    Some(check) => self.add_to_check(check, form, &folder).map_err(|fault| place.error(fault))?,
                    None => step.checks.push(Check { privacy: Privacy::Hidden, ..self.check(form, source, &folder)? }),
                }
            }
            for secret in private.predictions {
                let public = step.predictions.iter_mut().find(|it| it.id == secret.id);
                let public = public.ok_or_else(|| unknown(&secret.id, "prediction"))?;
                (public.right, public.reason, public.is_private) = (secret.right, secret.reason, true);
            }
            for secret in private.questions {
                let public = step.questions.iter_mut().find(|it| it.id == secret.id);
                let public = public.ok_or_else(|| unknown(&secret.id, "question"))?;
                (public.answer, public.is_private) = (secret.answer, true);
            }
            step.hints.extend(private.hints);
        }
        self.steps = public_steps;
        Ok(())
    }

    fn add_to_check(&self, check: &mut Check, mut form: CheckForm, folder: &str) -> Result<(), String> {
        let CheckForm { title: None, expect: None, points: None, change: None, cost: None, .. } = form else {
            return Err("a public check has this id, so only its solution, alternatives and mistakes go here".into());
        };
        self.resolve_scripts(&mut form, folder, check.solution.as_ref())?;
        if let Some(solution) = form.solution {
            if check.solution.replace(solution).is_some() {
                return Err("this check has a public solution already".into());
            }
            check.privacy = Privacy::PrivateSolution;
        }
        check.alternatives.extend(form.alternatives);
        check.mistakes.extend(form.mistakes);
        Ok(())
    }
}
