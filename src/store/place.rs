//! Where something is played.

/// Discord's ids fit a signed column for the next fifty years.
pub type Id = i64;

/// A channel, or for a thread its parent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub guild: Option<Id>,
    pub channel: Id,
    /// A forum's post may have its own party and settings. Where it has none, the forum's hold.
    pub post: Option<Id>,
}

impl Place {
    /// The post, or else the channel.
    pub fn own(self) -> Id {
        self.post.unwrap_or(self.channel)
    }

    pub fn without_post(self) -> Self {
        Self { post: None, ..self }
    }
}
