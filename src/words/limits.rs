//! Keeps from Fluent what it cannot take. Its parser recurses as deep as a message is nested, and
//! its resolver can panic once a message has needed more than 100 placeables.

use std::collections::BTreeMap;

use super::proofread::Parts;

const MOST_EXPRESSIONS: usize = 100;

/// A line, and why the file is refused.
pub type Refusal = (usize, String);

/// The key of the message or term that starts on this line.
pub fn key_on(line: &str) -> Option<&str> {
    let key = line.split_once('=')?.0.trim_end_matches(' ');
    let name = key.strip_prefix('-').unwrap_or(key);
    let is_allowed = |sign: char| sign.is_ascii_alphanumeric() || sign == '-' || sign == '_';
    (name.starts_with(|it: char| it.is_ascii_alphabetic()) && name.chars().all(is_allowed))
        .then_some(key)
}

/// For text that is yet to be parsed. Every way of nesting opens a `{` or a `(`. Those that close
/// are not counted, since only a parser can tell them from text.
pub fn check_nesting(text: &str) -> Result<(), Refusal> {
    let mut opened = 0;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        if key_on(line).is_some() {
            opened = 0;
        }
        opened += line.matches(['{', '(']).count();
        if opened > MOST_EXPRESSIONS {
            return Err((
                number,
                format!("a message may have at most {MOST_EXPRESSIONS} of `{{` and `(`"),
            ));
        }
    }
    Ok(())
}

/// Checks each message together with those that it uses. The error has the key at fault.
pub fn check_references<'a>(all: &'a BTreeMap<String, Parts>) -> Result<(), (&'a str, String)> {
    for key in all.keys() {
        if !is_within_limit(key, all, &mut Vec::new(), &mut 0) {
            let cause = format!(
                "`{key}` has more than {MOST_EXPRESSIONS} expressions, with the messages that it uses"
            );
            return Err((key, cause));
        }
    }
    Ok(())
}

/// `path` holds the messages that have led here. Fluent does not enter one of them again.
fn is_within_limit<'a>(
    key: &'a str,
    all: &'a BTreeMap<String, Parts>,
    path: &mut Vec<&'a str>,
    expressions: &mut usize,
) -> bool {
    let Some(parts) = all.get(key).filter(|_| !path.contains(&key)) else { return true };
    *expressions += parts.expressions;
    path.push(key);
    let is_within = *expressions <= MOST_EXPRESSIONS
        && parts.references.iter().all(|other| is_within_limit(other, all, path, expressions));
    path.pop();
    is_within
}
