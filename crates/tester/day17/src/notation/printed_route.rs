//! What is read from a solver's text.

use common::Direction;

pub struct PrintedRoute {
    pub moves: Vec<Direction>,
    pub form: Form,
    /// The heat that the text gives for it, if it gives one.
    pub total: Option<u64>,
}

pub enum Form {
    Moves,
    Drawing,
    Blocks {
        /// A sentence on how their numbers were read.
        how: String,
        /// Whether nothing told which number is the row, so that the sentence advises `--xy`.
        is_order_assumed: bool,
    },
}

impl Form {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Moves => "a list of moves or runs",
            Self::Drawing => "a drawing",
            Self::Blocks { .. } => "a list of blocks",
        }
    }
}
