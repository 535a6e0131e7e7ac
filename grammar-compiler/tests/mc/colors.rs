//! What each kind of rule does.

use crate::common::{colors, marked};
use crate::{named_warnings, rules};

#[track_caller]
fn check_colors(cases: &[(&str, &str)]) {
    for (grammar, expected) in cases {
        colors(&rules(grammar).unwrap(), expected);
    }
}

#[test]
fn wildcards_never_backtrack() {
    check_colors(&[
        (r"keyword k\[01\]1 red", "‹red k0101› k00"),
        (r"keyword k\[01\]01 red", "k001"),
        (r"keyword \{a-c\} red", "‹red a›b‹red c-›"),
        ("keyword {*}! red", "‹red {a}!› {a}b}!"),
        ("keyword whole q* red", "‹red qrs;› t"),
        ("keyword (+) red", "‹red (a)b)› (c d)"),
        ("keyword |+| red", "‹red |a|›b|"),
        ("keyword m+no red", "mxno ‹red mxnoo›"),
        ("keyword +z red", "z ‹red z›"),
        ("keyword whole $+ red", "‹red $ab›.c"),
    ]);
}

#[test]
fn keywords_and_delimiters_share_one_end() {
    check_colors(&[
        ("keyword < red | context < > green", "‹red <›a>"),
        ("keyword < red | context << > green", "‹red <<›a>"),
        ("keyword < red | context exclusive < > green", "‹red <›‹green a›>b"),
        ("context < > green | keyword > red", "‹green <a›‹red >›‹green b›"),
        (r"context ; \n green | keyword &\n red", "‹green ;a›‹red &›\nb"),
        (r"keyword \[7\] red", "a‹red  b›\n‹red c›"),
        (r"context \n! \n green", "‹green !a›\nb"),
        ("keyword ab red", "‹red ab\0c›\nd"),
    ]);
}

#[test]
fn colours_are_spelled_one_way() {
    check_colors(&[
        ("keyword a color9/3 rgb500 bold+blink", "‹brightred/color196/bold+blink a›"),
        ("keyword a #F80 gray1", "‹#ff8800/color233 a›"),
        ("keyword a base blue", "‹/blue a›"),
        ("keyword a A_REVERSE", "‹black/white a›"),
        ("define warm red brown | keyword a warm italic", "‹red/brown/italic a›"),
        ("context ( ) red blue bold | keyword a cyan", "‹red/blue/bold (›‹cyan/blue/bold a›"),
        ("caseinsensitive | keyword whole IF RED", "‹red If›"),
        ("wholechars left - | keyword whole a red", "-a b‹red a› ‹red a›-"),
    ]);
}

#[test]
fn a_closer_can_read_two_lines_ahead_of_a_buffer() {
    let grammar = rules(r"context ! \n\nend green").unwrap();
    let (mut interpreter, mut painted) = (grammar.interpreter(), Vec::new());
    for buffer in ["!a\n\n", "\ne", "ends\n"] {
        painted.extend(interpreter.line(buffer.as_bytes(), 0).tokens.iter().map(|token| token.range()));
    }
    assert_eq!(painted, [0..2, 0..3]);
    assert_eq!(named_warnings(&grammar), "");
}

#[test]
fn the_interpreter_gives_up_on_a_quadratic_line_and_recovers() {
    let grammar = rules("keyword (+) red").unwrap();
    let text = "(".repeat(20_000) + "\n(a)";
    let mut interpreter = grammar.interpreter();
    let first = interpreter.line(text.as_bytes(), 0);
    let second = interpreter.line(text.as_bytes(), first.end);
    assert_eq!((first.limit_hit, second.limit_hit, second.tokens.len()), (true, false, 1));
}

#[test]
fn kinds_come_from_shapes_and_colours() {
    let grammar = rules(
        r#"keyword whole if yellow | keyword = yellow | keyword , brightcyan | keyword whole \{123\} cyan
        context // \n brown | context " " green | keyword \\n brightgreen | context linestart # \n brightred"#,
    );
    assert_eq!(
        marked(&grammar.unwrap(), "if = , 1 \"\\n\" // c\n#d", |_, kind| kind.to_string()).0,
        "‹keyword if› ‹operator =› ‹punctuation ,› ‹number 1› ‹string \"›‹string.escape \\n›‹string \"› \
         ‹comment // c›\n‹keyword.directive #d›"
    );
}
