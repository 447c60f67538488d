//! A wrong step, and how it is shown: the three grids side by side, and one octopus in words.

use std::ops::Range;

use itertools::Itertools;

use super::step::Energies;
use common::Position;

/// Three grids of this side fit a terminal. Of a larger one, only a part is shown.
const SHOWN_SIDE: usize = 10;
const LINE_WIDTH: usize = 100;

/// Adds colour to an energy that differs.
pub type Paint<'a> = &'a dyn Fn(&str) -> String;

/// The first printed grid that is wrong. At least one octopus differs.
pub struct Wrong {
    pub step: usize,
    /// The last right step and its grid. It is the step before, unless that was not printed.
    pub last_right: usize,
    pub before: Energies,
    pub right: Energies,
    pub printed: Energies,
    /// Whether its energies ran together, so that they may be split in the wrong places.
    pub is_joined: bool,
    /// Whether a right solver could print it before the step is over, and nothing after it tells.
    pub is_doubtful: bool,
}

/// How likely a wrong octopus is to only follow from another. The fields count in their order, and
/// the octopus with the lowest rank is explained.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    settling_wave: usize,
    /// A flash too many or too few spoils its neighbours, so it comes before them.
    flashes_as_it_should: bool,
    is_far_from_flashing: bool,
    wrong_flashes_near: usize,
}

impl Wrong {
    /// The octopuses whose energy is wrong, row by row.
    pub fn differences(&self) -> Vec<Position> {
        self.right.positions().filter(|&at| self.differs(at)).collect()
    }

    /// The three grids and the story of one octopus, with no line break at the end.
    pub fn explanation(&self, paint: Paint) -> String {
        let octopus = self.first_to_go_wrong();
        let mut words = if self.step == self.last_right + 1 {
            self.story_of(octopus)
        } else {
            format!(
                "The {} steps between the first grid and yours are not all printed. Print the grid \
                 after every step to see which one goes wrong first.",
                self.step - self.last_right
            )
        };
        if self.is_joined {
            words +=
                " Your energies run together, so print a space between them to be sure of this.";
        }
        if self.is_doubtful {
            words += " But a right step passes through this grid: if you print it before the step \
                is over, print it at the end instead.";
        }
        format!("{}\n\n{}", self.side_by_side(octopus, paint), wrap(&words))
    }

    /// Whether those that flashed in the step before get nothing from their neighbours, and all the
    /// others are right.
    pub fn leaves_out_last_flashes(&self) -> bool {
        let fits =
            |at| if self.before[at] == 0 { self.printed[at] <= 1 } else { !self.differs(at) };
        let is_too_low = |at| self.printed[at] < self.right[at];
        self.last_right > 0
            && self.step == self.last_right + 1
            && self.right.positions().all(fits)
            && self.differences().into_iter().all(is_too_low)
    }

    fn differs(&self, at: Position) -> bool {
        self.printed[at] != self.right[at]
    }

    fn flashes(&self, at: Position) -> bool {
        self.right[at] == 0
    }

    /// The wrong octopus whose energy is settled by the earliest wave. Later ones may only follow
    /// from it.
    fn first_to_go_wrong(&self) -> Position {
        let mut wave_of = vec![0; self.right.cells().len()];
        let (waves, _) = super::step::take_step(&self.before);
        for (index, wave) in waves.into_iter().enumerate() {
            for at in wave {
                wave_of[self.right.offset(at)] = index + 1;
            }
        }
        let wave = |at| wave_of[self.right.offset(at)];
        let rank = |&at: &Position| {
            let last_wave_near = self.right.neighbours(at).map(wave).max().unwrap_or(0);
            // A flash is settled by the wave before it, and any other energy by the last wave near
            // it.
            let settling_wave =
                if self.flashes(at) { wave(at).saturating_sub(1) } else { last_wave_near };
            let has_wrong_flash = |at| self.flashes(at) != (self.printed[at] == 0);
            let wrong_flashes_near = self.right.neighbours(at).filter(|&at| has_wrong_flash(at));
            Rank {
                settling_wave,
                flashes_as_it_should: !has_wrong_flash(at),
                is_far_from_flashing: self.before[at] < 8,
                wrong_flashes_near: wrong_flashes_near.count(),
            }
        };
        self.differences().into_iter().min_by_key(rank).expect("a wrong grid differs somewhere")
    }

    fn story_of(&self, at: Position) -> String {
        let (had, printed) = (self.before[at], self.printed[at]);
        let flashing: Vec<Position> =
            self.right.neighbours(at).filter(|&neighbour| self.flashes(neighbour)).collect();
        let places = flashing.iter().map(|&neighbour| direction(at, neighbour)).join(", ");
        let gains = match flashing.len() {
            _ if had == 9 => "It gains 1".to_owned(),
            0 => "It gains 1, and none of its neighbours flashes".to_owned(),
            1 => format!("It gains 1, and 1 more from the neighbour that flashes ({places})"),
            8 => "It gains 1, and 8 more as all its neighbours flash".to_owned(),
            many => {
                format!("It gains 1, and {many} more from the neighbours that flash ({places})")
            }
        };
        let ends = if self.flashes(at) {
            ". That takes it past 9, so it flashes, and should end the step with 0".to_owned()
        } else {
            format!(", so it should have {}", self.right[at])
        };
        let (row, column) = (at.y + 1, at.x + 1);
        format!("Row {row}, column {column} had {had}. {gains}{ends}. Yours has {printed}.")
    }

    fn side_by_side(&self, octopus: Position, paint: Paint) -> String {
        let columns = shown_range(octopus.x, self.right.width());
        let rows = shown_range(octopus.y, self.right.height());
        let shown = |y| columns.clone().map(move |x| Position::new(x, y));
        let largest = rows.clone().flat_map(shown).map(|at| self.printed[at]).max().unwrap_or(0);
        let digits = largest.to_string().len();
        let marked = |at, energy: String| match self.differs(at) {
            true => paint(&(energy + "*")) + " ",
            false => energy + "  ",
        };

        let (before_width, yours_width) = (2 * columns.len(), (digits + 2) * columns.len());
        let mut lines = vec![format!(
            "{:before_width$}   {:yours_width$}   right (* differs)",
            "before", "yours"
        )];
        for y in rows.clone() {
            let before = shown(y).map(|at| format!("{} ", self.before[at])).join("");
            let yours =
                shown(y).map(|at| marked(at, format!("{:digits$}", self.printed[at]))).join("");
            let right = shown(y).map(|at| marked(at, self.right[at].to_string())).join("");
            lines.push(format!("{before}   {yours}   {}", right.trim_end()));
        }
        if rows.len() * columns.len() < self.right.cells().len() {
            let corner = Position::new(columns.start, rows.start);
            lines.push(format!("These are parts of the grids, from {corner}."));
        }
        lines.join("\n")
    }
}

fn shown_range(middle: usize, side: usize) -> Range<usize> {
    let start = middle.saturating_sub(SHOWN_SIDE / 2).min(side.saturating_sub(SHOWN_SIDE));
    start..side.min(start + SHOWN_SIDE)
}

fn direction(from: Position, to: Position) -> &'static str {
    const NAMES: [[&str; 3]; 3] = [
        ["above left", "above", "above right"],
        ["left", "itself", "right"],
        ["below left", "below", "below right"],
    ];
    NAMES[to.y + 1 - from.y][to.x + 1 - from.x]
}

/// Breaks sentences into lines that fit a terminal.
pub fn wrap(words: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= LINE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
