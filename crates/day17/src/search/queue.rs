//! A priority queue of stops, with a bucket for each cost.
//!
//! No queued stop is dearer than the cheapest by more than one run, so the buckets form a ring. An
//! entry does not hold its cost: the search's table has that.

use common::Axis;

/// With runs so long that this is too few, costs that are whole laps apart share a bucket.
pub const MAX_BUCKETS: usize = 1 << 16;

/// Up to 4 MB of entries are not worth a pass over the ring.
const LEAST_ROOM: usize = 1 << 20;

pub struct Queue {
    /// An entry is twice its block's offset, plus its axis.
    ring: Vec<Vec<u32>>,
    /// The cost whose bucket is being emptied.
    cost: u32,
    /// What that bucket holds for later laps.
    later: Vec<u32>,
    entries: usize,
    /// With more entries than this, the stale ones are dropped.
    room: usize,
}

impl Queue {
    pub fn new(dearest_run: u32) -> Self {
        let buckets = (dearest_run as usize + 1).next_power_of_two().min(MAX_BUCKETS);
        Self {
            ring: vec![Vec::new(); buckets],
            cost: 0,
            later: Vec::new(),
            entries: 0,
            room: LEAST_ROOM,
        }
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
        if self.entries > self.room {
            self.drop_stale(table.as_flattened());
        }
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

    /// A long run may lower thousands of costs, and each leaves an entry in a dearer bucket.
    #[cold]
    fn drop_stale(&mut self, table: &[u32]) {
        let mask = self.ring.len() - 1;
        for (index, bucket) in self.ring.iter_mut().enumerate() {
            bucket.retain(|&entry| table[entry as usize] as usize & mask == index);
            bucket.shrink_to_fit();
        }
        self.entries = self.later.len() + self.ring.iter().map(Vec::len).sum::<usize>();
        // So many pushes pay for the next pass over the ring and its entries.
        self.room = 2 * self.entries + table.len().max(LEAST_ROOM);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stale_entries_do_not_pile_up_and_no_stop_is_lost() {
        // Every block's cost falls again and again, while a stop of no cost is taken each time.
        let (blocks, dearest) = (1000, 3 * LEAST_ROOM as u32 / 1000);
        let (mut table, mut queue) = (vec![[0; 2]; blocks + 1], Queue::new(dearest));
        for cost in (1..=dearest).rev() {
            for (block, costs) in table.iter_mut().enumerate() {
                costs[0] = if block == blocks { 0 } else { cost };
                queue.push(block, Axis::ALL[0], costs[0]);
            }
            assert_eq!(queue.pop(&table), Some((blocks, Axis::ALL[0], 0)));
            assert!(queue.ring.iter().map(Vec::len).sum::<usize>() <= LEAST_ROOM + 2 * blocks);
        }
        let rest: Vec<_> = std::iter::from_fn(|| queue.pop(&table)).collect();
        assert_eq!(rest.len(), blocks);
        assert!(rest.iter().all(|&(.., cost)| cost == 1));
    }
}
