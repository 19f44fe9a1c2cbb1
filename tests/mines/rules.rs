use pithead::mines::{
    Face, Field, FirstDig, Layout, LayoutError, Mark, Move, Outcome, Size, Square,
};
use proptest::prelude::*;

use super::{dealt, laid, seeded, size, touches};

/// Rows of `*` and `.`, separated by spaces.
fn layout(picture: &str) -> Layout {
    let rows: Vec<&[u8]> = picture.split(' ').map(str::as_bytes).collect();
    let size = Size::new(rows[0].len(), rows.len(), picture.matches('*').count()).unwrap();
    let mined = |square: &Square| rows[usize::from(square.row)][usize::from(square.col)] == b'*';
    Layout::new(size, &size.squares().filter(mined).collect::<Vec<_>>()).unwrap()
}

fn played(picture: &str, moves: &[Move]) -> Field {
    let mut field = laid(layout(picture));
    for &step in moves {
        assert!(field.apply(step), "{step:?} changed nothing");
    }
    field
}

fn shown(field: &Field) -> String {
    let sign = |square| match field.face(square) {
        Face::Covered(Mark::None) => '#',
        Face::Covered(Mark::Flag) => 'F',
        Face::Covered(Mark::Question) => '?',
        Face::Open(number) => char::from(b'0' + number),
        Face::Mine => '*',
        Face::Hit => '!',
        Face::WrongFlag => 'x',
    };
    let row = |row| (0..field.size().cols()).map(|col| sign(Square::new(col, row))).collect();
    (0..field.size().rows()).map(row).collect::<Vec<String>>().join(" ")
}

fn dig(col: u8, row: u8) -> Move {
    Move::Dig(Square::new(col, row))
}

fn chord(col: u8, row: u8) -> Move {
    Move::Chord(Square::new(col, row))
}

fn flag(col: u8, row: u8) -> Move {
    Move::Mark(Square::new(col, row), Mark::Flag)
}

fn question(col: u8, row: u8) -> Move {
    Move::Mark(Square::new(col, row), Mark::Question)
}

const FIELD: &str = "*.... ..... ..... *..*.";

#[test]
fn a_number_opens_alone_and_a_zero_floods() {
    assert_eq!(shown(&played(FIELD, &[dig(1, 1)])), "##### #1### ##### #####");
    assert_eq!(shown(&played(FIELD, &[dig(4, 0)])), "#1000 #1000 #1111 #####");
}

#[test]
fn a_flood_opens_marks_and_never_flags() {
    let mut field = played(FIELD, &[question(2, 0), flag(3, 2), dig(4, 0)]);
    assert_eq!(shown(&field), "#1000 #1000 #11F1 #####");
    assert!(!field.apply(dig(3, 2)));
    assert!(!field.apply(flag(4, 0)));
}

#[test]
fn a_chord_needs_exactly_its_flags() {
    let mut field = played(FIELD, &[dig(0, 1), question(0, 0)]);
    assert!(!field.apply(chord(0, 1)));
    assert!(field.apply(flag(0, 0)) && field.apply(flag(1, 0)));
    assert!(!field.apply(chord(0, 1)));
    assert!(field.apply(question(1, 0)) && field.apply(chord(0, 1)));
    assert_eq!(shown(&field), "F1### 11### 11### #####");
}

#[test]
fn a_zero_can_be_chorded() {
    let field = played(FIELD, &[flag(3, 2), dig(4, 0), question(3, 2), chord(3, 1)]);
    assert_eq!(shown(&field), "#1000 #1000 #1111 #####");
}

#[test]
fn a_loss_shows_the_mines_the_hit_and_wrong_flags() {
    let mut field = played(FIELD, &[dig(0, 1), flag(1, 1), flag(3, 3), chord(0, 1)]);
    assert_eq!(shown(&field), "!#### 1x### ##### *##F#");
    assert_eq!((field.outcome(), field.mines_left()), (Some(Outcome::Lost), 1));
    assert!(!field.apply(dig(4, 0)) && !field.apply(flag(4, 0)) && !field.apply(Move::Show));
}

#[test]
fn a_win_is_every_safe_square_and_flags_the_rest() {
    let field = played("*.. ... ..*", &[question(0, 0), dig(2, 0), dig(0, 2)]);
    assert_eq!(shown(&field), "F10 121 01F");
    assert_eq!((field.outcome(), field.mines_left()), (Some(Outcome::Won), 0));
    assert_eq!(played("*..", &[flag(0, 0)]).outcome(), None);
}

#[test]
fn show_ends_the_game() {
    let field = played(FIELD, &[Move::Show]);
    assert_eq!(shown(&field), "*#### ##### ##### *##*#");
    assert_eq!(field.outcome(), Some(Outcome::Shown));
}

#[test]
fn a_field_takes_only_marks_until_it_has_its_one_layout() {
    let mut field = Field::new(size("3x1/1"));
    assert!(!field.apply(dig(0, 0)));
    assert!(field.apply(flag(0, 0)) && field.apply(flag(1, 0)));
    assert_eq!(field.mines_left(), -1);
    assert!(!field.lay(layout("*...")));
    assert!(field.lay(layout("*..")) && !field.lay(layout("..*")));
}

#[test]
fn the_largest_field_floods_on_a_small_stack() {
    let size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE, 1).unwrap();
    let mut field = laid(Layout::new(size, &[Square::new(0, 0)]).unwrap());
    let flood = move || field.apply(dig(30, 30)).then(|| field.outcome());
    let thread = std::thread::Builder::new().stack_size(32 * 1024).spawn(flood).unwrap();
    assert_eq!(thread.join().unwrap(), Some(Some(Outcome::Won)));
}

#[test]
fn three_bv_counts_openings_and_lone_numbers() {
    assert_eq!(layout("*.. ... ..*").three_bv(), 2);
    assert_eq!(layout("... .*. ...").three_bv(), 8);
    assert_eq!(layout(FIELD).three_bv(), 6);
}

#[test]
fn bad_sizes_and_layouts_are_refused() {
    for text in ["", "8x8", "0x8/1", "61x8/1", "8x8/64", "8x8/-1", "8x8/99999999999999999999"] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
    assert_eq!(size(" 30 X 16 / 99 ").to_string(), "30x16/99");
    let (size, inside, outside) = (size("2x2/2"), Square::new(1, 1), Square::new(2, 0));
    assert_eq!(Layout::new(size, &[inside]), Err(LayoutError::Count(1, size)));
    assert_eq!(Layout::new(size, &[inside, inside]), Err(LayoutError::Twice(inside)));
    assert_eq!(Layout::new(size, &[inside, outside]), Err(LayoutError::Outside(outside, size)));
}

/// Any move, on a field of 7x6 or just off it.
fn any_move() -> impl Strategy<Value = Move> {
    let square = || (0..8_u8, 0..7_u8).prop_map(|(col, row)| Square::new(col, row));
    let mark = prop::sample::select(vec![Mark::None, Mark::Flag, Mark::Question]);
    prop_oneof![
        20 => square().prop_map(Move::Dig),
        40 => square().prop_map(Move::Chord),
        40 => (square(), mark).prop_map(|(square, mark)| Move::Mark(square, mark)),
        1 => Just(Move::Show),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_moves_that_changed_something_replay_to_the_same_state(
        mines in 1..10_usize, seed: u64, moves in prop::collection::vec(any_move(), 0..80),
    ) {
        let size = Size::new(7, 6, mines).unwrap();
        let fresh = || laid(dealt(size, FirstDig::Risky, size.centre(), seed).layout);
        let (mut field, mut replay) = (fresh(), fresh());
        let log: Vec<Move> = moves.into_iter().filter(|&step| field.apply(step)).collect();
        prop_assert!(log.into_iter().all(|step| replay.apply(step)));
        prop_assert_eq!(replay, field);
    }

    #[test]
    fn numbers_are_true_and_a_win_is_every_safe_square(
        mines in 1..10_usize, seed: u64, moves in prop::collection::vec(any_move(), 0..80),
    ) {
        let size = Size::new(7, 6, mines).unwrap();
        let layout = dealt(size, FirstDig::Risky, size.centre(), seed).layout;
        let mut field = laid(layout.clone());
        for step in moves {
            field.apply(step);
        }
        let view = field.view();
        let open: Vec<Square> = size.squares().filter(|&at| view.number(at).is_some()).collect();
        for &at in &open {
            let around = layout.mines().filter(|&mine| touches(mine, at)).count();
            prop_assert!(!layout.is_mine(at));
            prop_assert_eq!(field.face(at), Face::Open(around as u8));
        }
        prop_assert_eq!(field.outcome() == Some(Outcome::Won), open.len() + mines == size.area());
    }
}
