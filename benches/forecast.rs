//! The forecast, beside a plain simulator that shares no code with it and rolls die by die.
//! The run fails unless the two agree.

#[path = "../src/allocator.rs"]
mod allocator;

use std::hint::black_box;
use std::time::Instant;

use rand::RngExt;
use saiyomi::internals::{Meter, ReadContext, request};

/// For a margin of 0.005.
const FIGHTS: usize = 38_500;
const ROUNDS: usize = 3;
const WANT: f64 = 0.7;

#[derive(Clone, Copy)]
struct Attack {
    dice: i32,
    crit: i32,
    modifier: i32,
    power: i32,
    is_area: bool,
    uses: i32,
}

#[derive(Clone)]
struct Fighter {
    name: &'static str,
    hp: i32,
    max_hp: i32,
    init: i32,
    turns: i32,
    armor: i32,
    dodge_dice: i32,
    attacks: Vec<Attack>,
    /// `None` for an enemy.
    encroachment: Option<i32>,
    lois: i32,
    /// Until it has been used.
    has_boost: bool,
    /// In how many of the first rounds they attack twice.
    extra: usize,
}

const COST: i32 = 7;
const BODY: i32 = 3;
const BOOST_DICE: i32 = 3;
const BOOST_POWER: i32 = 8;
const BOOST_COST: i32 = 6;
const UNLIMITED: i32 = 99;

fn attack(dice: i32, crit: i32, power: i32) -> Attack {
    Attack {
        dice,
        crit,
        modifier: 4,
        power,
        is_area: false,
        uses: UNLIMITED,
    }
}

fn enemy(name: &'static str, hp: i32, init: i32, attack: Attack) -> Fighter {
    Fighter {
        name,
        hp,
        max_hp: hp,
        init,
        turns: 1,
        armor: 3,
        dodge_dice: 5,
        attacks: vec![attack],
        encroachment: None,
        lois: 0,
        has_boost: false,
        extra: 0,
    }
}

/// Five characters with effects, the boss, and three more enemies.
fn fighters(boss_hp: i32) -> Vec<Fighter> {
    let character = |name, init, encroachment, attack| Fighter {
        encroachment: Some(encroachment),
        lois: 6,
        has_boost: name != "D",
        ..enemy(name, 28, init, attack)
    };
    let sweep = Attack {
        is_area: true,
        uses: 2,
        ..attack(12, 7, 10)
    };
    vec![
        character(
            "A",
            14,
            85,
            Attack {
                is_area: true,
                ..attack(8, 8, 9)
            },
        ),
        Fighter {
            extra: 2,
            ..character("B", 9, 92, attack(10, 7, 12))
        },
        character("C", 7, 101, attack(9, 7, 15)),
        Fighter {
            extra: 1,
            ..character("D", 6, 78, attack(7, 7, 18))
        },
        character("E", 4, 96, attack(11, 8, 14)),
        Fighter {
            turns: 2,
            attacks: vec![sweep, attack(15, 7, 20)],
            ..enemy("Boss", boss_hp, 12, sweep)
        },
        enemy("X", 35, 11, attack(7, 8, 8)),
        enemy("Y", 35, 8, attack(7, 8, 8)),
        enemy("Z", 45, 5, attack(9, 8, 10)),
    ]
}

const PARTY: usize = 5;
const BOSS: usize = PARTY;

fn stat_blocks(fighters: &[Fighter]) -> String {
    let mut blocks = String::new();
    for each in fighters {
        blocks += &format!(
            "{} HP{} init={} armor={} dodge={}DX",
            each.name, each.hp, each.init, each.armor, each.dodge_dice
        );
        blocks += &match each.encroachment {
            Some(rate) => format!(
                " encroachment={rate} lois={} body={BODY} cost={COST}",
                each.lois
            ),
            None => format!(" turns={}", each.turns),
        };
        if each.has_boost {
            blocks += &format!(" boost=+{BOOST_DICE}D[攻{BOOST_POWER}][cost{BOOST_COST}]");
        }
        if each.extra > 0 {
            blocks += &format!(" extra={}", each.extra);
        }
        for Attack {
            dice,
            crit,
            modifier,
            power,
            is_area,
            uses,
        } in &each.attacks
        {
            blocks += &format!(" attack={dice}DX{crit}+{modifier}[攻{power}]");
            if *is_area {
                blocks += "[範囲]";
            }
            if *uses < UNLIMITED {
                blocks += &format!("[{uses}回]");
            }
        }
        blocks += "; ";
    }
    blocks
}

fn d10s(dice: i32) -> Vec<i32> {
    let mut random = rand::rng();
    (0..dice).map(|_| random.random_range(1..=10)).collect()
}

fn sum(dice: i32) -> i32 {
    d10s(dice).iter().sum()
}

/// 0 for a fumble.
fn achievement(mut dice: i32, crit: i32, modifier: i32) -> i32 {
    let mut total = 0;
    loop {
        let faces = d10s(dice);
        dice = faces.iter().filter(|&&face| face >= crit).count() as i32;
        if dice == 0 {
            total += faces.iter().max().unwrap();
            return if total == 1 { 0 } else { total + modifier };
        }
        total += 10;
    }
}

fn bonus_dice(who: &Fighter) -> i32 {
    [60, 80, 100, 130, 160, 200, 240, 300]
        .iter()
        .filter(|&&from| who.encroachment >= Some(from))
        .count() as i32
}

fn hurt(who: &mut Fighter, damage: i32) {
    who.hp = (who.hp - (damage - who.armor).max(0)).max(0);
    let (0, Some(rate)) = (who.hp, who.encroachment) else {
        return;
    };
    if rate < 100 {
        who.hp = sum(1);
        who.encroachment = Some(rate + who.hp);
    } else if who.lois > 3 {
        who.lois -= 1;
        who.hp = (10 + BODY).min(who.max_hp);
    }
}

fn use_boost(who: &mut Fighter) {
    who.has_boost = false;
    who.encroachment = who.encroachment.map(|rate| rate + BOOST_COST);
    for attack in &mut who.attacks {
        attack.dice += BOOST_DICE;
        attack.power += BOOST_POWER;
    }
}

fn take_turn(all: &mut [Fighter], actor: usize) {
    if all[actor].has_boost {
        use_boost(&mut all[actor]);
    }
    let chosen = all[actor]
        .attacks
        .iter_mut()
        .find(|attack| attack.uses > 0)
        .unwrap();
    chosen.uses -= 1;
    let attack = *chosen;
    let sweeps = |member: &Fighter| member.hp > 0 && member.attacks[0].is_area;
    let opponents: Vec<_> = if actor >= PARTY {
        (0..PARTY).collect()
    } else if all[..PARTY].iter().any(sweeps) {
        (BOSS..all.len()).collect()
    } else {
        (BOSS + 1..all.len()).chain([BOSS]).collect()
    };
    let mut targets: Vec<_> = opponents
        .into_iter()
        .filter(|&other| all[other].hp > 0)
        .collect();
    if !attack.is_area {
        targets = vec![
            targets[if actor < PARTY {
                0
            } else {
                rand::random_range(0..targets.len())
            }],
        ];
    }
    let achieved = achievement(
        attack.dice + bonus_dice(&all[actor]),
        attack.crit,
        attack.modifier,
    );
    let damage = sum(achieved / 10 + 1) + attack.power;
    for target in targets {
        if achieved > achievement(all[target].dodge_dice + bonus_dice(&all[target]), 10, 0) {
            hurt(&mut all[target], damage);
        }
    }
    all[actor].encroachment = all[actor].encroachment.map(|rate| rate + COST);
}

/// The round in which the boss falls, if it does.
fn fight(all: &mut [Fighter]) -> Option<usize> {
    let mut order: Vec<_> = (0..all.len()).collect();
    order.sort_by_key(|&position| -all[position].init);
    for round in 1..=10 {
        for &actor in &order {
            for _ in 0..all[actor].turns + i32::from(round <= all[actor].extra) {
                if all[actor].hp > 0 {
                    take_turn(all, actor);
                }
                if all[BOSS].hp == 0 {
                    return Some(round);
                }
                if all[..PARTY].iter().all(|member| member.hp == 0) {
                    return None;
                }
            }
        }
    }
    None
}

struct Figures {
    win: f64,
    in_time: f64,
    all_home: f64,
}

fn simulate(boss_hp: i32) -> Figures {
    let start = fighters(boss_hp);
    let (mut wins, mut in_time, mut all_home) = (0, 0, 0);
    for _ in 0..FIGHTS {
        let mut all = start.clone();
        let round = fight(&mut all);
        wins += usize::from(round.is_some());
        in_time += usize::from(round.is_some_and(|round| round <= ROUNDS));
        // A double, and then the extra roll.
        all_home += usize::from(
            all[..PARTY]
                .iter()
                .all(|member| member.encroachment.unwrap() - sum(3 * member.lois) < 100),
        );
    }
    let share = |count| count as f64 / FIGHTS as f64;
    Figures {
        win: share(wins),
        in_time: share(in_time),
        all_home: share(all_home),
    }
}

fn suggested_hp() -> i32 {
    let (mut low, mut high) = (1, 1025);
    while high - low > 1 {
        let middle = (low + high) / 2;
        if simulate(middle).in_time >= WANT {
            low = middle
        } else {
            high = middle
        }
    }
    low
}

/// The median of so many runs, in milliseconds.
fn timed<T>(runs: usize, work: impl Fn() -> T) -> (f64, T) {
    let mut times = Vec::new();
    for _ in 0..runs {
        let start = Instant::now();
        black_box(work());
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    (times[runs / 2], work())
}

fn main() {
    allocator::configure();
    // About the HP that is suggested.
    const BOSS_HP: i32 = 640;
    let all = fighters(BOSS_HP);
    let command = format!(
        "gm boss party:{} enemies:{} rounds:{ROUNDS}",
        stat_blocks(&all[..PARTY]),
        stat_blocks(&all[PARTY..])
    );
    let asked = request(&command, None).unwrap();
    let (ours, figures) = timed(41, || {
        asked
            .answer(&ReadContext::default(), &Meter::for_question())
            .unwrap()
            .answer
            .into_json()
            .unwrap()
    });
    println!(
        "forecast, with every HP: {ours:.1} ms, margin {:.4}",
        figures["margin"].as_f64().unwrap()
    );

    let (plain, expected) = timed(5, || simulate(BOSS_HP));
    println!(
        "die by die, at one HP: {plain:.0} ms, {:.0} times as long",
        plain / ours
    );
    for (ours, theirs) in [
        (&figures["win"], expected.win),
        (&figures["by_round"][ROUNDS - 1], expected.in_time),
        (&figures["all_home"], expected.all_home),
    ] {
        assert!(
            (ours.as_f64().unwrap() - theirs).abs() < 0.015,
            "{ours} is not {theirs}"
        );
    }

    let (search, hp) = timed(1, suggested_hp);
    println!(
        "die by die, with the suggested HP: {:.0} ms, {:.0} times as long",
        plain + search,
        (plain + search) / ours
    );
    assert!(
        (figures["suggested_hp"].as_i64().unwrap() - i64::from(hp)).abs() <= 4,
        "{figures} does not suggest {hp}"
    );
}
