//! Where fighters stand. A place is only a label, by which the board and an area attack group them.

use crate::answer::Refusal;
use crate::character::Actor;
use crate::character::Change;
use crate::notation::{fold, name_key, tidy};
use crate::odds::limits::Limit;
use crate::table::FormBox;
use crate::table::access::Access;
use crate::table::draft::Draft;
use crate::table::press::{FightPress, Press};
use crate::table::response::{Delivery, Form, Response};
use crate::table::visible::Present;

const PLACE_LENGTH: Limit = Limit::new("place-length", 1, 20);

/// The label in `@front`, which is empty in `@` and `-@`.
pub(super) fn place_in(word: &str) -> Option<&str> {
    match word.strip_prefix(|c| fold(c) == '-') {
        Some(cleared) => cleared.starts_with(|c| fold(c) == '@').then_some(""),
        None => word.strip_prefix(|c| fold(c) == '@'),
    }
}

impl Draft<'_> {
    /// A place that somebody has already keeps their spelling of it.
    pub(super) fn moving_to(&self, label: &str) -> Result<Change, Refusal> {
        let label = tidy(label);
        if label.is_empty() {
            return Ok(Change::MoveTo(None));
        }
        PLACE_LENGTH.check_count(label.chars().count())?;
        let seen = self.seen();
        let mut places = seen
            .fighters()
            .iter()
            .filter_map(|fighter| seen.place(fighter));
        let known = places.find(|place| name_key(place) == name_key(&label));
        Ok(Change::MoveTo(Some(
            known.map_or(label.clone(), String::from),
        )))
    }

    /// The board shows it, and its Undo takes it back.
    pub(super) fn move_on_board(
        &mut self,
        actors: &[Actor],
        label: &str,
    ) -> Result<Response, Refusal> {
        let change = self.moving_to(label)?;
        for &actor in actors {
            self.change(actor, std::slice::from_ref(&change))?;
        }
        self.add_to_history()?;
        Ok(Response::Board(Delivery::Public))
    }

    pub(super) fn press_move(
        &mut self,
        number: u32,
        beside: Option<u32>,
        answers: Option<&[String]>,
    ) -> Result<Response, Refusal> {
        let seen = self.seen();
        let fight = seen.started_fight()?;
        let fighter = fight.fighter(number).ok_or_else(|| text!("fight-not-in"))?;
        if let Some(beside) = beside {
            let place = fight
                .fighter(beside)
                .and_then(|other| seen.place(other))
                .unwrap_or_default()
                .to_owned();
            return self.move_on_board(&[fighter.actor], &place);
        }
        let Some([place, names]) = answers else {
            let who = FormBox {
                label: text!("form-who-moves"),
                value: fighter.name.as_str().into(),
            };
            return Ok(Response::Form(Form::new(
                text!("button-move"),
                Press::on_board(
                    fight,
                    FightPress::Move {
                        fighter: number,
                        beside,
                    },
                ),
                vec![text!("form-place").into(), who],
            )));
        };
        let movers = if names.trim().is_empty() {
            vec![fighter]
        } else {
            seen.fighters_named(names)?
        };
        let actors: Vec<_> = movers.iter().map(|mover| mover.actor).collect();
        self.require(Access::Named(
            movers.into_iter().map(Present::from).collect(),
        ))?;
        self.move_on_board(&actors, place_in(place.trim()).unwrap_or(place))
    }
}
