//! A release: the hosted site, the scripts that frames load, and the one-file build.

use crate::document::Document;
use crate::packing::{base64, base85, carrier, tightest};
use crate::parts::{MAIN, Parts};
use crate::{Result, pages, phrases};
use engine::{Lang, Listing};
use regex::Regex;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const LIST: &str = "files.txt";
const PUBLIC: [&str; 4] = ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];
const COPIED: [(&str, &str); 6] = [
    ("embed/embed.js", "embed.js"),
    ("embed/mediawiki/Gadget-lady-luck.js", "mediawiki/Gadget-lady-luck.js"),
    ("embed/mediawiki/Gadgets-definition.txt", "mediawiki/Gadgets-definition.txt"),
    ("embed/mediawiki/Template-Lady-Luck.txt", "mediawiki/Template-Lady-Luck.txt"),
    ("LICENSE", "LICENSE"),
    ("CREDITS.md", "CREDITS.md"),
];

fn source(path: impl AsRef<Path>) -> Result<String> {
    Ok(fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.as_ref().display()))?)
}

fn minified_script(script: &str) -> Result<String> {
    Ok(format!("{}\n", minifier::js::minify(script)?))
}

/// The sources that index.html names by this pattern, joined in its order.
fn listed(pattern: &str) -> Result<String> {
    let page = source("index.html")?;
    Regex::new(pattern)?.captures_iter(&page).map(|found| source(&found[1])).collect()
}

fn public_address() -> Result<String> {
    let address = std::env::var("LADY_LUCK_URL").unwrap_or_default();
    let plain = !address.contains(|c: char| c.is_whitespace() || "\"'<>\\#?".contains(c));
    if address.is_empty() {
        eprintln!("LADY_LUCK_URL is not set, so links copied from the one-file build will have no address.");
    } else if !plain || !(address.starts_with("https://") || address.starts_with("http://")) {
        return Err(format!(
            "LADY_LUCK_URL must be a plain http(s) address such as https://example.org/lady-luck/, not {address}"
        )
        .into());
    }
    Ok(address)
}

/// Old releases' files are removed, but only from a folder that holds a release.
fn clear(dist: &Path) -> Result {
    if dist.join("frame.js").exists() {
        fs::remove_dir_all(dist)?;
    }
    Ok(fs::create_dir_all(dist.join("mediawiki"))?)
}

/// The parts that a page needs before it can answer.
fn parts_of(listing: &Listing) -> Vec<&'static str> {
    let catalogues = listing.catalogues.iter().map(|download| download.read.part);
    [listing.code.part].into_iter().chain(catalogues).filter(|part| !part.is_empty()).collect()
}

struct Release {
    /// A hash of all that it is made from.
    id: String,
    /// Its public address, or nothing.
    site: String,
    parts: Parts,
    style: String,
    /// The glue and the app's own scripts.
    code: String,
    worker: String,
}

impl Release {
    fn new(parts: &Path) -> Result<Self> {
        let site = public_address()?;
        let parts = Parts::read(parts)?;
        let style = minifier::css::minify(&listed(r#"href="(style/[a-z-]+\.css)""#)?)?.to_string();
        let code = minified_script(&(parts.glue.clone() + &listed(r#"src="(src/platform/[a-z-]+\.js)""#)?))?;
        let worker = minified_script(&source("src/platform/service-worker.js")?)?;
        let (page, messages) = (Document::bare(String::new()).html(""), phrases::messages().to_string());
        let texts = [&site, &style, &code, &worker, &page, &messages].map(String::as_bytes);
        let digest = parts.files.values().map(Vec::as_slice).chain(texts).fold(Sha256::new(), Digest::chain_update);
        let id = digest.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(Self { id, site, parts, style, code, worker })
    }

    fn wasm_name(&self, stem: &str) -> String {
        format!("{stem}-{}.wasm", self.id)
    }

    fn style_name(&self) -> String {
        format!("app-{}.css", self.id)
    }

    /// The file keeps its name, so that a cached page of an older release still finds a script to start it.
    fn script_address(&self) -> String {
        format!("app.js?{}", self.id)
    }

    /// What the scripts know of the release; see globals.d.ts.
    fn manifest(&self) -> String {
        let module = |stem: &String| match self.parts.packed.get(stem) {
            Some((pack, start, end)) => json!([self.wasm_name(pack), start, end]),
            None => json!(self.wasm_name(stem)),
        };
        let modules: BTreeSet<&String> = self.parts.needs.values().flatten().collect();
        let place = |stem: &String| modules.iter().position(|listed| *listed == stem);
        let places = |stems: &Vec<String>| stems.iter().map(place).collect::<Value>();
        let wasm = self.parts.files.keys().map(|stem| self.wasm_name(stem));
        let manifest = json!({
            "id": self.id,
            "site": self.site,
            "wasm": self.wasm_name(MAIN),
            "style": self.style_name(),
            "modules": modules.iter().copied().map(module).collect::<Value>(),
            "parts": self.parts.needs.iter().map(|(part, stems)| (part, places(stems))).collect::<Value>(),
            "needs": calculators::all().map(|page| (page.route, parts_of(page))).collect::<Value>(),
            "settings": session::storage::place_of_settings(),
            "languages": Lang::ALL.map(Lang::code),
            "files": wasm.chain([self.style_name(), self.script_address()]).chain(PUBLIC.map(String::from)).collect::<Value>(),
            "messages": phrases::messages(),
        });
        format!("const release = {manifest};\n")
    }

    fn script(&self, bundle: &Value) -> String {
        format!("(() => {{\n\"use strict\";\n{}const bundle = {bundle};\n{}}})();\n", self.manifest(), self.code)
    }

    /// Everything that the hosted site fetches, for where nothing can be. The parts pack tighter as one archive, and the
    /// main file has its own so that the app starts without them.
    fn bundle(&self) -> Result<Value> {
        let (mut archives, mut files) = ([Vec::new(), Vec::new()], serde_json::Map::new());
        for (stem, bytes) in &self.parts.files {
            let place = usize::from(stem != MAIN);
            let archive = &mut archives[place];
            files.insert(self.wasm_name(stem), json!([place, archive.len(), archive.len() + bytes.len()]));
            archive.extend(bytes);
        }
        let archives = archives.iter().map(|bytes| tightest(bytes)).collect::<Result<Value>>()?;
        Ok(
            json!({ "archives": archives, "files": files, "unpacker": base85(&self.parts.unpacker), "style": self.style }),
        )
    }

    /// The script is not deferred: it decides whether a written page's example may be painted.
    fn hosted_links(&self, up: &str) -> String {
        let (style, wasm) = (self.style_name(), self.wasm_name(MAIN));
        let links = [
            ("stylesheet", style.as_str(), ""),
            ("preload", &wasm, " as=\"fetch\" crossorigin"),
            ("icon", "icon.svg", ""),
            ("apple-touch-icon", "icon-192.png", ""),
            ("manifest", "manifest.webmanifest", ""),
        ];
        let links = links.map(|(kind, name, more)| format!("<link rel=\"{kind}\" href=\"{up}{name}\"{more} />\n"));
        format!("{}<script src=\"{up}{}\"></script>\n", links.concat(), self.script_address())
    }

    fn index(&self) -> String {
        Document::bare(pages::front_tags(&self.site) + &self.hosted_links("")).html(&self.id)
    }

    /// A sandboxed frame may not fetch, so its page preloads nothing.
    fn frame(&self) -> String {
        let (style, script) = (self.style_name(), self.script_address());
        let links = format!("<link rel=\"stylesheet\" href=\"{style}\" />\n<script src=\"{script}\" defer></script>\n");
        Document::bare(links).html(&self.id)
    }

    fn one_file(&self, script: &str) -> Result<String> {
        let icon = base64(source("public/icon.svg")?.as_bytes());
        let notice = source("LICENSE")? + "\n" + &source("CREDITS.md")?.replace("--", "");
        // The script has the tag in its strings, where it would end the script.
        let script = script.replace("</script", r"<\/script");
        let document = Document {
            end: format!("<script>{script}</script>\n<!--\n{notice}-->\n"),
            ..Document::bare(format!("<link rel=\"icon\" href=\"data:image/svg+xml;base64,{icon}\" />\n"))
        };
        Ok(document.html(&self.id))
    }

    fn files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let (starter, whole) = (self.script(&Value::Null), self.script(&self.bundle()?));
        let texts = [
            (self.style_name(), self.style.clone()),
            ("index.html".into(), self.index()),
            ("frame.html".into(), self.frame()),
            ("lady-luck.html".into(), self.one_file(&whole)?),
            ("service-worker.js".into(), self.manifest() + &self.worker),
            ("app.js".into(), starter.clone()),
            ("frame-start.js".into(), starter),
            ("frame.js".into(), whole),
        ];
        let mut files = Vec::from(texts.map(|(name, text)| (name, text.into_bytes())));
        files.extend(self.parts.files.iter().map(|(stem, bytes)| (self.wasm_name(stem), bytes.clone())));
        let carried = self.parts.files.iter().map(|(stem, bytes)| (self.wasm_name(stem), &bytes[..]));
        for (name, bytes) in carried.chain([(self.style_name(), self.style.as_bytes())]) {
            files.push((format!("{name}.js"), carrier(&name, bytes)?.into_bytes()));
        }
        files.extend(pages::files(&self.site, &self.id, |up| self.hosted_links(up))?);
        Ok(files)
    }
}

/// `parts` is the folder that the app was split into.
pub fn assemble(parts: &Path, dist: &Path) -> Result {
    calculators::load_translations();
    let release = Release::new(parts)?;
    let mut files = release.files()?;
    // From this list the app makes a copy of the site for an edition.
    let names = files.iter().map(|(name, _)| name.as_str()).chain(PUBLIC).chain(COPIED.map(|(_, name)| name));
    let list: String =
        names.chain([LIST]).filter(|name| *name != "sitemap.xml").map(|name| format!("{name}\n")).collect();
    files.push((LIST.to_owned(), list.into_bytes()));
    clear(dist)?;
    for (name, bytes) in files {
        let path = dist.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)?;
    }
    PUBLIC.into_iter().try_for_each(|name| fs::copy(Path::new("public").join(name), dist.join(name)).map(drop))?;
    COPIED.into_iter().try_for_each(|(from, to)| fs::copy(from, dist.join(to)).map(drop))?;
    println!("Release {} is in {}", release.id, dist.display());
    Ok(())
}
