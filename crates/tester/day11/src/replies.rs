//! What a solver prints for each grid, and which model prints the same.

use itertools::Itertools;
use tester::{Ask, Mistake, Reply, fitting};

use super::catalogue::step_switches;
use super::model::{LAST_STEP, Rules};
use crate::model::CHECKPOINT;
use common::Grid;

pub struct Replies<'a> {
    ask: Ask<'a>,
    asked: Vec<(Grid, Reply)>,
}

impl<'a> Replies<'a> {
    pub fn new(ask: Ask<'a>) -> Self {
        Self { ask, asked: Vec::new() }
    }

    pub fn on(&mut self, grid: &Grid) -> Reply {
        if let Some(&(_, reply)) = self.asked.iter().find(|(known, _)| known == grid) {
            return reply;
        }
        let reply = (self.ask)(grid);
        self.asked.push((grid.clone(), reply));
        reply
    }

    pub fn number(&mut self, grid: &Grid) -> Option<i128> {
        self.on(grid).number()
    }

    /// Whether the model with these `rules` gives the solver's number, or has none where it has
    /// none.
    pub fn fit(&mut self, rules: &Rules, grid: &Grid) -> bool {
        let number = self.number(grid);
        // The model need look no further than the solver did. Its number may lack part 1's steps,
        // and be a step or two off besides.
        let last_look = match number.map(u64::try_from) {
            Some(Ok(step)) => step.min(LAST_STEP) + CHECKPOINT + 2,
            _ => LAST_STEP,
        };
        Rules { last_look, ..*rules }.solve(grid).map(i128::from) == number
    }

    pub fn fit_all(&mut self, rules: &Rules, grids: &[Grid]) -> bool {
        grids.iter().all(|grid| self.fit(rules, grid))
    }

    /// Every grid so far. Those with a number come first, since a model is slow to prove that it
    /// has none.
    pub fn grids(&self) -> Vec<Grid> {
        let mut asked = self.asked.clone();
        asked.reverse();
        asked.sort_by_key(|(_, reply)| reply.number().is_none());
        asked.into_iter().map(|(grid, _)| grid).collect()
    }

    /// The one mistake within a step that, added to the `rules`, gives the solver's numbers for all
    /// the `grids`.
    pub fn only_mistake(&mut self, rules: &Rules, grids: &[Grid]) -> Option<Mistake> {
        let switches = step_switches(rules.part);
        let sets = fitting(&switches, rules, 1, &mut |rules| self.fit_all(rules, grids));
        sets.concat().into_iter().exactly_one().ok()
    }
}
