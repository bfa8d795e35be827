//! Heavy work on the capture game: the 4×4 table, search and generated puzzles.
