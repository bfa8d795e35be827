//! Pictures, for the Embed dialog.
