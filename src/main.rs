fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    restart_so_that_memory_is_returned();
    saiyomi::run()
}

/// glibc learns from one heavy question to keep large blocks once they are freed, which doubles the
/// bot's size for good. Without `unsafe`, only this variable stops that, and it is read at start.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn restart_so_that_memory_is_returned() {
    use std::env;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    const THRESHOLD: &str = "MALLOC_MMAP_THRESHOLD_";
    if env::var_os(THRESHOLD).is_some() {
        return;
    }
    let mut arguments = env::args_os();
    let (Ok(program), Some(name)) = (env::current_exe(), arguments.next()) else {
        return;
    };
    // It returns only if it fails, and then this process serves as it is.
    let _ = Command::new(program)
        .arg0(name)
        .args(arguments)
        .env(THRESHOLD, "1048576")
        .exec();
}
