//! What a run is given, and what it leaves behind.

use crate::Project;

/// Node writes to a file at once, but drops what is waiting for a pipe when it is told to exit.
#[test]
fn output_goes_to_files() {
    let project = Project::new(&[]);
    let command = "test -f /dev/fd/1 && test -f /dev/fd/2 && echo files >\"$SEEN\"";
    project.report(&format!("{command}; {}", crate::STOP), &[]);
    assert_eq!(project.seen(), "files\n");
}

#[test]
fn braces_in_quoted_code_are_left_alone() {
    let command =
        r#"echo 'seen={}; go()'; cmp - "{}" && sh -c 'test -s "$GRID_FILE"' && echo ours"#;
    assert_eq!(Project::new(&[]).first_output(command, &[]), "seen={}; go()\nours\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_solver_under_timeout_ends_with_its_run() {
    use std::io::Read;

    let project = Project::new(&[]);
    let pipe = project.top.join("seen");
    snapbox::cmd::Command::new("mkfifo").arg(&pipe).assert().success();
    // The pipe closes when the last process that has it open ends.
    let reader = std::thread::spawn(move || {
        let mut text = String::new();
        std::fs::File::open(pipe).unwrap().read_to_string(&mut text).unwrap();
        text
    });
    let hangs = "exec >\"$SEEN\"; echo started; kill -INT $0; sleep 20; echo survived";
    project.report(&format!("timeout 60 sh -c '{hangs}' $PPID; true"), &[]);
    assert_eq!(reader.join().unwrap(), "started\n");
}
