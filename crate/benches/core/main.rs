//! The native core beside straightforward array solutions: `cargo bench --bench core`.
//!
//! Each group holds `gridplay` and its baseline on the same inputs, and checks first that the two
//! agree.

mod capture;
mod statues;

use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    targets = statues::batch, statues::text, capture::moves
}
criterion_main!(benches);
