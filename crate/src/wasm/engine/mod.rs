//! Exports of the engine build: analysis, traces and generated puzzles.
