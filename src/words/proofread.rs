//! Finds the mistakes in a language's file, each with its line.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{
    CallArguments, Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement,
};

use super::limits::{self, Refusal};
use crate::widgets::Fonts;

/// What a message, an attribute or a term is made of.
#[derive(Default)]
pub struct Parts<'a> {
    pub variables: BTreeSet<&'a str>,
    /// The keys that it refers to, each as often as it does. A term's starts with `-`.
    pub references: Vec<String>,
    pub expressions: usize,
    text: String,
}

impl<'a> Parts<'a> {
    fn of(pattern: &Pattern<&'a str>) -> Self {
        let mut parts = Self::default();
        parts.pattern(pattern);
        parts
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&'a str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        self.inline(inline);
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.pattern(&variant.value));
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) {
        self.expressions += 1;
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::MessageReference { id, attribute } => {
                self.references.push(key(id.name, attribute.as_ref()));
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                self.references.push(format!("-{}", key(id.name, attribute.as_ref())));
                arguments.iter().for_each(|arguments| self.arguments(arguments));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.references.push(format!("{}()", id.name));
                self.arguments(arguments);
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { value } => self.text.push_str(value),
            InlineExpression::NumberLiteral { .. } => {}
        }
    }

    fn arguments(&mut self, arguments: &CallArguments<&'a str>) {
        let named = arguments.named.iter().map(|argument| &argument.value);
        arguments.positional.iter().chain(named).for_each(|value| self.inline(value));
    }
}

fn key(name: &str, attribute: Option<&Identifier<&str>>) -> String {
    attribute.map_or_else(|| name.to_owned(), |attribute| format!("{name}.{}", attribute.name))
}

/// A file's messages, attributes and terms, by their keys.
pub fn contents(resource: &FluentResource) -> BTreeMap<String, Parts<'_>> {
    let mut all = BTreeMap::new();
    for entry in resource.entries() {
        let (name, value, attributes) = match entry {
            Entry::Message(it) => (it.id.name.to_owned(), it.value.as_ref(), &it.attributes),
            Entry::Term(it) => (format!("-{}", it.id.name), Some(&it.value), &it.attributes),
            _ => continue,
        };
        // Of two attributes with one name, Fluent takes the first.
        all.extend(
            attributes.iter().rev().map(|it| (key(&name, Some(&it.id)), Parts::of(&it.value))),
        );
        all.extend(value.map(|value| (name, Parts::of(value))));
    }
    all
}

/// The keys that a language may have although English has not.
fn is_optional(key: &str) -> bool {
    ["-", "value-", "label-"].iter().any(|start| key.starts_with(start))
}

/// The file without whatever could not be parsed, and its mistakes in the order of their lines.
/// `built_in` is English, and then any other file whose messages this one replaces.
pub fn read(
    text: String,
    built_in: &[Rc<FluentResource>],
) -> Result<(FluentResource, Vec<(usize, String)>), Refusal> {
    limits::check_nesting(&text)?;
    let (resource, errors) =
        FluentResource::try_new(text).map_or_else(|broken| broken, |whole| (whole, Vec::new()));
    let source = resource.source();
    let files = built_in.iter().map(Rc::as_ref).chain([&resource]);
    limits::check_references(&files.flat_map(contents).collect()).map_err(|(key, cause)| {
        let place = source.lines().position(|line| limits::key_on(line) == key.split('.').next());
        (place.map_or(1, |place| place + 1), cause)
    })?;
    let line_at = |place: usize| 1 + source.bytes().take(place).filter(|&it| it == b'\n').count();
    let mut mistakes = Vec::new();
    for error in errors {
        // The parser may notice a brace that is left open only in a later message.
        let skipped = error.slice.unwrap_or(error.pos.clone());
        let last = skipped.end.saturating_sub(1);
        mistakes.push((line_at(error.pos.start.min(last)), error.kind.to_string()));
    }
    mistakes.extend(misuses(&resource, &built_in[0]));
    mistakes.sort();
    Ok((resource, mistakes))
}

fn misuses(resource: &FluentResource, english: &FluentResource) -> Vec<(usize, String)> {
    let (own, english) = (contents(resource), contents(english));
    let variables: BTreeSet<_> = english.values().flat_map(|parts| &parts.variables).collect();
    let (mut lines, mut mistakes) = (BTreeMap::new(), Vec::new());
    for (line, text) in (1..).zip(resource.source().lines()) {
        if let Some(key) = limits::key_on(text)
            && let Some(first) = lines.insert(key, line)
        {
            mistakes.push((line, format!("`{key}` is set on line {first} too")));
        }
    }
    for (key, parts) in &own {
        let line = key.split('.').next().and_then(|message| lines.get(message));
        let mut report = |cause| mistakes.push((line.copied().unwrap_or(1), cause));
        if !english.contains_key(key) && !is_optional(key) {
            report(format!("Pithead has no message `{key}`"));
        }
        // A term's variables are its own.
        let is_unknown = |name: &&&str| !key.starts_with('-') && !variables.contains(name);
        for name in parts.variables.iter().filter(is_unknown) {
            report(format!("`{key}` has no variable `${name}`"));
        }
        let is_missing =
            |other: &&String| !own.contains_key(*other) && !english.contains_key(*other);
        for other in BTreeSet::from_iter(parts.references.iter().filter(is_missing)) {
            report(format!("`{key}` uses `{other}`, which does not exist"));
        }
        if let Some(cause) = missing_letters(&parts.text) {
            report(format!("in `{key}`, {cause}"));
        }
    }
    mistakes
}

/// Names the first few letters of a text that would be drawn as question marks.
pub fn missing_letters(text: &str) -> Option<String> {
    const MOST_NAMED: usize = 5;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Some("a letter cannot be read; save the file as UTF-8".to_owned());
    }
    let missing: BTreeSet<_> = text.chars().filter(|&letter| !Fonts::have(letter)).collect();
    let name = |letter: &char| format!("{} (U+{:04X})", letter.escape_debug(), u32::from(*letter));
    let names: Vec<_> = missing.iter().take(MOST_NAMED).map(name).collect();
    let more = if missing.len() > MOST_NAMED { " and more" } else { "" };
    (!names.is_empty()).then(|| format!("the font lacks {}{more}", names.join(", ")))
}
