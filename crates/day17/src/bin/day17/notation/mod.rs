//! Reading a route in whichever way a solver prints it. A text is read only if it can mean one.

mod blocks;
mod drawn;
mod tokens;

use anyhow::{Result, bail, ensure};
use day17::{Grid, Moves};

use tokens::{Kind, Token, tokens};

/// The route, and how it was read if that is worth saying. `xy` puts a block's column first.
pub fn read(text: &str, map: &Grid, xy: bool) -> Result<(Moves, Option<String>)> {
    let text = anstream::adapter::strip_str(text).to_string();
    let labelled =
        Vec::from_iter(text.lines().filter_map(|line| line.trim().strip_prefix("Moves:")));
    ensure!(labelled.len() <= 1, "there is more than one line of `Moves:`, so keep only one route");
    if let [moves] = labelled[..]
        && !text.trim_start().starts_with("Moves:")
    {
        return Ok((runs(&tokens(moves)?, map)?, Some("read the line of `Moves:`".into())));
    }
    if let Ok(moves) = text.parse() {
        return Ok((moves, None));
    }
    if let Some(rows) = drawn::rows(&text, map) {
        return Ok((drawn::read(&rows, map)?, None));
    }

    let listed = tokens(&text).and_then(|tokens| match runs(&tokens, map) {
        Err(_) if blocks::are_in(&tokens) => {
            blocks::read(&tokens, map, xy).map(|(moves, how)| (moves, Some(how)))
        }
        moves => moves.map(|moves| (moves, None)),
    });
    listed.map_err(|error| drawn::wrong_size(&text, map).unwrap_or(error))
}

/// Moves, each with the length of its run after it, or before it, or with none.
fn runs(tokens: &[Token], map: &Grid) -> Result<Moves> {
    let mut tokens = Vec::from_iter(
        tokens.iter().filter(|token| !matches!(token.kind, Kind::Bracket | Kind::NewLine)),
    );
    let length_first = tokens.first().is_some_and(|token| matches!(token.kind, Kind::Number(_)));
    if length_first {
        tokens.chunks_exact_mut(2).for_each(|run| run.swap(0, 1));
    }
    // Any longer run has left the map by then, so the verdict is the same.
    let longest = map.width().max(map.height());

    let (mut moves, mut last) = (Vec::new(), None);
    for token in tokens {
        match (&token.kind, last.take()) {
            (Kind::Moves(directions), _) if !length_first || directions.len() == 1 => {
                moves.extend(directions);
                last = directions.last().copied();
            }
            (&Kind::Number(length @ 1..), Some(direction)) => {
                let more = usize::try_from(length).unwrap_or(longest).min(longest) - 1;
                ensure!(moves.len() + more <= Grid::MAX_CELLS, "the route is too long for any map");
                moves.extend(std::iter::repeat_n(direction, more));
            }
            (Kind::Number(_), _) => bail!("{token} is not the length of a run, as in R2 D1"),
            _ => bail!(
                "{token} is no move: write >v<^ or RDLU, runs such as R2 D1, or blocks such as \
                    (0, 1)"
            ),
        }
    }
    Ok(Moves(moves))
}

#[cfg(test)]
mod tests {
    use indoc::indoc;

    fn read(text: &str, xy: bool) -> Result<String, String> {
        let map = "12345\n67891\n23456".parse().unwrap();
        super::read(text, &map, xy)
            .map(|(moves, _)| moves.to_string())
            .map_err(|error| error.to_string())
    }

    #[test]
    fn every_form_gives_the_same_route() {
        for text in [
            "rrdrrd",
            "Moves: >>v>>v",
            "['R', 'R', 'D', 'R', 'R', 'D']",
            "path = [Direction.RIGHT, Direction.RIGHT, Dir::Down, right, \"east\", south]",
            "→→↓EES",
            "R2 D1 R2 D1",
            "2R, 1D, 2R, 1D",
            "[('>', 2), ('v', 1), ('>', 2), ('v', 1)]",
            "[(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (1, 4), (2, 4)]",
            "(0,2) -> (1,2) -> (1,4) -> (2,4)",
            "1,1 1,3\r\n2,3 2,5 3,5",
            "[[1, 2], [1, 3], [2, 3], [2, 5], [3, 5]]",
            "2 4\n1 4\n1 2\n0 2\n0 0\n",
            "(3, 5), (2, 5), (2, 3), (1, 3)",
            "[Point(x=2, y=0), Point(x=2, y=1), Point(x=4, y=1), Point(x=4, y=2)]",
            "[(0, 2, 'R'), (1, 2, 'D'), (1, 4, 'R'), (2, 4, 'D')]",
            "1>>45\n67v>>\n2345v\n",
            "Part 1: 29\r\n  \x1b[1mS\x1b[0m>>..\r\n  ..v>>\r\n  ....v",
            "Part 1: 29\nS>>45\n67v>>\n2345v\nMoves: >>v>>v\n",
        ] {
            assert_eq!(read(text, false).as_deref(), Ok(">>v>>v"), "{text}");
        }
        assert_eq!(read("(2,0) (2,1) (4,1) (4,2)", true).as_deref(), Ok(">>v>>v"));
    }

    #[test]
    fn a_route_that_breaks_a_rule_is_still_read() {
        assert_eq!(read("(0,0) (0,2) (0,1)", false).as_deref(), Ok(">><"));
        assert_eq!(read("R99999999999999999999 D1", false).as_deref(), Ok(">>>>>v"));
        assert_eq!(read("1>>45\n67v91\n23456", false).as_deref(), Ok(">>v"));
    }

    #[test]
    fn what_could_mean_two_routes_or_none_is_refused() {
        let crossing = indoc! {"
            1v<<5
            6v>^1
            2v>>>
        "};
        for (text, cause) in [
            ("R D X", "`X` at character 5 is no move"),
            ("R2 D0", "`0` at character 5 is not the length"),
            ("2R D 3", "is not the length"),
            ("(0,1) (1,2)", "no straight run leads from (0, 1) to (1, 2)"),
            ("(0,1,1) (0,2,2)", "holds 3 numbers"),
            ("(0,1) (-1,1)", "`-1` at character 8 is negative"),
            ("(0,2) (1,2) (1,0)", "either end"),
            ("0,1 0", "pairs"),
            ("R1.5", "`5` at character 4"),
            (crossing, "crosses itself"),
            ("1>>45\n6v+>>\n2345v", "crosses itself"),
            ("1>>45\n6vv>>\n2345v", "fork at row 1, column 2"),
            ("1>>99\n67v>>\n2345v", "another map"),
            ("1>>45\n67v>>", "drawing of 5x2"),
            ("Moves: >\nMoves: v", "more than one"),
        ] {
            let message = read(text, false).unwrap_err();
            assert!(message.contains(cause), "no {cause:?} in: {message}");
        }
    }

    #[test]
    fn an_error_quotes_only_a_short_piece() {
        let message = read(&format!("{0} oops{0}", ">v".repeat(2000)), false).unwrap_err();
        assert!(message.contains("`oops` at character 4002") && message.len() < 200, "{message}");
    }
}
