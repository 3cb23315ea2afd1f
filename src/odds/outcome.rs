//! What a roll comes to.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub value: i32,
    /// Whether this die made the score.
    pub counts: bool,
}

/// Dice that hit the table together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    pub faces: Vec<Face>,
    pub score: i32,
}

impl Throw {
    /// Sorts the faces; `counts` is asked about each by its sorted position and its value.
    pub fn sorted(mut faces: Vec<i32>, score: i32, counts: impl Fn(usize, i32) -> bool) -> Self {
        faces.sort_unstable();
        let mark = |(position, value)| Face {
            value,
            counts: counts(position, value),
        };
        Self {
            faces: faces.into_iter().enumerate().map(mark).collect(),
            score,
        }
    }

    /// Scores the sum, and leaves the faces as they fell.
    pub fn in_order(faces: Vec<i32>) -> Self {
        let counting = |&value: &i32| Face {
            value,
            counts: true,
        };
        Self {
            faces: faces.iter().map(counting).collect(),
            score: faces.iter().sum(),
        }
    }

    /// Scores the sum of the faces that count.
    pub fn of_counting(faces: Vec<Face>) -> Self {
        let counting = faces.iter().filter(|face| face.counts);
        Self {
            score: counting.map(|face| face.value).sum(),
            faces,
        }
    }

    /// Scores the sum of the `keep` highest faces, or of the `keep` lowest.
    pub fn keeping(faces: Vec<i32>, keep: usize, highest: bool) -> Self {
        let dropped = faces.len().saturating_sub(keep);
        let kept = |position, _| {
            if highest {
                position >= dropped
            } else {
                position < keep
            }
        };
        Self::of_counting(Self::sorted(faces, 0, kept).faces)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub throws: Vec<Throw>,
    pub total: i32,
    /// `None` without a target.
    pub success: Option<bool>,
    pub critical: bool,
    pub fumble: bool,
    pub remarks: Vec<Remark>,
}

/// Something else that a game reports about a roll. Its name is its key in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub name: &'static str,
    pub figure: i32,
    pub kind: RemarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    /// It only restates the check, so repeats of a roll leave it out.
    Restating,
    /// Its game says it in words of its own, so only JSON has it as it is.
    Unsaid,
    Detail,
    /// Something that the table has to act on, such as a loss.
    Warning,
    /// The same, for the other side of an opposed roll.
    OpponentsWarning,
}

impl Remark {
    /// What was added to the dice, which the check itself shows too.
    pub fn modifier(figure: i32) -> Self {
        Remark::restating("modifier", figure)
    }

    pub fn new(name: &'static str, figure: i32) -> Self {
        Self {
            name,
            figure,
            kind: RemarkKind::Detail,
        }
    }

    pub fn restating(name: &'static str, figure: i32) -> Self {
        Self {
            kind: RemarkKind::Restating,
            ..Self::new(name, figure)
        }
    }

    pub fn unsaid(name: &'static str, figure: i32) -> Self {
        Self {
            kind: RemarkKind::Unsaid,
            ..Self::new(name, figure)
        }
    }

    pub fn warning(name: &'static str, figure: i32) -> Self {
        Self {
            kind: RemarkKind::Warning,
            ..Self::new(name, figure)
        }
    }
}

impl Outcome {
    /// Those of each throw.
    pub fn faces(&self) -> Vec<Vec<i32>> {
        let faces = |throw: &Throw| throw.faces.iter().map(|face| face.value).collect();
        self.throws.iter().map(faces).collect()
    }

    /// Whether it had no dice, or one die that shows the total.
    pub fn is_told_by_its_total(&self) -> bool {
        match &self.throws[..] {
            [] => true,
            [only] => matches!(only.faces[..], [face] if face.value == self.total),
            _ => false,
        }
    }

    /// The figure of the remark that has this name.
    pub fn remark(&self, name: &str) -> Option<i32> {
        let found = self.own_remarks().find(|remark| remark.name == name)?;
        Some(found.figure)
    }

    pub fn own_remarks(&self) -> impl Iterator<Item = &Remark> {
        let remarks = self.remarks.iter();
        remarks.filter(|remark| remark.kind != RemarkKind::OpponentsWarning)
    }

    /// Adds a remark, unless its figure is zero.
    pub fn noting(mut self, remark: Remark) -> Self {
        if remark.figure != 0 {
            self.remarks.push(remark);
        }
        self
    }
}
