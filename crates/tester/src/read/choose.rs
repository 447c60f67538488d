//! The rules by which a solver's statements become its answers. The manual has the same list, under
//! "How the answer is read".
//!
//! 1. Logs, grids and times state nothing (`counts`). A constant is the answer only if nothing else
//!    is, or if it is the firmest or the last word (`constant_answer`).
//! 2. A line that names a part states that part. Two bare numbers are parts 1 and 2, if either
//!    follows its answer. Any other number is part 1's, unless it follows part 2's answer or only
//!    part 2 is asked (`part_of`).
//! 3. Of a part's statements, the firmest is its answer (`firmest`). Those that are as firm, or
//!    nearly as firm and later, must agree with it in every run, or nothing is judged.
//! 4. If nothing is stated, the last line of a log may be one part's answer (`end_of_log`).

use itertools::Itertools;

use super::line::Claim;
use super::statement::{FirstOutputs, Statement};
use crate::finding::Reply;
use crate::part::Part;

/// Gives each part's statements that must agree, and none for a part that is not stated.
pub fn choose<'a>(
    statements: &'a [Statement],
    first: &FirstOutputs,
    asked: &[Part],
) -> [Vec<&'a Statement>; 2] {
    let counted = statements.iter().filter(|it| counts(it)).collect_vec();
    let pair = two_bare_numbers(&counted, first);
    let mut by_part = [Vec::new(), Vec::new()];
    for &statement in &counted {
        by_part[part_of(statement, pair)].push(statement);
    }
    let mut chosen = by_part.map(|statements| firmest(&statements, counted.last().copied()));

    // Whoever asks about one part has said what a number without a name is meant to be.
    if let [only] = *asked
        && chosen[only].is_empty()
        && chosen[only.other()].iter().all(|statement| statement.part.is_none())
    {
        chosen.swap(0, 1);
    }
    chosen
}

fn counts(statement: &Statement) -> bool {
    if statement.claim == Claim::PartAlone {
        return true;
    }
    let line = statement.line.to_lowercase();
    let may_be_a_time = ["time", "took", "elapsed"].iter().any(|word| line.contains(word));
    // A constant may be a size or a setting, or one of the counts with which a test runner ends.
    if statement.is_constant {
        let has_more_numbers_than_parts = statement.numbers_on_line > Part::BOTH.len();
        let is_among_counts = statement.is_before_word && has_more_numbers_than_parts;
        return statement.claim > Claim::Mention && !may_be_a_time && !is_among_counts;
    }
    // A line that only one run has may be a piece of a drawing or a dump.
    let is_printed_once = statement.values.iter().flatten().count() == 1;
    if is_printed_once && statement.claim < Claim::Bare {
        return statement.follows_any();
    }
    // What changes by itself may be a clock or a process id.
    let is_an_answer = statement.claim == Claim::Answer && !may_be_a_time;
    !statement.changes_by_itself || is_an_answer || statement.follows_any()
}

/// The two bare numbers of a solver that prints just two. The second may be a constant such as -1.
fn two_bare_numbers<'a>(
    statements: &[&'a Statement],
    first: &FirstOutputs,
) -> Option<[&'a Statement; 2]> {
    let bare = statements.iter().copied().filter(|it| it.claim == Claim::Bare);
    // A solver that also solves a test grid, which we have replaced, prints each answer twice.
    let different = bare.skip_while(|it| it.is_constant).unique_by(|it| it.values.clone());
    let (changing, constant): (Vec<_>, Vec<_>) = different.partition(|it| !it.is_constant);
    let pair = match (&changing[..], constant.last()) {
        (&[one, two], _) | (&[one], Some(&two)) => [one, two],
        _ => return None,
    };
    let is_either_right = Part::BOTH.iter().any(|&part| pair[part].offsets[part].is_some());
    if !is_either_right && !pair[Part::Two].is_constant {
        return None;
    }
    // If either is the other part's answer, they may be two tries at the same part.
    let answers = first.cases.last()?.answers.map(|answer| Some(Reply::from(Some(answer))));
    let is_crossed = |part: Part| pair[part].values.last() == Some(&answers[part.other()]);
    if is_crossed(Part::One) || is_crossed(Part::Two) { None } else { Some(pair) }
}

fn part_of(statement: &Statement, pair: Option<[&Statement; 2]>) -> Part {
    if let Some(named) = statement.part {
        // The line for part 2 is often copied from that for part 1, name and all.
        let is_copied = statement.spot.line.is_some_and(|earlier_lines| earlier_lines > 0)
            && statement.follows() == Some(Part::Two);
        return if is_copied { Part::Two } else { named };
    }
    let in_pair = |part: &Part| pair.is_some_and(|pair| pair[*part].values == statement.values);
    Part::BOTH.into_iter().find(in_pair).or(statement.follows()).unwrap_or(Part::One)
}

/// `last` is the last statement of either part.
fn firmest<'a>(statements: &[&'a Statement], last: Option<&Statement>) -> Vec<&'a Statement> {
    let changing = statements.iter().copied().filter(|it| !it.is_constant).collect_vec();
    if let Some(constant) = constant_answer(statements, &changing, last) {
        return vec![constant];
    }

    // The first claim that starts the group, and the weakest that can then dispute it.
    let (leading, disputing) = match changing.iter().map(|it| it.claim).max() {
        Some(Claim::PartAlone) => (Claim::PartAlone, Claim::PartAlone),
        Some(Claim::Answer | Claim::Bare) => (Claim::Bare, Claim::Topic),
        Some(Claim::Topic) => (Claim::Topic, Claim::Mention),
        Some(Claim::Mention) | None => (Claim::Mention, Claim::Mention),
    };
    // A mere mention is an answer only if it follows one.
    let can_lead =
        |it: &Statement| it.claim >= leading && (it.claim > Claim::Mention || it.follows_any());
    let from_leader = changing.into_iter().skip_while(|it| !can_lead(it));
    one_for_each_line(&from_leader.filter(|it| it.claim >= disputing).collect_vec())
}

/// `Part 1: 0`, or a final `Answer: 0` or `0`, is the answer even if another line is right.
fn constant_answer<'a>(
    all: &[&'a Statement],
    changing: &[&Statement],
    last_of_all: Option<&Statement>,
) -> Option<&'a Statement> {
    let mut constants = all.iter().copied().filter(|it| it.is_constant);
    let Some(firmest_claim) = changing.iter().map(|it| it.claim).max() else {
        return constants.max_by_key(|constant| constant.claim);
    };
    let last = *all.last()?;
    // A bare `None` at the end comes of printing what a function has not returned.
    let is_bare_word = last.claim == Claim::Bare && last.values.contains(&Some(Reply::NoNumber));
    let ends_output = last_of_all.is_some_and(|it| it.spot == last.spot);
    let has_own_line = ends_output && !changing.iter().any(|it| it.is_on_line_of(last));
    let is_last_word =
        last.is_constant && last.claim >= Claim::Bare && has_own_line && !is_bare_word;
    let answer =
        constants.rfind(|it| it.claim == Claim::PartAlone).or(is_last_word.then_some(last));
    // A check of its own on another grid may have the same form as the answer, and come before it.
    let is_firm_enough =
        |it: &Statement| it.claim > firmest_claim || is_last_word && it.claim == firmest_claim;
    answer.filter(|it| !it.is_self_test && is_firm_enough(it))
}

/// In `291 states, heat loss 94` only the 94 counts: a number that follows an answer does, and so
/// does the line's first one, unless it is a count of something.
fn one_for_each_line<'a>(statements: &[&'a Statement]) -> Vec<&'a Statement> {
    let mut kept = Vec::new();
    for line in statements.chunk_by(|one, next| one.is_on_line_of(next)) {
        let (first, others) = (line[0], &line[1..]);
        let following = others.iter().copied().filter(|it| it.follows_any()).collect_vec();
        if first.follows_any() || !first.is_before_word || following.is_empty() {
            kept.push(first);
        }
        kept.extend(following);
    }
    kept
}

/// A log passes many numbers, so its end is only one part's answer, and only if it is right.
pub fn end_of_log<'a>(ends: &'a [Statement], asked: &[Part]) -> [Vec<&'a Statement>; 2] {
    let mut chosen = [Vec::new(), Vec::new()];
    for &part in asked {
        let is_right = |end: &&Statement| end.offsets[part] == Some(0) && !end.changes_by_itself;
        if let Some(end) = ends.iter().rfind(is_right) {
            chosen[part].push(end);
            break;
        }
    }
    chosen
}
