//! Reviews and live analysis.
