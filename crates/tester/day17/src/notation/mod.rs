//! Reading a route in whichever way a solver prints it. The text's form is decided once, and that
//! form's parser reads it or refuses it.

mod blocks;
mod drawn;
mod records;
mod runs;
mod tokens;

use anyhow::{Result, anyhow};
use common::{Direction, Grid};
use itertools::Itertools;

pub enum Form {
    Moves,
    Drawing,
    /// With a sentence on how their numbers were read.
    Blocks(String),
}

impl Form {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Moves => "a list of moves or runs",
            Self::Drawing => "a drawing",
            Self::Blocks(_) => "a list of blocks",
        }
    }
}

/// `xy` puts a block's column first, unless its coordinates are named.
pub fn read(text: &str, map: &Grid, xy: bool) -> Result<(Vec<Direction>, Form)> {
    let text = line_of_moves(anstream::adapter::strip_str(text).to_string())?;
    if let Some(marks) = drawn::marks(&text, map) {
        return Ok((drawn::read(&marks, map)?, Form::Drawing));
    }
    let tokens = &tokens::tokens(&text)?;
    let route = if blocks::are_in(tokens) {
        blocks::read(tokens, map, xy).map(|(moves, how)| (moves, Form::Blocks(how)))
    } else {
        runs::read(tokens, map).map(|moves| (moves, Form::Moves))
    };
    route.map_err(|error| drawn::wrong_size(&text, map).unwrap_or(error))
}

/// Of a longer print-out, such as `--show`'s, only the moves after `Moves:` count.
fn line_of_moves(text: String) -> Result<String> {
    let lines = text.trim().lines().map(str::trim);
    let labelled = lines.clone().enumerate().filter(|(_, line)| line.starts_with("Moves:"));
    match labelled.at_most_one() {
        Ok(Some((index @ 1.., line))) if line != "Moves:" => {
            let wrapped = lines
                .skip(index + 1)
                .take_while(|line| line.chars().all(|c| ">v<^RDLUrdluV, ".contains(c)));
            Ok([line].into_iter().chain(wrapped).join("\n"))
        }
        Ok(_) => Ok(text.clone()),
        Err(_) => Err(anyhow!("there is more than one line of `Moves:`, so keep only one route")),
    }
}
