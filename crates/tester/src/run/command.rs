//! The text of the user's command: what it tells, and what we fill in.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;

/// The variable that names the file with our grid.
pub const GRID_FILE: &str = "GRID_FILE";

/// Programs that build nothing. Their names may end in a version, as `python3` does.
const NEVER_BUILD: &str = "python py pypy ipython node bun ruby perl php lua luajit Rscript java \
    cat cd cp echo grep head sed tail tee tr type";
/// These only start the program that is named after them.
const STARTERS: [&str; 4] = ["env", "exec", "time", "timeout"];
const QUOTES: [char; 2] = ['"', '\''];
/// Each of these ends a step of a pipe or a sequence.
const STEP_ENDS: [char; 7] = [';', '&', '|', '(', ')', '`', '\n'];
const HOME: [&str; 3] = ["~", "$HOME", "${HOME}"];

pub struct CommandLine {
    pub text: String,
}

/// A folder of the user's that has another in its place during the trial.
pub struct Moved {
    pub from: PathBuf,
    pub to: PathBuf,
    /// A path goes into the command by a variable, so that the shell cannot misread it.
    pub variable: &'static str,
}

impl CommandLine {
    pub fn new(text: &str) -> Result<Self> {
        ensure!(
            !text.contains("--submit"),
            "the command has --submit in it, and would send the site its answers to our grids: \
             take that out"
        );
        Ok(Self { text: text.to_owned() })
    }

    /// Whether it is given the name of a file that holds our grid.
    pub fn takes_path(&self) -> bool {
        self.filled_in(&[]).contains(GRID_FILE)
    }

    /// Whether a run in `folder` could be busy with a build. An unknown program could.
    pub fn may_build(&self, folder: &Path) -> bool {
        let is_program = |word: &&str| {
            let is_setting = word.contains('=') || word.starts_with(|c: char| c.is_ascii_digit());
            !is_setting && !word.starts_with(is_separator) && !STARTERS.contains(word)
        };
        let pieces = self.pieces();
        let steps = pieces.split(|piece| piece.starts_with(STEP_ENDS));
        let mut programs = steps.filter_map(|step| step.iter().copied().find(is_program));
        programs.any(|program| !builds_nothing(program.trim_matches(QUOTES), folder))
    }

    /// The absolute paths that come after a `cd`.
    pub fn folders_entered(&self) -> Vec<PathBuf> {
        let words = self.pieces().into_iter().filter(|piece| !piece.trim().is_empty());
        let entered = words.tuple_windows().filter(|(word, _)| ["cd", "pushd"].contains(word));
        let paths = entered.map(|(_, path)| with_home(&format!("{}/", path.trim_matches(QUOTES))));
        paths.map(PathBuf::from).filter(|path| path.has_root()).collect()
    }

    /// The text with our grid's file for each `{}` that stands outside quotes or alone between
    /// them, and with each path into a `moved` folder leading to its new place.
    pub fn filled_in(&self, moved: &[Moved]) -> String {
        let grid_file = format!("\"{}\"", value_of(GRID_FILE));
        let fill_in = |piece: &str| {
            if piece.trim_matches(QUOTES) == "{}" {
                return grid_file.clone();
            }
            let redirected = moved.iter().find_map(|folder| folder.redirect(piece));
            let text = redirected.unwrap_or_else(|| piece.to_owned());
            if piece.starts_with(QUOTES) { text } else { text.replace("{}", &grid_file) }
        };
        self.pieces().into_iter().map(fill_in).collect()
    }

    /// The whole text, cut into separators, quotations, and the words between them.
    fn pieces(&self) -> Vec<&str> {
        let mut pieces = Vec::new();
        let mut rest = self.text.as_str();
        while let Some(first) = rest.chars().next() {
            let piece;
            (piece, rest) = rest.split_at(length_of_piece(rest, first));
            pieces.push(piece);
        }
        pieces
    }
}

impl Moved {
    /// `None` unless the piece is a path into the folder, perhaps after a quote or `--option=`.
    fn redirect(&self, piece: &str) -> Option<String> {
        let start = if piece.starts_with(QUOTES) { Some(0) } else { piece.find('=') };
        let (before, path) = piece.split_at(start.map_or(0, |sign| sign + 1));
        let path = with_home(path);
        let rest = path.strip_prefix(self.from.to_str()?).filter(|rest| ends_name(rest))?;
        let folder = value_of(self.variable);
        Some(match before {
            "\"" => format!("\"{folder}{rest}"),
            "'" => format!("\"{folder}\"'{rest}"),
            _ => format!("{before}\"{folder}\"{rest}"),
        })
    }
}

/// Whether a file's name is over where the `rest` of a text starts.
pub fn ends_name(rest: &str) -> bool {
    !rest.starts_with(|c: char| c.is_alphanumeric() || "-_.".contains(c))
}

/// The path with the user's home folder written out, as the shell would.
pub fn with_home(path: &str) -> String {
    let below_home = HOME.iter().find_map(|home| path.strip_prefix(home));
    match (below_home, std::env::home_dir()) {
        (Some(rest), Some(home)) if rest.starts_with('/') => format!("{}{rest}", home.display()),
        _ => path.to_owned(),
    }
}

fn value_of(variable: &str) -> String {
    if cfg!(windows) { format!("%{variable}%") } else { format!("${variable}") }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || STEP_ENDS.contains(&c) || c == '<' || c == '>'
}

fn length_of_piece(text: &str, first: char) -> usize {
    if is_separator(first) {
        return first.len_utf8();
    }
    let is_quoted = QUOTES.contains(&first);
    let mut is_escaped = false;
    for (index, c) in text.char_indices().skip(usize::from(is_quoted)) {
        if is_escaped {
            is_escaped = false;
        } else if is_quoted && c == first {
            return index + 1;
        } else if !is_quoted && (is_separator(c) || QUOTES.contains(&c)) {
            return index;
        } else {
            is_escaped = cfg!(unix) && c == '\\' && first != '\'';
        }
    }
    text.len()
}

fn builds_nothing(program: &str, folder: &Path) -> bool {
    let file_name = program.rsplit(['/', '\\']).next().unwrap_or(program).trim_end_matches(".exe");
    let name = file_name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_known = NEVER_BUILD.split_whitespace().any(|known| known == name);
    let is_script = [".py", ".js", ".rb"].iter().any(|extension| name.ends_with(extension));
    // Build tools are installed elsewhere, so a compiled program in the project is the solver.
    let is_in_project = Path::new(program).is_relative() && program.contains(['/', '\\']);
    is_known || is_script || (is_in_project && is_compiled(&folder.join(program)))
}

/// The header of every format of executable has a zero byte, and no script does.
fn is_compiled(path: &Path) -> bool {
    let mut header = [0; 16];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header.contains(&0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_scripts_and_compiled_solvers_are_known_not_to_build() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("mine"), [0; 64]).unwrap();
        std::fs::write(folder.path().join("build.sh"), "#!/bin/sh\nmake && ./mine\n").unwrap();
        for (text, may_build) in [
            ("cd src && DEBUG=1 timeout 5 ../.venv/bin/python3.12 mine.py {} 2>&1", false),
            ("python3 -c 'import mine; mine.main()'", false),
            ("./mine.py", false),
            ("./mine", false),
            ("./build.sh", true),
            ("g++ mine.cpp -o mine && ./mine", true),
            ("python3 generate.py; make run", true),
        ] {
            let command = CommandLine::new(text).unwrap();
            assert_eq!(command.may_build(folder.path()), may_build, "{text}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn braces_and_paths_are_filled_in_but_code_is_not() {
        let moved = [Moved { from: "/my/aoc".into(), to: "/copy".into(), variable: "COPY" }];
        for (text, expected) in [
            ("a '{}' --in={} <{}", r#"a "$GRID_FILE" --in="$GRID_FILE" <"$GRID_FILE""#),
            ("python3 -c 'seen={}; f(\"{}\")'", "python3 -c 'seen={}; f(\"{}\")'"),
            (r#"node -e "f(\"\"); g={}" {}"#, r#"node -e "f(\"\"); g={}" "$GRID_FILE""#),
            ("cd /my/aoc&&a --in=/my/aoc/*.c", r#"cd "$COPY"&&a --in="$COPY"/*.c"#),
            (r#"'/my/aoc/a b' "/my/aoc/c""#, r#""$COPY"'/a b' "$COPY/c""#),
            ("/my/aoc2/a old/my/aoc", "/my/aoc2/a old/my/aoc"),
        ] {
            assert_eq!(CommandLine::new(text).unwrap().filled_in(&moved), expected);
        }
    }
}
