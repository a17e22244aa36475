use tchoukaillon_app::player::{Control, Player, Track};

/// Two moves, of three parts and of six.
struct Moves;

impl Track for Moves {
    fn moves(&self) -> u64 {
        2
    }

    fn parts(&self, step: u64) -> u64 {
        3 * (step + 1)
    }
}

struct Session(Player);

impl Session {
    fn at(step: u64) -> Self {
        Self(Player::at(step))
    }

    fn press(&mut self, control: Control) -> &mut Self {
        self.0.control(control, &Moves);
        self
    }

    fn reach(&mut self, parts: u64) -> &mut Self {
        self.press(Control::Reached(self.0.motion().unwrap().id, parts))
    }

    fn end(&mut self) -> &mut Self {
        self.press(Control::Ended(self.0.motion().unwrap().id))
    }

    fn state(&self) -> (u64, u64, bool) {
        (self.0.step(), self.0.part(), self.0.is_playing())
    }
}

#[test]
fn a_move_counts_at_once_and_is_shown_when_it_lands() {
    let mut session = Session::at(0);
    assert_eq!(session.press(Control::Next).state(), (1, 0, false));
    assert_eq!(session.reach(2).0.shown_step(&Moves), 0);
    assert_eq!(session.reach(3).0.shown_step(&Moves), 1);
}

#[test]
fn parts_step_through_a_move_both_ways() {
    let mut session = Session::at(1);
    assert_eq!(session.press(Control::PreviousPart).state(), (0, 2, false));
    assert_eq!(session.press(Control::NextPart).state(), (1, 0, false));
    assert_eq!(session.press(Control::NextPart).press(Control::Previous).state(), (1, 0, false));
}

#[test]
fn pause_stops_at_the_next_landing_and_play_goes_on_from_there() {
    let mut session = Session::at(1);
    assert_eq!(
        session.press(Control::Play).reach(2).press(Control::Pause).end().state(),
        (1, 3, false)
    );
    let motion = session.press(Control::Play).0.motion().unwrap();
    assert_eq!((motion.from, motion.to, motion.looks_first), (3, 6, false));
}

#[test]
fn pause_before_anything_has_moved_takes_the_move_back() {
    let mut session = Session::at(1);
    assert_eq!(session.press(Control::Play).press(Control::Pause).state(), (1, 0, false));
    assert_eq!(session.0.motion(), None);
}

#[test]
fn play_pause_play_on_the_last_move_does_not_start_again() {
    let mut session = Session::at(1);
    let first = session.press(Control::Play).reach(5).0.motion().unwrap().id;
    session.press(Control::Pause).press(Control::Play);
    assert_eq!(session.0.motion().unwrap().id, first);
    assert_eq!(session.end().state(), (2, 0, false));
    assert_eq!(session.press(Control::Play).state(), (1, 0, true));
}

#[test]
fn a_dropped_motion_is_not_heard() {
    let mut session = Session::at(0);
    let dropped = session.press(Control::Play).press(Control::Play).0.motion().unwrap().id;
    session.end();
    let before = session.0;
    assert_eq!(
        session.press(Control::Ended(dropped)).press(Control::Reached(dropped, 1)).0,
        before
    );
}
