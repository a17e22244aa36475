use strum::VariantArray;
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Address, Section, View};
use tchoukaillon_app::settings::Lang;
use tchoukaillon_app::{Action, App, Sheet};

#[test]
fn each_view_is_in_the_section_that_lists_it() {
    let listed = |section: &Section| section.views().iter().map(|&view| (view, *section)).collect();
    let listed: Vec<Vec<_>> = Section::VARIANTS.iter().map(listed).collect();
    assert_eq!(listed.concat().len(), View::VARIANTS.len());
    assert!(listed.concat().into_iter().all(|(view, section)| view.section() == section));
}

#[test]
fn a_section_leads_to_the_view_last_used_in_it() {
    let mut app = App::open("");
    assert_eq!(app.view_in(Section::Numbers), View::Table);
    for view in [View::Try, View::Build, View::Sequences, View::Learn] {
        app.reduce(Action::Show(view));
    }
    assert_eq!(app.view_in(Section::Solitaire), View::Build);
    assert_eq!(app.view_in(Section::Numbers), View::Sequences);
}

#[test]
fn present_lasts_within_a_section() {
    let mut app = App::open("?view=build&n=3");
    app.reduce(Action::Present(true));
    app.reduce(Action::WatchItClear);
    assert!(app.shell.is_presenting);
    app.reduce(Action::Show(View::Table));
    assert!(!app.shell.is_presenting);
}

#[test]
fn share_pauses_the_board_and_more_does_not() {
    for (sheet, plays_on) in [(Sheet::Share, false), (Sheet::More, true)] {
        let mut app = App::open("");
        app.reduce(Action::Control(Control::Play));
        app.reduce(Action::OpenSheet(sheet));
        assert_eq!(app.page.is_playing(), plays_on);
    }
}

#[test]
fn autoplay_is_for_watch_and_kalah_plays_once_and_is_not_shared() {
    let rewritten = |query| Address::read(query).0.query();
    assert_eq!(rewritten("?embed=BOARD&autoplay=1"), "?embed=board&autoplay=1");
    assert_eq!(rewritten("?view=table&embed=0&autoplay=1"), "?view=table");
    assert_eq!(Address::read("?embed=2").1[0].name, "embed");

    for query in ["?embed=board&autoplay=1", "?view=kalah&moves=4,1&opponent=friend&autoplay=1"] {
        let mut app = App::open(query);
        assert!(!app.address().shared(Lang::En).query().contains("autoplay"));
        app.reduce(Action::Autoplay);
        assert!(app.page.is_playing() && !app.address().query().contains("autoplay"), "{query}");
    }
}

#[test]
fn sound_is_offered_once_and_never_in_a_frame() {
    let mut app = App::open("");
    app.reduce(Action::Control(Control::Seek(3)));
    assert!(!app.shell.offers_sound);
    app.reduce(Action::Control(Control::Next));
    assert!(app.shell.offers_sound);
    app.reduce(Action::Show(View::Build));
    app.reduce(Action::Control(Control::Next));
    assert!(!app.shell.offers_sound);

    let mut frame = App::open("?embed=1");
    frame.reduce(Action::Control(Control::Next));
    assert!(!frame.shell.offers_sound);
}
