//! Picks out of C source its arrays of numbers, and whatever may give their sizes.

use std::rc::Rc;

use super::tokens::Token::{Comment, Directive, Number, Sign, Word};
use super::tokens::{Token, Tokens};
use super::{MOST_ARRAYS, plain, size_of_sides, sizes_in, too_many};
use crate::gfx::Extent;

/// Every array is held against every hint, so a file's later ones are left out.
const MOST_HINTS: usize = 2 * MOST_ARRAYS;
/// No declaration has more tokens before its `{`, so only so many are remembered.
const LONGEST_DECLARATION: usize = 64;
/// Each frame and each message repeats an array's name.
const LONGEST_NAME: usize = 255;
/// `[frames][rows][columns][bytes]`.
const MOST_DIMENSIONS: usize = 4;

#[derive(Default)]
pub struct Source<'a> {
    pub arrays: Vec<Declared<'a>>,
    pub hints: Vec<Hint>,
    pub descriptors: Vec<Descriptor<'a>>,
}

pub struct Declared<'a> {
    pub name: &'a str,
    /// Where its numbers begin.
    pub line: usize,
    pub element: Element,
    /// At least one, or what is wrong with them.
    pub values: Result<Rc<[u32]>, String>,
    /// How many pairs of braces stand directly inside its own: its rows, or its frames.
    pub groups: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Element {
    Byte,
    Word,
    Long,
}

impl Element {
    /// An `int` is not listed, since its width depends on the processor.
    fn named(word: &str) -> Option<Self> {
        match word.trim_start_matches("prog_").trim_end_matches("_t") {
            "uint8" | "int8" | "u8" | "char" | "uchar" | "byte" => Some(Self::Byte),
            "uint16" | "int16" | "u16" | "short" | "word" => Some(Self::Word),
            "uint32" | "int32" | "u32" | "long" => Some(Self::Long),
            _ => None,
        }
    }

    const fn largest(self) -> u32 {
        match self {
            Self::Byte => u8::MAX as u32,
            Self::Word => u16::MAX as u32,
            Self::Long => u32::MAX,
        }
    }
}

/// A size from a comment, a `#define` or a constant.
pub struct Hint {
    pub size: Extent,
    pub line: usize,
    /// The `logo` of `LOGO_WIDTH`. It is empty if the size bears no name.
    pub stem: String,
}

/// The fields of LVGL's `lv_image_dsc_t`.
#[derive(Default)]
pub struct Descriptor<'a> {
    /// The array's name.
    pub data: &'a str,
    pub w: u32,
    pub h: u32,
    /// The bytes from one row to the next, or 0.
    pub stride: u32,
    pub format: &'a str,
    pub is_compressed: bool,
}

#[derive(Default)]
struct Scanner<'a> {
    source: Source<'a>,
    /// The tokens since the last `;`.
    statement: Vec<Token<'a>>,
    descriptor: Descriptor<'a>,
    /// A side that waits for the other of the same stem: whether it is the width, and its length.
    lone_side: Option<(String, bool, u32)>,
}

pub fn scan(text: &str) -> Result<Source<'_>, String> {
    let (mut scanner, mut tokens) = (Scanner::default(), Tokens::new(text));
    // Some converters give only the numbers, to be pasted between braces.
    if let [Some(Number(_)), Some(Sign(','))] = first_two(&tokens) {
        scanner.array("the list", &mut tokens, false);
    }
    while let Some(token) = tokens.next() {
        scanner.hear(token, &mut tokens);
        if scanner.source.arrays.len() > MOST_ARRAYS {
            return Err(too_many());
        }
    }
    // Without the rest of it, its array would be read in the other byte order.
    match scanner.descriptor.format {
        "" => Ok(scanner.source),
        _ => Err("it ends inside an LVGL descriptor".to_owned()),
    }
}

fn code<'a>(tokens: &Tokens<'a>) -> impl Iterator<Item = Token<'a>> + use<'a> {
    tokens.clone().filter(|token| !matches!(token, Comment(_) | Directive(_)))
}

fn first_two<'a>(tokens: &Tokens<'a>) -> [Option<Token<'a>>; 2] {
    let mut code = code(tokens);
    [code.next(), code.next()]
}

impl<'a> Scanner<'a> {
    fn hear(&mut self, token: Token<'a>, tokens: &mut Tokens<'a>) {
        match token {
            Comment(text) => return self.comment(text, tokens.line),
            Directive(text) => return self.directive(text, tokens.line),
            Sign('{') => {
                let first = || code(tokens).take(MOST_DIMENSIONS).find(|&it| it != Sign('{'));
                if let Some(name) = self.array_name().filter(|_| matches!(first(), Some(Number(_))))
                {
                    self.array(name, tokens, true);
                    return self.statement.clear();
                }
            }
            Sign(';') => {
                let descriptor = std::mem::take(&mut self.descriptor);
                let is_whole = !descriptor.data.is_empty() && !descriptor.format.is_empty();
                if is_whole && self.source.descriptors.len() < MOST_HINTS {
                    self.source.descriptors.push(descriptor);
                }
                return self.statement.clear();
            }
            _ => {}
        }
        if self.statement.len() == LONGEST_DECLARATION {
            self.statement.remove(0);
        }
        self.statement.push(token);
        self.assignment(tokens.line);
    }

    /// The name before the first `[` since the last brace.
    fn array_name(&self) -> Option<&'a str> {
        let declaration = self.statement.rsplit(|it| matches!(it, Sign('{' | '}'))).next()?;
        declaration.windows(2).find_map(|pair| match *pair {
            [Word(name), Sign('[')] if name.len() <= LONGEST_NAME => Some(name),
            _ => None,
        })
    }

    /// Looks at the end of the statement so far.
    fn assignment(&mut self, line: usize) {
        let descriptor = &mut self.descriptor;
        match self.statement[..] {
            [.., Sign('.'), Word("w"), Sign('='), Number(w)] => descriptor.w = w,
            [.., Sign('.'), Word("h"), Sign('='), Number(h)] => descriptor.h = h,
            [.., Sign('.'), Word("stride"), Sign('='), Number(bytes)] => descriptor.stride = bytes,
            [.., Sign('.'), Word("cf"), Sign('='), Word(format)] => descriptor.format = format,
            [.., Word("LV_IMAGE_FLAGS_COMPRESSED")] => descriptor.is_compressed = true,
            _ => {}
        }
        // A cast may stand before the array's name.
        let field = self.statement.rsplit(|it| matches!(it, Sign(',' | '{'))).next();
        if let Some(&[Sign('.'), Word("data"), Sign('='), .., Word(name)]) = field {
            descriptor.data = name;
        }
        match self.statement[..] {
            [.., Word(name), Sign('='), Number(length)] => self.side(name, length, line),
            // A structure that begins with an array and its size, as LCD Image Converter writes it.
            [.., Sign('{'), Word(name), Sign(','), Number(w), Sign(','), Number(h)] => {
                self.hint(size_of_sides(w, h), plain(name), line)
            }
            _ => {}
        }
    }

    fn directive(&mut self, text: &str, line: usize) {
        let mut parts = Tokens::new(text).filter(|it| !matches!(it, Sign('(' | ')')));
        if let [Some(Word("define")), Some(Word(name)), Some(Number(length)), None] =
            std::array::from_fn(|_| parts.next())
        {
            self.side(name, length, line);
        }
    }

    /// Finds `240x135`, and also `width: 240` with `height: 135`.
    fn comment(&mut self, text: &str, line: usize) {
        sizes_in(text).for_each(|size| self.hint(Some(size), String::new(), line));
        let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        for (name, number) in words.clone().zip(words.skip(1)) {
            if let Ok(length) = number.parse() {
                self.side(name, length, line);
            }
        }
    }

    /// Takes a named number, if its name is that of a width or a height.
    fn side(&mut self, name: &str, length: u32, line: usize) {
        let name = plain(name);
        let endings = [("width", true), ("height", false), ("w", true), ("h", false)];
        let ending = |(ending, is_width)| Some((name.strip_suffix(ending)?, is_width));
        let Some((stem, is_width)) = endings.into_iter().find_map(ending) else { return };
        match self.lone_side.take() {
            Some((other_stem, was_width, other)) if other_stem == stem && was_width != is_width => {
                let (w, h) = if is_width { (length, other) } else { (other, length) };
                self.hint(size_of_sides(w, h), other_stem, line);
            }
            _ => self.lone_side = Some((stem.to_owned(), is_width, length)),
        }
    }

    fn hint(&mut self, size: Option<Extent>, stem: String, line: usize) {
        if let Some(size) = size.filter(|_| self.source.hints.len() < MOST_HINTS) {
            self.source.hints.push(Hint { size, line, stem });
        }
    }

    /// Reads up to the brace that closes the array, or without one to the end of the text.
    fn array(&mut self, name: &'a str, tokens: &mut Tokens<'a>, has_braces: bool) {
        let before_name = self.statement.iter().rev().skip_while(|&&it| it != Word(name)).skip(1);
        let declared = before_name
            .filter_map(|it| if let Word(word) = it { Element::named(word) } else { None })
            .next();
        let mut list = List { largest: declared.unwrap_or(Element::Long).largest(), ..List::EMPTY };
        let mut line = tokens.line;
        while let Some(token) = tokens.next() {
            if list.values.is_empty() {
                line = tokens.line;
            }
            match token {
                Comment(text) if list.values.is_empty() => self.comment(text, line),
                token => list.hear(token, tokens.line),
            }
            if list.depth == 0 {
                break;
            }
        }
        let is_cut_short = has_braces && list.depth > 0;
        let fault = list.fault.or(is_cut_short.then(|| "has no closing brace".to_owned()));
        let none = || "has no numbers for a colour depth of 16".to_owned();
        let fault = fault.or(list.values.is_empty().then(none));
        let largest = list.values.iter().copied().max().unwrap_or_default();
        let narrowest =
            [Element::Byte, Element::Word].into_iter().find(|it| largest <= it.largest());
        self.source.arrays.push(Declared {
            name,
            line,
            element: declared.or(narrowest).unwrap_or(Element::Long),
            values: fault.map_or(Ok(list.values.into()), |fault| Err(format!("`{name}` {fault}"))),
            groups: list.groups,
        });
    }
}

/// What has been read between an array's braces.
struct List {
    values: Vec<u32>,
    largest: u32,
    depth: usize,
    groups: usize,
    follows_number: bool,
    /// It is in a part that the preprocessor would leave out.
    is_skipping: bool,
    /// The first thing that was wrong.
    fault: Option<String>,
}

impl List {
    const EMPTY: Self = Self {
        values: Vec::new(),
        largest: 0,
        depth: 1,
        groups: 0,
        follows_number: false,
        is_skipping: false,
        fault: None,
    };

    fn hear(&mut self, token: Token, line: usize) {
        match token {
            Comment(_) => return,
            Directive(text) => match lvgl_skips(text) {
                Some(skips) => self.is_skipping = skips,
                None => self.refuse(line, "a line for the preprocessor"),
            },
            _ if self.is_skipping => {}
            Number(_) if self.follows_number => self.refuse(line, "no comma between two numbers"),
            Number(value) if value > self.largest => {
                self.refuse(line, &format!("0x{value:X}, which is too large for its type,"))
            }
            Number(value) => self.values.push(value),
            Sign('{') => {
                self.groups += usize::from(self.depth == 1);
                self.depth += 1;
            }
            Sign('}') => self.depth -= 1,
            Sign(',') => {}
            Sign(sign) => self.refuse(line, &format!("{sign:?} for a number")),
            Word(word) => self.refuse(line, &format!("`{word:.24}` for a number")),
        }
        self.follows_number = matches!(token, Number(_));
    }

    fn refuse(&mut self, line: usize, what: &str) {
        self.fault.get_or_insert_with(|| format!("has {what} in line {line}"));
    }
}

/// LVGL 8's converter writes a picture once for each colour depth. This says whether the part
/// after such a line is other than plain RGB565, and gives `None` for any other line.
fn lvgl_skips(directive: &str) -> Option<bool> {
    let tight: String = directive.split_whitespace().collect();
    match tight.as_str() {
        "endif" | "ifLV_COLOR_DEPTH==16&&LV_COLOR_16_SWAP==0" => Some(false),
        other => other.starts_with("ifLV_COLOR_DEPTH").then_some(true),
    }
}
