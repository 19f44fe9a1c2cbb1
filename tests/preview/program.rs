//! `device run`, with real programs.

#[path = "../../examples/counter.rs"]
mod counter;

use std::env;

use tempfile::TempDir;

use super::*;

const DEMO: &str = include_str!("../../examples/demo.c");
/// It logs each key, is slow to draw, and crashes at an `x`. Its one pixel counts the presses.
const LOGGER: &str = r#"
#include <unistd.h>
#include "pithead.h"
int main(void) {
    uint16_t presses = 0;
    for (printf("process %d read %d\n", getpid(), getchar());; usleep(20000)) {
        for (pithead_event event; pithead_poll(&event); presses += event.down) {
            if (event.down) printf("%s;", event.key);
            if (!strcmp(event.key, "x")) abort();
        }
        fflush(stdout);
        usleep(20000);
        pithead_frame(&presses, 1, 1);
    }
}"#;

fn build(folder: &Path, source: &str) {
    fs::write(folder.join("pithead.h"), run_in(folder, "sample pithead.h", "").stdout).unwrap();
    fs::write(folder.join("main.c"), source).unwrap();
    shell(folder, "cc -Wall -Wextra -Werror main.c -o firmware");
}

fn built(source: &str) -> TempDir {
    let dir = tempdir().unwrap();
    build(dir.path(), source);
    dir
}

/// The exit code, and all that went to standard error.
fn play(folder: &Path, script: &str) -> (i32, String) {
    let output = run_in(folder, "device run --script - -- ./firmware", script);
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "");
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_script_sees_the_frame_after_its_keys_and_the_program_ends_with_it() {
    let dir = built(LOGGER);
    let script = "move 119 67\nwait-frame\nkey a Escape\nwait-frame\nexpect pixel [119, 67, 2]\n\
        display 1280 800\npoint key GO\nclick left\npoint key Opt\nclick left\npoint key q\n\
        click left\npoint key Fn\nclick left\npoint key ;\nclick left\nwait-frame";
    let (code, log) = play(dir.path(), script);
    assert!(code == 0 && log.ends_with(" read -1\na;Escape;GO;Opt;q;Fn;Up;"), "{log}");
    assert!(!Path::new("/proc").join(log.split(' ').nth(1).unwrap()).exists());
}

#[test]
fn a_crash_fails_the_script_that_waits_and_leaves_the_last_frame_with_its_reason() {
    let dir = built(LOGGER);
    let (code, log) = play(dir.path(), "wait-frame\nkey x\nwait-frame");
    assert!(code == 1 && log.contains("line 3: no frame will come: it ended with signal"), "{log}");

    let mut live = Live::start(dir.path(), "run", "./firmware");
    live.ask("move 119 67\nkey a\nwait-frame\nkey x\nstate");
    let state = live.state_when(|state| !state["trouble"].is_null());
    assert!(state["trouble"].as_str().unwrap().contains("SIGABRT"), "{state}");
    assert_eq!(state["pixel"], json!([119, 67, 1]));
}

#[test]
fn a_shot_with_no_frame_is_an_error_and_so_is_a_missing_program() {
    let dir = built("#include <unistd.h>\nint main(void) { pause(); }");
    let (code, log) = play(dir.path(), "shot a.png");
    assert!(
        code == 1 && log.contains("no frame yet") && !dir.path().join("a.png").exists(),
        "{log}"
    );
    fs::remove_file(dir.path().join("firmware")).unwrap();
    let (code, log) = play(dir.path(), "");
    assert!(code == 2 && log.contains("./firmware: cannot start it"), "{log}");
}

#[test]
fn the_example_starts_again_when_it_is_rebuilt() {
    let dir = built(DEMO);
    let mut live = Live::start(dir.path(), "run", "./firmware");
    live.ask("key Right\nwait-frame\nmove 135 65\nstate");
    assert_eq!(live.state()["pixel"], json!([135, 65, 0xfd20]));
    build(dir.path(), &DEMO.replace("0x0010", "0x07E0"));
    live.state_when(|state| state["pixel"] == json!([135, 65, 0x07e0]));
    let state = live.ask("key Right\nwait-frame\nstate");
    assert!(state.contains(r#""pixel":[135,65,64800]"#), "{state}");
}

#[test]
fn the_header_is_c99_and_c_plus_plus_in_several_files_and_does_nothing_alone() {
    let source = "#include \"pithead.h\"\n\
        int main(void) { pithead_event it; uint16_t a = 0; pithead_frame(&a, 1, 1); return pithead_poll(&it); }\n";
    let dir = built(source);
    fs::write(dir.path().join("other.c"), "#include \"pithead.h\"\n").unwrap();
    for compiler in ["cc -std=c99", "c++ -std=c++11 -x c++"] {
        let line = "-pedantic -Wall -Wextra -Werror main.c other.c -o both && ./both >log 2>&1";
        shell(dir.path(), &format!("{compiler} {line} && test ! -s log"));
    }
}

/// This test program is the firmware too: started by Pithead, it runs the example.
#[test]
fn the_embedded_graphics_example_counts_presses() {
    if env::var_os("PITHEAD_SCREEN").is_some() {
        return counter::main().unwrap();
    }
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("script"), "key Up Up Up Down\nwait-frame\nshot a.png").unwrap();
    let mut command = pithead("device run --script script --");
    command.arg(env::current_exe().unwrap()).arg("the_embedded_graphics_example_counts_presses");
    assert!(command.current_dir(&dir).output().unwrap().status.success());
    let shot = read(dir.path(), "a.png");
    assert_eq!(shot.pixels().filter(|it| it.0 == [0xf8, 0xfc, 0]).count(), 2 * 10 * 20);
}
