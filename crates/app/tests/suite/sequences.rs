use itertools::Itertools;
use proptest::prelude::*;
use strum::VariantArray;
use tchoukaillon::{Board, Place, Sequence};
use tchoukaillon_app::App;
use tchoukaillon_app::catalogue::Group;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::sequences::{
    Action, Fate, SURELY_ON_A_SHEET, Sequences, place_in_reach,
};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{ARRAY_LINES, Address, Method, View};
use tchoukaillon_jobs::gaps::Stretch;
use tchoukaillon_jobs::range::Range;

use crate::common::{after, pit, query, seeded};

const GAPS: &str = "?view=sequences&seq=A185001";

fn page(app: &App) -> &Sequences {
    let Page::Sequences(page) = &app.page else { unreachable!() };
    page
}

fn stretch(from: u64, to: u64) -> Stretch {
    Stretch::of(Range { from, to })
}

#[test]
fn each_sequence_is_in_one_group() {
    let grouped = Group::VARIANTS.iter().flat_map(|group| group.sequences());
    assert!(grouped.sorted().eq(Sequence::ALL.iter().sorted()));
}

#[test]
fn each_sequence_has_its_own_name() {
    assert_eq!(tchoukaillon_app::catalogue::NAMES.map(|(sequence, ..)| sequence), Sequence::ALL);
}

#[test]
fn links_keep_their_meaning() {
    for link in [
        "?view=sequences&to=500&page=5&terms=line",
        "?view=sequences&k=24&step=7&scale=four-thirds&span=range",
        "?view=sequences&to=50&method=sieve&step=3&span=wide",
        "?view=sequences&seq=A185001&search_from=9&search_to=99&finds=10,14,16&searched=20",
        "?view=sequences&seq=A344009&row=8&column=25",
        "?view=try&clues=6,x,2,x,1,1",
        "?view=try&n=3&moves=1&clues=...,2,1,x,x,x",
    ] {
        let app = App::open(link);
        assert_eq!((query(&app).as_str(), app.shell.notices.len()), (link, 0));
    }
    for short in ["960", "a960"] {
        assert_eq!(
            query(&App::open(&format!("?view=sequences&seq={short}"))),
            "?view=sequences&seq=A000960"
        );
    }
}

#[test]
fn a_bad_value_is_named_and_the_rest_applies() {
    for (link, rest, name) in [
        ("view=sequences&k=25&step=2", "view=sequences&step=2", "k"),
        ("view=sequences&seq=A344009&row=0&column=2", "view=sequences&seq=A344009&column=2", "row"),
        ("view=sequences&seq=A185001&search_to=2e9", "view=sequences&seq=A185001", "search_to"),
        ("view=sequences&seq=A185001&finds=5,7&searched=9", "view=sequences&seq=A185001", "finds"),
        ("view=sequences&seq=A185001&finds=5,10&searched=9", "view=sequences&seq=A185001", "finds"),
        ("view=try&n=3&clues=1,...,2", "view=try&n=3", "clues"),
    ] {
        let (address, faults) = Address::read(link);
        let names = faults.iter().map(|fault| fault.name).collect_vec();
        assert_eq!((address.query(), names), (format!("?{rest}"), vec![name]), "{link}");
    }
}

#[test]
fn the_error_plot_is_wide_until_a_range_is_chosen() {
    let is_wide = |app: &App| page(app).route().error_plot.is_wide;
    assert!(is_wide(&App::open("?view=sequences")));
    assert!(!is_wide(&App::open("?view=sequences&to=500")));
    assert!(!is_wide(&after(
        "?view=sequences&to=5&span=wide",
        [Action::SetRange(Range { from: 1, to: 100 })]
    )));
}

#[test]
fn rounding_up_fills_the_board_from_its_far_end() {
    let counts = |step| {
        let showing = page(&App::open(&format!("?view=sequences&step={step}"))).making().showing();
        (1..=10)
            .rev()
            .map(|distance| showing.scene.position.count(pit(distance).into()))
            .collect_vec()
    };
    assert_eq!(counts(3), [10, 8, 6, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(counts(99), [10, 8, 6, 4, 2, 0, 2, 1, 1, 0]);
}

#[test]
fn each_round_of_the_sieve_strikes_the_boards_played_from_its_pit() {
    for rounds in 0..=14 {
        let app = App::open(&format!("?view=sequences&method=sieve&step={rounds}"));
        for (board, fate) in page(&app).making().fates() {
            let played = board.first_move().unwrap().pit;
            let expected = match played {
                _ if played.get() > rounds => Fate::Standing,
                _ if Board::smallest_using(played) == Some(board) => Fate::Kept(played),
                _ => Fate::Struck(played),
            };
            assert_eq!(fate, expected, "{board:?} after {rounds} rounds");
        }
    }
}

#[test]
fn a_stopped_search_goes_on_from_its_link() {
    let stopped =
        after(GAPS, [Action::StartSearch, Action::Found(stretch(2, 9)), Action::CancelSearch]);
    assert_eq!(query(&stopped), format!("{GAPS}&finds=2,3,4,5,6,8&searched=9"));
    let resumed = after(&query(&stopped), [Action::StartSearch]);
    assert_eq!(page(&resumed).route().search, page(&stopped).route().search);
    assert!(page(&resumed).is_searching());
    assert_eq!(
        resumed.shell.known_gaps().count(Sequence::A185001),
        0,
        "a link can leave finds out"
    );
}

#[test]
fn a_longer_search_keeps_what_is_done_and_another_leaves_it_for_back() {
    let done = format!("{GAPS}&search_from=7&search_to=9&finds=8&searched=9");
    let longer = after(&done, [Action::SetSearchTo(50)]);
    assert_eq!((query(&longer), longer.shell.visit), (done.replace("to=9", "to=50"), 0));
    let other = after(&done, [Action::SetSearchFrom(2_500_000)]);
    let range = page(&other).route().search.left();
    assert_eq!((range, other.shell.visit), (Some(Range { from: 2_500_000, to: 3_000_000 }), 1));
}

#[test]
fn found_terms_join_the_listing_and_outlast_the_page() {
    let mut app =
        after(&format!("{GAPS}&to=2"), [Action::StartSearch, Action::Found(stretch(2, 30))]);
    assert_eq!(page(&app).route().range, Range { from: 1, to: 6 });
    app.reduce(tchoukaillon_app::Action::Show(View::Watch));
    app.reduce(tchoukaillon_app::Action::Return(GAPS.into()));
    assert_eq!(app.shell.known_gaps().searched(), 30);
}

#[test]
fn a_search_runs_on_when_either_of_its_sequences_is_chosen() {
    let mut app = after(GAPS, [Action::StartSearch, Action::Found(stretch(2, 9))]);
    let running = app.clone();
    app.reduce(Action::Choose(Sequence::A185001));
    assert_eq!(app, running);
    app.reduce(Action::Choose(Sequence::A204540));
    assert_eq!(query(&app), query(&running).replace("A185001", "A204540"));
    assert!(page(&app).is_searching());
    app.reduce(Action::Choose(Sequence::A028913));
    assert_eq!((query(&app).as_str(), app.shell.visit), ("?view=sequences&seq=A028913", 2));
    assert!(!page(&app).is_searching());
    assert_eq!(app.shell.known_gaps().searched(), 9);
}

#[test]
fn the_current_sequence_keeps_its_range_and_the_array_its_place() {
    let link = "?view=sequences&seq=A344009&to=500&page=2&row=8&column=25";
    assert_eq!(query(&after(link, [Action::Choose(Sequence::A344009)])), link);
    let other = after(link, [Action::Choose(Sequence::A000960)]);
    assert_eq!(query(&other), "?view=sequences&seq=A000960&row=8&column=25");
}

#[test]
fn no_number_that_is_promised_a_place_lies_beyond_the_array() {
    // Rows and columns rise, so these are the least numbers beyond it.
    for place in [Place { row: 0, column: ARRAY_LINES }, Place { row: ARRAY_LINES, column: 0 }] {
        let number = place.number().unwrap();
        assert!(number > SURELY_ON_A_SHEET && place_in_reach(number).is_none());
    }
}

fn action() -> impl Strategy<Value = Action> {
    let controls = [Control::Next, Control::Previous, Control::Play, Control::Seek(99)];
    prop_oneof![
        (1..300_u64, 0..300_u64)
            .prop_map(|(from, more)| Action::SetRange(Range { from, to: from + more })),
        (-2..3_i64).prop_map(Action::Turn),
        any::<bool>().prop_map(Action::SetOneLine),
        prop::sample::select(Method::VARIANTS).prop_map(Action::SetMethod),
        (1..=24_u64).prop_map(Action::SetK),
        prop::sample::select(controls.to_vec()).prop_map(Action::Control),
    ]
}

fn search_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        (1..40_u64).prop_map(Action::SetSearchFrom),
        (1..99_u64).prop_map(Action::SetSearchTo),
        Just(Action::StartSearch),
        (1..20_u64, 0..60_u64).prop_map(|(from, more)| Action::Found(stretch(from, from + more))),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_writes_back_cleanly(
        start in "view=try|view=sequences&seq=(2491|A185001|a204540|344009|960|A140060)",
        rest in "(&(from|to|page|k|step|row|column|search_from|search_to|searched|finds|clues)=([0-9]{1,2}|[0-9]{5,20}|[1-8](,[1-8]){0,2}|(\\.{3},)?[0-3x](,[0-3x]){0,4})|&method=sieve|&terms=line|&scale=four-thirds|&span=(wide|range)){0,8}",
    ) {
        let (link, _) = Address::read(&format!("?{start}{rest}"));
        prop_assert_eq!(Address::read(&link.query()), (link, vec![]));
    }

    #[test]
    fn the_link_holds_whatever_was_done(
        (start, actions) in prop_oneof![
            (Just("?view=sequences"), prop::collection::vec(action(), 0..12)),
            (Just(GAPS), prop::collection::vec(search_action(), 0..12)),
        ],
    ) {
        let app = after(start, actions);
        prop_assert_eq!(Address::read(&query(&app)), (app.address(), vec![]));
    }
}
