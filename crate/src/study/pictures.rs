//! What the pictures of a board show.

use super::{Presentation, Study};
use crate::Message;
use crate::picture::{Picture, Series};

impl Presentation {
    /// The positions of `study` that `picture` asks for.
    #[doc(hidden)]
    pub fn series<'a>(&self, study: &'a Study, picture: &Picture) -> Result<Series<'a>, Message> {
        Series::of(study, picture)
    }
}
