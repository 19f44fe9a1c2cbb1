fn main() -> std::process::ExitCode {
    pithead::run()
}
