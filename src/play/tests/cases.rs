//! A way to reach each command, for `every_command.rs`.

use super::channel::*;
use crate::action::Define;
use crate::character::effects::{Effect, Until};
use crate::request::Id;
use crate::table::{
    CharacterCommand, Command, FightCommand, Gift, PartyCommand, Press, SessionCommand,
};

const AOI: Id = 2;
const REN: Id = 3;
/// Whatever the dice show, Aoi hits and Ren fails.
pub const PARTY: [(Id, &str); 2] = [
    (
        AOI,
        "Aoi hp:300 init:12 encroachment:40 lois:6 body:4 cost:6 dodge:4DX attack:10DX+100[power 12]",
    ),
    (
        REN,
        "Ren hp:300 init:7 encroachment:62 lois:5 body:2 mind:2 fairy:4 dodge:2DX attack:8DX+4[power 9] boost:+2D[cost 3] extra:1",
    ),
];
const ENEMIES: &str = "Boss hp:900 init:10 dodge:9 attack:10DX+100[power 5][uses 2]; Agent hp:900 init:1 dodge:9 attack:6DX";

#[derive(Clone)]
pub enum Step {
    Say(Id, Command),
    /// The GM gives these enemies, and presses Start.
    Begin(&'static str),
    /// After more than a day without a roll.
    NextDay(Id, Command),
    /// The control of the latest reply whose label starts so.
    Tap(Id, &'static str),
    FillIn(Id, &'static str),
    /// The first action that `/odds` offers for this check.
    FollowAdvice(Id, &'static str),
    Pressing(Id, fn(i64) -> Press),
    /// For what needs the id of the user's character.
    About(Id, fn(i64) -> CharacterCommand),
}
use Step::*;

/// What the command of a case's last step is held to.
#[derive(Clone, Copy, PartialEq)]
pub enum Promise {
    /// Undo takes it back, and so does a reply that surely reached nobody.
    TakenBack,
    /// Undo takes it back. A lost reply doesn't, since recording may not begin again unannounced.
    StopsRecording,
    /// It is an Undo itself. A lost reply is mentioned.
    Final,
    OnlyLooks,
}
use Promise::*;

pub fn cases() -> Vec<(Promise, Vec<Step>)> {
    let fight = |command| Say(GM, Command::Fight(command));
    let party = |user, command| Say(user, Command::Party(command));
    let session = |command| Say(GM, Command::Session(command));
    let show = || fight(FightCommand::Show { is_private: false });
    let start = || Begin(ENEMIES);
    let called = || Say(GM, call("衝動判定>=500"));
    let aoi_attacks = || Say(AOI, roll("攻撃", Some("Boss"), None));
    let boss_attacks = || Say(GM, roll("攻撃", Some("Aoi"), Some("Boss")));
    let buff = |to: &str| {
        let effect = Effect::typed("+2D", Some("Blessing"), Until::Scene, "").unwrap();
        Say(AOI, give(effect, to))
    };
    let ward = || {
        Pressing(REN, |giver| {
            let effect = Effect::typed("reduce+1D+2", Some("Ward"), Until::Attack, "").unwrap();
            Press::Give(Gift {
                giver: Some(giver),
                ..gift(effect, "Ren")
            })
        })
    };
    let define = Define {
        name: "memo".to_owned(),
        value: "7".to_owned(),
    };
    let new_character = |block| Say(AOI, import(sheets(block).remove(0)));
    let plain = |text| Say(AOI, Command::roll(text));
    vec![
        (TakenBack, vec![plain("攻撃")]),
        (TakenBack, vec![plain(":HP-1D10")]),
        (TakenBack, vec![start(), aoi_attacks()]),
        (TakenBack, vec![start(), boss_attacks()]),
        (
            TakenBack,
            vec![start(), Say(GM, roll("登場", None, Some("Ren")))],
        ),
        (TakenBack, vec![plain(":HP=0"), Tap(AOI, "Resurrect")]),
        (TakenBack, vec![FollowAdvice(AOI, "攻撃>=120")]),
        (TakenBack, vec![buff("Aoi")]),
        (TakenBack, vec![start(), buff("Boss")]),
        (TakenBack, vec![called()]),
        (TakenBack, vec![Say(GM, secret_call("登場"))]),
        (
            TakenBack,
            vec![Say(MANAGER, secret_call("登場")), Tap(MANAGER, "Apply")],
        ),
        (
            TakenBack,
            vec![Say(AOI, roll(":HP-1D6", Some("Ren"), None))],
        ),
        (Final, vec![buff("Aoi, Ren"), Tap(REN, "Undo")]),
        (
            Final,
            vec![
                Say(MANAGER, call("登場")),
                Tap(MANAGER, "Roll for the rest"),
                Tap(REN, "Undo"),
            ],
        ),
        (
            Final,
            vec![
                start(),
                boss_attacks(),
                Tap(AOI, "Dodge"),
                Tap(GM, "Damage"),
                Tap(AOI, "Undo"),
            ],
        ),
        (TakenBack, vec![Say(GM, start_fight(ENEMIES))]),
        (OnlyLooks, vec![start(), Tap(GM, "GM"), Tap(GM, "Board")]),
        (
            TakenBack,
            vec![start(), plain(":HP=0"), show(), Tap(AOI, "Aoi: Resurrect")],
        ),
        (
            TakenBack,
            vec![session(SessionCommand::Start), Tap(AOI, "Confirm")],
        ),
        (
            TakenBack,
            vec![
                session(SessionCommand::Start),
                NextDay(AOI, Command::roll("2D6")),
                Tap(GM, "Resume"),
            ],
        ),
        // The fight.
        (TakenBack, vec![fight(FightCommand::Add(sheets(ENEMIES)))]),
        (
            TakenBack,
            vec![
                start(),
                fight(FightCommand::Add(sheets("Sniper hp:9 init:30"))),
            ],
        ),
        (TakenBack, vec![start()]),
        (
            TakenBack,
            vec![
                fight(FightCommand::Add(sheets(ENEMIES))),
                fight(FightCommand::Start(Vec::new())),
            ],
        ),
        (OnlyLooks, vec![start(), show()]),
        (
            TakenBack,
            vec![start(), Say(GM, correct("Boss", "HP-7 邪毒1 init=20"))],
        ),
        (
            TakenBack,
            vec![start(), Say(GM, correct("Ren", "HP-7 放心 init=20"))],
        ),
        (
            TakenBack,
            vec![
                start(),
                fight(FightCommand::Remove {
                    name: "Boss".to_owned(),
                }),
            ],
        ),
        (
            TakenBack,
            vec![
                start(),
                fight(FightCommand::Remove {
                    name: "Ren".to_owned(),
                }),
            ],
        ),
        (
            TakenBack,
            vec![
                start(),
                buff("Aoi"),
                Say(GM, correct("Boss", "HP-7 邪毒1")),
                fight(FightCommand::End),
            ],
        ),
        // Its board.
        (OnlyLooks, vec![start(), Tap(AOI, "Act")]),
        (
            TakenBack,
            vec![start(), Tap(AOI, "Act"), Tap(AOI, "攻撃 → Boss")],
        ),
        (TakenBack, vec![start(), Tap(AOI, "Wait")]),
        (TakenBack, vec![start(), Tap(AOI, "Next")]),
        (
            TakenBack,
            vec![
                start(),
                Say(GM, correct("Ren", "邪毒1 放心")),
                show(),
                Tap(GM, "Next"),
                Tap(GM, "Next"),
                Tap(GM, "Next"),
                Tap(GM, "Next"),
            ],
        ),
        (Final, vec![start(), Tap(AOI, "Next"), Tap(GM, "Undo")]),
        (OnlyLooks, vec![start(), Tap(GM, "GM")]),
        (
            TakenBack,
            vec![
                start(),
                Say(MANAGER, start_fight("Extra hp:5")),
                Tap(MANAGER, "Take"),
            ],
        ),
        (
            TakenBack,
            vec![start(), fight(FightCommand::End), Tap(GM, "Backtrack")],
        ),
        (
            TakenBack,
            vec![fight(FightCommand::StartSaved(sheets(ENEMIES)))],
        ),
        // Places.
        (
            TakenBack,
            vec![start(), Say(GM, correct("Aoi, Boss", "@front"))],
        ),
        (
            OnlyLooks,
            vec![
                start(),
                Say(GM, correct("Boss", "@front")),
                Tap(AOI, "Move"),
            ],
        ),
        (
            TakenBack,
            vec![
                start(),
                Say(GM, correct("Boss", "@front")),
                Tap(AOI, "Move"),
                Tap(AOI, "front"),
            ],
        ),
        // Effects.
        (TakenBack, vec![start(), Tap(REN, "Act"), Tap(REN, "boost")]),
        (TakenBack, vec![start(), Tap(REN, "Act"), Tap(REN, "extra")]),
        (
            OnlyLooks,
            vec![ward(), start(), boss_attacks(), Tap(REN, "Effects")],
        ),
        (
            TakenBack,
            vec![
                ward(),
                start(),
                boss_attacks(),
                Tap(REN, "Effects"),
                Tap(REN, "Ward → Aoi"),
            ],
        ),
        (
            OnlyLooks,
            vec![Pressing(REN, |who| Press::EffectsOf {
                who,
                only_to_teach: true,
            })],
        ),
        (
            TakenBack,
            vec![
                Pressing(REN, |who| Press::EffectsOf {
                    who,
                    only_to_teach: true,
                }),
                Tap(REN, "boost"),
                FillIn(REN, "+5D"),
            ],
        ),
        (
            TakenBack,
            vec![
                new_character("Kai HP11 SAN60 DEX45"),
                plain("水泳"),
                FillIn(AOI, "20"),
            ],
        ),
        // Panels.
        (
            TakenBack,
            vec![called(), Say(REN, Command::roll("衝動判定+2"))],
        ),
        (TakenBack, vec![start(), boss_attacks(), plain("回避+1")]),
        (TakenBack, vec![start(), boss_attacks(), plain("ガード")]),
        (TakenBack, vec![called(), Tap(REN, "Roll")]),
        (TakenBack, vec![called(), Tap(MANAGER, "Roll for the rest")]),
        (TakenBack, vec![called(), Tap(GM, "Close")]),
        (Final, vec![called(), Tap(REN, "Roll"), Tap(REN, "Undo")]),
        (TakenBack, vec![start(), plain("攻撃"), Tap(AOI, "Boss")]),
        (TakenBack, vec![start(), boss_attacks(), Tap(AOI, "Dodge")]),
        (TakenBack, vec![start(), boss_attacks(), Tap(REN, "Cover")]),
        (
            TakenBack,
            vec![start(), aoi_attacks(), Tap(REN, "Use Fairy Hand")],
        ),
        (TakenBack, vec![start(), aoi_attacks(), Tap(AOI, "Titus")]),
        (
            TakenBack,
            vec![
                start(),
                aoi_attacks(),
                Tap(REN, "Adjust"),
                FillIn(REN, "2D"),
            ],
        ),
        (TakenBack, vec![start(), aoi_attacks(), Tap(AOI, "Damage")]),
        (
            Final,
            vec![start(), aoi_attacks(), Tap(AOI, "Damage"), Tap(AOI, "Undo")],
        ),
        (
            OnlyLooks,
            vec![
                start(),
                boss_attacks(),
                Tap(AOI, "Dodge"),
                Tap(GM, "Damage"),
                Tap(GM, "Board"),
            ],
        ),
        (TakenBack, vec![plain("2JD"), Tap(GM, "Oppose")]),
        (
            TakenBack,
            vec![
                plain("2JD"),
                Tap(GM, "Oppose"),
                Tap(GM, "Oppose"),
                FillIn(GM, "1JD"),
            ],
        ),
        // The party, the session and the characters.
        (
            TakenBack,
            vec![
                new_character("Mao hp:9"),
                party(AOI, PartyCommand::Join(None)),
            ],
        ),
        (
            TakenBack,
            vec![party(GM, PartyCommand::Add("4DX Kai, 5DX Sho".to_owned()))],
        ),
        (TakenBack, vec![party(AOI, PartyCommand::Remove(None))]),
        (TakenBack, vec![party(MANAGER, PartyCommand::Clear)]),
        (TakenBack, vec![session(SessionCommand::Start)]),
        (
            TakenBack,
            vec![
                session(SessionCommand::Start),
                session(SessionCommand::Pause),
                session(SessionCommand::Start),
            ],
        ),
        (
            TakenBack,
            vec![
                session(SessionCommand::Start),
                plain("2D6"),
                session(SessionCommand::End),
                session(SessionCommand::Start),
            ],
        ),
        (
            StopsRecording,
            vec![
                session(SessionCommand::Start),
                session(SessionCommand::Pause),
            ],
        ),
        (
            StopsRecording,
            vec![
                session(SessionCommand::Start),
                plain("2D6"),
                session(SessionCommand::End),
            ],
        ),
        (TakenBack, vec![new_character("Mao hp:9")]),
        (
            TakenBack,
            vec![
                plain(":HP-3"),
                new_character("Aoi hp:40 encroachment:33 attack:3DX"),
            ],
        ),
        (
            TakenBack,
            vec![plain(":HP-3"), About(AOI, CharacterCommand::Delete)],
        ),
        (
            TakenBack,
            vec![start(), buff("Aoi"), About(AOI, CharacterCommand::Delete)],
        ),
        (TakenBack, vec![About(AOI, |_| CharacterCommand::Use(None))]),
        (
            TakenBack,
            vec![Say(AOI, Command::Character(CharacterCommand::Set(define)))],
        ),
        (Final, vec![plain(":HP-3"), Tap(AOI, "Undo")]),
    ]
}
