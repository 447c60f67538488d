//! The outcome of taking steps, which every form of the cavern gives.

/// What some steps in a row came to.
#[derive(Debug, Default, PartialEq)]
pub struct Run {
    pub steps: u64,
    pub flashes: u64,
    pub stop: Option<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// All flashed in the last step.
    InStep,
    /// The last step made the cavern equal to the mark.
    AtMark,
}
