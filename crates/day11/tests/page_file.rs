//! The file that `--html` writes, on either day. No file of the user's may be lost to it.

use std::fs;
use std::path::Path;

use snapbox::cmd::{Command, cargo_bin};
use snapbox::dir::DirRoot;

const SMALL: &str = "11111\n19991\n19191\n19991\n11111\n";

fn day11(args: &str) -> Command {
    Command::new(cargo_bin!("day11")).args(args.split_whitespace())
}

/// How a page of format version 1 starts.
#[cfg(unix)]
const FIRST_RELEASE: &str = r#"<!doctype html>
<html lang="en" data-day="11">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta
      http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"
    />
    <link rel="icon" href="data:," />
    <title>Dumbo Octopus</title>
"#;

fn in_new_folder(test: impl FnOnce(&Path)) {
    test(DirRoot::mutable_temp().unwrap().path().unwrap());
}

#[test]
fn a_page_never_replaces_the_input() {
    in_new_folder(|folder| {
        fs::write(folder.join("in.txt"), SMALL).unwrap();
        fs::hard_link(folder.join("in.txt"), folder.join("link.html")).unwrap();
        for page in ["in.txt", "./in.txt", "link.html"] {
            let run = day11("in.txt --html").arg(page).current_dir(folder).assert();
            run.code(1).stdout_eq("").stderr_eq("error: [..] it is the input, [..]\n");
        }
        assert_eq!(fs::read_to_string(folder.join("in.txt")).unwrap(), SMALL);
    });
}

#[test]
fn a_grid_too_large_for_a_page_is_refused_before_any_work() {
    in_new_folder(|folder| {
        let run =
            day11("- --html page.html").stdin("1".repeat(62_502)).current_dir(folder).assert();
        run.code(1).stdout_eq("").stderr_eq("error: [..] a page holds 62500 cells[..]\n");
        assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
    });
}

#[test]
fn only_a_page_or_an_empty_file_is_replaced() {
    in_new_folder(|folder| {
        fs::write(folder.join("mine.txt"), SMALL).unwrap();
        let meant = "...\nerror: [..] no page of ours, [..] run: day11 mine.txt --html page.html\n";
        day11("--html mine.txt")
            .current_dir(folder)
            .assert()
            .code(1)
            .stdout_eq("")
            .stderr_eq(meant);
        assert_eq!(fs::read_to_string(folder.join("mine.txt")).unwrap(), SMALL);

        fs::write(folder.join("page"), "").unwrap();
        for input in ["--example", "mine.txt"] {
            let run = day11(input).args(["--html", "page"]).current_dir(folder).assert();
            run.success().stderr_eq("note: wrote page; open it in a browser\n");
        }
        assert!(fs::read_to_string(folder.join("page")).unwrap().contains("mine.txt"));
        assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
    });
}

#[test]
fn a_page_that_the_user_wrote_stays() {
    in_new_folder(|folder| {
        let own = "<!doctype html>\n<html lang=\"en\">\n<title>Dumbo Octopus</title>\n";
        fs::write(folder.join("index.html"), own).unwrap();
        let run = day11("--html index.html").current_dir(folder).assert();
        run.code(1).stderr_eq("...\nerror: [..] no page of ours, [..]: name a new file\n");
        assert_eq!(fs::read_to_string(folder.join("index.html")).unwrap(), own);
    });
}

#[cfg(unix)]
#[test]
fn a_page_keeps_its_permissions_and_a_read_only_one_stays() {
    use std::os::unix::fs::PermissionsExt;
    in_new_folder(|folder| {
        let page = folder.join("page.html");
        for (mode, status) in [(0o600, 0), (0o400, 1)] {
            fs::write(&page, FIRST_RELEASE).unwrap();
            fs::set_permissions(&page, fs::Permissions::from_mode(mode)).unwrap();
            day11("--example --html").arg(&page).assert().code(status);
            assert_eq!(page.metadata().unwrap().permissions().mode() & 0o777, mode);
            assert_eq!(fs::read_to_string(&page).unwrap() == FIRST_RELEASE, status == 1);
        }
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_log_on_standard_output_is_not_replaced() {
    in_new_folder(|folder| {
        let log = folder.join("log");
        fs::write(&log, "so far\n").unwrap();
        let mut process = std::process::Command::new(cargo_bin!("day11"));
        process.args(["--example", "--html", "/dev/stdout"]);
        process.stdout(fs::File::options().append(true).open(&log).unwrap());
        assert_eq!(process.output().unwrap().status.code(), Some(1));
        assert_eq!(fs::read_to_string(log).unwrap(), "so far\n");
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_that_takes_no_file_is_reported_before_any_work() {
    // Not even root can make a file there.
    let run = day11("--example --html /proc/page.html").assert();
    run.code(1).stdout_eq("").stderr_eq("error: [..] no file can be made in its folder: [..]\n");
}
