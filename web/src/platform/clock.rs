//! The time, and dates as the reader writes them.

use js_sys::{Date, Object, Reflect};
use tchoukaillon_app::saved::Time;
use tchoukaillon_app::settings::Lang;

pub fn now() -> Time {
    Date::now() as Time
}

/// With the time of day, in the reader's zone.
pub fn date(time: Time, lang: Lang) -> String {
    let options = Object::new();
    for (name, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &name.into(), &style.into());
    }
    Date::new(&(time as f64).into()).to_locale_string(lang.tag(), &options).into()
}
