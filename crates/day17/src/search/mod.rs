//! One front for the three search methods.

mod buckets;
mod dfs;
mod dijkstra;
mod queue;
mod sweep;

use std::str::FromStr;

use anyhow::{Context, Error, Result};
use common::Grid;

use crate::costs::{Costs, Reach};
use crate::crucible::Crucible;
use crate::event::Event;
use crate::route::Route;
use sweep::{Planes, Tiles};

/// How to search. Every method is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Relaxes whole rows with vector instructions, and hands over to a tuned `Dijkstra` where that
    /// does not pay.
    #[default]
    Sweep,
    /// The plain solver, with a priority queue.
    Dijkstra,
    /// Memoised depth-first search with branch and bound. It gives up on a map too large for it.
    Dfs,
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
/// A search fails if a cell is no digit, if it is depth-first and the map is too large for that, or
/// if a cost passes three billion, which neither part's does on any map.
pub struct Search<'a, 'o> {
    map: &'a Grid,
    crucible: Crucible,
    method: Method,
    observer: Box<dyn FnMut(Event) + 'o>,
    planes: Planes<'a>,
}

impl<'a, 'o> Search<'a, 'o> {
    /// Prepares a search. No work is done yet.
    pub fn new(map: &'a Grid, crucible: Crucible, method: Method) -> Self {
        Self { map, crucible, method, observer: Box::new(|_| ()), planes: Planes::new(map) }
    }

    /// Has `observer` told of the search as it goes.
    pub fn on_event(self, observer: impl FnMut(Event) + 'o) -> Self {
        Self { observer: Box::new(observer), ..self }
    }

    /// The least heat loss, or `None` if there is no route.
    pub fn heat_loss(mut self) -> Result<Option<u64>> {
        if self.method == Method::Dfs {
            return Ok(self.route()?.map(|route| route.heat_loss));
        }
        self.heat_loss_of(self.crucible)
    }

    /// A best route, or `None` if there is none.
    pub fn route(mut self) -> Result<Option<Route>> {
        if self.method == Method::Dfs {
            self.map.ensure_digits()?;
            return dfs::best_route(self.map, self.crucible, &mut self.observer, dfs::MAX_RUNS);
        }
        let factory = self.map.bottom_right();
        self.fill(Reach::Factory, |tiles| tiles.route(), |costs| costs.route_to(factory))
    }

    /// The final cost of every block. The depth-first search lives by skipping most of those, so
    /// it leaves this to the sweep.
    pub fn costs(mut self) -> Result<Costs<'a>> {
        self.fill(Reach::Everywhere, |tiles| tiles.costs(), |costs| costs)
    }

    /// Searches for `crucible` in the memory that the search before it has left.
    pub(crate) fn heat_loss_of(&mut self, crucible: Crucible) -> Result<Option<u64>> {
        self.crucible = crucible;
        let factory = self.map.bottom_right();
        self.fill(Reach::Factory, |tiles| tiles.heat_loss(), |costs| costs.at(factory))
    }

    /// Finds the costs, and reads a result from them: from the sweep's tiles, or from a table.
    fn fill<T>(
        &mut self,
        reach: Reach,
        from_tiles: impl FnOnce(Tiles<'a, '_>) -> T,
        from_table: impl FnOnce(Costs<'a>) -> T,
    ) -> Result<T> {
        self.map.ensure_digits()?;
        let observer = &mut *self.observer;
        if self.method == Method::Dijkstra {
            return dijkstra::fill(self.map, self.crucible, observer, reach).map(from_table);
        }
        match Tiles::sweep(&mut self.planes, self.crucible, observer, reach) {
            Ok(tiles) => return Ok(from_tiles(tiles)),
            Err(reason) => observer(Event::HandOver(reason)),
        }
        self.planes = Planes::new(self.map);
        buckets::fill(self.map, self.crucible, observer, reach).map(from_table)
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
