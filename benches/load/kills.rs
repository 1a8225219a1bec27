//! `kill -9` under load, again and again on one database. Every acknowledged move must be in its table's record.

use super::Outcome;
use super::client::{Cast, Http, Table};
use super::server::{Server, folder};
use futures_util::future::try_join_all;
use std::net::SocketAddr;
use std::time::Duration;
use tokio::time::{sleep, timeout};

/// A game whose record can be read before it ends.
const OPEN_GAME: Cast = Cast { game: "wicked", characters: &["elphaba", "glinda"] };
const TABLES: usize = 50;

/// A table's id, and its acknowledged moves by version.
type Receipts = (String, Vec<(usize, String)>);

pub async fn run(times: usize) -> Outcome {
    let folder = folder()?;
    let (mut acknowledged, mut lost) = (0, 0);
    let mut server = Server::start(folder.path())?;
    for _ in 0..times {
        let parties: Vec<_> = (0..TABLES).map(|_| tokio::spawn(play_until_cut_off(server.address))).collect();
        sleep(Duration::from_millis(rand::random_range(300..1200))).await;
        if parties.iter().any(tokio::task::JoinHandle::is_finished) {
            return Err("a table failed before the server was killed".into());
        }
        drop(server);
        let parties = timeout(Duration::from_secs(30), try_join_all(parties)).await??;

        server = Server::start(folder.path())?;
        let mut http = Http::open(server.address).await?;
        for (id, moves) in parties.into_iter().flatten() {
            let record = http.send(&format!("/api/tables/{id}/record"), None, None).await?;
            let lines = serde_json::Deserializer::from_slice(&record).into_iter();
            let lines: Vec<serde_json::Value> = lines.collect::<Result<_, _>>()?;
            acknowledged += moves.len();
            lost += moves
                .iter()
                .filter(|(version, mv)| lines.get(*version).is_none_or(|line| line["move"] != **mv))
                .count();
        }
    }
    println!("{times} kills, {acknowledged} acknowledged moves, {lost} lost");
    if lost > 0 || acknowledged == 0 { Err("moves were lost, or none was made".into()) } else { Ok(()) }
}

async fn play_until_cut_off(address: SocketAddr) -> Vec<Receipts> {
    let mut receipts = Vec::new();
    let Ok(mut http) = Http::open(address).await else { return receipts };
    while let Ok(mut table) = Table::deal(&mut http, OPEN_GAME).await {
        while let Ok(Some(_)) = table.play(&mut http).await {}
        receipts.push((table.created.id, table.acknowledged));
    }
    receipts
}
