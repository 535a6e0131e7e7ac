//! Prints the arms that take the longest of a bracket, an operator, a keyword, a number and a word.
//!
//! Each arm tries only the candidates that can begin with its bytes.

use super::Emitter;
use super::context::Arms;
use crate::diagnostics::Problem;
use crate::emit::text_literal as literal;
use crate::formats::textpad::syntax::Context;
use crate::model::Optimize;
use crate::scan::ByteSet;

/// Which candidates can begin with some byte.
#[derive(Clone, Copy, Default, Eq, PartialEq)]
struct Choice {
    directive_word: bool,
    /// An index into the grammar's `singles`.
    single: Option<usize>,
    keyword: bool,
    decimal: bool,
    hex: bool,
    word: bool,
}

impl Emitter<'_, '_> {
    pub(super) fn candidates(&mut self, context: Context, arms: &mut Arms) -> Result<(), Problem> {
        let syntax = self.syntax;
        let is_plain = self.out.optimize == Optimize::Off;
        let words = ByteSet::matching(|byte| syntax.lexer.starts_word(byte));
        let widen = |bytes: ByteSet| if is_plain && !bytes.is_empty() { ByteSet::ALL } else { bytes };
        // Trying all words alike costs a lookup now and then, and keeps the letters in one arm.
        let with_words = |bytes: ByteSet| widen(if bytes.intersects(words) { bytes | words } else { bytes });
        let directive_words = syntax.directive.as_ref().map(|directive| directive.operators.first_bytes());
        let directive_words = with_words(directive_words.unwrap_or_default());
        let keywords = with_words(syntax.keywords(context).first_bytes());
        let decimals = widen(ByteSet::of(b".0123456789"));
        let hexes = widen(ByteSet::of(syntax.hex_prefix.get(..1).unwrap_or_default()).either_case());

        let mut groups: Vec<(Choice, ByteSet)> = Vec::new();
        for byte in (!arms.settled - ByteSet::of(b" \t\r\n")).iter() {
            let choice = Choice {
                directive_word: directive_words.contains(byte),
                single: syntax.singles.iter().position(|singles| singles.bytes.contains(byte)),
                keyword: keywords.contains(byte),
                decimal: decimals.contains(byte),
                hex: hexes.contains(byte),
                word: widen(words).contains(byte),
            };
            match groups.iter_mut().find(|group| group.0 == choice) {
                Some(group) => group.1.insert(byte),
                None if choice == Choice::default() => {}
                None => groups.push((choice, ByteSet::of(&[byte]))),
            }
        }
        groups.sort_by_key(|(choice, _)| (choice.single.is_none(), choice.single, choice.word));
        for (choice, bytes) in groups {
            let keys = choice.single.map(|index| syntax.singles[index].span);
            let keys = keys.into_iter().chain(syntax.hex_span.filter(|_| choice.hex));
            let comments: Vec<String> = keys.map(|key| self.out.cite_text(key)).collect();
            let action = self.action(choice, context)?;
            arms.add(&comments, bytes, &[], || action);
        }
        Ok(())
    }

    fn action(&mut self, choice: Choice, context: Context) -> Result<String, Problem> {
        let syntax = self.syntax;
        let single = choice.single.map(|index| self.out.paint_text(syntax.singles[index].paint));
        if let Some(paint) = &single
            && choice == (Choice { single: choice.single, ..Choice::default() })
        {
            return Ok(format!("scan.take(1, {paint})"));
        }
        let mut chain = format!("scan.longest(&{})", self.word_class());
        if let Some(directive) = syntax.directive.as_ref().filter(|_| choice.directive_word) {
            chain +=
                &format!(".on_directive_line(&{})", self.vocabulary("directive line", &directive.operators)?);
        }
        chain.extend(single.map(|paint| format!(".byte({paint})")));
        if choice.keyword {
            chain += &self.keyword_call(context)?;
        }
        if choice.decimal {
            chain += &format!(".decimal({})", self.out.paint_text(syntax.number));
        }
        if choice.hex {
            chain += &format!(
                ".hex({}, {})",
                literal::bytes(&syntax.hex_prefix),
                self.out.paint_text(syntax.number)
            );
        }
        if choice.word {
            let limited = |length| format!(".word_up_to({})", literal::number(length));
            chain += &syntax.keyword_length.map_or(".word()".to_owned(), limited);
        }
        Ok(match context {
            Context::Name if choice.keyword || choice.word => {
                format!("{chain}.take_name({})", self.context_constant(Context::Main))
            }
            _ => chain + ".take()",
        })
    }

    pub(super) fn keyword_call(&mut self, context: Context) -> Result<String, Problem> {
        let keywords = self.syntax.keywords(context);
        Ok(match self.syntax.keyword_length {
            Some(length) => format!(".keyword_of({length}, &{})", self.table(context.name(), keywords)?),
            None => format!(".keyword(&{})", self.vocabulary(context.name(), keywords)?),
        })
    }
}
