//! Text that an operator has written.

use unicode_normalization::UnicodeNormalization;

/// The same whichever editor saved it, and with every line where it was. Accents are joined to
/// their letters, since the fonts have only whole ones.
pub fn tidied(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\t', "    ");
    let lines: Vec<_> = text.split(['\n', '\r']).map(str::trim_end).collect();
    lines.join("\n").nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_line_ends_blanks_and_loose_accents_make_no_difference() {
        assert_eq!(tidied("\u{feff}Gro\u{308}ße \r\n\r\n\tи\u{306}\rx"), "Größe\n\n    й\nx");
    }
}
