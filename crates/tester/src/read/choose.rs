//! The rules by which a solver's statements become its answers. The manual has the same list, under
//! "How the answer is read".
//!
//! 1. Logs, grids and times state nothing, and a constant counts only if nothing else does, or if it
//!    is the only one to call itself the answer (`counts`, `constant_answer`).
//! 2. A line that names a part states that part. Two bare numbers are parts 1 and 2, if either
//!    follows its answer. Any other
//!    number is part 1's, unless it follows part 2's answer or only part 2 is asked (`part_of`).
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
    let mut chosen = by_part.map(|statements| firmest(&statements));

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
    if statement.is_constant {
        return statement.claim > Claim::Mention && !may_be_a_time;
    }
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
        let is_copied = statement.place.line > Some(0) && statement.follows() == Some(Part::Two);
        return if is_copied { Part::Two } else { named };
    }
    let in_pair = |part: &Part| pair.is_some_and(|pair| pair[*part].values == statement.values);
    Part::BOTH.into_iter().find(in_pair).or(statement.follows()).unwrap_or(Part::One)
}

fn firmest<'a>(statements: &[&'a Statement]) -> Vec<&'a Statement> {
    let changing = statements.iter().copied().filter(|it| !it.is_constant).collect_vec();
    if let Some(constant) = constant_answer(statements, &changing) {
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

/// `Part 1: 0`, or a final `Answer: 0`, is the answer even if another line has the right number.
fn constant_answer<'a>(all: &[&'a Statement], changing: &[&Statement]) -> Option<&'a Statement> {
    let mut constants = all.iter().copied().filter(|it| it.is_constant);
    if changing.is_empty() {
        return constants.max_by_key(|constant| constant.claim);
    }
    if changing.iter().any(|it| it.claim >= Claim::Answer) {
        return None;
    }
    let final_answer = all.last().copied().filter(|last| last.claim == Claim::Answer);
    let answer = constants.rfind(|it| it.claim == Claim::PartAlone).or(final_answer);
    answer.filter(|it| !it.is_self_test)
}

/// Of `94, after 3000 states`, the number that follows the answer counts, or else the first.
fn one_for_each_line<'a>(statements: &[&'a Statement]) -> Vec<&'a Statement> {
    let mut kept = Vec::new();
    for line in statements.chunk_by(|one, next| one.is_on_line_of(next)) {
        let following = line.iter().copied().filter(|it| it.follows_any()).collect_vec();
        kept.extend(if following.is_empty() { vec![line[0]] } else { following });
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
