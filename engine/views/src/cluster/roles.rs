//! Who knows where a row is.
//!
//! A client knows only ZooKeeper. ZooKeeper knows the server of `hbase:meta`, and `hbase:meta` the server of every other
//! region. The master writes those places down, but no read or write goes through it.

use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use messages::cluster::{Role, count};
use store::{Event, Life, RegionInfo};

use super::Latest;
use super::model::{Asked, Model};
use super::scene::Focus;
use crate::show;

/// The last call of a client for one row.
#[derive(Clone)]
pub struct Call {
    pub verb: &'static str,
    pub region: Rc<RegionInfo>,
    pub row: Vec<u8>,
}

impl Call {
    pub const GET: &str = "get";

    pub fn latest(model: &Model, latest: &Latest) -> Option<Self> {
        if let Some(get) = latest.get {
            let region = model.table(&get.table).find(|region| region.holds(&get.scan.start))?;
            return Some(Self { verb: Self::GET, region: region.info.clone(), row: get.scan.start.clone() });
        }
        latest.events.iter().rev().find_map(|event| match event {
            Event::Wrote { region, row, is_delete, .. } => {
                Some(Self { verb: if *is_delete { "delete" } else { "put" }, region: region.clone(), row: row.clone() })
            }
            _ => None,
        })
    }
}

pub fn roles(model: &Model, focus: &Focus) -> Vec<Role> {
    let role = |name: &str, note: String, is_down: bool, changed| Role {
        name: name.into(),
        note: if is_down { "down".into() } else { note },
        is_down,
        changed,
    };
    let (host, call) = (|server: usize| &model.servers[server].name, focus.call.as_ref());
    let lost = model.servers.iter().find(|server| server.life == Life::Lost);
    let found = call.filter(|_| model.asked != Some(Asked::ZooKeeper)).and_then(|call| {
        let region = model.table(&call.region.table).find(|region| region.holds(&call.row))?;
        Some(format!("{} is on {}", show::range(&region.info, &region.info), host(region.listed?)))
    });
    let listed = model.regions.iter().filter(|region| region.listed.is_some() && region.table() != store::META);
    let live = model.servers.iter().filter(|server| server.life == Life::Serving).count() as u64;
    let client = call.map_or("idle".into(), |call| format!("{} {}", call.verb, show::key(&call.row)));
    let zookeeper = match lost {
        Some(lost) => format!("{} is gone", lost.name),
        None => format!("meta is on {}", host(model.meta_server)),
    };
    let meta = found.unwrap_or_else(|| count(listed.count() as u64, "region"));
    let is_meta_down = model.servers[model.meta_server].life != Life::Serving;
    vec![
        role("Client", client, false, model.asked.is_some()),
        role("ZooKeeper", zookeeper, !focus.is_up[0], model.asked == Some(Asked::ZooKeeper) || lost.is_some()),
        role("hbase:meta", meta, is_meta_down, model.asked == Some(Asked::Meta) || model.meta_changed),
        role("Master", count(live, "server"), !focus.is_up[1], model.meta_changed),
    ]
}
