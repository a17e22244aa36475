//! The one reducer, the effects that follow the whole state, and the frame around a view.

use std::rc::Rc;

use tchoukaillon_state::app::{Action, App};
use tchoukaillon_state::link::{Link, View};
use tchoukaillon_state::work::{Job, Piece};
use yew::prelude::*;

use crate::hooks::{
    use_address, use_focus_keeper, use_keys, use_task, use_title, use_width_change,
};
use crate::parts::{Footer, Header, notices};
use crate::text::Text;
use crate::ui::Ui;
use crate::{browser, views};

struct Store(Rc<App>);

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut app = App::clone(&self.0);
        app.reduce(action);
        if app == *self.0 { self } else { Rc::new(Self(Rc::new(app))) }
    }
}

#[component]
pub fn Root() -> Html {
    let store = use_reducer(|| Store(Rc::new(App::open(&browser::query()))));
    let app = Rc::clone(&store.0);
    let dispatcher = store.dispatcher();
    let send = use_callback((), move |action: Action, ()| dispatcher.dispatch(action));
    let text = Text(app.link.lang.unwrap_or_else(browser::language));
    let ui = Ui::new(text, send.clone(), &app.link);

    use_address(&app, &send);
    use_title(text, title(text, &app.link));
    use_keys(app.link.view, &send);
    use_width_change(send.reform(|()| Action::Settle));
    use_focus_keeper();
    use_task(
        app.question().map(Job::Answer),
        Callback::from(move |(piece, _)| {
            if let Piece::Fact(fact) = piece {
                send.emit(Action::Learn(fact));
            }
        }),
    );

    html! {
        <div class={classes!("page", app.link.embed.then_some("embedded"))}>
            if !app.link.embed {
                <Header ui={ui.clone()} link={app.link.clone()} />
            }
            <main tabindex="-1">
                if app.link.embed {
                    <h1 class="unseen">{text.brand()}</h1>
                }
                <div>{notices(&ui, &app.notices)}</div>
                {views::current(&ui, &app)}
            </main>
            <Footer {ui} link={app.link.clone()} />
        </div>
    }
}

fn title(text: Text, link: &Link) -> String {
    let subject = match link.view {
        View::Sequences => link.sequence.to_string(),
        _ => text.say(link.board),
    };
    format!("{subject} · {} · {}", text.view_name(link.view), text.brand())
}
