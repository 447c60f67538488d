//! What the text of the user's command tells about it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// These run a script or a finished program. Their names may end in a version, as `python3` does.
const INTERPRETERS: [&str; 13] = [
    "python", "py", "pypy", "ipython", "jupyter", "node", "ruby", "perl", "php", "lua", "luajit",
    "Rscript", "java",
];
/// These can read our grid on the solver's behalf, and hand it on.
const COPIERS: [&str; 9] = ["cat", "cp", "copy", "type", "tee", "tr", "sed", "head", "tail"];
/// These neither build nor hand our grid on.
const OTHER_TOOLS: [&str; 3] = ["cd", "echo", "grep"];
/// These only start the program that is named after them.
const STARTERS: [&str; 4] = ["env", "exec", "time", "timeout"];

pub struct CommandLine {
    pub text: String,
}

impl CommandLine {
    /// Whether it is given the name of a file that holds our grid.
    pub fn takes_path(&self) -> bool {
        self.text.contains("{}")
    }

    /// Whether a run in `folder` could be busy with a build. An unknown program could.
    pub fn may_build(&self, folder: &Path) -> bool {
        self.programs().iter().any(|program| !builds_nothing(program, folder))
    }

    /// Whether it runs source code as it stands, which has no input compiled into it.
    pub fn is_interpreted(&self) -> bool {
        let interprets = |name: &str| name != "java" && INTERPRETERS.contains(&name);
        self.programs().iter().any(|program| interprets(name_of(program)))
    }

    /// Whether a program other than the solver may be the one that reads our grid.
    pub fn hands_grid_on(&self) -> bool {
        self.programs().iter().any(|program| COPIERS.contains(&name_of(program)))
    }

    /// Whether it builds, and then runs a program by an absolute path into the project. In a copy,
    /// that would not be the program that it has just built.
    pub fn runs_own_build_in(&self, root: &Path) -> bool {
        let mut later_programs = self.programs().into_iter().skip(1);
        later_programs
            .any(|program| Path::new(&program).starts_with(root) || program.starts_with(['~', '$']))
    }

    /// The files that it plainly writes to, with `cp`, `tee` or `>`.
    pub fn outputs(&self) -> Vec<String> {
        let mut outputs = Vec::new();
        for step in self.steps() {
            let mut pieces = step.split(|word| word == ">");
            let mut words = pieces.next().unwrap_or_default();
            // The number in `2>` is no argument.
            if let [before @ .., stream] = words
                && words.len() < step.len()
                && (stream == "1" || stream == "2")
            {
                words = before;
            }
            match words.first().map(|program| name_of(program)) {
                Some("cp" | "copy") => outputs.extend(words.last().cloned()),
                Some("tee") => outputs.extend_from_slice(&words[1..]),
                _ => {}
            }
            outputs.extend(pieces.filter_map(|after_arrow| after_arrow.first().cloned()));
        }
        outputs
    }

    /// The words, without their quotes.
    pub fn words(&self) -> Vec<String> {
        self.steps().concat()
    }

    /// The text with `file` for each `{}`. A path that a shell would misread goes in by a variable.
    pub fn with_file(&self, file: &Path) -> String {
        let path = file.to_string_lossy();
        if path.chars().all(|c| c.is_ascii_alphanumeric() || "/.-_".contains(c)) {
            return self.text.replace("{}", &path);
        }
        let variable = if cfg!(windows) { r#""%GRID_FILE%""# } else { r#""$GRID_FILE""# };
        self.text.replace("'{}'", "{}").replace(r#""{}""#, "{}").replace("{}", variable)
    }

    /// The program of each step, such as `make` and `./mine` in `make && N=1 timeout 5 ./mine`.
    fn programs(&self) -> Vec<String> {
        let is_program = |word: &String| {
            let is_setting = word.contains('=') || word.starts_with(|c: char| c.is_ascii_digit());
            !is_setting && !STARTERS.contains(&word.as_str())
        };
        self.steps().into_iter().filter_map(|step| step.into_iter().find(is_program)).collect()
    }

    /// The words of each step of a pipe or a sequence.
    fn steps(&self) -> Vec<Vec<String>> {
        let mut steps = Vec::new();
        let mut words = Vec::new();
        let mut word = String::new();
        let mut open_quote = None;
        for c in self.text.replace('>', " > ").chars().chain(['\n']) {
            let ends_step = ";&|()`\n".contains(c);
            if open_quote == Some(c) {
                open_quote = None;
            } else if open_quote.is_some() {
                word.push(c);
            } else if c == '"' || c == '\'' {
                open_quote = Some(c);
            } else if ends_step || c.is_whitespace() {
                if !word.is_empty() {
                    words.push(std::mem::take(&mut word));
                }
                if ends_step {
                    steps.push(std::mem::take(&mut words));
                }
            } else {
                word.push(c);
            }
        }
        steps
    }
}

fn builds_nothing(program: &str, folder: &Path) -> bool {
    let name = name_of(program);
    let is_known = [&INTERPRETERS[..], &COPIERS, &OTHER_TOOLS].concat().contains(&name);
    let is_script = [".py", ".js", ".rb"].iter().any(|extension| name.ends_with(extension));
    // Build tools are installed elsewhere, so a compiled program in the project is the solver.
    let is_in_project = Path::new(program).is_relative() && program.contains(['/', '\\']);
    is_known || is_script || (is_in_project && is_compiled(&folder.join(program)))
}

/// Such as `python` for `.venv/bin/python3.12`.
fn name_of(program: &str) -> &str {
    let name = program.rsplit(['/', '\\']).next().unwrap_or(program);
    name.trim_end_matches(".exe").trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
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

    fn command(text: &str) -> CommandLine {
        CommandLine { text: text.to_owned() }
    }

    #[test]
    fn only_scripts_and_compiled_solvers_are_known_not_to_build() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("mine"), [0; 64]).unwrap();
        std::fs::write(folder.path().join("build.sh"), "#!/bin/sh\nmake && ./mine\n").unwrap();
        for (text, may_build) in [
            ("python3 mine.py", false),
            ("cd src && DEBUG=1 timeout 5 ../.venv/bin/python3.12 mine.py {} 2>&1", false),
            ("python3 -c 'import mine; mine.main()'", false),
            ("jupyter nbconvert --to script --stdout mine.ipynb | python3", false),
            ("./mine.py", false),
            ("./mine", false),
            ("./build.sh", true),
            ("cargo run", true),
            ("g++ mine.cpp -o mine && ./mine", true),
            ("python3 generate.py; make run", true),
            ("poetry run python mine.py", true),
        ] {
            assert_eq!(command(text).may_build(folder.path()), may_build, "{text}");
        }
    }

    #[test]
    fn the_files_that_a_command_writes_to_are_known() {
        assert_eq!(command("make && cp {} 'my input' && ./mine").outputs(), ["my input"]);
        assert_eq!(command("tee one | ./mine two >three").outputs(), ["one", "three"]);
        assert_eq!(command("cp {} input.txt 2>log").outputs(), ["input.txt", "log"]);
        assert_eq!(command("cat 2>log >>input.txt").outputs(), ["log", "input.txt"]);
        assert!(command("cat input.txt | ./mine 2>&1").outputs().is_empty());
    }

    #[test]
    fn a_grid_is_handed_on_only_by_a_step_of_its_own() {
        assert!(command("cp {} input.txt && ./mine").hands_grid_on());
        assert!(command("tee input.txt | ./mine").hands_grid_on());
        assert!(!command("./mine cat {}").hands_grid_on());
    }
}
