//! Solving what the options ask about a map. The results are plain values.

use anyhow::{Result, anyhow};
use app::Progress;
use day17::{Costs, Event, Fault, Grid, Method, Moves, Route, Search, Work};

use crate::loss::{Loss, first_loss};
use crate::options::{Options, Part};

/// What there is to solve.
pub struct Question<'a> {
    pub map: &'a Grid,
    pub options: &'a Options,
    /// From `--check`.
    pub own_route: Option<Moves>,
}

pub struct Solved<'a> {
    pub part: Part,
    pub heat_loss: Option<u64>,
    /// Found only if it will be shown.
    pub route: Option<Route>,
    /// Found only for `--costs` or a page.
    pub costs: Option<Costs<'a>>,
    pub trace: Trace,
    /// The judgement of the user's own route.
    pub verdict: Option<Result<Legal, Fault>>,
}

/// A search's events, kept for JSON and the page.
#[derive(Default)]
pub struct Trace {
    pub better_routes: Vec<Route>,
    pub hand_over: Option<String>,
    pub work: Vec<Work>,
}

/// How good a route is that breaks no rule.
#[derive(Clone, Copy)]
pub struct Legal {
    pub heat_loss: u64,
    pub above_best: u64,
    pub first_loss: Option<Loss>,
}

impl<'a> Question<'a> {
    /// With `--trace`, `watch` is told of the search as it goes.
    pub fn solve(&self, part: Part, mut watch: impl FnMut(Event)) -> Result<Solved<'a>> {
        let Self { map, options, .. } = *self;
        let has_page = options.args.html.is_some();
        let keeps_routes = has_page || options.trace && options.args.json;
        let (mut trace, progress) = (Trace::default(), Progress::start());
        let mut observe = |event: Event| {
            match event {
                Event::Progress(work) => return progress.show(|| format!("{part}: {work}")),
                Event::BetterRoute(route) if keeps_routes => {
                    trace.better_routes.push(route.clone());
                }
                Event::HandOver(reason) => trace.hand_over = Some(reason.to_owned()),
                Event::Finished(work) => trace.work.push(work),
                _ => {}
            }
            if options.trace {
                progress.clear();
                watch(event);
            }
        };

        let search = || Search::new(map, part.crucible(), options.method);
        let advise = |error| match options.method {
            Method::Dfs => anyhow!("{error}: use --method sweep or --method dijkstra"),
            _ => error,
        };
        let factory = map.bottom_right();
        let wants_route = options.show || has_page;
        let mut costs =
            options.costs.then(|| search().on_event(&mut observe).costs()).transpose()?;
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
        if has_page && costs.is_none() {
            costs = Some(Search::new(map, part.crucible(), Method::Sweep).costs()?);
        }

        let verdict =
            self.own_route.as_ref().map(|moves| self.judge(part, moves, heat_loss)).transpose()?;
        Ok(Solved { part, heat_loss, route, costs, trace, verdict })
    }

    fn judge(&self, part: Part, moves: &Moves, best: Option<u64>) -> Result<Result<Legal, Fault>> {
        let heat_loss = match day17::check(self.map, part.crucible(), moves) {
            Ok(heat_loss) => heat_loss,
            Err(fault) => return Ok(Err(fault)),
        };
        let best = best.expect("a legal route is a route");
        let first_loss = if heat_loss > best {
            first_loss(self.map, part.crucible(), moves, best)?
        } else {
            None
        };
        Ok(Ok(Legal { heat_loss, above_best: heat_loss - best, first_loss }))
    }
}

impl Solved<'_> {
    /// The first move of the user's route that breaks a rule, or else that loses.
    pub fn move_at_fault(&self) -> Option<usize> {
        match self.verdict? {
            Ok(legal) => legal.first_loss.map(|loss| loss.move_number),
            Err(fault) => Some(fault.move_number),
        }
    }
}
