//! A bar chart as SVG.

use crate::page::number;

const LABEL_WIDTH: f64 = 210.0;
const BAR_WIDTH: f64 = 470.0;
const ROW: usize = 24;

/// Each group has a title and its bars, each with a label and a speed. All share one linear scale.
pub fn bars(groups: &[(String, Vec<(String, f64)>)]) -> String {
    let fastest = groups.iter().flat_map(|group| &group.1).map(|bar| bar.1).fold(0.0, f64::max);
    let escaped = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");
    let (mut body, mut y) = (String::new(), 0);
    for (title, bars) in groups {
        y += ROW + 6;
        body += &format!("<text x=\"12\" y=\"{y}\" font-weight=\"bold\">{}</text>\n", escaped(title));
        for (label, speed) in bars {
            y += ROW;
            let width = (BAR_WIDTH * speed / fastest).max(1.0);
            let color = if label.starts_with("rubricate") { "#c0392b" } else { "#8a939c" };
            body += &format!(
                "<text x=\"{}\" y=\"{y}\" text-anchor=\"end\">{}</text>\
                 <rect x=\"{LABEL_WIDTH}\" y=\"{}\" width=\"{width:.0}\" height=\"18\" fill=\"{color}\"/>\
                 <text x=\"{:.0}\" y=\"{y}\">{} MB/s</text>\n",
                LABEL_WIDTH - 8.0,
                escaped(label),
                y - 14,
                LABEL_WIDTH + width + 6.0,
                number(*speed),
            );
        }
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"780\" height=\"{}\" font-family=\"sans-serif\" \
         font-size=\"14\" fill=\"#1f2328\">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n",
        y + ROW
    )
}
