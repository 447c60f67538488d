//! The trial itself: from a solver's runs to a verdict on each part.

use std::cmp::Ordering;
use std::time::Duration;

use anyhow::Result;
use app::{interrupt, note};
use common::Grid;

use crate::blame::{Blame, Evidence, blame};
use crate::grids::{self, GENTLE};
use crate::options::Options;
use crate::place::{self, Doubt, Places};
use crate::process::Ending;
use crate::puzzle::{Case, Part, Puzzle};
use crate::shrink::{LARGE, WITH_A_MODEL, WITH_A_SOLVER, shrink};
use crate::solver::{Run, Solver};
use crate::tries::{Tries, Try};

/// The user's own input gets so many times the time of a small grid.
const OWN_INPUT_FACTOR: u32 = 30;

pub struct Findings<'a> {
    pub puzzle: &'a Puzzle,
    pub runs: usize,
    pub verdicts: Vec<(Part, Verdict<'a>)>,
    /// A run to show where no answer could be read.
    pub sample: Try,
}

pub enum Verdict<'a> {
    Pass {
        grids: usize,
        own_input: bool,
    },
    Unread(Doubt),
    /// Most runs were cut short, and none gave an answer. The command itself may be at fault.
    NeverAnswered,
    Fault(Box<Fault<'a>>),
}

pub struct Fault<'a> {
    pub miss: Miss,
    /// Whether the grid is the user's input or a large piece of it, which must not be shown.
    pub is_secret: bool,
    /// The solver's number, unless it is the answer to the other part of the user's input.
    pub shown: Option<i128>,
    pub blame: Option<Blame<'a>>,
    /// How the solver's number compares with the answer on each grid where they differ.
    pub leanings: Vec<Option<Ordering>>,
    pub grids: usize,
    /// Whether it was right on the user's input all the same.
    pub own_input: bool,
}

/// A run that did not give a part's answer.
#[derive(Clone)]
pub struct Miss {
    pub case: Case,
    pub run: Run,
    pub got: Option<i128>,
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    solver: Solver,
    timeout: Duration,
    short_timeout: Duration,
    /// The answers to the user's input. No grid that shares one is used.
    secrets: [Option<u64>; 2],
    own_case: Option<Case>,
    own_run: Option<Run>,
    /// The mistakes found so far.
    named: Vec<&'static str>,
}

pub fn judge<'a>(
    puzzle: &'a Puzzle,
    options: &Options,
    input: Option<Grid>,
    parts: &[Part],
) -> Result<Findings<'a>> {
    let secrets = Part::BOTH.map(|part| (puzzle.solve)(input.as_ref()?, part).ok()?);
    let own_case = input.clone().and_then(|grid| puzzle.case(grid));
    if input.is_some() && own_case.is_none() {
        note("your input is not like the puzzle's, so the solver is not tried on it");
    }
    let solver = Solver::new(options, secrets.into_iter().flatten().collect())?;
    let mut judge = Judge {
        puzzle,
        solver,
        timeout: options.timeout,
        secrets,
        own_case,
        own_run: None,
        named: Vec::new(),
        short_timeout: options.timeout,
    };

    let mut cases = grids::all(puzzle);
    cases.retain(|case| !case.tells(secrets));
    let mut tries = Tries::new(puzzle, parts, options.timeout);
    tries.find_form(&mut judge.solver, &cases)?;
    tries.run(&mut judge.solver, &cases[1..GENTLE], "learning its output, grid")?;
    let places = place::learn(&tries.all, parts);
    let is_hopeless =
        |&part: &Part| matches!(places[part], Err(Doubt::NoNumbers | Doubt::SameOnEveryGrid));
    if !parts.iter().all(is_hopeless) {
        tries.run(&mut judge.solver, &cases[GENTLE..], "grid")?;
    }

    judge.short_timeout = tries.short_timeout();
    let (mut tries, mut verdicts) = (tries.all, Vec::new());
    let places = place::learn(&tries, parts);
    let is_cut_short = |one: &Try| one.run.ending != Ending::Clean;
    let mostly_fails = tries.iter().filter(|one| is_cut_short(one)).count() * 2 > tries.len();
    let sample = tries.iter().position(|one| mostly_fails && is_cut_short(one)).unwrap_or(0);
    for &part in parts {
        let verdict = match &places[part] {
            Ok(places) => judge.verdict(part, places, &tries)?,
            Err(Doubt::Candidates) => Verdict::Unread(Doubt::Candidates),
            // A solver that gets as far as part 2 has not been cut short of part 1.
            Err(_) if mostly_fails && places[Part::Two].is_err() => Verdict::NeverAnswered,
            Err(doubt) => Verdict::Unread(*doubt),
        };
        verdicts.push((part, verdict));
    }
    Ok(Findings { puzzle, runs: judge.solver.runs, verdicts, sample: tries.swap_remove(sample) })
}

impl Findings<'_> {
    pub fn passed(&self) -> bool {
        self.verdicts.iter().all(|(_, verdict)| matches!(verdict, Verdict::Pass { .. }))
    }
}

impl Verdict<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Pass { .. } => "pass",
            Self::Unread(_) => "unread",
            Self::Fault(fault) if fault.miss.got.is_some() => "wrong",
            Self::Fault(_) | Self::NeverAnswered => "failed",
        }
    }
}

impl Miss {
    /// How the solver's number compares with the answer, if it gave one.
    pub fn leaning(&self, part: Part) -> Option<Ordering> {
        self.got.map(|got| got.cmp(&self.case.answers[part].into()))
    }
}

impl<'a> Judge<'a> {
    fn verdict(&mut self, part: Part, places: &Places, tries: &[Try]) -> Result<Verdict<'a>> {
        let (mut evidence, mut misses) = (Vec::new(), Vec::new());
        for Try { case, run, .. } in tries {
            let seen = Evidence { case, got: places.read(run, case.answers[part]) };
            let was_hurried = matches!(run.ending, Ending::TimedOut(time) if time < self.timeout);
            if seen.got.is_some() || !was_hurried {
                evidence.push(seen);
                misses.extend(miss(part, places, case, run));
            }
        }

        // A fault that can touch a real input matters most, and a wrong number says the most.
        let is_odd = |case: &Case| (self.puzzle.oddity)(case).is_some();
        let rank = |miss: &Miss| (is_odd(&miss.case), miss.got.is_none(), miss.case.grid.width());
        let mut first = misses.iter().min_by_key(|miss| rank(miss)).cloned();
        // Where the evidence as a whole fits no mistake, it may be mixed with a second fault.
        let with_numbers = Vec::from_iter(evidence.iter().copied().filter(|one| one.got.is_some()));
        let like_real = Vec::from_iter(evidence.iter().copied().filter(|one| !is_odd(one.case)));
        let covers_first = |some: &&Vec<Evidence>| {
            first
                .as_ref()
                .is_some_and(|first| some.iter().any(|one| one.case.grid == first.case.grid))
        };
        let mut views = [&evidence, &with_numbers, &like_real].into_iter().filter(covers_first);
        let mut found = views.find_map(|evidence| blame(self.puzzle, part, evidence, &self.named));
        self.named.extend(found.iter().flat_map(|blame| &blame.suspects).map(|one| one.name()));

        let mut own_input = false;
        if misses.iter().all(|miss| is_odd(&miss.case))
            && let Some(case) = self.own_case.clone()
        {
            let run = match self.own_run.take() {
                Some(run) => run,
                None => self.run(&case, "your input")?,
            };
            match miss(part, places, &case, self.own_run.insert(run)) {
                Some(miss) => (misses, first, found) = (vec![miss.clone()], Some(miss), None),
                None => own_input = true,
            }
        }

        let (grids, leanings) =
            (evidence.len(), misses.iter().map(|miss| miss.leaning(part)).collect());
        let Some(first) = first else {
            return Ok(Verdict::Pass { grids, own_input });
        };
        let miss = self.shrink(part, places, first, found.as_ref())?;
        let is_secret = miss.case.tells(self.secrets) || miss.case.grid.width() > LARGE;
        let tells =
            |got| is_secret && self.secrets.iter().any(|one| one.map(i128::from) == Some(got));
        let shown = miss.got.filter(|&got| !tells(got));
        let fault = Fault { miss, is_secret, shown, blame: found, leanings, grids, own_input };
        Ok(Verdict::Fault(Box::new(fault)))
    }

    /// The smallest grid found on which the solver fails in the same way.
    fn shrink(
        &mut self,
        part: Part,
        places: &Places,
        first: Miss,
        blame: Option<&Blame>,
    ) -> Result<Miss> {
        let (puzzle, secrets) = (self.puzzle, self.secrets);
        if first.run.ending.was_stopped() {
            return Ok(first);
        }
        let task = format!("shrinking part {}'s grid", part.number());
        let alike = |case: &Case, run: &Run| {
            let same_crash =
                run.ending == first.run.ending && run.errors.last() == first.run.errors.last();
            let miss = miss(part, places, case, run)?;
            (miss.leaning(part) == first.leaning(part) && (miss.got.is_some() || same_crash))
                .then_some(miss)
        };

        // A model is far quicker than the solver, which then only has to confirm its grid.
        if let Some(blame) = blame {
            let suspect = blame.suspects[0];
            let answers = |case: &Case| (suspect.solve)(&case.grid).is_some();
            let shows = |case: &Case| {
                !case.tells(secrets)
                    && suspect.is_wrong_on(case)
                    && answers(case) == answers(&first.case)
            };
            let case = shrink(puzzle, first.case.clone(), WITH_A_MODEL, shows);
            let is_foreseen = |miss: &Miss| {
                (suspect.solve)(&case.grid).is_none_or(|number| miss.got == Some(number.into()))
            };
            if let Some(miss) = alike(&case, &self.run(&case, &task)?).filter(is_foreseen) {
                return Ok(miss);
            }
        }

        // After a run that hangs or is interrupted, no more are tried.
        let (mut smallest, mut goes_on) = (first.clone(), true);
        shrink(puzzle, first.case.clone(), WITH_A_SOLVER, |case| {
            if !goes_on || case.tells(secrets) {
                return false;
            }
            let run = self.run(case, &task).ok().filter(|run| !run.ending.was_stopped());
            goes_on = run.is_some();
            run.and_then(|run| alike(case, &run)).map(|miss| smallest = miss).is_some()
        });
        interrupt::check().map(|()| smallest)
    }

    fn run(&mut self, case: &Case, task: &str) -> Result<Run> {
        let is_own = case.tells(self.secrets) || case.grid.width() > LARGE;
        let timeout = if is_own { self.timeout * OWN_INPUT_FACTOR } else { self.short_timeout };
        self.solver.run(&case.grid, timeout, task)
    }
}

fn miss(part: Part, places: &Places, case: &Case, run: &Run) -> Option<Miss> {
    let got = places.read(run, case.answers[part]);
    (got != Some(case.answers[part].into())).then(|| Miss {
        case: case.clone(),
        run: run.clone(),
        got,
    })
}
