use std::path::Path;

use super::proofread::contents;
use super::*;
use crate::cabinet::listing::{Help, listing};
use crate::play::Game;
use crate::screens::ScreenId;
use crate::settings::Value;

fn with_file(offered: &str, language: &str, text: &str) -> (Words, Vec<String>) {
    let file = WordsFile { language: language.parse().unwrap(), text: text.to_owned() };
    Words::new(&Languages::read(offered).unwrap(), &[file])
}

#[test]
fn every_shipped_language_has_every_message_with_the_same_variables() {
    let english = shipped("en").unwrap();
    for (tag, text) in SHIPPED_WORDS {
        let (own, mistakes) =
            proofread::read(text.to_owned(), std::slice::from_ref(&english)).unwrap();
        assert_eq!(mistakes, [], "{tag}");
        let own = contents(&own);
        let differing = contents(&english)
            .into_iter()
            .filter(|(key, parts)| own.get(key).is_none_or(|own| own.variables != parts.variables));
        assert_eq!(Vec::from_iter(differing.map(|(key, _)| key)), [""; 0], "{tag}");
    }
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        _ if path.ends_with("tests.rs") => String::new(),
        Some(_) => std::fs::read_to_string(path).unwrap(),
        None => sources(path),
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// A key that is worked out as the program runs is caught by the assertion in `Words::say`.
#[test]
fn every_key_that_the_code_names_exists() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/cabinet"));
    let code: String = code.lines().map(str::trim).filter(|it| !it.starts_with("//")).collect();
    let named = |call: &'static str, place: usize| {
        let argument = move |rest: &str| {
            let literal = rest.split(',').nth(place)?.trim().strip_prefix('"')?;
            Some(key_of(literal.split('"').next()?))
        };
        code.split(call).skip(1).filter_map(argument)
    };
    let calls =
        [("say!(", 1), (".instruction(", 0), ("view.button(", 0), ("act(", 0), ("open(", 0)];
    let mut keys: Vec<_> = calls.into_iter().flat_map(|(call, place)| named(call, place)).collect();
    assert!(keys.len() > 100, "the search has found only {keys:?}");
    for game in Game::ALL.iter().map(|&game| listing(ScreenId::Game(game))) {
        keys.extend(game.help.iter().flat_map(|part| match part {
            Help::Page(key) | Help::Keys(key) => vec![key.to_string(), format!("{key}.title")],
            Help::Controls(key) => vec![format!("{key}-finger"), format!("{key}-stick")],
        }));
    }
    let words = Words::english();
    keys.retain(|key| words.find(key, &[]).is_none());
    assert_eq!(keys, [""; 0]);
}

#[test]
fn what_a_language_lacks_or_cannot_say_is_english() {
    let text = "hint = Indice\nmenu = { menu }\nbest-time = Record { $lead }\n";
    let (words, mistakes) = with_file("fr", "fr", text);
    assert_eq!(mistakes, [""; 0]);
    assert_eq!(["Hint", "Help", "Menu"].map(|it| words.label(it)), ["Indice", "Help", "Menu"]);
    assert_eq!(words.about("Hint"), Words::english().about("Hint"));
    assert_eq!(say!(words, "best-time", time = "9"), "Best 9 s");
    assert_eq!(words.language_name(), "fr");
}

#[test]
fn a_file_rewords_a_shipped_language_and_the_languages_form_a_ring() {
    let (words, _) = with_file("de-AT, en", "de-AT", "hint = Zund");
    assert_eq!(["Hint", "Help"].map(|it| words.label(it)), ["Zund", "Hilfe"]);
    let next = words.next_language().unwrap();
    assert_eq!(next.language_name(), "English");
    assert_eq!(next.next_language().unwrap().language_name(), "Deutsch");
    assert!(Words::english().next_language().is_none());
}

#[test]
fn each_mistake_names_its_line_and_costs_only_its_own_message() {
    let text = "hint = Indice\nhelp = { Aide\nmenu = Menü\nhnit = x\nagainst = { $levle }\n\
                dig = { spade }\nflag = 旗\nhint = Astuce\nclose = Fermer";
    let (words, mistakes) = with_file("fr, it", "fr", text);
    let expected = [
        "words/fr.ftl, line 2: Expected a token starting with \"}\".",
        "words/fr.ftl, line 4: Pithead has no message `hnit`.",
        "words/fr.ftl, line 5: `against` has no variable `$levle`.",
        "words/fr.ftl, line 6: `dig` uses `spade`, which does not exist.",
        "words/fr.ftl, line 7: in `flag`, the font lacks 旗 (U+65D7).",
        "words/fr.ftl, line 8: `hint` is set on line 1 too.",
        "The language it is left out: it needs words/it.ftl.",
    ];
    assert_eq!(mistakes, expected);
    assert_eq!(["Menu", "Close"].map(|it| words.label(it)), ["Menü", "Fermer"]);
}

#[test]
fn a_file_that_is_nested_too_deeply_is_refused() {
    for opening in ["{", "{\n", "F(", "F(\n", "-t(", "F(a:", "F(\")}\",", "{ 1 ->\n *[a] :) "] {
        let text = format!("help = Aide\nhint = {{ {}", opening.repeat(100_000));
        let (words, mistakes) = with_file("de", "de", &text);
        assert!(
            matches!(&mistakes[..], [one] if one.starts_with("words/de.ftl is not used") && one.contains("at most 100")),
            "{opening}: {mistakes:?}"
        );
        assert_eq!(words.label("Help"), "Hilfe");
    }
    let deepest = format!("hint = {}\"Indice\"{}", "{".repeat(100), "}".repeat(100));
    assert_eq!(with_file("fr", "fr", &deepest).0.label("Hint"), "Indice");
}

#[test]
fn a_file_whose_references_run_too_far_is_refused() {
    let chain = |link: &str, length: usize| {
        let link = |at: usize| {
            link.replace("THIS", &at.to_string()).replace("NEXT", &(at + 1).to_string())
        };
        let links: String = (0..length).map(link).collect();
        with_file("fr", "fr", &format!("hint = {{ -t0 }}\n{links}-t{length} = Indice"))
    };
    assert_eq!(chain("-tTHIS = { -tNEXT }\n", 99).0.label("Hint"), "Indice");
    for (link, length) in [
        ("-tTHIS = { -tNEXT }\n", 100),
        ("-tTHIS = {{ -tNEXT }}\n", 10_000),
        ("-tTHIS = { -tNEXT }{ -tNEXT }\n", 40),
        ("-tTHIS = { -t0(-tNEXT) }\n", 10_000),
        ("-tTHIS = { -tTHIS.a ->\n *[x] x\n }\n .a = { -tNEXT }\n", 200),
    ] {
        let (words, mistakes) = chain(link, length);
        assert!(
            matches!(&mistakes[..], [one] if one.contains("more than 100")),
            "{link}: {mistakes:?}"
        );
        assert_eq!(words.label("Hint"), "Hint");
    }
}
