//! `device view --raw` on a named pipe.

use super::*;

#[test]
fn a_pipe_is_followed_from_sender_to_sender_and_when_it_is_made_anew() {
    let dir = tempdir().unwrap();
    let folder = dir.path();
    fs::write(folder.join("frame"), [0x12, 0x34].repeat(240 * 135)).unwrap();
    shell(folder, "mkfifo screen");
    let mut live = Live::start(folder, "view", "--raw big screen");
    assert_eq!(live.ask("move 135 65\nkeydown Escape"), "keydown Escape\n");
    assert_eq!(live.ask("focus lost"), "keyup Escape\n");

    // A sender does not wait for its frames to be shown.
    shell(folder, "head -c 6480010 /dev/zero > screen");
    let state = live.state_when(|it| it["trouble"] == "it ended 10 bytes into a frame of 64800");
    assert_eq!(state["frames"], 100);
    assert!(state["dropped"].as_u64().unwrap() >= 50, "{state}");

    shell(folder, "rm screen && mkfifo screen && cat frame > screen");
    let state = live.state_when(|state| state["frames"] == 101);
    assert_eq!((&state["pixel"], &state["trouble"]), (&json!([135, 65, 0x1234]), &Value::Null));

    let mut sender = fs::File::create(folder.join("screen")).unwrap();
    sender.write_all(b"wifi: connected\n").unwrap();
    let quoted = "it has lost step: a frame begins with the text \"wifi: connected\"";
    live.state_when(|state| state["trouble"] == quoted);
}
