//! The messages that a kiosk's visitor meets. The English file marks each with a comment.

use fluent_syntax::ast::{Entry, Message, Resource};
use fluent_syntax::{parser, serializer};

use super::message::ENGLISH;

const MARK: &str = "visitor";

fn is_marked(message: &Message<&str>) -> bool {
    message.comment.as_ref().is_some_and(|comment| comment.content.contains(&MARK))
}

fn entries() -> impl Iterator<Item = Entry<&'static str>> {
    parser::parse(ENGLISH).expect("the words are well formed").body.into_iter()
}

pub fn keys() -> Vec<&'static str> {
    let key = |entry| match entry {
        Entry::Message(message) if is_marked(&message) => Some(message.id.name),
        _ => None,
    };
    entries().filter_map(key).collect()
}

/// The English file with only those, for a translator.
pub fn file() -> String {
    let wanted = |entry| match entry {
        Entry::Message(mut message) if is_marked(&message) => {
            message.comment.iter_mut().for_each(|it| it.content.retain(|&line| line != MARK));
            message.comment.take_if(|comment| comment.content.is_empty());
            // An attribute explains its entry in the menu.
            message.attributes.clear();
            Some(Entry::Message(message))
        }
        Entry::ResourceComment(_) => Some(entry),
        _ => None,
    };
    serializer::serialize(&Resource { body: entries().filter_map(wanted).collect() })
}
