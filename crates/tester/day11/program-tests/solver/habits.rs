//! A solver as a user might write it, apart from the model. Each argument switches on a habit.

use std::sync::LazyLock;

static HABITS: LazyLock<Vec<String>> = LazyLock::new(|| std::env::args().collect());

fn has(habit: &str) -> bool {
    HABITS.iter().any(|arg| arg == habit)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let input: Vec<_> = text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();

    let (mut grid, mut total) = (input.clone(), 0);
    let steps = if has("no-limit") { 2000 } else { 100 + usize::from(has("from-zero")) };
    for _ in 0..steps {
        let flashes = step(&mut grid);
        total += flashes;
        if flashes == 100 && has("stops") {
            break;
        }
    }
    println!("{total}");

    if !has("reuses") && !has("goes-on") {
        grid = input;
    }
    let first = if has("goes-on") { 101 } else { usize::from(!has("from-zero")) };
    // Where a real solver would hang, this one saves the tests the wait.
    let last = if has("gives-up") { 1000 } else { 2000 };
    let logs = has("logs");
    let all_flash = |number: &usize| {
        if logs {
            println!("step {number}");
        }
        step(&mut grid) == 100
    };
    let found = (first..last).find(all_flash).map_or(-1, |number| number as i64);
    println!("Part 2: {}", found - i64::from(has("one-less")));
}

fn step(grid: &mut [u8]) -> usize {
    let [straight, wraps, resets, one_pass] = ["straight", "wraps", "resets", "one-pass"].map(has);
    let least = if has("at-9") { 9 } else { 10 };
    let only_diagonals = has("only-diagonals");
    let rows = if has("last-row") { 9 } else { 10 };
    let mut flashed = Vec::new();
    let mut has_flashed = [false; 100];
    grid.iter_mut().for_each(|energy| *energy += 1);
    loop {
        let before = flashed.len();
        for at in 0..100 {
            if grid[at] < least || has_flashed[at] {
                continue;
            }
            has_flashed[at] = true;
            flashed.push(at);
            if resets {
                grid[at] = 0;
            }
            for (dy, dx) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
                if only_diagonals && (dx == 0 || dy == 0) {
                    continue;
                }
                let (y, x) = (at as i32 / 10 + dy, at as i32 % 10 + dx);
                if y < rows && x < 10 && (wraps || y >= 0 && x >= 0) && !(straight && dx * dy != 0)
                {
                    grid[((y + 10) % 10 * 10 + (x + 10) % 10) as usize] += 1;
                }
            }
        }
        if flashed.len() == before || one_pass {
            break;
        }
    }
    if !resets {
        let after_flash = u8::from(has("back-to-1"));
        flashed.iter().for_each(|&at| grid[at] = after_flash);
    }
    flashed.len()
}
