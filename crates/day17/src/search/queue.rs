//! A priority queue of stops, with a bucket for each cost.
//!
//! No queued stop is dearer than the cheapest by more than one run, so the buckets form a ring. An
//! entry does not hold its cost: the search's table has that.

use common::Axis;

/// With runs so long that this is too few, costs that are whole laps apart share a bucket.
pub const MAX_BUCKETS: usize = 1 << 16;

pub struct Queue {
    /// An entry is twice its block's offset, plus its axis.
    ring: Vec<Vec<u32>>,
    /// The cost whose bucket is being emptied.
    cost: u32,
    /// What that bucket holds for later laps.
    later: Vec<u32>,
    entries: usize,
}

impl Queue {
    pub fn new(dearest_run: u32) -> Self {
        let buckets = (dearest_run as usize + 1).next_power_of_two().min(MAX_BUCKETS);
        Self { ring: vec![Vec::new(); buckets], cost: 0, later: Vec::new(), entries: 0 }
    }

    #[inline]
    pub fn push(&mut self, block: usize, axis: Axis, cost: u32) {
        debug_assert!(cost >= self.cost, "no heat is negative");
        let bucket = self.bucket(cost);
        self.ring[bucket].push((2 * block + axis as usize) as u32);
        self.entries += 1;
    }

    /// The cheapest stop: its block, its axis and its cost.
    #[inline]
    pub fn pop(&mut self, table: &[[u32; 2]]) -> Option<(usize, Axis, u32)> {
        while self.entries > 0 {
            let bucket = self.bucket(self.cost);
            let Some(entry) = self.ring[bucket].pop() else {
                self.next_bucket();
                continue;
            };
            let known = table.as_flattened()[entry as usize];
            if known > self.cost {
                self.later.push(entry);
                continue;
            }
            self.entries -= 1;
            // Otherwise a cheaper way here was found after this one was queued.
            if known == self.cost {
                return Some((entry as usize / 2, Axis::ALL[entry as usize % 2], known));
            }
        }
        None
    }

    #[inline]
    fn next_bucket(&mut self) {
        let (bucket, buckets) = (self.bucket(self.cost), self.ring.len());
        // A large ring would hold on to far more memory than is in use at any one time.
        self.ring[bucket].shrink_to(MAX_BUCKETS / buckets);
        self.ring[bucket].append(&mut self.later);
        self.cost += 1;
    }

    #[inline]
    fn bucket(&self, cost: u32) -> usize {
        cost as usize & (self.ring.len() - 1)
    }
}
