//! A proxy that refuses everything, so that a solver cannot submit its answers to our grids.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result};
use common::sanitise;

const REFUSAL: &str = "HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
/// The line that names the host is far shorter.
const MAX_LINE_BYTES: u64 = 10_000;

/// It listens until the program ends.
pub struct Proxy {
    pub url: String,
    /// The hosts that the command has asked for.
    pub hosts: Vec<String>,
    asked_for: Receiver<String>,
}

impl Proxy {
    pub fn start() -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            .context("cannot open the local port that keeps the solver off the network")?;
        let url = format!("http://{}", listener.local_addr()?);
        let (sender, asked_for) = mpsc::channel();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let sender = sender.clone();
                thread::spawn(move || refuse(&stream, &sender));
            }
        });
        Ok(Self { url, hosts: Vec::new(), asked_for })
    }

    /// A host that has been asked for, and that this has not given before.
    pub fn next_new_host(&mut self) -> Option<String> {
        let host = self.asked_for.try_iter().find(|host| !self.hosts.contains(host))?;
        self.hosts.push(host.clone());
        Some(host)
    }
}

fn refuse(mut stream: &TcpStream, asked_for: &Sender<String>) -> io::Result<()> {
    let mut request = String::new();
    BufReader::new(stream.take(MAX_LINE_BYTES)).read_line(&mut request)?;
    if let Some(host) = host_in(&request) {
        // This fails only once the trial is over.
        let _ = asked_for.send(sanitise(host));
    }
    stream.write_all(REFUSAL.as_bytes())
}

/// A request starts like `CONNECT host:443 HTTP/1.1` or `POST http://host/path HTTP/1.1`. Only the
/// host is taken, since the rest may hold a password or an answer.
fn host_in(request: &str) -> Option<&str> {
    let target = request.split_whitespace().nth(1)?;
    let address = target.trim_start_matches("http://").split(['/', '?']).next()?;
    let address = address.rsplit('@').next()?;
    let host = address.rsplit_once(':').map_or(address, |(host, _port)| host);
    (!host.is_empty()).then_some(host)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_of_a_request_is_kept_but_its_host() {
        for (request, host) in [
            ("CONNECT site.invalid:443 HTTP/1.1\r\n", Some("site.invalid")),
            ("POST http://me:secret@site.invalid/day/17?answer=94 HTTP/1.1", Some("site.invalid")),
            ("GET / HTTP/1.1", None),
            ("", None),
        ] {
            assert_eq!(host_in(request), host);
        }
    }
}
