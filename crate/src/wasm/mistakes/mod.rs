//! Exports of the engine build: the catalogue of mistakes and the test pack.
