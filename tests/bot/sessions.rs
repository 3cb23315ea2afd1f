//! A session's rolls, its recap, and the growth that follows.

use crate::seats::{AOI, REN, attack, seated};
use crate::stand_in::{Fault, Reply};
use crate::table;

const INVESTIGATOR: &str = "game:coc6 stats:Kai HP11 SAN60 STR12 目星70 聞き耳25 図書館96 回避40";

fn csv(recap: &Reply) -> Vec<Vec<String>> {
    let bytes = recap
        .second_file
        .as_ref()
        .unwrap_or(&recap.file.as_ref().unwrap().1);
    let records = csv::Reader::from_reader(&bytes[..]).into_records();
    records
        .map(|record| record.unwrap().iter().map(String::from).collect())
        .collect()
}

#[tokio::test]
async fn the_recap_has_the_public_rolls_of_the_session_and_no_others() {
    let (mut bot, player) = table().await;
    player.say("/session end").await.privately("No session");
    player.say("/roll check:1D6 before").await;
    assert!(
        !player
            .say("/session start")
            .await
            .says("are now kept")
            .is_private()
    );
    player
        .manager()
        .say("/session start")
        .await
        .privately("already");

    bot.will_roll(&[6, 1, 3, 4, 1, 2]);
    player.say("/roll check:1D6>=6 # =HYPERLINK(A1)").await;
    player.say("/roll check:1D6>=2 door").await;
    player.say("/roll check:x2 1D6>=4").await;
    player.say("/roll check:S1D6>=2 secret").await;
    player.say("/roll check:1D6>=2 private private:true").await;
    player
        .discord
        .state()
        .faults
        .push_back(Fault::Status(400, 50035));
    player
        .say("/roll check:1D6>=2 lost")
        .await
        .privately("wrong");

    let other = player.discord.player(2);
    other
        .say("/session end")
        .await
        .privately("Only whoever started");
    player.say("/session pause").await;
    player.say("/roll check:1D6 paused").await;
    bot.restart().await;
    other
        .say("/session start")
        .await
        .privately("Only whoever started");
    player.say("/session start").await.says("goes on");
    other.say("/roll check:2D6").await;
    bot.will_roll(&[1]);
    player.say("/roll check:1D6>=4").await;

    // Of 1/6, 5/6 and three of 1/2, two or more pass in 242 of 288 runs.
    let recap = player.say("/session end").await;
    recap
        .says("6 rolls")
        .says("Passed 2 of 5, 2.5 expected. Luck over 5 checks: **middling**")
        .says("at 17%")
        .says("door, at 83%");
    let names: Vec<_> = csv(&recap).into_iter().map(|row| row[3].clone()).collect();
    assert_eq!(names, ["'=HYPERLINK(A1)", "door", "", "", "", ""]);

    player.say("/roll check:1D6 after").await;
    other.click(&other.say("/forget").await, "Erase").await;
    other
        .say("/session end")
        .await
        .says("5 rolls")
        .lacks("player2");
}

#[tokio::test]
async fn calls_and_fights_are_kept_without_the_gms_secrets() {
    let (bot, gm, [aoi, _]) = seated([AOI, REN]).await;
    aoi.click(&gm.say("/session start").await, "Confirm as GM")
        .await;
    bot.every_die_shows(3);
    let call = gm.say("/gm call check:登場").await;
    gm.click(&aoi.click(&call, "Roll").await, "Roll for the rest")
        .await;
    gm.say("/gm call check:知覚>=3 secret:true").await;
    let board = gm.start_fight("Boss hp:777 encroachment:555").await;
    gm.say("/fight set name:Boss change:侵蝕+1").await;
    let hit = attack(&aoi, &board, "攻撃 → Boss").await;
    aoi.click(&hit, "Damage").await;
    let changed = aoi.say("/roll check::侵蝕+20").await;
    aoi.click(&changed, "Undo").await;

    let recap = gm.say("/session end").await;
    recap
        .says("**Aoi** · 3 rolls")
        .says("侵蝕 40 → 49")
        .says("侵蝕 62 → 65")
        .says("Chart: 侵蝕")
        .lacks("Boss");
    let rows = csv(&recap);
    let rolled: Vec<_> = rows
        .iter()
        .map(|row| format!("{} {}", row[2], row[9]))
        .collect();
    assert_eq!(
        rolled,
        ["Aoi 3", "Ren 3", "Aoi 3 3 3 3 3 3 3 3 3 3", "Aoi 3"]
    );
    assert!(!format!("{rows:?}").contains("777") && !recap.has_button("Growth"));
}

#[tokio::test]
async fn an_investigator_grows_once_by_the_skills_that_they_used() {
    let (bot, gm, [kai]) = seated([INVESTIGATOR]).await;
    gm.say("/session start").await;
    for (check, roll) in [
        ("目星", 3),
        ("聞き耳", 99),
        ("図書館", 50),
        ("回避", 60),
        ("STR", 10),
        ("CCB<=25 実は私が犯人", 20),
    ] {
        bot.will_roll(&[roll]);
        kai.say(&format!("/roll check:{check}")).await;
    }
    let recap = gm.say("/session end").await;
    recap.says("Criticals: 目星 70\nFumbles: 聞き耳 25\nSkills passed: 目星 70, 図書館 96");
    gm.click(&recap, "Growth")
        .await
        .privately("No character of yours");

    let list = kai.click(&recap, "Growth").await;
    let labels: Vec<_> = list
        .buttons()
        .iter()
        .map(|button| button["label"].as_str().unwrap())
        .collect();
    assert_eq!(labels, ["聞き耳 25", "目星 70", "図書館 96"]);
    bot.will_roll(&[71, 8, 25, 96, 2]);
    assert!(
        !kai.click(&list, "目星 70")
            .await
            .says("70 → 78")
            .is_private()
    );
    kai.click(&list, "聞き耳 25").await.says("No growth");
    kai.click(&kai.click(&recap, "Growth").await, "目星 78")
        .await
        .privately("already");
    kai.say("/roll check:成長　図書館").await.says("96 → 98");
    kai.say("/odds check:目星").await.says("78");
    assert!(kai.say("/roll check:成長 STR").await.is_private());
}

#[tokio::test]
async fn the_file_has_a_rolls_comment_and_the_recap_one_entry_for_each_person() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    gm.say("/session start").await;
    aoi.say("/roll check:知覚>=8 扉の向こう").await;
    aoi.say("/roll check:2D6").await;
    let recap = gm.say("/session end").await;
    assert_eq!(
        recap.lacks("player2").text().matches("🎲 **Aoi**").count(),
        1
    );
    assert!(
        csv(&recap)[0]
            .iter()
            .any(|cell| cell.contains("扉の向こう")),
        "{:?}",
        csv(&recap)
    );
}

#[tokio::test]
async fn a_long_sessions_rolls_come_zipped_in_several_files_and_none_is_lost() {
    let folder = tempfile::TempDir::new().unwrap();
    let url = crate::databases::sqlite(&folder);
    let discord = crate::stand_in::Discord::start(1).await;
    let _bot = discord.serve(&[("DATABASE_URL", &url)]).await;
    let gm = discord.player(1);
    gm.say("/session start").await;
    gm.say("/roll check:2D6 NOISE").await;
    // Each copy has a comment that no zip can shorten much.
    let copies = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 7999)
        INSERT INTO session_entries (channel_id, session, number, user_id, event_id, entry)
        SELECT channel_id, session, number + n, user_id, event_id, replace(entry, 'NOISE', hex(randomblob(400 + n % 2))) FROM session_entries, numbers;
        UPDATE sessions SET entries = 8000";
    sqlx::Executor::execute(&mut crate::databases::connect(&url).await, copies)
        .await
        .unwrap();

    let mut reply = gm.say("/session end").await;
    let (mut rows, mut files) = (0, 0);
    loop {
        let (name, bytes) = reply.file.clone().unwrap();
        assert!(bytes.len() < 8 << 20);
        let csv = if name.ends_with(".zip") {
            let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
            std::io::read_to_string(archive.by_index(0).unwrap()).unwrap()
        } else {
            String::from_utf8(bytes).unwrap()
        };
        rows += csv.lines().count() - 1;
        files += 1;
        if !reply.has_button("Next file") {
            break;
        }
        reply = gm.click(&reply, "Next file").await;
    }
    assert_eq!((rows, files), (8000, 2));
}

#[tokio::test]
async fn the_recap_leads_with_the_best_hit_the_highest_total_and_the_peak() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    gm.say("/session start").await;
    gm.start_fight("Boss hp:777").await;
    bot.will_roll(&[6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 9, 8]);
    let hit = aoi.say("/roll check:攻撃 target:Boss").await;
    aoi.click(&hit, "Damage").await;
    aoi.say("/roll check::侵蝕-20").await;

    let recap = gm.say("/session end").await;
    assert!(
        recap.parts()[2].starts_with("💥 Best hit: **Aoi**, 29 damage"),
        "{}",
        recap.text()
    );
    recap
        .says("Highest total: **Aoi**, 10")
        .says("Peak encroachment: **Aoi**, 46%");
    recap.lacks("Luck").lacks("777");
}
