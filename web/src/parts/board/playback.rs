//! Plays a motion on the live board, redrawing as little as each frame needs.

use std::rc::Rc;

use tchoukaillon_state::app::Action;
use tchoukaillon_state::motion::{Motion, Pose};
use tchoukaillon_state::stage::{Frame, Place, Stage};
use web_sys::ScrollBehavior;
use yew::prelude::*;

use super::LiveBoardProps;
use super::follow::{Follower, use_follower};
use super::stones::Layer;
use crate::hooks::{use_clock, use_handle, use_media};

/// What the board should hold at this instant.
pub struct Playing {
    pub frame: Frame,
    pub stones: Html,
    /// For the element that pans.
    pub scroller: NodeRef,
}

struct Player {
    stage: Rc<Stage>,
    motion: Option<Motion>,
    /// The pose once the motion is over.
    resting: Pose,
    reduced: bool,
    layer: Rc<Layer>,
    follower: Follower,
    send: Callback<Action>,
    redraw: UseForceUpdateHandle,
}

impl Player {
    /// `None` once the motion is over.
    fn pose(&self, elapsed: f32) -> Option<Pose> {
        let motion = self.motion?;
        let pose = motion.pose(&self.stage, elapsed)?;
        // Without travel, a move still waits its time if it has a mark to show first.
        match self.reduced {
            true => motion.look_first.then_some(Pose::Still(motion.from)),
            false => Some(pose),
        }
    }

    fn advance(&self, from_ms: f32, to_ms: f32) {
        let (before, now) = (self.pose(from_ms), self.pose(to_ms));
        if before == now {
            return;
        }
        match before.zip(now) {
            Some((before, now)) if before.has_same_counts(now) => self.move_stones(now),
            // The redraw moves the stones too.
            Some(_) => self.redraw.force_update(),
            None => {
                self.move_stones(self.resting);
                self.end();
            }
        }
    }

    fn move_stones(&self, pose: Pose) {
        let frame = self.stage.frame(pose);
        self.layer.draw(&frame.stones);
        if let Some(hand) = frame.hand {
            self.follower.show(hand, ScrollBehavior::Instant);
        }
    }

    fn end(&self) {
        if let Some(motion) = self.motion {
            self.send.emit(Action::MotionEnded(motion.id));
        }
    }
}

/// Keeps the hand in sight, or else the `marked` place.
#[hook]
pub fn use_playback(props: &LiveBoardProps, stage: &Rc<Stage>, marked: Option<Place>) -> Playing {
    let player = Rc::new(Player {
        stage: Rc::clone(stage),
        motion: props.motion,
        resting: Pose::Still(props.motion.map_or(props.dropped, |motion| motion.to)),
        reduced: use_media("(prefers-reduced-motion: reduce)"),
        layer: use_ref(Layer::default),
        follower: use_follower(stage.layout.width),
        send: props.ui.send.clone(),
        redraw: use_force_update(),
    });
    let (run, ticking) = (props.motion.map(|motion| motion.id), Rc::clone(&player));
    let on_frame = Rc::new(move |from_ms: f32, to_ms: f32| ticking.advance(from_ms, to_ms));
    let pose = player.pose(use_clock(run, props.speed.factor(), on_frame));
    let frame = stage.frame(pose.unwrap_or(player.resting));

    // `run` is there because frames since the last redraw may have moved these same stones.
    let drawing = Rc::clone(&player);
    use_handle((frame.stones.clone(), run, pose.is_none()), move |(stones, _, is_over)| {
        drawing.layer.draw(stones);
        if *is_over {
            drawing.end();
        }
    });

    let focus = frame.hand.or(marked.map(|place| stage.layout.x_of(place)));
    let glides = frame.hand.is_none() && !player.reduced;
    let follower = player.follower.clone();
    use_handle((focus, glides, follower.frame_width, stage.layout.width), move |_| {
        let behavior = if glides { ScrollBehavior::Smooth } else { ScrollBehavior::Instant };
        focus.into_iter().for_each(|x| follower.show(x, behavior));
    });
    Playing { frame, stones: player.layer.html(), scroller: player.follower.frame.clone() }
}
