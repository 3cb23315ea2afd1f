//! A GM's difficulty for the channel's party, and calling for it.

use crate::seats::seated;
use crate::table;

#[tokio::test]
async fn bare_numbers_are_pools_only_where_utakaze_is_played() {
    let (_bot, gm) = table().await;
    let spelled = gm.say("/gm difficulty party:6UK, 5UK, 5UK").await;
    assert!(gm.say("/gm difficulty party:6、5、5").await.title() != spelled.title());
    gm.manager().say("/settings channel game:utakaze").await;
    for party in ["6、5、5", "６，５，５", "6 5 5", "6個, 5UK, 5"] {
        let reply = gm.say(&format!("/gm difficulty party:{party}")).await;
        assert_eq!(reply.text(), spelled.text(), "{party}");
    }
    gm.say("/gm difficulty party:6 Aoi、蓮5、Mao:5")
        .await
        .says(spelled.title())
        .says("Aoi\n")
        .says("蓮\n")
        .says("Mao\n");
    gm.say("/gm difficulty party:6、101")
        .await
        .privately("1 to 100");
}

#[tokio::test]
async fn a_suggestion_that_is_far_too_easy_comes_with_the_next() {
    let (_bot, gm) = table().await;
    let title = async |options: &str| {
        let command = format!("/gm difficulty party:6UK, 5UK, 5UK {options}");
        gm.say(&command).await.title().to_owned()
    };
    // 1 − (1 − 0.3673)(1 − 0.2130)²
    assert_eq!(
        title("").await,
        "Set it at difficulty 2 (someone passes 99.99%) or 3 (60.81%)"
    );
    for near_enough in ["want:50", "want:85", "target:2"] {
        assert!(!title(near_enough).await.contains(" or "), "{near_enough}");
    }
}

#[tokio::test]
async fn rerolls_are_the_games_own() {
    let (_bot, gm) = table().await;
    for (party, own_question) in [
        (
            "2JD6 target:9",
            "/detatoko odds rank:2 flag:6 target:9 rerolls:1",
        ),
        ("CC<=50 target:2", "/coc odds skill:50 difficulty:hard"),
        (
            "5DX8 target:20",
            "/dx odds dice:5 crit:8 target:20 rerolls:1",
        ),
    ] {
        let asked = gm
            .say(&format!("/gm difficulty party:{party} rerolls:1"))
            .await;
        let chance = asked.title().rsplit(' ').next().unwrap();
        assert!(chance.ends_with('%'));
        gm.say(own_question).await.says(chance);
    }
}

#[tokio::test]
async fn each_member_takes_their_best_and_the_call_rolls_the_same() {
    let (_bot, gm, [_ken, _mai]) = seated([
        "game:detatoko stats:Ken 体力10 気力8 剣技2 走る1",
        "game:detatoko stats:Mai 体力4 気力9 祈り1 魔法3",
    ])
    .await;
    let of_all = gm.say("/gm difficulty target:8").await;
    of_all
        .says("Ken 剣技, Mai 魔法")
        .says("68.06")
        .says("82.64");
    let call = gm.click(&of_all, "Call it").await;
    assert!(!call.is_private());
    call.says("**Ken** 剣技 68%").says("**Mai** 魔法 83%");

    let named = gm
        .say("/gm difficulty skill:走る、祈り、剣技 target:8")
        .await;
    named.says("Ken 剣技, Mai 祈り").says("41.67");
    gm.click(&named, "Call it").await.says("祈り 42%");

    gm.say("/gm difficulty skill:魔法")
        .await
        .says("lack it:** Ken");
    gm.say("/gm difficulty skill:魔法、料理")
        .await
        .privately("a check called 料理");
    let typed = gm.say("/gm difficulty party:2JD, 3JD").await;
    assert!(!typed.has_button("Call it"));
}

#[tokio::test]
async fn a_call_is_at_the_grade_that_was_asked_about_and_is_posted_once() {
    for (game, grade, chance) in [("coc7", 2, "35%"), ("coc6", -20, "50%")] {
        let sheet = format!("game:{game} stats:Kai HP11 SAN60 目星70 聞き耳25");
        let (_bot, gm, [kai]) = seated([&sheet]).await;
        let command = format!("/gm difficulty skill:聞き耳 or 目星 target:{grade}");
        for gm in [gm.clone(), gm.japanese()] {
            let asked = gm.say(&command).await;
            let label = asked.buttons()[0]["label"].as_str().unwrap();
            let call = gm.click(&asked, label).await;
            let roll = call.says(chance).buttons()[0]["label"].as_str().unwrap();
            kai.click(&call, roll).await;
            gm.click(&asked, label).await.lacks("⏳");
        }
    }
}

#[tokio::test]
async fn nobody_is_counted_for_rerolls_that_would_take_their_last_hope() {
    let (_bot, gm, _players) = seated([
        "game:utakaze stats:Kaze 勇気4 戦い2 希望6",
        "game:utakaze stats:Ame 勇気4 戦い2 希望3",
        "game:utakaze stats:Kumo 勇気4 戦い2 希望1",
    ])
    .await;
    gm.say("/gm difficulty skill:戦い target:4 rerolls:2")
        .await
        .says("Ame 1, Kumo 0")
        .says("60.01*")
        .says("45.72*")
        .says("26.32*");
}
