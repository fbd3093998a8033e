//! Which of several files that say different things a server opens.

use super::contents::{Answer, Contents, Doubt};

/// Words in a path that mark a translation, a spare copy, or the rates of paying players.
const MARKS: &str = "en eng english ru rus russian old bak backup backups copy orig original default defaults example \
    sample spare копия старый старое бэкап premium services vip";

fn words(text: &str) -> Vec<String> {
    text.to_lowercase()
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Browsers and Windows number their copies: `rates (2).ini`.
fn is_mark(word: &str) -> bool {
    MARKS.split_whitespace().any(|mark| mark == word) || word.chars().all(|c| c.is_ascii_digit())
}

fn folder_and_name(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// Whether the two have one name, but for the marks of a copy.
pub fn are_namesakes(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|path| {
        let mut words = words(folder_and_name(path).1);
        words.retain(|word| !is_mark(word));
        words
    });
    one == other
}

/// Whether a server would open `path` rather than `other`: it has fewer marks, or its namesake is in a folder under it.
pub fn is_opened_before(path: &str, other: &str) -> bool {
    let [marks, other_marks] = [path, other].map(|path| words(path).iter().filter(|word| is_mark(word)).count());
    let [folder, other_folder] = [path, other].map(|path| folder_and_name(path).0);
    let is_above = other_folder != folder && other_folder.starts_with(folder) && are_namesakes(path, other);
    marks < other_marks || (marks == other_marks && is_above)
}

/// The place of the file that counts, among some that disagree. If their paths do not tell, the owner is asked, and
/// none counts until then.
pub fn choose(paths: &[&str], answers: &[Answer], contents: &mut Contents) -> Option<usize> {
    let is_outranked = |path: &str| paths.iter().any(|other| is_opened_before(other, path));
    let mut rivals: Vec<String> =
        paths.iter().filter(|path| !is_outranked(path)).map(|&path| path.to_owned()).collect();
    rivals.sort();
    let opened = if let [only] = &rivals[..] {
        only.clone()
    } else {
        let doubt = Doubt::Files(rivals);
        contents.ask(doubt.clone());
        answers.iter().find_map(|answer| match answer {
            Answer::File(asked, path) if *asked == doubt => Some(path.clone()),
            _ => None,
        })?
    };
    for path in paths.iter().filter(|path| **path != opened) {
        contents.pass_over(path, &opened);
    }
    paths.iter().position(|path| *path == opened)
}
