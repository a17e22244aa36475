/// How a search stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Running,
    Finished,
    Stopped,
    Failed,
}

impl Status {
    pub(super) fn stopped(self) -> Self {
        if self == Self::Running { Self::Stopped } else { self }
    }

    pub(super) fn restarted(self) -> Self {
        if self == Self::Finished { self } else { Self::Running }
    }
}
