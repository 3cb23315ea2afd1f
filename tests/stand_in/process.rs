//! The real binary, in a folder of its own.

use std::fs::File;
use std::path::PathBuf;
use std::process::{ExitStatus, Output};

use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::{Discord, PATIENCE, eventually};

pub const TOKEN: &str = "stand.in.bot-secret";

const DICE_FILE: &str = "dice";

pub struct Process {
    folder: TempDir,
    arguments: &'static [&'static str],
    settings: Vec<(String, String)>,
    child: Option<Child>,
}

impl Discord {
    /// The value of `DISCORD_API_PROXY` that leads here.
    pub fn proxy(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Starts the program, and doesn't wait for it.
    pub fn launch(&self, arguments: &'static [&'static str], settings: &[(&str, &str)]) -> Process {
        let proxy = self.proxy();
        let usual = [
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_API_PROXY", &proxy),
            ("RATE_LIMIT_PER_MINUTE", "0"),
            // No test may reach the sites that are listed by default.
            ("SHEET_ORIGINS", "none"),
            ("TEST_DICE_FILE", DICE_FILE),
        ];
        let mut all_settings = Vec::new();
        for &(name, value) in usual.iter().chain(settings) {
            all_settings.push((name.to_owned(), value.to_owned()));
        }
        let mut process = Process {
            folder: TempDir::new().unwrap(),
            arguments,
            settings: all_settings,
            child: None,
        };
        process.spawn();
        process
    }

    /// Starts the bot, and waits until it is online.
    pub async fn serve(&self, settings: &[(&str, &str)]) -> Process {
        let process = self.launch(&[], settings);
        process.logs("connected").await;
        process
    }
}

impl Process {
    fn command(&self) -> Command {
        let mut command = Command::new(program());
        command
            .env_clear()
            .envs(std::env::vars().filter(|(name, _)| name == "SYSTEMROOT"))
            // Or it could find what a first run saved on this machine.
            .envs([
                ("HOME", self.folder.path()),
                ("APPDATA", self.folder.path()),
            ])
            .envs(self.settings.clone());
        command.current_dir(&self.folder).kill_on_drop(true);
        command
    }

    fn spawn(&mut self) {
        let log = File::create(self.file("log")).unwrap();
        self.child = Some(
            self.command()
                .args(self.arguments)
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
    }

    /// Runs another command with the same settings, against this process's listener.
    pub async fn beside(&self, arguments: &[&str]) -> Output {
        let mut command = self.command();
        command.args(arguments).env("HTTP_LISTEN", self.listener());
        command.output().await.unwrap()
    }

    /// The address of `/health` and `/metrics`, if it was started with `HTTP_LISTEN`.
    pub fn listener(&self) -> String {
        let log = self.log();
        let (_, rest) = log.split_once("metrics at http://").unwrap();
        rest.lines().next().unwrap().to_owned()
    }

    pub async fn metrics(&self) -> String {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let request = client.get(format!("http://{}/metrics", self.listener()));
        request.send().await.unwrap().text().await.unwrap()
    }

    /// Waits until so many interactions of a kind have had an outcome.
    pub async fn counts(&self, kind: &str, outcome: &str, count: usize) {
        let line = format!(
            "saiyomi_interactions_total{{kind=\"{kind}\",outcome=\"{outcome}\"}} {count}\n"
        );
        eventually(async || self.metrics().await.contains(&line)).await;
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The next dice fall like this, and any after them as a fixed seed has it.
    pub fn will_roll(&self, faces: &[i32]) {
        assert_eq!(self.unused_dice(), "", "the last script was not used up");
        std::fs::write(
            self.file(DICE_FILE),
            faces
                .iter()
                .map(|face| format!("{face} "))
                .collect::<String>(),
        )
        .unwrap();
    }

    /// From now on, until another script is given.
    pub fn every_die_shows(&self, face: i32) {
        self.dice_go_round(&[face]);
    }

    /// In place of any earlier script, these faces over and over.
    pub fn dice_go_round(&self, faces: &[i32]) {
        let script: String = faces
            .iter()
            .cycle()
            .take(2000)
            .map(|face| format!("{face} "))
            .collect();
        std::fs::write(self.file(DICE_FILE), script).unwrap();
    }

    pub fn unused_dice(&self) -> String {
        std::fs::read_to_string(self.file(DICE_FILE)).unwrap_or_default()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.file("log")).unwrap()
    }

    pub async fn logs(&self, words: &str) {
        eventually(async || self.log().contains(words)).await;
    }

    pub fn id(&self) -> u32 {
        self.child.as_ref().unwrap().id().unwrap()
    }

    pub async fn exit(&mut self) -> ExitStatus {
        tokio::time::timeout(PATIENCE, self.child.as_mut().unwrap().wait())
            .await
            .expect("still running")
            .unwrap()
    }

    #[cfg(unix)]
    pub async fn terminate(&self) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -TERM {}", self.id())])
                .status()
                .await
                .unwrap()
                .success()
        );
    }

    /// With no warning.
    pub async fn kill(&mut self) {
        self.child.as_mut().unwrap().kill().await.unwrap();
    }

    /// Kills it, and waits until it is online again.
    pub async fn restart(&mut self) {
        self.kill().await;
        self.spawn();
        self.logs("connected").await;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("the bot's log:\n{log}");
        } else {
            assert!(
                !log.contains("-secret") && !log.contains("panic"),
                "a token or a panic in the log:\n{log}"
            );
        }
    }
}

/// `TEST_PROGRAM` names another build, to run a benchmark on an earlier release.
fn program() -> String {
    std::env::var("TEST_PROGRAM").unwrap_or_else(|_| env!("CARGO_BIN_EXE_saiyomi").to_owned())
}
