//! Heavy work on Statues: traces of the search methods, and generated boards.
