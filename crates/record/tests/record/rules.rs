//! What `RU` says to us and to other programs.

use dvaoka_record::{Repair, Tree};
use dvaoka_rules::{Compensation, Repetition, RuleSet, Rules};

use crate::{record, repairs, reread, tree};

fn rules(tree: &Tree) -> Rules {
    tree.replay().unwrap().game().rules()
}

#[test]
fn basic_rules_are_written_as_a_set_that_counts_alike_and_read_back_as_basic() {
    let walls = ";B[ba];W[ca];B[bb];W[cb];B[bc];W[cc];B[bd];W[cd])";
    for (start, name) in [("", "Chinese"), ("HA[2]AB[aa][ac]", "NZ")] {
        let ours = tree(&format!("(;SZ[4]RU[Basic]KM[0.5]{start}{walls}"));
        let written = ours.to_string();
        assert!(written.contains(&format!("RU[{name}]DVRU[Basic]")), "{written}");
        assert_eq!(rules(&reread(&ours)), RuleSet::Basic.into());
        assert_eq!(repairs(&record(&written)), []);
        assert!(format!("{ours:#}").contains("SZ[4]RU[Basic]KM"));

        let theirs = tree(&written.replace("DVRU[Basic]", ""));
        let result = |tree: &Tree| tree.replay().unwrap().game().score().outcome().to_string();
        assert_ne!(rules(&theirs).set, RuleSet::Basic);
        assert_eq!([result(&ours), result(&theirs)], ["W+0.5"; 2]);
    }
}

#[test]
fn rules_that_another_program_changed_stay_changed() {
    let edited = tree("(;RU[Japanese]DVRU[Basic])");
    assert_eq!(edited.to_string(), "(;FF[4]CA[UTF-8]GM[1]RU[Japanese])\n");
    assert_eq!(rules(&tree("(;RU[NZ]DVRU[Basic])")).set, RuleSet::NewZealand);
}

#[test]
fn the_short_names_of_ogs_are_known() {
    let names = ["jp", "cn", "zh", "nz", "us", "ko", "ing", "GOE"];
    let sets = names.map(|name| rules(&tree(&format!("(;RU[{name}])"))).set.name());
    let expected = "japanese chinese chinese new-zealand aga korean new-zealand new-zealand";
    assert_eq!(sets.join(" "), expected);
    assert_eq!(repairs(&record("(;RU[GOE])")), [(Repair::RulesNearest, 1)]);
}

#[test]
fn katagos_rules_are_read_by_their_parts_and_kept() {
    use Compensation::{AllButOne, EveryStone, None};
    use Repetition::{PositionalSuperko, SimpleKo, SituationalSuperko};
    let json = r#"{"ko":"SIMPLE","scoring":"AREA","suicide":false,"whiteHandicapBonus":"N-1"}"#;
    let cases = [
        ("koPOSITIONALscoreAREAtaxNONEsui0", ("chinese", PositionalSuperko, false, None)),
        ("koPOSITIONALscoreAREAtaxNONEsui1", ("tromp-taylor", PositionalSuperko, true, None)),
        ("koSIMPLEscoreAREAtaxNONEsui0", ("basic", SimpleKo, false, None)),
        ("koSIMPLEscoreAREAtaxNONEsui0whbN", ("chinese", SimpleKo, false, EveryStone)),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1", ("aga", SituationalSuperko, false, AllButOne)),
        ("koSITUATIONALscoreAREAtaxNONEsui1fpok1", ("new-zealand", SituationalSuperko, true, None)),
        ("koPOSITIONALscoreTERRITORYtaxSEKIsui1", ("japanese", PositionalSuperko, true, None)),
        (json, ("aga", SimpleKo, false, AllButOne)),
    ];
    for (name, expected) in cases {
        let read = record(&format!("(;RU[{name}])"));
        let found = rules(&reread(&read.tree));
        assert_eq!(
            (found.set.name(), found.repetition, found.suicide, found.compensation),
            expected
        );
        assert_eq!(repairs(&read), [], "{name}");
    }
    for name in ["koSIMPLEscoreAREAtaxALLsui0", "koSIMPLEscoreAREAtaxNONEsui0button1"] {
        assert_eq!(repairs(&record(&format!("(;RU[{name}])"))), [(Repair::RulesNearest, 1)]);
    }
}
