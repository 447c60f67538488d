//! The program of a day that has only functions to solve it.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use snapbox::IntoData;
use snapbox::cmd::Command;

fn day(args: &str) -> Command {
    let test = std::env::current_exe().unwrap();
    let built = test.parent().unwrap().with_file_name("examples");
    Command::new(built.join(format!("stand_in{EXE_SUFFIX}"))).args(args.split_whitespace())
}

fn day_in_parts(args: &str) -> Command {
    day(args).env("IN_PARTS", "1")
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
    assert_eq!(flags, ["--example", "--part", "--help"]);
    day("--json").assert().code(2);
}

#[test]
fn a_day_with_a_year_reads_the_folder_of_its_own_name() {
    let folder = tempfile::tempdir().unwrap();
    let save = |day: &str, text: &str| {
        let inputs = folder.path().join("inputs").join(day);
        fs::create_dir_all(&inputs).unwrap();
        fs::write(inputs.join("input.txt"), text).unwrap();
    };
    let run = || day_in_parts("").current_dir(&folder).assert().success();
    save("day11", "the\n\noctopuses\n");
    run().stdout_eq("Part 1: 2\nPart 2: example\n");
    save("day11-2023", "all the\n\ngalaxies\n");
    run().stdout_eq("Part 1: 3\nPart 2: galaxies\n");
}

#[test]
fn part_1_is_printed_before_part_2_runs() {
    let run = |args| day_in_parts(args).stdin("one paragraph").assert();
    run("-").code(101).stdout_eq("Part 1: 2\n");
    run("- --part 1").success().stdout_eq("Part 1: 2\n");
}

#[test]
fn either_kind_of_day_prints_only_the_part_that_is_asked_for() {
    day("--example --part 2").assert().success().stdout_eq("Part 2: three\n");
    day_in_parts("--example --part 2").assert().success().stdout_eq("Part 2: example\n");
    day_in_parts("--example --part 3").assert().code(2);
}
