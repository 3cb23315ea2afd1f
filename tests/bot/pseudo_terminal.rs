//! A host's computer, on which the real binary is started in a terminal's window.

use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Output, Stdio};
use std::time::Duration;

use pty_process::Pty;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Child;
use tokio::time::timeout;

use crate::stand_in::{Discord, PATIENCE};

const PROGRAM: &str = env!("CARGO_BIN_EXE_saiyomi");

pub struct Computer {
    disk: TempDir,
    variables: Vec<(&'static str, String)>,
}

impl Computer {
    pub fn new(discord: &Discord) -> Self {
        let mut computer = Self {
            disk: TempDir::new().unwrap(),
            variables: Vec::new(),
        };
        // A name that a URL would misread.
        let home = computer.folder("山田 100%41 #1");
        computer.set("HOME", home.to_str().unwrap());
        computer.set("LANG", "en_US.UTF-8");
        computer.set("DISCORD_API_PROXY", &discord.proxy());
        computer.set("SHEET_ORIGINS", "none");
        // No real browser can be found.
        computer.set("PATH", computer.folder("bin").to_str().unwrap());
        computer
    }

    pub fn set(&mut self, variable: &'static str, value: &str) {
        self.variables.push((variable, value.to_owned()));
    }

    /// Makes it, if it is new.
    pub fn folder(&self, name: &str) -> PathBuf {
        let folder = self.disk.path().canonicalize().unwrap().join(name);
        std::fs::create_dir_all(&folder).unwrap();
        folder
    }

    pub fn data_folder(&self) -> PathBuf {
        let usual = if cfg!(target_os = "macos") {
            "Library/Application Support/saiyomi"
        } else {
            ".local/share/saiyomi"
        };
        self.folder("山田 100%41 #1").join(usual)
    }

    pub fn open(&self, folder: &Path, arguments: &[&str]) -> Window {
        let (terminal, device) = pty_process::open().unwrap();
        let command = pty_process::Command::new(PROGRAM)
            .args(arguments)
            .env_clear()
            .envs(self.variables.clone())
            .current_dir(folder)
            .kill_on_drop(true);
        Window {
            program: command.spawn(device).unwrap(),
            terminal,
            screen: Vec::new(),
            read_to: 0,
        }
    }

    /// With no terminal, and an input that never ends, so that a question would hang.
    pub async fn run(&self, folder: &Path, arguments: &[&str]) -> Output {
        let (input, _never_written) = std::io::pipe().unwrap();
        let program = tokio::process::Command::new(PROGRAM)
            .args(arguments)
            .env_clear()
            .envs(self.variables.clone())
            .current_dir(folder)
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn();
        let ended = timeout(PATIENCE, program.unwrap().wait_with_output()).await;
        ended.expect("still running").unwrap()
    }
}

pub struct Window {
    program: Child,
    terminal: Pty,
    screen: Vec<u8>,
    /// How much of the screen `shows` has gone past.
    read_to: usize,
}

impl Window {
    pub fn screen(&self) -> String {
        String::from_utf8_lossy(&self.screen).into_owned()
    }

    /// False if it didn't come in that time.
    async fn shows_within(&mut self, time: Duration, words: &str) -> bool {
        loop {
            let screen = self.screen();
            assert!(!screen.contains("-secret"), "a token shows:\n{screen}");
            if let Some(at) = screen[self.read_to..].find(words) {
                self.read_to += at + words.len();
                return true;
            }
            let reading = timeout(time, self.terminal.read_buf(&mut self.screen));
            match reading.await {
                Ok(Ok(1..)) => {}
                Ok(_) => panic!("it ended before {words:?}:\n{screen}"),
                Err(_) => return false,
            }
        }
    }

    /// Waits for these words, after those that were last waited for.
    pub async fn shows(&mut self, words: &str) {
        let shown = self.shows_within(PATIENCE, words).await;
        assert!(shown, "no {words:?}:\n{}", self.screen());
    }

    pub async fn press(&mut self, keys: &str) {
        self.terminal.write_all(keys.as_bytes()).await.unwrap();
    }

    /// A prompt is printed a moment before typing is hidden. Spaces are typed until one shows as a star.
    pub async fn press_hidden(&mut self, keys: &str) {
        for _ in 0..600 {
            self.press(" ").await;
            if self.shows_within(PATIENCE / 600, "*").await {
                return self.press(keys).await;
            }
        }
        panic!("typing was never hidden:\n{}", self.screen());
    }

    pub async fn exit(mut self) -> ExitStatus {
        wait_for(&mut self.program).await
    }

    pub async fn close(self) -> ExitStatus {
        let Self {
            mut program,
            terminal,
            ..
        } = self;
        drop(terminal);
        wait_for(&mut program).await
    }
}

async fn wait_for(program: &mut Child) -> ExitStatus {
    let ended = timeout(PATIENCE, program.wait()).await;
    ended.expect("still running").unwrap()
}
