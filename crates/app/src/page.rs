//! The page shell: puts a day's content, scripts and colours into the player.

use serde_json::{Value, json};

use crate::input::{Input, Source};
use crate::message::shown;

/// An ES module: the name that it is imported by, and its source.
type Module = (&'static str, &'static str);

const MODULES: &[Module] = &[
    ("app/address.js", include_str!("../page/address.js")),
    ("app/board.js", include_str!("../page/board.js")),
    ("app/canvas.js", include_str!("../page/canvas.js")),
    ("app/controls.js", include_str!("../page/controls.js")),
    ("app/fields.js", include_str!("../page/fields.js")),
    ("app/gestures.js", include_str!("../page/gestures.js")),
    ("app/keys.js", include_str!("../page/keys.js")),
    ("app/page.js", include_str!("../page/page.js")),
    ("app/pin.js", include_str!("../page/pin.js")),
    ("app/player.js", include_str!("../page/player.js")),
    ("app/view.js", include_str!("../page/view.js")),
];

/// What a day adds to the player.
pub struct Page {
    pub day: u8,
    pub title: &'static str,
    /// The day's own counters and buttons.
    pub panel: &'static str,
    /// What it adds to the pinned cell's card, if anything.
    pub beside_readout: &'static str,
    /// Its colours, and the CSS for its panel.
    pub style: &'static str,
    /// The page starts with the one that is named `dayNN/scene.js`.
    pub modules: &'static [Module],
    /// What those modules work from.
    pub content: Value,
    /// Says so, if the content was cut short.
    pub cut: Option<String>,
}

impl Page {
    pub(crate) fn html(&self, input: &Input) -> String {
        // The page may be sent on, so it does not tell which folder the input was in.
        let name = match &input.source {
            Source::File(path) => shown(path.file_name().unwrap_or_default()),
            other => other.name(),
        };
        let (width, height) = (input.grid.width(), input.grid.height());
        let data = json!({
            "name": name, "width": width, "height": height,
            "cut": self.cut, "content": self.content,
        });
        let modules = MODULES.iter().chain(self.modules);
        let imports: Value = modules.map(|&(name, source)| (name, data_url(source))).collect();

        // The data goes in last, so nothing in it is taken for a slot, and without `<` it opens no
        // tag.
        include_str!("../page/player.html")
            .replace("{{day}}", &self.day.to_string())
            .replace("{{title}}", self.title)
            .replace("/* style */", &[include_str!("../page/player.css"), self.style].concat())
            .replace("<!-- panel -->", self.panel)
            .replace("<!-- beside the readout -->", self.beside_readout)
            .replace("{{imports}}", &json!({ "imports": imports }).to_string())
            .replace("{{data}}", &data.to_string().replace('<', "\\u003c"))
    }
}

/// An import map of these lets modules import each other within one file, with no bundler.
fn data_url(source: &str) -> String {
    let escape = |c: char| match c {
        '%' | '#' | '?' | '<' | '\n' => format!("%{:02X}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("data:text/javascript;charset=utf-8,{}", source.chars().map(escape).collect::<String>())
}
