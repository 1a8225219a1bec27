//! A database that goes back in time, a terminal that closes, and a game that lies idle for days.

use crate::rig::{BRIEF_ABSENCE, Database, Postgres, Server, Table, oz, plan, run, together};
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn went_back(table: &Table) -> bool {
    table.look()["notices"].to_string().contains("the table has gone back")
}

#[test]
fn after_a_failover_that_lost_a_move_the_table_goes_back_and_plays_on() {
    let postgres = Postgres::new();
    let server = Server::on(&postgres.database(), &[]);
    let table = server.table("wicked", &["here", "here"]);
    table.step();
    postgres.back_up();
    table.step();
    let (mover, mut socket) = (table.look()["to_act"].as_u64().unwrap() as usize, table.join(0));
    let next = json!({"version": 2, "move": table.legal(mover)[0]});
    postgres.fail_over();

    table.post(mover, "/moves", next).refused(409, "moved on");
    socket.until(|now| now["version"] == 1);
    assert!(went_back(&table));
    table.step();
    table.step();
    let restarted = Server::on(&server.database, &[]);
    assert_eq!((table.via(&restarted).version(), table.via(&restarted).moves()), (3, table.moves()));
}

#[test]
fn connections_to_a_primary_that_has_become_a_standby_are_given_up() {
    let [old, new] = together(2, |_| Postgres::new()).try_into().ok().unwrap();
    let server = Server::on(&old.database(), &[]);
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    old.back_up();
    new.take_over_from(&old);
    old.demote();

    let sent = json!({"version": 0, "move": "play wild 0"});
    let ask = |n| if n == 0 { table.post(0, "/moves", sent.clone()) } else { server.get("/api/health", None) };
    together(4, ask).iter().for_each(|answer| answer.refused(503, "database"));
    old.redirect_to(&new);
    assert_eq!(table.post(0, "/moves", sent).ok()["version"], 1);
    server.get("/api/health", None).ok();
}

#[test]
fn a_log_with_a_gap_opens_before_it_and_keeps_its_rows() {
    for database in [Database::sqlite(), Database::postgres()] {
        let (first, second) = (Server::on(&database, &[]), Server::on(&database, &[]));
        let table = first.table("wicked", &["here", "here"]);
        (0..4).for_each(|_| drop(table.step()));
        database.sql("DELETE FROM log WHERE version = 2");
        let table = table.via(&second);
        assert!(table.version() == 1 && went_back(&table));
        (0..4).for_each(|_| drop(table.step()));
        assert_eq!(table.via(&Server::on(&database, &[])).version(), 5);
        assert_eq!(database.sql("SELECT entries FROM log WHERE table_id LIKE '%-after-gap-%'").len(), 2);
    }
}

#[test]
fn closing_the_terminal_leaves_every_game_in_the_one_file() {
    let mut server = Server::new();
    server.resume(&oz(json!({})), &["here", "here"], 0).play(0, "play wild 0").ok();
    assert!(server.end("HUP").success() && !server.database.beside("tables.db-wal").exists());
}

#[test]
fn under_nohup_it_outlasts_its_terminal() {
    let database = Database::sqlite();
    let mut command = Command::new("nohup");
    command.args([env!("CARGO_BIN_EXE_storytable"), "serve", "--listen", "127.0.0.1:0", "--database", &database.url]);
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let greeting = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(Command::new("kill").args(["-HUP", &child.id().to_string()]).status().unwrap().success());
    std::thread::sleep(std::time::Duration::from_millis(300));
    let health = ureq::get(format!("{}/api/health", greeting.rsplit(' ').next().unwrap())).call();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(health.is_ok(), "{health:?}");
}

#[test]
fn a_backup_that_cannot_be_written_names_the_cause() {
    let server = Server::new();
    server.table("wicked", &["here", "here"]);
    // A limit on the size of files stands in for a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 2; exec "$0" backup "$1" --database "$2""#;
    let (copy, mut command) = (server.database.beside("copy.db"), Command::new("sh"));
    command.args(["-c", script, env!("CARGO_BIN_EXE_storytable"), copy.to_str().unwrap(), &server.database.url]);
    let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(said.contains("disk") && !said.contains("timed out") && !copy.exists(), "{said}");
}

#[test]
fn sslrootcert_system_is_no_files_name() {
    let url = format!("{}&sslrootcert=system", Database::postgres().url);
    let refusal = run(&["prune", "--older-than", "1", "--database", &url]).unwrap_err();
    assert!(refusal.contains("TLS") && !refusal.contains("No such file"), "{refusal}");
}

#[test]
fn a_slow_game_replaces_nobody_until_it_has_waited_for_days() {
    let mut server = Server::with(&[BRIEF_ABSENCE]);
    let mut plan = plan("wicked", &["here", "here"]);
    let quick = server.lay(plan.clone());
    plan["slow"] = true.into();
    let slow = server.lay(plan);
    quick.until("the quick game's mover is missed", |now| now["presence"][0]["replaceable"] == true);
    slow.post(1, "/seats/0/bot", json!({})).refused(409, "for days");

    let Table { id, tokens, host, .. } = slow;
    server.end("TERM");
    server.database.sql("UPDATE log SET stored = stored - 4 * 24 * 3600");
    let server = Server::on(&server.database, &[]);
    let slow = Table { server: &server, id, tokens, host };
    assert_eq!([0, 1].map(|seat| slow.look()["presence"][seat]["replaceable"].clone()), [true, false]);
}
