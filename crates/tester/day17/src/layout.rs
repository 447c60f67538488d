//! Completing a route. A probe gives the runs that it asks about, and the layout joins them to the
//! bottom right by a staircase of runs that the solver is known to make.
//!
//! ```text
//! S h h . . .
//! . . h . . .      h  the head, which a probe may give
//! . . h s . .      s  the staircase
//! . . . s s s      t  the tail, which a probe may give
//! . . . . . t
//! . . . . . t
//! ```
//!
//! Probes are written and pictured as if the route started rightwards. The layout transposes them
//! for a solver that only starts downwards.

use tester::Part;

use super::maps::{Laid, Run, moves, transposed};
use common::Direction::{self, Down, Left, Right, Up};

/// The worked example's side. No map is smaller, since some solvers need room for a run of 10.
pub const EXAMPLE_SIDE: usize = 13;
/// Every probe's route fits on a map of this side.
const MAX_SIDE: usize = 48;

/// The shortest and the longest of some runs.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub shortest: usize,
    pub longest: usize,
}

impl Lengths {
    pub fn legal(part: Part) -> Self {
        match part {
            Part::One => Self { shortest: 1, longest: 3 },
            Part::Two => Self { shortest: 4, longest: 10 },
        }
    }

    /// The lengths that are among the `other` ones too.
    pub fn within(self, other: Self) -> Self {
        Self {
            shortest: self.shortest.max(other.shortest),
            longest: self.longest.min(other.longest),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    /// The lengths that the rules allow.
    pub legal: Lengths,
    /// The side of every map, if the solver works only at that size.
    pub only_side: Option<usize>,
    /// Otherwise a map is the smallest that has room, from this side up.
    min_side: usize,
    /// The length of the first run and of the last, unless a probe gives those.
    pub plain_run: usize,
    /// The lengths that the staircase's runs may have.
    pub stairs: Lengths,
    pub is_transposed: bool,
    /// Whether two more plain runs come before a probe's middle runs, where there is room.
    has_lead_in: bool,
    /// The heat of every second block of the staircase.
    stair_heat: u8,
}

impl Layout {
    /// Its runs keep short of the longest allowed, and in part 2 above the shortest too, so most
    /// solvers with a wrong limit still make them.
    pub fn usual(part: Part, only_side: Option<usize>) -> Self {
        match part {
            Part::One => Self::new(part, only_side, 1, Lengths { shortest: 1, longest: 2 }),
            Part::Two => Self::new(part, only_side, 6, Lengths { shortest: 5, longest: 7 }),
        }
    }

    /// For a solver whose limits rule out the usual layout's runs.
    pub fn fallback(part: Part, only_side: Option<usize>) -> Self {
        match part {
            Part::One => Self::new(part, only_side, 2, Lengths { shortest: 2, longest: 3 }),
            Part::Two => Self::new(part, only_side, 4, Lengths { shortest: 4, longest: 5 }),
        }
    }

    fn new(part: Part, only_side: Option<usize>, plain_run: usize, stairs: Lengths) -> Self {
        Self {
            legal: Lengths::legal(part),
            only_side,
            min_side: EXAMPLE_SIDE,
            plain_run,
            stairs,
            is_transposed: false,
            has_lead_in: false,
            stair_heat: 1,
        }
    }

    pub fn transposed(self) -> Self {
        Self { is_transposed: !self.is_transposed, ..self }
    }

    pub fn with_stairs(self, stairs: Lengths) -> Self {
        Self { stairs, ..self }
    }

    /// With runs of every legal length, a lopsided route fits on a far smaller map.
    pub fn with_legal_stairs(self) -> Self {
        self.with_stairs(self.legal)
    }

    pub fn with_min_side(self, min_side: usize) -> Self {
        Self { min_side, ..self }
    }

    /// Keeps to the example's size, at which a map is easiest to read, if the solver works at it.
    pub fn smallest(self) -> Self {
        Self { only_side: Some(self.smallest_side()), ..self }
    }

    pub fn smallest_side(&self) -> usize {
        self.only_side.unwrap_or(EXAMPLE_SIDE)
    }

    /// This layout, and two that put the same question on other maps: one at another place, and
    /// one at another size. Each has other heats on its stairs.
    pub fn variants(self) -> [Self; 3] {
        let moved = Self { has_lead_in: true, stair_heat: 2, ..self };
        let larger = Self { min_side: self.min_side + 3, stair_heat: 3, ..self };
        [self, moved, larger]
    }

    /// What a probe's direction is on the map that the solver gets.
    pub fn on_map(&self, direction: Direction) -> Direction {
        if self.is_transposed { transposed(direction) } else { direction }
    }

    /// A route that asks about nothing: a plain run right, the staircase, and a plain run down.
    pub fn plain_route(&self) -> Laid {
        self.lay(&[], &[]).expect("a plain route fits on any map")
    }

    /// A route that starts with `head` and ends with `tail`, or `None` if there is no room. An
    /// empty head is a plain run right, and an empty tail is a plain run down.
    pub fn lay(&self, head: &[Run], tail: &[Run]) -> Option<Laid> {
        let (first, last) = ([(Right, self.plain_run)], [(Down, self.plain_run)]);
        let whole_head = if head.is_empty() { &first } else { head };
        let whole_tail = if tail.is_empty() { &last } else { tail };
        let Some(side) = self.only_side else {
            let mut sides = self.min_side..=MAX_SIDE;
            return sides.find_map(|side| self.lay_at(side, whole_head, whole_tail));
        };
        if let Some(laid) = self.lay_at(side, whole_head, whole_tail) {
            return Some(laid);
        }
        // A map of one fixed size may leave no choice but runs at the rule's limits, and no room
        // for a plain first or last run. An empty head or tail is then left to the staircase.
        self.with_legal_stairs().lay_at(side, head, tail)
    }

    /// A route with `runs` in its middle. The first of them goes down.
    pub fn lay_down(&self, runs: &[Run]) -> Option<Laid> {
        self.lay_middle(&[&[(Right, self.plain_run)], runs].concat())
    }

    /// A route with the same `runs` transposed, so that the first of them goes right.
    pub fn lay_across(&self, runs: &[Run]) -> Option<Laid> {
        let mut head = vec![(Right, self.plain_run), (Down, self.plain_run)];
        for &(direction, length) in runs {
            head.push((transposed(direction), length));
        }
        self.lay_middle(&head)
    }

    /// The runs that come before those of a probe that may lie anywhere on the map.
    pub fn lead_in(&self) -> Vec<Run> {
        if self.has_lead_in && self.only_side != Some(EXAMPLE_SIDE) {
            return vec![(Right, self.plain_run), (Down, self.plain_run)];
        }
        Vec::new()
    }

    fn lay_middle(&self, head: &[Run]) -> Option<Laid> {
        self.lay(&[&self.lead_in(), head].concat(), &[])
    }

    fn lay_at(&self, side: usize, head: &[Run], tail: &[Run]) -> Option<Laid> {
        let stairs = self.staircase(side, head, tail)?;
        let runs = [head, &stairs, tail].concat();
        if furthest_row_or_column(&runs) >= side {
            return None;
        }
        let laid = Laid::new(side, &runs);
        let first_stair = moves(head).len() + 1;
        let on_stairs = &laid.blocks()[first_stair..first_stair + moves(&stairs).len()];
        let every_second: Vec<_> = on_stairs.iter().copied().skip(1).step_by(2).collect();
        let laid = laid.with_heat(&every_second, self.stair_heat);
        Some(if self.is_transposed { laid.transposed() } else { laid })
    }

    /// Runs that go right and down by turns, from the end of `head` to the start of `tail`. They
    /// are as many and as even as they can be.
    fn staircase(&self, side: usize, head: &[Run], tail: &[Run]) -> Option<Vec<Run>> {
        let given = moves(&[head, tail].concat());
        let count = |direction| given.iter().filter(|&&given| given == direction).count();
        let to_go_right = (side - 1 + count(Left)).checked_sub(count(Right))?;
        let to_go_down = (side - 1 + count(Up)).checked_sub(count(Down))?;
        let starts_down = matches!(head.last(), Some((Right, _)));
        let ends_right = matches!(tail.first(), Some((Down, _)));

        for runs_right in (0..=to_go_right).rev() {
            // The two directions take turns, so their counts differ only by how the stairs start
            // and end.
            let runs_down = runs_right + usize::from(starts_down);
            let runs_down = runs_down.checked_sub(usize::from(ends_right))?;
            let Some(rights) = self.split(Right, to_go_right, runs_right) else { continue };
            let Some(downs) = self.split(Down, to_go_down, runs_down) else { continue };
            let (first, second) = if starts_down { (downs, rights) } else { (rights, downs) };
            return Some(itertools::interleave(first, second).collect());
        }
        None
    }

    /// Shares a distance evenly among `count` runs, if that gives lengths that the stairs may have.
    fn split(&self, direction: Direction, distance: usize, count: usize) -> Option<Vec<Run>> {
        let Lengths { shortest, longest } = self.stairs;
        if distance < count * shortest || distance > count * longest {
            return None;
        }
        let covered_by = |runs: usize| distance * runs / count;
        Some((0..count).map(|run| (direction, covered_by(run + 1) - covered_by(run))).collect())
    }
}

/// How far the `runs` get from the top or from the left, counted from 0.
fn furthest_row_or_column(runs: &[Run]) -> usize {
    let (mut x, mut y, mut furthest) = (0, 0, 0);
    for &(direction, length) in runs {
        match direction {
            Right => x += length as isize,
            Left => x -= length as isize,
            Down => y += length as isize,
            Up => y -= length as isize,
        }
        furthest = furthest.max(x).max(y);
    }
    furthest as usize
}
