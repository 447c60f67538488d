//! Both parts of one puzzle. An answer may be of any type that can be displayed.
//!
//! For a grid, start with `common::Grid::parse_chars(input)?`. `itertools` is at hand too.

use anyhow::Result;
use indoc::indoc;

/// Paste the worked example between the quotes.
const EXAMPLE: &str = indoc! {r"
"};

fn part1(_input: &str) -> Result<u64> {
    anyhow::bail!("part 1 is not written yet")
}

fn part2(_input: &str) -> Result<u64> {
    anyhow::bail!("part 2 is not written yet")
}

fn main() -> std::process::ExitCode {
    app::run_parts(env!("CARGO_PKG_NAME"), EXAMPLE, part1, part2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn part1_solves_its_example() -> Result<()> {
        assert_eq!(part1(EXAMPLE)?.to_string(), "the example's answer goes here");
        Ok(())
    }

    #[test]
    fn part2_solves_its_example() -> Result<()> {
        // If part 2 has an example of its own, write it here in `indoc!`.
        let example = EXAMPLE;
        assert_eq!(part2(example)?.to_string(), "the example's answer goes here");
        Ok(())
    }
}
