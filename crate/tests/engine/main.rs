//! The engine: the table, search, the opponent, reviews, challenges and traces.

mod budget;
mod challenge;
mod games;
mod opponent;
mod review;
mod search;
mod statues;
mod table;
