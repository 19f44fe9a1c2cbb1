//! What the cabinet says of the viewer's picture, and its buttons.

use crate::action::{Action, ViewerControl};
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Command, Commands};
use crate::gfx::Rgb565;
use crate::input::{Direction, Key, Pad, Stroke};
use crate::preview::{Slide, Swap};
use crate::screens::Event;
use crate::screens::device::Viewer;
use crate::time::Ticks;
use crate::widgets::{ALARM, Block, Button, LAMP, SAFE, SOFT, TEXT, Table};
use crate::words::{message, say};

/// Where there is no panel, the picture is named for this long after it has changed.
const NAMED_FOR: Ticks = Ticks::from_ms(2500);

#[derive(Default)]
pub struct Preview {
    named_until: Ticks,
}

impl Layer for Preview {
    fn handle(&mut self, event: Event, view: &View, _: &mut Commands) -> Flow {
        let is_press = !matches!(event, Event::Motion | Event::Down(_) | Event::Up(_));
        if is_press && view.screen().viewer().is_some() {
            self.named_until = view.now() + NAMED_FOR;
        }
        Flow::Pass
    }

    fn act(&mut self, action: Action, _: &View, out: &mut Commands) -> Flow {
        let Action::ControlViewer(control) = action else { return Flow::Pass };
        out.push(Command::Deliver(match control {
            ViewerControl::PreviousFile => Event::Step(Direction::Left),
            ViewerControl::NextFile => Event::Step(Direction::Right),
            ViewerControl::Flip => Event::Choose,
            ViewerControl::Differences => Event::Flag,
            ViewerControl::Swap => Event::Key(Stroke::plain(Viewer::SWAP_KEY)),
        }));
        Flow::Taken
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, _: &mut Commands) {
        if *event == CabinetEvent::Loaded {
            self.named_until = view.now() + NAMED_FOR;
        }
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        Some(self.named_until).filter(|&until| until > view.now())
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let Some(viewer) = view.screen().viewer() else { return };
        let Some(shown) = viewer.shown() else { return };
        content.card.blocks = blocks(viewer, shown, view);
        content.card.buttons = buttons(viewer, view);
        // A script that names no display wants the picture alone, with no name across it.
        let is_named = view.now() < self.named_until && view.shared.display.is_some();
        let is_waiting = viewer.stream().is_some_and(|stream| stream.frames == 0);
        let pixel = viewer.pixel(&view.context());
        let pixel = pixel.map(|(at, colour, _)| format!("{}, {}   {}", at.x, at.y, hex(colour)));
        let has_news = is_named || is_waiting || pixel.is_some() || viewer.trouble().is_some();
        if has_news && view.in_window && !view.has_panel() {
            let status =
                [trouble, differences, swaps, progress].iter().find_map(|it| it(viewer, view));
            let lines = [pixel, Some(shown.name.clone()), status];
            content.notice = Some(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        }
    }
}

fn hex(Rgb565(bits): Rgb565) -> String {
    format!("0x{bits:04X}")
}

fn trouble(viewer: &Viewer, view: &View) -> Option<String> {
    let (slide, cause) = viewer.trouble()?;
    let (words, file) = (view.words(), slide.name.as_str());
    Some(match slide.stream {
        Some(_) => say!(words, "view-sender-trouble", cause = cause),
        None => say!(words, "view-trouble", file = file, cause = cause),
    })
}

fn swaps(viewer: &Viewer, view: &View) -> Option<String> {
    let which = match Vec::from_iter(viewer.swaps().list())[..] {
        [] => return None,
        [Swap::Bytes] => "bytes",
        [Swap::RedBlue] => "colours",
        _ => "both",
    };
    Some(say!(view.words(), "view-swapped", which = which))
}

fn differences(viewer: &Viewer, view: &View) -> Option<String> {
    Some(say!(view.words(), "view-differences", count = count_differences(viewer, view)?))
}

fn count_differences(viewer: &Viewer, view: &View) -> Option<usize> {
    viewer.differences(viewer.page()?, view.screen_time())
}

/// How far a stream has come, or which page of several this is.
fn progress(viewer: &Viewer, view: &View) -> Option<String> {
    let (words, count) = (view.words(), viewer.pages().len());
    match viewer.stream() {
        Some(stream) if stream.has_ended => Some(say!(words, "view-ended", frames = stream.frames)),
        Some(stream) => {
            Some(say!(words, "view-frames", frames = stream.frames, dropped = stream.dropped))
        }
        None => {
            (count > 1).then(|| say!(words, "view-page", page = viewer.page_number(), of = count))
        }
    }
}

fn blocks(viewer: &Viewer, shown: &Slide, view: &View) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(shown.name.clone(), LAMP)];
    blocks.extend(progress(viewer, view).map(|text| Block::Small(text, SOFT)));
    blocks.extend(swaps(viewer, view).map(|text| Block::Small(text, LAMP)));
    blocks.extend(trouble(viewer, view).map(|text| Block::Small(text, ALARM)));
    if let Some((text, other)) = differences(viewer, view).zip(viewer.hidden()) {
        let ink = if count_differences(viewer, view) == Some(0) { SAFE } else { ALARM };
        let against = say!(view.words(), "view-against", file = other.name.as_str());
        blocks.extend([Block::Gap, Block::Text(text, ink), Block::Small(against, SOFT)]);
    }
    blocks.extend([Block::Gap, pixel(viewer, view)]);
    blocks
}

fn pixel(viewer: &Viewer, view: &View) -> Block {
    let words = view.words();
    let Some((at, colour, other)) = viewer.pixel(&view.context()) else {
        return Block::Text(say!(words, "view-point"), SOFT);
    };
    let row = |key, value, ink| (vec![say!(words, key), value], ink);
    let [red, green, blue] = colour.rgb();
    let mut rows = vec![
        row(message!("view-place"), format!("{}, {}", at.x, at.y), TEXT),
        row(message!("view-rgb565"), hex(colour), LAMP),
        row(message!("view-rgb"), format!("#{red:02X}{green:02X}{blue:02X}"), TEXT),
    ];
    rows.extend(
        other.map(|it| {
            row(message!("view-other"), hex(it), if it == colour { SAFE } else { ALARM })
        }),
    );
    Block::Table(Table { rows, ..Table::default() })
}

fn buttons(viewer: &Viewer, view: &View) -> Vec<Vec<Button>> {
    let prompts = view.shared.prompts();
    let button = |name, icon, control, key, pad| Button {
        shortcut: prompts.key(key).or(prompts.pad(pad)),
        ..view.shared.button(name, icon, Action::ControlViewer(control))
    };
    let mut groups = Vec::new();
    if viewer.pages().len() > 1 {
        groups.push(vec![
            view.shared.button(
                message!("Previous file"),
                "left",
                Action::ControlViewer(ViewerControl::PreviousFile),
            ),
            view.shared.button(
                message!("Next file"),
                "right",
                Action::ControlViewer(ViewerControl::NextFile),
            ),
        ]);
    }
    if viewer.capture().is_some() {
        // With a stream, all keys but the function keys go to the program that sends it.
        let [flip, mark] =
            viewer.stream().map_or([Key::Space, Key::Char('d')], |_| [Key::F(6), Key::F(7)]);
        groups.push(vec![
            button(message!("Flip"), "again", ViewerControl::Flip, flip, Pad::A)
                .lit_if(viewer.is_flipped()),
            button(message!("Differences"), "review", ViewerControl::Differences, mark, Pad::X)
                .lit_if(viewer.is_marking()),
        ]);
    }
    let swap = Action::ControlViewer(ViewerControl::Swap);
    let swap = Button {
        shortcut: prompts.key(Viewer::SWAP_KEY).filter(|_| !view.shared.in_browser()),
        ..view.shared.button(message!("Swap colours"), "options", swap)
    };
    groups.push(vec![swap.lit_if(viewer.swaps().list().next().is_some())]);
    groups
}
