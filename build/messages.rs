//! Compiles the engine's English Fluent files: a struct of typed arguments for each message, and its text as a table.
//!
//! A snapshot holds some hundreds of messages, so a program's English is not looked up and resolved by name each time.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

pub const FOLDER: &str = "locales/en/engine";

type Code = Result<String, Box<dyn Error>>;

pub fn build() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths = fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    let mut code = String::new();
    let mut all = String::new();
    for path in paths {
        let text = fs::read_to_string(&path)?;
        let file = fluent_syntax::parser::parse(text.trim_start_matches('\u{feff}'));
        let file = file.map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        let heading = text.lines().skip_while(|line| !line.starts_with("### Numbers:"));
        let words = heading.take_while(|line| line.starts_with("###")).flat_map(str::split_whitespace);
        let numbers = Vec::from_iter(words.filter_map(|word| word.strip_prefix('$')));
        for entry in &file.body {
            let Entry::Message(message) = entry else { continue };
            let compiled = Compiler { message, numbers: &numbers, arguments: Vec::new() }.compile();
            code += &compiled.map_err(|error| format!("{}: {error}", message.id.name))?;
            all += &format!("&{},", message.id.name.to_uppercase());
        }
    }
    code += &format!("pub(super) static ALL: &[&Template] = &[{all}];");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

struct Compiler<'a> {
    message: &'a Message<&'a str>,
    numbers: &'a [&'a str],
    /// Each name, and its type.
    arguments: Vec<(&'a str, &'static str)>,
}

impl<'a> Compiler<'a> {
    fn compile(mut self) -> Code {
        let id = self.message.id.name;
        let text = self.pattern(self.message.value.as_ref().ok_or("it has no text")?)?;
        let mut forms = String::new();
        for attribute in &self.message.attributes {
            forms += &format!("({:?}, {}),", attribute.id.name, self.pattern(&attribute.value)?);
        }
        let each = |code: fn(&(&str, &str)) -> String| String::from_iter(self.arguments.iter().map(code));
        let names = each(|(name, _)| format!("{name:?},"));
        let fields = each(|(name, kind)| format!("pub {name}: {kind},"));
        let values = each(|(name, _)| format!("_it.{name}.into(),"));
        let template = id.to_uppercase();
        Ok(format!(
            "static {template}: Template = Template {{ id: {id:?}, arguments: &[{names}], text: {text}, forms: &[{forms}] }};
            pub(crate) struct {id} {{ {fields} }}
            impl From<{id}> for Words {{
                #[inline]
                fn from(_it: {id}) -> Words {{ Words(Node::Message(&{template}, Box::new([{values}]))) }}
            }}\n"
        ))
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Code {
        let part = |element: &PatternElement<&'a str>| match element {
            PatternElement::TextElement { value } => Ok(format!("Part::Text({value:?}),")),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => self.placeable(inline),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                self.select(selector, variants)
            }
        };
        Ok(format!("&[{}]", pattern.elements.iter().map(part).collect::<Code>()?))
    }

    fn placeable(&mut self, expression: &InlineExpression<&'a str>) -> Code {
        use InlineExpression::{FunctionReference, MessageReference, StringLiteral};
        match expression {
            FunctionReference { id, arguments } => match (id.name, &arguments.positional[..]) {
                ("ICON", [StringLiteral { value }]) => Ok(format!("Part::Text(\"{{{value}}}\"),")),
                ("FORM", [of, StringLiteral { value }]) => {
                    Ok(format!("Part::Form({}, {value:?}),", self.argument(of)?))
                }
                _ => Err(format!("English cannot use {} like that", id.name).into()),
            },
            MessageReference { id, attribute: Some(form) } if id.name == self.message.id.name => {
                let attribute = self.message.attributes.iter().find(|it| it.id.name == form.name);
                Ok(format!(
                    "Part::Select(&[(When::Always, {})]),",
                    self.pattern(&attribute.ok_or("no such form")?.value)?
                ))
            }
            _ => Ok(format!("Part::Argument({}),", self.argument(expression)?)),
        }
    }

    fn select(&mut self, selector: &InlineExpression<&'a str>, variants: &[Variant<&'a str>]) -> Code {
        let mut code = String::new();
        for variant in variants.iter().filter(|it| !it.default).chain(variants.iter().filter(|it| it.default)) {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
            let when = match selector {
                _ if variant.default => "Always".into(),
                InlineExpression::FunctionReference { id, arguments } if id.name == "PERSON" => {
                    let mut people = String::new();
                    for (person, is) in arguments.positional.iter().zip(key.split('-')) {
                        let index = self.argument(person)?;
                        self.arguments[index].1 = "Person";
                        people += &format!("({index}, {}),", is == "you");
                    }
                    format!("People(&[{people}])")
                }
                _ => {
                    format!("Number({}, {})", self.argument(selector)?, if key == "one" { 1u64 } else { key.parse()? })
                }
            };
            code += &format!("(When::{when}, {}),", self.pattern(&variant.value)?);
        }
        Ok(format!("Part::Select(&[{code}]),"))
    }

    /// Its place among the message's arguments.
    fn argument(&mut self, expression: &InlineExpression<&'a str>) -> Result<usize, &'static str> {
        let InlineExpression::VariableReference { id } = expression else { return Err("an argument is expected") };
        Ok(self.arguments.iter().position(|&(name, _)| name == id.name).unwrap_or_else(|| {
            self.arguments.push((id.name, if self.numbers.contains(&id.name) { "Number" } else { "Words" }));
            self.arguments.len() - 1
        }))
    }
}
