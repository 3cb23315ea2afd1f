//! The buttons that ask a question again with one number changed.

use super::Question;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Up,
}

pub struct Step {
    /// Posted buttons hold it, so it never changes. The label is the message `step-<name>`.
    pub name: &'static str,
    pub direction: Direction,
    /// `None` at the end of the range.
    pub next: Option<Question>,
    /// It is behind the More button.
    pub folded: bool,
}

/// In the order of their buttons.
#[derive(Default)]
pub struct Steps {
    pub listed: Vec<Step>,
    folded: bool,
}

impl Steps {
    /// Those that are added from now on are behind the More button.
    pub fn fold(&mut self) {
        self.folded = true;
    }

    /// `changed` is given −1 and then +1.
    pub fn add<Q: Into<Question>>(&mut self, name: &'static str, changed: impl Fn(i32) -> Q) {
        self.try_add(name, |by| Some(changed(by)));
    }

    pub fn try_add<Q: Into<Question>>(
        &mut self,
        name: &'static str,
        changed: impl Fn(i32) -> Option<Q>,
    ) {
        self.push(name, Direction::Down, changed(-1));
        self.push(name, Direction::Up, changed(1));
    }

    /// Taking one back is only offered once there is one, and comes last, so that the button under
    /// a quick finger stays the same.
    pub fn add_rerolls<Q: Into<Question>>(
        &mut self,
        rerolls: i32,
        with_rerolls: impl Fn(i32) -> Q,
    ) {
        self.push("rerolls", Direction::Up, Some(with_rerolls(rerolls + 1)));
        if rerolls > 0 {
            self.push("rerolls", Direction::Down, Some(with_rerolls(rerolls - 1)));
        }
    }

    fn push(
        &mut self,
        name: &'static str,
        direction: Direction,
        next: Option<impl Into<Question>>,
    ) {
        let next = next.map(Into::into).filter(|next| next.validated().is_ok());
        self.listed.push(Step {
            name,
            direction,
            next,
            folded: self.folded,
        });
    }
}
