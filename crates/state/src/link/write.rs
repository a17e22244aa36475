use tchoukaillon::Order;

use super::{Choice, DEFAULT_BOARD, DEFAULT_SEQUENCE, Link, Speed, View};

impl Link {
    /// The query string with its `?`, or nothing when all is default.
    ///
    /// Values hold only letters, digits, commas and points, so none needs escaping.
    pub fn query(&self) -> String {
        let source = self.source();
        let commas = |numbers: &mut dyn Iterator<Item = u64>| {
            numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(",")
        };
        let number = |value: u64, default: u64| (value != default).then(|| value.to_string());
        let params: [(&str, Option<String>); 13] = [
            ("view", choice(self.view, View::Watch)),
            (
                "n",
                number(self.board.stones(), DEFAULT_BOARD.stones()).filter(|_| self.row.is_none()),
            ),
            ("step", number(self.step, 0)),
            ("board", self.row.as_ref().map(|row| commas(&mut row.counts().iter().rev().copied()))),
            (
                "moves",
                (!self.moves.is_empty())
                    .then(|| commas(&mut self.moves.iter().map(|pit| pit.get()))),
            ),
            ("order", choice(self.order, Order::FarFirst)),
            ("period", self.period.map(|pit| pit.to_string())),
            ("seq", (self.sequence != DEFAULT_SEQUENCE).then(|| self.sequence.to_string())),
            ("from", number(self.range.from, source.default_range().from)),
            ("to", number(self.range.to, source.hundred_from(self.range.from).to)),
            ("speed", choice(self.speed, Speed::NORMAL)),
            ("lang", self.lang.map(|lang| lang.name().to_owned())),
            ("embed", choice(self.embed, false)),
        ];
        let mut query = String::new();
        for (name, value) in params {
            if let Some(value) = value {
                query.extend([if query.is_empty() { "?" } else { "&" }, name, "=", &value]);
            }
        }
        query
    }
}

fn choice<T: Choice>(value: T, default: T) -> Option<String> {
    (value != default).then(|| value.name().to_owned())
}
