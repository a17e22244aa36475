use tchoukaillon_app::App;
use yew::prelude::*;

use super::button::Button;
use super::tray::use_tray;
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::Text;
use crate::platform::canvas::Png;

#[derive(Properties, PartialEq)]
pub struct SaveMovesProps {
    /// Draws the moves, from the app as it is after the press.
    pub picture: Callback<(Text, App), Option<Png>>,
}

#[component]
pub fn SaveMoves(SaveMovesProps { picture }: &SaveMovesProps) -> Html {
    let (text, tray, picture) = (use_text(), use_tray(), picture.clone());
    let on_press =
        use_dispatcher().reading(move |app| tray.save_picture(picture.emit((text, app.clone()))));
    html! { <Button class="quiet" label={text.save_moves()} is_single=true {on_press} /> }
}
