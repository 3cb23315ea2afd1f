//! A private thread has a party, a fight and a session of its own.

use crate::seats::{AOI, REN, seated};

#[tokio::test]
async fn the_parent_channel_learns_nothing_of_a_private_thread() {
    let (_bot, gm, [aoi, _ren]) = seated([AOI, REN]).await;
    let [gm_aside, aoi_aside] = [&gm, &aoi].map(|person| person.in_private_thread(700));
    gm.say("/session start").await;
    aoi.say("/roll check:知覚>=8 at the door").await;

    aoi_aside
        .say("/roll check:知覚>=8 I am the traitor")
        .await
        .says("Aoi");
    gm_aside.say("/party list").await.lacks("Ren");
    gm_aside.start_fight("Shadow hp:30").await.says("Shadow");

    gm.say("/fight show").await.lacks("Shadow");
    let recap = gm.say("/session end").await;
    recap.says("1 roll");
    let file = String::from_utf8(recap.file.unwrap().1).unwrap();
    assert!(file.contains("at the door") && !file.contains("traitor"));
}
