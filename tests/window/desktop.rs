//! A private X display with a window manager, driven as a user would drive it.

use std::fmt::Debug;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;
use tempfile::TempDir;

/// Only a failing test waits this long, so it can allow for a very busy machine.
const PATIENCE: Duration = Duration::from_secs(60);
const LOOK_EVERY: Duration = Duration::from_millis(25);

/// Looks until `holds` is true of what is seen, and gives that. A failure shows the last sight.
#[track_caller]
pub fn wait_until<T: Debug>(mut look: impl FnMut() -> T, holds: impl Fn(&T) -> bool) -> T {
    let start = Instant::now();
    loop {
        let seen = look();
        if holds(&seen) {
            return seen;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting; last saw {seen:?}");
        sleep(LOOK_EVERY);
    }
}

/// A child that ends with its test, however that ends.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let program = command.get_program().to_owned();
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {program:?}: {error}")))
    }

    /// `name` is as in `kill -s`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Told to end rather than killed, so that it takes its socket away.
struct Server(Process);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.signal("TERM");
        let _ = self.0.0.wait();
    }
}

pub struct Desktop {
    display: String,
    manager: Option<Process>,
    server: Option<Server>,
    folder: TempDir,
}

impl Desktop {
    pub fn new(width: u32, height: u32) -> Self {
        let mut desktop = Self::bare(width, height);
        let mut openbox = desktop.command("openbox");
        openbox.args(["--sm-disable", "--startup", "touch managed"]);
        openbox.stdout(Stdio::null()).stderr(Stdio::null());
        desktop.manager = Some(Process::spawn(&mut openbox));
        wait_until(|| desktop.folder().join("managed").exists(), |&managed| managed);
        desktop
    }

    /// With no window manager.
    pub fn bare(width: u32, height: u32) -> Self {
        let folder = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0"]);
        xvfb.arg(format!("{width}x{height}x24")).arg("-fbdir").arg(folder.path());
        let mut server = Process::spawn(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let number = lines.next().expect("Xvfb did not start").unwrap();
        Self { display: format!(":{number}"), manager: None, server: Some(Server(server)), folder }
    }

    /// As logging out does.
    pub fn kill_server(&mut self) {
        self.server = None;
    }

    /// The home and working folder of everything that runs here.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A command that sees this display, and nothing of the real user's session.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("DISPLAY", &self.display).env("HOME", self.folder());
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("SDL_AUDIODRIVER", "dummy");
        command.current_dir(self.folder());
        command
    }

    /// Runs a command line, such as `xdotool key F1`, and gives its output if it succeeds.
    pub fn attempt(&self, line: &str) -> Option<String> {
        let mut words = line.split_whitespace();
        let output = self.command(words.next()?).args(words).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run `{line}`: {error}"));
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        self.attempt(line).unwrap_or_else(|| panic!("`{line}` failed"))
    }

    /// The JSON that Pithead prints, with no window, about the data folder of the games here.
    pub fn ask_pithead(&self, args: &str) -> serde_json::Value {
        let mut command = self.command(env!("CARGO_BIN_EXE_pithead"));
        command.args(args.split_whitespace()).args(["--data-dir", "data"]);
        serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
    }

    /// Presses and releases each key in turn, by X's names: `F1 space alt+Return`.
    pub fn keys(&self, names: &str) {
        self.run(&format!("xdotool key {names}"));
    }

    /// The id of the window with this title, once it shows.
    pub fn find(&self, title: &str) -> String {
        let search = format!("xdotool search --onlyvisible --name ^{title}$");
        wait_until(|| self.attempt(&search), Option::is_some).unwrap()
    }

    /// Opens another program's window in the top left corner, and gives it the focus.
    pub fn distract(&self) -> Process {
        let mut xmessage = self.command("xmessage");
        let other = Process::spawn(xmessage.args(["-geometry", "+0+0", "?"]).stderr(Stdio::null()));
        self.run(&format!("xdotool windowfocus {}", self.find("xmessage")));
        other
    }

    /// The whole display with its cursor, from the XWD file that Xvfb draws in.
    pub fn photograph(&self) -> RgbImage {
        let file = fs::read(self.folder().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]);
        let [header, width, height, pitch, colours] = [0, 4, 5, 12, 19].map(field);
        let pixels = &file[(header + 12 * colours) as usize..];
        let mut rgb = Vec::with_capacity((3 * width * height) as usize);
        for row in pixels.chunks(pitch as usize).take(height as usize) {
            for &[blue, green, red, _] in &row.as_chunks().0[..width as usize] {
                rgb.extend_from_slice(&[red, green, blue]);
            }
        }
        RgbImage::from_raw(width, height, rgb).unwrap()
    }
}
