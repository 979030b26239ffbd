//! The same record in other encodings and line endings.

use dvaoka_record::{Repair, read, read_as};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, KOI8_U, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252,
};

use crate::{repairs, tree};

/// Two players and a comment. Some Japanese and Chinese characters end in the byte for `\` or `]`.
const SAMPLES: [(&[&Encoding], [&str; 3]); 14] = [
    (
        &[WINDOWS_1251, KOI8_U],
        ["Іван", "Ґалина", "Чорні втратили групу, бо в неї є лише одне око."],
    ),
    (&[WINDOWS_1251, KOI8_U], ["Петро", "Оля", "гарний хід"]),
    (&[WINDOWS_1251, KOI8_U], ["Андрій Кравець", "Артем Качановський", "Ко!"]),
    (&[WINDOWS_1251, KOI8_U], ["Илья Шикшин", "Дмитрий", "Белые сдались."]),
    (&[SHIFT_JIS, EUC_JP], ["井山裕太", "一力遼", "この手は可能"]),
    (&[SHIFT_JIS, EUC_JP], ["藤沢里菜", "上野愛咲美", "ゾーンの表"]),
    (&[GBK], ["柯洁", "古力", "黑棋这手太缓了"]),
    (&[GBK], ["连笑", "唐韦星", "好"]),
    (&[BIG5], ["周俊勳", "許皓鋐", "這手棋也不成功"]),
    (&[BIG5], ["林海峰", "王立誠", "黑先活"]),
    (&[EUC_KR], ["이세돌", "박정환", "흑이 좋습니다"]),
    (&[EUC_KR], ["신진서", "최정", "패"]),
    (&[WINDOWS_1252], ["Jürgen Müller", "François", "Très bien joué"]),
    (&[UTF_8], ["Іван", "柯洁", "바둑 🙂"]),
];

fn game(label: &str, [black, white, comment]: [&str; 3]) -> String {
    let label = if label.is_empty() { String::new() } else { format!("CA[{label}]") };
    format!("(;SZ[9]{label}\nPB[{black}]PW[{white}]\n;B[aa]C[{comment}]\n;W[bb]C[one\n\ntwo])\n")
}

/// The samples that do not read as they were written, when `label` gives their `CA`.
fn misread(label: impl Fn(&'static Encoding) -> &'static str) -> Vec<String> {
    let cases = SAMPLES.iter().flat_map(|(all, texts)| all.iter().map(move |it| (*it, *texts)));
    let wrong = cases.filter(|&(encoding, texts)| {
        let records = read(&encoding.encode(&game(label(encoding), texts)).0);
        !records.is_ok_and(|records| records[0].tree == tree(&game("", texts)))
    });
    wrong.map(|(encoding, texts)| format!("{texts:?} in {}", encoding.name())).collect()
}

#[test]
fn the_encoding_that_a_file_names_is_used() {
    assert_eq!(misread(Encoding::name), [""; 0]);
}

#[test]
fn two_names_and_a_comment_are_enough_where_no_label_can_be_right() {
    for label in ["", "UTF-8", "UTF-16", "ANSI"] {
        assert_eq!(misread(|_| label), [""; 0], "{label}");
    }
}

#[test]
fn the_warning_says_how_the_encoding_was_chosen() {
    let cases = [
        ("", Repair::EncodingGuessed, 1),
        ("cp1251", Repair::Encoding, 1),
        ("UTF-8", Repair::EncodingWrong, 1),
    ];
    for (label, repair, line) in cases {
        let record = read(&WINDOWS_1251.encode(&game(label, SAMPLES[0].1)).0).unwrap().remove(0);
        assert_eq!(
            (repairs(&record), &*record.warnings[0].used),
            (vec![(repair, line)], "windows-1251")
        );
    }
}

#[test]
fn a_byte_order_mark_decides() {
    let text = game("UTF-8", SAMPLES[13].1);
    let marked = format!("\u{feff}{text}");
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 3] = [
        marked.clone().into_bytes(),
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
    ];
    for file in files {
        let record = read(&file).unwrap().remove(0);
        assert_eq!((&record.tree, record.warnings.len()), (&tree(&text), 1));
    }
}

#[test]
fn any_line_ending_gives_the_same_game_and_the_same_lines() {
    let text = game("", SAMPLES[0].1).replace("W[bb]", "W[BB]");
    for ending in ["\r\n", "\r", "\n\r", "\r\r\n"] {
        let record = read(text.replace('\n', ending).as_bytes()).unwrap().remove(0);
        assert_eq!(record.tree, tree(&text), "{ending:?}");
        assert_eq!(repairs(&record), [(Repair::LineEndings, 1), (Repair::Value, 4)], "{ending:?}");
    }
}

#[test]
fn pasted_text_is_not_decoded_again() {
    for label in ["UTF-8", "GB2312"] {
        let text = format!("(;CA[{label}]SZ[9]C[黑先])");
        assert_eq!(tree(&text).root().get("C").unwrap().text(), "黑先");
        assert_eq!(read(text.as_bytes()).unwrap()[0].tree, tree(&text));
    }
}

#[test]
fn a_character_cut_in_half_spoils_only_itself() {
    let file = ["(;\nPB[围棋高手".as_bytes(), b"\xe6\xa3]PW[x])"].concat();
    let record = read(&file).unwrap().remove(0);
    assert_eq!(record.tree, tree("(;PB[围棋高手\u{fffd}]PW[x])"));
    assert_eq!(repairs(&record), [(Repair::DamagedText, 2)]);
}

#[test]
fn a_right_label_holds_for_text_that_is_unusual_in_its_encoding() {
    let texts = ["Го - древняя игра", "Goは古代のゲームであり、中国での起源を忘れてから"];
    for (encoding, text) in
        [(GBK, texts[0]), (EUC_KR, texts[0]), (SHIFT_JIS, texts[0]), (GBK, texts[1])]
    {
        let file = format!("(;CA[{}]C[{text}])", encoding.name());
        assert_eq!(read(&encoding.encode(&file).0).unwrap()[0].tree, tree(&file));
    }
}

#[test]
fn the_caller_can_name_the_encoding() {
    assert_eq!(read_as(b"(;PB[\xe0])", "KOI8-U").unwrap()[0].tree.detail("PB").unwrap(), "Ю");
    for name in ["cp932", "CP949", "win1251", "Shift JIS", "ms936"] {
        assert!(read_as(b"(;)", name).is_ok(), "{name}");
    }
    assert!(read_as(b"(;)", "klingon").is_err());
}
