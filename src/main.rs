/// glibc's allocator keeps large blocks once one heavy question has freed some, which doubles the
/// bot's size for good. This one gives them back.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    saiyomi::run()
}
