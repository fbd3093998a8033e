//! Finding a name by part of it.

/// Whether `text` holds every word of `query`, whatever the case.
pub fn search(query: &str, text: &str) -> bool {
    let folded = |text: &str| text.to_lowercase().replace('ё', "е");
    let text = folded(text);
    folded(query).split(' ').all(|word| text.contains(word))
}
