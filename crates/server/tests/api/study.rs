//! The study board and the library.
