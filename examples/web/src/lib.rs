//! The module behind `index.html`. It needs no bindings generator: the page writes UTF-8 into one buffer, and
//! reads the answer out of another.
//!
//! `no_mangle` is sound here because nothing else in the module has these names.

use std::cell::RefCell;
use std::fmt::{self, Write};

use highlight_runtime::{Renderer, Theme};

highlight_runtime::include_grammars!();

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static OUTPUT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Makes room for a text of `length` bytes, and returns where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        input.resize(length, 0);
        input.as_mut_ptr()
    })
}

/// Where the last answer is. The function that gave it returned its length.
#[unsafe(no_mangle)]
pub extern "C" fn output() -> *const u8 {
    OUTPUT.with_borrow(|output| output.as_ptr())
}

/// Answers with the input as HTML, in the language of this index.
#[unsafe(no_mangle)]
pub extern "C" fn highlight(language: usize) -> usize {
    answer(|out| {
        let language = LANGUAGES.get(language).ok_or(fmt::Error)?;
        INPUT.with_borrow(|text| Renderer::html().highlight(language, text, out))
    })
}

/// Answers with the languages' names, one a line.
#[unsafe(no_mangle)]
pub extern "C" fn languages() -> usize {
    answer(|out| LANGUAGES.iter().try_for_each(|language| writeln!(out, "{}", language.name())))
}

/// Answers with the style sheet of the light theme, or for any other number than 0 the dark one.
#[unsafe(no_mangle)]
pub extern "C" fn css(dark: u32) -> usize {
    answer(|out| write!(out, "{}", if dark == 0 { &Theme::LIGHT } else { &Theme::DARK }.css()))
}

fn answer(write: impl FnOnce(&mut String) -> fmt::Result) -> usize {
    OUTPUT.with_borrow_mut(|output| {
        output.clear();
        write(output).map_or(0, |()| output.len())
    })
}
