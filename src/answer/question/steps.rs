//! The pairs of buttons that ask a question again with one number changed.

#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Its label is the message `step-<name>`.
    pub name: &'static str,
    /// The option that it moves. Without one, the question's `Ask::stepped` says what it does.
    pub option: Option<&'static str>,
    pub size: i32,
    /// It is behind the More button.
    pub folded: bool,
    /// For one that is a switch, and so has one button: the name of the step that switches it back.
    pub undone_by: Option<&'static str>,
    /// Its + comes before its −, and it has no − at 0.
    pub adds_first: bool,
}

impl Step {
    /// Moves the option of this name by 1. It is shown only where that option has a value.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            option: Some(name),
            size: 1,
            folded: false,
            undone_by: None,
            adds_first: false,
        }
    }

    pub const fn custom(name: &'static str) -> Self {
        Self {
            option: None,
            ..Self::new(name)
        }
    }

    pub const fn of(self, option: &'static str) -> Self {
        Self {
            option: Some(option),
            ..self
        }
    }

    pub const fn by(self, size: i32) -> Self {
        Self { size, ..self }
    }

    pub const fn undone_by(self, other: Self) -> Self {
        Self {
            undone_by: Some(other.name),
            ..self
        }
    }

    pub const fn adds_first(self) -> Self {
        Self {
            adds_first: true,
            ..self
        }
    }

    pub const fn folded(self) -> Self {
        self.folded_if(true)
    }

    pub const fn folded_if(self, folded: bool) -> Self {
        Self { folded, ..self }
    }
}
