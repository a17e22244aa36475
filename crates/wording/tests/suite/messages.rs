use std::collections::HashSet;
use std::fs;
use std::path::Path;

use tchoukaillon_wording::{Lang, compact, decimal, grouped, plural, rounded};

use crate::check;

const ENGLISH: &str = "\
# $plural (Number)
# $count (String)
# $pit (String)
holds = { $plural ->
    [one] { $count } stone
   *[other] { $count } stones
} in pit { $pit }
";

fn stones(lang: Lang, count: u64) -> String {
    lang.messages().counted_stones(plural(count), grouped(count))
}

/// The text of every file under a folder of the repository that has this extension.
pub fn text_of(folder: &Path, extension: &str) -> String {
    let entries = fs::read_dir(Path::new("../..").join(folder)).into_iter().flatten().flatten();
    entries
        .map(|entry| match entry.path().extension() {
            Some(found) if found == extension => {
                fs::read_to_string(entry.path()).unwrap_or_default()
            }
            _ => text_of(&folder.join(entry.file_name()), extension),
        })
        .collect()
}

#[test]
fn a_count_is_exact_at_any_size_and_has_no_isolation_marks() {
    assert_eq!(
        [0, 1, 1001, 1_000_001, u64::MAX].map(|count| stones(Lang::En, count)),
        [
            "0 stones",
            "1 stone",
            "1,001 stones",
            "1,000,001 stones",
            "18,446,744,073,709,551,615 stones"
        ]
    );
    assert_eq!(stones(Lang::Ja, u64::MAX), "石18,446,744,073,709,551,615個");
}

#[test]
fn an_ordinal_follows_the_last_digits_which_a_float_would_lose() {
    let nth = |count: u64| Lang::En.messages().nth(plural(count), grouped(count));
    assert_eq!(
        [1, 2, 3, 4, 11, 21, 112].map(nth),
        ["1st", "2nd", "3rd", "4th", "11th", "21st", "112th"]
    );
    assert_eq!(nth(9_007_199_254_740_993), "9,007,199,254,740,993rd");
}

#[test]
fn numbers_are_short_and_never_untrue() {
    assert_eq!(
        [0, 250_000, 1_000_000, 1_500_000_000, 1_234_000].map(compact),
        ["0", "250,000", "10⁶", "1.5×10⁹", "1,234,000"]
    );
    assert_eq!([1_000_000, 9_007_199_254_740_993].map(rounded), ["10⁶", ">10¹⁵"]);
    assert_eq!(decimal(-0.120_55, 3), "−0.121");
}

#[test]
fn a_tag_names_its_language_in_any_case_and_region() {
    assert_eq!(
        ["ja-JP", "EN_us", "fr"].map(Lang::from_tag),
        [Some(Lang::Ja), Some(Lang::En), None]
    );
    assert!(Lang::iter().all(|lang| lang.tag() == lang.to_string()));
}

#[test]
fn a_translation_may_reorder_its_values_and_do_without_plurals() {
    assert!(check::faults(ENGLISH, ENGLISH).is_empty());
    assert!(check::faults(ENGLISH, "holds = { $pit }番に{ $count }個\n").is_empty());
}

#[test]
fn a_missing_message_or_value_fails_the_build() {
    assert_eq!(check::faults(ENGLISH, "other = 穴\n"), ["holds is missing"]);
    assert_eq!(
        check::faults(ENGLISH, "holds = { $count }個\n"),
        [r#"holds must show {"count", "pit"}, but shows {"count"}"#]
    );
}

#[test]
fn english_values_that_change_places_fail_the_build() {
    let swapped = "# $from (String)\n# $to (String)\nrange = Up to { $to }, from { $from }\n";
    assert_eq!(
        check::faults(swapped, swapped),
        [r#"range now takes ["to", "from"]: put its comment and its callers in that order"#]
    );
}

#[test]
fn every_message_is_used() {
    let code = ["web/src", "crates/app/src"].map(|folder| text_of(folder.as_ref(), "rs")).concat();
    let after_dot = code.split(['.', ':']);
    let names: HashSet<&str> = after_dot
        .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next())
        .collect();
    let english = text_of("web/locales/en".as_ref(), "ftl");
    let ids: Vec<&str> = english
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert!(ids.contains(&"copy-link"));
    let unused: Vec<&str> =
        ids.into_iter().filter(|id| !names.contains(&*id.replace('-', "_"))).collect();
    assert_eq!(unused, [""; 0]);
}
