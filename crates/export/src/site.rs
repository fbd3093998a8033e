//! Where shared links point.

use engine::{Lang, Say, say};

/// An address that is safe in every export: http or https, with no hash, spaces or markup.
pub fn public_address(typed: &str) -> Option<String> {
    let address = typed.trim().split(['#', '?']).next()?;
    let rest = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))?;
    let safe = |c: char| (!c.is_ascii() && !c.is_whitespace()) || c.is_ascii_alphanumeric() || "-._~/:%@+".contains(c);
    let folder = if address.ends_with('/') || address.ends_with(".html") { "" } else { "/" };
    (!rest.is_empty() && !rest.starts_with('/') && rest.chars().all(safe)).then(|| [address, folder].concat())
}

/// The longest message that Discord sends whole.
const LONGEST_LINK: usize = 2000;

pub fn length_warning(link: &str) -> Say {
    say!(
        "This link has {0} characters, and some messengers cut one after {1}. Send it as a file.",
        link.len(),
        LONGEST_LINK
    )
    .only_if(link.len() > LONGEST_LINK)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The page's own address, without its hash.
    pub own: String,
    /// Set by whoever built the site.
    pub built_in: String,
    /// Set by the player, and preferred.
    pub typed: String,
    /// Each has a page of its own in each language.
    pub routes: Vec<&'static str>,
}

/// Where a route's own page is, from the site's folder.
pub fn page_folder(route: &str, lang: Lang) -> String {
    [lang.code(), route].iter().filter(|part| !part.is_empty()).map(|part| format!("{part}/")).collect()
}

/// A calculator's own page, whose preview names it. The one-file build has only itself.
fn page_of(address: String, route: &str, lang: Lang) -> String {
    match address.strip_suffix("index.html") {
        // Such a host may have no index for a folder.
        Some(folder) => format!("{folder}{}index.html", page_folder(route, lang)),
        None if address.ends_with('/') => address + &page_folder(route, lang),
        None => address,
    }
}

impl Site {
    /// The site's address, from that of any of its pages: people paste their address bar.
    fn front_page(&self, typed: &str) -> Option<String> {
        let address = public_address(typed)?;
        let (folder, file) = match address.rsplit_once('/')? {
            (folder, "") => (format!("{folder}/"), ""),
            (folder, "index.html" | "frame.html") => (format!("{folder}/"), "index.html"),
            _ => return Some(address),
        };
        let above =
            |route: &str, lang| folder.strip_suffix(&page_folder(route, lang)).filter(|rest| rest.ends_with('/'));
        // A site may itself lie in a folder called `ru`. Then this is its address, or its builder has said so.
        let is_known_site = folder == self.own.trim_end_matches("index.html")
            || public_address(&self.built_in).is_some_and(|built_in| built_in == address);
        let site = Lang::ALL.into_iter().find_map(|lang| {
            let front = above("", lang).filter(|_| !is_known_site);
            self.routes.iter().find_map(|route| above(route, lang)).or(front)
        });
        Some(site.unwrap_or(&folder).to_owned() + file)
    }

    fn configured(&self) -> Option<String> {
        self.front_page(&self.typed).or_else(|| self.front_page(&self.built_in))
    }

    /// Empty if all that is known is a path on the player's disk, which is nobody else's business.
    pub fn address(&self) -> String {
        let is_on_the_web = ["https://", "http://"].iter().any(|scheme| self.own.starts_with(scheme));
        self.configured().unwrap_or_else(|| if is_on_the_web { self.own.clone() } else { String::new() })
    }

    /// A route's page, for somebody else.
    pub fn page(&self, route: &str, lang: Lang) -> String {
        page_of(self.address(), route, lang)
    }

    /// A route's page, for this browser to open.
    pub fn page_to_open(&self, route: &str, lang: Lang) -> String {
        page_of(self.configured().unwrap_or_else(|| self.own.clone()), route, lang)
    }

    pub fn warning(&self) -> Say {
        if self.address().is_empty() {
            return say!(
                "No public address is set, so a link has only its ending, to be put after the address of any Lady \
                 Luck. Set one in the Export or Embed window."
            );
        }
        let is_local = ["//localhost", "//127.", "//192.168."].iter().any(|host| self.own.contains(host));
        say!(
            "No public address is set, so links will work only on this computer. Set one in the Export or Embed \
             window."
        )
        .only_if(is_local && self.configured().is_none())
    }
}
