//! C source, cut into words, numbers, signs, comments and the preprocessor's lines.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name, a keyword, a string, or a number that is not a whole one of 32 bits.
    Word(&'a str),
    Number(u32),
    Sign(char),
    Comment(&'a str),
    /// What follows a `#`, up to the line's end or a comment.
    Directive(&'a str),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    /// Where the last token ended, counted from 1.
    pub line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        // A line ends with LF, CR or both.
        self.line += taken.matches(['\n', '\r']).count() - taken.matches("\r\n").count();
        taken
    }

    fn length_until(&self, ends: impl Fn(char) -> bool) -> usize {
        self.rest.find(ends).unwrap_or(self.rest.len())
    }

    fn directive_length(&self) -> usize {
        let ends = |&(at, letter): &(usize, char)| {
            let rest = &self.rest[at..];
            is_line_end(letter) || rest.starts_with("//") || rest.starts_with("/*")
        };
        self.rest.char_indices().find(ends).map_or(self.rest.len(), |(at, _)| at)
    }

    /// One that is never closed ends with its line, so an apostrophe in plain text hides little.
    fn quoted_length(&self, quote: char) -> usize {
        let mut letters = self.rest.char_indices().skip(1);
        while let Some((at, letter)) = letters.next() {
            match letter {
                '\\' => _ = letters.next(),
                _ if letter == quote => return at + 1,
                _ if is_line_end(letter) => return at,
                _ => {}
            }
        }
        self.rest.len()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        // Only a backslash that joins two lines stands outside quotes.
        self.take(self.length_until(|it| !it.is_whitespace() && it != '\u{feff}' && it != '\\'));
        let first = self.rest.chars().next()?;
        Some(match first {
            '/' if self.rest.starts_with("//") => {
                Token::Comment(self.take(self.length_until(is_line_end)))
            }
            '/' if self.rest.starts_with("/*") => {
                let end = self.rest[2..].find("*/").map_or(self.rest.len(), |at| at + "/**/".len());
                Token::Comment(self.take(end))
            }
            '#' => Token::Directive(self.take(self.directive_length())[1..].trim()),
            '"' | '\'' => Token::Word(self.take(self.quoted_length(first))),
            _ if is_in_word(first) => {
                let word = self.take(self.length_until(|it| !is_in_word(it)));
                number(word).map_or(Token::Word(word), Token::Number)
            }
            _ => {
                self.take(first.len_utf8());
                Token::Sign(first)
            }
        })
    }
}

fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r')
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// In any of C's bases, or as Arduino's `B01010101`.
fn number(word: &str) -> Option<u32> {
    let word = word.trim_end_matches(['u', 'U', 'l', 'L']);
    let (digits, base) = match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&word[2..], 16),
        [b'0', b'b' | b'B', ..] => (&word[2..], 2),
        [b'B', ..] => (&word[1..], 2),
        [b'0', _, ..] => (&word[1..], 8),
        _ => (word, 10),
    };
    u32::from_str_radix(digits, base).ok()
}
