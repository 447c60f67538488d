//! What a search tells whoever watches it.

use std::fmt;

use crate::route::Route;

pub(crate) type Observer<'o> = &'o mut dyn FnMut(Event);

/// What a search tells its observer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The work so far, many times a second.
    Progress(Work),
    /// The depth-first search has found a route that beats all before it.
    BetterRoute(&'a Route),
    /// The sweep leaves the map to Dijkstra's algorithm, for this reason.
    HandOver(&'a str),
    /// All the work of a method that has ended.
    Finished(Work),
}

/// How much a method has done. It displays as a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Work {
    /// Of [`Method::Sweep`](crate::Method::Sweep).
    #[non_exhaustive]
    Sweep {
        /// Tiles settled. One that is settled again counts again.
        tiles: u64,
        /// Passes over a tile.
        sweeps: u64,
        /// Rows and columns of a tile that were relaxed.
        lines: u64,
    },
    /// Of [`Method::Dijkstra`](crate::Method::Dijkstra).
    #[non_exhaustive]
    Dijkstra {
        /// Stops settled: a block and an axis each.
        stops: u64,
        /// Runs tried from them.
        runs: u64,
    },
    /// Of [`Method::Dfs`](crate::Method::Dfs).
    #[non_exhaustive]
    Dfs {
        /// Stops entered. One that is entered again more cheaply counts again.
        stops: u64,
        /// Runs tried from them.
        runs: u64,
        /// Routes that were the best so far.
        routes: u64,
    },
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let some = |count, thing| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
        match *self {
            Self::Sweep { tiles, sweeps, lines } => {
                let (tiles, sweeps) = (some(tiles, "tile"), some(sweeps, "sweep"));
                write!(f, "sweep settled {tiles} in {sweeps} over {}", some(lines, "line"))
            }
            Self::Dijkstra { stops, runs } => {
                let (stops, runs) = (some(stops, "stop"), some(runs, "run"));
                write!(f, "dijkstra settled {stops} and tried {runs}")
            }
            Self::Dfs { stops, runs, routes } => {
                let (stops, runs) = (some(stops, "stop"), some(runs, "run"));
                write!(f, "dfs entered {stops}, tried {runs} and found {}", some(routes, "route"))
            }
        }
    }
}
