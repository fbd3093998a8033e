//! The edition that the site is, from the file beside it.

use crate::platform;
use engine::edition;

/// Waits only for the file's first line.
pub async fn notice_edition() {
    edition::set_for_site(platform::edition_head().await.map(|line| session::edition::of_site(&line)));
}

/// False if the download fails. A site that is no edition needs none.
pub async fn fetch_edition_tables() -> bool {
    let Some(edition) = edition::of_site().filter(|edition| edition.tables.get().is_none()) else { return true };
    let Some(text) = platform::edition_text().await else { return false };
    _ = edition.tables.set(session::edition::read_tables(&text));
    true
}
