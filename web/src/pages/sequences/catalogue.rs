//! Choosing a sequence. A narrow screen shows only the groups' names, and opens one at a time.

use strum::VariantArray;
use tchoukaillon_app::catalogue::Group;
use tchoukaillon_app::pages::sequences::Action;
use tchoukaillon_app::route::{Route, SequencesRoute};
use yew::prelude::*;

use crate::components::{Button, Link};
use crate::hooks::use_text;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct CatalogueProps {
    pub route: SequencesRoute,
}

#[component]
pub fn Catalogue(CatalogueProps { route }: &CatalogueProps) -> Html {
    let (text, sequence) = (use_text(), route.sequence);
    let node = use_node_ref();
    let open = use_state_eq(|| None::<Group>);
    let (nav, closing) = (node.clone(), open.clone());
    let close = Callback::from(move |_: MouseEvent| {
        if closing.is_some() {
            closing.set(None);
            screen::focus(&nav);
        }
    });
    let group = |&group: &Group| {
        let (is_open, open) = (*open == Some(group), open.setter());
        html! {
            <>
                <Button
                    class={classes!(group.has(sequence).then_some("chosen"))}
                    label={text.group_tab(group)}
                    is_expanded={is_open}
                    on_press={move |()| open.set((!is_open).then_some(group))}
                />
                <div class={classes!("catalogue-group", is_open.then_some("open"))}>
                    <p>{text.group_name(group)}</p>
                    <ul aria-label={text.group_name(group)} onclick={&close}>
                        for &other in group.sequences() {
                            <li>
                                <SequenceLink
                                    to={route.switched_to(other)}
                                    is_current={other == sequence}
                                >
                                    <small translate="no">{other.to_string()}</small>{" "}
                                    <span>{text.sequence_name(other)}</span>
                                </SequenceLink>
                            </li>
                        }
                    </ul>
                </div>
            </>
        }
    };
    html! {
        <nav ref={node} class="catalogue" aria-label={text.sequence_list()} tabindex="-1">
            {for Group::VARIANTS.iter().map(group)}
        </nav>
    }
}

#[derive(Properties, PartialEq)]
pub struct SequenceLinkProps {
    pub to: SequencesRoute,
    #[prop_or_default]
    pub is_current: bool,
    pub children: Html,
}

/// Opens a sequence with its heading in sight.
#[component]
pub fn SequenceLink(props: &SequenceLinkProps) -> Html {
    let to = Route::Sequences(props.to.clone());
    // Following the route would stop a search that is running.
    let action = Some(Action::Choose(props.to.sequence).into());
    html! {
        <span onclick={|_| screen::bring_into_sight(".entry-head")}>
            <Link {to} {action} is_current={props.is_current}>{props.children.clone()}</Link>
        </span>
    }
}
