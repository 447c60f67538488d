//! One front for the three search methods.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use common::Grid;
use common::app::count;
use fearless_simd::Level;

use crate::crucible::factory;
use crate::sweep::{Planes, Tiles};
use crate::{Costs, Crucible, Route, dfs, dijkstra};

/// How to search. Every method is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Relaxes whole rows with vector instructions, and hands over to `Dijkstra` where that does
    /// not pay.
    #[default]
    Sweep,
    /// The plain solver, with a priority queue.
    Dijkstra,
    /// Memoised depth-first search with branch and bound. It gives up on a map too large for it.
    Dfs,
}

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
    /// Of [`Method::Sweep`].
    #[non_exhaustive]
    Sweep {
        /// Tiles settled. One that is settled again counts again.
        tiles: u64,
        /// Passes over a tile.
        sweeps: u64,
        /// Rows and columns of a tile that were relaxed.
        lines: u64,
    },
    /// Of [`Method::Dijkstra`].
    #[non_exhaustive]
    Dijkstra {
        /// Stops settled: a block and an axis each.
        stops: u64,
        /// Runs tried from them.
        runs: u64,
    },
    /// Of [`Method::Dfs`].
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

/// Which costs a search must make final.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reach {
    /// Those along a best route to the bottom right.
    Factory,
    Everywhere,
}

/// A search for one crucible's best route on a map.
///
/// ```
/// use day17::{Crucible, Method, Search};
///
/// let map = "119\n911".parse()?;
/// let route = Search::new(&map, Crucible::ORDINARY, Method::Sweep).route()?.unwrap();
/// assert_eq!((route.moves.to_string().as_str(), route.heat_loss), (">v>", 3));
///
/// // Having no route is an answer, not an error.
/// assert_eq!(Search::new(&map, Crucible::ULTRA, Method::Sweep).route()?, None);
/// # Ok::<(), anyhow::Error>(())
/// ```
///
/// # Errors
/// A search fails if it is depth-first and the map is too large for that, or if a cost passes
/// three billion, which neither part's does on any map.
pub struct Search<'a, 'o> {
    pub(crate) map: &'a Grid,
    pub(crate) crucible: Crucible,
    method: Method,
    observer: Box<dyn FnMut(Event) + 'o>,
}

impl<'a, 'o> Search<'a, 'o> {
    /// Prepares a search. No work is done yet.
    pub fn new(map: &'a Grid, crucible: Crucible, method: Method) -> Self {
        Self { map, crucible, method, observer: Box::new(|_| ()) }
    }

    /// Has `observer` told of the search as it goes.
    pub fn on_event(self, observer: impl FnMut(Event) + 'o) -> Self {
        Self { observer: Box::new(observer), ..self }
    }

    /// The least heat loss, or `None` if there is no route.
    pub fn heat_loss(self) -> Result<Option<u64>> {
        self.heat_loss_in(&mut Planes::default())
    }

    /// A best route, or `None` if there is none.
    pub fn route(mut self) -> Result<Option<Route>> {
        if self.method == Method::Dfs {
            return dfs::best_route(&mut self, dfs::MAX_RUNS);
        }
        Ok(self.fill(Reach::Factory)?.route_to(factory(self.map)))
    }

    /// The final cost of every block. The depth-first search lives by skipping most of those, so
    /// it leaves this to the sweep.
    pub fn costs(mut self) -> Result<Costs<'a>> {
        self.fill(Reach::Everywhere)
    }

    /// `planes` must be new, or from a search of the same map.
    pub(crate) fn heat_loss_in(mut self, planes: &mut Planes) -> Result<Option<u64>> {
        if self.method == Method::Dfs {
            return Ok(self.route()?.map(|route| route.heat_loss));
        }
        Ok(match self.sweep(planes, Reach::Factory).map(|tiles| tiles.heat_loss()) {
            Some(heat_loss) => heat_loss,
            None => {
                *planes = Planes::default();
                dijkstra::fill(&mut self, Reach::Factory)?.at(factory(self.map))
            }
        })
    }

    pub(crate) fn tell(&mut self, event: Event) {
        (self.observer)(event);
    }

    fn fill(&mut self, reach: Reach) -> Result<Costs<'a>> {
        let swept = self.sweep(&mut Planes::default(), reach).map(|tiles| tiles.costs());
        swept.map_or_else(|| dijkstra::fill(self, reach), Ok)
    }

    /// The swept map, or `None` if the work is for Dijkstra's algorithm.
    fn sweep<'p>(&mut self, planes: &'p mut Planes, reach: Reach) -> Option<Tiles<'a, 'p>> {
        if self.method == Method::Dijkstra {
            return None;
        }
        let swept = Tiles::sweep(self, planes, reach, Level::new());
        swept.inspect_err(|reason| self.tell(Event::HandOver(reason))).ok()
    }
}

impl Method {
    /// Every method, the default first.
    pub const ALL: &[Self] = &[Self::Sweep, Self::Dijkstra, Self::Dfs];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sweep => "sweep",
            Self::Dijkstra => "dijkstra",
            Self::Dfs => "dfs",
        }
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let method = Self::ALL.iter().copied().find(|method| method.name() == name);
        method.context("the methods are sweep, dijkstra and dfs")
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let some = |number: &u64, thing: &str| count(number, thing, &format!("{thing}s"));
        match self {
            Self::Sweep { tiles, sweeps, lines } => {
                let (tiles, sweeps) = (some(tiles, "tile"), some(sweeps, "sweep"));
                write!(f, "sweep settled {tiles} in {sweeps} over {}", some(lines, "line"))
            }
            Self::Dijkstra { stops, runs } => {
                write!(
                    f,
                    "dijkstra settled {} and tried {}",
                    some(stops, "stop"),
                    some(runs, "run")
                )
            }
            Self::Dfs { stops, runs, routes } => {
                let (stops, runs) = (some(stops, "stop"), some(runs, "run"));
                write!(f, "dfs entered {stops}, tried {runs} and found {}", some(routes, "route"))
            }
        }
    }
}
