//! Options that a question takes from the character where the player leaves them out.

use super::combos;
use super::standing::{ARMOR, D_LOIS, ENCROACHMENT, GUARD, HP, LOIS, TITUS};
use crate::answer::Refusal;
use crate::answer::question::{Form, Typed};
use crate::character::Playing;
use crate::games::dx::questions::{Attack, Backtrack, Choose, Titus};
use crate::notation::read_number;
use crate::odds::Meter;

pub fn fill(form: &mut Form, who: &Playing, meter: &Meter) -> Result<(), Refusal> {
    if *form.kind == Backtrack::KIND {
        fill_stakes(form, who);
    } else if *form.kind == Titus::KIND && who.number(LOIS.name()).is_some() {
        fill_stakes(form, who);
        recall(form, who, "tituses", TITUS.name());
    } else if *form.kind == Attack::KIND && is_under_attack(form) {
        fill_defence(form, who);
    } else if *form.kind == Choose::KIND {
        if who.number(LOIS.name()).is_some() {
            fill_stakes(form, who);
        }
        combos::fill(form, who, meter)?;
    }
    Ok(())
}

/// What the risk of losing the character turns on.
pub fn fill_stakes(form: &mut Form, who: &Playing) {
    recall(form, who, "encroachment", ENCROACHMENT.name());
    recall(form, who, "lois", LOIS.name());
    recall(form, who, "d_lois", D_LOIS);
}

/// A total that is rolled already, and not a word about the defender: the one who asks is being hit.
fn is_under_attack(form: &Form) -> bool {
    let is_rolled =
        matches!(form.typed.get("check"), Some(Typed::Text(check)) if read_number(check).is_some());
    is_rolled
        && ["dodge", "guard", "armor", "hp"]
            .iter()
            .all(|option| !form.typed.contains_key(option))
}

fn fill_defence(form: &mut Form, who: &Playing) {
    if let Some(dodge) = who.entry_for("回避") {
        form.typed.insert("dodge", Typed::Text(dodge.name.clone()));
    }
    form.typed
        .insert("guard", Typed::Number(who.number(GUARD).unwrap_or(0)));
    recall(form, who, "armor", ARMOR);
    if who.number(HP.name()).is_some_and(|hp| hp > 0) {
        recall(form, who, "hp", HP.name());
    }
}

fn recall(form: &mut Form, who: &Playing, option: &str, value: &str) {
    let option = form
        .kind
        .options
        .iter()
        .find(|declared| declared.name == option);
    if let (Some(option), Some(kept)) = (option, who.text(value)) {
        form.recall(option, kept);
    }
}
