//! Which candidate is each part's answer, and which others could be it too.

use std::cmp::Reverse;

use super::candidate::Candidate;
use crate::part::Part;

/// Why a number is taken for a part's answer, from the surest reason to the weakest. The manual has
/// the same list, under "How the answer is read".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// Its line names the part, and it rises and falls with the answer.
    NamedAndFollows,
    /// It is stated as the part's, as in `Part 1: 94`, however wrong it is.
    Named,
    /// It rises and falls with the answer.
    Follows,
    /// It ends the output, and stands alone or on a line with a word such as `answer`.
    EndsOutput,
    /// It rises and falls with the answer, but is in a log or on standard error.
    FollowsInLog,
}

#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub candidate: &'a Candidate,
    pub evidence: Evidence,
}

impl Evidence {
    const ALL: [Self; 5] =
        [Self::NamedAndFollows, Self::Named, Self::Follows, Self::EndsOutput, Self::FollowsInLog];

    fn holds(self, candidate: &Candidate, part: Part, all: &[Candidate]) -> bool {
        let is_aside = candidate.is_in_log() || candidate.is_on_stderr();
        match self {
            Self::NamedAndFollows => candidate.is_on_line_of(part) && candidate.follows(part),
            Self::Named => {
                // A build or a backtrace may well print the name of a part with a number after it.
                let is_own_output = !candidate.is_on_stderr()
                    || candidate.changes_with_grid && candidate.is_in_clean_run;
                candidate.is_stated_for(part) && !candidate.is_in_log() && is_own_output
            }
            Self::Follows => candidate.follows(part) && !is_aside,
            Self::EndsOutput => ends_output(candidate, all),
            // A search that breaks off has logged costs on its way, which rise with the answer too.
            Self::FollowsInLog => {
                candidate.is_close(part) || candidate.follows(part) && candidate.is_in_clean_run
            }
        }
    }
}

/// Each kind of evidence in turn gets to fill the parts that are still without a number.
pub fn choose<'a>(all: &'a [Candidate], asked: &[Part]) -> [Option<Choice<'a>>; 2] {
    let mut chosen = [None, None];
    for evidence in Evidence::ALL {
        // Part 2 is printed last, so it picks first.
        for part in [Part::Two, Part::One] {
            if chosen[part].is_none() {
                chosen[part] = best(all, part, evidence, chosen[part.other()]);
            }
        }

        // One number that could be either part's is part 1's, since everyone writes that first.
        if let [None, Some(two)] = chosen
            && two.evidence == evidence
            && asked != [Part::Two]
            && let Some(one) = best(all, Part::One, evidence, None)
            && one.candidate.overlaps(two.candidate)
        {
            chosen = [Some(one), None];
        }
    }
    chosen
}

/// The other numbers that could be the part's answer. If one differs from the chosen number, we
/// cannot know which of them the user takes for the answer.
pub fn rivals<'a>(
    all: &'a [Candidate],
    part: Part,
    chosen: [Option<Choice>; 2],
) -> Vec<&'a Candidate> {
    let Some(choice) = chosen[part] else { return Vec::new() };
    let is_taken =
        |other: &Candidate| chosen.iter().flatten().any(|it| it.candidate.overlaps(other));
    all.iter().filter(|other| !is_taken(other) && is_rival(other, part, choice, all)).collect()
}

fn is_rival(other: &Candidate, part: Part, choice: Choice, all: &[Candidate]) -> bool {
    let is_always_in_one_place = other.place.usual_length.is_some();
    if !is_always_in_one_place || !other.depends_only_on_grid() {
        return false;
    }
    let is_better = other.is_close(part) && !choice.candidate.follows(part);
    // A log often passes the right number on its way, so `Part 1: 7` beside one is simply wrong.
    // But `Part 1 steps: 7` may be about something else.
    if other.is_in_log() {
        return is_better && choice.evidence == Evidence::Named && choice.candidate.is_after_word();
    }
    let is_as_good = other.is_close(part) && choice.evidence.holds(other, part, all);
    is_better || other.has_bare_name(part) || is_as_good
}

/// Of the candidates with this evidence, one that is close to the answer is best, then one that
/// depends only on the grid, then the one that is right most often, and then the one printed last.
fn best<'a>(
    all: &'a [Candidate],
    part: Part,
    evidence: Evidence,
    other_part: Option<Choice>,
) -> Option<Choice<'a>> {
    let other_part = other_part.map(|choice| choice.candidate);
    let fitting = all.iter().filter(|candidate| {
        evidence.holds(candidate, part, all) && may_be_answer(candidate, part, other_part)
    });
    // Of equals, `max_by_key` gives the last, and the places are listed with the surest first.
    let candidate = fitting.rev().max_by_key(|it| {
        (
            it.is_close(part),
            it.depends_only_on_grid(),
            it.times_right[part],
            Reverse(it.numbers_after),
        )
    })?;
    Some(Choice { candidate, evidence })
}

/// Whether nothing speaks against it, given the number that was chosen for the `other_part`.
fn may_be_answer(candidate: &Candidate, part: Part, other_part: Option<&Candidate>) -> bool {
    let is_taken = other_part.is_some_and(|other| other.overlaps(candidate));
    if is_taken || is_a_clock(candidate, part) {
        return false;
    }
    if candidate.is_stated_for(part) {
        return true;
    }
    if candidate.follows(part) {
        return candidate.distance(part) <= candidate.distance(part.other());
    }

    // All that speaks for it now is that it ends the output.
    let fits_other_part = candidate.follows(part.other()) || candidate.is_stated_for(part.other());
    let is_a_counter = candidate.changes_with_grid && candidate.is_far_too_large[part];
    let is_in_order = other_part.is_none_or(|other| is_in_order(candidate, part, other));
    is_in_order && !fits_other_part && !is_a_counter
}

/// A number that changes by itself is a time or a process id, unless it is plainly the answer of a
/// solver whose answers vary.
fn is_a_clock(candidate: &Candidate, part: Part) -> bool {
    candidate.changes_by_itself && !candidate.has_bare_name(part) && !candidate.is_close(part)
}

/// Part 1 is printed before part 2, unless its line has a word for an answer.
fn is_in_order(candidate: &Candidate, part: Part, other_part: &Candidate) -> bool {
    let is_earlier = candidate.numbers_after > other_part.numbers_after;
    match part {
        Part::One => is_earlier || !candidate.is_alone(),
        Part::Two => !is_earlier,
    }
}

fn ends_output(candidate: &Candidate, all: &[Candidate]) -> bool {
    let is_one_of_last_two = candidate.numbers_after <= 1;
    if !is_one_of_last_two || candidate.is_on_stderr() || !candidate.is_result() {
        return false;
    }
    // A run that broke off ends with whatever it was logging.
    let is_one_of_many = candidate.longest_list > Part::BOTH.len();
    if is_one_of_many && !candidate.is_in_clean_run {
        return false;
    }
    if candidate.changes_with_grid {
        return true;
    }
    // A constant may be a size or a setting, so more must speak for it.
    if candidate.is_alone() && candidate.numbers_after == 0 {
        return true;
    }
    let has_other_result = all.iter().any(|other| other.is_result() && other.changes_with_grid);
    (candidate.is_alone() || candidate.is_stated()) && !has_other_result
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::read::candidate::FirstOutputs;
    use crate::read::output::Output;
    use crate::read::tokens::Thousands;
    use crate::solver::{Ending, Run};

    const ANSWERS: [[u64; 2]; 3] = [[20, 70], [31, 55], [48, 90]];

    /// In a style, `A` and `B` are the answers, `N` is one more than `A`, `W` is twice `A`, and `C`
    /// is ten times `B`. Gives each part's number on the first grid, its evidence and its rivals.
    fn read(style: &str, asked: &[Part]) -> String {
        let outputs = ANSWERS.map(|[one, two]| {
            let mut text = style.replace("<log>", &"cost 5\n".repeat(12));
            for (name, value) in
                [('A', one), ('B', two), ('N', one + 1), ('W', 2 * one), ('C', 10 * two)]
            {
                text = text.replace(&format!("<{name}>"), &value.to_string());
            }
            let run = Run { ending: Ending::Clean, ..Run::so_far(&text) };
            Output::new(&run, &["answer"], Thousands::Apart)
        });
        let all = Candidate::all(&FirstOutputs {
            answers: ANSWERS.into(),
            outputs: &outputs,
            repeated: None,
            offset: &|_, errors| *errors.iter().all_equal_value().ok()?,
        });
        let value = |candidate: &Candidate| {
            candidate.place.at_position(&outputs[0]).unwrap().value.unwrap()
        };
        let chosen = choose(&all, asked);
        let described = Part::BOTH.map(|part| {
            let Some(choice) = chosen[part] else { return "-".to_owned() };
            let rivals = rivals(&all, part, chosen).into_iter().map(value).unique();
            let rivals = rivals.map(|rival| format!(" or {rival}")).join("");
            format!("{} {:?}{rivals}", value(choice.candidate), choice.evidence)
        });
        described.join(", ")
    }

    #[test]
    fn the_surest_evidence_decides() {
        for (style, expected) in [
            ("Part 1: <A>\nPart 2: <B>", "20 NamedAndFollows, 70 NamedAndFollows"),
            ("Part 1: 100 steps give <A> flashes", "20 NamedAndFollows, -"),
            ("Part 1: <B>\nPart 2: <A>", "70 Named, 20 Named"),
            ("Part 1: <A>\nPart 1: <B>", "20 NamedAndFollows, 70 Follows"),
            ("Part 1: <A>\nPart 2: 0", "20 NamedAndFollows, 0 Named"),
            ("<log>cost <A>\nPart 1: <W>", "40 Named, -"),
            ("<B> <N>", "21 Follows, 70 Follows"),
            ("Part 1: visited <C> states\n<A>", "20 Follows, -"),
            ("<log>cost <A>\nThe answer is <W>", "40 EndsOutput, -"),
            ("<A>\n-1", "20 Follows, -1 EndsOutput"),
            ("Answer: -1", "-1 EndsOutput, -"),
            ("Size of answer: 13\n<B>", "-, 70 Follows"),
            ("<log>cost <A>", "20 FollowsInLog, -"),
            ("visited <W> states", "-, -"),
            ("<C>", "-, -"),
        ] {
            assert_eq!(read(style, &Part::BOTH), expected, "{style:?}");
        }
    }

    #[test]
    fn one_number_is_part_1s_unless_it_follows_part_2_or_only_that_is_asked() {
        assert_eq!(read("<W>", &Part::BOTH), "40 EndsOutput, -");
        assert_eq!(read("<B>", &Part::BOTH), "-, 70 Follows");
        assert_eq!(read("<W>", &[Part::Two]), "-, 40 EndsOutput");
    }

    #[test]
    fn another_number_that_could_be_the_answer_is_a_rival() {
        for (style, expected) in [
            ("<N>\n<A>", "20 Follows or 21, -"),
            ("Part 1: <W>\nPart 1: <A>", "20 NamedAndFollows or 40, -"),
            ("<A>\nPart 1 time: 0", "0 Named or 20, -"),
            ("found <N>\nPart 1: <A>", "20 NamedAndFollows, -"),
            ("<C>\n<A>", "20 Follows, -"),
        ] {
            assert_eq!(read(style, &Part::BOTH), expected, "{style:?}");
        }
    }
}
