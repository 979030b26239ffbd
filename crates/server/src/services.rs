//! The parts of one running server. A handler takes just those that it uses.

use std::sync::Arc;

use axum::extract::FromRef;
use dvaoka_app::catalogue::Catalogue;

use crate::{
    classes::Classes, config::Config, drafts::Drafts, games::Games, lessons::Lessons,
    limits::Limits, local_network::LocalNetwork, metrics::Metrics, networks::Networks,
    queue::Queue, store::Store, tasks::Tasks,
};

macro_rules! parts {
    ($($name:ident: $part:ty,)*) => {
        pub struct Parts {
            $(pub $name: $part,)*
        }

        $(impl FromRef<Services> for $part {
            fn from_ref(services: &Services) -> Self {
                services.0.$name.clone()
            }
        })*
    };
}

parts! {
    config: Arc<Config>,
    store: Store,
    games: Arc<Games>,
    classes: Arc<Classes>,
    drafts: Arc<Drafts>,
    catalogue: Arc<Catalogue>,
    lessons: Lessons,
    queue: Arc<Queue>,
    networks: Arc<Networks>,
    limits: Arc<Limits>,
    metrics: Arc<Metrics>,
    local_network: Arc<LocalNetwork>,
    tasks: Tasks,
}

/// The router's state, which is cloned for every request.
#[derive(Clone)]
pub struct Services(pub Arc<Parts>);
