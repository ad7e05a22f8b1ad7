//! The names in a model: as text, in patterns and in messages.

use std::borrow::Cow;

use percent_encoding::percent_encode_byte;

/// Whether `name` is `pattern`, or fits it with any run of characters for each `*` and any one for each `?`.
///
/// ```
/// assert!(tensen::asset::matches("Wheel*.00?", "Wheel_front.001"));
/// assert!(!tensen::asset::matches("Wheel", "Wheels"));
/// ```
pub fn matches(pattern: &str, name: &str) -> bool {
    let (mut pattern, mut name) = (pattern.chars(), name.chars());
    // Where to go on from if the last star has to take one more character.
    let mut star = None;
    loop {
        let wanted = pattern.next();
        if wanted == Some('*') {
            star = Some((pattern.clone(), name.clone()));
            continue;
        }
        match (wanted, name.next()) {
            (None, None) => return true,
            (Some(wanted), Some(found)) if wanted == found || wanted == '?' => {}
            _ => {
                let Some((after, rest)) = &mut star else { return false };
                if rest.next().is_none() {
                    return false;
                }
                (pattern, name) = (after.clone(), rest.clone());
            }
        }
    }
}

/// Things that a user may choose by index or name, for a message.
pub(super) fn listed<'a>(names: impl Iterator<Item = &'a String>) -> String {
    let entry =
        |(i, name): (usize, &String)| if name.is_empty() { i.to_string() } else { format!("{i} {name:?}") };
    let entries: Vec<_> = names.enumerate().map(entry).collect();
    if entries.is_empty() { "none".into() } else { entries.join(", ") }
}

/// `bytes` as text. Those that are not UTF-8 are percent-encoded, so that different names stay different.
pub(super) fn text(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|&byte| percent_encode_byte(byte)));
    }
    text.into()
}

/// What is left of a name when letter case is forgotten, and that exporters write `_` for a space.
pub(super) fn loose(name: &[u8]) -> Vec<u8> {
    let lower = str::from_utf8(name).map_or_else(|_| name.to_vec(), |text| text.to_lowercase().into());
    lower.iter().map(|&byte| if byte == b' ' { b'_' } else { byte.to_ascii_lowercase() }).collect()
}
