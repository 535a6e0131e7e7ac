//! Turns directives into the model: patterns become steps, and colours become paints.

use std::collections::HashMap;

use highlight_runtime::{Kind, Look};

use super::pattern::Pattern;
use super::read::{self, Tree};
use super::{Context, DEFAULT, Delimiters, Keyword, Syntax, color, kinds, words};
use crate::diagnostics::{Problem, Warning, limits};
use crate::model::{Compilation, Paint};

pub(super) fn lower(tree: &Tree, compilation: &mut Compilation) -> Syntax {
    // mc switches highlighting off for a grammar with nothing in it, whatever colour that names.
    let default = &tree.contexts[DEFAULT];
    let is_bare = tree.contexts.len() == 1 && default.keywords.is_empty() && !tree.spellcheck;
    let plain = if is_bare { Look::PLAIN } else { default.colors.look() };
    compilation.palette.allow_wide_paints();
    compilation.palette.set_default(&color::style_name(plain), Some(plain));

    let mut lowering = Lowering { compilation, plain, ignore_case: tree.ignore_case, paints: HashMap::new() };
    let contexts = tree.contexts.iter().map(|context| lowering.context(context)).collect();
    Syntax { contexts, ignore_case: tree.ignore_case }
}

struct Lowering<'l, 'c> {
    compilation: &'l mut Compilation<'c>,
    /// The look of the default context.
    plain: Look,
    ignore_case: bool,
    /// Spares naming a style for each of thousands of keywords.
    paints: HashMap<(Look, Kind), Paint>,
}

impl Lowering<'_, '_> {
    fn context(&mut self, read: &read::Context) -> Context {
        let delimiters = read.delimiters.as_ref().map(|[opener, closer]| Delimiters {
            opener: Pattern::delimiter(opener, self.ignore_case),
            closer: Pattern::delimiter(closer, self.ignore_case),
            exclusive: read.exclusive,
        });
        let (name, look, kind) = match &delimiters {
            Some(Delimiters { opener, closer, .. }) => {
                let name = format!("{} {}", words::shown(&opener.written), words::shown(&closer.written));
                let look = read.colors.look();
                (
                    name,
                    look,
                    if look == self.plain { Kind::Text } else { kinds::of_context(opener, closer, look) },
                )
            }
            None => ("default".to_owned(), self.plain, Kind::Text),
        };
        let paint = if delimiters.is_some() { self.paint(look, kind) } else { Paint::NONE };
        if let Some(delimiters) = delimiters.as_ref().filter(|_| kind == Kind::Comment) {
            self.note_comment(delimiters.opener.literal(), delimiters.closer.literal());
        }

        let mut keywords = Vec::new();
        for keyword in &read.keywords {
            if keyword.pattern.word.bytes.is_empty() {
                let message = "an empty pattern switches off this keyword and the context's later ones";
                let problem = Problem::warning(Warning::EmptyRule, message).at(keyword.pattern.word.span, "");
                self.compilation.report(problem.help(r"write `\\` for a backslash and `\s` for a space"));
                break;
            }
            let pattern = Pattern::keyword(&keyword.pattern, self.ignore_case);
            let own_look = keyword.colors.or(read.colors).look();
            let own_kind = if own_look == look { kind } else { kinds::of_keyword(&pattern, own_look, kind) };
            if delimiters.is_none()
                && own_kind == Kind::Comment
                && pattern.written.ends_with(&[words::STAR, b'\n'])
            {
                self.note_comment(Some(pattern.prefix()).filter(|_| pattern.steps.len() == 2), Some(b"\n"));
            }
            keywords.push(Keyword { span: keyword.span, pattern, paint: self.paint(own_look, own_kind) });
        }
        Context { span: read.span, name, paint, delimiters, keywords }
    }

    fn paint(&mut self, look: Look, kind: Kind) -> Paint {
        if let Some(&known) = self.paints.get(&(look, kind)) {
            return known;
        }
        // Past the limit the palette has an error to report, and more styles would only cost time.
        if self.paints.len() > limits::MC_PAINTS {
            return Paint::NONE;
        }
        let paint = self.compilation.palette.paint(&color::style_name(look), Some(look), kind);
        self.paints.insert((look, kind), paint);
        paint
    }

    /// The first plain comment markers of each sort are the language's.
    fn note_comment(&mut self, opener: Option<&[u8]>, closer: Option<&[u8]>) {
        let text = |bytes: Option<&[u8]>| String::from_utf8(bytes?.to_vec()).ok();
        let (Some(opener), Some(closer)) = (text(opener), text(closer)) else { return };
        let about = &mut self.compilation.about;
        if opener.trim().is_empty() || opener == "#!" {
        } else if closer == "\n" {
            about.line_comment.get_or_insert(opener);
        } else {
            about.block_comment.get_or_insert((opener, closer));
        }
    }
}
