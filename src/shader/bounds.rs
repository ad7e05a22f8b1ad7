//! The limits on size and depth, for the whole shaders of a `--shaders` folder.

use super::includes::plain;
use super::preprocess::preprocess;
use super::syntax::match_brackets;

/// Gives the path and the text of what a shader includes under a name.
type Resolve<'a> = &'a dyn Fn(&str) -> Result<(String, String), String>;

/// Refuses the shader `name` if the compiler would choke on it. An error names the file and the line.
pub fn check_bounds(name: &str, text: &str, macros: &[&str], resolve: Resolve) -> Result<(), String> {
    let prelude: String = macros.iter().map(|name| format!("#define {name}\n")).collect();
    let mut paths = vec![name.to_owned()];
    let code = preprocess(&prelude, &plain(text), &mut |_, written| {
        let (path, text) = resolve(written)?;
        let number = paths.iter().position(|known| *known == path).unwrap_or(paths.len());
        paths.extend((number == paths.len()).then_some(path));
        Ok((number as u32, plain(&text).into()))
    });
    let outcome = code.and_then(|code| match_brackets(&code.words).map(drop));
    outcome.map_err(|(line, cause)| format!("{}:{}: error: {cause}", paths[line.file as usize], line.number))
}
