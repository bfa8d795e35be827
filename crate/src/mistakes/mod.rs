//! Mistakes that solutions really make, and the tests that expose them.
