//! A day's model of a solver, and the switches that each give it one mistake.

use common::Grid;
use itertools::Itertools;

use crate::finding::{Mistake, Reply};
use crate::part::Part;

pub struct Catalogue<Rules> {
    right: fn(Part) -> Rules,
    pub solve: fn(&Rules, &Grid) -> Option<u64>,
    pub switches: Vec<Switch<Rules>>,
}

pub struct Switch<Rules> {
    pub mistake: Mistake,
    pub part: Part,
    pub set: Box<dyn Fn(&mut Rules)>,
}

/// The day's model of a solver, with one mistake switched on.
pub struct Suspect {
    pub part: Part,
    pub mistake: Mistake,
    pub solve: Box<Model>,
}

type Model = dyn Fn(&Grid) -> Option<u64> + Sync;

impl Suspect {
    pub fn gives(&self, grid: &Grid, reply: Reply) -> bool {
        Reply::from((self.solve)(grid)) == reply
    }
}

impl<Rules> Catalogue<Rules> {
    pub fn new(right: fn(Part) -> Rules, solve: fn(&Rules, &Grid) -> Option<u64>) -> Self {
        Self { right, solve, switches: Vec::new() }
    }

    pub fn add(
        &mut self,
        mistake: Mistake,
        parts: &[Part],
        set: impl Fn(&mut Rules) + Copy + 'static,
    ) {
        self.switches.extend(parts.iter().map(|&part| Switch {
            mistake,
            part,
            set: Box::new(set),
        }));
    }

    /// The model with each switch set in turn.
    pub fn suspects(&self) -> Vec<Suspect>
    where
        Rules: Sync + 'static,
    {
        let suspect = |switch: &Switch<Rules>| {
            let (rules, solve) = (self.rules(&[switch]), self.solve);
            let solve = Box::new(move |grid: &Grid| solve(&rules, grid));
            Suspect { part: switch.part, mistake: switch.mistake, solve }
        };
        self.switches.iter().map(suspect).collect()
    }

    pub fn rules(&self, switches: &[&Switch<Rules>]) -> Rules {
        let mut rules = (self.right)(switches[0].part);
        switches.iter().for_each(|switch| (switch.set)(&mut rules));
        rules
    }
}

/// Every set of `size` different mistakes with which the model `fits` what a solver was seen to do.
/// The `switches` are set on top of the `rules`. Each set is sorted by name.
pub fn fitting<Rules: Clone>(
    switches: &[Switch<Rules>],
    rules: &Rules,
    size: usize,
    fits: &mut dyn FnMut(&Rules) -> bool,
) -> Vec<Vec<Mistake>> {
    let mut sets = Vec::new();
    for chosen in switches.iter().combinations(size) {
        let mut set: Vec<Mistake> = chosen.iter().map(|switch| switch.mistake).collect();
        set.sort_by_key(|mistake| mistake.name);
        set.dedup();
        if set.len() < size || sets.contains(&set) {
            continue;
        }
        let mut rules = rules.clone();
        chosen.iter().for_each(|switch| (switch.set)(&mut rules));
        if fits(&rules) {
            sets.push(set);
        }
    }
    sets
}
