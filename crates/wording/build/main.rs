//! Generates a method for each message, and embeds each language without its comments.

mod check;

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, fs};

use fluent_syntax::{parser, serializer};
use fluent_typed::{BuildOptions, FtlOutputOptions, LintLevel, try_build_from_locales_folder};

fn main() -> Result<(), Box<dyn Error>> {
    // The tests build the app once more, from a copy of the folder with a made-up language in it.
    println!("cargo::rerun-if-env-changed=TCHOUKAILLON_LOCALES");
    let locales = env::var("TCHOUKAILLON_LOCALES").unwrap_or_else(|_| "../../web/locales".into());
    let out = env::var("OUT_DIR")?;
    try_build_from_locales_folder(
        BuildOptions::default()
            .with_locales_folder(&locales)
            .with_output_file_path(&format!("{out}/messages.rs"))
            .with_ftl_output(FtlOutputOptions::multi_file(&out))
            .with_lint_level(LintLevel::Strict)
            .with_prefix("")
            .without_format()
            .without_bidi_isolation(),
    )
    .map_err(|error| error.to_string())?;

    // Sorted by tag, as the generated enum is.
    let mut languages = BTreeMap::new();
    for folder in fs::read_dir(&locales)? {
        let folder = folder?;
        if folder.path().is_dir() {
            let tag = folder.file_name().to_string_lossy().into_owned();
            let source = fs::read_to_string(format!("{out}/{tag}.ftl"))?;
            languages.insert(tag, source);
        }
    }

    let mut embedded = Vec::new();
    for (tag, source) in &languages {
        for fault in check::faults(&languages["en"], source) {
            println!("cargo::error=locales/{tag}: {fault}");
        }
        let bare = parser::parse_runtime(source.as_str()).map_err(|_| "unreadable Fluent")?;
        embedded.push((tag, serializer::serialize(&bare)));
    }
    Ok(fs::write(format!("{out}/languages.rs"), format!("&{embedded:?}"))?)
}
