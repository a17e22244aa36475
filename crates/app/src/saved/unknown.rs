use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The fields that only a later release knows. They are written back as they came.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Unknown(BTreeMap<String, serde_json::Value>);

impl Unknown {
    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub fn merge(&mut self, other: Self) {
        for (name, value) in other.0 {
            self.0.entry(name).or_insert(value);
        }
    }
}
