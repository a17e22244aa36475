use tchoukaillon::{Pit, Row};
use tchoukaillon_app::pages::try_it::{Action, Edit};
use yew::prelude::*;

use crate::components::{Button, Stepper};
use crate::hooks::{use_dispatcher, use_text};
use crate::i18n::grouped;

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub row: Row,
}

/// A stepper for each pit. They are laid out from the store's end, so a new pit moves no other.
#[component]
pub fn Editor(EditorProps { row }: &EditorProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let edit = |edit: Edit| dispatcher.on(Action::Edit(edit));
    html! {
        <div class="editor">
            <div class="row">
                <Button label={text.add_pit()} on_press={edit(Edit::AddPit)} />
                <Button
                    label={text.remove_pit()}
                    is_idle={row.counts().len() == 1}
                    on_press={edit(Edit::RemovePit)}
                />
            </div>
            <ol>
                for (pit, &count) in Pit::all().zip(row.counts()) {
                    <li key={pit.get()}>
                        <Stepper
                            {pit}
                            {count}
                            on_more={edit(Edit::AddStone(pit))}
                            on_fewer={edit(Edit::RemoveStone(pit))}
                        />
                        <span class="note">{text.pit_label(grouped(pit))}</span>
                    </li>
                }
            </ol>
        </div>
    }
}
