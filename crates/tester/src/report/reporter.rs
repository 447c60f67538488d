//! Making a report of an examination. This is the only way from the one to the other, and whatever
//! the solver printed goes through the `Secrets` here.

use super::secrets::{LARGEST_ALWAYS_SHOWN, Secrets};
use super::shown::{PartReport, Proof, Remarks, Report, ShownDoubt, ShownFault, Start, StepsRight};
use super::verdict::{Effect, Verdict};
use crate::examine::{Doubt, Examination, Fault, LARGE, OnInput, Outcome, Try, Witness};
use crate::part::Part;
use crate::puzzle::{Puzzle, Steps};
use crate::solver::Ending;

struct Reporter<'a> {
    puzzle: &'a dyn Puzzle,
    examination: &'a Examination,
    secrets: Secrets,
}

impl Report {
    pub fn new(puzzle: &dyn Puzzle, examination: &Examination, remarks: Remarks) -> Self {
        let reporter = Reporter { puzzle, examination, secrets: Secrets::new(puzzle, examination) };
        let (mut parts, mut faults) = (Vec::new(), Vec::new());
        for (part, outcome) in &examination.outcomes {
            parts.push(reporter.part(*part, outcome));
            let Outcome::Judged(judged) = outcome else { continue };
            for fault in judged.faults.iter().chain(&judged.only_real_size) {
                faults.push(reporter.fault(fault, Effect::of(fault, judged.on_input)));
            }
        }
        // A wrong step is the nearest that we come to the bug. What fails no solver comes last.
        faults.sort_by_key(|fault| {
            let is_wrong_step = matches!(fault.proof, Proof::WrongStep { .. });
            let has_passed =
                parts.iter().any(|it| it.part == fault.part && it.verdict == Verdict::Pass);
            (has_passed, !is_wrong_step, fault.effect, fault.finding.harmless.is_some())
        });

        let (output_lines, error_lines) = reporter.troubled_run();
        let lacks_number = examination.has_unread_part
            || examination
                .outcomes
                .iter()
                .flat_map(|(_, outcome)| outcome.faults())
                .any(Fault::is_without_number);
        let steps_right =
            examination.steps_right.as_ref().and_then(|run| reporter.steps_right(run));
        Self {
            day: puzzle.day(),
            runs: examination.runs,
            steps_right: if lacks_number { steps_right } else { None },
            parts,
            faults,
            output_lines,
            error_lines,
            remarks,
        }
    }
}

impl Reporter<'_> {
    fn part(&self, part: Part, outcome: &Outcome) -> PartReport {
        let verdict = Verdict::of(outcome);
        match outcome {
            Outcome::Judged(judged) => {
                let (right_on, on_input) = (judged.right_on, judged.on_input);
                PartReport { part, verdict, doubt: None, right_on, on_input }
            }
            Outcome::Unread(doubt) => {
                let doubt = Some(self.doubt(part, doubt));
                PartReport { part, verdict, doubt, right_on: 0, on_input: OnInput::Unknown }
            }
        }
    }

    fn doubt(&self, part: Part, doubt: &Doubt) -> ShownDoubt {
        match doubt {
            Doubt::IgnoresGrid => ShownDoubt::IgnoresGrid,
            Doubt::NoNumberFits => ShownDoubt::NoNumberFits,
            Doubt::OnlyOtherPart => ShownDoubt::OnlyOtherPart,
            Doubt::OnlyExample => ShownDoubt::OnlyExample,
            Doubt::OnlyUsersInput => ShownDoubt::OnlyUsersInput,
            Doubt::TwoNumbers(seen) => {
                let Some(reading) = &seen.readings[part] else {
                    return ShownDoubt::TwoNumbers(None);
                };
                if self.is_on_input(seen) {
                    return ShownDoubt::TwoNumbers(None);
                }
                let mut lines = vec![reading.line.as_str()];
                lines.extend(reading.rival_line.as_deref());
                lines.dedup();
                ShownDoubt::TwoNumbers(Some((self.quote(lines), seen.case.answers[part])))
            }
        }
    }

    fn fault(&self, fault: &Fault, effect: Effect) -> ShownFault {
        let (part, seen) = (fault.part, fault.seen());
        let reply = seen.reply(part);
        let mut shown = ShownFault {
            part,
            finding: fault.finding.clone(),
            effect,
            proof: self.proof(fault),
            answer: None,
            reply: if reply.number().is_some() { None } else { Some(reply) },
            ending: seen.ending,
            line: None,
            error_lines: Vec::new(),
            steps_right: None,
            how_to_look_closer: None,
        };
        // Nothing more is taken from a run on the user's input, or on a grid of the solver's own.
        let is_on_our_grid = shown.grid() == Some(&seen.case.grid);
        if !is_on_our_grid {
            return shown;
        }

        shown.answer = Some(seen.case.answers[part]);
        match &seen.readings[part] {
            Some(reading) => shown.line = Some(self.secrets.quote(&reading.line)),
            None => shown.error_lines = self.quote(seen.error_lines.iter().map(String::as_str)),
        }
        let Some(number) = reply.number() else {
            shown.steps_right = self.steps_right(seen);
            return shown;
        };
        if self.secrets.allow(number) {
            shown.reply = Some(reply);
        }
        // A solver that prints 0 or -1 has no working to look at, and its steps have been looked at.
        let has_working = number > 0 && seen.steps.is_none();
        if fault.finding.fix().is_none() && seen.case.grid.width() <= LARGE && has_working {
            shown.how_to_look_closer = Some(self.puzzle.how_to_look_closer(part, &seen.case));
        }
        shown
    }

    fn proof(&self, fault: &Fault) -> Proof {
        match &fault.witness {
            Witness::OurGrid(seen) if !self.is_on_input(seen) => {
                Proof::Grid { is_known_to_be_read: self.examination.is_known_to_read_grid() }
            }
            Witness::OurGrid(_) | Witness::UsersInput(_) => Proof::UsersInput,
            Witness::WrongStep(seen) => self.wrong_step(seen).unwrap_or(Proof::UsersInput),
        }
    }

    /// `None` if the step's number could be the answer to the user's input.
    fn wrong_step(&self, seen: &Try) -> Option<Proof> {
        let steps = seen.steps.as_ref()?;
        let wrong = steps.wrong.as_ref()?;
        let start = self.start(seen, steps);
        if start == Start::OwnGrid && wrong.step > LARGEST_ALWAYS_SHOWN {
            return None;
        }
        let explanation = wrong.explanation.clone();
        Some(Proof::WrongStep {
            step: wrong.step,
            last_right: steps.last_right,
            explanation,
            start,
        })
    }

    fn steps_right(&self, seen: &Try) -> Option<StepsRight> {
        let steps = seen.steps.as_ref().filter(|steps| steps.wrong.is_none())?;
        let start = self.start(seen, steps);
        // A solver that stops when it finds part 2's answer would tell it by its last step.
        let goes_on = start == Start::OwnGrid && steps.last_right > LARGEST_ALWAYS_SHOWN;
        let up_to = if goes_on { LARGEST_ALWAYS_SHOWN } else { steps.last_right };
        Some(StepsRight { start, up_to, goes_on, ending: seen.ending })
    }

    fn start(&self, seen: &Try, steps: &Steps) -> Start {
        if steps.start == self.puzzle.example() {
            return Start::Example;
        }
        if steps.start == seen.case.grid && !self.is_on_input(seen) {
            return Start::OurGrid;
        }
        Start::OwnGrid
    }

    /// The lines of output and of errors that say why an answer was not found.
    fn troubled_run(&self) -> (Vec<String>, Vec<String>) {
        let outcomes = &self.examination.outcomes;
        let has_two_numbers = |(_, outcome): &(Part, Outcome)| {
            matches!(outcome, Outcome::Unread(Doubt::TwoNumbers(_)))
        };
        if !self.examination.has_unread_part || outcomes.iter().any(has_two_numbers) {
            return (Vec::new(), Vec::new());
        }
        let run = self.examination.troubled_run();
        let mut output_lines = run.crash_in_output();
        // Output that ignores our grid is about another one, and only its errors are of use.
        let has_no_judged_part = outcomes.iter().all(|(_, it)| matches!(it, Outcome::Unread(_)));
        let may_hold_answer =
            self.examination.depends_on_grid && self.examination.steps_right.is_none();
        if output_lines.is_empty()
            && may_hold_answer
            && (has_no_judged_part || run.ending != Ending::Clean)
        {
            output_lines = run.last_lines();
        }
        let has_error = run.why().is_some() || matches!(run.ending, Ending::Crashed(_));
        let is_of_use = has_error || self.examination.depends_on_grid && run.stdout.is_empty();
        let error_lines = if is_of_use { run.error_lines() } else { Vec::new() };
        (self.quote(output_lines), self.quote(error_lines))
    }

    /// The worked example is no secret, even if the user names it as their input.
    fn is_on_input(&self, seen: &Try) -> bool {
        let grid = &seen.case.grid;
        *grid != self.puzzle.example()
            && self.examination.input.iter().any(|input| input.grid == *grid)
    }

    fn quote<'a>(&self, lines: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        lines.into_iter().map(|line| self.secrets.quote(line)).collect()
    }
}
