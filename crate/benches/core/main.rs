//! The native core beside straightforward array solutions.

fn main() {}
