//! Tests of the rules, and helpers that other tests share.
