//! Text that an operator has written.

use unicode_normalization::UnicodeNormalization;

/// The same whichever editor saved it, and with every line where it was. Accents are joined to
/// their letters, since the fonts have only whole ones.
pub fn tidied(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\t', "    ");
    let lines: Vec<_> = text.split(['\n', '\r']).map(str::trim_end).collect();
    lines.join("\n").chars().filter_map(plain).nfc().collect()
}

/// A word processor leaves marks that have no shape, and kinds of hyphen and quote that the fonts lack.
fn plain(letter: char) -> Option<char> {
    Some(match letter {
        // The soft hyphen, joiners, marks of direction and variation selectors.
        '\u{ad}'
        | '\u{34f}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' => return None,
        '\u{2010}' | '\u{2011}' => '-',
        '\u{2012}' => '–',
        '\u{2015}' => '—',
        '\u{2bc}' | '′' => '’',
        '″' => '”',
        '‹' => '<',
        '›' => '>',
        _ => letter,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_without_a_shape_go_and_rare_hyphens_become_plain_ones() {
        assert_eq!(tidied("Berg\u{ad}werk\u{200b} E\u{2011}Mail\u{200e}"), "Bergwerk E-Mail");
    }

    #[test]
    fn a_mark_line_ends_blanks_and_loose_accents_make_no_difference() {
        assert_eq!(tidied("\u{feff}Gro\u{308}ße \r\n\r\n\tи\u{306}\rx"), "Größe\n\n    й\nx");
    }
}
