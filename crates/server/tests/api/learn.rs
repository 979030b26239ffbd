//! The course, problems and progress.
