//! The first runs: in which form and at which size a solver reads a grid, and where it answers.

use anyhow::Result;

use crate::form::Form;
use crate::lexer::has_number;
use crate::limits::Limits;
use crate::part::Part;
use crate::puzzle::{Case, Puzzle};
use crate::read::{ONE_CELL, Output, Reader};
use crate::solver::{Ending, Run, Solver, Wait};

pub struct Setup {
    pub form: Form,
    /// The side of the grids on which it is judged.
    pub side: usize,
    pub reader: Reader,
    /// The day's first grids, and the run on each.
    pub cases: Vec<Case>,
    pub runs: Vec<Run>,
    /// A run at the example's size, if the solver works only at a real input's.
    pub on_small_grid: Option<(Case, Run)>,
}

struct FirstRuns<'a> {
    puzzle: &'a dyn Puzzle,
    solver: &'a mut dyn Solver,
    limits: Limits,
    parts: &'a [Part],
    /// Whether a run had to be stopped. The later ones then get less time.
    has_hung: bool,
    /// Whether a run that had to be stopped had printed something like an answer.
    answers_before_hanging: bool,
}

pub fn find_setup(
    puzzle: &dyn Puzzle,
    solver: &mut dyn Solver,
    limits: Limits,
    parts: &[Part],
) -> Result<Setup> {
    let mut first_runs =
        FirstRuns { puzzle, solver, limits, parts, has_hung: false, answers_before_hanging: false };
    let example_side = puzzle.example().width();
    let mut small = first_runs.best_form(example_side)?;

    // A solver with a real input's size built in crashes on a small grid. Or it fills the rest with
    // zeros, so that its number is too low. Try such a one again on a grid of that size.
    let works_when_small =
        Part::BOTH.iter().any(|&part| small.reader.offset(part).is_some_and(|offset| offset >= 0));
    let has_one_size = example_side == puzzle.real_side();
    if has_one_size || works_when_small || small.has_run_out_of_time() || small.is_only_unread() {
        return Ok(small);
    }
    let real = first_runs.best_form(puzzle.real_side())?;
    if !Part::BOTH.iter().any(|&part| is_cured_by_size(&small.reader, &real.reader, part)) {
        return Ok(small);
    }
    Ok(Setup { on_small_grid: small.cases.pop().zip(small.runs.pop()), ..real })
}

/// A solver that counts wrongly at every size can come near the answer at one by chance. So being
/// near counts only if it had no number of its own for the small grids.
fn is_cured_by_size(small: &Reader, real: &Reader, part: Part) -> bool {
    let is_near = |offset: i128| offset == 0 || !small.finds(part) && offset.abs() <= ONE_CELL;
    real.offset(part).is_some_and(is_near)
}

impl Setup {
    fn has_run_out_of_time(&self) -> bool {
        self.runs.iter().any(|run| matches!(run.ending, Ending::TimedOut(_) | Ending::Flooded))
    }

    /// Whether it works through our grids to the end, and we merely cannot read its answer.
    fn is_only_unread(&self) -> bool {
        let is_stated =
            |&part: &Part| self.reader.finds(part) || self.reader.unusable[part].is_some();
        let ends_well = self.runs.iter().all(|run| run.ending == Ending::Clean);
        let has_answer = |(case, run): &(&Case, &Run)| {
            case.answers.iter().any(|answer| has_number(&run.stdout, &answer.to_string()))
        };
        let prints_answers = self.cases.iter().zip(&self.runs).filter(has_answer).count() > 1;
        let states_nothing = self.reader.depend_on_grid && !Part::BOTH.iter().any(is_stated);
        ends_well && (prints_answers || states_nothing)
    }

    /// How many parts are right, how many follow their answer, and how many runs ended well.
    fn score(&self) -> (usize, usize, usize) {
        let offsets = Part::BOTH.map(|part| self.reader.offset(part));
        let right = offsets.iter().filter(|&&offset| offset == Some(0)).count();
        let clean = self.runs.iter().filter(|run| run.ending == Ending::Clean).count();
        (right, offsets.iter().flatten().count(), clean)
    }

    fn is_perfect(&self, parts: &[Part]) -> bool {
        let is_right = |(case, run): (&Case, &Run)| {
            let readings = self.reader.read(run, case);
            let value = |part: Part| readings[part].as_ref().map(|reading| reading.value);
            parts.iter().all(|&part| value(part) == Some(Some(case.answers[part]).into()))
        };
        self.runs.iter().all(|run| run.ending == Ending::Clean)
            && self.cases.iter().zip(&self.runs).all(is_right)
    }
}

impl FirstRuns<'_> {
    /// Tries each form until all is right. Failing that, gives the solver's best one.
    fn best_form(&mut self, side: usize) -> Result<Setup> {
        let grids = self.puzzle.first_grids(side);
        let cases: Vec<_> = grids.iter().filter_map(|grid| self.puzzle.case(grid)).collect();

        let [usual_form, other_forms @ ..] = Form::USUAL;
        let first = self.run(&cases[0], usual_form)?;
        let mut earlier_runs = vec![first.clone()];
        let mut best = self.try_form(usual_form, &cases, first)?;
        for form in other_forms {
            // A line ending can make a solver hang, but on a large grid it is more likely slow.
            let is_slow = best.has_run_out_of_time() && side > self.puzzle.example().width();
            if is_slow || best.is_perfect(self.parts) {
                break;
            }
            let first = self.run(&cases[0], form)?;
            if earlier_runs.iter().any(|earlier| is_same_outcome(earlier, &first)) {
                continue;
            }
            earlier_runs.push(first.clone());
            let setup = self.try_form(form, &cases, first)?;
            if setup.score() > best.score() {
                best = setup;
            }
        }
        Ok(best)
    }

    /// Goes on from the run on the `first` grid.
    fn try_form(&mut self, form: Form, cases: &[Case], first: Run) -> Result<Setup> {
        let mut runs = vec![first];
        for case in &cases[1..] {
            runs.push(self.run(case, form)?);
        }
        let repeated = self.run(&cases[0], form)?;
        let reader =
            Reader::learn(cases, &runs, &repeated, self.puzzle.example_answers(), self.parts);
        let side = cases[0].grid.width();
        Ok(Setup { form, side, reader, cases: cases.to_vec(), runs, on_small_grid: None })
    }

    fn run(&mut self, case: &Case, form: Form) -> Result<Run> {
        let has_answer = |stdout: &str| Output::new(stdout, Ending::CutShort).has_claim();
        // A solver that is slow to answer keeps all its time. One that never has is soon stopped.
        let never_answers = self.has_hung && !self.answers_before_hanging;
        let at_most = self.limits.small_grid();
        let wait = Wait {
            task: "learning how it reads and prints",
            at_most,
            at_least: if self.has_hung { self.limits.after_a_hang() } else { at_most },
            is_enough: &|stdout| never_answers || has_answer(stdout),
        };
        let run = self.solver.run(&form.save(&case.grid), wait)?;
        if run.ending.was_stopped() {
            self.has_hung = true;
            self.answers_before_hanging |= has_answer(&run.stdout);
        }
        Ok(run)
    }
}

/// Whether a form changed nothing.
fn is_same_outcome(one: &Run, other: &Run) -> bool {
    // How far a run gets before it is stopped is chance.
    if one.ending.was_stopped() && other.ending.was_stopped() {
        return one.stdout.is_empty() == other.stdout.is_empty();
    }
    let is_same = |one_text: &str, other_text: &str| {
        let [one, other] = [one_text, other_text].map(|text| Output::new(text, Ending::Clean));
        one.differences(&other) + other.differences(&one) == 0
    };
    let has_same_log = !one.stdout.is_empty() || is_same(&one.stderr, &other.stderr);
    one.ending == other.ending && is_same(&one.stdout, &other.stdout) && has_same_log
}
