//! The program of a day that has only a function to solve it.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use snapbox::IntoData;
use snapbox::cmd::Command;

fn day(args: &str) -> Command {
    let test = std::env::current_exe().unwrap();
    let built = test.parent().unwrap().with_file_name("examples");
    Command::new(built.join(format!("stand_in{EXE_SUFFIX}"))).args(args.split_whitespace())
}

#[test]
fn it_solves_the_saved_input_or_else_the_example() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args| day(args).current_dir(&folder).assert().success();
    run("")
        .stdout_eq("Part 1: 3\nPart 2: three\n")
        .stderr_eq("note: solving the worked example; [..] inputs/day99/input.txt [..]\n...");

    let inputs = folder.path().join("inputs/day99");
    fs::create_dir_all(&inputs).unwrap();
    fs::write(inputs.join("input.txt"), "my own\n").unwrap();
    run("").stdout_eq("Part 1: 2\nPart 2: my own\n");
    run("--example").stdout_eq("Part 1: 3\nPart 2: three\n");
}

#[test]
fn the_function_gets_the_same_text_however_it_was_saved() {
    let utf16 = "\u{feff}a\r\n\r\nb\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"a\n\nb".to_vec(), b"a\r\n\r\nb\r\n".to_vec(), b"a\r\rb\r".to_vec(), utf16] {
        day("-").stdin(bytes).assert().success().stdout_eq("Part 1: 2\nPart 2: b\n");
    }
}

#[test]
fn a_picture_starts_on_its_own_line_and_steers_no_terminal() {
    let run = day("-").stdin(" # \n#\x1b\n").assert();
    run.success().stdout_eq("Part 1: 2\nPart 2:\n #\n#\\u{1b}\n".raw());
}

#[test]
fn an_error_names_the_input_and_the_cause() {
    let causes: [(&[u8], &str); 4] = [
        (b"", "it is empty[..]\n"),
        (b"Please log in to get your puzzle input.\n", "it is the site's log-in notice[..]\n"),
        (b"a\nb\xff\n", "line 2, column 2: this is not UTF-8 text[..]\n...\n"),
        (b"!\x1b", "cannot solve ![..]u{1b}\n"),
    ];
    for (bytes, cause) in causes {
        let run = day("-").stdin(bytes).assert();
        run.code(1).stdout_eq("").stderr_eq(format!("error: standard input: {cause}"));
    }
}

#[test]
fn it_offers_no_flag_that_it_lacks() {
    let help = String::from_utf8(day("--help").output().unwrap().stdout).unwrap();
    assert!(help.contains("Usage: day99 [OPTIONS] [INPUT]"), "{help}");
    let flags: Vec<&str> = help.split_whitespace().filter(|word| word.starts_with("--")).collect();
    assert_eq!(flags, ["--example", "--help"]);
    day("--json").assert().code(2);
}
