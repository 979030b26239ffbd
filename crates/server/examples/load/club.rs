//! Players who join the club and find each other by quick matches, all at once.

use std::{collections::HashMap, net::SocketAddr, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::{
    Result,
    client::{Client, text},
    pair::Pair,
};

/// So many players are looking for a game at any moment.
const SEEKING: usize = 32;
/// A player asks so often, where the web app asks every two seconds.
const POLL: Duration = Duration::from_millis(50);

/// Joins, and waits until seated. Whatever fails is asked again, as a browser would.
async fn seek(mut client: Client, number: usize) -> Result<(String, bool, Client)> {
    let profile = json!({"name": format!("Player {number}"), "listed": true});
    let terms = json!({"size": 19, "pace": "steady", "rated": true, "quick": true});
    let (mut has_joined, began) = (false, Instant::now());
    let mut step = async |client: &mut Client| -> Result<Option<(String, bool)>> {
        if !has_joined {
            if client.cookie.is_empty() {
                client.call::<Value>("/api/me", None).await?;
            }
            client.put::<Value>("/api/club", &profile).await?;
            has_joined = true;
        }
        let home: Value = client.call("/api/club/wait", Some(&json!({}))).await?;
        let Some(id) = home["playing"].as_str() else {
            if home["offers"] == json!([]) {
                client.call::<Value>("/api/club/offers", Some(&terms)).await?;
            }
            return Ok(None);
        };
        let seat: Value = client.call(&format!("/api/games/{id}/seat"), Some(&json!({}))).await?;
        client.token = text(&seat["token"]);
        Ok(Some((id.to_owned(), seat["seat"] == "black")))
    };
    while began.elapsed() < Duration::from_mins(2) {
        if let Ok(Some((game, is_black))) = step(&mut client).await {
            return Ok((game, is_black, client));
        }
        sleep(POLL).await;
    }
    Err("a player was never seated".into())
}

/// So many games, each with both players watching.
pub async fn seat(nodes: Vec<SocketAddr>, games: usize) -> Result<Vec<Pair>> {
    let began = Instant::now();
    let seekers = (0..2 * games).map(|n| seek(Client::proxied(nodes[n % nodes.len()]), n));
    let seated: Vec<_> = stream::iter(seekers).buffer_unordered(SEEKING).try_collect().await?;
    println!("games paired a second     {:.0}", games as f64 / began.elapsed().as_secs_f64());
    let mut tables = HashMap::<String, [Option<Client>; 2]>::new();
    for (game, is_black, client) in seated {
        tables.entry(game).or_default()[usize::from(!is_black)] = Some(client);
    }
    let pairs = (0..).zip(tables).map(async |(seed, (game, [black, white]))| {
        let players = black.zip(white).ok_or("a game has only one player")?;
        Pair::watch(format!("/api/games/{game}"), players.into(), seed).await
    });
    stream::iter(pairs).buffered(16).try_collect().await
}

/// Ends a game, and says whether each player then has just that one, rated once.
pub async fn is_rated_once(pair: &Pair) -> Result<bool> {
    let [black, white] = &mut *pair.players.lock().await;
    white
        .call::<Value>(&format!("{}/actions", pair.path), Some(&json!({"type": "resign"})))
        .await?;
    let mut is_right = true;
    for player in [black, white] {
        player.token.clear();
        let game: Value = player.call(&pair.path.replace("/api/", "/api/club/"), None).await?;
        let home: Value = player.call("/api/club", None).await?;
        let rated = u8::from(game["counted"] == true);
        is_right &= home["games"] == json!([]) && home["member"]["rated_games"] == rated;
        is_right &= (rated == 1) == (game["board"]["move_count"].as_u64() >= Some(2));
    }
    Ok(is_right)
}
