use tchoukaillon_app::Action;
use tchoukaillon_app::offer::Origin;
use yew::prelude::*;

use super::button::Button;
use super::prose::Phrased;
use crate::hooks::{use_dispatcher, use_shell, use_text};

#[derive(Properties, PartialEq)]
pub struct OfferProps {
    /// The tray shows a prominent offer, and the footer any other.
    pub is_prominent: bool,
}

/// The way back to work that was saved, or has been replaced.
#[component]
pub fn Offer(&OfferProps { is_prominent }: &OfferProps) -> Html {
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    let Some(offer) = shell.offer.as_ref().filter(|offer| offer.is_prominent == is_prominent)
    else {
        return Html::default();
    };
    let label = match offer.origin {
        Origin::Saved => text.continue_saved(),
        Origin::Replaced => text.bring_back(),
    };
    html! {
        <div class={classes!("way-back", is_prominent.then_some("card"))}>
            <p><Phrased text={text.offered(offer)} /></p>
            <Button {label} is_single=true on_press={dispatcher.on(Action::TakeOffer)} />
            if is_prominent {
                <Button class="quiet" label={text.not_now()} on_press={dispatcher.on(Action::PassOffer)} />
            }
        </div>
    }
}
