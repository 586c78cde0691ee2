//! What happens when a region server dies.
//!
//! Its memstores die with it, but its log and its store files are in HDFS. When its session with ZooKeeper ends, the
//! master has the log split by region, and gives each region to a live server. That server replays the region's edits
//! and flushes them, and then the old log can go. Until there is a master and a live server, the log just waits.
//!
//! The splitting is that of every opening: `Cluster::open` deals the edits of all logs out to their regions. HBase
//! keeps each region's share in a file for a moment, and here it stays in memory.

use crate::{
    Cause, Error, Event, META, NAMESPACES, RegionInfo, Result, SERVERS,
    cluster::{Cluster, SYSTEM_LOG, is_system},
    disk,
    region::Region,
    server::check_server,
};
use alloc::{format, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Life {
    Serving,
    /// It has gone, and its log and its regions wait for the master.
    Lost,
    /// It has no log and no regions.
    Dead,
}

/// What the master knows besides `hbase:meta`.
#[derive(Serialize, Deserialize)]
pub struct Roster {
    pub lives: [Life; SERVERS],
    pub start_codes: [u64; SERVERS],
    /// The server of the system's tables. `hbase:meta` cannot say where it is itself.
    pub system_server: usize,
    pub may_balance: bool,
}

impl Roster {
    pub fn new(start_code: u64) -> Self {
        Self {
            lives: [Life::Serving; SERVERS],
            start_codes: [start_code; SERVERS],
            system_server: 0,
            may_balance: true,
        }
    }

    pub fn is_serving(&self, server: usize) -> bool {
        self.lives[server] == Life::Serving
    }
}

impl Cluster {
    pub fn save_roster(&self) -> Result<()> {
        self.context.disk.write_record(disk::ROSTER_FILE, &self.roster)
    }

    pub fn check_alive(&self, server: usize) -> Result<()> {
        check_server(server)?;
        if self.roster.is_serving(server) { Ok(()) } else { Err(Error::ServerDown(self.server_name(server))) }
    }

    /// A client needs `hbase:meta` to find the region, and then the region itself.
    pub fn check_serving(&self, region: &Region) -> Result<()> {
        self.check_alive(self.roster.system_server)?;
        self.check_alive(region.server)?;
        if region.is_assigned { Ok(()) } else { Err(Error::NotServing(region.info.clone())) }
    }

    /// A server that is given time flushes first, so that its log holds nothing to recover.
    pub fn lose_server(&mut self, server: usize, is_crash: bool) -> Result<()> {
        check_server(server)?;
        if !self.roster.is_serving(server) {
            return Ok(());
        }
        let own = self.regions().filter(|region| region.server == server && !is_crash);
        let own: Vec<_> = own.map(|region| region.info.clone()).collect();
        own.iter().try_for_each(|info| self.flush(info, Cause::Close).map(drop))?;
        self.roster.lives[server] = Life::Lost;
        self.tell(Event::ServerStopped { server });
        self.save_roster()
    }

    /// Brings the roster and the regions into line with the servers that are running.
    pub fn recover(&mut self, running: [bool; SERVERS]) -> Result<()> {
        (0..SERVERS).filter(|&server| !running[server]).try_for_each(|server| self.lose_server(server, true))?;
        let lives = running.map(|is_running| if is_running { Life::Serving } else { Life::Dead });
        if lives == self.roster.lives || !running.contains(&true) {
            return Ok(());
        }
        let orphans = self.regions().filter(|region| !self.roster.is_serving(region.server));
        let orphans: Vec<_> = orphans.map(|region| region.info.clone()).collect();
        let flushes = orphans.iter().map(|info| self.write_memstores(info, None)).collect::<Result<Vec<_>>>()?;
        let old_home = Some(self.roster.system_server).filter(|&server| !self.roster.is_serving(server));
        for (server, life) in lives.into_iter().enumerate() {
            if self.roster.lives[server] != life {
                self.renew(server, life)?;
            }
        }
        // The system's tables come first, since every other region's new place is written in `hbase:meta`.
        if let Some(old) = old_home {
            let server = self.heir_of(old);
            self.roster.system_server = server;
            self.logs[SYSTEM_LOG] = self.new_log(SYSTEM_LOG);
            self.logs[SYSTEM_LOG].start()?;
            for name in [META, NAMESPACES] {
                self.region_mut(&self.table(name)?.regions[0].info.clone())?.server = server;
            }
            self.record_table(NAMESPACES)?;
        }
        for (region, (edits, stores)) in orphans.into_iter().zip(flushes).filter(|(info, _)| !is_system(&info.table)) {
            let from = self.region(&region)?.server;
            let to = self.heir_of(from);
            self.change_region(&region, &|region| region.server = to)?;
            if self.record_region(&region)? {
                self.tell(Event::Recovered { region, from, to, edits, stores });
            }
        }
        self.save_roster()
    }

    /// Removes a server's log, all of which is flushed. One that runs again gets a new name and a new log.
    fn renew(&mut self, server: usize, life: Life) -> Result<()> {
        self.context.disk.remove(&disk::log_folder(self.server_name(server)));
        self.roster.lives[server] = life;
        if life == Life::Dead {
            self.logs[server] = self.new_log(server);
            return Ok(());
        }
        self.roster.start_codes[server] = self.context.clock.now().max(self.roster.start_codes[server] + 1);
        self.logs[server] = self.new_log(server);
        self.tell(Event::ServerStarted { server });
        self.logs[server].start()
    }

    /// A server that is back in time keeps its regions.
    fn heir_of(&self, server: usize) -> usize {
        if self.roster.is_serving(server) { server } else { self.least_busy(None).unwrap_or(server) }
    }

    pub fn check_state(&self, info: &RegionInfo, is_assigned: bool) -> Result<()> {
        let state = match self.region(info)? {
            region if region.is_assigned == is_assigned => return Ok(()),
            region if region.is_assigned => format!("OPEN, location={}", self.server_name(region.server)),
            _ => "CLOSED, location=null".into(),
        };
        Err(Error::UnexpectedState(format!("state={state}, table={}, region={}", info.table, info.encoded)))
    }

    /// Opens a region that was closed by hand, or closes it.
    pub fn set_assigned(&mut self, name: &str, is_assigned: bool) -> Result<()> {
        let region = self.region_named(name)?;
        self.changeable_table(&region.table, "reassign")?;
        self.enabled_table(&region.table)?;
        self.check_state(&region, !is_assigned)?;
        self.flush(&region, Cause::Close)?;
        self.change_region(&region, &|region| region.is_assigned = is_assigned)?;
        self.record_region(&region)?;
        self.tell(Event::Assigned { region, is_assigned });
        Ok(())
    }
}
