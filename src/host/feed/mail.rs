//! What the feed's threads leave for the viewer. Only the latest is kept, so nothing ever queues.

use std::sync::{Arc, Mutex};

use super::lock;
use crate::gfx::Photo;
use crate::host::{Waker, warn};
use crate::preview::{Panel, Slide, Stream};
use crate::screens::device::ViewerNews;

#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Mail>>);

#[derive(Default)]
struct Mail {
    pages: Option<Vec<Slide>>,
    capture: Option<Slide>,
    waker: Option<Waker>,
    /// The last frame of a stream is among `pages`, so the next one would overtake it.
    has_unseen_frame: bool,
    /// If a script has not had the last frame: how many keys its sender had read by then.
    new_frame: Option<u64>,
    keys_sent: u64,
    /// Why a frame may be long in coming.
    trouble: Option<String>,
    has_ended_for_good: bool,
}

/// What a script that waits for a frame finds.
pub enum Awaited {
    Frame,
    /// There is none yet, for this reason.
    NotYet(String),
    Never(String),
}

impl Mailbox {
    pub fn wake_with(&self, waker: Waker) {
        waker();
        lock(&self.0).waker = Some(waker);
    }

    pub fn post_files(&self, pages: Vec<Slide>) {
        let mut mail = lock(&self.0);
        mail.trouble = pages.iter().find_map(|page| page.trouble.clone());
        // A half-written file is no new frame. An array that was never a picture does not count.
        let is_stale = |page: &Slide| page.trouble.is_some() && !page.frames.is_empty();
        mail.new_frame = (!pages.iter().any(is_stale)).then_some(0);
        mail.put_pages(pages);
    }

    pub fn post_capture(&self, capture: Slide) {
        let mut mail = lock(&self.0);
        mail.wake();
        mail.capture = Some(capture);
    }

    pub fn take_news(&self) -> Vec<ViewerNews> {
        let mut mail = lock(&self.0);
        mail.has_unseen_frame = false;
        let pages = mail.pages.take().map(ViewerNews::Pages);
        pages.into_iter().chain(mail.capture.take().map(ViewerNews::Capture)).collect()
    }

    /// A key has gone to a sender that cannot say when it has read it.
    pub fn forget_frame(&self) {
        lock(&self.0).new_frame = None;
    }

    pub fn count_keys(&self, count: u64) {
        lock(&self.0).keys_sent += count;
    }

    pub fn take_new_frame(&self) -> Awaited {
        let Mail { new_frame, keys_sent, trouble, has_ended_for_good, .. } = &mut *lock(&self.0);
        if new_frame.take_if(|keys_read| keys_read >= keys_sent).is_some() {
            return Awaited::Frame;
        }
        let cause = trouble.clone().unwrap_or_else(|| match new_frame {
            _ if *has_ended_for_good => "the sender has ended".to_owned(),
            Some(read) => format!(
                "by its last frame, the program had read {read} of {keys_sent} presses and releases"
            ),
            None => "nothing new was sent".to_owned(),
        });
        if *has_ended_for_good { Awaited::Never(cause) } else { Awaited::NotYet(cause) }
    }
}

impl Mail {
    /// Whoever has been woken once takes all that there is.
    fn wake(&self) {
        if let (None, None, Some(wake)) = (&self.pages, &self.capture, &self.waker) {
            wake();
        }
    }

    fn put_pages(&mut self, pages: Vec<Slide>) {
        self.wake();
        self.pages = Some(pages);
    }
}

/// The one page of a stream or a program, which posts itself at each change.
pub struct Live {
    slide: Slide,
    stream: Stream,
    mailbox: Mailbox,
}

impl Live {
    pub fn new(name: String, panel: Panel, mailbox: Mailbox) -> Self {
        let live = Self { slide: Slide::blank(name, panel), stream: Stream::default(), mailbox };
        live.post(&mut lock(&live.mailbox.0));
        live
    }

    fn post(&self, mail: &mut Mail) {
        mail.trouble.clone_from(&self.slide.trouble);
        mail.put_pages(vec![Slide { stream: Some(self.stream), ..self.slide.clone() }]);
    }

    /// A frame that comes with a `trouble` is shown, but no script takes it for a good one.
    pub fn show(&mut self, panel: Panel, photo: Photo, keys_read: u64, trouble: Option<String>) {
        self.note(trouble);
        (self.slide.panel, self.slide.frames) = (panel, Arc::new([photo.into()]));
        let mut mail = lock(&self.mailbox.0);
        let overtakes = std::mem::replace(&mut mail.has_unseen_frame, true);
        let Stream { frames, dropped, .. } = self.stream;
        let dropped = dropped + u64::from(overtakes);
        self.stream = Stream { frames: frames + 1, dropped, has_ended: false };
        mail.new_frame = self.slide.trouble.is_none().then_some(keys_read);
        self.post(&mut mail);
    }

    /// Says that what comes makes no good frame, or with `None` that it does again.
    pub fn complain(&mut self, trouble: Option<String>) {
        if trouble != self.slide.trouble {
            self.note(trouble);
            let mut mail = lock(&self.mailbox.0);
            mail.new_frame.take_if(|_| self.slide.trouble.is_some());
            self.post(&mut mail);
        }
    }

    /// The last frame stays. Unless it is `for_good`, a script goes on waiting for the next sender.
    pub fn end(&mut self, trouble: Option<String>, for_good: bool) {
        self.note(trouble.or(self.slide.trouble.clone()));
        self.stream.has_ended = true;
        let mut mail = lock(&self.mailbox.0);
        mail.has_ended_for_good = for_good;
        self.post(&mut mail);
    }

    /// A program has started, and knows nothing of the keys that went to the one before it.
    pub fn begin(&mut self) {
        (self.slide.trouble, self.stream.has_ended) = (None, false);
        let mut mail = lock(&self.mailbox.0);
        (mail.new_frame, mail.keys_sent, mail.has_ended_for_good) = (None, 0, false);
        self.post(&mut mail);
    }

    fn note(&mut self, trouble: Option<String>) {
        if let Some(cause) = trouble.as_ref().filter(|_| trouble != self.slide.trouble) {
            warn(format_args!("{}: {cause}", self.slide.name));
        }
        self.slide.trouble = trouble;
    }
}
