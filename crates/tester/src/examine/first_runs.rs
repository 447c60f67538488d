//! The first runs: in which form and at which size a solver reads a grid, and where it answers.

use anyhow::Result;

use crate::form::Form;
use crate::limits::Limits;
use crate::part::Part;
use crate::puzzle::{Case, Puzzle};
use crate::read::{Layout, Output};
use crate::solver::{Ending, Run, Solver, Wait};

/// A solver that counts one cell too many or too few is off by at most this.
const ONE_CELL: i128 = 9;

pub struct Setup {
    pub form: Form,
    pub side: usize,
    pub layout: Layout,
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
    let mut small = first_runs.best_form(puzzle.example_side())?;

    // A solver with a real input's size built in crashes on a small grid. Or it fills the rest with
    // zeros, so that its number is too low. Try such a one again on a grid of that size.
    let reaches_answer = |&part: &Part| small.layout.offset(part).is_some_and(|offset| offset >= 0);
    let works_when_small = Part::BOTH.iter().any(reaches_answer);
    let has_one_size = puzzle.example_side() == puzzle.real_side();
    if has_one_size || works_when_small || small.has_run_out_of_time() {
        return Ok(small);
    }
    let real = first_runs.best_form(puzzle.real_side())?;
    if !Part::BOTH.iter().any(|&part| is_cured_by_size(&small.layout, &real.layout, part)) {
        return Ok(small);
    }
    Ok(Setup { on_small_grid: small.cases.pop().zip(small.runs.pop()), ..real })
}

/// A solver that counts wrongly at every size can come near the answer at one by chance. So being
/// near counts only if it had no number of its own for the small grids.
fn is_cured_by_size(small: &Layout, real: &Layout, part: Part) -> bool {
    let had_no_number = !small.has(part) || !small.depends_on_grid;
    match real.offset(part) {
        Some(0) => true,
        Some(offset) => had_no_number && offset.abs() <= ONE_CELL,
        None => false,
    }
}

impl Setup {
    fn clean_runs(&self) -> usize {
        self.runs.iter().filter(|run| run.ending == Ending::Clean).count()
    }

    fn has_run_out_of_time(&self) -> bool {
        self.runs.iter().any(|run| matches!(run.ending, Ending::TimedOut(_) | Ending::Flooded))
    }

    fn is_better_than(&self, other: &Self) -> bool {
        (self.layout.score(), self.clean_runs()) > (other.layout.score(), other.clean_runs())
    }

    fn is_perfect(&self, parts: &[Part]) -> bool {
        self.clean_runs() == self.runs.len()
            && parts.iter().all(|&part| self.layout.offset(part) == Some(0))
    }
}

impl FirstRuns<'_> {
    /// Tries each form until all is right. Failing that, gives the one in which the solver did best.
    fn best_form(&mut self, side: usize) -> Result<Setup> {
        let grids = self.puzzle.first_grids(side);
        let cases: Vec<_> = grids.iter().filter_map(|grid| self.puzzle.case(grid)).collect();

        let [usual_form, other_forms @ ..] = Form::USUAL;
        let first = self.run(&cases[0], usual_form)?;
        let mut earlier_runs = vec![first.clone()];
        let mut best = self.try_form(usual_form, &cases, first)?;
        for form in other_forms {
            // A line ending can make a solver hang, but on a large grid it is more likely slow.
            let is_slow = best.has_run_out_of_time() && side > self.puzzle.example_side();
            if best.is_perfect(self.parts) || is_slow {
                break;
            }
            let first = self.run(&cases[0], form)?;
            if earlier_runs.iter().any(|earlier| is_same_outcome(earlier, &first)) {
                continue;
            }
            earlier_runs.push(first.clone());
            let setup = self.try_form(form, &cases, first)?;
            if setup.is_better_than(&best) {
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
        let mut layout = Layout::learn(self.puzzle, cases, &runs, None, self.parts);

        // A number that is not the answer may be the clock's or a process id, even if it rose with
        // the answer. One more run on the same grid shows that.
        let is_doubtful = |&part: &Part| layout.has(part) && !layout.is_certain(part);
        let has_no_certain_part = !Part::BOTH.iter().any(|&part| layout.is_certain(part));
        let may_ignore_grid = layout.depends_on_grid && has_no_certain_part;
        if self.parts.iter().any(is_doubtful) || may_ignore_grid {
            let repeated = self.run(&cases[0], form)?;
            layout = Layout::learn(self.puzzle, cases, &runs, Some(&repeated), self.parts);
        }
        let side = cases[0].grid.width();
        Ok(Setup { form, side, layout, cases: cases.to_vec(), runs, on_small_grid: None })
    }

    fn run(&mut self, case: &Case, form: Form) -> Result<Run> {
        let words = self.puzzle.answer_words();
        // A solver that is slow to answer keeps all its time. One that never has is soon stopped.
        let never_answers = self.has_hung && !self.answers_before_hanging;
        let wait = Wait {
            task: "learning how it reads and prints",
            at_most: self.limits.small_grid(),
            at_least: if self.has_hung {
                self.limits.after_a_hang()
            } else {
                self.limits.small_grid()
            },
            is_enough: &|stdout| never_answers || Output::has_result(stdout, words),
        };
        let run = self.solver.run(&form.save(&case.grid), wait)?;
        if run.ending.was_stopped() {
            self.has_hung = true;
            self.answers_before_hanging |= Output::has_result(&run.stdout, words);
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
    one.ending == other.ending && Output::is_alike(one, other)
}
