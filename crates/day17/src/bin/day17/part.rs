//! One crucible's question, and everything that the options ask about it.

use anyhow::Result;
use common::app::Progress;
use day17::{Costs, Crucible, Event, Fault, Grid, Method, Position, Route, Search, Work};

use crate::options::Options;

#[derive(Clone, Copy, PartialEq)]
pub struct Part {
    /// Its key in JSON.
    pub key: &'static str,
    pub crucible: Crucible,
    /// Whether it is printed. A page has it in any case.
    pub wanted: bool,
}

impl Part {
    pub fn label(self) -> String {
        match self.key.strip_prefix("part") {
            Some(number) => format!("Part {number}"),
            None => format!("Runs {}", self.crucible),
        }
    }
}

pub struct Solved<'a> {
    pub part: Part,
    pub heat_loss: Option<u64>,
    /// Found only if it will be shown.
    pub route: Option<Route>,
    pub costs: Option<Costs<'a>>,
    pub trace: Trace,
    /// The judgement of the user's own route.
    pub verdict: Option<Result<u64, Fault>>,
}

/// A search's events, kept for JSON and the page.
#[derive(Default)]
pub struct Trace {
    pub better_routes: Vec<Route>,
    pub hand_over: Option<String>,
    pub work: Vec<Work>,
}

impl<'a> Solved<'a> {
    /// With `--trace`, each event goes to `print` as it happens.
    pub fn new(
        map: &'a Grid,
        part: Part,
        options: &Options,
        mut print: impl FnMut(Event) -> Result<()>,
    ) -> Result<Self> {
        let (args, progress) = (&options.args, Progress::start());
        let keeps_routes = args.html.is_some() || args.trace && args.json;
        let (mut trace, mut printed) = (Trace::default(), Ok(()));
        let mut observe = |event: Event| {
            match event {
                Event::Progress(work) => {
                    return progress.show(|| format!("{}: {work}", part.label()));
                }
                Event::BetterRoute(route) if keeps_routes => {
                    trace.better_routes.push(route.clone());
                }
                Event::HandOver(reason) => trace.hand_over = Some(reason.to_owned()),
                Event::Finished(work) => trace.work.push(work),
                _ => {}
            }
            if args.trace && printed.is_ok() {
                progress.clear();
                printed = print(event);
            }
        };

        let search = || Search::new(map, part.crucible, options.method);
        let advise = |error| match options.method {
            Method::Dfs => anyhow::anyhow!("{error}: use --method sweep or --method dijkstra"),
            _ => error,
        };
        let factory = Position::new(map.width() - 1, map.height() - 1);
        let wants_route = args.show || args.html.is_some();
        let costs = options.costs.then(|| search().on_event(&mut observe).costs()).transpose()?;
        let (heat_loss, route) = match &costs {
            // The table has it all, unless the user wants to watch a search that fills none.
            Some(costs) if options.method != Method::Dfs => {
                (costs.at(factory), wants_route.then(|| costs.route_to(factory)).flatten())
            }
            _ if wants_route => {
                let route = search().on_event(&mut observe).route().map_err(advise)?;
                (route.as_ref().map(|route| route.heat_loss), route)
            }
            _ => (search().on_event(&mut observe).heat_loss().map_err(advise)?, None),
        };
        printed?;
        let verdict = options.check.as_ref().map(|moves| day17::check(map, part.crucible, moves));
        Ok(Self { part, heat_loss, route, costs, trace, verdict })
    }

    /// The answer in words.
    pub fn answer(&self) -> String {
        let crucible = self.part.crucible;
        match self.heat_loss {
            Some(heat_loss) => heat_loss.to_string(),
            None => format!(
                "none (no route with runs of {} to {} blocks)",
                crucible.min_run(),
                crucible.max_run()
            ),
        }
    }

    /// How much dearer than the best a legal route is.
    pub fn above_best(&self, heat_loss: u64) -> u64 {
        heat_loss - self.heat_loss.expect("a legal route is a route")
    }
}
