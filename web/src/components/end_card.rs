use tchoukaillon_app::kalah::Standing;
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Outcome, Position, Side};
use yew::prelude::*;

use super::prose::Phrased;
use crate::hooks::{use_shell, use_text};
use crate::i18n::Stones;
use crate::platform::sound::{self, Tune};

/// The stones that are thrown up for a win.
const THROWN: u8 = 24;

#[derive(Properties, PartialEq)]
pub struct EndCardProps {
    /// Where the game ended.
    pub position: Position,
    pub opponent: Opponent,
    /// Whether the game has just been played out, so that a win is heard too.
    #[prop_or_default]
    pub is_live: bool,
    #[prop_or_default]
    pub note: Option<AttrValue>,
    /// The buttons that lead on.
    #[prop_or_default]
    pub children: Html,
}

/// The result of a game on two rows. As a child of its board, it lies over the empty pits.
#[component]
pub fn EndCard(
    &EndCardProps { position, opponent, is_live, ref note, ref children }: &EndCardProps,
) -> Html {
    let text = use_text();
    let (result, is_cheered) = match position.outcome() {
        Some(Outcome::Won(Side::Near)) => ("won", true),
        Some(Outcome::Won(Side::Far)) => ("lost", opponent == Opponent::Friend),
        Some(Outcome::Draw) | None => ("draw", false),
    };
    let is_heard = use_shell().has_sound && is_cheered && is_live;
    use_effect_with((), move |()| {
        if is_heard {
            sound::play_tune(Tune::Win);
        }
    });
    let standing = Standing::from(position);
    let headline = text.kalah_headline(standing, Some(opponent));
    html! {
        <section class={classes!("end-card", is_cheered.then_some("cheered"))} aria-label={headline.clone()} data-result={result}>
            if is_cheered {
                <div class="thrown">
                    for index in 0..THROWN {
                        <i ~style={format!("--index:{index};--tone:{};--reach:{}", index % 6, index * 7 % 5)} />
                    }
                </div>
            }
            <h2><Phrased text={headline} /></h2>
            if let Standing::Cleared { left, .. } = standing {
                <p><Phrased text={text.left_in_other_row(text.say(Stones(left.into())))} /></p>
            } else {
                <dl>
                    for side in Side::ALL {
                        <div>
                            <dt class="note"><Phrased text={text.player_name(side, opponent)} /></dt>
                            <dd translate="no">{position.score(side)}</dd>
                        </div>
                    }
                </dl>
            }
            if let Some(note) = note {
                <p><Phrased text={note} /></p>
            }
            <div class="row">{children.clone()}</div>
        </section>
    }
}
