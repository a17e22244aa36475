//! What fluent-typed would let pass: a translation that drops a message or a value, and an
//! English message whose values change places, which would swap them for every caller.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

/// A message's variables.
#[derive(Default)]
struct Variables<'a> {
    /// As its comment lists them.
    listed: Vec<&'a str>,
    /// In the order of first use, in which its method takes them.
    used: Vec<&'a str>,
    /// Those that it prints. A language with one form of plural needs no selector.
    printed: BTreeSet<&'a str>,
}

/// What is wrong with a language's Fluent source, beside the English one.
pub fn faults(english: &str, translation: &str) -> Vec<String> {
    let translated = messages(translation);
    let fault = |(id, wanted): (&str, Variables)| match translated.get(id) {
        None => Some(format!("{id} is missing")),
        Some(found) if found.printed != wanted.printed => {
            Some(format!("{id} must show {:?}, but shows {:?}", wanted.printed, found.printed))
        }
        Some(found) if !found.listed.is_empty() && found.listed != found.used => Some(format!(
            "{id} now takes {:?}: put its comment and its callers in that order",
            found.used
        )),
        Some(_) => None,
    };
    messages(english).into_iter().filter_map(fault).collect()
}

fn messages(source: &str) -> BTreeMap<&str, Variables<'_>> {
    let resource = parser::parse(source).unwrap_or_else(|(readable, _)| readable);
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let comment = message.comment.iter().flat_map(|comment| &comment.content);
        let listed = comment.filter_map(|line| line.strip_prefix('$')?.split(' ').next());
        let mut variables = Variables { listed: listed.collect(), ..Variables::default() };
        message.value.iter().for_each(|pattern| variables.read(pattern));
        messages.insert(message.id.name, variables);
    }
    messages
}

impl<'a> Variables<'a> {
    fn read(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(value) } => {
                    let name = self.note(value);
                    self.printed.extend(name);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.note(selector);
                    variants.iter().for_each(|variant| self.read(&variant.value));
                }
            }
        }
    }

    fn note(&mut self, expression: &InlineExpression<&'a str>) -> Option<&'a str> {
        match expression {
            InlineExpression::VariableReference { id } => {
                if !self.used.contains(&id.name) {
                    self.used.push(id.name);
                }
                Some(id.name)
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                self.note(arguments.positional.first()?)
            }
            _ => None,
        }
    }
}
