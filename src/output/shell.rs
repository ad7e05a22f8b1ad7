//! Commands for the user to paste into a shell.

/// PowerShell reads these even between double quotes. It takes typographic quotes for plain ones.
const ACTIVE_IN_POWERSHELL: [char; 6] = ['$', '`', '"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

/// A line that the shells of `os`, as `std::env::consts` names it, read as exactly these words.
pub fn command_line(os: &str, words: &[String]) -> String {
    if os != "windows" {
        return shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
    }
    // Both cmd.exe and PowerShell take double quotes, but nothing that both read stops `%NAME%` or `$name`.
    // Such a line is for PowerShell alone, and starts with its call operator, which cmd.exe refuses.
    let text = words.concat();
    let for_powershell = text.contains(ACTIVE_IN_POWERSHELL) || text.matches('%').count() > 1;
    let quoted = |word: &String| {
        // PowerShell splits `-a.b` in two, but only the names of options start with a dash.
        if !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || r"-_./\:".contains(it)) {
            return word.clone();
        }
        // A program would take backslashes before the closing quote for its escape.
        let word = format!("{word}{}", &word[word.trim_end_matches('\\').len()..]);
        match for_powershell {
            true => {
                let doubled = |it| std::iter::repeat_n(it, 1 + usize::from(SINGLE_QUOTES.contains(&it)));
                format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
            }
            false => format!("\"{word}\""),
        }
    };
    let line = words.iter().map(quoted).collect::<Vec<_>>().join(" ");
    if for_powershell { format!("& {line}") } else { line }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_for_the_system() {
        for (os, word, line) in [
            ("linux", "a $b.png", "tensen 'a $b.png'"),
            ("windows", r"D:\art\café.png", r"tensen D:\art\café.png"),
            ("windows", r"Zoë's art\a&b-%04d.png", r#"tensen "Zoë's art\a&b-%04d.png""#),
            ("windows", r"my art\", r#"tensen "my art\\""#),
            ("windows", "$(calc)'s’.png", "& tensen '$(calc)''s’’.png'"),
            ("windows", "%PATH%.png", "& tensen '%PATH%.png'"),
        ] {
            assert_eq!(command_line(os, &["tensen".into(), word.into()]), line);
        }
    }

    /// It runs itself through cmd.exe, with the words as further filters of tests.
    #[test]
    #[cfg(windows)]
    fn cmd_passes_the_words_on() {
        use std::os::windows::process::CommandExt;
        let words = ["cmd_passes_the_words_on", r"D:\Zoë's art\", "a&b (1),^=;-%04d.png"].map(String::from);
        if std::env::var_os("TENSEN_TEST_WORDS").is_some() {
            return assert_eq!(std::env::args().skip(1).collect::<Vec<_>>(), words);
        }
        let program = std::env::current_exe().unwrap().display().to_string();
        let line = command_line("windows", &[&[program], &words[..]].concat());
        let mut cmd = std::process::Command::new("cmd");
        let output = cmd.raw_arg(format!("/s /c \"{line}\"")).env("TENSEN_TEST_WORDS", "1").output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(said.contains("ok. 1 passed"), "{line}: {said}");
    }
}
