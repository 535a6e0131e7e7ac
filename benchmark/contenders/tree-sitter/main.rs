//! tree-sitter-highlight with the CUDA grammar, whose queries build on those of C and C++.

#[path = "../../driver/stopwatch.rs"]
mod stopwatch;

use std::sync::LazyLock;

use tree_sitter_highlight::{Highlight, HighlightConfiguration, HighlightEvent, Highlighter, HtmlRenderer};

const CLASSES: [&str; 10] = [
    "comment",
    "constant",
    "function",
    "keyword",
    "label",
    "number",
    "operator",
    "punctuation",
    "string",
    "type",
];

static CUDA: LazyLock<HighlightConfiguration> = LazyLock::new(|| {
    let queries = [
        tree_sitter_c::HIGHLIGHT_QUERY,
        tree_sitter_cpp::HIGHLIGHT_QUERY,
        tree_sitter_cuda::HIGHLIGHTS_QUERY,
    ];
    let language = tree_sitter_cuda::LANGUAGE.into();
    let mut cuda =
        HighlightConfiguration::new(language, "cuda", &queries.concat(), "", "").expect("valid queries");
    cuda.configure(&CLASSES);
    cuda
});

fn main() {
    stopwatch::main(&[
        ("tokens", |text| events(text, usize::MAX)),
        ("first", |text| events(text, 1)),
        ("html", html),
    ]);
}

fn events(text: &[u8], most: usize) -> usize {
    let mut highlighter = Highlighter::new();
    let events = highlighter.highlight(&CUDA, text, None, None, |_| None).expect("a parse");
    events.take(most).fold(0, |sum, event| match event.expect("an event") {
        HighlightEvent::Source { start, end } => stopwatch::fold(sum, start, end, 0),
        HighlightEvent::HighlightStart(Highlight(class)) => sum.wrapping_add(class),
        HighlightEvent::HighlightEnd => sum,
    })
}

fn html(text: &[u8]) -> usize {
    let (mut highlighter, mut renderer) = (Highlighter::new(), HtmlRenderer::new());
    let events = highlighter.highlight(&CUDA, text, None, None, |_| None).expect("a parse");
    let attribute = |Highlight(class), html: &mut Vec<u8>| {
        ["class=\"", CLASSES[class], "\""].iter().for_each(|part| html.extend_from_slice(part.as_bytes()));
    };
    renderer.render(events, text, &attribute).expect("a rendering");
    renderer.html.len()
}
