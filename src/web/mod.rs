//! The cabinet in a browser. `assets/web/` holds the JavaScript that this talks to.
//!
//! The page calls [`hear`] for each event, and a worker calls [`work`] for each job. All else goes
//! the other way, as a [`Call`]. On any other target it builds only for its unit tests.

mod address;
mod bridge;
mod canvas;
mod event;
mod gamepads;
mod jobs;
mod keys;
mod launch;
mod page;
mod pointers;
mod sound;
mod storage;
mod tilt;

use std::cell::RefCell;

use bridge::Call;
use page::Page;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Takes the page's event, and says whether the browser should do nothing more about it.
// SAFETY: the module exports nothing else of this name.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
extern "C" fn hear() -> bool {
    PAGE.with_borrow_mut(|page| {
        let page = page.get_or_insert_with(|| {
            report_panics();
            Page::open(Call::Visit.ask())
        });
        page.hear(Call::Event.ask())
    })
}

/// Answers the worker's job.
// SAFETY: the module exports nothing else of this name.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
extern "C" fn work() {
    report_panics();
    jobs::work();
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| Call::Fail(&panic.to_string()).tell()));
}
