use tchoukaillon_kalah::Rules;
use yew::prelude::*;

use crate::components::{Button, Card, Phrased, PrintCard, Select, WithFurigana};
use crate::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct KeepsakeProps {
    /// The rules that the reader is learning, which are chosen until they choose others.
    pub rules: Rules,
}

/// The card for any set of rules, to print or to look at.
#[component]
pub fn Keepsake(props: &KeepsakeProps) -> Html {
    let text = use_text();
    let (chosen, is_shown) = (use_state_eq(|| None), use_state_eq(|| false));
    let rules = chosen.unwrap_or(props.rules);
    let options = Rules::ALL.map(|rules| (rules.name().into(), text.rules_title(rules))).to_vec();
    let on_change = move |name: String| chosen.set(Rules::named(&name));
    let (setter, is_expanded) = (is_shown.setter(), *is_shown);
    html! {
        <WithFurigana>
            <section class="card keepsake with-furigana">
                <h2><Phrased text={text.card_for_the_table()} /></h2>
                <div class="row">
                    <Select label={text.rules()} {options} value={rules.name()} {on_change} />
                    <PrintCard {rules} />
                    <Button
                        class="quiet"
                        label={text.show_card()}
                        {is_expanded}
                        on_press={move |()| setter.set(!is_expanded)}
                    />
                </div>
                if is_expanded {
                    <Card {rules} />
                }
            </section>
        </WithFurigana>
    }
}
