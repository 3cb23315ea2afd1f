fn main() -> std::process::ExitCode {
    saiyomi::run()
}
