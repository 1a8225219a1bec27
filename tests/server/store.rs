//! What the store promises, on SQLite and on PostgreSQL alike.

use crate::rig::{Database, STILL, Server, Table, eventually, oz, run, together};
use serde_json::{Value, json};
use std::sync::atomic::{AtomicU64, Ordering};

macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&super::Database::sqlite()) })*
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&super::Database::postgres()) })*
        }
    };
}

on_both!(
    one_of_many_moves_at_a_version_wins,
    a_restart_keeps_seats_undo_and_repeats,
    a_kill_under_load_loses_no_acknowledged_move,
    moves_at_different_tables_share_commits,
    bots_pick_up_their_turns_after_a_kill,
    a_damaged_table_harms_no_other,
    a_newer_database_is_refused,
    a_backup_made_while_serving_can_be_served,
    pruning_removes_only_old_tables,
);

fn one_of_many_moves_at_a_version_wins(database: &Database) {
    let server = Server::on(database, &[]);
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let legal = table.legal(0);
    let statuses = together(legal.len(), |n| table.post(0, "/moves", json!({"version": 0, "move": legal[n]})).status);
    let won: Vec<_> = legal.iter().zip(&statuses).filter(|(_, status)| **status != 409).collect();
    assert_eq!(won, [(&table.moves()[0], &200)]);
}

fn a_restart_keeps_seats_undo_and_repeats(database: &Database) {
    let server = Server::on(database, &[]);
    let mut table = server.table("wicked", &["here", "invited", "invited"]);
    table.take(1, json!({"name": "Zoë 🎩'; --", "character": "nessarose"}));
    table.post(1, "/start", json!({"first": 1, "fill": "casual"})).ok();
    let sent = json!({"version": table.version(), "move": table.legal(1)[0]});
    table.post(1, "/moves", sent.clone()).ok();
    table.undo(1).ok();
    let before = table.play(1, &table.legal(1)[1]).ok();
    server.signal("TERM");

    let next = Server::on(database, &[]);
    let table = table.via(&next);
    assert_eq!(table.post(1, "/moves", sent).ok(), before);
    table.undo(1).ok();
}

/// Moves and undoes as fast as it can until the server dies, noting each version that is acknowledged.
fn churn(table: &Table, acknowledged: &AtomicU64) {
    for version in acknowledged.load(Ordering::SeqCst).. {
        let route = if version % 2 == 0 { "/moves" } else { "/undo" };
        let body = json!({"version": version, "move": "play wild 0"}).to_string();
        let Ok(answer) = table.server.try_as("POST", &table.path(route), Some(table.token(0)), &body) else { return };
        acknowledged.store(answer.ok()["version"].as_u64().unwrap(), Ordering::SeqCst);
    }
}

fn a_kill_under_load_loses_no_acknowledged_move(database: &Database) {
    let first = Server::on(database, &[]);
    let tables: Vec<_> = (0..8).map(|_| first.resume(&oz(json!({})), &["here", "here"], 0)).collect();
    let acknowledged: Vec<_> = tables.iter().map(|_| AtomicU64::new(0)).collect();
    first.signal("KILL");
    for _ in 0..3 {
        let server = Server::on(database, &[]);
        let enough = acknowledged.iter().map(|version| version.load(Ordering::SeqCst)).max().unwrap() + 10;
        together(tables.len() + 1, |n| match tables.get(n) {
            Some(table) => churn(&table.via(&server), &acknowledged[n]),
            None => {
                let busy = || acknowledged.iter().all(|version| version.load(Ordering::SeqCst) >= enough);
                eventually("every table has moved", || busy().then_some(()));
                server.signal("KILL");
            }
        });
        let next = Server::on(database, &[]);
        for (table, acknowledged) in tables.iter().zip(&acknowledged) {
            let (kept, acknowledged) = (table.via(&next).version(), acknowledged.load(Ordering::SeqCst));
            assert!((acknowledged..=acknowledged + 1).contains(&kept), "{kept} of {acknowledged}");
        }
    }
}

fn moves_at_different_tables_share_commits(database: &Database) {
    let server = Server::on(database, &[("STORYTABLE_NO_LIMITS", "1")]);
    let tables: Vec<_> = (0..12).map(|_| server.resume(&oz(json!({})), &["here", "here"], 0)).collect();
    // The changes are read first, so that commits made in between cannot flatter them.
    let shared = || server.metric("changes_total") > server.metric("commit_seconds_count");
    while_churning(&tables, || eventually("there are more changes than commits", || shared().then_some(())));
}

/// Keeps the tables busy until `wait` is over, and then kills their server.
fn while_churning(tables: &[Table], wait: impl Fn() + Sync) {
    together(tables.len() + 1, |n| match tables.get(n) {
        Some(table) => churn(table, &AtomicU64::new(0)),
        None => {
            let waited = std::panic::catch_unwind(std::panic::AssertUnwindSafe(&wait));
            tables[0].server.signal("KILL");
            waited.unwrap();
        }
    });
}

fn bots_pick_up_their_turns_after_a_kill(database: &Database) {
    let server = Server::on(database, &[]);
    let table = server.resume(&oz(json!({})), &["here", "casual"], 50);
    table.play(0, "play wild 0").ok();
    table.signal(0, "hold");
    assert_eq!(table.play(0, "play wild 0").ok()["to_act"], 1);
    server.signal("KILL");
    let next = Server::on(database, &[]);
    table.via(&next).until("the bot has played", |now| now["to_act"] == 0);
    assert_eq!(table.via(&next).moves().len(), 4);
}

fn a_damaged_table_harms_no_other(database: &Database) {
    let server = Server::on(database, &[]);
    let damage = [
        "UPDATE log SET entries = 'rubbish' WHERE version = 0",
        "UPDATE log SET entries = '[]' WHERE version = 2",
        "UPDATE log SET entries = replace(entries, 'wild', 'poppy-field') WHERE version = 1",
        "UPDATE log SET entries = '[{\"undo\": {\"by\": 9, \"moves\": 5}}]' WHERE version = 2",
    ];
    let tables = [(); 5].map(|()| server.resume(&oz(json!({})), &["here", "here"], STILL));
    for table in &tables {
        table.play(0, "play wild 0").ok();
        table.play(0, "play wild 0").ok();
    }
    server.signal("KILL");
    let next = Server::on(database, &[]);
    for (table, damage) in tables.iter().zip(damage) {
        database.sql(&format!("{damage} AND table_id = '{}'", table.id));
        let answer = table.via(&next).get("");
        answer.refused(500, "damaged");
        assert!(!answer.text.contains("poppy"));
    }
    assert_eq!(next.metric("tables_loaded"), 0);
    assert_eq!(tables[4].via(&next).step().unwrap()["version"], 3);
    next.get("/api/health", None).ok();
}

fn a_newer_database_is_refused(database: &Database) {
    assert!(Server::on(database, &[]).end("TERM").success());
    database.sql("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1");
    let copy = database.beside("copy.db");
    for command in
        [["serve", "--listen", "127.0.0.1:0"], ["prune", "--older-than", "0"], ["backup", "--", copy.to_str().unwrap()]]
    {
        let complaint = run(&[command[0], "--database", &database.url, command[1], command[2]]).unwrap_err();
        assert!(complaint.contains("newer release"), "{complaint}");
    }
    assert_eq!(database.sql("SELECT CAST(version AS TEXT) FROM _sqlx_migrations WHERE version <> 2"), ["9999"]);
}

fn a_backup_made_while_serving_can_be_served(database: &Database) {
    let server = Server::on(database, &[]);
    let (quiet, busy) = (server.table("golden-ticket", &["here"; 2]), server.resume(&oz(json!({})), &["here"; 2], 0));
    let (copy, acknowledged) = (Database::sqlite(), AtomicU64::new(0));
    let (before, file) = (quiet.step().unwrap(), copy.file());
    let back_up = || run(&["backup", file.to_str().unwrap(), "--database", &database.url]);
    let outcome = std::thread::scope(|scope| {
        scope.spawn(|| churn(&busy, &acknowledged));
        eventually("the table is busy", || (acknowledged.load(Ordering::SeqCst) >= 5).then_some(()));
        let outcome = back_up();
        server.signal("KILL");
        outcome
    });
    assert!(outcome.unwrap().starts_with("Copied 2 tables"));
    assert!(back_up().unwrap_err().contains("exists already"));
    assert_eq!(std::fs::read_dir(copy.beside("")).unwrap().count(), 1);
    let restored = Server::on(&copy, &[]);
    assert_eq!(quiet.via(&restored).seen_by(0)["view"], before["view"]);
    assert!(busy.via(&restored).version() >= 5);
}

fn pruning_removes_only_old_tables(database: &Database) {
    let server = Server::on(database, &[]);
    let [old, revived] = [(); 2].map(|()| server.resume(&oz(json!({})), &["here", "here"], 0));
    old.play(0, "play wild 0").ok();
    database.sql("UPDATE log SET stored = stored - 31 * 86400");
    revived.play(0, "play wild 0").ok();
    let prune = |more: &[&str]| run(&[&["prune", "--database", &database.url, "--older-than"], more].concat()).unwrap();
    assert_eq!(prune(&["32"]), "Removed 0 tables.\n");
    assert_eq!(prune(&["30", "--dry-run"]), "Would remove 1 table.\n");
    assert_eq!(prune(&["30"]), "Removed 1 table.\n");
    // The server still has it in memory, and must not acknowledge a move that could never be read back.
    old.post(0, "/moves", json!({"version": 1, "move": "play wild 0"})).refused(404, "no such table");
    assert_eq!(database.sql("SELECT DISTINCT table_id FROM log"), [revived.id.as_str()]);
    assert_eq!(revived.play(0, "play wild 0").ok()["winners"], Value::Null);
}
