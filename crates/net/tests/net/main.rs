//! Tests of loading and running networks.

mod real;
