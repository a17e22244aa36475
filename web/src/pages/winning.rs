//! What Watch and Build share: both show a winning board of any size.

use tchoukaillon::Board;
use tchoukaillon_app::{App, Showing};
use tchoukaillon_stage::Marks;

use crate::board::Picture;
use crate::i18n::{Pits, Text};

/// The picture of a showing whose pits hold `board`.
pub fn picture(
    text: Text,
    app: &App,
    (showing, marks): (Showing, Marks),
    board: Board,
    title: String,
) -> Picture {
    let pits =
        app.shell.cache.survey(board).map(|survey| text.pits_in_all(text.say(Pits(survey.pits))));
    let note = text.join([text.row_goes_on(), pits.unwrap_or_default()]);
    Picture {
        note: if showing.scene.is_cut_off { note } else { String::new() },
        showing,
        marks,
        title,
        file_name: format!("tchoukaillon-{}.png", app.page.route().board().stones()),
    }
}
