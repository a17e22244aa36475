//! Playing, pausing and seeking, through anything that is made of moves.
//!
//! A control takes effect at once. It leaves a [`Motion`], which only illustrates the
//! change: whoever shows it reports how far it has come, and the next control drops it.

/// What a [`Player`] plays.
pub trait Track {
    fn moves(&self) -> u64;

    /// Into how many parts the move from this step divides, such as the stones that it drops.
    fn parts(&self, step: u64) -> u64;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play,
    Pause,
    Toggle,
    Next,
    Previous,
    NextPart,
    PreviousPart,
    Seek(u64),
    /// Shows the rest of the motion quickly.
    Hurry,
    /// Stops playing, with any motion over.
    Settle,
    /// A motion now shows this many parts made.
    Reached(MotionId, u64),
    Ended(MotionId),
}

impl Control {
    /// Whether it only concerns how a motion is shown, and chooses nothing.
    pub fn is_report(self) -> bool {
        matches!(self, Self::Hurry | Self::Settle | Self::Reached(..) | Self::Ended(_))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MotionId(u64);

/// Some of one move, on its way across the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub id: MotionId,
    /// The move belongs between this step and the next.
    pub step: u64,
    /// How many parts are made when it starts, and when it ends.
    pub from: u64,
    pub to: u64,
    /// `None` until something has moved.
    pub reached: Option<u64>,
    /// Whether it waits a moment, so that the viewer can see what is coming.
    pub looks_first: bool,
    /// Whether the move is played for the viewer, and is not one that they made.
    pub is_played: bool,
    pub is_hurried: bool,
}

impl Motion {
    pub fn is_forward(self) -> bool {
        self.from < self.to
    }

    /// Whether every stone is where it was going. Only the beat after the move is left.
    pub fn has_arrived(self) -> bool {
        self.reached == Some(self.to)
    }

    /// How many parts the viewer sees made.
    pub fn shown(self) -> u64 {
        self.reached.unwrap_or(self.from)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    step: u64,
    part: u64,
    /// While it plays, the step from which it began.
    playing_from: Option<u64>,
    motion: Option<Motion>,
    last_id: MotionId,
}

impl Player {
    pub fn at(step: u64) -> Self {
        Self { step, ..Self::default() }
    }

    /// At rest in the move from this step, with some but not all of its parts made.
    pub fn within(step: u64, part: u64) -> Self {
        Self { part, ..Self::at(step) }
    }

    /// The moves made, including one that is still on its way.
    pub fn step(self) -> u64 {
        self.step
    }

    /// The parts made of a move that is half made.
    pub fn part(self) -> u64 {
        self.part
    }

    pub fn is_playing(self) -> bool {
        self.playing_from.is_some()
    }

    pub fn motion(self) -> Option<Motion> {
        self.motion
    }

    /// The step whose move is on show, or comes next.
    pub fn staged_step(self) -> u64 {
        self.motion.map_or(self.step, |motion| motion.step)
    }

    /// The moves that the viewer has seen made.
    pub fn shown_step(self, track: &impl Track) -> u64 {
        let Some(motion) = self.motion else { return self.step };
        motion.step + u64::from(motion.shown() == track.parts(motion.step))
    }

    /// The parts of the staged move that the viewer sees made.
    pub fn shown_part(self) -> u64 {
        self.motion.map_or(self.part, Motion::shown)
    }

    /// A step that holds still during play, for what is too slow to follow every move.
    pub fn resting_step(self) -> u64 {
        self.playing_from.unwrap_or(self.step)
    }

    pub fn control(&mut self, control: Control, track: &impl Track) {
        match control {
            Control::Play => self.play(track),
            Control::Pause => self.pause(track),
            Control::Toggle if self.is_playing() => self.pause(track),
            Control::Toggle => self.play(track),
            Control::Next => self.stopped().advance(u64::MAX, track),
            Control::Previous => self.stopped().retreat(u64::MAX, track),
            Control::NextPart => self.stopped().advance(1, track),
            Control::PreviousPart => self.stopped().retreat(1, track),
            Control::Seek(step) => self.seek(step.min(track.moves())),
            Control::Hurry => self.motion.iter_mut().for_each(|motion| motion.is_hurried = true),
            Control::Settle => self.stopped().motion = None,
            Control::Reached(id, parts) => {
                if let Some(motion) = self.motion.as_mut().filter(|motion| motion.id == id) {
                    motion.reached = Some(parts);
                }
            }
            Control::Ended(id) => {
                if self.motion.take_if(|motion| motion.id == id).is_some() && self.is_playing() {
                    self.advance(u64::MAX, track);
                }
            }
        }
    }

    /// Stops playing once the move on show is over.
    pub fn stop(&mut self) {
        self.playing_from = None;
    }

    /// Stops playing once the move on show has made this many parts.
    pub fn stop_at(&mut self, part: u64, track: &impl Track) {
        self.stop();
        if let Some(motion) = self.motion {
            self.aim(motion, part, track);
        }
    }

    fn stopped(&mut self) -> &mut Self {
        self.stop();
        self
    }

    fn seek(&mut self, step: u64) {
        *self = Self { last_id: self.last_id, ..Self::at(step) };
    }

    fn play(&mut self, track: &impl Track) {
        if self.step == track.moves() && self.motion.is_none() {
            self.seek(0);
        }
        self.playing_from.get_or_insert(self.step);
        match self.motion {
            Some(motion) if motion.is_forward() => self.aim(motion, u64::MAX, track),
            Some(_) => {}
            None => self.advance(u64::MAX, track),
        }
    }

    /// Stops at the end of the part on show.
    fn pause(&mut self, track: &impl Track) {
        self.stop();
        let Some(motion) = self.motion.filter(|motion| motion.is_forward()) else { return };
        match motion.reached {
            Some(reached) => self.aim(motion, reached.saturating_add(1).min(motion.to), track),
            None => (self.step, self.part, self.motion) = (motion.step, motion.from, None),
        }
    }

    fn advance(&mut self, parts: u64, track: &impl Track) {
        if self.step == track.moves() {
            return self.stop();
        }
        let motion = self.new_motion(self.part);
        self.aim(motion, self.part.saturating_add(parts), track);
    }

    fn retreat(&mut self, parts: u64, track: &impl Track) {
        let from = match (self.step, self.part) {
            (0, 0) => return,
            (step, 0) => {
                self.step = step - 1;
                track.parts(self.step)
            }
            (_, part) => part,
        };
        let motion = self.new_motion(from);
        self.aim(motion, from.saturating_sub(parts), track);
    }

    fn new_motion(&mut self, from: u64) -> Motion {
        self.last_id.0 += 1;
        Motion {
            id: self.last_id,
            step: self.step,
            from,
            to: from,
            reached: None,
            looks_first: self.is_playing() && from == 0,
            is_played: self.is_playing(),
            is_hurried: false,
        }
    }

    /// Sets where a motion ends, which is also where the player is from now on.
    fn aim(&mut self, motion: Motion, to: u64, track: &impl Track) {
        let parts = track.parts(motion.step);
        (self.step, self.part) = if to < parts { (motion.step, to) } else { (motion.step + 1, 0) };
        self.motion = Some(Motion { to: to.min(parts), ..motion });
    }
}
