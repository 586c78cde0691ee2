//! The views above the console. Each has a query, which the page chooses, and an answer of bounded size.

use crate::{cluster, files, grid, job, read_path, row_keys};
use alloc::{rc::Rc, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

macro_rules! views {
    ($($tab:ident $name:literal $module:ident,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Tab {
            #[default]
            $($tab,)*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Query {
            $($tab($module::Query),)*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum View {
            $($tab(Rc<$module::View>),)*
        }

        impl Tab {
            pub const ALL: &[Self] = &[$(Self::$tab,)*];

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub fn named(name: &str) -> Self {
                Self::ALL.iter().copied().find(|tab| tab.name() == name).unwrap_or_default()
            }

            /// What it shows before anything is chosen.
            pub fn first_query(self) -> Query {
                match self {
                    $(Self::$tab => Query::$tab(Default::default()),)*
                }
            }
        }

        impl Query {
            pub fn tab(&self) -> Tab {
                match self {
                    $(Self::$tab(_) => Tab::$tab,)*
                }
            }
        }

        impl View {
            pub fn tab(&self) -> Tab {
                match self {
                    $(Self::$tab(_) => Tab::$tab,)*
                }
            }
        }
    };
}

views! {
    Cluster "Cluster" cluster,
    Grid "Table" grid,
    RowKeys "Row keys" row_keys,
    ReadPath "Read path" read_path,
    Job "Job" job,
    Files "Files" files,
}

/// The commands that changed something, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub steps: Vec<String>,
    /// How many are done. The rest have been undone.
    pub done: u32,
    /// After how many the views are drawn, if they show the past.
    pub shown: Option<u32>,
}

/// Sends a value as one array of bytes. As objects, a view would take longer to post and more code to read.
pub(crate) mod packed {
    use serde::{Deserializer, Serialize, Serializer, de, ser};

    pub fn serialize<T: Serialize, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(&postcard::to_allocvec(value).map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'a, T: de::DeserializeOwned, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
        postcard::from_bytes(&serde_bytes::deserialize::<alloc::vec::Vec<u8>, D>(from)?).map_err(de::Error::custom)
    }
}
