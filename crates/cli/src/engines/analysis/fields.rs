//! The fields of a request, each taken once, so that errors and warnings can name them.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

#[derive(Debug)]
pub struct Refusal {
    pub field: &'static str,
    pub error: String,
}

impl Refusal {
    pub fn new(field: &'static str, error: impl std::fmt::Display) -> Self {
        Self { field, error: error.to_string() }
    }
}

/// The object on a line, and its `id`.
pub fn identified(line: &str) -> Result<(String, Map<String, Value>), String> {
    let object: Map<String, Value> = serde_json::from_str(line)
        .map_err(|error| format!("Could not parse the line as a JSON object: {error}"))?;
    let id = object.get("id").and_then(Value::as_str);
    Ok((id.ok_or("Request must have a string \"id\" field")?.to_owned(), object))
}

pub struct Fields(Map<String, Value>);

impl Fields {
    pub fn new(mut object: Map<String, Value>) -> Self {
        object.remove("id");
        Self(object)
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>, Refusal> {
        serde_json::from_value(self.0.remove(name).unwrap_or_default())
            .map_err(|error| Refusal::new(name, error))
    }

    pub fn need<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<T, Refusal> {
        self.take(name)?.ok_or_else(|| Refusal::new(name, "Missing field"))
    }

    /// Takes a field, or else gives its type's default.
    pub fn or_default<T>(&mut self, name: &'static str) -> Result<T, Refusal>
    where
        T: DeserializeOwned + Default,
    {
        Ok(self.take(name)?.unwrap_or_default())
    }

    /// Makes the fields of an inner object its own, except where it has one of the same name.
    pub fn lift(&mut self, name: &'static str) -> Result<(), Refusal> {
        for (key, value) in self.or_default::<Map<String, Value>>(name)? {
            self.0.entry(key).or_insert(value);
        }
        Ok(())
    }

    pub fn unused(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }
}
