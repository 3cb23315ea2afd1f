//! Rolling by typing into the channel.

use std::time::{Duration, Instant};

use crate::characters::counter;
use crate::seats::AOI;
use crate::stand_in::{BOTS_ROLE, Discord, Fault, Player, Process, eventually, snowflake};

/// A channel with chat on, and a player who has a character in its party.
async fn chatting() -> (Process, Player) {
    let discord = Discord::with_message_content().await;
    let bot = discord.serve(&[("LOG_LEVEL", "debug")]).await;
    let player = discord.player(2);
    player.manager().say("/settings channel chat:true").await;
    player
        .click(
            &player.say(&format!("/character new stats:{AOI}")).await,
            "Join the party",
        )
        .await;
    (bot, player)
}

/// A writer's messages are done in order, so once this one is answered all before it have been.
async fn posts_so_far(player: &Player) -> usize {
    player.chat("<@1001> 1D6").await;
    player.discord.state().posts.len() - 1
}

#[tokio::test]
async fn it_is_off_until_it_is_turned_on_but_for_mentions_and_direct_messages() {
    let discord = Discord::with_message_content().await;
    let _bot = discord.serve(&[]).await;
    let player = discord.player(1);
    player.write("2d6");
    assert_eq!(posts_so_far(&player).await, 0);
    player.chat("<@1001> what now").await.says("what now");
    player.chat("<@1001>").await.says("Rolling in chat");
    Player {
        guild: None,
        ..player.clone()
    }
    .chat("S1D1+776 攻撃")
    .await
    .says("777")
    .says("シークレット");

    player
        .manager()
        .japanese()
        .say("/settings server chat:true")
        .await
        .privately("scope=bot&permissions=274878024704");
    let invited = player.with_quirk(|event| event["app_permissions"] = "274878024704".into());
    invited.say("/settings show").await.says("✅");
    player
        .chat("？10DX8>=30")
        .await
        .says("23.94%")
        .says("Take crit");
    discord.player(3).chat("?10DX8>=30").await.says("C値");

    let in_thread = Player {
        thread: Some(77),
        ..player.clone()
    };
    in_thread.chat("2d6").await;
    player.manager().say("/settings channel chat:false").await;
    in_thread.write("2d6");
    assert_eq!(posts_so_far(&in_thread).await, 7);
    assert_eq!(discord.state().channel_reads, 1);
}

#[tokio::test]
async fn without_message_content_it_runs_and_says_what_is_missing() {
    for is_refused_late in [false, true] {
        let discord = if is_refused_late {
            Discord::with_message_content().await
        } else {
            Discord::start(1).await
        };
        discord.state().refusing_content = true;
        let _bot = discord.serve(&[]).await;
        assert_eq!(
            discord.state().identifies.len(),
            1 + usize::from(is_refused_late)
        );
        let player = discord.player(1).manager();
        player
            .say("/settings channel chat:true")
            .await
            .says("Message Content")
            .says("applications/1001/bot");
        player.chat("<@1001> 2d6").await.says("2D6");
    }
}

#[tokio::test]
async fn conversation_bots_and_late_lines_draw_nothing() {
    let (bot, player) = chatting().await;
    player.chat("2d6").await;
    for line in include_str!("../fixtures/conversation.txt").lines() {
        player.write(line);
    }
    let changes: [fn(&mut serde_json::Value); 3] = [
        |message| message["author"]["bot"] = true.into(),
        |message| message["webhook_id"] = "5".into(),
        |message| message["id"] = snowflake(Duration::from_secs(60)).into(),
    ];
    for change in changes {
        let mut message = player.message("2d6");
        change(&mut message);
        player.deliver(&message);
    }
    assert_eq!(posts_so_far(&player).await, 1);
    assert!(bot.log().matches("kind=\"chat\"").count() <= 2);
}

#[tokio::test]
async fn conversation_reads_no_database_once_its_writer_is_known() {
    let (bot, player) = chatting().await;
    player.chat("1d6").await;
    let mut database =
        crate::databases::connect(&format!("sqlite:{}", bot.file("saiyomi.db").display())).await;
    sqlx::raw_sql("DROP TABLE settings; DROP TABLE characters")
        .execute(&mut database)
        .await
        .unwrap();
    // Past the time for which any other read is cached.
    tokio::time::sleep(Duration::from_millis(3100)).await;
    player.write("攻撃します");
    tokio::time::sleep(Duration::from_millis(200)).await;
    assert!(!bot.log().contains("database"));

    player.chat("1d6").await.says("1D6");
    assert!(bot.log().contains("database"));
}

#[tokio::test]
async fn lines_are_done_in_order_by_the_path_of_roll() {
    let (bot, player) = chatting().await;
    bot.every_die_shows(3);
    let message = player.write(":侵蝕+20\nいきます\n攻撃");
    let replies = player.discord.replies_to(&message, 2).await;
    replies[1].says("11DX7+4").says("60 → 66%");
    player.click(&replies[1], "Undo").await.says("66 → 60%");
    player
        .chat(&"1d6\n".repeat(11))
        .await
        .says("up to 10 lines");

    player.discord.player(1).start_fight("Boss hp:777").await;
    let hit = player.chat("攻撃").await;
    player
        .click(&hit, "Damage")
        .await
        .says("damage taken 15")
        .lacks("777");
}

#[tokio::test]
async fn a_secret_roll_shows_only_to_its_roller() {
    let (mut bot, player) = chatting().await;
    let cover = player.chat("S1D1+776").await;
    assert!(!cover.data["embeds"].to_string().contains("777"));
    bot.restart().await;
    player
        .discord
        .player(3)
        .manager()
        .click(&cover, "Show me")
        .await
        .lacks("777");
    let shown = player.click(&cover, "Show me").await;
    assert!(
        !player
            .click(shown.privately("777"), "Reveal")
            .await
            .says("777")
            .is_private()
    );

    // The buttons under a refusal name the character's checks.
    let refusal = player.chat("<@1001> 攻撃力").await;
    assert_eq!(refusal.buttons().len(), 1);

    player.click(&player.say("/forget").await, "Erase").await;
    player
        .click(&cover, "Show me")
        .await
        .privately("no longer kept");
}

#[tokio::test]
async fn a_post_that_is_sent_again_or_a_line_that_arrives_twice_counts_once() {
    let (_bot, player) = chatting().await;
    player
        .discord
        .state()
        .faults
        .extend([Fault::Wait(0.01), Fault::ResetAfterDelivery]);
    let message = player.write(":HP-7");
    player.deliver(&message);
    assert_eq!(posts_so_far(&player).await, 1);
    player.say("/character show").await.says("**23/30**");
}

#[tokio::test]
async fn a_channel_that_refuses_costs_nothing_and_is_left_alone() {
    let (bot, player) = chatting().await;
    let attempts = player.discord.state().attempts;
    player
        .discord
        .state()
        .faults
        .push_back(Fault::Status(403, 50013));
    for _ in 0..3 {
        player.write(":HP-7");
    }
    eventually(async || bot.log().contains("kind=\"chat\" outcome=\"undelivered\"")).await;
    player.say("/character show").await.says("**30/30**");
    assert_eq!(player.discord.state().attempts, attempts + 2);

    player
        .with_quirk(|event| event["app_permissions"] = "8".into())
        .say("/settings show")
        .await;
    player.chat(":HP-1").await.says("30 → 29");
}

#[tokio::test]
async fn a_channel_whose_limit_is_used_up_waits_for_it() {
    let (_bot, player) = chatting().await;
    player.discord.state().next_post_exhausts = Some(0.5);
    let start = Instant::now();
    player
        .discord
        .replies_to(&player.write("1d6\n1d6"), 2)
        .await;
    assert!(start.elapsed() >= Duration::from_millis(500));
}

#[tokio::test]
async fn a_quotation_and_a_mention_in_passing_are_no_requests() {
    let (_bot, player) = chatting().await;
    for text in [
        ">>> last week\n:HP-4",
        "> :HP-4",
        "thanks <@1001>!",
        "Tonight we use <@1001> for dice.\nBring a sheet.",
        "<@&77> 2d6 people are coming",
    ] {
        player.write(text);
    }
    assert_eq!(posts_so_far(&player).await, 0);
    assert_eq!(counter(&player, "HP").await, 30);
}

#[tokio::test]
async fn the_bots_role_is_as_good_as_the_bot_or_gets_a_hint() {
    let mention = format!("<@&{BOTS_ROLE}> 2d6");
    let discord = Discord::with_message_content().await;
    let _bot = discord.serve(&[]).await;
    discord.player(1).chat(&mention).await.says("2D6");

    let (_bot, player) = crate::table().await;
    player.chat(&mention).await.says("That was my role");
}

#[tokio::test]
async fn markdown_is_read_as_discord_shows_it() {
    let (bot, player) = chatting().await;
    bot.every_die_shows(2);
    player.chat("3d6\\*5").await.says("30");
    player.chat("*2d6*").await.says("2D6");
    for hidden in ["||1d20||", "1d20 ||a trap||"] {
        let shown = player.chat(hidden).await.text();
        let open: String = shown.split("||").step_by(2).collect();
        assert!(
            !open.contains("trap") && (hidden.contains("trap") || !open.contains("→ 2")),
            "{shown}"
        );
    }
    let with_emoji = player.chat("2d6 go <:sword:123456789012345678>").await;
    assert!(
        with_emoji.parts()[2].contains("<:sword:123456789012345678>"),
        "{}",
        with_emoji.data
    );
}

#[tokio::test]
async fn a_keepers_san_check_is_a_call_and_short_names_are_heard() {
    let (_bot, player) = chatting().await;
    let kai = player.discord.player(3);
    kai.click(
        &kai.say("/character new game:coc7 stats:Kai HP9 SAN50")
            .await,
        "Join the party",
    )
    .await;
    let keeper = player.discord.player(1).manager();
    keeper
        .say("/character new game:coc7 stats:Butler HP9 SAN40")
        .await;
    keeper.chat("SANチェック 1/1d6").await.button("Roll");
    keeper.say("/character use").await;
    keeper.chat("SANc(1/1d6)").await.button("Roll");
    keeper.say("/character use name:Butler").await;
    assert_eq!(counter(&keeper, "SAN").await, 40);

    crate::characters::import(&kai, "CC<=50 【射撃（拳銃）】\nCC<=45 【こぶし（パンチ）】").await;
    for (short, words) in [("拳銃", "≤ 50"), ("こぶし", "≤ 45")] {
        kai.chat(short).await.says(words);
    }
    assert_eq!(
        kai.chat("5UK+2").await.title(),
        kai.say("/roll check:5UK+2").await.title()
    );
}

#[tokio::test]
async fn a_channel_that_hides_its_history_gets_a_plain_post() {
    let (_bot, player) = chatting().await;
    player
        .discord
        .state()
        .faults
        .push_back(Fault::Status(400, 160_002));
    player.write("2d6");
    player.discord.until(|state| state.posts.len() == 1).await;
    assert!(player.discord.state().posts[0].says("2D6").data["message_reference"].is_null());
}
