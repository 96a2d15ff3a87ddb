//! The most pairs that can be made of a group, by Edmonds' blossom algorithm.

use std::collections::VecDeque;

/// How many disjoint pairs there can be `among` these. `may_pair` must be symmetric.
pub(super) fn most_pairs(among: &[usize], may_pair: impl Fn(usize, usize) -> bool) -> usize {
    let count = among.len();
    let is_edge = |one: usize, other: usize| one != other && may_pair(among[one], among[other]);
    let mut mate = vec![None; count];
    for root in 0..count {
        if mate[root].is_some() {
            continue;
        }
        match (0..count).find(|&other| mate[other].is_none() && is_edge(root, other)) {
            Some(other) => {
                mate[root] = Some(other);
                mate[other] = Some(root);
            }
            None => Tree::new(&mut mate, root).augment(is_edge),
        }
    }
    mate.iter().flatten().count() / 2
}

/// The alternating paths from one unpaired vertex.
struct Tree<'a> {
    mate: &'a mut [Option<usize>],
    parent: Vec<Option<usize>>,
    /// The vertex that stands for each one's blossom.
    base: Vec<usize>,
    /// Whether a path of even length reaches it.
    is_outer: Vec<bool>,
    queue: VecDeque<usize>,
}

impl Tree<'_> {
    fn new(mate: &mut [Option<usize>], root: usize) -> Tree<'_> {
        let count = mate.len();
        Tree {
            mate,
            parent: vec![None; count],
            base: (0..count).collect(),
            is_outer: (0..count).map(|it| it == root).collect(),
            queue: VecDeque::from([root]),
        }
    }

    /// Pairs the root, if a path leads to another unpaired vertex.
    fn augment(mut self, is_edge: impl Fn(usize, usize) -> bool) {
        while let Some(from) = self.queue.pop_front() {
            for to in (0..self.mate.len()).filter(|&to| is_edge(from, to)) {
                if self.base[from] == self.base[to] || self.mate[from] == Some(to) {
                    continue;
                } else if self.is_outer[to] {
                    self.shrink(from, to);
                } else if self.parent[to].is_none() {
                    self.parent[to] = Some(from);
                    match self.mate[to] {
                        Some(next) => self.reach(next),
                        None => return self.flip(to),
                    }
                }
            }
        }
    }

    fn reach(&mut self, vertex: usize) {
        if !std::mem::replace(&mut self.is_outer[vertex], true) {
            self.queue.push_back(vertex);
        }
    }

    fn flip(&mut self, end: usize) {
        let mut next = Some(end);
        while let Some((vertex, parent)) = next.and_then(|it| Some((it, self.parent[it]?))) {
            next = self.mate[parent].replace(vertex);
            self.mate[vertex] = Some(parent);
        }
    }

    /// The bases on the way from an outer vertex to the root.
    fn bases_above(&self, vertex: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.base[vertex]), |&base| {
            Some(self.base[self.parent[self.mate[base]?]?])
        })
    }

    /// Makes one blossom of the odd cycle that the edge between two outer vertices closes.
    fn shrink(&mut self, one: usize, other: usize) {
        let above: Vec<usize> = self.bases_above(one).collect();
        let Some(base) = self.bases_above(other).find(|it| above.contains(it)) else {
            return;
        };
        let mut is_inside = vec![false; self.mate.len()];
        for (mut vertex, mut child) in [(one, other), (other, one)] {
            while let Some(mate) = self.mate[vertex].filter(|_| self.base[vertex] != base) {
                is_inside[self.base[vertex]] = true;
                is_inside[self.base[mate]] = true;
                self.parent[vertex] = Some(child);
                child = mate;
                vertex = self.parent[mate].unwrap_or(base);
            }
        }
        for vertex in 0..self.mate.len() {
            if is_inside[self.base[vertex]] {
                self.base[vertex] = base;
                self.reach(vertex);
            }
        }
    }
}
