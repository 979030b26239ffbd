//! Memory for packed weights.

use crate::simd::Line;

/// Allocates `lines` of zeros, on huge pages where the system offers them.
///
/// Every position streams through all the weights, and with small pages that would miss the
/// address cache every 64 lines.
pub(super) fn zeroed(lines: usize) -> Vec<Line> {
    let mut arena = Vec::with_capacity(lines);
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(arena.spare_capacity_mut());
    arena.resize(lines, Line::ZERO);
    arena
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range is inside `memory`, and this advice leaves its contents alone.
        // A refusal only costs speed.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}
