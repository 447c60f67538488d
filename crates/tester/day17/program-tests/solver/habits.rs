//! A solver as a user might write it, apart from the model. Each argument switches on a habit.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::time::Duration;
use std::{env, fs, io, process, thread};

fn has(habit: &str) -> bool {
    env::args().any(|arg| arg == habit)
}

/// The argument that follows `habit`.
fn after(habit: &str) -> Option<String> {
    env::args().skip_while(|arg| arg != habit).nth(1)
}

fn main() {
    if has("sleeps") {
        thread::sleep(Duration::from_secs(2));
        return misbehave(&[]);
    }
    if let Some(path) = after("asserts-on") {
        assert_eq!(least(&read(Some(path)), (1, 3), &[(0, 1), (1, 0)]), 102);
    }
    if let Some(path) = after("first-solves") {
        println!("Example: {}", least(&read(Some(path)), (1, 3), &[(0, 1), (1, 0)]));
    }
    // A real solver has the path in its source, where the command does not show it.
    let path = if has("opens-hidden") { env::var("HIDDEN_PATH").ok() } else { after("opens") };
    let map = read(path);
    let second_map = after("part-2-opens").map_or(map.clone(), |path| read(Some(path)));
    misbehave(&map);
    if has("prints-100") {
        return println!("Part 1: 100");
    }
    if has("prints-nothing") {
        return;
    }

    let skew = after("adds").map_or(0, |number| number.parse().unwrap());
    let skew = if has("only-large") && map.len() < 100 { 0 } else { skew };
    let starts: &[_] = if has("starts-right") { &[(0, 1)] } else { &[(0, 1), (1, 0)] };
    let one = least(&map, (1, 3), starts) + skew;
    let two = least(&second_map, (4, 10), starts) + skew;
    assert!(!has("only-asserts") || (one, two) == (1, 2), "assertion failed");
    let one = if has("muddled") && map.len() > 100 { two } else { one };
    println!("Part 1: {one}\nPart 2: {two}");
    if let Some(path) = after("leaves-child") {
        // The child keeps the output open, and would write its file soon after this process ends.
        let habits = ["sleeps", "scribbles", &path];
        let child = process::Command::new(env::current_exe().unwrap())
            .args(habits)
            .stdin(process::Stdio::null())
            .spawn();
        drop(child.unwrap());
    }
    if has("waits") {
        thread::sleep(Duration::from_secs(60));
    }
}

/// Reads the file at `path`, or else standard input.
fn read(path: Option<String>) -> Vec<Vec<i32>> {
    let text = match path {
        Some(path) => fs::read_to_string(path).unwrap(),
        None => io::read_to_string(io::stdin()).unwrap(),
    };
    let mut rows: Vec<_> = text.split(if has("splits-crlf") { "\r\n" } else { "\n" }).collect();
    if has("drops-last") {
        rows.pop();
    } else if !has("keeps-last") {
        rows.retain(|row| !row.is_empty());
    }
    let digits = |row: &&str| row.chars().map(|c| c.to_digit(10).unwrap() as i32).collect();
    rows.iter().map(digits).collect()
}

fn misbehave(map: &[Vec<i32>]) {
    assert!(!has("needs-141") || map.len() == 141, "an index is out of range");
    if let Some(path) = after("scribbles") {
        fs::write(path, "scribble").unwrap();
    }
    assert!(!has("crashes") || map[0][1] != 9, "a nine \x1b[2J beside the start");
    while has("floods") {
        println!("{}", "flood ".repeat(100_000));
    }
    if has("hangs") {
        thread::sleep(Duration::from_secs(60));
    }
}

fn least(map: &[Vec<i32>], (min, mut max): (i32, i32), starts: &[(i32, i32)]) -> i32 {
    let habits =
        ["forgets-run", "stops-early", "stops-late", "reverses", "never-up", "counts-start"];
    let [forgets_run, stops_early, stops_late, reverses, never_up, counts_start] = habits.map(has);
    max += i32::from(has("runs-long"));
    let (heat, run) = (if counts_start { map[0][0] } else { 0 }, i32::from(has("run-from-1")));
    let mut queue: BinaryHeap<_> =
        starts.iter().map(|&way| Reverse((heat, 0, 0, way, run))).collect();
    let (mut seen, size) = (HashSet::new(), (map.len() as i32, map[0].len() as i32));
    while let Some(Reverse((heat, y, x, way, run))) = queue.pop() {
        if (y + 1, x + 1) == size && (stops_early || run >= min + i32::from(stops_late)) {
            return heat;
        }
        if !seen.insert((y, x, way, if forgets_run { 0 } else { run })) {
            continue;
        }
        for next in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let (y, x) = (y + next.0, x + next.1);
            let may_turn = run >= min && (reverses || next != (-way.0, -way.1));
            let is_allowed =
                if next == way { run < max } else { may_turn && !(never_up && next.0 < 0) };
            if is_allowed && (0..size.0).contains(&y) && (0..size.1).contains(&x) {
                let run = if next == way { run + 1 } else { 1 };
                queue.push(Reverse((heat + map[y as usize][x as usize], y, x, next, run)));
            }
        }
    }
    -1
}
