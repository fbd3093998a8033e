//! The hosted site, from the app in parts; the script that frames load and the one-file build, from the whole app.

use crate::{Result, pages, parts, phrases};
use base64::Engine;
use engine::{Calculator, Lang, Run};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::fs;
use std::io::Write;
use std::path::Path;

const ASSETS: &str = "<meta name=\"lady-luck-assets\" />";
const SCRIPTS: [&str; 4] = ["pages", "picture", "host", "boot"];
const STYLES: [&str; 13] = [
    "theme", "shell", "layout", "embed", "form", "dialog", "report", "table", "chart", "answer", "sheet", "team",
    "print",
];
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

fn minified_script(path: impl AsRef<Path>) -> Result<String> {
    Ok(format!("{}\n", minifier::js::minify(&source(path)?)?))
}

fn minified_style(path: impl AsRef<Path>) -> Result<String> {
    Ok(minifier::css::minify(&source(path)?)?.to_string())
}

fn base64(bytes: &[u8]) -> String {
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

fn packed(bytes: &[u8]) -> Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(base64(&encoder.finish()?))
}

fn public_address() -> Result<String> {
    let address = std::env::var("LADY_LUCK_URL").unwrap_or_default();
    let plain = !address.contains(|c: char| c.is_whitespace() || "\"'<>\\#?".contains(c));
    if address.is_empty() {
        eprintln!("LADY_LUCK_URL is not set, so links copied from the one-file build will work only where it lies.");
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

/// What index.html tells trunk to give wasm-opt.
fn wasm_opt_options() -> Result<String> {
    let page = source("index.html")?;
    let options = page.split_once("data-wasm-opt-params=\"").and_then(|(_, rest)| rest.split('"').next());
    Ok(options.ok_or("index.html has lost its data-wasm-opt-params")?.to_owned())
}

fn part_of(calculator: &Calculator) -> Option<&'static str> {
    if let Run::OnDemand(code) = calculator.run { Some(code.part) } else { None }
}

/// `compiled` holds trunk's output, and `to-split.wasm`, the app as it was compiled for splitting.
pub fn assemble(compiled: &Path, dist: &Path) -> Result {
    let site = public_address()?;
    let catalogue = calculators::l2::catalogue::file();
    let page = phrases::fill(&source(compiled.join("index.html"))?);
    let page: String = page
        .lines()
        .filter(|line| !line.trim().is_empty() && !line.contains("<!--") && !line.contains("data-trunk"))
        .flat_map(|line| [line, "\n"])
        .collect();
    let wasm = fs::read(compiled.join("lady-luck_bg.wasm"))?;
    let glue = minified_script(compiled.join("lady-luck.js"))?;
    let parts = parts::split(&compiled.join("to-split.wasm"), &compiled.join("parts"), &wasm_opt_options()?)?;
    let code =
        SCRIPTS.iter().map(|name| minified_script(format!("src/platform/{name}.js"))).collect::<Result<String>>()?;
    let worker = minified_script("src/platform/service-worker.js")?;
    let style = STYLES.iter().map(|name| minified_style(format!("style/{name}.css"))).collect::<Result<String>>()?;
    if !page.contains(ASSETS) {
        return Err(format!("index.html has lost its {ASSETS}").into());
    }

    let texts = [&page, &glue, &parts.glue, &code, &worker, &style, &site, &catalogue].map(String::as_bytes);
    let programs = [&wasm, &parts.main].into_iter().chain(parts.files.values()).map(Vec::as_slice);
    let digest = programs.chain(texts).fold(Sha256::new(), Digest::chain_update).finalize();
    let id: String = digest[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    let named = |stem: &str, end: &str| format!("{stem}-{id}.{end}");
    let [script_name, framed_name, glue_name, loaders_name] =
        ["app", "framed", "glue", "loaders"].map(|stem| named(stem, "js"));
    let [style_name, wasm_name] = ["css", "wasm"].map(|end| named("app", end));
    let catalogue_name = named("catalogue", "txt");
    // The minifier needs the semicolon that wasm-bindgen leaves out.
    let module = parts.glue.replace(&format!("from \"{}\"", parts::LOADERS), &format!("from \"./{loaders_name}\";"));
    let mut fetched = vec![
        (style_name.clone(), style.clone().into_bytes()),
        (glue_name.clone(), minifier::js::minify(&module)?.to_string().into_bytes()),
        (loaders_name.clone(), parts.loaders().into_bytes()),
        (catalogue_name.clone(), catalogue.clone().into_bytes()),
        (wasm_name.clone(), parts.main),
    ];
    fetched.extend(parts.files.into_iter().map(|(stem, bytes)| (named(&stem, "wasm"), bytes)));
    let files: Vec<&str> =
        fetched.iter().map(|(name, _)| name).chain([&script_name]).map(String::as_str).chain(PUBLIC).collect();
    let part_files =
        |(part, stems): (String, Vec<String>)| (part, stems.iter().map(|stem| named(stem, "wasm")).collect::<Value>());
    let release = json!({
        "id": id,
        "site": site,
        "wasm": wasm_name,
        "glue": glue_name,
        "parts": parts.needs.into_iter().map(part_files).collect::<Value>(),
        "needs": calculators::all().filter_map(|own| Some((own.route, part_of(own)?))).collect::<Value>(),
        "routes": pages::routes().collect::<Value>(),
        "languages": Lang::ALL.map(Lang::code),
        "catalogue": catalogue_name,
        "files": files,
        "messages": phrases::messages(),
    });
    let release = format!("const release = {release};\n");
    let script =
        |bundle: &str| format!("(() => {{\n\"use strict\";\n{release}const bundle = {bundle};\n{code}}})();\n");
    let bundle = json!({ "wasm": packed(&wasm)?, "catalogue": packed(catalogue.as_bytes())?, "style": style });
    let frame = script(&format!("{bundle};\n{glue}"));
    // A frame may be handed the whole app by its page, so it has that app's glue.
    let frame_start = script(&format!("null;\n{glue}"));

    // A sandboxed frame may not fetch, so its page preloads nothing.
    let framed =
        format!("<link rel=\"stylesheet\" href=\"{style_name}\" />\n<script src=\"{framed_name}\" defer></script>");
    // The script is not deferred: it decides whether a written page's example may be painted.
    let hosted = |up: &str, tags: &str| {
        let links = [
            ("stylesheet", style_name.as_str(), ""),
            ("preload", &wasm_name, " as=\"fetch\" crossorigin"),
            ("icon", "icon.svg", ""),
            ("apple-touch-icon", "icon-192.png", ""),
            ("manifest", "manifest.webmanifest", ""),
        ];
        let links =
            links.map(|(kind, name, more)| format!("<link rel=\"{kind}\" href=\"{up}{name}\"{more} />\n")).concat();
        page.replace(ASSETS, &format!("{tags}{links}<script src=\"{up}{script_name}\"></script>"))
    };
    fetched.extend(pages::files(&site, &|up| hosted(up, ""))?);
    let icon = format!(
        "<link rel=\"icon\" href=\"data:image/svg+xml;base64,{}\" />",
        base64(&fs::read(compiled.join("icon.svg"))?)
    );
    let notice =
        format!("<!--\n{}\n{}-->", fs::read_to_string("LICENSE")?, fs::read_to_string("CREDITS.md")?.replace("--", ""));
    let one_file =
        page.replace(ASSETS, &icon).replace("</body>", &format!("<script>{frame}</script>\n{notice}\n</body>"));

    clear(dist)?;
    let written: [(&str, &[u8]); 8] = [
        ("frame.html", &page.replace(ASSETS, &framed).into_bytes()),
        ("index.html", &hosted("", &pages::front_tags(&site)).into_bytes()),
        (&script_name, &script("null").into_bytes()),
        ("service-worker.js", &(release.clone() + &worker).into_bytes()),
        (&framed_name, frame_start.as_bytes()),
        ("frame-start.js", frame_start.as_bytes()),
        ("frame.js", frame.as_bytes()),
        ("lady-luck.html", one_file.as_bytes()),
    ];
    written.into_iter().try_for_each(|(name, bytes)| fs::write(dist.join(name), bytes))?;
    for (name, bytes) in &fetched {
        let path = dist.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)?;
    }
    PUBLIC.into_iter().try_for_each(|name| fs::copy(compiled.join(name), dist.join(name)).map(drop))?;
    COPIED.into_iter().try_for_each(|(from, to)| fs::copy(from, dist.join(to)).map(drop))?;
    println!("Release {id} is in {}", dist.display());
    Ok(())
}
