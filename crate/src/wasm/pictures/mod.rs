//! Exports of the pictures' build: pictures of boards, and lessons with pictures.

mod boards;
mod lessons;
