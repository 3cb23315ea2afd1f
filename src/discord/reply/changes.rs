//! Storing what an answer does to a character, once, and taking it back.

use super::{Audience, button};
use crate::answer::character::Perform;
use crate::answer::character::changes::Report;
use crate::answer::{Answer, Refusal, Request};
use crate::character::{Change, Changed, CharacterId, Kept, KeptError, Playing, Recorded, Undone};
use crate::discord::button::{Action, Packed};
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::games::CATALOG;
use crate::store::{Shelf, Wanted};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) struct Pending {
    pub request: Request,
    pub answer: Answer,
    pub audience: Audience,
}

struct Made {
    before: Playing,
    after: Playing,
    happened: Vec<Changed>,
}

impl Made {
    fn report(&self) -> Report<'_> {
        Report {
            before: &self.before,
            after: &self.after,
            happened: &self.happened,
        }
    }
}

/// As the database has them, which another process may have changed since they were cached.
fn in_play(kept: &Kept, remembered: &BTreeMap<String, String>) -> Playing {
    let playing = Arc::new(CATALOG.playing(kept.character.clone()));
    Arc::unwrap_or_clone(playing.remembering(remembered))
}

impl Invocation {
    /// For a change that was typed as it stands.
    pub async fn change(&self, who: Arc<Playing>, change: Change) -> Result<(), Failure> {
        let request = Perform::request("", "").cast_as(Some(&who), None, &CATALOG);
        let audience = Audience {
            playing: Some(who),
            ..self.audience(&request, false)
        };
        let mut answer = Answer::about_changes();
        answer.changes.push(change);
        self.make_changes(
            Pending {
                request,
                answer,
                audience,
            },
            Delivery::Public,
        )
        .await
    }

    pub(super) async fn make_changes(
        &self,
        pending: Pending,
        delivery: Delivery,
    ) -> Result<(), Failure> {
        let Pending {
            request,
            mut answer,
            mut audience,
        } = pending;
        let character = request
            .cast
            .ok_or_else(|| text!("character-needed"))?
            .character;
        let changes = answer.changes.clone();
        let occasion = self.occasion.clone();
        let remembered = self.settings.options.clone();
        let edit = move |shelf: &mut Shelf| -> Result<_, KeptError> {
            let kept = shelf.kept.as_mut().ok_or(KeptError::Gone)?;
            let before = in_play(kept, &remembered);
            let Recorded {
                after,
                happened,
                record,
            } = kept.change(&before, &changes, &occasion)?;
            Ok((
                Made {
                    before,
                    after,
                    happened,
                },
                record,
            ))
        };
        let stored = self
            .bot
            .store
            .edit_character(self.user, Wanted::Id(character), None, edit)
            .await;
        let (made, record) = match stored.map_err(Failure::not_saved)? {
            Err(KeptError::Repeated) if self.is_click => {
                return self.offer_again(&request, audience.private).await;
            }
            other => other?,
        };
        audience.record = Some(record);
        let card = self.finish(move |meter| {
            made.report().add_to(&mut answer, &CATALOG, meter);
            request.claim(&mut answer);
            audience.card(&request, &answer)
        });
        self.send(card.await?, delivery).await
    }

    /// A second click is a slip of the finger, unless the player says that it isn't.
    async fn offer_again(&self, request: &Request, private: bool) -> Result<(), Failure> {
        let mut card = self.notice(&text!("done-already"));
        if let Some(in_id) = Packed::within_id(request) {
            let action = if private {
                Action::Do
            } else {
                Action::DoInPublic
            };
            card.rows.push(vec![button(
                &text!("button-do-again"),
                action.id(self.user, &in_id),
                self.language,
            )]);
        }
        self.send(card, Delivery::Private).await
    }

    pub async fn undo(
        &self,
        character: CharacterId,
        record: u32,
        private: bool,
    ) -> Result<(), Failure> {
        let remembered = self.settings.options.clone();
        let edit = move |shelf: &mut Shelf| -> Result<_, Refusal> {
            let kept = shelf.kept.as_mut().ok_or(KeptError::Gone)?;
            let before = in_play(kept, &remembered);
            let undone = kept.undo(&before, record)?;
            if matches!(undone, Undone::Deleted | Undone::Replaced) {
                let name = kept.character.sheet.name.clone();
                shelf.admit(&name)?;
            }
            Ok((before, undone))
        };
        let stored = self
            .bot
            .store
            .edit_character(self.user, Wanted::Id(character), None, edit)
            .await;
        let (before, undone) = stored.map_err(Failure::not_saved)??;
        let said = match undone {
            Undone::Created => text!("undid-import"),
            Undone::Replaced => text!("undid-update"),
            Undone::Deleted => text!("undid-deletion"),
            Undone::Changed { after, happened } => {
                return self
                    .show_undone(
                        Made {
                            before,
                            after: *after,
                            happened,
                        },
                        private,
                    )
                    .await;
            }
        };
        self.tell(&[said.with("name", before.name())], Delivery::Private)
            .await
    }

    async fn show_undone(&self, made: Made, private: bool) -> Result<(), Failure> {
        let name = self.language.plain().say(&text!("undid-change"));
        let request = Perform::request("", &name).cast_as(Some(&made.after), None, &CATALOG);
        let audience = Audience {
            playing: Some(Arc::new(made.after.clone())),
            ..self.audience(&request, private)
        };
        let card = self.finish(move |meter| {
            let mut answer = made.report().alone(&CATALOG, meter);
            request.claim(&mut answer);
            audience.card(&request, &answer)
        });
        self.send(card.await?, Delivery::new(private)).await
    }
}
