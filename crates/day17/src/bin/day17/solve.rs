//! Solving what the options ask about a map. The results are plain values.

use anyhow::{Result, anyhow};
use app::Progress;
use day17::{Costs, Event, Fault, Grid, Method, Moves, Route, Search, Work};

use crate::loss::{BestRoutes, Loss, turned_half_round};
use crate::options::{Options, Part};
use crate::total::WrongTotal;

/// What there is to solve.
pub struct Question<'a> {
    pub map: &'a Grid,
    pub options: &'a Options,
    /// From `--check`.
    pub own_route: Option<Moves>,
    pub wrong_total: Option<WrongTotal>,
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
    /// For a page: the best route that starts with the most of the user's moves.
    pub nearest_route: Option<Moves>,
    /// Where the user's route leaves every best one, even if it is illegal.
    pub first_loss: Option<Loss>,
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
}

impl<'a> Question<'a> {
    /// Whoever has a route checked is still at work on the puzzle. The worked examples' answers are
    /// no secret.
    pub fn keeps_answer_back(&self) -> bool {
        if self.options.hint {
            return true;
        }
        if self.own_route.is_none() || self.options.wants_working() {
            return false;
        }
        ![day17::EXAMPLE, day17::SECOND_EXAMPLE].contains(&self.map.to_string().as_str())
    }

    pub fn shows_best_route(&self) -> bool {
        self.options.show && !self.keeps_answer_back()
    }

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
        let wants_route = self.shows_best_route() || has_page;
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

        let mut solved = Solved {
            part,
            heat_loss,
            route,
            costs,
            trace,
            verdict: None,
            nearest_route: None,
            first_loss: None,
        };
        if let Some(moves) = &self.own_route {
            self.judge(moves, &mut solved)?;
        }
        Ok(solved)
    }

    fn judge(&self, moves: &Moves, solved: &mut Solved) -> Result<()> {
        let (crucible, has_page) = (solved.part.crucible(), self.options.args.html.is_some());
        let checked = day17::check(self.map, crucible, moves);
        if let Some(best) = solved.heat_loss
            && (has_page || checked != Ok(best))
        {
            let turned = turned_half_round(self.map)?;
            let best_routes = BestRoutes::new(self.map, &turned, crucible, best)?;
            solved.first_loss = best_routes.first_loss(moves);
            if has_page {
                solved.nearest_route = Some(best_routes.nearest_to(moves));
            }
        }
        solved.verdict = Some(checked.map(|heat_loss| {
            let best = solved.heat_loss.expect("a legal route is a route");
            Legal { heat_loss, above_best: heat_loss - best }
        }));
        Ok(())
    }
}

impl Solved<'_> {
    /// The first move of the user's route that breaks a rule, or else that loses.
    pub fn move_at_fault(&self) -> Option<usize> {
        match self.verdict? {
            Ok(_) => self.first_loss.map(|loss| loss.move_number),
            Err(fault) => Some(fault.move_number),
        }
    }
}
