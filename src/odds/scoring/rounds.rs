//! The ways that dice can go which are thrown round after round, merged by state and by total.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::replay::Ways;
use crate::odds::{Exhausted, FLOOR, Meter, Sums};

/// What could go round for ever is given up once its chance is under this.
const LEFT_OUT: f64 = 1e-16;

/// What one round came to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Round<S> {
    /// All that later rounds need to know. Rounds are merged by it, so it leaves out the total.
    pub state: S,
    /// To the total.
    pub adds: i32,
    pub goes_on: bool,
}

pub struct Endings<S> {
    /// Each last state with each total.
    pub ways: Ways<(S, i32)>,
    /// Whether higher totals were left out.
    pub is_endless: bool,
}

/// One way from a state, to the position of another.
struct Step {
    to: usize,
    adds: i32,
    goes_on: bool,
    weight: f64,
}

struct Node<S> {
    state: S,
    /// `None` until some round is played from it.
    steps: Option<Vec<Step>>,
    /// The totals that are waiting to play a round from it, and those that ended in it.
    open: Sums,
    ended: Sums,
    has_played: bool,
}

/// The states, and the steps between them.
struct Graph<S> {
    nodes: Vec<Node<S>>,
    positions: FxHashMap<S, usize>,
    /// Each that is played from comes after all that it leads to, unless they lead back to it.
    latest_first: Vec<usize>,
}

impl<S: Copy + Eq + Hash> Graph<S> {
    fn position_of(&mut self, state: S) -> usize {
        *self.positions.entry(state).or_insert_with(|| {
            self.nodes.push(Node {
                state,
                steps: None,
                open: Sums::default(),
                ended: Sums::default(),
                has_played: false,
            });
            self.nodes.len() - 1
        })
    }

    fn explore(
        &mut self,
        from: usize,
        round: &impl Fn(S) -> Result<Ways<Round<S>>, Exhausted>,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        let ways = round(self.nodes[from].state)?;
        meter.spend(200 + 30 * ways.len())?;
        self.nodes[from].steps = Some(Vec::new());
        let mut steps = Vec::with_capacity(ways.len());
        for (way, weight) in ways {
            let to = self.position_of(way.state);
            if way.goes_on && self.nodes[to].steps.is_none() {
                self.explore(to, round, meter)?;
            }
            steps.push(Step {
                to,
                adds: way.adds,
                goes_on: way.goes_on,
                weight: weight.max(FLOOR),
            });
        }
        self.nodes[from].steps = Some(steps);
        self.latest_first.push(from);
        Ok(())
    }

    /// Plays the totals that wait at a state until they leave it. Tells whether higher ones were left out.
    fn play(&mut self, at: usize, meter: &Meter) -> Result<bool, Exhausted> {
        let node = &mut self.nodes[at];
        let mut totals = std::mem::take(&mut node.open);
        let steps = node.steps.take().unwrap_or_default();
        let is_given_up = node.has_played && totals.weights().iter().sum::<f64>() < LEFT_OUT;
        node.has_played = true;
        let rises = |step: &&Step| step.goes_on && step.adds > 0;
        let stays = |step: &&Step| rises(step) && step.to == at;
        let mut is_endless = is_given_up && steps.iter().any(|step| rises(&step));
        if !is_given_up {
            let staying = steps.iter().filter(stays);
            let loops: Vec<_> = staying.map(|step| (step.adds, step.weight)).collect();
            is_endless = !loops.is_empty();
            totals.add_any_number_of(&loops, LEFT_OUT, meter)?;
            totals.raise_to_floor();
            meter.spend(steps.len() * (20 + totals.weights().len() / 2))?;
            for step in steps.iter().filter(|step| !stays(step)) {
                let Node { open, ended, .. } = &mut self.nodes[step.to];
                let sums = if step.goes_on { open } else { ended };
                sums.add(&totals, step.adds, step.weight);
            }
        }
        self.nodes[at].steps = Some(steps);
        Ok(is_endless)
    }
}

/// `round` lists the ways that a round can go from a state. It is asked once about each, and they must be few
/// enough to list: a few hundred in a row at most.
pub fn endings<S: Copy + Eq + Hash>(
    start: S,
    round: impl Fn(S) -> Result<Ways<Round<S>>, Exhausted>,
    meter: &Meter,
) -> Result<Endings<S>, Exhausted> {
    let mut graph = Graph {
        nodes: Vec::with_capacity(16),
        positions: FxHashMap::with_capacity_and_hasher(16, Default::default()),
        latest_first: Vec::new(),
    };
    let first = graph.position_of(start);
    graph.explore(first, &round, meter)?;
    graph.nodes[first].open = Sums::only(0);

    // One pass is enough, unless states lead back to earlier ones.
    let order = std::mem::take(&mut graph.latest_first);
    let is_waiting = |node: &Node<S>| !node.open.weights().is_empty();
    let mut is_endless = false;
    while graph.nodes.iter().any(is_waiting) {
        meter.spend(order.len())?;
        for &at in order.iter().rev() {
            if is_waiting(&graph.nodes[at]) {
                is_endless |= graph.play(at, meter)?;
            }
        }
    }

    let most = graph.nodes.iter().map(|node| node.ended.weights().len());
    let mut ways = Vec::with_capacity(most.sum());
    meter.spend(10 * ways.capacity())?;
    for Node { state, ended, .. } in graph.nodes {
        let possible = ended.points().filter(|&(_, weight)| weight > 0.0);
        ways.extend(possible.map(|(total, weight)| ((state, total), weight)));
    }
    Ok(Endings { ways, is_endless })
}
