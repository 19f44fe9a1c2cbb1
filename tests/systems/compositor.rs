//! A private Wayland compositor. It fills an X display, so that xdotool is its keyboard and mouse.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use serde_json::Value;
use tempfile::TempDir;

use crate::desktop::{Desktop, Process, wait_until};

/// Sway is not meant to run as root, so a root's tests run it as this user.
const NOBODY: u32 = 65534;

pub struct Compositor<'a> {
    pub desktop: &'a Desktop,
    pub process: Process,
    /// Its window on the X display.
    pub window: String,
    /// Where its sockets are.
    pub runtime: TempDir,
}

impl<'a> Compositor<'a> {
    pub fn on(desktop: &'a Desktop, (width, height): (u32, u32)) -> Self {
        let runtime = TempDir::new().unwrap();
        let (folder, config) = (runtime.path(), runtime.path().join("config"));
        let lines = format!("output * resolution {width}x{height}\ndefault_border none\n");
        fs::write(&config, lines + "xwayland disable\nswaybg_command -\n").unwrap();
        fs::set_permissions(&config, Permissions::from_mode(0o644)).unwrap();
        let mut sway = desktop.command("sway");
        sway.arg("--config").arg(config).current_dir(folder).stderr(Stdio::null());
        sway.env("XDG_RUNTIME_DIR", folder).env("HOME", folder).env("SWAYSOCK", folder.join("ipc"));
        sway.env("WLR_BACKENDS", "x11").env("WLR_RENDERER", "pixman");
        if folder.metadata().unwrap().uid() == 0 {
            chown(folder, Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let process = Process::spawn(&mut sway);
        // With no window manager, its window gets no title.
        let only_window = || {
            let windows = desktop.run("xwininfo -root -children");
            let line = windows.lines().find(|line| line.trim().starts_with("0x"))?;
            let id = line.split_whitespace().next()?.to_owned();
            desktop.attempt(&format!("xdotool windowfocus {id}")).and(Some(id))
        };
        let window = wait_until(only_window, Option::is_some).unwrap();
        let sway = Self { desktop, process, window, runtime };
        wait_until(|| sway.attempt("-t get_version"), Option::is_some);
        sway
    }

    fn attempt(&self, words: &str) -> Option<String> {
        self.desktop.attempt(&format!(
            "swaymsg --socket {} {words}",
            self.runtime.path().join("ipc").display()
        ))
    }

    #[track_caller]
    pub fn command(&self, words: &str) -> String {
        self.attempt(words).unwrap_or_else(|| panic!("sway refused `{words}`"))
    }

    /// What sway knows of the window that has the focus.
    pub fn focused(&self) -> Value {
        let mut waiting: Vec<Value> = vec![self.command("-t get_tree").parse().unwrap()];
        while let Some(node) = waiting.pop() {
            if node["focused"] == true {
                return node;
            }
            waiting.extend(node["nodes"].as_array().into_iter().flatten().cloned());
        }
        Value::Null
    }
}
