//! Pictures of a document as SVG.
