//! Loads never leave the text, and the portable implementation is right on every target.

use super::{BLOCK, ByTable, ByteSets, Classifier, Shuffle, word};

#[test]
fn words_compare_as_their_bytes_do() {
    let text: [u8; 256] = core::array::from_fn(|index| (index * 167) as u8);
    for chunk in text.as_chunks().0 {
        let expected = |test: &dyn Fn(u8) -> bool| {
            chunk.iter().enumerate().map(|(index, &byte)| u64::from(test(byte)) << index).sum::<u64>()
        };
        let bytes = word::Vector::load(chunk);
        for low in 0..=u8::MAX {
            let is_low = bytes.equals(low);
            assert_eq!(is_low.bits(), expected(&|byte| byte == low));
            for high in (low..=u8::MAX).rev().step_by(5) {
                let within = bytes.within(low, high);
                assert_eq!(within.bits(), expected(&|byte| (low..=high).contains(&byte)));
                assert_eq!(
                    [within.or(is_low).bits(), within.and(is_low).bits()],
                    [within.bits(), is_low.bits()]
                );
            }
        }
    }
}

#[test]
fn every_classifier_agrees_with_membership() {
    fn check(classifier: impl Classifier) {
        let text: [u8; 256] = core::array::from_fn(|index| (index * 167) as u8);
        for (step, end) in [(1, 256), (2, 128), (3, 256), (7, 128), (37, 256), (1, 0)] {
            let mut sets = ByteSets::<2>::EMPTY;
            (0..256).step_by(5).for_each(|byte| sets.insert(0, byte));
            (0..end).step_by(step).for_each(|byte| sets.insert(1, byte));
            for bytes in text.as_chunks::<BLOCK>().0 {
                let expected = |test: &dyn Fn(usize) -> bool| {
                    bytes
                        .iter()
                        .enumerate()
                        .map(|(index, &byte)| u64::from(test(byte.into())) << index)
                        .sum::<u64>()
                };
                let block = classifier.load(bytes, &sets);
                assert_eq!(
                    classifier.members::<1, 2>(&block, &sets),
                    expected(&|byte| byte < end && byte % step == 0)
                );
                assert_eq!(classifier.equal(&block, step as u8), expected(&|byte| byte == step));
                assert_eq!(classifier.within(&block, 0, step as u8), expected(&|byte| byte <= step));
            }
        }
    }
    check(ByTable);
    Shuffle::detect().into_iter().for_each(check);
}

#[cfg(unix)]
#[test]
fn no_search_touches_a_guard_page() {
    use crate::support::{Block, Class, find_line_feed, find_pair};

    const LETTERS: Class = Class::new(b"a-z");
    const DIGITS: Class = Class::new(b"0-9");

    let page = guarded_page();
    page.fill(b'x');
    for length in 0..=2 * BLOCK + 1 {
        // Against either guard, and at every alignment in a block that far from it.
        for gap in 0..=BLOCK {
            for start in [gap, page.len() - length - gap] {
                let text = &page[start..start + length];
                let froms = if gap == 0 { 0..=length } else { 0..=0 };
                for from in froms {
                    // Nothing is found, so each search goes as far as it may.
                    assert_eq!(DIGITS.find(text, from, length), length);
                    assert_eq!(LETTERS.skip(text, from, length), length);
                    assert_eq!(find_pair(text, from, length, *b"xy"), length);
                    assert_eq!(find_line_feed(text, from), length);
                    let letters = Block::load(text, from).mask(&LETTERS).count_ones() as usize;
                    assert_eq!(letters, BLOCK.min(length - from));
                }
            }
        }
    }
}

/// A page between two that fault when touched.
#[cfg(unix)]
fn guarded_page() -> &'static mut [u8] {
    use libc::{MAP_ANON, MAP_FAILED, MAP_PRIVATE, PROT_NONE, PROT_READ, PROT_WRITE};

    // SAFETY: the mapping is new, so nothing else refers to it, and it is never unmapped. Each call's
    // result is checked, and the slice covers only the page that was made readable and writable.
    unsafe {
        let size = usize::try_from(libc::sysconf(libc::_SC_PAGESIZE)).unwrap();
        let pages = libc::mmap(core::ptr::null_mut(), 3 * size, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
        assert_ne!(pages, MAP_FAILED);
        let middle = pages.byte_add(size);
        assert_eq!(libc::mprotect(middle, size, PROT_READ | PROT_WRITE), 0);
        core::slice::from_raw_parts_mut(middle.cast(), size)
    }
}
