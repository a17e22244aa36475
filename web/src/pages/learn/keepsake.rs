use tchoukaillon_kalah::Rules;
use yew::prelude::*;

use crate::components::{Button, Card, Phrased, Select, WithFurigana};
use crate::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct KeepsakeProps {
    pub rules: Rules,
    pub is_shown: bool,
    pub on_choose: Callback<Option<Rules>>,
    /// Without it, the card cannot be put away.
    pub on_show: Option<Callback<bool>>,
    pub on_print: Callback<()>,
}

/// The card for any set of rules, to print or to look at.
#[component]
pub fn Keepsake(props: &KeepsakeProps) -> Html {
    let (text, &KeepsakeProps { rules, is_shown, .. }) = (use_text(), props);
    let options = Rules::ALL.map(|rules| (rules.name().into(), text.rules_title(rules))).to_vec();
    let on_change = props.on_choose.reform(|name: String| Rules::named(&name));
    html! {
        <WithFurigana is_for_a_child=true>
            <section class="card keepsake" tabindex="-1">
                <h2><Phrased text={text.card_for_the_table()} /></h2>
                <div class="row">
                    <Select label={text.rules()} {options} value={rules.name()} {on_change} />
                    <Button class="quiet" label={text.print_card()} is_single=true on_press={&props.on_print} />
                    if let Some(on_show) = &props.on_show {
                        <Button
                            class="quiet"
                            label={text.show_card()}
                            is_expanded={is_shown}
                            on_press={on_show.reform(move |()| !is_shown)}
                        />
                    }
                </div>
                if is_shown {
                    <Card {rules} />
                }
            </section>
        </WithFurigana>
    }
}
