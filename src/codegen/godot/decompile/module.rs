//! A SPIR-V module's types, constants, global variables and functions, with their names in Godot's language.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};

use spirv::{Op, StorageClass};

use crate::shader::reflect::{instructions, string};

pub type Instruction<'a> = (Op, &'a [u32]);

/// How the code fits into a shader.
pub struct Names<'a> {
    /// What goes before each of its own names.
    pub prefix: &'a str,
    /// The structs that the shader has already.
    pub known: &'a [&'a str],
    /// Each image's name in the SPIR-V, its uniform, and whether it holds colours.
    pub images: &'a [(String, String, bool)],
}

pub struct Module<'a> {
    names: &'a Names<'a>,
    given_names: HashMap<u32, String>,
    member_names: HashMap<(u32, u32), String>,
    pub files: HashMap<u32, String>,
    /// Each type, constant and global variable, with the operands that follow its id.
    globals: HashMap<u32, Instruction<'a>>,
    /// The type of each value.
    pub types: HashMap<u32, u32>,
    pub functions: HashMap<u32, Vec<Instruction<'a>>>,
    entry: u32,
    /// The structs and the variables that have been named so far.
    used: RefCell<BTreeSet<u32>>,
    order: Vec<u32>,
}

/// Whether its first operands are a type and an id, of those that can stand within a function.
pub fn has_result(op: Op) -> bool {
    use Op::*;
    !matches!(
        op,
        Store
            | Label
            | Branch
            | BranchConditional
            | Switch
            | Return
            | ReturnValue
            | Unreachable
            | Kill
            | LoopMerge
            | SelectionMerge
            | Line
            | NoLine
            | FunctionEnd
            | Nop
    )
}

impl<'a> Module<'a> {
    pub fn new(spirv: &'a [u32], names: &'a Names<'a>) -> Self {
        let (given_names, member_names, files, globals, types, functions, used, order) = Default::default();
        let mut it = Self {
            names,
            given_names,
            member_names,
            files,
            globals,
            types,
            functions,
            entry: 0,
            used,
            order,
        };
        let mut function = None;
        for (op, operands) in instructions(spirv) {
            let op = op.unwrap_or(Op::Nop);
            match (op, operands) {
                (Op::Function, [_, id, ..]) => function = Some(*id),
                (Op::EntryPoint, [_, id, ..]) => it.entry = *id,
                (Op::Name, [id, name @ ..]) => _ = it.given_names.insert(*id, string(name)),
                (Op::MemberName, [id, nth, name @ ..]) => {
                    _ = it.member_names.insert((*id, *nth), string(name))
                }
                (Op::String, [id, name @ ..]) => _ = it.files.insert(*id, string(name)),
                (_, [id, rest @ ..]) if op.is_type() => it.declare(*id, op, rest),
                (_, [kind, id, rest @ ..])
                    if function.is_none() && (op.is_constant() || matches!(op, Op::Variable | Op::Undef)) =>
                {
                    it.types.insert(*id, *kind);
                    it.declare(*id, op, rest);
                }
                _ => {}
            }
            if let Some(id) = function {
                it.functions.entry(id).or_default().push((op, operands));
                if let (true, [kind, result, ..]) = (has_result(op), operands) {
                    it.types.insert(*result, *kind);
                }
            }
        }
        it
    }

    fn declare(&mut self, id: u32, op: Op, operands: &'a [u32]) {
        self.globals.insert(id, (op, operands));
        self.order.push(id);
    }

    pub fn global(&self, id: u32) -> Instruction<'a> {
        self.globals.get(&id).copied().unwrap_or((Op::Nop, &[]))
    }

    /// The functions that the entry point needs, each after those that it calls.
    pub fn callees_first(&self) -> Vec<u32> {
        let (mut order, mut opened, mut stack) = (Vec::new(), HashSet::new(), vec![(self.entry, false)]);
        while let Some((id, is_ready)) = stack.pop() {
            if is_ready {
                order.push(id);
            } else if opened.insert(id) {
                let calls = self.functions[&id].iter().filter(|it| it.0 == Op::FunctionCall);
                stack.extend([(id, true)].into_iter().chain(calls.map(|it| (it.1[2], false))));
            }
        }
        order
    }

    /// What the source called it, without a signature.
    fn plain(&self, id: u32) -> &str {
        let name = self.given_names.get(&id).and_then(|it| it.split('(').next()).unwrap_or_default();
        let is_plain = name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
        name.strip_prefix("own_file0_").unwrap_or(if is_plain { name } else { "" })
    }

    /// Of a value or a variable within a function.
    pub fn local(&self, id: u32) -> String {
        match self.plain(id) {
            "" => format!("t{id}"),
            name => format!("{name}_{id}"),
        }
    }

    pub fn function_name(&self, id: u32) -> String {
        let own = if id == self.entry { "main".into() } else { self.local(id) };
        format!("{}{own}", self.names.prefix)
    }

    pub fn state_type(&self) -> String {
        format!("{}State", self.names.prefix)
    }

    fn variable_name(&self, id: u32) -> String {
        let is_own = self.given_names.get(&id).is_none_or(|it| it != self.plain(id));
        if is_own { self.local(id) } else { format!("{}_", self.plain(id)) }
    }

    fn is_known(&self, id: u32) -> bool {
        self.given_names.get(&id).is_some_and(|it| self.names.known.contains(&&**it))
    }

    pub fn member(&self, of: u32, nth: u32) -> String {
        let name = self.member_names.get(&(of, nth)).cloned().unwrap_or_else(|| format!("m{nth}"));
        if self.is_known(of) { name } else { name + "_" }
    }

    /// What a pointer points at; any other type is itself.
    pub fn pointee(&self, kind: u32) -> u32 {
        if let (Op::TypePointer, [_, inner]) = self.global(kind) { *inner } else { kind }
    }

    /// The type of a vector's components, and how many it has.
    pub fn components(&self, kind: u32) -> (u32, u32) {
        if let (Op::TypeVector, [inner, count]) = self.global(kind) { (*inner, *count) } else { (kind, 1) }
    }

    pub fn number(&self, id: u32) -> Option<u32> {
        if let (Op::Constant, [value]) = self.global(id) { Some(*value) } else { None }
    }

    pub fn type_name(&self, kind: u32) -> Result<String, String> {
        Ok(match self.global(self.pointee(kind)) {
            (Op::TypeVoid, _) => "void".into(),
            (Op::TypeBool, _) => "bool".into(),
            (Op::TypeInt, [32, signed]) => if *signed == 0 { "uint" } else { "int" }.into(),
            (Op::TypeFloat, [32]) => "float".into(),
            (Op::TypeFloat | Op::TypeInt, _) => return Err("numbers of double precision".into()),
            (Op::TypeVector, [inner, count]) => match &*self.type_name(*inner)? {
                "float" => format!("vec{count}"),
                other => format!("{}vec{count}", &other[..1]),
            },
            (Op::TypeMatrix, [column, count]) if self.type_name(*column)? == format!("vec{count}") => {
                format!("mat{count}")
            }
            (Op::TypeMatrix, _) => return Err("matrices that are not square".into()),
            (Op::TypeArray, [inner, _]) if self.global(*inner).0 == Op::TypeArray => {
                return Err("arrays of arrays".into());
            }
            (Op::TypeArray, [inner, count]) => {
                format!("{}[{}]", self.type_name(*inner)?, self.number(*count).unwrap_or(1))
            }
            (Op::TypeSampledImage | Op::TypeImage, _) => "sampler2D".into(),
            (Op::TypeStruct, _) if self.is_known(self.pointee(kind)) => self.plain(self.pointee(kind)).into(),
            (Op::TypeStruct, members) => {
                if self.used.borrow_mut().insert(self.pointee(kind)) {
                    members.iter().try_for_each(|member| self.type_name(*member).map(drop))?;
                }
                format!("{}{}", self.names.prefix, self.local(self.pointee(kind)))
            }
            _ => return Err("this type".into()),
        })
    }

    /// A constant or a global variable as an expression.
    pub fn global_value(&self, id: u32) -> Result<String, String> {
        let kind = self.type_name(self.types[&id])?;
        Ok(match self.global(id) {
            (Op::ConstantTrue, _) => "true".into(),
            (Op::ConstantFalse, _) => "false".into(),
            (Op::Constant, [bits]) => literal(&kind, *bits),
            (Op::ConstantComposite, parts) => {
                let parts =
                    parts.iter().map(|part| self.global_value(*part)).collect::<Result<Vec<_>, _>>()?;
                format!("{kind}({})", parts.join(", "))
            }
            (Op::Variable, [class, ..]) if *class == StorageClass::UniformConstant as u32 => {
                self.names.images.iter().find(|it| it.0 == self.plain(id)).ok_or("such an image")?.1.clone()
            }
            (Op::Variable, [class, ..]) if *class == StorageClass::Private as u32 => {
                self.used.borrow_mut().insert(id);
                format!("state.{}", self.variable_name(id))
            }
            _ => return Err("this kind of value".into()),
        })
    }

    pub fn holds_colors(&self, uniform: &str) -> bool {
        self.names.images.iter().any(|it| it.1 == uniform && it.2)
    }

    /// What must be set before the entry point runs.
    pub fn initialisers(&self, function: u32) -> Vec<(u32, u32)> {
        let of = |id: &u32| {
            if let (Op::Variable, [_, value]) = self.global(*id) { Some((*id, *value)) } else { None }
        };
        self.order.iter().filter(|_| function == self.entry).filter_map(of).collect()
    }

    /// The structs that have been named, the last of which holds the variables; and the names of those.
    pub fn declarations(&self) -> Result<(String, BTreeSet<String>), String> {
        let (mut text, mut state, mut variables) = (String::new(), String::new(), BTreeSet::new());
        let used = self.used.borrow().clone();
        for &id in self.order.iter().filter(|id| used.contains(id)) {
            if let (Op::TypeStruct, members) = self.global(id) {
                text += &format!("struct {} {{\n", self.type_name(id)?);
                for (member, nth) in members.iter().zip(0..) {
                    text += &format!("    {} {};\n", self.type_name(*member)?, self.member(id, nth));
                }
                text += "};\n\n";
            } else {
                state += &format!("    {} {};\n", self.type_name(self.types[&id])?, self.variable_name(id));
                variables.insert(self.variable_name(id));
            }
        }
        Ok((format!("{text}struct {} {{\n{state}}};\n\n", self.state_type()), variables))
    }
}

fn literal(kind: &str, bits: u32) -> String {
    let (float, int) = (f32::from_bits(bits), bits.cast_signed());
    match kind {
        "float" if !float.is_finite() => format!("uintBitsToFloat({bits:#x}u)"),
        "float" if float.is_sign_negative() => format!("({float:?})"),
        "float" => format!("{float:?}"),
        "uint" if int < 0 => format!("{bits:#x}u"),
        "uint" => format!("{bits}u"),
        _ if int == i32::MIN => format!("({} - 1)", int + 1),
        _ if int < 0 => format!("({int})"),
        _ => int.to_string(),
    }
}
