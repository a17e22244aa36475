//! A language is a folder in `web/locales`, named by its tag.

use std::sync::OnceLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Lang, Messages};

/// Each language's tag and its Fluent source, in the order of [`Lang`].
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Lang {
    /// The language of a tag such as `ja-JP`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        tag.split(['-', '_']).next()?.to_ascii_lowercase().parse().ok()
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self as usize].0
    }

    /// Parsed when they are first wanted.
    #[expect(clippy::expect_used, reason = "the build has parsed the same text")]
    pub fn messages(self) -> &'static Messages {
        static PARSED: [OnceLock<Messages>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        let (tag, source) = LANGUAGES[self as usize];
        PARSED[self as usize].get_or_init(|| Messages::new(tag, source.as_bytes()).expect(tag))
    }
}

impl Serialize for Lang {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Lang {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
