//! Ukraine's official transliteration, which passports use (Cabinet resolution 55 of 2010).

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const APOSTROPHES: [char; 5] = ['\'', '’', 'ʼ', '‘', '`'];

/// A name in Latin letters without accents. Other scripts than Cyrillic are left as they are.
///
/// ```
/// use dvaoka_club::tournament::latin;
///
/// assert_eq!(latin("Згурська Юлія"), "Zghurska Yuliia");
/// ```
pub fn latin(name: &str) -> String {
    let letters: Vec<_> = name.nfc().collect();
    let lower = |at: usize| letters.get(at).and_then(|letter| letter.to_lowercase().next());
    let mut written = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let before = at.checked_sub(1).and_then(lower);
        let Some(spelt) = lower(at).and_then(|letter| spell(letter, before)) else {
            written.extend(letter.nfd().filter(|&it| !is_combining_mark(it)));
            continue;
        };
        let beside = letters.get(at + 1).filter(|it| it.is_alphabetic());
        let beside = beside.or_else(|| letters.get(at.checked_sub(1)?));
        let capitals = match letter.is_uppercase() {
            true if beside.is_some_and(|it| it.is_uppercase()) => spelt.len(),
            true => spelt.len().min(1),
            false => 0,
        };
        written += &spelt[..capitals].to_uppercase();
        written += &spelt[capitals..];
    }
    written
}

#[rustfmt::skip]
fn spell(letter: char, before: Option<char>) -> Option<&'static str> {
    let begins = !before.is_some_and(|it| it.is_alphabetic() || APOSTROPHES.contains(&it));
    Some(match letter {
        'є' if begins => "ye", 'ї' if begins => "yi", 'й' if begins => "y",
        'ю' if begins => "yu", 'я' if begins => "ya",
        'г' if before == Some('з') => "gh",
        'а' => "a", 'б' => "b", 'в' => "v", 'г' => "h", 'ґ' => "g", 'д' => "d", 'є' => "ie",
        'ж' => "zh", 'з' => "z", 'і' | 'ї' | 'й' => "i", 'к' => "k", 'м' => "m", 'н' => "n",
        'п' => "p", 'р' => "r", 'с' => "s", 'т' => "t", 'у' => "u", 'ф' => "f", 'х' => "kh",
        'ц' => "ts", 'ч' => "ch", 'ш' => "sh", 'щ' => "shch", 'ю' => "iu", 'я' => "ia",
        // With the neighbours' letters that the resolution lacks, or that have no accent to drop.
        'е' | 'э' | 'ё' => "e", 'и' | 'ы' => "y", 'л' | 'ł' => "l", 'о' | 'ø' => "o",
        'ß' => "ss", 'đ' => "dj", 'æ' => "ae",
        'ь' | 'ъ' => "",
        _ if APOSTROPHES.contains(&letter) => "",
        _ => return None,
    })
}
