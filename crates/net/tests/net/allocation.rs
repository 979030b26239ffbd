//! How much memory evaluating and refusing take.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use dvaoka_net::{Evaluator, GLOBALS, PLANES};

use crate::synthetic::{Recipe, TRANSFORMERS};

thread_local! {
    static HELD: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

#[allow(unsafe_code)]
// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get() + layout.size() as isize);
        PEAK.set(PEAK.get().max(HELD.get()));
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The most bytes that `work` held at once, on this thread.
pub fn peak_bytes(work: impl FnOnce()) -> isize {
    HELD.set(0);
    PEAK.set(0);
    work();
    PEAK.get()
}

#[test]
fn evaluating_allocates_nothing() {
    let network = Recipe::transformer(TRANSFORMERS[0]).network();
    let mut evaluator = Evaluator::new(&network, 19, 19);
    let every_feature = vec![[0.5; PLANES]; 361];
    assert_eq!(peak_bytes(|| _ = evaluator.evaluate(&every_feature, &[1.0; GLOBALS])), 0);
}
