/// How a search stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Running,
    Finished,
    /// It has stopped by itself, and could go deeper.
    AtLimit,
    Stopped,
    Failed,
}

/// How a search stands, and how many positions it may visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Effort {
    pub status: Status,
    pub budget: u64,
}

impl Effort {
    /// A deeper search starts afresh, so it needs far more than the last to be worth the wait.
    const DEEPER: u64 = 4;

    pub const fn new(budget: u64) -> Self {
        Self { status: Status::Running, budget }
    }

    pub fn stop(&mut self) {
        if self.status == Status::Running {
            self.status = Status::Stopped;
        }
    }

    pub fn fail(&mut self) {
        self.status = Status::Failed;
    }

    pub fn restart(&mut self) {
        if matches!(self.status, Status::Stopped | Status::Failed) {
            self.status = Status::Running;
        }
    }

    pub fn go_deeper(&mut self) {
        if self.status == Status::AtLimit {
            *self = Self::new(self.budget.saturating_mul(Self::DEEPER));
        }
    }
}
