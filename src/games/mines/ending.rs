//! A finished game of Minesweeper: its figures, and what its fatal square risked.

use super::review::{alternative, reason};
use super::{MinesAnswer, MinesPlay, percent};
use crate::games::{Answer, Describe, Report};
use crate::mines::{Face, GuessKind, Outcome};
use crate::stored::{GameResult, MinesFigures};
use crate::widgets::marks::Mark;
use crate::widgets::{Block, TEXT, Table, Target};
use crate::words::{Message, Words, message, say};

pub fn report(play: &MinesPlay, answer: Option<&Answer>, words: &Words) -> Report {
    let Some(figures) = play.figures() else { return Report::default() };
    let mut report = match play.field().outcome() {
        Some(Outcome::Won) => win(play, figures, words),
        Some(Outcome::Lost) => loss(play, answer, words),
        _ => Report { headline: say!(words, "gave-up"), ..Report::default() },
    };
    let is_won = play.field().outcome() == Some(Outcome::Won);
    let table = table(figures, play.best_before().filter(|_| is_won), words);
    report.details.push(Block::Table(table));
    report
}

fn win(play: &MinesPlay, figures: MinesFigures, words: &Words) -> Report {
    let key = if play.is_best() { message!("verdict-best") } else { message!("verdict-cleared") };
    let verdict = Some(say!(words, key, time = words.in_seconds(figures.elapsed.ms())));
    let lacks_time = matches!(play.result(), Some(GameResult::Cleared { ms: None, .. }));
    let why = if play.is_cleared_by_one_dig() {
        message!("was-one-dig")
    } else {
        message!("was-untimed")
    };
    let (headline, caveat) = (say!(words, "cleared"), lacks_time.then_some(why));
    Report { headline, is_record: play.is_best(), verdict, caveat, ..Report::default() }
}

fn loss(play: &MinesPlay, answer: Option<&Answer>, words: &Words) -> Report {
    let mut report = Report { headline: say!(words, "hit-a-mine"), ..Report::default() };
    let hit = play.field().size().squares().filter(|&at| play.field().face(at) == Face::Hit);
    report.marks.extend(hit.map(|at| (Target::Square(at), Mark::Fatal)));
    let Some(Answer::Mines(MinesAnswer::Review(Some(guesses), _))) = answer else { return report };
    let fatal = guesses.found.iter().rfind(|guess| play.field().face(guess.square) == Face::Hit);
    let Some(guess) = fatal else {
        let is_first =
            !play.field().size().squares().any(|at| matches!(play.field().face(at), Face::Open(_)));
        let key = if is_first { message!("first-dig-lost") } else { message!("too-tangled") };
        report.details.extend([Block::Text(say!(words, key), TEXT), Block::Gap]);
        report.verdict = Some(format!("{}\n{}", say!(words, "hit-a-mine"), say!(words, key)));
        return report;
    };
    let (risk, least) = (percent(guess.risk), percent(guess.least_risk));
    report.verdict = Some(match guess.kind {
        _ if guess.risk == 1.0 => say!(words, "verdict-proved"),
        GuessKind::Needless { safe } => {
            say!(words, "verdict-needless", column = safe.col + 1, row = safe.row + 1)
        }
        GuessKind::Poor { .. } => say!(words, "verdict-poor", risk = risk, least = least),
        GuessKind::Forced => say!(words, "verdict-forced", risk = risk),
    });
    report.details.extend([Block::Text(reason(guess, words), TEXT), Block::Gap]);
    report.detail_marks = alternative(guess);
    report
}

fn table(figures: MinesFigures, best_before: Option<u64>, words: &Words) -> Table {
    let MinesFigures { bbbv, bbbv_solved, clicks, flagless, elapsed, .. } = figures;
    let seconds = |ms: u64| words.seconds(ms);
    let gap = |best: u64| {
        let sign = if elapsed.ms() < best { '−' } else { '+' };
        format!("{sign}{}", seconds(elapsed.ms().abs_diff(best)))
    };
    let solved =
        if bbbv_solved < bbbv { format!("{bbbv_solved}/{bbbv}") } else { bbbv.to_string() };
    let rows = [
        (message!("figure-gap"), best_before.map(gap)),
        (message!("figure-estimate"), figures.estimated_ms().map(seconds)),
        (message!("figure-bbbv"), Some(solved)),
        (
            message!("figure-pace"),
            figures.bbbv_per_second().map(|pace| words.decimal(&format!("{pace:.2}"))),
        ),
        (message!("figure-clicks"), clicks.map(|clicks| clicks.total().to_string())),
        (
            message!("figure-efficiency"),
            figures.efficiency().map(|part| format!("{:.0}%", part * 100.0)),
        ),
        (message!("figure-flagless"), Some(words.value(if flagless { "yes" } else { "no" }))),
    ];
    let row = |(key, value): (Message, Option<String>)| Some([say!(words, key), value?]);
    Table::of_pairs(rows.into_iter().filter_map(row).collect())
}
