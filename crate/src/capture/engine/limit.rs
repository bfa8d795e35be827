//! When a search must stop.

/// The clock is read once in this many positions.
const CLOCK_INTERVAL: u64 = 128;

/// How much work a search may do. It always looks one move ahead, whatever the limit.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    nodes: u64,
    depth: u8,
    is_time_up: Option<&'a dyn Fn() -> bool>,
}

impl<'a> Limit<'a> {
    /// No search goes deeper than this many plies, captures at the end aside.
    pub const MAX_DEPTH: u8 = 100;

    /// Stops after `nodes` positions, so the answer is the same on every machine.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, depth: Self::MAX_DEPTH, is_time_up: None }
    }

    /// Stops once `is_time_up` says so.
    pub fn time(is_time_up: &'a dyn Fn() -> bool) -> Self {
        Self { is_time_up: Some(is_time_up), ..Self::nodes(u64::MAX) }
    }

    /// Also stops after looking `depth` plies ahead.
    pub fn and_depth(self, depth: u8) -> Self {
        Self { depth: depth.clamp(1, self.depth), ..self }
    }

    pub(super) fn depth(&self) -> u8 {
        self.depth
    }

    /// About how many positions the search can meet.
    pub(super) fn most_nodes(&self) -> u64 {
        self.nodes.min(32u64.saturating_pow(self.depth.into()))
    }

    pub(super) fn is_reached(&self, nodes: u64) -> bool {
        nodes >= self.nodes
            || nodes.is_multiple_of(CLOCK_INTERVAL) && self.is_time_up.is_some_and(|is_up| is_up())
    }
}
