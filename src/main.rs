// Or Windows would open a console behind the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    pithead::run()
}
