//! A function's blocks as statements. SPIR-V's control flow is structured, so each construct says where it ends.

use std::collections::{BTreeMap, HashMap};

use spirv::Op;

use super::expression::Operands;
use super::module::{Instruction, Module, has_result};

/// Godot's parser recurses, so statements and expressions are kept shallow.
const DEEPEST: usize = 64;
const LONGEST_EXPRESSION: usize = 160;

/// What Godot lacks, and the file and the line that want it.
#[derive(Debug)]
pub struct Lack {
    pub what: String,
    pub place: Option<(String, u32)>,
}

/// Where the statements that are being written end, and what `break` and `continue` lead to from there.
#[derive(Clone, Default)]
struct Exits {
    ends: Vec<u32>,
    breaks: u32,
    continues: u32,
    depth: usize,
}

pub struct Body<'a> {
    module: &'a Module<'a>,
    blocks: HashMap<u32, &'a [Instruction<'a>]>,
    /// How often each id stands among the function's operands, and the place of each block in the function.
    mentions: HashMap<u32, usize>,
    positions: HashMap<u32, usize>,
    /// Pointers and images, which cannot be kept in a variable.
    aliases: HashMap<u32, String>,
    /// The values that are used once, and wait to be written there. Anything that writes memory settles them first.
    pending: BTreeMap<u32, String>,
    /// All variables are declared at the top, since a value may be used beyond the braces that it is made in.
    declarations: String,
    text: String,
    depth: usize,
    place: Option<(String, u32)>,
}

impl<'a> Body<'a> {
    pub fn new(module: &'a Module<'a>) -> Self {
        let (blocks, mentions, positions, aliases, pending, declarations, text) = Default::default();
        Self {
            module,
            blocks,
            mentions,
            positions,
            aliases,
            pending,
            declarations,
            text,
            depth: 1,
            place: None,
        }
    }

    pub fn function(mut self, id: u32) -> Result<String, Lack> {
        self.write(id).map_err(|what| Lack { what, place: self.place })
    }

    fn write(&mut self, id: u32) -> Result<String, String> {
        let (module, all) = (self.module, &self.module.functions[&id]);
        let starts: Vec<_> = (0..all.len()).filter(|at| all[*at].0 == Op::Label).collect();
        for (nth, &start) in starts.iter().enumerate() {
            self.blocks
                .insert(all[start].1[0], &all[start + 1..starts.get(nth + 1).copied().unwrap_or(all.len())]);
            self.positions.insert(all[start].1[0], nth);
        }
        // A literal may be taken for an id, which only costs a variable.
        for word in all.iter().filter(|it| it.0 != Op::Line).flat_map(|it| it.1) {
            *self.mentions.entry(*word).or_default() += 1;
        }
        all.iter().find(|it| it.0 == Op::Line).into_iter().for_each(|it| self.locate(it.1));
        let mut parameters = vec![format!("inout {} state", module.state_type())];
        for (_, operands) in all.iter().filter(|it| it.0 == Op::FunctionParameter) {
            let kind = module.type_name(operands[0])?;
            let is_written = module.pointee(operands[0]) != operands[0] && kind != "sampler2D";
            parameters.push(format!(
                "{}{kind} {}",
                if is_written { "inout " } else { "" },
                module.local(operands[1])
            ));
        }
        let result = module.type_name(all[0].1[0])?;
        for (variable, value) in module.initialisers(id) {
            self.line(format!("{} = {};", module.global_value(variable)?, module.global_value(value)?));
        }
        self.region(all[starts[0]].1[0], &Exits::default())?;
        // Godot cannot tell that no path comes here.
        if result != "void" && !self.text.lines().last().is_some_and(|it| it.starts_with("    return")) {
            self.line(format!("{result} unreached;"));
            self.line("return unreached;");
        }
        let head = format!("{result} {}({})", module.function_name(id), parameters.join(", "));
        Ok(format!("{head} {{\n{}{}}}\n\n", self.declarations, self.text))
    }

    fn locate(&mut self, operands: &[u32]) {
        self.place = self.module.files.get(&operands[0]).map(|file| (file.clone(), operands[1]));
    }

    fn line(&mut self, line: impl AsRef<str>) {
        self.depth -= usize::from(line.as_ref().starts_with('}'));
        self.text += &format!("{}{}\n", "    ".repeat(self.depth), line.as_ref());
        self.depth += usize::from(line.as_ref().ends_with('{'));
    }

    fn declare(&mut self, id: u32) -> Result<String, String> {
        let name = self.module.local(id);
        self.declarations += &format!("    {} {name};\n", self.module.type_name(self.module.types[&id])?);
        Ok(name)
    }

    fn assign(&mut self, id: u32, expression: &str) -> Result<(), String> {
        self.declare(id).map(|name| self.line(format!("{name} = {expression};")))
    }

    fn settle(&mut self) -> Result<(), String> {
        std::mem::take(&mut self.pending)
            .into_iter()
            .try_for_each(|(id, expression)| self.assign(id, &expression))
    }

    /// With `lasting`, what it gives keeps its value and can be indexed.
    fn value(&mut self, id: u32, lasting: bool) -> Result<String, String> {
        match self.pending.remove(&id) {
            Some(expression) if !lasting => return Ok(expression),
            Some(expression) => self.assign(id, &expression)?,
            None if self.module.global(id).0 != Op::Nop => return self.module.global_value(id),
            None => {}
        }
        Ok(self.aliases.get(&id).cloned().unwrap_or_else(|| self.module.local(id)))
    }

    fn statement(&mut self, op: Op, operands: &'a [u32]) -> Result<(), String> {
        let module = self.module;
        match (op, operands) {
            (Op::Line, _) => self.locate(operands),
            (Op::Store, [pointer, value, ..]) => {
                let line = format!("{} = {};", self.value(*pointer, false)?, self.value(*value, false)?);
                self.settle()?;
                self.line(line);
            }
            // Its type is checked where it is used, which has a line.
            (Op::Variable, [kind, ..]) if module.type_name(*kind).is_err() => {}
            (Op::Variable, [_, id, _, first]) => self.assign(*id, &module.global_value(*first)?)?,
            (Op::Variable | Op::Phi | Op::Undef, [_, id, ..]) => _ = self.declare(*id)?,
            (Op::FunctionCall, [kind, id, function, arguments @ ..]) => {
                let arguments = arguments.iter().map(|it| Ok(format!(", {}", self.value(*it, false)?)));
                let call = format!(
                    "{}(state{})",
                    module.function_name(*function),
                    arguments.collect::<Result<String, String>>()?
                );
                self.settle()?;
                match module.global(*kind).0 {
                    Op::TypeVoid => self.line(call + ";"),
                    _ => self.assign(*id, &call)?,
                }
            }
            (_, [kind, id, ids @ ..]) if has_result(op) => {
                let mut operands =
                    Operands { module, kind: *kind, ids, value: &mut |id, lasting| self.value(id, lasting) };
                let expression =
                    if op == Op::AccessChain { operands.path(false)? } else { operands.expression(op)? };
                let writes = expression.starts_with("modf(");
                if op == Op::AccessChain || module.type_name(*kind)? == "sampler2D" {
                    self.aliases.insert(*id, expression);
                } else if self.mentions[id] == 2 && expression.len() < LONGEST_EXPRESSION && !writes {
                    self.pending.insert(*id, expression);
                } else {
                    self.assign(*id, &expression)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Leaves a block for another, and writes that unless it lies beyond the exits.
    fn jump(&mut self, from: u32, to: u32, exits: &Exits) -> Result<Option<u32>, String> {
        for (_, operands) in self.blocks[&to].iter().filter(|it| it.0 == Op::Phi) {
            for pair in operands[2..].chunks(2).filter(|pair| pair[1] == from) {
                let line = format!("{} = {};", self.module.local(operands[1]), self.value(pair[0], false)?);
                self.line(line);
            }
        }
        match to {
            _ if exits.ends.contains(&to) => {}
            _ if to == exits.breaks => self.line("break;"),
            _ if to == exits.continues => self.line("continue;"),
            _ => return Ok(Some(to)),
        }
        Ok(None)
    }

    fn branch(&mut self, from: u32, to: u32, exits: &Exits) -> Result<(), String> {
        let inner = Exits { depth: exits.depth + 1, ..exits.clone() };
        self.jump(from, to, exits)?.map_or(Ok(()), |to| self.region(to, &inner))
    }

    /// Writes a block and all that follow it.
    fn region(&mut self, first: u32, exits: &Exits) -> Result<(), String> {
        if exits.depth > DEEPEST {
            return Err(format!("branches that nest over {DEEPEST} deep"));
        }
        let mut next = Some(first);
        while let Some(label) = next {
            next = match self.blocks[&label].iter().find(|it| it.0 == Op::LoopMerge) {
                Some((_, merge)) => self.repeat(label, merge[0], merge[1], exits).map(|()| Some(merge[0]))?,
                None => self.block(label, exits)?,
            };
        }
        Ok(())
    }

    /// What a `for` does between turns comes first, and is passed over in the first turn.
    fn repeat(&mut self, header: u32, end: u32, between: u32, exits: &Exits) -> Result<(), String> {
        let again = format!("again_{header}");
        let exits = Exits { ends: vec![header], breaks: end, continues: 0, depth: exits.depth + 1 };
        self.declarations += &format!("    bool {again};\n");
        self.line(format!("{again} = false;"));
        self.line("while (true) {");
        self.line(format!("if ({again}) {{"));
        self.region(between, &exits)?;
        self.line("}");
        self.line(format!("{again} = true;"));
        let exits = Exits { ends: Vec::new(), continues: between, ..exits };
        self.block(header, &exits)?.map_or(Ok(()), |body| self.region(body, &exits))?;
        self.line("}");
        Ok(())
    }

    /// Gives the block that follows it, if that is within the exits.
    fn block(&mut self, label: u32, exits: &Exits) -> Result<Option<u32>, String> {
        let mut merge = None;
        for &(op, operands) in self.blocks[&label] {
            match (op, operands) {
                (Op::SelectionMerge, [end, ..]) => merge = Some(*end),
                (Op::Branch, [to]) => return self.settle().and_then(|()| self.jump(label, *to, exits)),
                (Op::BranchConditional, [asked, yes, no, ..]) => {
                    let asked = self.value(*asked, false)?;
                    let inner = Exits {
                        ends: merge.map_or_else(|| exits.ends.clone(), |end| vec![end]),
                        ..exits.clone()
                    };
                    self.settle()?;
                    self.line(format!("if ({asked}) {{"));
                    self.branch(label, *yes, &inner)?;
                    self.line("} else {");
                    self.branch(label, *no, &inner)?;
                    self.line("}");
                }
                (Op::Switch, [asked, default, cases @ ..]) => {
                    let exits = Exits { breaks: merge.unwrap_or(0), ..exits.clone() };
                    self.switch(label, *asked, *default, cases, exits)?;
                }
                (Op::ReturnValue, [value]) => {
                    self.value(*value, false).map(|it| self.line(format!("return {it};")))?
                }
                (Op::Return, _) => self.line("return;"),
                (Op::Kill, _) => return Err("`discard` here".into()),
                _ => self.statement(op, operands)?,
            }
        }
        self.pending.clear();
        Ok(merge)
    }

    fn switch(
        &mut self,
        from: u32,
        asked: u32,
        default: u32,
        cases: &[u32],
        exits: Exits,
    ) -> Result<(), String> {
        let mut targets = BTreeMap::<_, Vec<_>>::new();
        let labels = cases.chunks(2).map(|case| (case[1], format!("case {}:", case[0].cast_signed())));
        for (to, label) in labels.chain([(default, "default:".into())]) {
            targets.entry((self.positions[&to], to)).or_default().push(label);
        }
        let asked = self.value(asked, false)?;
        self.settle()?;
        self.line(format!("switch (int({asked})) {{"));
        for (&(_, to), labels) in &targets {
            // A case that runs into the next one falls through.
            let ends = targets.keys().map(|it| it.1).filter(|it| ![to, exits.breaks].contains(it)).collect();
            self.line(labels.join(" ") + " {");
            self.branch(from, to, &Exits { ends, ..exits.clone() })?;
            self.line("}");
        }
        self.line("}");
        Ok(())
    }
}
