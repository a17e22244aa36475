//! Each pit's sowings, as cups of stones.

use tchoukaillon::{Board, Pit};
use tchoukaillon_app::why::examples::LAST_CUPPED_PIT;
use tchoukaillon_app::why::{Cup, Cups};
use yew::prelude::*;

use super::chart::tone;
use super::formula::formula;
use crate::i18n::{Text, grouped};

/// The pits from the far end to the one that is asked about. Those nearer keep their room.
pub fn cups(text: Text, board: Board, asked: Pit, holds: Option<u64>) -> Html {
    let guessed = Cups { own: holds.unwrap_or(0), ..Cups::of(board, asked) };
    let column = |pit: Pit| {
        let real = Cups::of(board, pit);
        let shown = if pit == asked { guessed } else { real };
        let own = if pit == asked && holds.is_none() { "?".into() } else { grouped(shown.own) };
        let class = classes!(tone(real.count()), (pit == asked).then_some("now"));
        html! {
            <div key={pit.get()} {class} ~style={format!("--size:{pit};--cups:{}", real.count())}>
                if pit >= asked {
                    <b>{own}</b>
                    <span class="set">{for (0..).zip(shown.each()).map(|(at, it)| cup(at * pit.get(), it))}</span>
                    <b class="arriving">{format!("+{}", real.arriving)}</b>
                }
                <small>{pit.get()}</small>
            </div>
        }
    };
    let pits = (LAST_CUPPED_PIT..=board.pit_count()).rev().filter_map(Pit::new);
    html! {
        <figure class="drawing cupped">
            <div class="cups" role="img" aria-label={text.cups_summary(grouped(asked))}>
                <div class="names" key="names">
                    <span class="key">
                        <span><i class="sown-1" /><i class="sown-2" />{text.own_stones()}</span>
                        <span><i class="arriving" />{text.given_stones()}</span>
                    </span>
                    <b class="arriving">{text.given_stones()}</b>
                    <small>{text.measure_pit()}</small>
                </div>
                {for pits.map(column)}
            </div>
            <figcaption>{holds.map(|_| formula(sum(guessed))).unwrap_or_default()}</figcaption>
        </figure>
    }
}

/// The arriving stones are numbered through all of a pit's cups, to drop in one after another.
fn cup(before: u64, Cup { arriving, own }: Cup) -> Html {
    html! {
        <span class="cup">
            for stone in 0..arriving {
                <i class="arriving" ~style={format!("--turn:{}", before + stone)} />
            }
            for _ in 0..own {
                <i />
            }
        </span>
    }
}

fn sum(cups: Cups) -> String {
    let (stones, size) = (cups.stones(), cups.pit.get());
    let whole = format!("{} + {} = {stones}", cups.own, cups.arriving);
    if stones > size && stones % size == 0 {
        format!("{whole} = {} × {size}", cups.count())
    } else {
        whole
    }
}
