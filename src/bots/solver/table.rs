//! The transposition table: proven bounds for positions at the start of a trick.
//!
//! Keys are stored whole, so a hit is never a collision. The table starts small and doubles as it
//! fills, which keeps short searches in cache and makes clearing cheap.

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 8;
const DATA_BITS: u32 = 20;
const TRICKS_SHIFT: u32 = 60;

/// A position, up to the choice of suits and of equivalent cards.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key(u64, u64);

impl Key {
    /// `suits` are 22-bit codes, `context` has 16 bits and `tricks` is from 1 to 15.
    pub fn new(suits: [u32; 4], context: u32, tricks: usize) -> Key {
        let order = |a: u32, b: u32| (a.min(b), a.max(b));
        let ((a, b), (c, d)) = (order(suits[0], suits[1]), order(suits[2], suits[3]));
        let ((a, c), (b, d)) = (order(a, c), order(b, d));
        let (b, c) = order(b, c);
        let pair = |a: u32, b: u32| u64::from(a) << 22 | u64::from(b);
        Key(
            (tricks as u64) << TRICKS_SHIFT | u64::from(context) << 44 | pair(a, b),
            pair(c, d),
        )
    }

    fn hash(self) -> usize {
        let mixed = self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ self.1;
        ((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as usize
    }
}

/// What the leader's team is proven to take, and the lead that last proved `low`.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: i32,
    pub high: i32,
    pub lead: u32,
}

/// A key, with its bounds packed below the second word. All zeros is an empty slot.
#[derive(Clone, Copy, Default)]
struct Entry(u64, u64);

impl Entry {
    fn new(key: Key, Bounds { low, high, lead }: Bounds) -> Entry {
        Entry(
            key.0,
            key.1 << DATA_BITS | u64::from(lead) << 14 | (high as u64) << 7 | low as u64,
        )
    }

    fn key(self) -> Key {
        Key(self.0, self.1 >> DATA_BITS)
    }

    fn bounds(self) -> Bounds {
        Bounds {
            low: self.1 as i32 & 127,
            high: self.1 as i32 >> 7 & 127,
            lead: self.1 as u32 >> 14 & 63,
        }
    }

    fn tricks(self) -> u64 {
        self.0 >> TRICKS_SHIFT
    }
}

/// One cache line, newest entry first.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; WAYS]);

pub struct Transpositions {
    /// Always a power of two long.
    buckets: Vec<Bucket>,
    max_buckets: usize,
    entries: usize,
}

impl Transpositions {
    /// A table that never takes more than `bytes`, or one bucket if that is more.
    pub fn new(bytes: usize) -> Transpositions {
        let mut max_buckets = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        // Reserving touches no page, and spares growth a second copy. Settle for what the machine
        // can give.
        let mut buckets = Vec::new();
        while max_buckets > 1 && buckets.try_reserve_exact(max_buckets).is_err() {
            max_buckets /= 2;
        }
        let mut table = Transpositions {
            buckets,
            max_buckets,
            entries: 0,
        };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets
            .resize(FIRST_BUCKETS.min(self.max_buckets), Bucket::default());
        self.entries = 0;
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Bounds> {
        self.buckets[self.index(key)]
            .0
            .iter()
            .find(|entry| entry.key() == key)
            .map(|entry| entry.bounds())
    }

    /// In a full bucket this replaces the oldest of the entries with the fewest tricks.
    #[inline]
    pub fn put(&mut self, key: Key, bounds: Bounds) {
        let index = self.index(key);
        let slots = &mut self.buckets[index].0;
        if let Some(entry) = slots.iter_mut().find(|entry| entry.key() == key) {
            *entry = Entry::new(key, bounds);
            return;
        }
        let victim = (0..WAYS)
            .rev()
            .min_by_key(|&way| slots[way].tricks())
            .unwrap_or(0);
        for way in (1..WAYS).rev() {
            slots[way] = slots[way - usize::from(way <= victim)];
        }
        slots[0] = Entry::new(key, bounds);
        self.entries = self.entries.saturating_add(1);
        if self.entries > self.buckets.len() * WAYS / 2 && self.buckets.len() < self.max_buckets {
            self.grow();
        }
    }

    fn index(&self, key: Key) -> usize {
        key.hash() & (self.buckets.len() - 1)
    }

    #[cold]
    fn grow(&mut self) {
        let half = self.buckets.len();
        self.buckets.extend_from_within(..);
        let (lower, upper) = self.buckets.split_at_mut(half);
        for (lower, upper) in lower.iter_mut().zip(upper) {
            for (lower, upper) in lower.0.iter_mut().zip(&mut upper.0) {
                let stale = if lower.key().hash() & half == 0 {
                    upper
                } else {
                    lower
                };
                *stale = Entry::default();
            }
        }
    }
}
