use tchoukaillon::Order;

/// A setting with a fixed list of values, each with its name in a link.
pub trait Choice: Copy + PartialEq + 'static {
    const NAMED: &'static [(Self, &'static str)];

    fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(value, _)| *value == self).map_or("", |(_, name)| name)
    }

    fn from_name(text: &str) -> Option<Self> {
        let named = Self::NAMED.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        named.map(|&(value, _)| value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Watch,
    Build,
    Try,
    Table,
    Sequences,
}

impl Choice for View {
    const NAMED: &'static [(Self, &'static str)] = &[
        (Self::Watch, "watch"),
        (Self::Build, "build"),
        (Self::Try, "try"),
        (Self::Table, "table"),
        (Self::Sequences, "sequences"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ja,
}

impl Lang {
    /// The language of a tag such as `ja-JP`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::from_name(tag.split(['-', '_']).next()?)
    }
}

impl Choice for Lang {
    const NAMED: &'static [(Self, &'static str)] = &[(Self::En, "en"), (Self::Ja, "ja")];
}

/// How fast moves are shown, in quarters of the normal speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(u8);

impl Speed {
    pub const NORMAL: Self = Self(4);

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 4.0
    }
}

impl Choice for Speed {
    const NAMED: &'static [(Self, &'static str)] = &[
        (Self(1), "0.25"),
        (Self(2), "0.5"),
        (Self(4), "1"),
        (Self(8), "2"),
        (Self(16), "4"),
        (Self(64), "16"),
    ];
}

impl Choice for Order {
    const NAMED: &'static [(Self, &'static str)] =
        &[(Self::FarFirst, "far"), (Self::StoreFirst, "store")];
}

impl Choice for bool {
    const NAMED: &'static [(Self, &'static str)] = &[(false, "0"), (true, "1")];
}
