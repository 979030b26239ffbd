use dvaoka_text::{Catalogue, Lang};

use super::{Fault, FaultKind};

/// A lesson's sentence, in each language that its author wrote.
#[derive(Clone, Debug)]
pub struct Text(Vec<(Lang, String)>);

impl Text {
    /// The sentence in this language, or in another if the lesson lacks it.
    pub fn get(&self, lang: Lang) -> &str {
        let found = self.0.iter().find(|(written, _)| *written == lang).or(self.0.first());
        found.map_or("", |(_, text)| text)
    }
}

/// A file's text without what an editor adds: a byte-order mark, and its own kind of line ending.
pub(super) fn as_typed(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// A lesson's catalogues.
pub(super) struct Words(Vec<(Lang, Catalogue)>);

impl Words {
    pub fn parse(sources: &[(Lang, &str)]) -> Result<Self, Fault> {
        let parse = |&(lang, source): &(Lang, &str)| {
            let catalogue =
                Catalogue::parse(lang, &as_typed(source)).map_err(|error| FaultKind::Syntax {
                    file: format!("{}.ftl", lang.code()),
                    detail: error.to_string(),
                })?;
            Ok((lang, catalogue))
        };
        sources.iter().map(parse).collect::<Result<_, Fault>>().map(Self)
    }

    /// A message that may be left out, but then in every language.
    pub fn optional(&self, id: &str) -> Result<Option<Text>, FaultKind> {
        if self.0.iter().any(|(_, catalogue)| catalogue.has(id)) {
            self.required(id).map(Some)
        } else {
            Ok(None)
        }
    }

    pub fn required(&self, id: &str) -> Result<Text, FaultKind> {
        let missing = |lang: Lang| FaultKind::MissingMessage { lang, id: id.to_owned() };
        if self.0.is_empty() {
            return Err(missing(Lang::Uk));
        }
        let message = |(lang, catalogue): &(Lang, Catalogue)| {
            let text = catalogue.has(id).then(|| catalogue.format(id, &[]));
            Ok((*lang, text.ok_or_else(|| missing(*lang))?))
        };
        self.0.iter().map(message).collect::<Result<_, _>>().map(Text)
    }
}
