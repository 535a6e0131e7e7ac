//! Writers of each sort, and their failures.

use std::io::ErrorKind;

use highlight_runtime::{EmbeddedIo, Io, Output, Renderer};
use rendering::c;

#[test]
fn writers_of_bytes_get_the_same_text_or_give_their_own_error() {
    let (mut renderer, mut expected) = (Renderer::html(), String::new());
    renderer.highlight(&c::LANGUAGE, "int é;", &mut expected).unwrap();

    let (mut bytes, mut embedded) = (vec![0; expected.len()], vec![0; expected.len()]);
    renderer.highlight(&c::LANGUAGE, "int é;", Io(&mut bytes[..])).unwrap();
    renderer.highlight(&c::LANGUAGE, "int é;", EmbeddedIo(&mut embedded[..])).unwrap();
    assert_eq!([&bytes, &embedded], [expected.as_bytes(); 2]);

    let full = renderer.highlight(&c::LANGUAGE, "int éé;", Io(&mut bytes[..]));
    assert_eq!(full.unwrap_err().kind(), ErrorKind::WriteZero);
    assert!(renderer.highlight(&c::LANGUAGE, "int éé;", EmbeddedIo(&mut embedded[..])).is_err());
}

#[test]
fn nothing_is_written_after_a_failure() {
    struct Failing<'a>(&'a mut usize);

    impl Output for Failing<'_> {
        type Error = usize;

        fn put(&mut self, _: &str) -> Result<(), usize> {
            *self.0 += 1;
            if *self.0 == 2 { Err(*self.0) } else { Ok(()) }
        }
    }

    let mut calls = 0;
    let outcome = Renderer::html().highlight(&c::LANGUAGE, "int x;\n".repeat(10_000), Failing(&mut calls));
    assert_eq!((outcome, calls), (Err(2), 2));
}
