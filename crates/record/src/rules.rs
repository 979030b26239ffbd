//! The rules that `RU` names.
//!
//! No other program knows the basic rules, and some, such as OGS, count what they do not know by
//! territory. So a file names a set that gives the same count, and a private property says that the
//! basic rules are meant. A [`Tree`] holds plain `RU[Basic]`: only the writer and the reader know.

use dvaoka_rules::{Compensation, Counting, Repetition, RuleSet, Rules};

use crate::{NodeId, Tree, Value};

/// The private property that stands beside a [`stand_in`].
pub(crate) const MEANT: &str = "DVRU";

/// The name that SGF's `RU` gives a rule set in a [`Tree`].
pub fn rules_name(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Chinese => "Chinese",
        RuleSet::Japanese => "Japanese",
        RuleSet::Korean => "Korean",
        RuleSet::Aga => "AGA",
        RuleSet::NewZealand => "NZ",
        RuleSet::TrompTaylor => "Tromp-Taylor",
        _ => "Basic",
    }
}

/// The name to write in place of the root's `RU`, if that is the basic rules.
pub(crate) fn stand_in(tree: &Tree) -> Option<&'static str> {
    let mut names = tree.root().values("RU").map(Value::raw);
    let is_basic = names.next()?.eq_ignore_ascii_case(rules_name(RuleSet::Basic));
    (is_basic && names.next().is_none() && tree.other_game().is_none()).then(|| counted_alike(tree))
}

/// Chinese rules give White a point for each handicap stone, and New Zealand's give none.
fn counted_alike(tree: &Tree) -> &'static str {
    let handicap = tree.detail("HA").and_then(|stones| stones.parse().ok()).unwrap_or(0_u16);
    let has_stones = handicap >= 2 || tree.root().get("AB").is_some();
    rules_name(if has_stones { RuleSet::NewZealand } else { RuleSet::Chinese })
}

/// Undoes [`stand_in`], unless another program has changed the rules since.
pub(crate) fn restore_basic(tree: &mut Tree) {
    if tree.root().get(MEANT).is_some() {
        if tree.detail("RU").is_some_and(|name| name.eq_ignore_ascii_case(counted_alike(tree))) {
            tree.set(NodeId::ROOT, "RU", rules_name(RuleSet::Basic));
        }
        tree.set_all(NodeId::ROOT, MEANT, [""; 0]);
    }
}

/// How well some rules fit what a record says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    /// It is a name of their set.
    Named,
    /// It lists their parts.
    Parts,
    /// It asks for something that the referee lacks, such as a tax on groups.
    Nearest,
}

/// What servers and editors call each rule set, in lower case and with nothing but letters.
const NAMES: [(RuleSet, &str); 7] = [
    (RuleSet::Basic, "basic"),
    (
        RuleSet::Japanese,
        "japanese japan jp jpn jap ja nihonkiin 日本 日本式 日韩 日韓 数目 일본 японські японские",
    ),
    (RuleSet::Korean, "korean korea ko kr kor 한국 韩国 韓国 韓國 корейські корейские"),
    (
        RuleSet::Chinese,
        "chinese china cn chn zh chinesekgs chineseogs 中国 中國 数子 중국 китайські китайские",
    ),
    (RuleSet::Aga, "aga us american bga british french ffg"),
    (RuleSet::NewZealand, "nz newzealand"),
    (RuleSet::TrompTaylor, "tromptaylor tt"),
];

/// The rules that a value of `RU` means.
pub(crate) fn read(value: &str) -> Option<(Rules, Fit)> {
    let signs = value.chars().filter(|sign| sign.is_alphanumeric()).take(256);
    let text: String = signs.flat_map(char::to_lowercase).collect();
    let name = text.replace(char::is_numeric, "");
    let suffixes = ["rules", "rule", "правила", "规则", "規則", "ルール", "룰", "식"];
    let name = suffixes.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(&name);
    match NAMES.iter().find(|(_, names)| names.split(' ').any(|known| known == name)) {
        Some(&(set, _)) => Some((set.into(), Fit::Named)),
        // Ing's rules count by area and allow suicide, but have their own rule of ko.
        None if matches!(name, "ing" | "goe") => Some((RuleSet::NewZealand.into(), Fit::Nearest)),
        None => by_parts(&text),
    }
}

/// KataGo's `koSIMPLEscoreAREAtaxNONEsui0whbN`, or the same as JSON, in lower-case letters and digits.
fn by_parts(text: &str) -> Option<(Rules, Fit)> {
    use Repetition::{PositionalSuperko, SimpleKo, SituationalSuperko};
    let has = |spellings: &[&str]| spellings.iter().any(|part| text.contains(part));
    let by_territory = has(&["scoreterritory", "scoringterritory"]);
    if !by_territory && !has(&["scorearea", "scoringarea"]) {
        return None;
    }
    let suicide = !has(&["sui0", "suicidefalse"]);
    let repetition = match (has(&["kosimple"]), has(&["kosituational"])) {
        (true, _) => SimpleKo,
        (_, true) => SituationalSuperko,
        _ => PositionalSuperko,
    };
    let compensation = match (has(&["whbn1", "bonusn1"]), has(&["whbn", "bonusn"])) {
        (true, _) => Compensation::AllButOne,
        (_, true) => Compensation::EveryStone,
        _ => Compensation::None,
    };
    let nearest = match (compensation, suicide, repetition) {
        _ if by_territory => RuleSet::Japanese,
        (Compensation::EveryStone, ..) | (Compensation::None, false, PositionalSuperko) => {
            RuleSet::Chinese
        }
        (Compensation::AllButOne, ..) | (_, false, SituationalSuperko) => RuleSet::Aga,
        (_, true, PositionalSuperko) => RuleSet::TrompTaylor,
        (_, true, _) => RuleSet::NewZealand,
        (_, false, _) => RuleSet::Basic,
    };
    let mut rules = Rules::from(nearest);
    (rules.repetition, rules.suicide, rules.compensation) = (repetition, suicide, compensation);
    let other_tax = if rules.counting == Counting::Area { "taxseki" } else { "taxnone" };
    let lacking = has(&[other_tax, "taxall", "kospight", "button1", "buttontrue"]);
    Some((rules, if lacking { Fit::Nearest } else { Fit::Parts }))
}
