//! The numbers of a text that may be counts of stones, and what its labels say of each.

use itertools::Itertools;
use tchoukaillon_kalah::{MAX_PITS, MIN_PITS};

use super::tokens::{Number, Owner, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub stones: u64,
    /// Whether a label, a header or its brackets say that it is a store.
    pub is_store: bool,
    pub owner: Owner,
    bracket: Option<char>,
}

/// How a text is set out, which decides the ways in which it may run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// The board as the near player sees it.
    #[default]
    Picture,
    /// A row for each player, which may be in any order.
    Table,
    /// One run of numbers, as a program keeps them.
    List,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Counts that stand together: a line, or a part of one. No row spans two runs.
    pub runs: Vec<Vec<Count>>,
    pub form: Form,
    /// Whether a header numbers the pits upwards from the left.
    pub has_rising_header: bool,
    /// Whether something was guessed or left out, so that no reading may be taken unasked.
    pub is_doubtful: bool,
    /// The first lone letter that stands between two counts.
    pub stray: Option<String>,
    /// Whether the runs were columns.
    is_transposed: bool,
}

impl Counts {
    /// Fails with what stands in a row and is no count.
    pub fn of(lines: &[Vec<Token>]) -> Result<Self, String> {
        let mut counts = Self::default();
        let (mut header, mut heading) = (Vec::new(), Owner::Unnamed);
        for line in lines {
            let numbers = line.iter().filter_map(Token::number).count();
            if let Some(columns) = columns(line) {
                header = columns;
            } else if numbers > 0 {
                counts.add_line(line, heading, &header)?;
            }
            heading = if let [Token::Owner(owner)] = line[..] { owner } else { Owner::Unnamed };
        }
        let pits = header.iter().flatten().collect_vec();
        counts.has_rising_header = pits.first() < pits.last();
        if !header.is_empty() {
            counts.form = Form::Table;
        }
        counts.drop_rulers();
        counts.split_digits(lines);
        counts.mark_odd_brackets();
        counts.settle_form();
        Ok(counts)
    }

    pub fn lengths(&self) -> Vec<usize> {
        self.runs.iter().map(Vec::len).collect()
    }

    /// Short games are legal under some numbering so often that two rows must not pass for one.
    pub fn looks_like_a_board(&self) -> bool {
        let rows = self.runs.iter().filter(|run| (MIN_PITS..=MAX_PITS + 1).contains(&run.len()));
        let has_two_rows =
            rows.count() == 2 && self.runs.iter().all(|run| run.len() <= MAX_PITS + 1);
        self.stray.is_some() || has_two_rows && self.runs.len() <= 4 && !self.is_transposed
    }

    fn add_line(
        &mut self,
        line: &[Token],
        heading: Owner,
        header: &[Option<u64>],
    ) -> Result<(), String> {
        let numbers = line.iter().filter_map(Token::number).count();
        let has = |test: fn(&Token) -> bool| line.iter().any(test);
        if let Some(Token::NotACount(text)) =
            line.iter().find(|it| matches!(it, Token::NotACount(_)))
            && numbers > 1
        {
            return Err(text.clone());
        }
        let is_labelled = has(|it| matches!(it, Token::Store | Token::Owner(_) | Token::Pit(_)));
        if numbers < MIN_PITS
            && !is_labelled
            && has(|it| matches!(it, Token::Word(_) | Token::NotACount(_)))
        {
            // A title, or a row with a word in it.
            self.stray = self.stray.take().or_else(|| stray(line));
            self.is_doubtful = true;
            return Ok(());
        }
        self.stray = self.stray.take().or_else(|| stray(line));
        let mut runs = self.runs_of(line, heading);
        if let ([run], false) = (&mut runs[..], header.is_empty()) {
            // A first column may name the player, or number the line.
            run.drain(
                ..run.len().saturating_sub(header.len()).min(usize::from(header.contains(&None))),
            );
            run.iter_mut().zip(header).for_each(|(count, pit)| count.is_store |= pit.is_none());
        }
        self.runs.extend(runs);
        Ok(())
    }

    fn runs_of(&mut self, line: &[Token], heading: Owner) -> Vec<Vec<Count>> {
        let numbers = line.iter().filter_map(Token::number).count();
        let named =
            |token: &Token| if let Token::Owner(owner) = *token { Some(owner) } else { None };
        let mut owner = line.iter().find_map(named).unwrap_or(heading);
        let are_stores = numbers < MIN_PITS && line.contains(&Token::Store);
        let (mut runs, mut run, mut is_store) = (Vec::new(), Vec::<Count>::new(), false);
        for (index, token) in line.iter().enumerate() {
            let is_within =
                || !run.is_empty() && line[index..].iter().any(|it| it.number().is_some());
            match token {
                Token::Number(number) => {
                    let is_store = std::mem::take(&mut is_store) || are_stores;
                    run.push(Count {
                        stones: number.value(),
                        is_store,
                        owner,
                        bracket: number.bracket,
                    });
                }
                // Blank cells lie between the two stores, and beside the rows of a picture.
                Token::Blank if numbers >= MIN_PITS && is_within() => {
                    self.is_doubtful = true;
                    run.push(Count { stones: 0, is_store: false, owner, bracket: None });
                }
                Token::Blank => self.is_doubtful |= (MIN_PITS..MAX_PITS).contains(&numbers),
                Token::Store => is_store = true,
                Token::Pit(_) | Token::NotACount(_) => {}
                Token::Owner(_) | Token::Word(_) | Token::EndOfList => {
                    runs.push(std::mem::take(&mut run));
                    owner = named(token).unwrap_or(owner);
                }
            }
        }
        runs.push(run);
        runs.retain(|run| !run.is_empty());
        // The label came after its count, as in `5 (store)`.
        if let Some(last) = runs.last_mut().and_then(|run| run.last_mut()).filter(|_| is_store) {
            last.is_store = true;
        }
        let rows = runs.iter().filter(|run| run.len() >= MIN_PITS).count();
        if rows > 1 && owner == Owner::Unnamed {
            self.form = Form::Table;
        }
        runs
    }

    /// Lines that number the pits, above or below the rows.
    fn drop_rulers(&mut self) {
        let is_row = |run: &[Count]| run.len() >= MIN_PITS;
        let is_ruler = |run: &[Count]| is_row(run) && is_numbering(run.iter().map(|it| it.stones));
        if self.runs.iter().filter(|run| is_row(run) && !is_ruler(run)).count() == 2 {
            self.runs.retain(|run| !is_ruler(run));
        }
    }

    /// Two rows with a digit to a pit, as in `444444/440555`.
    fn split_digits(&mut self, lines: &[Vec<Token>]) {
        let numbers = lines.iter().flatten().filter_map(Token::number).collect_vec();
        let is_row = |digits: &str| (MIN_PITS..=MAX_PITS + 1).contains(&digits.len());
        let counts = self.runs.concat();
        if numbers.len() > 4
            || numbers.len() != counts.len()
            || numbers.iter().filter(|it| is_row(&it.digits)).count() != 2
        {
            return;
        }
        let run = |(number, count): (&&Number, Count)| match is_row(&number.digits) {
            true => number
                .digits
                .bytes()
                .map(|digit| Count { stones: (digit - b'0').into(), ..count })
                .collect(),
            false => vec![count],
        };
        self.runs = numbers.iter().zip(counts).map(run).collect();
    }

    /// Where all counts but two are written alike, those two are the stores.
    fn mark_odd_brackets(&mut self) {
        let kinds = self.runs.iter().flatten().map(|count| count.bracket).counts();
        let usual =
            kinds.iter().max_by_key(|&(_, times)| times).map(|(&kind, &times)| (kind, times));
        let Some((usual, times)) = usual else { return };
        if times > 2 && kinds.values().sum::<usize>() == times + 2 {
            self.runs
                .iter_mut()
                .flatten()
                .for_each(|count| count.is_store |= count.bracket != usual);
        }
    }

    /// Two columns are a board on end, or a column for each player. One column is a list.
    fn settle_form(&mut self) {
        let lengths = self.lengths();
        let pairs = self.runs.iter().filter(|run| run.len() == 2).collect_vec();
        let column = |index: usize| pairs.iter().map(|pair| pair[index]).collect_vec();
        if lengths.len() == 1 || lengths.iter().all(|&length| length == 1) {
            (self.runs, self.form) = (vec![self.runs.concat()], Form::List);
            self.runs.retain(|run| !run.is_empty());
        } else if pairs.len() >= MIN_PITS && pairs.len() == lengths.len() {
            (self.runs, self.form) = (vec![column(0), column(1)], Form::Table);
            self.is_transposed = true;
        } else if let [top, between @ .., bottom] = &self.runs[..]
            && pairs.len() >= MIN_PITS
            && pairs.len() == between.len()
            && top.len() + bottom.len() == 2
        {
            self.runs = vec![top.clone(), column(1), column(0), bottom.clone()];
            self.is_transposed = true;
        }
        self.is_doubtful |= self.form != Form::Picture || self.is_transposed;
    }
}

/// A header's columns: each a pit's number, or `None` for a store.
fn columns(line: &[Token]) -> Option<Vec<Option<u64>>> {
    let column = |token: &Token| match token {
        Token::Pit(pit) => pit.map(Some),
        Token::Number(number) => Some(Some(number.value())),
        Token::Store => Some(None),
        _ => None,
    };
    let columns = line.iter().filter_map(column).collect_vec();
    let numbers = line.iter().filter_map(Token::number).count();
    let has_owner = line.iter().any(|token| matches!(token, Token::Owner(_)));
    let is_numbered = line.contains(&Token::Pit(None))
        && !has_owner
        && is_numbering(columns.iter().flatten().copied());
    (columns.iter().flatten().count() >= MIN_PITS && (numbers == 0 || is_numbered))
        .then_some(columns)
}

/// Whether each is one more than the last, or each one less.
fn is_numbering(numbers: impl Iterator<Item = u64>) -> bool {
    let steps = numbers.tuple_windows().map(|(one, next)| i128::from(next) - i128::from(one));
    matches!(steps.dedup().exactly_one(), Ok(1 | -1))
}

fn stray(line: &[Token]) -> Option<String> {
    line.iter().tuple_windows().find_map(|tokens| match tokens {
        (Token::Number(before), Token::Word(word), Token::Number(_))
            if !before.is_ordinal && word.len() == 1 =>
        {
            Some(word.clone())
        }
        _ => None,
    })
}
