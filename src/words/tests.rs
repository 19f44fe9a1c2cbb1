use super::proofread::contents;
use super::*;
use crate::settings::{Languages, Value};

fn with_file(offered: &str, language: &str, text: &str) -> (Words, Vec<String>) {
    let file = WordsFile { language: language.parse().unwrap(), text: text.to_owned() };
    let listed = Languages::read(offered).unwrap();
    let preferences = Preferences { listed: listed.list(), ..Preferences::default() };
    let (words, mistakes) = Words::new(&preferences, &[file]);
    (words, mistakes.iter().map(Trouble::to_string).collect())
}

/// With a file for Brazil's Portuguese, which has a mistake.
fn preferring(chosen: &str, listed: &str, system: &str) -> (Words, Vec<Trouble>) {
    let [chosen, listed, system] = [chosen, listed, system].map(Languages::of);
    let (chosen, listed, system) = (chosen.list().first(), listed.list(), system.list());
    let file = WordsFile { language: "pt-BR".parse().unwrap(), text: "hnit = Dica".to_owned() };
    Words::new(&Preferences { chosen, listed, system, only_listed: false }, &[file])
}

#[test]
fn the_players_choice_comes_before_the_operators_list_and_that_before_the_systems() {
    for (chosen, listed, system, spoken, mistakes) in [
        ("", "", "", "en", 0),
        ("", "", "ja", "en", 0),
        ("", "", "ja, de-AT, en", "de", 0),
        ("", "", "en-GB, de", "en", 0),
        ("", "", "pt-PT", "pt-BR", 1),
        ("", "en", "de", "en", 0),
        ("", "de, en", "en", "de", 0),
        ("en", "", "de", "en", 0),
        ("de", "en", "en", "de", 0),
        ("fr", "", "de", "de", 1),
    ] {
        let (words, found) = preferring(chosen, listed, system);
        let outcome = (words.language().to_string(), found.len());
        assert_eq!(outcome, (spoken.to_owned(), mistakes), "{chosen}/{listed}/{system}");
    }
}

#[test]
fn every_language_can_be_chosen_once_and_only_a_list_of_several_has_buttons() {
    let names =
        |words: &Words| Vec::from_iter(words.in_each_language().map(|it| it.language_name()));
    let (unlisted, _) = preferring("", "", "de, en");
    assert_eq!(names(&unlisted), ["English", "Deutsch", "pt-BR"]);
    assert_eq!(unlisted.listed_names().count(), 0);
    assert_eq!(preferring("de", "en", "").0.listed_names().count(), 0);
    let (listed, _) = preferring("pt-BR", "de-AT, en", "");
    assert_eq!(names(&listed), ["Deutsch", "English", "pt-BR"]);
    assert_eq!(Vec::from_iter(listed.listed_names()), ["Deutsch", "English"]);
}

#[test]
fn only_the_language_in_use_is_parsed() {
    let (words, _) = preferring("", "", "de");
    assert_eq!(
        Vec::from_iter(words.languages.iter().map(Language::is_parsed)),
        [false, true, false]
    );
}

#[test]
fn a_bad_code_is_explained_in_the_players_language_and_in_full_for_a_terminal() {
    use crate::stored::Game::{Mancala, MineField};
    let (german, _) = preferring("de", "", "");
    let opening = "p=3,3,3,3,3,3,0/3,3,3,3,3,3,0";
    for (game, code, said, detail) in [
        (MineField, "hello", "Kopiere den ganzen Code", "has no `b=`"),
        (MineField, "b=88", "fehlt der Teil m=", "has no `m=`"),
        (MineField, "b=88&m=k40", "13 Zeichen, hier sind es 3", "13 characters"),
        (MineField, "b=x`y&m=0", "„b=xy“", "`b=x`y` is not a size"),
        (MineField, "b=88&m=k4003001000aa&s=0,0", "„s=0,0“", "not a safe square"),
        (MineField, "b=88&m=0000000000000", "keine Minen", "no board: it has no mines"),
        (MineField, "b=44&m=g000", "4x4/1 groß", "That board is 4x4/1"),
        (Mancala, "1,2", "zwei Reihen", "no position: a position is two rows"),
        (Mancala, "0,0,0,0,0,0,1/1,0,0,0,0,0,0", "Reihe ist leer", "the game is over"),
        (Mancala, &format!("{opening}&rule=oware"), "„rule=oware“", "`oware` is not one of"),
        (Mancala, &format!("{opening}{}", "x".repeat(999)), "xxx...“", "not a number"),
    ] {
        let trouble = crate::games::read_start(game, code).unwrap_err();
        let shown = trouble.said_in(&german);
        assert!(shown.contains(said) && !shown.contains(['`', '$']), "{shown}");
        assert!(trouble.to_string().contains(detail), "{trouble}");
    }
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

#[test]
fn what_a_language_lacks_or_cannot_say_is_english() {
    let text = "hint = Indice\nmenu = { menu }\nbest-time = Record { $lead }\n";
    let (words, mistakes) = with_file("fr", "fr", text);
    assert_eq!(mistakes, [""; 0]);
    assert_eq!(
        ["Hint", "Help", "Menu"].map(|it| words.say(Message::named(it), &[])),
        ["Indice", "Help", "Menu"]
    );
    assert_eq!(say!(words, "help.about"), say!(Words::english(), "help.about"));
    assert_eq!(say!(words, "best-time", time = "9"), "Best 9 s");
    assert_eq!(words.language_name(), "fr");
}

#[test]
fn a_file_rewords_a_shipped_language_and_the_languages_form_a_ring() {
    let (words, _) = with_file("de-AT, en", "de-AT", "hint = Zund");
    assert_eq!(["Hint", "Help"].map(|it| words.say(Message::named(it), &[])), ["Zund", "Hilfe"]);
    let next = words.later_language(1);
    assert_eq!(next.language_name(), "English");
    assert_eq!(next.later_language(1).language_name(), "Deutsch");
    assert_eq!(Words::english().later_language(1).language_name(), "English");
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
    assert_eq!(["Menu", "Close"].map(|it| words.say(Message::named(it), &[])), ["Menü", "Fermer"]);
}

#[test]
fn a_file_that_is_nested_too_deeply_is_refused() {
    for opening in ["{", "{\n", "F(", "F(\n", "-t(", "F(a:", "F(\")}\",", "{ 1 ->\n *[a] :) "] {
        let text = format!("help = Aide\nclose = {{ {}", opening.repeat(100_000));
        let (words, mistakes) = with_file("de", "de", &text);
        assert!(
            matches!(&mistakes[..], [one] if one.starts_with("words/de.ftl is not used") && one.contains("at most 100")),
            "{opening}: {mistakes:?}"
        );
        assert_eq!(words.say(message!("Help"), &[]), "Hilfe");
    }
    let deepest = format!("close = {}\"Fermer\"{}", "{".repeat(100), "}".repeat(100));
    assert_eq!(with_file("fr", "fr", &deepest).0.say(message!("Close"), &[]), "Fermer");
}

#[test]
fn a_file_whose_references_run_too_far_is_refused() {
    let chain = |link: &str, length: usize| {
        let link = |at: usize| {
            link.replace("THIS", &at.to_string()).replace("NEXT", &(at + 1).to_string())
        };
        let links: String = (0..length).map(link).collect();
        with_file("fr", "fr", &format!("close = {{ -t0 }}\n{links}-t{length} = Fermer"))
    };
    assert_eq!(chain("-tTHIS = { -tNEXT }\n", 99).0.say(message!("Close"), &[]), "Fermer");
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
        assert_eq!(words.say(message!("Close"), &[]), "Close");
    }
}

#[test]
fn no_message_shows_a_backtick_or_names_a_mark_by_its_colour() {
    let words = message::ENGLISH.split(|it: char| it.is_whitespace() || it == '.' || it == ',');
    let is_unfit = |it: &&str| it.contains('`') || ["red", "green", "amber", "violet"].contains(it);
    assert_eq!(Vec::from_iter(words.filter(is_unfit)), [""; 0]);
}
