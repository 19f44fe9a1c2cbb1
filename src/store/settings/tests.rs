use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::settings::{Filter, Volume};
use crate::store::format::Format;
use crate::store::tests::seeded;

fn read(text: &str) -> (Settings, Vec<(usize, String)>) {
    settings_in(text)
}

fn changed(text: &str, setting: Setting) -> Result<String, usize> {
    let mut file = TextFile(text.into());
    set(&mut file, &setting).map(|()| String::from_utf8(file.0).unwrap())
}

fn volume(percent: u32) -> Setting {
    Setting::Volume(Volume::clamped(percent))
}

fn every_setting() -> Vec<Setting> {
    let values = |&key: &SettingKey| {
        key.choices().into_iter().take(12).chain([Settings::default().get(key)])
    };
    SettingKey::ALL.iter().flat_map(values).collect()
}

#[test]
fn the_sample_has_every_key_at_its_default() {
    let mut text = sample::file();
    for &key in SettingKey::ALL {
        let set = changed(&text, Settings::default().get(key)).unwrap();
        assert_eq!(set.len() + "# ".len(), text.len(), "{key:?}");
        text = set;
    }
    assert_eq!(read(&text), (Settings::default(), vec![]));
}

#[test]
fn what_is_written_is_strict_toml_and_reads_back() {
    for start in [
        &sample::file(),
        "",
        "[sound]",
        "sound.on = true",
        "sound = {}\n",
        "kiosk = { idle = 90 } # s",
    ] {
        let (mut text, mut expected) = (start.to_owned(), Settings::default());
        for setting in every_setting() {
            expected.set(setting.clone());
            text = changed(&text, setting).unwrap();
            assert_eq!(read(&text), (expected.clone(), vec![]));
        }
        text.parse::<toml_edit::DocumentMut>().unwrap();
    }
}

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let clean = read(
        "[minefield]\nlevel = \"expert\"\nfirst-dig = \"no-guess\"\nmarks = false\nworkbench = \"1.3\"\n\
         custom = \"9x9/9\"\n[input]\ntouch = true\nhold-ms = 1000\n\
         [kiosk]\ngames = [\"mancala\", \"device-mines\"]\n",
    );
    assert!(clean.1.is_empty() && clean.0 != Settings::default());
    for games in [
        "[mancala, device_mines,]",
        "Mancala, device-mines",
        "[ # ours\r\n  'mancala', # first\r\n\r\n  # \"minefield\",\r\n  \"device-mines\",\r\n] # done",
    ] {
        let typed = format!(
            "\u{feff}input.touch=True\r\n\r\n [ MineField ] # Amiga\r\n\tLevel = Expert  # hard\r\n\
             first_dig = 'NO_GUESS'\r\n\"marks\" = off\r\nworkbench = 1.3 \r\n[Kiosk]\r\ngames = {games}\r\n\
             [minefield]\r\ncustom = 9x9/9\r\n[input]\r\nHOLD_MS = 1_000"
        );
        for line_end in ["\r\n", "\n", "\r"] {
            assert_eq!(read(&typed.replace("\r\n", line_end)), clean, "{games}");
        }
    }
}

#[test]
fn each_mistake_has_its_line_and_the_good_keys_apply() {
    let (settings, mistakes) = read(
        "idle = 5\n[kiosk]\ngames = [\n  \"chess\",\n]\n[sound]\nvolume = 900\nloud = true\nvolume = 7\n\
         [mancala]\nrule = \"empty\n[device\nlevel = \"hard\"\n[screen]\nscale = 2\n[display]\nscale\n\
         filter = \"crt\"\n[kiosk]\ngames = [\"mancala\"\n[input]\ntimer =\n",
    );
    let mut expected = Settings::default();
    expected.set(volume(7));
    expected.set(Setting::Filter(Filter::Crt));
    assert_eq!(settings, expected);
    let lines: Vec<_> = mistakes.iter().map(|&(line, _)| line).collect();
    assert_eq!(lines, [1, 3, 7, 8, 9, 11, 12, 14, 17, 20, 22]);
    assert_eq!(mistakes[0].1, "`idle` belongs under [kiosk]");
    assert_eq!(mistakes[2].1, "volume: `900` is not a whole number from 0 to 100");
    assert_eq!(mistakes[3].1, "in [sound], `loud` is not one of: on, volume");
    assert_eq!(mistakes[4].1, "`volume` is set on line 7 too");
}

#[test]
fn a_change_leaves_every_other_byte() {
    for (before, after) in [
        ("[Sound]\r\nVOLUME  = 900   # loud\r\n", "[Sound]\r\nVOLUME  = 10   # loud\r\n"),
        ("[sound]\r\non = off # hush\r\n# x", "[sound]\r\non = off # hush\r\nvolume = 10\r\n# x"),
        ("[sound]\n# volume = 90\n", "[sound]\nvolume = 10\n# volume = 90\n"),
        ("sound.on = true\n[input]\n", "sound.on = true\nsound.volume = 10\n[input]\n"),
        ("sound = { on = true } # x", "sound = { on = true, volume = 10 } # x"),
        ("sound = {volume=1,on=true}", "sound = {volume=10,on=true}"),
        (
            "a = \"#\"\nb = '''\n[sound]\n'''\n",
            "a = \"#\"\nb = '''\n[sound]\n'''\n\n[sound]\nvolume = 10\n",
        ),
        ("[later]\nvolume = 1", "[later]\nvolume = 1\n\n[sound]\nvolume = 10\n"),
    ] {
        assert_eq!(changed(before, volume(10)).as_deref(), Ok(after));
    }
}

#[test]
fn empty_braces_for_a_value_are_reported_and_replaced() {
    let text = "[sound]\nvolume = {}\n";
    assert_eq!(read(text).1, [(2, "volume: `{}` is not a whole number from 0 to 100".into())]);
    assert_eq!(changed(text, volume(10)).as_deref(), Ok("[sound]\nvolume = 10\n"));
}

#[test]
fn a_syntax_mistake_refuses_a_change() {
    assert_eq!(changed("[sound]\nvolume = 5\n[display\n", volume(10)), Err(3));
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\r\n", "\r", " ", "=", " = ", "[", "]", "{", "}", "#", "\"", "'", ".", ",", "é", "\u{feff}",
    "\u{a0}", "[sound]\n", "[kiosk]\n", "sound", "volume", "volume = ", "games = [", "\"mancala\"", "on", "7",
    "sound.on = true\n", "sound = {", "sound = { on = true }\n", "'''",
];

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_takes_a_change_or_refuses_it(
        pieces in prop::collection::vec(select(PIECES), 0..12),
        setting in select(every_setting()),
    ) {
        let text = pieces.concat();
        let (mut expected, mistakes) = read(&text);
        expected.set(setting.clone());
        let is_toml = |text: &str| text.parse::<toml_edit::DocumentMut>().is_ok();
        match changed(&text, setting) {
            Ok(after) => {
                prop_assert_eq!(read(&after).0, expected);
                prop_assert!(is_toml(&after) || !is_toml(&text) || !mistakes.is_empty(), "{after}");
            }
            Err(line) => prop_assert!(mistakes.iter().any(|&(mistaken, _)| mistaken == line)),
        }
    }
}

#[test]
fn a_hostile_file_takes_bounded_memory() {
    for piece in ["[", "a\n", "a=[\n", "a.", "x=[[", "{a="] {
        let text = format!("a={}", piece.repeat((SettingsFile::LIMIT - 2) / piece.len()));
        let used = allocation_counter::measure(|| assert!(!read(&text).1.is_empty()));
        assert!(used.bytes_max < 16 << 20, "{piece}: {}", used.bytes_max);
    }
}

#[test]
fn a_bad_entry_drops_only_itself() {
    for (name, good, bad) in [
        ("kiosk.refused-initials", ["ABC", "x?z"], "RUDE"),
        ("kiosk.games", ["mancala", "device_mines"], "chess"),
        ("kiosk.hidden-options", ["first_dig", "sound"], "loudness"),
        ("display.languages", ["de", "fr"], "german"),
        ("keys.dig", ["Z", "Ctrl"], "F13"),
        ("controller.dig", ["a", "x"], "dpup"),
    ] {
        let [first, last] = good;
        let (expected, none) = read(&format!("{name} = ['{first}', '{last}']"));
        assert!(none.is_empty() && expected != Settings::default(), "{name}");
        for list in [
            format!("['{first}', '{bad}', '{last}']"),
            format!("['{first}', \"{bad}, '{last}']"),
            format!("[\n  {first}, # ours\n  {bad},\n\n  '{last}',\n]"),
            format!("{first}, {bad}, {last}"),
        ] {
            let (settings, mistakes) = read(&format!("{name} = {list}"));
            assert_eq!((&settings, mistakes.len()), (&expected, 1), "{list}: {mistakes:?}");
        }
        assert_eq!(read(&format!("{name} = ['{bad}']")).0, Settings::default());
    }
}

#[test]
fn no_warning_quotes_refused_initials() {
    let warnings = |list| read(&format!("[kiosk]\nrefused-initials = {list}")).1;
    let cause = "refused-initials: entry 2 is not up to three letters from A to Z, or `?`";
    assert_eq!(warnings("['ABC', 'RUDE']"), [(2, cause.to_owned())]);
    for list in ["\n['RUDE']", "[\n'RUDE'", "'RUDE", "['RUDE' 'X']", "[['RUDE']]", "{ RUDE = 1 }"] {
        let warnings = format!("{:?}", warnings(list));
        assert!(warnings.contains("(2, ") && !warnings.contains("RUDE"), "{list}: {warnings}");
    }
}

#[test]
fn a_file_is_read_and_changed_in_the_encoding_that_it_was_saved_in() {
    let windows_1252 =
        |text: &str| text.chars().map(|it| u8::try_from(it).unwrap_or(0x80)).collect();
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        windows_1252,
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for (before, after) in [
        ("sound.volume = 5 # é", "sound.volume = 10 # é"),
        ("sound = { é = 'é' }", "sound = { é = 'é', volume = 10 }"),
        ("# é", "# é\r\n\r\n[sound]\r\nvolume = 10\r\n"),
    ] {
        let whole = |last: &str| {
            format!(
                "# Musée 💣\r\nlabels.mancala = 'Été'\r\nkiosk.idle = 7\r\n{}",
                last.replace("é =", "'é' =")
            )
        };
        for encode in encodings {
            let mut file = TextFile(encode(&whole(before)));
            set(&mut file, &volume(10)).unwrap();
            assert_eq!(file.0, encode(&whole(after)));
            let (settings, _) = read(&file.text());
            assert_eq!([settings.idle.get(), settings.volume.get()], [7, 10]);
        }
    }
}
