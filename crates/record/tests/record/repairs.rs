//! Each fault gives what the clean file gives, with a warning; what cannot be told is refused.

use dvaoka_record::{Cause, Repair, read, read_text};

use crate::{record, refusal, repairs, reread, tree};

#[track_caller]
fn mends(faulty: &str, clean: &str, expected: &[(Repair, usize)]) {
    let mended = record(faulty);
    assert_eq!(mended.tree, tree(clean), "{faulty}");
    assert_eq!(repairs(&mended), expected, "{faulty}");
    assert_eq!(reread(&mended.tree), mended.tree);
}

#[test]
fn text_around_the_record_is_left_out() {
    let game = "(;SZ[9]C[hi];B[aa]C[bye])";
    let before =
        "From: Ann (the teacher) <a@example.org>\nSubject: [go] (B[dd] was bad) (;-) (;)\n\n";
    let mail = format!("{before}{game}\n-- \nAnn [3d] :-] (sent from my phone)");
    mends(&mail, game, &[(Repair::TextAround, 1), (Repair::TextAround, 5)]);
    mends(&format!("<pre>{game}</pre>"), game, &[(Repair::TextAround, 1); 2]);
    mends(&format!("{game})\n"), game, &[(Repair::TextAround, 1)]);
    mends(&format!("{game}\n\x1a\0\0"), game, &[]);
}

#[test]
fn text_between_properties_is_left_out() {
    let game = "(;SZ[9]PB[a];B[aa];W[bb])";
    mends(
        "(;SZ[9]PB[a]\n> ;B[aa]\n> ;W[bb])",
        game,
        &[(Repair::TextInside, 2), (Repair::TextInside, 3)],
    );
    mends(r"(;SZ[9]\r\nPB[a]\r\n;B[aa];W[bb])", game, &[(Repair::TextInside, 1); 2]);
    mends("(;SZ[9]PB[a];B[aa]];W[bb])", game, &[(Repair::TextInside, 1)]);
}

#[test]
fn long_and_lower_case_names_are_shortened() {
    let clean = "(;GM[1]SZ[9]CP[x];B[cc];W[gg])";
    let pandanet = "(;\r\nGaMe[1]SiZe[9]CoPyright[x]\r\n;Black[cc];White[gg])";
    mends(pandanet, clean, &[(Repair::LineEndings, 1), (Repair::PropertyName, 2)]);
    mends("(;gm[1]Size[9]copyright[x];b[cc];white[gg])", clean, &[(Repair::PropertyName, 1)]);
    assert_eq!(record(pandanet).warnings[1].more, 4);
}

#[test]
fn an_unescaped_bracket_stays_in_its_comment() {
    let comments = [
        "a]b",
        "see [1] here",
        "ann [3k]: hi\nbob [2d]: gg\n",
        "ends in [brackets]",
        "[3k]",
        "smile :]) ok",
        "x[1]; y",
        "(see [1])",
        "a[1][2] b",
        "array a[i] and b[j] end",
        "ann [3k] Bob [2d]",
        "White [5k] WINS[!]",
        "try B[dd];W[ee] here",
        "a] (b) c",
        "double]] up",
        "хід [12] — помилка",
        "[a] [b]",
        "variation [A]; then",
    ];
    for comment in comments {
        for rest in [";W[bb];B[cc]C[fine])", ")", "\nTR[aa](;W[bb])(;W[cc]))"] {
            let clean = format!("(;SZ[9]\n;B[aa]C[{}]{rest}", comment.replace(']', "\\]"));
            mends(
                &format!("(;SZ[9]\n;B[aa]C[{comment}]{rest}"),
                &clean,
                &[(Repair::UnescapedBracket, 2)],
            );
        }
    }
    mends("(;PB[[KR]kim]PW[lee])", r"(;PB[[KR\]kim]PW[lee])", &[(Repair::UnescapedBracket, 1)]);
}

#[test]
fn brackets_in_two_comments_do_not_swallow_the_moves_between() {
    let faulty = "(;C[sad :[];B[aa];W[bb]C[happy :] ok])";
    mends(faulty, &faulty.replace(":] ", ":\\] "), &[(Repair::UnescapedBracket, 1)]);
}

#[test]
fn a_text_that_swallows_a_move_is_pointed_out() {
    for text in
        ["(;C[no end\n;B[aa];W[bb])", "(;C[C:\\go\\]\n;B[aa];W[bb])", "(;PB[ann\\]\nPW[bob])"]
    {
        assert_eq!(repairs(&record(text)), [(Repair::SwallowedProperty, 2)], "{text}");
    }
}

#[test]
fn missing_punctuation_is_added() {
    let clean = "(;SZ[9];B[aa];W[bb])";
    let missing = [(Repair::Missing, 2)];
    mends("(;SZ[9];B[aa]\n;W[bb]\n\n", clean, &missing);
    mends("(;SZ[9];B[aa]\n;W[bb)\n", clean, &missing);
    mends("(;SZ[9];B[aa]\n;W[bb", clean, &[(Repair::Missing, 2); 2]);
    mends("(;SZ[9]\n;B[aa;W[bb])", clean, &missing);
    mends("(\nSZ[9];B[aa];W[bb])", clean, &missing);
    mends("\n;SZ[9];B[aa];W[bb])", clean, &missing);
    mends("(;SZ[9];B[aa]\nW[bb])", clean, &missing);
    mends("(;B[aa]\nC[the end)", "(;B[aa]C[the end])", &missing);
    mends("(;(;B[aa])\n;B[bb])", "(;(;B[aa])(;B[bb]))", &missing);
}

#[test]
fn a_move_that_is_cut_off_is_not_a_pass() {
    for end in ["W[", "W[b", "W"] {
        let cut = record(&format!("(;SZ[9];B[aa];{end}"));
        assert_eq!(cut.tree.replay().unwrap().moves(), 1);
        assert!(repairs(&cut).contains(&(Repair::CutShort, 1)));
    }
}

#[test]
fn an_unclosed_game_does_not_swallow_the_next() {
    let games = read_text("(;GM[1]SZ[9];B[aa]\n(;GM[1]SZ[13];B[bb](;W[cc])(;W[dd]))").unwrap();
    assert_eq!(games.iter().map(|game| game.tree.node_count()).collect::<Vec<_>>(), [2, 4]);
    assert_eq!(repairs(&games[0]), [(Repair::Missing, 1)]);
}

#[test]
fn repeated_properties_are_joined() {
    let repeated = [(Repair::RepeatedProperty, 1); 2];
    mends("(;SZ[9]HA[3]AB[cc]AB[gc]AB[cg];W[gg])", "(;SZ[9]HA[3]AB[cc][gc][cg];W[gg])", &repeated);
    mends("(;C[one]SZ[9]C[two]SZ[9])", "(;C[one\ntwo]SZ[9])", &repeated);
}

#[test]
fn komi_is_brought_to_points() {
    let spellings = [
        ("6,5", "6.5"),
        ("6.5 points", "6.5"),
        ("6目半", "6.5"),
        ("５．５", "5.5"),
        ("5½", "5.5"),
        ("−0,5", "-0.5"),
    ];
    for (written, points) in spellings {
        mends(&format!("(;\nKM[{written}])"), &format!("(;KM[{points}])"), &[(Repair::Value, 2)]);
    }
    let units = [
        ("375", "7.5"),
        ("325", "6.5"),
        ("550", "5.5"),
        ("650", "6.5"),
        ("750", "7.5"),
        ("3.75", "7.5"),
        ("3又3/4子", "7.5"),
    ];
    for (written, points) in units {
        mends(
            &format!("(;\nKM[{written}])"),
            &format!("(;KM[{points}])"),
            &[(Repair::KomiUnits, 2)],
        );
    }
    for plain in ["0", "3.5", "7.50", "-59.5", "50"] {
        assert_eq!(record(&format!("(;KM[{plain}])")).warnings, []);
    }
    let odd = record("(;KM[6.3])");
    assert_eq!(
        (odd.tree.settings().unwrap().komi, repairs(&odd)),
        (None, vec![(Repair::KomiUnknown, 1)])
    );
}

#[test]
fn fox_leaves_out_komi_and_handicap_stones() {
    let fox = |rest: &str| format!("(;AP[foxwq]RU[Chinese]{rest})");
    mends(&fox("KM[0,0]"), &fox("KM[0.0]"), &[(Repair::Value, 1)]);
    mends(&fox("KM[0]HA[0]"), &fox("KM[7.5]HA[0]"), &[(Repair::KomiAssumed, 1)]);
    mends(
        &fox("KM[0]HA[2];W[pp]"),
        &fox("KM[0]HA[2]AB[dp][pd];W[pp]"),
        &[(Repair::HandicapPlaced, 1)],
    );
    assert_eq!(repairs(&record("(;HA[2];W[pp])")), [(Repair::HandicapMissing, 1)]);
}

#[test]
fn servers_names_for_rules_are_known() {
    let names = [
        ("JP", "Japanese"),
        ("jpn", "Japanese"),
        ("中国规则", "Chinese"),
        ("New Zealand", "NZ"),
        ("French", "AGA"),
    ];
    for (written, name) in names {
        mends(&format!("(;RU[{written}])"), &format!("(;RU[{name}])"), &[(Repair::Value, 1)]);
    }
    assert_eq!(repairs(&record("(;RU[Tibetan])")), [(Repair::RulesUnknown, 1)]);
}

#[test]
fn points_and_sizes_in_other_spellings_are_read() {
    let values = [
        ("B[d\nd ]", "B[dd]"),
        ("B[DD]", "B[dd]"),
        ("B[Q16]", "B[pd]"),
        ("B[pass]", "B[]"),
        ("AB[aa,bb]", "AB[aa][bb]"),
        ("SZ[9x9]", "SZ[9]"),
    ];
    for (written, clean) in values {
        mends(&format!("(;{written})"), &format!("(;{clean})"), &[(Repair::Value, 1)]);
    }
    assert_eq!(repairs(&record("(;SZ[9]AB[aa][zz])")), [(Repair::BadPoint, 1)]);
}

#[test]
fn what_cannot_be_told_is_refused_with_its_place() {
    assert_eq!(refusal("(;SZ[9]\n;Bdd];W[ee])"), (Cause::StrayBracket, 2, 5));
    assert_eq!(refusal("(;SZ[9]\n;[dd])"), (Cause::StrayBracket, 2, 2));
    assert_eq!(refusal("(;B[aa])\n;W[bb])"), (Cause::MovesAfterEnd, 2, 1));
    assert_eq!(refusal("(;C[ї];B[a])"), (Cause::BadMove, 1, 9));
    assert_eq!(refusal("(;B[aa][bb])"), (Cause::Contradiction, 1, 8));
    assert_eq!(refusal("(;SZ[9]SZ[19])"), (Cause::Contradiction, 1, 5));
    assert_eq!(refusal("(;SZ[nine])"), (Cause::BadSize, 1, 5));
    assert_eq!(refusal("\nDear Ann (;-)"), (Cause::NotARecord, 2, 1));
    assert_eq!(read(b" \n").unwrap_err().cause, Cause::Empty);
    assert_eq!(read(b"PK\x03\x04(;B[aa])").unwrap_err().cause, Cause::Archive);
}
