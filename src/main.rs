/// glibc's allocator keeps large blocks once one heavy question has freed some, which doubles the
/// bot's size for good. This one gives them back.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // At once: after a delay, it would wait for the next allocation, which a quiet bot never makes.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    saiyomi::run()
}
