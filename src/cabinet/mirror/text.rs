//! Puts the pieces of text that were laid out back together.

use crate::widgets::Written;

/// The cells of a table's row become one line, and the lines of a paragraph one text.
pub fn paragraphs(mut pieces: Vec<Written>) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    let mut above: Option<Written> = None;
    for row in pieces.chunk_by_mut(|one, next| one.rect.y == next.rect.y) {
        row.sort_by_key(|piece| piece.rect.right());
        let line = Vec::from_iter(row.iter().map(|piece| piece.text.as_str())).join(", ");
        let runs_on = |above: &Written| matches!(row, [only] if only.ink == above.ink && only.rect == above.rect.shifted(0, above.rect.h));
        match paragraphs.last_mut().filter(|_| above.as_ref().is_some_and(runs_on)) {
            Some(paragraph) => *paragraph += &format!(" {line}"),
            None => paragraphs.push(line),
        }
        above = row.last().cloned();
    }
    paragraphs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Rect;
    use crate::widgets::{Block, SOFT, Surface, TEXT, Table, TextFlow};

    #[test]
    fn paragraphs_and_rows_read_as_they_were_written_however_they_were_broken() {
        let sentence = "A number counts the mines around it, and no other.";
        let blocks = [
            Block::Title("You won".into()),
            Block::Text(sentence.into(), TEXT),
            Block::Small("Assisted".into(), SOFT),
            Block::Table(Table::of_pairs(vec![
                ["3".into(), "3".into()],
                ["Won".into(), "2".into()],
            ])),
        ];
        let mut room = Rect::new(0, 0, 120, 400);
        let mut surface = Surface::new(None, room, 0);
        surface.written = Some(Vec::new());
        TextFlow::new(&blocks, room.w, surface.fonts).present(&mut surface, &mut room);
        let read = paragraphs(surface.written.unwrap());
        assert_eq!(read, ["You won", sentence, "Assisted", "3, 3", "Won, 2"]);
    }
}
