//! Stronger networks, kept on the device. They are never sent to a server.

use std::io::Cursor;

use base64::{Engine, prelude::BASE64_STANDARD};
use dvaoka_app::networks::{BUILT_IN, Choices, Installed, NetworkName, NewNetwork, speed};
use dvaoka_engine::{Network, Precision, builtin_network};
use serde_json::json;

use super::Route;
use crate::{
    Answer,
    call::Call,
    failure::{Failure, Result},
};

/// A network takes some eight times its file's size in memory, and a phone's tab has little more.
const LARGEST: usize = 16 << 20;
const CHOSEN: &str = "chosen-network";

pub async fn route(call: &Call<'_>, route: Route<'_>) -> Result<Answer> {
    let kept = &call.kept;
    match route {
        ("GET", ["networks"]) => {
            let names: Vec<_> = kept.texts("network/").await?.into_iter().map(|it| it.0).collect();
            return Ok(Answer::json(&json!({ "names": names })));
        }
        ("POST", ["networks"]) => {
            let too_large = |_| Failure::Plain(413, "too_large", "device-network-too-large");
            let file = call.upload(LARGEST).map_err(too_large)?;
            let NewNetwork { name, network } = NewNetwork::read(&call.query()?, file)?;
            // Timing it also shows that it fits in memory, before anything depends on it.
            let about = Installed { bytes: file.len() as u64, speed: Some(speed(&network)) };
            kept.put(format!("network/{name}"), &about);
            kept.put_text(format!("weights/{name}"), BASE64_STANDARD.encode(file));
            kept.put(CHOSEN.into(), &name);
            call.device.network.replace(Some((name.clone(), network)));
            return Ok(Answer::json(&NetworkName { name }));
        }
        ("GET", ["network-choice"]) => {
            let chosen: Option<String> = kept.peek(CHOSEN).await?;
            return Ok(Answer::json(&Choices::new(
                &kept.list("network/").await?,
                chosen.as_deref(),
            )));
        }
        ("PUT", ["network-choice"]) => {
            let NetworkName { name } = call.body()?;
            if name != BUILT_IN {
                call.named_network(&name).await?.ok_or_else(|| NetworkName::missing(&name))?;
            }
            kept.put(CHOSEN.into(), &name);
        }
        ("DELETE", ["networks", name]) => {
            kept.delete(format!("network/{name}"));
            kept.delete(format!("weights/{name}"));
            call.device.network.take();
        }
        _ => return Err(Failure::NEEDS_SERVER),
    }
    Ok(Answer::done())
}

impl Call<'_> {
    /// The network that analyses, reviews and judges.
    pub async fn network(&self) -> Result<Network> {
        let Some(name) = self.kept.peek::<String>(CHOSEN).await? else {
            return Ok(builtin_network());
        };
        Ok(self.named_network(&name).await?.unwrap_or_else(builtin_network))
    }

    async fn named_network(&self, name: &str) -> Result<Option<Network>> {
        // Another tab may have removed the one that this worker has loaded.
        if self.kept.peek::<Installed>(&format!("network/{name}")).await?.is_none() {
            self.device.network.take();
            return Ok(None);
        }
        let loaded = self.device.network.borrow().clone().filter(|(loaded, _)| loaded == name);
        if let Some((_, network)) = loaded {
            return Ok(Some(network));
        }
        let text = self.device.platform.get(&format!("weights/{name}")).await?;
        let file = text.and_then(|text| BASE64_STANDARD.decode(text).ok());
        let network = file.and_then(|file| Network::from_reader(Cursor::new(file)).ok());
        let network = network.map(|network| network.with_precision(Precision::Fast));
        self.device.network.replace(network.clone().map(|network| (name.into(), network)));
        Ok(network)
    }
}
