//! The program's allocator. The benchmarks include this file, so that they measure what users run.

/// glibc's allocator keeps large blocks once one heavy question has freed some, which doubles the
/// bot's size for good. This one gives them back.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pub fn configure() {
    // At once: after a delay, it would wait for the next allocation, which a quiet bot never makes.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
}
