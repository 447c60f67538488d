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
        let is_aside = candidate.is_in_log || candidate.is_on_stderr();
        match self {
            Self::NamedAndFollows => candidate.is_on_line_of(part) && candidate.follows(part),
            Self::Named => {
                // A build may well print the name of a part with a number after it.
                let may_be_a_build = candidate.is_on_stderr() && !candidate.changes_with_grid;
                candidate.is_stated_for(part) && !candidate.is_in_log && !may_be_a_build
            }
            Self::Follows => candidate.follows(part) && !is_aside,
            Self::EndsOutput => ends_output(candidate, all),
            Self::FollowsInLog => candidate.follows(part),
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
    let mut rivals = Vec::new();
    for other in all {
        let is_taken = chosen.iter().flatten().any(|taken| taken.candidate.overlaps(other));
        let is_steady = other.place.usual_length.is_some() && !other.changes_by_itself;
        if is_taken || !is_steady || !other.changes_with_grid || other.is_in_log {
            continue;
        }
        let has_bare_name = other.is_stated_for(part) && !other.is_after_word();
        let is_as_good = other.is_close(part) && choice.evidence.holds(other, part, all);
        let is_better = !choice.candidate.follows(part) && other.is_close(part);
        if has_bare_name || is_as_good || is_better {
            rivals.push(other);
        }
    }
    rivals
}

/// Of the candidates with this evidence, one that is close to the answer is best, then one that
/// changes with the grid, then the one that is right most often, and then the one printed last.
fn best<'a>(
    all: &'a [Candidate],
    part: Part,
    evidence: Evidence,
    other_part: Option<Choice>,
) -> Option<Choice<'a>> {
    let fitting = all.iter().filter(|candidate| {
        evidence.holds(candidate, part, all) && !is_ruled_out(candidate, part, other_part)
    });
    // Of equals, `max_by_key` gives the last, and the places are listed with the surest first.
    let candidate = fitting.rev().max_by_key(|candidate| {
        let is_steady = candidate.changes_with_grid && !candidate.changes_by_itself;
        let times_right = candidate.times_right[part];
        (candidate.is_close(part), is_steady, times_right, Reverse(candidate.numbers_after))
    })?;
    Some(Choice { candidate, evidence })
}

fn is_ruled_out(candidate: &Candidate, part: Part, other_part: Option<Choice>) -> bool {
    let others = other_part.map(|choice| choice.candidate);
    if others.is_some_and(|others| others.overlaps(candidate)) {
        return true;
    }
    if candidate.is_stated_for(part) {
        return false;
    }
    if candidate.changes_by_itself && !candidate.is_close(part) {
        return true;
    }
    if candidate.follows(part) {
        return candidate.distance(part.other()) < candidate.distance(part);
    }

    // All that speaks for it now is that it ends the output.
    let is_out_of_order = others.is_some_and(|others| match part {
        Part::One => candidate.is_alone() && candidate.numbers_after < others.numbers_after,
        Part::Two => candidate.numbers_after > others.numbers_after,
    });
    let is_other_parts = candidate.follows(part.other()) || candidate.is_stated_for(part.other());
    let is_a_counter = candidate.changes_with_grid && candidate.is_far_too_large[part];
    is_out_of_order || is_other_parts || is_a_counter
}

fn ends_output(candidate: &Candidate, all: &[Candidate]) -> bool {
    let is_one_of_last_two = candidate.numbers_after <= 1;
    if !is_one_of_last_two || candidate.is_on_stderr() || !candidate.is_result() {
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
        let value =
            |candidate: &Candidate| candidate.place.find(&outputs[0]).unwrap().value.unwrap();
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
