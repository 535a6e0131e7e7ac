//! Prints the loop that finds the end of a block comment or a literal.

use highlight_runtime::support::textpad::Open;

use super::{Emitter, sees};
use crate::emit::{Code, ident, text_literal as literal};
use crate::formats::textpad::syntax::{Body, Context, Lines, Opener};
use crate::scan::ByteSet;

pub(super) struct Function {
    pub(super) code: Code,
    /// What a line can leave open for it to go on with.
    pub(super) carried: Open,
}

impl Emitter<'_, '_> {
    /// The name of a function that takes a body, given how many of its bytes have been seen.
    pub(super) fn body(&mut self, opener: &Opener, body: &Body) -> String {
        let name = ident::snake(body.name());
        if self.bodies.contains_key(&name) {
            return name;
        }
        let carried = if body.lines == Lines::Never { Open::Nothing } else { body.open };
        if carried != Open::Nothing {
            self.out.import("textpad::Open");
        }
        let mut code = Code::default();
        let mut keys = vec![opener.marker.span, body.close.span];
        keys.extend(body.escape.as_ref().map(|escape| escape.span));
        keys.dedup();
        keys.into_iter().for_each(|key| code.comment(self.out.cite_text(key)));
        code.open(format_args!("fn {name}(scan: &mut Scanner<'_>, mut length: usize)"));
        let skip = self.is_fast().then(|| self.skip(body, &mut code));
        code.open("loop");
        skip.iter().for_each(|skip| code.line(skip));
        code.open("length += match scan.ahead(length)");
        self.body_arms(opener, body, &mut code);
        code.line("_ => 1,");
        code.close_with("};");
        code.close();
        code.close();
        self.bodies.insert(name.clone(), Function { code, carried });
        name
    }

    /// A statement that passes over the bytes that cannot matter.
    fn skip(&mut self, body: &Body, code: &mut Code) -> String {
        if let (Open::Comment | Open::CommentAlt, [_, _, ..], false) =
            (body.open, &body.close.text[..], body.close.any_case)
        {
            return format!("length = scan.find_pair(length, *{});", literal::bytes(&body.close.text[..2]));
        }
        let mut stops = body.close.first_bytes();
        body.escape.iter().for_each(|escape| stops |= escape.first_bytes());
        if body.lines != Lines::Always {
            stops |= ByteSet::of(b"\n");
        }
        code.line(format_args!("const STOPS: Class = {};", self.class(stops)));
        "length = scan.find(length, &STOPS);".to_owned()
    }

    fn body_arms(&mut self, opener: &Opener, body: &Body, code: &mut Code) {
        let paint = self.out.paint_text(opener.paint);
        let stay_open = format!("return scan.leave_open(Open::{:?}, {paint})", body.open);
        let close = &body.close;
        if body.lines == Lines::Always {
            code.line(format_args!("[] => {stay_open},"));
        } else {
            code.line(format_args!(r"[] | [b'\n', ..] => return scan.take_line(length, {paint}),"));
        }
        if let Some(escape) = &body.escape {
            let (bytes, length) = (elements(&escape.text), escape.text.len());
            if body.doubles_quote() {
                code.line(format_args!("[{bytes}, {bytes}, ..] => {},", 2 * length));
            } else {
                match body.lines {
                    Lines::Always => {}
                    Lines::AfterEscape => {
                        let ends = format!(r"[{bytes}] | [{bytes}, b'\n'] | [{bytes}, b'\r', b'\n']");
                        code.line(format_args!("{ends} => {stay_open},"));
                        code.line(format_args!(r"[{bytes}, b'\r', b'\n', ..] => {},", length + 2));
                    }
                    Lines::Never => {
                        code.line(format_args!(
                            r"[{bytes}, b'\n', ..] => return scan.take_line(length + {length}, {paint}),"
                        ));
                    }
                }
                code.line(format_args!("[{bytes}, _, ..] => {},", length + 1));
            }
        }
        let pattern = if close.any_case || close.text.len() > 4 {
            format!("_ if {}", sees(close, "length"))
        } else {
            format!("[{}, ..]", elements(&close.text))
        };
        let length = format!("length + {}", close.text.len());
        if body.ends_zone {
            let outside = self.context_constant(Context::Outside);
            code.line(format_args!("{pattern} => return scan.enter({outside}, {length}, {paint}),"));
        } else {
            code.line(format_args!("{pattern} => return scan.take({length}, {paint}),"));
        }
    }
}

/// Bytes as the elements of a slice pattern.
fn elements(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| literal::byte(byte)).collect::<Vec<_>>().join(", ")
}
