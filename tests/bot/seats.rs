//! A GM and their players, with characters in the party.

use crate::stand_in::{Discord, Player, Process, Reply};

pub const AOI: &str = "Aoi hp:30 init:12 encroachment:40 lois:6 body:4 sense:2 mind:2 social:2 wealth:3 cost:6 armor:3 guard:4 dodge:4DX+1 attack:10DX7+4[power 12]";
pub const REN: &str = "Ren hp:24 init:7 encroachment:62 lois:5 body:2 sense:5 mind:2 social:1 cost:4 dodge:2DX attack:8DX8+4[power 9][area]";
pub const RIN: &str =
    "Rin hp:22 init:15 encroachment:30 lois:6 body:1 sense:2 mind:4 social:4 guard:2 fairy:4";

/// The GM has no permissions.
pub async fn seated<const N: usize>(blocks: [&str; N]) -> (Process, Player, [Player; N]) {
    seated_at(Discord::start(1).await, blocks).await
}

pub async fn seated_at<const N: usize>(
    discord: Discord,
    blocks: [&str; N],
) -> (Process, Player, [Player; N]) {
    let bot = discord.serve(&[]).await;
    let players: [_; N] = std::array::from_fn(|seat| discord.player(2 + seat as u64));
    for (player, block) in players.iter().zip(blocks) {
        let made = player
            .say(&format!("/character new {}", with_option(block)))
            .await;
        player.click(&made, "Join the party").await;
    }
    (bot, discord.player(1), players)
}

/// Act, and then the attack of this label.
pub async fn attack(player: &Player, board: &Reply, label: &str) -> Reply {
    let menu = player.click(board, "Act").await;
    assert!(menu.is_private());
    player.click(&menu, label).await
}

/// A block that doesn't name its game first is all `stats`.
fn with_option(block: &str) -> String {
    if block.starts_with("game:") {
        block.to_owned()
    } else {
        format!("stats:{block}")
    }
}
