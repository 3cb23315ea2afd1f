//! Talking with a host who is at a terminal. All of it goes to standard error, as prompts do.

use std::io::{self, IsTerminal, Write, stderr, stdin};

use unicode_normalization::UnicodeNormalization;

use super::output::{Stop, failed};
use crate::answer::{Language, Text};

pub struct Console {
    pub language: Language,
}

impl Console {
    /// `None` where nobody could answer, as in a service or a pipe.
    pub fn open(language: Language) -> Option<Self> {
        (stdin().is_terminal() && stderr().is_terminal()).then_some(Self { language })
    }

    fn write(&self, text: &Text, ending: &str) -> Result<(), Stop> {
        let words = self.language.plain().say(text);
        let paragraph = format!("\n{words}{ending}");
        stderr().write_all(paragraph.as_bytes()).map_err(failed)
    }

    /// As a paragraph of its own.
    pub fn say(&self, text: &Text) -> Result<(), Stop> {
        self.write(text, "\n")
    }

    /// With no line of the log between them.
    pub fn say_all(&self, paragraphs: &[Text]) -> Result<(), Stop> {
        let _held = stderr().lock();
        paragraphs.iter().try_for_each(|text| self.say(text))
    }

    /// Each character shows as a star, so that the host sees that a paste has worked.
    pub fn ask_secret(&self, prompt: &Text) -> Result<String, Stop> {
        self.write(prompt, " ")?;
        // On Windows, rpassword's own output garbles Japanese, and puts a NUL after each star.
        let mut screen = stderr();
        let masked = rpassword::ConfigBuilder::new()
            .password_feedback_mask('*')
            .output_writer(&mut screen);
        rpassword::read_password_with_config(masked.build())
            .map_err(|error| self.unanswered(&error))
    }

    fn ask_line(&self, prompt: &Text) -> Result<String, Stop> {
        self.write(prompt, " ")?;
        let line = stdin().lines().next();
        line.unwrap_or(Err(io::ErrorKind::UnexpectedEof.into()))
            .map_err(|error| self.unanswered(&error))
    }

    /// Enter alone is yes.
    pub fn confirm(&self, question: Text) -> Result<bool, Stop> {
        let mut prompt = text!("first-run-question", question = question);
        loop {
            let answer: String = self.ask_line(&prompt)?.nfkc().collect();
            match answer.trim().to_lowercase().as_str() {
                "" | "y" | "yes" | "はい" => return Ok(true),
                // A Japanese keyboard makes ん of an n.
                "n" | "no" | "いいえ" | "ん" => return Ok(false),
                _ => prompt = text!("first-run-yes-or-no"),
            }
        }
    }

    fn unanswered(&self, error: &io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => self.stopped(),
            _ => failed(error),
        }
    }

    /// The host chose not to go on.
    pub fn stopped(&self) -> Stop {
        let words = self.language.plain().say(&text!("first-run-stopped"));
        Stop::Failed(format!("\n{words}"))
    }
}
