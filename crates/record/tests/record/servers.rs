//! GIB, NGF and UGF.

use dvaoka_record::{Cause, Repair, Tree, read};
use dvaoka_rules::Color;

use crate::{record, refusal, repairs, tree};

const GIB: &str = r"\HS
\[GAMEWHITENAME=Olena (2D)\]
\[GAMEBLACKNAME=김지석[x] (3K)\]
\[GAMEINFOMAIN=GBKIND:0,GRLT:1,ZIPSU:45,DUM:0,GONGJE:65\]
\[GAMEDATE=2024- 3- 9-10- 2-21\]
\HE
\GS
2 1 0
INI 0 1 0 &4
STO 0 2 1 15 3
SKI 0 3
STO 0 4 1 3 15
\GE
";

const NGF: &str = "Club game\n13\nOlena       2D*\n김철수      3K*\nwww.example.org\n2\n0\n0\n\
                   20240309 [10:02]\n5\nWhite loses by resign!\n3\nPMABWHHHH\nPMACBAAAA\nPMADWCDDC\n";

const UGF: &str = "[Header]\nLang=UTF-8\nSize=9\nHdcp=2,0.50\nRule=JPN\nWinner=W,C\nDate=2024/03/09,10:02\n\
                   CoordinateType=IGS\nPlayerB=田中,3k,,\nPlayerW=Olena,2d,,\n\
                   [Data]\nCC,B1,0,0\nGG,B1,0,0\nEC,W1,1,4\nYA,B1,2,1\n\
                   [Figure]\n.Text,1\nA calm move.\n.EndText\n";

fn details(tree: &Tree) -> String {
    ["PB", "BR", "PW", "WR", "KM", "RE", "DT"]
        .map(|name| tree.detail(name).unwrap_or_default())
        .join("|")
}

fn moves(tree: &Tree) -> String {
    let game = tree.replay().unwrap().into_game();
    game.moves()
        .iter()
        .map(|(color, mv)| format!("{}:{mv}", color.letter()))
        .collect::<Vec<_>>()
        .join(" ")
}

fn handicap(tree: &Tree) -> String {
    tree.replay().unwrap().game().setup().board.stones(Color::Black).to_string()
}

#[test]
fn gib_is_converted() {
    let tree = tree(GIB);
    assert_eq!(details(&tree), "김지석[x]|3K|Olena|2D|6.5|W+4.5|2024-03-09");
    assert_eq!(moves(&tree), "B:Q16 W:pass B:D4");
}

#[test]
fn three_handicap_stones_leave_the_lower_right_empty() {
    let tree = tree("INI 0 1 3 &4\nSTO 0 2 2 15 15");
    assert_eq!([handicap(&tree), moves(&tree)], ["D4, D16, Q16", "W:Q4"]);
}

#[test]
fn ngf_is_converted() {
    let tree = tree(NGF);
    assert_eq!(details(&tree), "김철수|3k|Olena|2d|0|B+R|2024-03-09");
    assert_eq!([handicap(&tree), moves(&tree)], ["D4, K10", "W:G7 B:pass W:B11"]);
    let even = NGF.replace("2\n0\n0\n", "0\n0\n6\n");
    assert_eq!(crate::tree(&even).detail("KM").unwrap(), "6.5");
}

#[test]
fn ugf_is_converted() {
    let tree = tree(UGF);
    assert_eq!(details(&tree), "田中|3k|Olena|2d|0.5|W+R|2024-03-09");
    assert_eq!([handicap(&tree), moves(&tree)], ["C3, G7", "W:E3 B:pass"]);
    assert_eq!(tree.main_line().nth(1).unwrap().get("C").unwrap().text(), "A calm move.");
    assert_eq!(moves(&crate::tree(&UGF.replace("=IGS", "=JPN"))), "W:E7 B:pass");
}

#[test]
fn a_ugf_review_gives_variations_and_comments() {
    let review = "[ReviewNode]\nNODE,1,0,0,0\nNODE,2,2,5,7\n  VARIATION,\n  NODE,4,2,1,1\n  VARIATIONEND,\n\
                  NODE,3,1,20,20\n[ReviewComment]\n.Comment,4\nToo low.\n";
    let saved = tree(&format!("{UGF}{review}")).to_string();
    assert!(saved.ends_with("(;W[eg]C[A calm move.];B[])\n(;W[aa]C[Too low.]))\n"), "{saved}");
}

#[test]
fn each_format_reads_the_same_however_it_was_saved() {
    for (text, encoding) in
        [(GIB, encoding_rs::EUC_KR), (NGF, encoding_rs::EUC_KR), (UGF, encoding_rs::SHIFT_JIS)]
    {
        let files = [
            encoding.encode(text).0.into_owned(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " \n\n").into_bytes(),
            format!("Subject: my game\n\n{text}\nBye\n").into_bytes(),
            text.trim_end().into(),
        ];
        for file in files {
            let again = read(&file).unwrap().remove(0).tree;
            assert_eq!(
                [details(&again), moves(&again)],
                [details(&tree(text)), moves(&tree(text))]
            );
        }
    }
}

#[test]
fn a_file_that_ends_early_says_so() {
    assert_eq!(
        repairs(&record(&GIB[..GIB.len() - 8])),
        [(Repair::CutShort, 12), (Repair::Missing, 12)]
    );
    assert_eq!(repairs(&record(&NGF[..NGF.len() - 10])), [(Repair::MoveCount, 12)]);
}

#[test]
fn an_unreadable_line_is_refused_with_its_place() {
    assert_eq!(refusal(&GIB.replace("15 3\n", "15 x\n")), (Cause::BadMove, 10, 1));
    assert_eq!(refusal(&GIB.replace("INI 0 1 0", "INI 0 1 12")), (Cause::BadHandicap, 9, 1));
    assert_eq!(refusal(&NGF.replace("PMACB", "PMAC?")), (Cause::BadMove, 14, 1));
    assert_eq!(refusal(&NGF.replace("\n13\n", "\n31\n")), (Cause::SizeLimit, 2, 1));
    assert_eq!(refusal(&NGF.replace("\n13\n", "\nbig\n")), (Cause::BadHeader, 2, 1));
    assert_eq!(refusal(&UGF.replace("EC,W1", "E,W1")), (Cause::BadMove, 14, 1));
    assert_eq!(refusal("[Header]\nCrypt=1,KEY\n[Data]\n8f3a9c\n77aa\n"), (Cause::Encrypted, 2, 1));
}
