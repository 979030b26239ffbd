//! How improbable a decoded text is, in bits, as the names and comments of a game record.
//!
//! The figures are rough estimates of each character's information. They need only tell real words
//! from the rare characters and odd capitals that a wrong encoding makes of them.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GB18030, GBK, SHIFT_JIS, UTF_8};

/// Surnames, the words of Go and the commonest characters, where all three writings agree.
const HAN: &str = "的一是不了在人有我他中大上下到也子道出要以可生自年着那就和得里后家心然作方成者多日都三小二\
四五六七八九十百千同用行所事如前本面此之而已手力理目半白先段初局棋碁围圍点位本因坊名王天元杯第回期番定石布死活\
劫角辺中央左右打好形地外内取提断立跳长接挡靠利失敗算分秒月時日新老高明文平正安永世民志光金水木山川田井村林森原\
野藤佐伊加松竹武宮小古柯李朴崔申姜曹周常江何朱徐胡郭唐宋石范丁辜檀芈柁孔俞邱彭秀策和哉裕太郎雄夫一男敬吾治\
清源昌世廷桓真俊浩昊宇星海峰祥君強英美久保喜代谷木坂加淳依河羽根直芝虎丸遼大介";
const SIMPLIFIED: &str = "这个们来为国说时会对过发么没还样现开问题应该变关头实势处胜负盘贴让级赛战对围黑图飞\
压扳粘夹拆尖吃杀眼气官收择简单难较错误张陈刘杨赵吴马罗谢聂卫时连洁华龙东伟韩联届轮决弈城野狐号无与吗很你最\
步走棋手如果但只能被把更再比当将从给看想法下面边空厚薄攻击补虎退冲挤";
const TRADITIONAL: &str = "這個們來為國說時會對過發麼沒還樣現開問題應該變關頭實勢處勝負盤貼讓級賽戰黑圖飛\
壓扳粘夾拆尖吃殺眼氣官收擇簡單難較錯誤張陳劉楊趙吳馬羅謝聶衛連潔華龍東偉韓聯屆輪決弈號無與嗎很你最勳許皓鋐\
步走如果但只能被把更再比當將從給看想法邊空厚薄攻擊補退衝擠蕭黃台灣臺長點斷";
const JAPANESE: &str = "黒囲勝負押戦聖院対国会間見合思言気込切置悪良強弱厚薄攻守変化図解説問題答終完題級選権\
決勝予挑栄趙張関西東京橋島崎沢澤岡浦吉村山下今当場最善次普通考実際隅模様";
const HANGUL: &str = "이다는의에을를가한하고지서로기사도은수리자대시인어아일해정나그들게있것적보구부전상주만으면\
라제장스거요내니과우여원무소성동마러오없조국세연경공신화위비중문치유계말았었했습합입니까흑백돌집반승패불단급점\
바둑착묘악좋않두번선후변귀김박최강윤임오권황안송류홍양손배허남심노곽차민진영환훈현호준석철창혁재승희찬형욱범\
태규빈근지용종채목커탕웨싱초판회결타젬덤간분읽호맞끝실살죽잡";

/// Bits for а to я, by their frequency in Ukrainian and Russian.
const CYRILLIC: [f32; 32] = [
    3.6, 5.8, 4.3, 5.9, 4.9, 3.9, 6.8, 5.6, 3.9, 6.1, 4.7, 4.6, 5.0, 3.9, 3.3, 5.1, 4.3, 4.4, 4.2,
    5.0, 8.3, 6.4, 7.2, 6.1, 6.9, 7.8, 11.0, 6.5, 5.9, 9.0, 7.1, 5.6,
];

const DAMAGE: f32 = 30.0;

pub(super) fn bits(bytes: &[u8], encoding: &'static Encoding) -> f32 {
    let text: Vec<char> = encoding.decode_without_bom_handling(bytes).0.chars().collect();
    let at = |index: Option<usize>| index.and_then(|index| text.get(index)).map_or(' ', |&it| it);
    let cost = |(index, &letter): (usize, &char)| {
        let around = [at(index.checked_sub(2)), at(index.checked_sub(1)), at(Some(index + 1))];
        letter_bits(letter, around, encoding)
    };
    text.iter().enumerate().map(cost).sum()
}

fn letter_bits(letter: char, around: [char; 3], encoding: &'static Encoding) -> f32 {
    let [_, before, after] = around;
    let is_japanese = [SHIFT_JIS, EUC_JP, UTF_8].contains(&encoding);
    let in_word = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
    // A Latin word with an accent, read as two-byte text, has an ideograph in its middle.
    let breaks_word =
        if before.is_ascii_lowercase() || after.is_ascii_lowercase() { 4.0 } else { 0.0 };
    match letter {
        // A bracket is nearly certain after a value, and a wrong encoding may swallow it.
        ']' => 1.0,
        '\0'..='\x7f' => 4.5,
        // An earlier program's damage, which says nothing against UTF-8.
        '\u{fffd}' if encoding == UTF_8 => 10.0,
        '\u{fffd}' | '\u{80}'..='\u{9f}' | '\u{e000}'..='\u{f8ff}' => DAMAGE,
        '\u{400}'..='\u{4ff}' => {
            // The East Asian standards have Cyrillic too, but little text in it.
            let is_usual = encoding.is_single_byte() || encoding == UTF_8;
            cyrillic(letter, around) + if is_usual { 0.0 } else { 3.0 }
        }
        '\u{4e00}'..='\u{9fff}' => han(letter, encoding) + breaks_word,
        '\u{ac00}'..='\u{d7a3}' if HANGUL.contains(letter) => 7.5 + breaks_word,
        '\u{ac00}'..='\u{d7a3}'
            if code(letter, EUC_KR).is_some_and(|it| it >= 0xb0a1 && it & 0xff >= 0xa1) =>
        {
            13.5 + breaks_word
        }
        '\u{3041}'..='\u{30ff}' if is_japanese => 7.0,
        '\u{3041}'..='\u{30ff}' => 12.0,
        '\u{ff61}'..='\u{ff9f}' => 10.0,
        '、' | '。' | '，' | '！' | '？' | '：' | '（' | '）' | '「' | '」' | '\u{3000}' => {
            7.0
        }
        '’' | '“' | '”' | '«' | '»' | '–' | '—' | '…' | '№' | '°' | '©' | '½' | '\u{a0}' => {
            9.0
        }
        '´' if in_word => 8.0,
        '\u{a1}'..='\u{bf}' | '×' => 14.0,
        '\u{3001}'..='\u{303f}' | '\u{ff01}'..='\u{ff5e}' => 11.0,
        '\u{260}'..='\u{36f}' if !before.is_alphabetic() => DAMAGE,
        _ if !letter.is_alphabetic() || letter > '\u{2000}' => 19.0,
        _ if !encoding.is_single_byte() && encoding != UTF_8 => 17.0,
        '\u{c0}'..='\u{17f}' => {
            let common = "éèáàäöüßíóúñçãåøâêôÉÖÜčšžłěřćęąşőśż".contains(letter);
            let crowded = before.is_alphabetic() && !before.is_ascii();
            let odd_capital = letter.is_uppercase() && before.is_lowercase();
            let faults = [(!common, 3.0), (crowded, 5.0), (!in_word, 3.0), (odd_capital, 6.0)];
            6.0 + penalties(&faults)
        }
        '\u{180}'..='\u{36f}' => 15.0,
        _ => {
            7.0 + penalties(&[
                (in_word, 6.0),
                (letter.is_uppercase() && before.is_alphabetic(), 3.0),
            ])
        }
    }
}

fn penalties(faults: &[(bool, f32)]) -> f32 {
    faults.iter().filter(|(applies, _)| *applies).map(|(_, bits)| bits).sum()
}

fn cyrillic(letter: char, [earlier, before, after]: [char; 3]) -> f32 {
    let lower = |letter: char| letter.to_lowercase().next().unwrap_or(letter);
    let is_cyrillic = |letter: char| ('\u{400}'..='\u{4ff}').contains(&letter);
    let is_vowel = |letter: char| "аеиоуыэюяіїєё".contains(lower(letter));
    let is_consonant =
        |letter: char| is_cyrillic(letter) && !is_vowel(letter) && lower(letter) != 'ь';
    let base = match lower(letter) {
        small @ 'а'..='я' => CYRILLIC[small as usize - 'а' as usize],
        'і' => 4.5,
        'ї' | 'є' => 7.5,
        'ґ' | 'ё' => 9.0,
        _ => 14.0,
    };
    let capital = letter.is_uppercase();
    base + penalties(&[
        (capital && before.is_lowercase(), 8.0),
        (capital && before.is_uppercase(), 1.0),
        (capital && before.is_ascii_digit() && after.is_lowercase(), 6.0),
        (!capital && before.is_uppercase() && earlier.is_uppercase(), 6.0),
        (!capital && !before.is_alphabetic(), 0.5),
        (before.is_ascii_alphabetic() || after.is_ascii_alphabetic(), 6.0),
        (!is_cyrillic(before) && !is_cyrillic(after), 2.0),
        ("ьыъ".contains(lower(letter)) && !is_consonant(before), 7.0),
        (lower(letter) == 'й' && is_consonant(before), 6.0),
        (is_vowel(letter) && is_vowel(before), 2.0),
        (is_vowel(letter) && is_consonant(before), -0.7),
        (is_consonant(letter) && is_vowel(before), -0.5),
        (is_consonant(letter) && is_consonant(before), 0.7),
        (is_consonant(letter) && is_consonant(before) && is_consonant(earlier), 2.0),
    ])
}

/// Each national standard puts its everyday characters first, in a block of their own.
fn han(letter: char, encoding: &'static Encoding) -> f32 {
    let (own, everyday) = if [GBK, GB18030].contains(&encoding) {
        (
            SIMPLIFIED,
            code(letter, GBK).is_some_and(|it| (0xb0a1..0xd7fa).contains(&it) && it & 0xff >= 0xa1),
        )
    } else if encoding == BIG5 {
        (TRADITIONAL, code(letter, BIG5).is_some_and(|it| (0xa440..=0xc67e).contains(&it)))
    } else if encoding == EUC_KR {
        return if HAN.contains(letter) || TRADITIONAL.contains(letter) { 13.0 } else { 18.0 };
    } else if encoding == UTF_8 {
        return 10.0;
    } else {
        (JAPANESE, code(letter, SHIFT_JIS).is_some_and(|it| (0x889f..=0x9872).contains(&it)))
    };
    if own.contains(letter) || HAN.contains(letter) {
        9.0
    } else if everyday {
        13.0
    } else if [SIMPLIFIED, TRADITIONAL, JAPANESE].iter().any(|list| list.contains(letter)) {
        14.0
    } else {
        18.5
    }
}

fn code(letter: char, encoding: &'static Encoding) -> Option<u16> {
    let mut buffer = [0; 4];
    let (bytes, ..) = encoding.encode(letter.encode_utf8(&mut buffer));
    Some(u16::from_be_bytes(bytes[..].try_into().ok()?))
}
