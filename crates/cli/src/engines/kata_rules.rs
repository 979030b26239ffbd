//! Rules as KataGo's GTP extensions write them.

use dvaoka_rules::{Compensation, Counting, Repetition, RuleSet, Rules};
use serde_json::{Map, Value, json};

const KO: [(&str, Repetition); 3] = [
    ("SIMPLE", Repetition::SimpleKo),
    ("POSITIONAL", Repetition::PositionalSuperko),
    ("SITUATIONAL", Repetition::SituationalSuperko),
];
const SCORING: [(&str, Counting); 2] =
    [("AREA", Counting::Area), ("TERRITORY", Counting::Territory)];
const BONUS: [(&str, Compensation); 3] =
    [("0", Compensation::None), ("N", Compensation::EveryStone), ("N-1", Compensation::AllButOne)];

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Unknown,
    /// KataGo has these rules, but our referee does not.
    Unsupported,
}

impl Refusal {
    pub fn message(self) -> &'static str {
        match self {
            Self::Unknown => "unknown rules",
            Self::Unsupported => "unsupported rules: no group tax and no button",
        }
    }
}

/// The JSON object that `kata-get-rules` prints and `kata-set-rules` reads.
pub fn write(rules: Rules) -> String {
    fn name<T: PartialEq>(names: &[(&'static str, T)], value: &T) -> Option<&'static str> {
        names.iter().find(|(_, known)| known == value).map(|&(name, _)| name)
    }
    json!({
        "friendlyPassOk": rules.dead_stones && rules.counting == Counting::Area,
        "hasButton": false,
        "ko": name(&KO, &rules.repetition),
        "scoring": name(&SCORING, &rules.counting),
        "suicide": rules.suicide,
        "tax": tax(rules.counting),
        "whiteHandicapBonus": name(&BONUS, &rules.compensation),
    })
    .to_string()
}

/// Reads one of KataGo's names, `basic`, or a JSON object.
pub fn read(text: &str) -> Result<Rules, Refusal> {
    if text.starts_with('{') {
        return from_options(&serde_json::from_str(text).map_err(|_| Refusal::Unknown)?);
    }
    let name = text.to_ascii_lowercase().replace(['-', '_', ' '], "");
    let mut rules = Rules::from(match name.as_str() {
        "basic" => RuleSet::Basic,
        "chinese" | "chineseogs" | "chinesekgs" => RuleSet::Chinese,
        "japanese" => RuleSet::Japanese,
        "korean" => RuleSet::Korean,
        "aga" | "bga" | "french" => RuleSet::Aga,
        "nz" | "newzealand" => RuleSet::NewZealand,
        "tromptaylor" | "goe" | "ing" => RuleSet::TrompTaylor,
        "agabutton" | "stonescoring" | "ancientarea" | "ancientterritory" => {
            return Err(Refusal::Unsupported);
        }
        _ => return Err(Refusal::Unknown),
    });
    match name.as_str() {
        "chinese" => rules.repetition = Repetition::SimpleKo,
        "goe" | "ing" => rules.dead_stones = true,
        _ => {}
    }
    Ok(rules)
}

/// Reads a value of `whiteHandicapBonus`.
pub fn bonus(value: &Value) -> Result<Compensation, Refusal> {
    choice(&BONUS, value)
}

fn choice<T: Copy>(names: &[(&str, T)], value: &Value) -> Result<T, Refusal> {
    let known = names.iter().find(|(name, _)| value.as_str() == Some(name));
    known.map(|&(_, choice)| choice).ok_or(Refusal::Unknown)
}

fn from_options(options: &Map<String, Value>) -> Result<Rules, Refusal> {
    let flag = |value: &Value| value.as_bool().ok_or(Refusal::Unknown);
    // KataGo fills in what is left out from Tromp–Taylor.
    let mut rules = Rules::from(RuleSet::TrompTaylor);
    for (key, value) in options {
        match key.as_str() {
            "ko" => rules.repetition = choice(&KO, value)?,
            "scoring" | "score" => rules.counting = choice(&SCORING, value)?,
            "suicide" => rules.suicide = flag(value)?,
            "whiteHandicapBonus" => rules.compensation = bonus(value)?,
            "friendlyPassOk" => rules.dead_stones = flag(value)?,
            "hasButton" if flag(value)? => return Err(Refusal::Unsupported),
            "hasButton" | "tax" => {}
            _ => return Err(Refusal::Unknown),
        }
    }
    if options.get("tax").is_some_and(|asked| asked != tax(rules.counting)) {
        return Err(Refusal::Unsupported);
    }
    rules.dead_stones |= rules.counting == Counting::Territory;
    let mut named = RuleSet::ALL.iter().map(|&set| Rules::from(set));
    Ok(named.find(|&named| write(named) == write(rules)).unwrap_or(rules))
}

fn tax(counting: Counting) -> &'static str {
    if counting == Counting::Territory { "SEKI" } else { "NONE" }
}
