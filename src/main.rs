mod allocator;

fn main() -> std::process::ExitCode {
    allocator::configure();
    saiyomi::run()
}
