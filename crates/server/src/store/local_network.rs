//! Whether the local network is let in. It belongs to this computer, so no backup holds it.

use super::{Store, promptly};

impl Store {
    pub async fn guest_port(&self) -> sqlx::Result<Option<u16>> {
        let query = sqlx::query_scalar("SELECT port FROM local_network");
        let port: Option<i64> = promptly(query.fetch_optional(&self.pool)).await?;
        Ok(port.and_then(|port| port.try_into().ok()))
    }

    pub async fn keep_guest_port(&self, port: Option<u16>) -> sqlx::Result<()> {
        let keep = "INSERT INTO local_network (id, port) VALUES (1, $1)
            ON CONFLICT (id) DO UPDATE SET port = $1";
        let query = match port {
            Some(port) => sqlx::query(keep).bind(i64::from(port)),
            None => sqlx::query("DELETE FROM local_network"),
        };
        promptly(query.execute(&self.pool)).await.map(drop)
    }
}
