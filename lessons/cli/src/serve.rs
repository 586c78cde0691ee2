//! `biglab serve`: the site for a classroom. It is served from memory, so no address leads to a real file.

use crate::pack::Site;
use anyhow::{Result, anyhow};
use clap::Args;
use lab::archive::Files;
use std::{
    collections::BTreeMap,
    net::{IpAddr, SocketAddr},
    sync::OnceLock,
    thread,
};
use tiny_http::{Header, Method, Request, Response, ResponseBox, Server};

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    site: Site,
    /// 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The address to listen at; 127.0.0.1 keeps the site to this computer
    #[arg(long, default_value = "0.0.0.0")]
    host: IpAddr,
}

struct Resource {
    bytes: Vec<u8>,
    tag: String,
    /// Thirty laptops share one wireless network, and the engine shrinks to a third.
    gzipped: OnceLock<Vec<u8>>,
}

struct Resources(BTreeMap<String, Resource>);

impl Serve {
    pub fn run(self) -> Result<u8> {
        let Some(files) = self.site.assemble()? else { return Ok(1) };
        let resources = Resources::new(files);
        let server = Server::http((self.host, self.port)).map_err(|error| {
            anyhow!("cannot listen at {} on port {}: {error}; see --port and --host", self.host, self.port)
        })?;
        let port = server.server_addr().to_ip().map_or(self.port, |address| address.port());
        for address in addresses(self.host) {
            let whom = if address.is_loopback() { "On this computer:" } else { "For the class:   " };
            println!("{whom} http://{}/", SocketAddr::new(address, port));
        }
        println!("A browser keeps work by address, so use the same one next time. Ctrl-C stops the server.");
        // A thread for each request, so that one slow download holds up nobody else.
        thread::scope(|scope| {
            for request in server.incoming_requests() {
                let answer = || {
                    let response = resources.respond(&request);
                    // A browser that has gone away needs no answer.
                    request.respond(response).ok()
                };
                thread::Builder::new().spawn_scoped(scope, answer).ok();
            }
        });
        Ok(0)
    }
}

fn addresses(host: IpAddr) -> Vec<IpAddr> {
    if !host.is_unspecified() {
        return vec![host];
    }
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    let mut addresses: Vec<_> = all.filter(|address| address.is_ipv4() == host.is_ipv4()).collect();
    addresses.sort_by_key(|address| !address.is_loopback());
    addresses
}

impl Resources {
    fn new(files: Files) -> Self {
        let resource = |bytes: Vec<u8>| {
            // Weak, since the plain and the compressed form share it.
            let tag = format!("W/\"{:x}-{:08x}\"", bytes.len(), crc32fast::hash(&bytes));
            Resource { bytes, tag, gzipped: OnceLock::new() }
        };
        Self(files.into_iter().map(|(path, bytes)| (format!("/{path}"), resource(bytes))).collect())
    }

    fn respond(&self, request: &Request) -> ResponseBox {
        let has =
            |name, text| request.headers().iter().any(|it| it.field.equiv(name) && it.value.as_str().contains(text));
        let path = request.url().split('?').next().filter(|path| *path != "/").unwrap_or("/index.html");
        if !matches!(request.method(), Method::Get | Method::Head) {
            return Response::empty(405).with_header(header("Allow", "GET, HEAD")).boxed();
        }
        let Some(resource) = self.0.get(path) else {
            return Response::from_string("Not found").with_status_code(404).boxed();
        };
        let is_far = request.remote_addr().is_some_and(|peer| !peer.ip().is_loopback());
        let response = if has("If-None-Match", &*resource.tag) {
            Response::empty(304).boxed()
        } else if is_far && has("Accept-Encoding", "gzip") {
            Response::from_data(resource.gzipped()).with_header(header("Content-Encoding", "gzip")).boxed()
        } else {
            Response::from_data(&*resource.bytes).boxed()
        };
        // The files keep their names from one build to the next, so a browser must ask before it uses its copy.
        let headers = [
            ("Content-Type", content_type(path)),
            ("Cache-Control", "no-cache"),
            ("ETag", &resource.tag),
            ("Vary", "Accept-Encoding"),
            ("X-Content-Type-Options", "nosniff"),
        ];
        let response = response.with_chunked_threshold(usize::MAX);
        headers.into_iter().fold(response, |response, (name, value)| response.with_header(header(name, value)))
    }
}

impl Resource {
    fn gzipped(&self) -> &[u8] {
        self.gzipped.get_or_init(|| {
            let mut compressor = tools::gzip::Compressor::default();
            compressor.write(&self.bytes);
            compressor.finish().to_vec()
        })
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("zip") => "application/zip",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tiny_http::TestRequest;

    #[test]
    fn another_computer_gets_the_file_compressed_if_it_asks() {
        let resources = Resources::new(Files::from([("index.html".into(), vec![b'a'; 10_000])]));
        // These requests are values in memory: no socket is opened.
        let from_afar = || TestRequest::new().with_remote_addr("192.0.2.1:1".parse().unwrap());
        let length = |request: TestRequest| resources.respond(&request.into()).data_length().unwrap();
        assert_eq!(length(from_afar()), 10_000);
        assert!(length(from_afar().with_header(header("accept-encoding", "br, gzip"))) < 100);
    }
}
