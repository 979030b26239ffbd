//! Tests of loading and running networks.

mod allocation;
mod bad_files;
mod kernels;
mod real;
mod synthetic;
mod versions;
