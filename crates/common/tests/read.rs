//! Every file gets the right reading, or a refusal that names the cause.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use common::{Grid, Reading};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn files(kind: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(kind);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt")).collect()
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, String> {
    Reading::from_reader(bytes.as_ref()).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let message = read(bytes).unwrap_err();
    assert!(message.contains(cause), "no {cause:?} in: {message}");
}

#[test]
fn one_grid_saved_in_many_ways_reads_the_same() {
    let files = files("same");
    assert_eq!(files.len(), 15);
    for path in files {
        let reading = read(fs::read(&path).unwrap()).unwrap();
        assert_eq!(reading.grid.to_string(), include_str!("files/same/clean.txt"), "{path:?}");
        let skips = path.ends_with("title-line.txt") || path.ends_with("code-fence.txt");
        assert_eq!(!reading.notes.is_empty(), skips, "{path:?}");
    }
}

#[test]
fn a_second_copy_that_starts_on_the_last_line_is_named() {
    let first_line = |text: &str| read(text).unwrap_err().lines().next().unwrap().to_owned();
    let too_long = "line 3, column 4: the row has 6 digits where 3 are expected";
    assert_eq!(
        first_line(&"123\n456\n789".repeat(2)),
        format!(
            "{too_long}: the first row starts again here, so the input may have been saved twice"
        )
    );
    assert_eq!(first_line("123\n456\n789321\n654\n"), too_long);
    assert_eq!(first_line("555\n555\n555555\n555\n"), too_long);
}

#[test]
fn each_refused_file_names_its_cause() {
    let causes = [
        ("binary.txt", "line 1, column 1: this is not UTF-8 text"),
        ("cut-off.txt", "line 10, column 7: the row has 6 digits where 10 are expected"),
        ("empty.txt", "it is empty"),
        ("git-crypt.txt", "git-crypt unlock"),
        ("letter-in-first-row.txt", "line 1, column 1: 'l' is not a digit"),
        ("letter-in-row.txt", "line 7, column 5: "),
        ("logged-out.txt", "log in and download it again"),
        ("other-puzzle.txt", "no grid of digits"),
        ("short-row.txt", "line 4, column 10: the row has 9 digits where 10 are expected"),
        ("two-digit-value.txt", "line 1, column 1: the row is separated into values and holds 10,"),
        ("two-grids.txt", "line 11, column 1: a blank line splits the rows into two grids"),
        ("web-page.txt", "web page"),
    ];
    for path in files("refused") {
        let (_, cause) = causes.iter().find(|(name, _)| path.ends_with(name)).unwrap();
        assert_refused(fs::read(path).unwrap(), cause);
    }
}

#[test]
fn a_grid_pasted_from_code_or_a_spreadsheet() {
    let pasted = |name: &str| fs::read(format!("tests/files/pasted/{name}.txt")).unwrap();
    for name in [
        "nested-list",
        "nested-list-by-rows",
        "numpy-print",
        "list-of-strings",
        "quoted-rows",
        "header-of-letters",
        "indented-json",
        "numpy-with-dtype",
        "rows-with-commas",
        "c-array",
    ] {
        let reading = read(pasted(name)).unwrap();
        assert_eq!(reading.grid.to_string(), include_str!("files/same/clean.txt"), "{name}");
        assert_eq!(
            reading.notes.concat().contains("line 1 as a header"),
            name.starts_with("header")
        );
    }
    assert_refused(
        pasted("error-in-first-row"),
        "line 1, column 1: the line is a spreadsheet's error",
    );
    assert_refused(pasted("rows-on-one-line"), "look like rows: put each on a line of its own\n");
    assert_refused(pasted("two-lists"), "line 11, column 8: a second list starts here");
    assert_refused(pasted("link-as-text"), "as a link does that git could not create");
}

#[test]
fn each_language_writes_the_same_grid() {
    for text in [
        r#"["123", "456"]"#,
        "[['1', '2', '3'], ['4', '5', '6']]",
        "grid = np.array([[1, 2, 3],\n                 [4, 5, 6]])",
        "let grid = vec![\n    vec![1, 2, 3],\n    vec![4, 5, 6],\n];",
        "{\n{1,2,3},\n{4,5,6}\n};",
        "text = \"\"\"123\n456\"\"\"",
        "((1, 2, 3), (4, 5, 6))",
        "\"1,2,3\"\n\"4,5,6\"",
        "\"V1\",\"V2\",\"V3\"\n1,2,3\n4,5,6",
        "[Day 11]\n123\n456",
        "size = (3, 2)\n123\n456",
        &format!("{:#?}", [[1, 2, 3], [4, 5, 6]]),
        "const GRID: [[u8; 3]; 2] = [[1, 2,\n 3], [4,\n 5, 6]];",
        "int[][] grid = new int[][] {\r\n{1, 2, 3},\r\n{4, 5, 6}};",
        "[[1 2\n  3]\n [4 5\n  6]]",
        "rows = [\n  '123',\n  '456',\n]",
        "[1, 2, 3]\n[4, 5, 6]",
    ] {
        assert_eq!(
            read(text).map(|reading| reading.grid.to_string()),
            Ok("123\n456\n".into()),
            "{text}"
        );
    }
}

#[test]
fn code_that_could_mean_another_grid_is_refused() {
    assert_refused("[[1, 2], [3, x]]", "line 1, column 14: 'x' is not a digit");
    assert_refused("[[1, 2], [3, 4, 5]]", "line 1, column 17: the row has 3 digits");
    assert_refused("[\n[1, 2],\n[\n3,\nx\n]]", "line 5, column 1: 'x' is not a digit\n  5 | x\n");
    assert_refused("[[1 2 ... 3]\n [4 5 ... 6]]", "no grid of digits");
    assert_refused(r#"[[1, 2, 3], [4, "n/a", 6]]"#, "column 18: 'n' is not a digit");
    for two in [
        "[[1, 2], [3, 4]]\n[[5, 6], [7, 8]]",
        "[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]",
        "a = ['12', '34']\nb = ['56', '78']",
        "a = \"\"\"12\n34\"\"\"\nb = \"\"\"56\n78\"\"\"",
        "[\n12,\n34\n]\n[\n56,\n78\n]",
    ] {
        assert_refused(two, "a second list starts here");
    }
    assert_refused(r#"[["10", "11"], ["12", "13"]]"#, "remove the quotes\n");
    assert_refused("\"10\",\"11\"\n\"12\",\"13\"", "a line of its own");
    assert_refused("1,2\n3,4\nA,B", "line 3, column 1");
}

#[test]
fn an_error_value_is_a_missing_row() {
    for value in
        ["#DIV/0!", "#N/A", "#NAME?", "#WERT!", "Err:502", "NaN", "nan,nan,nan", "\"#REF!\""]
    {
        for rows in ["123\n456", "1,2,3\n4,5,6"] {
            assert_refused(format!("{value}\n{rows}"), "error value");
            assert_refused(format!("{rows}\n{value}"), "error value");
        }
    }
}

#[test]
fn other_mistaken_files_are_recognised() {
    assert_refused("version https://git-lfs.github.com/spec/v1\nsize 110\n", "git lfs pull");
    assert_refused("404 Not Found\n", "server's error message");
    assert_refused("<pre>\n12\n34\n</pre>\n", "web page");
    assert_refused("{\\rtf1\\ansi\n12\n34\n}", "plain text");
    assert_refused(" \r\n\t\n", "it is empty");
    assert_refused("\u{feff}", "it is empty");
    assert_refused("199\n200\n1208\n210\n", "line 3, column 4");
}

#[test]
fn a_damaged_first_or_last_row_is_no_title() {
    let rows = "1234567890\n1234567890\n1234567890\n";
    for damaged in [
        "l234567890",
        "12345678OO",
        "abcdefghij",
        "abcdefg890",
        "12ab",
        "ab34 cd890",
        "2021ab7890",
        "Input: 1234567890",
        "1234567890 first row",
        "My puzzle input is 12345",
        "```1234567890",
        "1234567890```",
        "１２３４５６７８９０",
        "12345",
        "12345 67890",
        "----------",
    ] {
        assert_refused(format!("{damaged}\n{rows}"), "line 1, ");
        assert_refused(format!("{rows}{damaged}\n"), "line 4, ");
    }
    assert_refused("nan,2,3\n4,5,6\n7,8,9\n", "line 1, column 1");
    assert_refused("first row: 1,2,3\n4,5,6\n7,8,9\n", "line 1, column 1");
    assert_refused("row 12\n34\n56\n", "line 1, column 1");
}

#[test]
fn titles_are_skipped_at_any_width() {
    for title in ["Day 11", "# 2023 day 17", "--- Day 17: Clumsy Crucible ---", "Entrée du jour"] {
        for width in 1..=40 {
            let grid = Grid::new(width, vec![7; width * 2]).unwrap();
            let reading = read(format!("{title}\n{grid}")).unwrap();
            assert_eq!(reading.grid, grid);
            assert_eq!(reading.notes, [format!("skipped line 1 as a title: {title}")]);
        }
    }
}

#[test]
fn latin_1_letters_and_spaces_are_passed_over() {
    let files: [&[u8]; 4] = [
        b"Entr\xe9e\n12\xa0\n34\n",
        b"\xc9t\xe9\n\xa012\n\xa034\n",
        b"1\xa02\n3\xa04\n",
        b"12\n\xa0\n34\n\xa0\n",
    ];
    for bytes in files {
        assert_eq!(read(bytes).unwrap().grid.cells(), [1, 2, 3, 4]);
    }
}

#[test]
fn what_is_not_utf_8_fails_at_a_place_with_advice() {
    let files: [(&[u8], &str); 7] = [
        (&[0; 100], "line 1, column 1"),
        (&[0xff; 100], "line 1, column 1"),
        (b"1\x002\x00\n\x00", "line 1, column 2"),
        (b"\xff\xfe\x00\x001\x00\x00\x00", "line 1, column 1"),
        (b"123\n4\xe96\n789\n", "line 2, column 2"),
        (b"123\n456\n78\xe9\n", "line 3, column 3"),
        (b"\xe9\xe9\xe9\xe9\xe9\n12345\n", "line 1, column 1"),
    ];
    for (bytes, place) in files {
        assert_refused(bytes, &format!("{place}: this is not UTF-8 text: save the input as UTF-8"));
    }
}

#[test]
fn a_byte_order_mark_is_followed_and_what_is_no_text_is_marked() {
    assert_eq!(common::decode(b"\xff\xfe1\x002"), "1\u{fffd}");
    assert_eq!(common::decode(b"\xfe\xff\x001\xd8\x00\x002"), "1\u{fffd}2");
    assert_eq!(common::decode(b"\xfe\xff\xd8\x3d\xdc\x19"), "\u{1f419}");
    assert_eq!(common::decode(b"\xef\xbb\xbf1\xe92"), "1\u{fffd}2");
}

#[test]
fn what_could_mean_another_grid_is_refused() {
    assert_refused("12\n\n34\n56\n", "line 2, column 1: a blank line");
    assert_refused("12\n\n34\n\n\n56\n\n78\n", "line 4, column 1: a blank line");
    assert_refused("```\n12\n```\n```\n34\n```\n", "line 3, column 1: text splits");
    assert_refused("1 2\n10\n3 4\n", "line 2, column 1: the row has nothing between");
    assert_refused("10,11\n12,13\n", "holds 10, but a value is one digit");
    assert_refused("1,5;2,5\n3,5;4,5\n", "mixes commas and semicolons");
    assert_refused("1,,2\n3,,4\n", "line 1, column 2: a cell is empty");
    assert_refused("1\t\t2\n3\t\t4\n", "line 1, column 2: a cell is empty");
    assert_refused("1,2,\n,3,4\n", "line 2, column 1: the row starts in another column");
    assert_refused("1 2\u{2028}3 4", "(U+2028) is not a digit");
    assert_refused("1,-2\n3,4\n", "'-' is not a digit");
    assert_refused("some text\n".repeat(9) + "12\n", "too much text");
}

#[test]
fn a_refusal_shows_a_short_safe_excerpt() {
    let row = "1".repeat(200);
    let text = format!("{row}\n{}\x1b[2J{}\n", &row[..100], &row[..96]);
    let expected = [
        r"line 2, column 101: '\u{1b}' (U+001B) is not a digit",
        "  2 | ...111111111111111111111111111111?[2J11111111111111111111111111...",
        "    |                                  ^",
    ];
    let error = text.parse::<Grid>().unwrap_err();
    assert_eq!(error.to_string(), expected.join("\n"));
    assert_eq!(error.line_and_column(), Some((2, 101)));
}

#[test]
fn the_limits_are_named() {
    let refusal = |source: &mut dyn Read| Reading::from_reader(source).unwrap_err().to_string();
    assert!(refusal(&mut io::repeat(b'1')).contains("256 MiB"));
    assert!(refusal(&mut io::repeat(b'1').take(100_000_001)).contains("100 million cells"));
}

/// A regular expression would say the same, but it would be parsed again for every case.
fn a_few_of(characters: &'static [char]) -> impl Strategy<Value = String> {
    prop::collection::vec(select(characters), 0..=3).prop_map(String::from_iter)
}

prop_compose! {
    /// A grid, and its bytes in some accepted form.
    fn saved_grid()(width in 1..14usize, height in 1..6usize)(
        cells in prop::collection::vec(0..10u8, width * height),
        width in Just(width),
        separator in select(&["", "", " ", "  ", "\t", ",", ", ", ";", "\u{a0}"][..]),
        ending in select(&["\n", "\r\n", "\r"][..]),
        indent in a_few_of(&[' ', '\t', '\u{a0}', '\u{3000}']),
        trail in a_few_of(&[' ', '\t', '\u{a0}', '\u{200b}', '\x0c']),
        (before, between, after) in (0..3usize, 1..3usize, 0..3usize),
        (title, fence) in any::<(bool, bool)>(),
        encoding in 0..4,
    ) -> (Grid, Vec<u8>) {
        let row = |row: &[u8]| {
            let digits: Vec<_> = row.iter().map(u8::to_string).collect();
            format!("{indent}{}{trail}", digits.join(separator))
        };
        let rows: Vec<_> = cells.chunks(width).map(row).collect();
        let mut text = rows.join(&ending.repeat(between));
        if fence {
            text = format!("```text{ending}{text}{ending}```");
        }
        if title {
            text = format!("My input, day 17{ending}{text}");
        }
        let text = ending.repeat(before) + &text + &ending.repeat(after);
        let marked = format!("\u{feff}{text}");
        let bytes = match encoding {
            0 => text.into_bytes(),
            1 => marked.into_bytes(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        (Grid::new(width, cells).unwrap(), bytes)
    }
}

/// Reading must not panic, and whatever it says must be safe to print.
fn assert_answered_safely(bytes: &[u8]) {
    let said = read(bytes).map_or_else(|refusal| refusal, |reading| reading.notes.concat());
    assert!(said.chars().all(|c| c == '\n' || !c.is_control()), "{said:?}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000, rng_seed: RngSeed::Fixed(1), ..Default::default()
    })]

    #[test]
    fn any_accepted_form_reads_back((grid, bytes) in saved_grid()) {
        prop_assert_eq!(read(bytes).map(|reading| reading.grid), Ok(grid));
    }

    #[test]
    fn arbitrary_bytes_are_answered_safely(bytes in any::<Vec<u8>>()) {
        assert_answered_safely(&bytes);
    }

    #[test]
    fn damaged_files_are_answered_safely((_, mut bytes) in saved_grid(), at: usize, byte: u8) {
        let at = at % bytes.len();
        bytes[at] = byte;
        assert_answered_safely(&bytes);
    }

    #[test]
    fn letters_in_place_of_digits_are_never_skipped(
        (grid, _) in saved_grid(), at: usize, letters in "[a-zA-Z]{1,4}",
    ) {
        let mut bytes = grid.to_string().into_bytes();
        let digits = bytes.iter_mut().filter(|byte| byte.is_ascii_digit());
        for (digit, letter) in digits.skip(at % grid.cells().len()).zip(letters.bytes()) {
            *digit = letter;
        }
        prop_assert!(read(bytes).is_err());
    }
}
