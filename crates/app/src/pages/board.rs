//! What the views with a board have in common.

use tchoukaillon_stage::{Place, Side};

use super::learn::{self, Act};
use super::{Page, PageAction, build, kalah, try_it, watch};
use crate::Showing;
use crate::kalah::hollow_at;
use crate::player::Control;
use crate::solitaire::StagedTurn;

impl Page {
    /// `None` in a view with no board.
    pub fn showing(&self) -> Option<Showing> {
        match self {
            Self::Learn(page) => Some(page.task().showing()),
            Self::Watch(page) => Some(page.showing()),
            Self::Build(page) => Some(page.showing()),
            Self::Try(page) => page.game().map(StagedTurn::showing),
            Self::Kalah(page) => Some(page.showing()),
            Self::Table(_) | Self::Sequences(_) => None,
        }
    }

    /// The action that hands a control to the board.
    pub fn control(&self, control: Control) -> Option<PageAction> {
        match self {
            Self::Learn(_) => Some(learn::Action::Act(Act::Control(control)).into()),
            Self::Watch(_) => Some(watch::Action::Control(control).into()),
            Self::Build(_) => Some(build::Action::Control(control).into()),
            Self::Try(_) => Some(try_it::Action::Control(control).into()),
            Self::Kalah(_) => Some(kalah::Action::Control(control).into()),
            Self::Table(_) | Self::Sequences(_) => None,
        }
    }

    /// While stones move, a tap that cannot choose hurries them. At rest any pit is picked, so
    /// that the view can say why it cannot be played.
    pub(crate) fn tap(&self, place: Place) -> Option<PageAction> {
        let showing = self.showing()?;
        if showing.motion.is_some() && !showing.offers(place, self.pickable().as_deref()) {
            return self.control(Control::Hurry);
        }
        if matches!(self, Self::Kalah(page) if page.setting_up().is_some()) {
            return Some(kalah::Action::Pick(hollow_at(place)?).into());
        }
        let pit = place.pit()?;
        match self {
            Self::Learn(_) => {
                let act = if place.side() == Side::Near { Act::Pick(pit) } else { Act::PickFarRow };
                Some(learn::Action::Act(act).into())
            }
            Self::Watch(_) => Some(watch::Action::Pick(pit).into()),
            Self::Build(_) => Some(build::Action::Pick(pit).into()),
            Self::Try(_) => Some(try_it::Action::Sow(pit).into()),
            Self::Kalah(_) => Some(kalah::Action::Pick(hollow_at(place)?).into()),
            Self::Table(_) | Self::Sequences(_) => None,
        }
    }

    /// `None` where the view sets no limit.
    fn pickable(&self) -> Option<Vec<Place>> {
        match self {
            Self::Learn(page) => page.task().pickable(),
            Self::Build(page) => page.pickable(),
            Self::Try(page) => page.game().map(StagedTurn::pickable),
            Self::Kalah(page) => Some(page.pickable()),
            Self::Watch(_) | Self::Table(_) | Self::Sequences(_) => None,
        }
    }
}
