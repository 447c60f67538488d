//! A solver as a user might write it, apart from the model. Each argument switches on a habit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io, mem, thread};

fn has(habit: &str) -> bool {
    env::args().any(|arg| arg == habit)
}

/// The argument that follows `habit`.
fn after(habit: &str) -> Option<String> {
    env::args().skip_while(|arg| arg != habit).nth(1)
}

fn main() {
    if let Some(path) = after("lingers") {
        return linger(&path);
    }
    misbehave();
    let map = read(after("opens"));

    let starts: &[_] = if has("starts-right") { &[(0, 1)] } else { &[(0, 1), (1, 0)] };
    println!("Part 1: {}", least(&map, (1, 3), starts));
    println!("Part 2: {}", least(&map, (4, 10), starts));
}

/// Starts a child that lingers with standard error open, and returns once it has its lock.
fn leave_child(path: &str) {
    let mut child = Command::new(env::current_exe().unwrap());
    let child = child.args(["lingers", path]).stdout(Stdio::piped()).spawn();
    child.unwrap().stdout.unwrap().read_exact(&mut [0]).unwrap();
}

/// Holds a lock on the file for as long as it lives, and writes to it unless it is stopped in time.
fn linger(path: &str) {
    let mut file = fs::File::create(path).unwrap();
    file.lock().unwrap();
    println!("locked");
    thread::sleep(Duration::from_secs(20));
    file.write_all(b"survived").unwrap();
}

/// Reads the file at `path`, or else standard input.
fn read(path: Option<String>) -> Vec<Vec<i32>> {
    let text = match path {
        Some(path) => fs::read_to_string(path).unwrap(),
        None => io::read_to_string(io::stdin()).unwrap(),
    };
    let digits = |row: &str| row.chars().map(|c| c.to_digit(10).unwrap() as i32).collect();
    text.lines().map(digits).collect()
}

fn misbehave() {
    if let Some(path) = after("leaves-child") {
        leave_child(&path);
        panic!("it gives up, so that the trial is short");
    }
    while has("floods") {
        println!("{}", "flood ".repeat(100_000));
    }
    if has("hangs") {
        thread::sleep(Duration::from_secs(60));
    }
}

fn least(map: &[Vec<i32>], (min, max): (i32, i32), starts: &[(i32, i32)]) -> i32 {
    let stops_early = has("stops-early");
    let heat = if has("counts-start") { map[0][0] } else { 0 };
    let mut queue: BinaryHeap<_> =
        starts.iter().map(|&way| Reverse((heat, 0, 0, way, 0))).collect();
    let (height, width) = (map.len() as i32, map[0].len() as i32);
    // For each block and each way, there is a flag for each length of run.
    let mut is_queued = vec![[[false; 11]; 4]; map.len() * map[0].len()];
    while let Some(Reverse((heat, y, x, way, run))) = queue.pop() {
        if (y + 1, x + 1) == (height, width) && (stops_early || run >= min) {
            return heat;
        }
        for (index, next) in [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().enumerate() {
            let (y, x) = (y + next.0, x + next.1);
            let may_turn = run >= min && next != (-way.0, -way.1);
            let is_allowed = if next == way { run < max } else { may_turn };
            if !is_allowed || !(0..height).contains(&y) || !(0..width).contains(&x) {
                continue;
            }
            let run = if next == way { run + 1 } else { 1 };
            // Every way into a block costs the same, so the first is the cheapest.
            if !mem::replace(&mut is_queued[(y * width + x) as usize][index][run as usize], true) {
                queue.push(Reverse((heat + map[y as usize][x as usize], y, x, next, run)));
            }
        }
    }
    -1
}
