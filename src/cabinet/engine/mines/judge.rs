//! A finished game of Minesweeper: its figures, and its guesses.

use super::percent;
use crate::cabinet::bulletin::Marks;
use crate::cabinet::engine::{Commentary, Engine, Judge, Moment, Report};
use crate::cabinet::widgets::marks::Mark;
use crate::cabinet::widgets::{ALARM, Block, FAINT, LAMP, SOFT, TEXT, Table};
use crate::cabinet::words::{Words, say};
use crate::gfx::Pen;
use crate::mines::{Face, Guess, GuessKind, Guesses, Outcome};
use crate::play::figures::MinesFigures;
use crate::play::{Answer, Job, MinesPlay, MinesRecording, Recording};
use crate::screens::Target;
use crate::time::{Ticks, in_seconds};

impl Judge for MinesPlay {
    fn result_job(&self) -> Option<Job> {
        self.has_hit_mine().then(|| guesses_job(&self.log(Ticks::ZERO)))?
    }

    fn result(&self, answer: Option<&Answer>, words: &Words) -> Report {
        let Some(figures) = self.figures() else {
            return Report::default();
        };
        let mut report = match self.field().outcome() {
            Some(Outcome::Won) => win(self, figures, words),
            Some(Outcome::Lost) => loss(self, answer, words),
            _ => Report { blocks: vec![Block::Title(say!(words, "gave-up"))], ..Report::default() },
        };
        let is_won = self.field().outcome() == Some(Outcome::Won);
        let table = table(figures, self.best_before().filter(|_| is_won), words);
        report.blocks.extend([Block::Gap, Block::Table(table)]);
        report
    }

    fn review_job(&self, game: &Recording, round: usize, _: Option<&Answer>) -> Option<Job> {
        let (Recording::Mines(game), 0) = (game, round) else { return None };
        guesses_job(game)
    }

    fn review(&self, made: usize, answer: &Answer, words: &Words) -> Commentary {
        let Answer::Guesses(Some(guesses)) = answer else { return Commentary::default() };
        let is_fatal =
            |guess: &Guess| self.field().layout().is_some_and(|it| it.is_mine(guess.square));
        let moment = |guess: &Guess| Moment {
            before: guess.index,
            ink: ink(guess.kind),
            is_mistake: guess.kind != GuessKind::Forced || is_fatal(guess),
        };
        // A chord may guess at several squares, of which the last is the one that ended it.
        let next = guesses.found.iter().rfind(|guess| guess.index == made);
        let caption = match next {
            Some(guess) => {
                let headline = say!(words, "guess-kind", kind = guess.kind.name());
                format!("{headline}\n{}", reason(guess, words))
            }
            None if guesses.unjudged.contains(&made) => say!(words, "too-tangled"),
            None => summary(guesses, words),
        };
        let dug = next.map(|guess| {
            let risk = Mark::Risk { percent: percent(guess.risk), is_best: false };
            (Target::Square(guess.square), if guess.risk == 1.0 { Mark::Mine } else { risk })
        });
        let pointed = dug.map(|(target, _)| (target, Mark::Pointed));
        Commentary {
            caption,
            blocks: vec![Block::Table(list(&guesses.found, made, words))],
            marks: next.map(alternative).into_iter().flatten().chain(dug).chain(pointed).collect(),
            moments: guesses.found.iter().map(moment).collect(),
        }
    }
}

fn guesses_job(game: &MinesRecording) -> Option<Job> {
    let layout = game.layout()?;
    Some(Job::JudgeGuesses { layout, moves: game.moves.iter().map(|timed| timed.step).collect() })
}

const fn ink(kind: GuessKind) -> Pen {
    match kind {
        GuessKind::Needless { .. } => ALARM,
        GuessKind::Poor { .. } => LAMP,
        GuessKind::Forced => SOFT,
    }
}

fn win(play: &MinesPlay, figures: MinesFigures, words: &Words) -> Report {
    let mut blocks = vec![Block::Title(say!(words, "cleared"))];
    blocks.extend(play.is_best().then(|| Block::Ribbon(say!(words, "new-best"))));
    let key = if play.is_best() { "verdict-best" } else { "verdict-cleared" };
    let pace = figures.bbbv_per_second().map(|pace| format!(", {pace:.2} 3BV/s"));
    let time = say!(words, key, time = in_seconds(figures.elapsed.ms()));
    let verdict = format!("{time}\n3BV {}{}", figures.bbbv, pace.unwrap_or_default());
    Report { blocks, verdict: Some(verdict), marks: Marks::new() }
}

fn loss(play: &MinesPlay, answer: Option<&Answer>, words: &Words) -> Report {
    let mut report =
        Report { blocks: vec![Block::Title(say!(words, "hit-a-mine"))], ..Report::default() };
    let Some(Answer::Guesses(Some(guesses))) = answer else { return report };
    let fatal = guesses.found.iter().rfind(|guess| play.field().face(guess.square) == Face::Hit);
    let Some(guess) = fatal else {
        let is_first =
            !play.field().size().squares().any(|at| matches!(play.field().face(at), Face::Open(_)));
        let key = if is_first { "first-dig-lost" } else { "too-tangled" };
        report.blocks.push(Block::Text(say!(words, key), TEXT));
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
    report.blocks.push(Block::Text(reason(guess, words), TEXT));
    report.marks = alternative(guess);
    report
}

/// What a guess risked, and what was to be had instead.
fn reason(guess: &Guess, words: &Words) -> String {
    let (risk, least) = (percent(guess.risk), percent(guess.least_risk));
    let instead = match guess.kind {
        GuessKind::Needless { .. } => say!(words, "was-safe"),
        GuessKind::Poor { .. } => say!(words, "was-safer", least = least),
        GuessKind::Forced if least < risk => say!(words, "was-as-good", least = least),
        GuessKind::Forced => say!(words, "was-forced"),
    };
    format!("{} {instead}", say!(words, "risk-taken", risk = risk))
}

fn alternative(guess: &Guess) -> Marks {
    let mark = if guess.least_risk == 0.0 { Mark::Good } else { Mark::Guess };
    guess.kind.alternative().map(|square| (Target::Square(square), mark)).into_iter().collect()
}

fn summary(Guesses { found, unjudged }: &Guesses, words: &Words) -> String {
    if found.is_empty() && !unjudged.is_empty() {
        return say!(words, "too-tangled");
    }
    let count = |name| found.iter().filter(|guess| guess.kind.name() == name).count();
    let (needless, poor, forced) = (count("needless"), count("poor"), count("forced"));
    say!(words, "guesses", count = found.len(), needless = needless, poor = poor, forced = forced)
}

fn list(found: &[Guess], made: usize, words: &Words) -> Table {
    let row = |guess: &Guess| {
        let (kind, risk) = (words.value(guess.kind.name()), format!("{}%", percent(guess.risk)));
        (vec![format!("{}.", guess.index + 1), kind, risk], ink(guess.kind))
    };
    let head = ["head-move", "head-guess", "head-risk"].map(|key| say!(words, key));
    Table {
        head: (!found.is_empty()).then(|| head.into()),
        rows: found.iter().map(row).collect(),
        around: Some(found.partition_point(|guess| guess.index < made)),
        current: found.iter().position(|guess| guess.index == made),
    }
}

fn table(figures: MinesFigures, best_before: Option<u64>, words: &Words) -> Table {
    let MinesFigures { bbbv, bbbv_solved, clicks, flagless, elapsed, .. } = figures;
    let seconds = |ms: u64| say!(words, "seconds", time = in_seconds(ms));
    let gap = |best: u64| {
        let sign = if elapsed.ms() < best { '−' } else { '+' };
        format!("{sign}{}", seconds(elapsed.ms().abs_diff(best)))
    };
    let solved =
        if bbbv_solved < bbbv { format!("{bbbv_solved}/{bbbv}") } else { bbbv.to_string() };
    let rows = [
        ("figure-time", Some(seconds(elapsed.ms())), LAMP),
        ("figure-gap", best_before.map(gap), TEXT),
        ("figure-estimate", figures.estimated_ms().map(seconds), TEXT),
        ("figure-bbbv", Some(solved), TEXT),
        ("figure-pace", figures.bbbv_per_second().map(|pace| format!("{pace:.2}")), TEXT),
        ("figure-clicks", clicks.map(|clicks| clicks.total().to_string()), TEXT),
        (
            "figure-efficiency",
            figures.efficiency().map(|part| format!("{:.0}%", part * 100.0)),
            TEXT,
        ),
        (
            "figure-flagless",
            Some(words.value(if flagless { "yes" } else { "no" })),
            if flagless { TEXT } else { FAINT },
        ),
    ];
    let row = |(key, value, ink): (&str, Option<String>, Pen)| {
        Some((vec![say!(words, key), value?], ink))
    };
    Table { rows: rows.into_iter().filter_map(row).collect(), ..Table::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_with_a_dig_that_was_not_judged_is_not_said_to_have_no_guesses() {
        let said = |unjudged| summary(&Guesses { found: Vec::new(), unjudged }, &Words::english());
        assert!(said(Vec::new()).starts_with("No guesses"));
        assert_eq!(said(vec![4]), "This field is too tangled to work out.");
    }
}
