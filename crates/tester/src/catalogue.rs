//! A day's list of mistakes, as switches on the rules of its model.

use std::collections::HashMap;
use std::sync::Mutex;

use common::Grid;

use crate::puzzle::{Mistake, Part, Suspect};

/// A mistake with more variants would make too many pairs to try.
const MAX_VARIANTS_TO_PAIR: usize = 12;

pub struct Catalogue<Rules>(Vec<Variant<Rules>>);

/// One way to make a mistake.
struct Variant<Rules> {
    mistake: &'static Mistake,
    parts: &'static [Part],
    deed: String,
    switch: Box<dyn Fn(&mut Rules)>,
}

impl<Rules> Default for Catalogue<Rules> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Rules: Sync + 'static> Catalogue<Rules> {
    /// `deed` says what such a solver does, and follows the word "it".
    pub fn add(
        &mut self,
        mistake: &'static Mistake,
        parts: &'static [Part],
        deed: impl Into<String>,
        switch: impl Fn(&mut Rules) + 'static,
    ) {
        self.0.push(Variant { mistake, parts, deed: deed.into(), switch: Box::new(switch) });
    }

    /// The `model` with each variant switched on, and with each pair of different mistakes.
    pub fn suspects(
        &self,
        right: fn(Part) -> Rules,
        model: fn(&Rules, &Grid) -> Option<u64>,
    ) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        let mut add = |chosen: &[&Variant<Rules>]| {
            for part in Part::BOTH {
                if chosen.iter().all(|variant| variant.parts.contains(&part)) {
                    let mut rules = right(part);
                    chosen.iter().for_each(|variant| (variant.switch)(&mut rules));
                    let mistakes =
                        chosen.iter().map(|one| (one.mistake, one.deed.clone())).collect();
                    let solve = Box::new(remembering(move |grid| model(&rules, grid)));
                    suspects.push(Suspect { part, mistakes, solve });
                }
            }
        };
        let pairs = |variant: &Variant<Rules>| {
            let is_kin = |other: &&Variant<Rules>| other.mistake.name == variant.mistake.name;
            self.0.iter().filter(is_kin).count() <= MAX_VARIANTS_TO_PAIR
        };
        for (index, first) in self.0.iter().enumerate() {
            add(&[first]);
            for second in &self.0[index..] {
                if first.mistake.name != second.mistake.name && pairs(first) && pairs(second) {
                    add(&[first, second]);
                }
            }
        }
        suspects
    }
}

/// Choosing grids, reading the solver and blaming it all ask a suspect about the same grids.
fn remembering(solve: impl Fn(&Grid) -> Option<u64>) -> impl Fn(&Grid) -> Option<u64> {
    let known = Mutex::new(HashMap::new());
    move |grid| {
        let mut known = known.lock().expect("a model does not panic");
        *known.entry(grid.clone()).or_insert_with(|| solve(grid))
    }
}
