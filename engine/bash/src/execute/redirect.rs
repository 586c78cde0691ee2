//! Points a command's descriptors at files, at text or at each other, from left to right, and back again afterwards.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use process::{Input, Output};
use protocol::Stream;

use crate::{
    expand::Arguments,
    hints,
    shell::{Descriptor, Outcome, Shell},
    syntax::{Mode, Redirect, Target},
    text,
};

/// What the descriptors were before.
pub type Saved = Vec<(u32, Option<Descriptor>)>;

impl Shell {
    /// False if a redirection has failed, which has been reported.
    pub(super) async fn redirect(&mut self, redirects: &[Redirect], saved: &mut Saved) -> Outcome<bool> {
        for Redirect { descriptor: number, target } in redirects {
            let opened = Box::pin(self.open(target)).await?;
            match opened.and_then(|descriptor| self.replace_descriptor(*number, descriptor)) {
                Ok(before) => saved.push((*number, before)),
                Err(message) => {
                    self.complain(&message).await;
                    hints::redirection(self, target);
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    pub(super) fn restore(&mut self, saved: Saved) {
        for (number, descriptor) in saved.into_iter().rev() {
            // It fits, since it came from there.
            let _ = self.replace_descriptor(number, descriptor);
        }
    }

    /// `None` closes the descriptor.
    async fn open(&mut self, target: &Target) -> Outcome<Result<Option<Descriptor>, String>> {
        let holding = |bytes: Vec<u8>| Ok(Some(Descriptor::Read(Input::from_blob(&bytes.into()))));
        let reading = |text: &str| holding(text::encode(text).into());
        Ok(match target {
            Target::HereString(word) => reading(&(self.string(word).await? + "\n")),
            Target::HereDocument(body) => reading(&self.string(body.get().unwrap_or(&Vec::new())).await?),
            Target::OutputOf(list) => holding(self.output_of(list).await?.1),
            Target::Duplicate(word) => match self.string(word).await?.as_str() {
                "-" => Ok(None),
                number => {
                    let descriptor = number.parse().ok().and_then(|number| self.descriptor(number));
                    descriptor.map(Some).ok_or_else(|| format!("{number}: Bad file descriptor"))
                }
            },
            Target::File { mode, path, source } => {
                let mut arguments = Arguments::default();
                self.expand(path, &mut arguments).await?;
                match &arguments.values[..] {
                    [path] => self.open_file(path, *mode).map(Some).map_err(|error| {
                        if *mode == Mode::Read {
                            tools::call::suggest(&self.process, path);
                        }
                        format!("{path}: {error}")
                    }),
                    _ => Err(format!("{source}: ambiguous redirect")),
                }
            }
        })
    }

    fn open_file(&self, path: &str, mode: Mode) -> Result<Descriptor, fs::Error> {
        let (system, absolute) = (&self.process.system, self.process.resolve(path));
        let standard = ["/dev/stdin", "/dev/stdout", "/dev/stderr"].iter().position(|device| *device == absolute);
        if let Some(descriptor) = standard.and_then(|number| self.descriptor(number as u32)) {
            return Ok(descriptor);
        }
        Ok(match (absolute.as_str(), mode) {
            _ if path.is_empty() => return Err(fs::Error::NotFound),
            ("/dev/null", Mode::Read) => Descriptor::Read(Input::empty()),
            ("/dev/null", _) => Descriptor::Write(Output::null()),
            ("/dev/tty", Mode::Read) => Descriptor::Read(Input::keyboard(&system.console)),
            ("/dev/tty", _) => Descriptor::Write(Output::console(&system.console, Stream::Stdout)),
            (_, Mode::Read) => Descriptor::Read(Input::from_blob(&self.process.read(path)?)),
            _ if path.ends_with('/') => return Err(fs::Error::IsAFolder),
            (_, Mode::Write) => Descriptor::Write(Output::create(&self.process.disk(), &absolute)?),
            (_, Mode::Append) => Descriptor::Write(Output::append(&self.process.disk(), &absolute)?),
        })
    }

    pub fn descriptor(&self, number: u32) -> Option<Descriptor> {
        match number {
            0 => Some(Descriptor::Read(self.process.stdin.clone())),
            1 => Some(Descriptor::Write(self.process.stdout.clone())),
            2 => Some(Descriptor::Write(self.process.stderr.clone())),
            _ => self.descriptors.get(&number).cloned(),
        }
    }

    /// A program always has its three streams, so closing one of them leaves it at `/dev/null`.
    fn replace_descriptor(&mut self, number: u32, new: Option<Descriptor>) -> Result<Option<Descriptor>, String> {
        let before = self.descriptor(number);
        let process = &mut self.process;
        match (number, new) {
            (0, None) => process.stdin = Input::empty(),
            (1, None) => process.stdout = Output::null(),
            (2, None) => process.stderr = Output::null(),
            (0, Some(Descriptor::Read(input))) => process.stdin = input,
            (1, Some(Descriptor::Write(output))) => process.stdout = output,
            (2, Some(Descriptor::Write(output))) => process.stderr = output,
            (0..=2 | 1024.., _) => return Err(format!("{number}: Bad file descriptor")),
            (_, Some(descriptor)) => drop(self.descriptors.insert(number, descriptor)),
            (_, None) => drop(self.descriptors.remove(&number)),
        }
        Ok(before)
    }
}
