//! A static server on loopback, for trying the site.

use crate::Result;
use std::fs::File;
use std::path::{Component, Path};
use tiny_http::{Header, Response, Server};

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}

/// Takes any free port if `port` is busy.
pub fn serve(dist: &Path, port: &str) -> Result {
    let port: u16 = port.parse().map_err(|_| format!("PORT must be a number from 0 to 65535, not {port}"))?;
    let server = Server::http(("127.0.0.1", port)).or_else(|_| Server::http(("127.0.0.1", 0)))?;
    println!("Lady Luck is at http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let asked = request.url().split('?').next().unwrap_or("").trim_start_matches('/');
        let asked = Path::new(asked).join(if asked.is_empty() || asked.ends_with('/') { "index.html" } else { "" });
        let asked = asked.components().as_path();
        let (inside, path) = (asked.components().all(|part| matches!(part, Component::Normal(_))), dist.join(asked));
        let header = Header::from_bytes("Content-Type", content_type(&path)).map_err(|()| "bad header")?;
        // A browser that hangs up early is no reason to stop.
        _ = match (inside && path.is_file()).then(|| File::open(path)) {
            Some(Ok(file)) => request.respond(Response::from_file(file).with_header(header)),
            _ => request.respond(Response::from_string("Not found").with_status_code(404)),
        };
    }
    Ok(())
}
