//! Enemies that a GM saves for later.

use crate::seats::{AOI, seated};

const SAVE: &str =
    "/fight add enemies:Dragon hp:4321 init:20 Eロイス3 attack:9DX8[power 9] encounter:Climax";

#[tokio::test]
async fn a_saved_boss_stays_out_of_the_first_skirmish_and_can_be_fought_twice() {
    let (mut bot, gm, [_aoi]) = seated([AOI]).await;
    gm.say(SAVE).await.privately("4321").says("Eロイス3");
    gm.start_fight("Thug hp:9").await.lacks("Dragon");
    gm.say("/fight end").await;
    bot.restart().await;

    gm.say("/gm boss encounter:ｃｌｉｍａｘ")
        .await
        .privately("4321");
    for _ in 0..2 {
        let board = gm.say("/fight start encounter:climax").await;
        assert!(!board.says("Dragon").lacks("4321").is_private());
        gm.say("/fight end").await;
    }
}

#[tokio::test]
async fn only_its_author_sees_it_and_a_manager_can_delete_it_unseen() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    gm.say(SAVE).await;
    for command in ["/fight show", "/fight start", "/gm boss"] {
        for other in [aoi.clone(), aoi.manager()] {
            let reply = other.say(&format!("{command} encounter:Climax")).await;
            reply.privately("no encounter").lacks("Dragon");
        }
    }
    aoi.say("/fight remove encounter:Climax")
        .await
        .privately("no encounter");
    let deleted = aoi.manager().say("/fight remove encounter:Climax").await;
    deleted.says("Deleted").lacks("Dragon");
    gm.say("/fight show encounter:Climax")
        .await
        .says("no encounter");
}

#[tokio::test]
async fn it_goes_with_forget() {
    let (_bot, gm, [_aoi]) = seated([AOI]).await;
    gm.say(SAVE).await;
    gm.click(&gm.say("/forget").await, "Erase").await;
    gm.say("/fight show encounter:Climax")
        .await
        .says("no encounter");
}
