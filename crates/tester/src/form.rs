//! The ways in which one grid can be saved as a file.

use common::Grid;

#[derive(Clone, Copy, PartialEq)]
pub struct Form {
    byte_order_mark: bool,
    crlf: bool,
    final_newline: bool,
}

impl Form {
    /// Solvers split their input in many ways. The form of a download comes first.
    pub const USUAL: [Self; 4] = [
        Self { byte_order_mark: false, crlf: false, final_newline: true },
        Self { byte_order_mark: false, crlf: false, final_newline: false },
        Self { byte_order_mark: false, crlf: true, final_newline: false },
        Self { byte_order_mark: false, crlf: true, final_newline: true },
    ];

    pub fn save(self, grid: &Grid) -> Vec<u8> {
        let start = if self.byte_order_mark { "\u{feff}" } else { "" };
        let end = if self.final_newline { "\n" } else { "" };
        let text = format!("{start}{}{end}", grid.to_string().trim_end());
        text.replace('\n', if self.crlf { "\r\n" } else { "\n" }).into_bytes()
    }

    /// Each way in which `file` differs from this form, with the form that differs only in that.
    pub fn differences(self, file: &[u8]) -> Vec<(&'static str, Self)> {
        let byte_order_mark = file.starts_with("\u{feff}".as_bytes());
        let (crlf, final_newline) = (file.contains(&b'\r'), file.ends_with(b"\n"));
        let all = [
            ("starts with a byte order mark", Self { byte_order_mark, ..self }),
            (if crlf { "has CRLF line ends" } else { "has LF line ends" }, Self { crlf, ..self }),
            (
                if final_newline { "ends in a newline" } else { "has no final newline" },
                Self { final_newline, ..self },
            ),
        ];
        all.into_iter().filter(|&(_, form)| form != self).collect()
    }
}
