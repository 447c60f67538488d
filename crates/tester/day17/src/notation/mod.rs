//! Reading a route in whichever way a solver prints it. The text's form is decided once, and that
//! form's parser reads it or refuses it.

mod blocks;
mod drawn;
mod printed_route;
mod records;
mod runs;
mod tokens;
mod total;

use anyhow::{Result, anyhow};
use common::{Direction, Grid};
use itertools::Itertools;

pub use printed_route::{Form, PrintedRoute};

/// `xy` puts a block's column first, unless its coordinates are named.
pub fn read(text: &str, map: &Grid, xy: bool) -> Result<PrintedRoute> {
    let text = anstream::adapter::strip_str(text).to_string().replace("\r\n", "\n");
    let (text, rest) = split_off_moves(&text.replace('\r', "\n"))?;
    let stated_in = |text: &str, moves: &[Direction]| {
        let remarks = drawn::remarks(text, map);
        total::stated(&[&tokens::tokens(&remarks).ok()?], moves.len())
    };
    if let Some(marks) = drawn::marks(&text, map) {
        let moves = drawn::read(&marks, map)?;
        return Ok(PrintedRoute { total: stated_in(&text, &moves), moves, form: Form::Drawing });
    }
    let tokens = &tokens::tokens(&text)?;
    let route = if blocks::are_in(tokens) {
        blocks::read(tokens, map, xy)
    } else {
        runs::read(tokens, map)
    };
    let route = route.map_err(|error| drawn::wrong_size(&text, map).unwrap_or(error))?;
    Ok(PrintedRoute { total: route.total.or_else(|| stated_in(&rest, &route.moves)), ..route })
}

/// Of a longer print-out, such as `--show`'s, only the moves after `Moves:` are the route. Gives
/// the route's text, and the lines before it.
fn split_off_moves(text: &str) -> Result<(String, String)> {
    let lines = text.trim().lines().map(str::trim);
    let labelled = lines.clone().enumerate().filter(|(_, line)| line.starts_with("Moves:"));
    match labelled.at_most_one() {
        Ok(Some((index @ 1.., line))) if line != "Moves:" => {
            let before = lines.clone().take(index).join("\n");
            let wrapped = lines
                .skip(index + 1)
                .take_while(|line| line.chars().all(|c| ">v<^RDLUrdluV, ".contains(c)));
            Ok(([line].into_iter().chain(wrapped).join("\n"), before))
        }
        Ok(_) => Ok((text.to_owned(), String::new())),
        Err(_) => Err(anyhow!("there is more than one line of `Moves:`, so keep only one route")),
    }
}
