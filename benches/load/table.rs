//! Fights and called checks under load.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};

use crate::measure::{processor_seconds, report, timed};
use crate::stand_in::{Discord, Player, Process, Reply};

/// A GM and four players in a fight against four enemies.
async fn start_fight(discord: &Discord, channel: u64) -> (Player, [Player; 4]) {
    let seat = |seat| Player {
        channel,
        ..discord.player(10 * channel + seat)
    };
    let players = [1, 2, 3, 4].map(seat);
    for player in &players {
        join(player).await;
    }
    seat(0)
        .start_fight("Boss HP99999 ドッジ7DX 攻撃12DX7+99[攻15][範囲]; E×3 HP25")
        .await
        .says("Round 1");
    (seat(0), players)
}

async fn join(player: &Player) {
    let block = format!(
        "P{} HP99999 行動9 侵蝕70 ロイス6 コスト4 ガード3 ドッジ4DX 攻撃9DX7+4[攻12]",
        player.user
    );
    let made = player.say(&format!("/character new stats:{block}")).await;
    player.click(&made, "Join the party").await;
}

/// The processor time of the whole bot for each kind of press in a round of a fight, beside that for `/help`.
pub async fn press() {
    const ROUNDS: usize = 20;
    let discord = Discord::start(1).await;
    // Otherwise each die would first look for the tests' file of faces.
    let bot = discord.serve(&[("TEST_DICE_FILE", "")]).await;
    let mut tables = Vec::new();
    for channel in 1000..1100 {
        let (gm, players) = start_fight(&discord, channel).await;
        tables.push(Table {
            gm,
            players,
            latest: Reply::default(),
        });
    }
    let mut costs = Costs {
        bot: &bot,
        tables,
        steps: Vec::new(),
    };
    for _ in 0..ROUNDS {
        let ask_help = async |table: &mut Table| {
            for player in &table.players {
                player.say("/help").await;
            }
        };
        // The first fills the caches, so that what presses are held against reads no database.
        costs.unmeasured(ask_help).await;
        costs.step("/help", 4, ask_help).await;
        costs
            .unmeasured(async |table| table.latest = table.gm.say("/fight show").await)
            .await;
        costs
            .step("Next", 1, async |table| table.press(None, "Next").await)
            .await;
        costs
            .step("Act", 1, async |table| {
                table.latest = table.players[0].click(&table.latest, "Act").await
            })
            .await;
        costs
            .step("an attack", 1, async |table| {
                table.press(Some(0), "攻撃 → Boss").await
            })
            .await;
        costs
            .unmeasured(async |table| {
                table.latest = table.gm.say("/roll check:攻撃 as:Boss target:all").await
            })
            .await;
        costs
            .step("Dodge", 4, async |table| {
                for seat in 0..4 {
                    table.press(Some(seat), "Dodge").await;
                }
            })
            .await;
        costs
            .step("Damage to four", 1, async |table| {
                table.press(None, "Damage").await
            })
            .await;
    }
    let (help, presses) = costs.steps.split_first().unwrap();
    let all = Cost {
        name: "all presses",
        seconds: presses.iter().map(|cost| cost.seconds).sum(),
        count: presses.iter().map(|cost| cost.count).sum(),
    };
    for cost in costs.steps.iter().chain([&all]) {
        println!(
            "{:16} {:4.0} µs, {:.1} times /help",
            cost.name,
            cost.each(),
            cost.each() / help.each()
        );
    }
}

struct Table {
    gm: Player,
    players: [Player; 4],
    latest: Reply,
}

impl Table {
    /// Without a seat, by the GM.
    async fn press(&mut self, seat: Option<usize>, label: &str) {
        let player = seat.map_or(&self.gm, |seat| &self.players[seat]);
        self.latest = timed(player.click(&self.latest, label)).await.0;
    }
}

struct Cost {
    name: &'static str,
    seconds: f64,
    count: usize,
}

impl Cost {
    /// In microseconds.
    fn each(&self) -> f64 {
        self.seconds * 1e6 / self.count as f64
    }
}

struct Costs<'a> {
    bot: &'a Process,
    tables: Vec<Table>,
    steps: Vec<Cost>,
}

impl Costs<'_> {
    /// Every table takes the step, eight at a time.
    async fn unmeasured(&mut self, step: impl AsyncFn(&mut Table)) {
        stream::iter(&mut self.tables)
            .for_each_concurrent(8, |table| step(table))
            .await;
    }

    /// `each` is how many interactions it is at one table.
    async fn step(&mut self, name: &'static str, each: usize, step: impl AsyncFn(&mut Table)) {
        let before = processor_seconds(self.bot);
        self.unmeasured(step).await;
        let (seconds, count) = (
            processor_seconds(self.bot) - before,
            each * self.tables.len(),
        );
        match self.steps.iter_mut().find(|cost| cost.name == name) {
            Some(cost) => (cost.seconds, cost.count) = (cost.seconds + seconds, cost.count + count),
            None => self.steps.push(Cost {
                name,
                seconds,
                count,
            }),
        }
    }
}

/// One user calls the heaviest check in secret, in 20 channels with full parties and as fast as the rate limit allows.
/// Meanwhile eight players of another server change their HP.
pub async fn calls() {
    let discord = Discord::start(1).await;
    let bot = discord.serve(&[("RATE_LIMIT_PER_MINUTE", "120")]).await;
    let in_channel = |channel, user| Player {
        channel,
        ..discord.player(user)
    };
    for channel in 1000..1020 {
        for seat in 1..=12 {
            join(&in_channel(channel, 100 * channel + seat)).await;
        }
    }
    let savers: Vec<_> = (2..10)
        .map(|user| Player {
            guild: Some(501),
            ..in_channel(2000 + user, user)
        })
        .collect();
    join_all(savers.iter().map(join)).await;

    let call = async |turn: u64| {
        tokio::time::sleep(Duration::from_millis(500) * turn.saturating_sub(120) as u32).await;
        let reply = in_channel(1000 + turn % 20, 1)
            .say("/gm call check:200D1000>=99 secret:true")
            .await;
        reply.text().contains("Success")
    };
    let save = async |player: &Player| {
        let mut waits = Vec::new();
        for _ in 0..100 {
            let (reply, wait) = timed(player.say("/roll check::HP-1")).await;
            reply.says("(−1)");
            waits.push(wait);
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        waits
    };
    let (rolled, waits) = tokio::join!(
        join_all((0..160).map(call)),
        join_all(savers.iter().map(save))
    );
    let rolled = rolled.iter().filter(|&&rolled| rolled).count();
    assert!(rolled > 0, "there was no flood");
    println!("{rolled} of the 160 calls were rolled, and the rest turned away");
    report("saves beside a flood of calls", waits.concat(), &bot);
}

/// In each of 100 channels a GM's enemy attacks four players, who all react at once, and then fall or stand.
/// Each table pauses a second between those steps.
pub async fn fights() {
    let discord = Discord::start(1).await;
    let bot = discord.serve(&[]).await;
    let mut tables = Vec::new();
    for channel in 1000..1100 {
        tables.push(start_fight(&discord, channel).await);
    }
    let start = tokio::time::Instant::now();
    let play = async |(gm, players): &(Player, [Player; 4])| {
        let step = |second: u64| {
            tokio::time::sleep_until(
                start + Duration::from_millis(1000 * second + 10 * (gm.channel - 1000)),
            )
        };
        let mut waits = Vec::new();
        for round in 0..6 {
            step(3 * round).await;
            let (attack, wait) = timed(gm.say("/roll check:攻撃 as:Boss target:all")).await;
            waits.push(wait);
            step(3 * round + 1).await;
            // A press counts as answered once the message shows it, which may be after its acknowledgement.
            let sent = Instant::now();
            let react = async |player: &Player| {
                player.start_clicking(&attack, "Dodge").await;
                let row = format!("**P{}** Dodge", player.user);
                let shown = discord
                    .edited_until(attack.message, |text| text.contains(&row))
                    .await;
                (shown, sent.elapsed().as_secs_f64() * 1e3)
            };
            let reactions = join_all(players.iter().map(react)).await;
            waits.extend(reactions.iter().map(|(_, wait)| wait));
            let reacted = reactions
                .iter()
                .find(|(reply, _)| reply.has_button("Damage"));
            step(3 * round + 2).await;
            waits.push(timed(gm.click(&reacted.unwrap().0, "Damage")).await.1);
        }
        waits
    };
    report(
        "100 fights",
        join_all(tables.iter().map(play)).await.concat(),
        &bot,
    );
}
