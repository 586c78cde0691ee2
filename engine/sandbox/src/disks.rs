//! Both file systems as the page uses them: by [`Place`], and with errors that are sentences.

use alloc::{rc::Rc, string::String};
use fs::{Blob, Meta};
use hdfs::Client;
use messages::files::{Disk, Place};
use process::{HOME, System};
use views::files::{explain, resolve};

pub struct Disks(pub Client);

impl Disks {
    pub fn new(system: &Rc<System>, user: &str) -> Self {
        Self(Client {
            system: system.clone(),
            config: services::default_config(system),
            user: user.into(),
            cwd: HOME.into(),
        })
    }

    pub fn absolute(&self, place: &Place) -> Place {
        resolve(&self.0, place).0
    }

    /// `None` if nothing is there.
    pub fn read(&self, place: &Place) -> Result<Option<Blob>, String> {
        let path = resolve(&self.0, place).1;
        let found = self.0.find(&path).and_then(|found| found.map(|_| self.0.read(&path)).transpose());
        found.map_err(|error| explain(&self.0, &error))
    }

    /// Makes the folders above the file too. A local file that is replaced keeps its owner and mode.
    pub fn write(&self, place: &Place, blob: Blob) -> Result<(), String> {
        let (place, path) = resolve(&self.0, place);
        let written = match place.disk {
            Disk::Hdfs => self.0.create(&path, blob, true),
            Disk::Local => {
                let (disk, user) = (&self.0.system.disk, Rc::<str>::from(self.0.user.as_str()));
                let disk = disk.with_defaults(Meta { owner: user.clone(), group: user, ..disk.new_meta() });
                let folders = disk.create_folders(fs::path::split(&place.path).0);
                folders.and_then(|()| disk.write(&place.path, blob)).map_err(Into::into)
            }
        };
        written.map_err(|error| explain(&self.0, &error))
    }

    pub fn create_folders(&self, place: &Place) -> Result<(), String> {
        self.0.mkdirs(&resolve(&self.0, place).1).map_err(|error| explain(&self.0, &error))
    }
}
