//! Nothing that honours the proxy variables gets out. The site is a mock on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use snapbox::cmd::Command;

use crate::{Project, assert_has, example_program, solver};

/// Gives its address, and the requests that reach it.
fn mock_site() -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            sender.send(BufReader::new(&stream).lines().next().unwrap().unwrap()).unwrap();
            stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
        }
    });
    (address, requests)
}

#[test]
fn a_solver_that_submits_is_refused_and_judged_by_what_it_prints() {
    let (site, requests) = mock_site();
    let submitter = example_program("submitter");
    Command::new(&submitter).arg(&site).env_remove("http_proxy").assert().success();
    assert_eq!(requests.try_iter().count(), 1);

    let project = Project::new(&[]);
    let submits = format!("'{}' {site}", submitter.display());
    let trial = project.trial(&format!("{} && {submits}", solver("counts-start")));
    let trial = trial.env("NO_PROXY", "127.0.0.1").env("http_proxy", format!("http://{site}"));
    let report = project.report_of(trial.arg("--json"));
    assert_has(&report, &["\"wrong\""]);
    assert_eq!(report.matches("it tried to reach 127.0.0.1, and was refused").count(), 1);

    let build_downloads = format!("{submits} && {}", solver(""));
    assert_has(&project.report(&build_downloads, &[]), &["run the command once by hand"]);
    assert_eq!(requests.try_iter().count(), 0);
}

#[test]
fn every_usual_variable_names_our_proxy() {
    let names = "http_proxy https_proxy all_proxy HTTP_PROXY HTTPS_PROXY ALL_PROXY";
    let command = format!("for name in {names}; do printenv $name; done; echo $NODE_USE_ENV_PROXY");
    let seen = Project::new(&[]).first_output(&command, &["--in-place"]);
    assert_eq!(seen.matches("http://127.0.0.1:").count(), 6, "{seen}");
    assert!(seen.ends_with("\n1\n"), "{seen}");
}

#[test]
fn a_command_that_asks_to_submit_is_not_run() {
    let project = Project::new(&[]);
    let report = project.report("touch \"$OWN/ran\"; echo solve 17 --submit 1", &[]);
    assert_has(&report, &["error: the command has --submit"]);
}
