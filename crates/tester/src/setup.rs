//! The first runs: in which form and at which size a solver reads a grid, and where it answers.

use std::time::Duration;

use anyhow::Result;

use crate::answers::Places;
use crate::form::Form;
use crate::output::Output;
use crate::part::Part;
use crate::puzzle::{Case, Puzzle};
use crate::solver::{Ending, Run, Solver, Wait};

pub struct Setup {
    pub form: Form,
    pub side: usize,
    pub places: Places,
    pub runs: Vec<(Case, Run)>,
    /// A run at the example's size, if the solver works only at a real input's.
    pub smaller: Option<(Case, Run)>,
}

struct Search<'a> {
    puzzle: &'a dyn Puzzle,
    solver: &'a mut dyn Solver,
    time_limit: Duration,
    parts: &'a [Part],
    has_hung: bool,
}

/// Tries each form at the example's size, and then at a real input's, until all is right. Failing
/// that, it takes the one in which the solver did best.
pub fn find(
    puzzle: &dyn Puzzle,
    solver: &mut dyn Solver,
    time_limit: Duration,
    parts: &[Part],
) -> Result<Setup> {
    let mut search = Search { puzzle, solver, time_limit, parts, has_hung: false };
    let [small, real] = [puzzle.example_side(), puzzle.real_side()];
    let mut best = search.best_form(small)?;
    // One that pads a small grid to a real size finds a way out of it, and is too low.
    let gets_to_end = best.places.offsets.iter().flatten().any(|&offset| offset >= 0);
    if small != real && !gets_to_end && !best.is_stopped() {
        let at_real_size = search.best_form(real)?;
        if at_real_size.score()[..2] > best.score()[..2] {
            best = Setup { smaller: best.runs.pop(), ..at_real_size };
        }
    }
    Ok(best)
}

impl Setup {
    /// How many parts are right, how many follow the grid, and how many runs ended cleanly.
    fn score(&self) -> [usize; 3] {
        let offsets = self.places.offsets.iter().flatten();
        let clean = self.runs.iter().filter(|(_, run)| run.ending == Ending::Clean);
        [offsets.clone().filter(|&&offset| offset == 0).count(), offsets.count(), clean.count()]
    }

    fn is_stopped(&self) -> bool {
        self.runs.iter().any(|(_, run)| matches!(run.ending, Ending::TimedOut(_) | Ending::Flooded))
    }
}

impl Search<'_> {
    fn best_form(&mut self, side: usize) -> Result<Setup> {
        let grids = self.puzzle.first_grids(side);
        let cases: Vec<_> = grids.iter().filter_map(|grid| self.puzzle.case(grid)).collect();
        let (mut best, mut seen) = (None::<Setup>, Vec::<Output>::new());
        for form in Form::USUAL {
            let first = self.run(&cases[0], form)?;
            let output = self.output(&first);
            let is_known =
                |it: &Output| it.ending == output.ending && it.differences(&output).count() == 0;
            if seen.iter().any(is_known) {
                continue;
            }
            seen.push(output);

            let setup = self.try_form(form, &cases, first)?;
            let [_, _, clean] = setup.score();
            let is_right = |&part: &Part| setup.places.offsets[part] == Some(0);
            let is_perfect = clean == cases.len() && self.parts.iter().all(is_right);
            // A line ending can make a solver hang, but on a large grid it is more likely slow.
            let is_slow = setup.is_stopped() && side > self.puzzle.example_side();
            if best.as_ref().is_none_or(|best| setup.score() > best.score()) {
                best = Some(setup);
            }
            if is_perfect || is_slow {
                break;
            }
        }
        Ok(best.expect("the first form is always tried"))
    }

    fn try_form(&mut self, form: Form, cases: &[Case], first: Run) -> Result<Setup> {
        let is_hopeless = first.ending.was_stopped() && !self.output(&first).has_result();
        let mut runs = vec![(cases[0].clone(), first)];
        let mut places = Places::default();
        if !is_hopeless {
            for case in &cases[1..] {
                runs.push((case.clone(), self.run(case, form)?));
            }
            let outputs: Vec<_> =
                runs.iter().map(|(case, run)| (case.clone(), self.output(run))).collect();
            places = Places::learn(self.puzzle, &outputs, &[], self.parts);

            // A number that is not the answer may be the clock's or a process id, even if it rose
            // with the answer. One more run shows that.
            let is_right = |part: Part| places.offsets[part] == Some(0);
            let is_doubtful = |&part: &Part| places.has(part) && !is_right(part);
            if self.parts.iter().any(is_doubtful)
                || places.reads_grid && !Part::BOTH.into_iter().any(is_right)
            {
                let again = self.run(&cases[0], form)?;
                let again = self.output(&again);
                let noise: Vec<_> = again.differences(&outputs[0].1).cloned().collect();
                places = Places::learn(self.puzzle, &outputs, &noise, self.parts);
            }
        }
        Ok(Setup { form, side: cases[0].grid.width(), places, runs, smaller: None })
    }

    fn run(&mut self, case: &Case, form: Form) -> Result<Run> {
        let words = self.puzzle.answer_words();
        let wait = Wait {
            task: "learning how it reads and prints",
            at_most: self.time_limit,
            at_least: if self.has_hung { self.time_limit / 5 } else { self.time_limit },
            is_enough: &|stdout| Output::of_text(stdout, words).has_result(),
        };
        let run = self.solver.run(&form.save(&case.grid), wait)?;
        self.has_hung |= run.ending.was_stopped();
        Ok(run)
    }

    fn output(&self, run: &Run) -> Output {
        Output::new(run, self.puzzle.answer_words())
    }
}
