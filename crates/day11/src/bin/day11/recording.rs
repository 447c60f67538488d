//! What the page plays: every wave of every step, up to the last that matters.

use app::Page;
use day11::{Cascade, Fate, Grid, Method, Simulation};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::options::DAY;
use crate::solve::Part1;
use crate::text;

pub const MAX_CELLS: usize = 250 * 250;
const MAX_BYTES: usize = 8_000_000;
/// The way to a later checkpoint is recorded only up to the end of the first lap.
const MAX_REPEATED_STEPS: u64 = 10_000;

const MODULES: &[(&str, &str)] = &[
    ("day11/cavern.js", include_str!("../../../page/cavern.js")),
    ("day11/chart.js", include_str!("../../../page/chart.js")),
    ("day11/recording.js", include_str!("../../../page/recording.js")),
    ("day11/scene.js", include_str!("../../../page/scene.js")),
];

/// A page always shows both parts.
pub fn page(grid: &Grid, checkpoint: u64, part1: &Part1, fate: Fate) -> Page {
    let reached_checkpoint = part1.is_ok().then_some(checkpoint);
    let (in_step, cycle, end) = match fate {
        Fate::InStep(step) => (Some(step), None, step),
        Fate::Never(cycle) => (None, Some(cycle), cycle.start + cycle.length),
        Fate::Undecided(spent) => (None, None, spent.steps),
    };

    let landmarks = [reached_checkpoint, in_step].into_iter().flatten().sorted().collect_vec();
    // Once they are in step, all flash every tenth step.
    let lap = in_step.map(|_| 10).or(cycle.map(|cycle| cycle.length));
    let skips_laps = lap.is_some() && reached_checkpoint > Some(MAX_REPEATED_STEPS.max(end + 10));
    let last = if skips_laps {
        in_step.map_or(end, |step| step + 10)
    } else {
        end.max(reached_checkpoint.unwrap_or(0))
    };
    let (steps, cut_at) = record(grid, last, &landmarks);

    // A step can be too large for a JavaScript number.
    let recording = json!({
        "part1": text::answer(part1),
        "part2": fate.to_string(),
        "checkpoint": checkpoint.to_string(),
        "inStep": in_step.map(|step| step.to_string()),
        "cycle": cycle.map(|cycle| json!({ "start": cycle.start, "length": cycle.length })),
        "skippedLap": lap.filter(|_| skips_laps && cut_at.is_none()),
        "steps": steps,
    });
    let notice = format!("the recording is cut short at {} MB", MAX_BYTES / 1_000_000);
    let cut = cut_at.map(|step| format!("{notice}, after step {step} of {last}"));
    Page {
        day: DAY,
        title: "Dumbo Octopus",
        panel: include_str!("../../../page/panel.html"),
        style: include_str!("../../../page/style.css"),
        modules: MODULES,
        recording,
        cut: cut.or(skips_laps.then(|| {
            format!("the recording skips the laps between step {last} and step {checkpoint}")
        })),
    }
}

/// The steps up to `last`. If those are too many: the first ones and the `landmarks`, and the step
/// after which the rest are left out.
fn record(grid: &Grid, last: u64, landmarks: &[u64]) -> (Vec<Value>, Option<u64>) {
    let mut simulation = Simulation::new(grid, Method::Tuned).max_steps(u64::MAX);
    let mut steps = vec![json!(["0", 0, "0", difference(&[], &frame(grid))])];
    let mut bytes = 0;
    while simulation.step() < last && bytes < MAX_BYTES {
        let next = simulation.step() + 1;
        let step = record_step(&mut simulation, next);
        bytes += step.to_string().len();
        steps.push(step);
    }
    let cut_at = (simulation.step() < last).then_some(simulation.step());
    for &landmark in landmarks {
        if landmark > simulation.step() {
            steps.push(record_step(&mut simulation, landmark));
        }
    }
    (steps, cut_at)
}

/// `[step, flashes, total, frames]`, with a frame for each wave and one for the step's end.
fn record_step(simulation: &mut Simulation, step: u64) -> Value {
    let mut grid_after = |step| {
        simulation.go_to(step).expect("the recording has no budget to run out of");
        simulation.grid()
    };
    let (before, after) = (grid_after(step - 1), grid_after(step));
    let waves = Cascade::new(&before).map(|wave| {
        let symbol = |&energy: &u8| if energy > 9 { b'+' } else { b'0' + energy };
        let mut frame: Vec<u8> = wave.energies.iter().map(symbol).collect();
        wave.flashing.iter().for_each(|&octopus| frame[before.offset(octopus)] = b'*');
        frame
    });

    let frames = [Vec::new()].into_iter().chain(waves).chain([frame(&after)]);
    let changes = frames.tuple_windows().map(|(old, new)| difference(&old, &new)).join(" ");
    let total = simulation.total_flashes().to_string();
    json!([step.to_string(), simulation.flashes(), total, changes])
}

/// A frame has a symbol for each octopus: its energy, `*` as it flashes, or `+` once it has.
fn frame(grid: &Grid) -> Vec<u8> {
    grid.cells().iter().map(|energy| b'0' + energy).collect()
}

/// The symbols that changed. Between them, letters count the unchanged ones in base 26.
fn difference(previous: &[u8], frame: &[u8]) -> String {
    let (mut text, mut unchanged) = (String::new(), 0_usize);
    for (index, &symbol) in frame.iter().enumerate() {
        if previous.get(index) == Some(&symbol) {
            unchanged += 1;
            continue;
        }
        for place in (0..unchanged.checked_ilog(26).map_or(0, |log| log + 1)).rev() {
            text.push(char::from(b'a' + (unchanged / 26_usize.pow(place) % 26) as u8));
        }
        text.push(char::from(symbol));
        unchanged = 0;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_counts_what_it_skips() {
        let mut frame = [b'1'; 40];
        (frame[0], frame[3], frame[31]) = (b'*', b'2', b'+');
        assert_eq!(difference(&[b'1'; 40], &frame), "*c2bb+");
    }
}
