//! Each instruction that gives a value, as an expression.

use spirv::{GlslStd450Op as Std, ImageOperands, Op};

use super::module::Module;

/// An instruction's type, and its operands after its id, of which `value` writes any that is an id.
pub struct Operands<'a, 'b> {
    pub module: &'a Module<'a>,
    pub kind: u32,
    pub ids: &'a [u32],
    /// With `true`, it may be written twice or be indexed.
    pub value: &'b mut dyn FnMut(u32, bool) -> Result<String, String>,
}

impl Operands<'_, '_> {
    fn list(&mut self, ids: &[u32]) -> Result<String, String> {
        Ok(ids.iter().map(|id| (self.value)(*id, false)).collect::<Result<Vec<_>, _>>()?.join(", "))
    }

    fn call(&mut self, name: &str) -> Result<String, String> {
        Ok(format!("{name}({})", self.list(self.ids)?))
    }

    fn infix(&mut self, sign: &str) -> Result<String, String> {
        Ok(format!("({} {sign} {})", (self.value)(self.ids[0], false)?, (self.value)(self.ids[1], false)?))
    }

    fn compare(&mut self, sign: &str, function: &str) -> Result<String, String> {
        if self.module.components(self.kind).1 > 1 { self.call(function) } else { self.infix(sign) }
    }

    fn scalar(&self, kind: u32) -> Result<String, String> {
        self.module.type_name(self.module.components(kind).0)
    }

    fn component(&mut self, id: u32, nth: u32) -> Result<String, String> {
        Ok(format!("{}.{}", (self.value)(id, true)?, ["x", "y", "z", "w"][nth as usize % 4]))
    }

    /// Each step is the id of an index, or with `literal` the index itself.
    pub fn path(&mut self, literal: bool) -> Result<String, String> {
        let module = self.module;
        let (mut text, mut kind) =
            ((self.value)(self.ids[0], true)?, module.pointee(module.types[&self.ids[0]]));
        for &step in &self.ids[1..] {
            let (number, (op, inner)) =
                (if literal { Some(step) } else { module.number(step) }, module.global(kind));
            text += &match (op, number) {
                (Op::TypeStruct, Some(nth)) => format!(".{}", module.member(kind, nth)),
                (Op::TypeVector, Some(nth)) => format!(".{}", ["x", "y", "z", "w"][nth as usize % 4]),
                (_, Some(nth)) => format!("[{nth}]"),
                _ => format!("[{}]", (self.value)(step, true)?),
            };
            kind = inner[if op == Op::TypeStruct { number.unwrap_or(0) as usize } else { 0 }];
        }
        Ok(text)
    }

    pub fn expression(&mut self, op: Op) -> Result<String, String> {
        use Op::*;
        let (module, ids) = (self.module, self.ids);
        let kind = module.type_name(self.kind)?;
        match op {
            Load | CopyObject | Image => (self.value)(ids[0], false),
            CompositeExtract => self.path(true),
            VectorExtractDynamic => self.path(false),
            CompositeConstruct | ConvertFToS | ConvertFToU | ConvertSToF | ConvertUToF => self.call(&kind),
            VectorShuffle => {
                let first = module.components(module.types[&ids[0]]).1;
                let part = |nth: &u32| {
                    if *nth < first {
                        self.component(ids[0], *nth)
                    } else {
                        self.component(ids[1], nth - first)
                    }
                };
                Ok(format!(
                    "{kind}({})",
                    ids[2..].iter().map(part).collect::<Result<Vec<_>, _>>()?.join(", ")
                ))
            }
            Bitcast => match (&*self.scalar(module.types[&ids[0]])?, &*self.scalar(self.kind)?) {
                ("float", "int") => self.call("floatBitsToInt"),
                ("float", _) => self.call("floatBitsToUint"),
                (from, "float") => self.call(&format!("{from}BitsToFloat")),
                _ => self.call(&kind),
            },
            Select if module.components(self.kind).1 == 1 => {
                let [asked, yes, no] = [0, 1, 2].map(|nth| (self.value)(ids[nth], false));
                Ok(format!("({} ? {} : {})", asked?, yes?, no?))
            }
            Select => {
                let part = |nth| {
                    let [asked, yes, no] = [0, 1, 2].map(|which| self.component(ids[which], nth));
                    asked.and_then(|asked| Ok(format!("({asked} ? {} : {})", yes?, no?)))
                };
                let parts = (0..module.components(module.types[&ids[0]]).1).map(part);
                Ok(format!("{kind}({})", parts.collect::<Result<Vec<_>, _>>()?.join(", ")))
            }
            FNegate | SNegate => Ok(format!("({})", self.call("-")?)),
            Not => Ok(format!("({})", self.call("~")?)),
            LogicalNot => Ok(format!("({})", self.call(if kind == "bool" { "!" } else { "not" })?)),
            FAdd | IAdd => self.infix("+"),
            FSub | ISub => self.infix("-"),
            FMul | IMul | VectorTimesScalar | MatrixTimesScalar | VectorTimesMatrix | MatrixTimesVector
            | MatrixTimesMatrix => self.infix("*"),
            FDiv | SDiv | UDiv => self.infix("/"),
            SMod | UMod => self.infix("%"),
            BitwiseAnd => self.infix("&"),
            BitwiseOr => self.infix("|"),
            BitwiseXor => self.infix("^"),
            LogicalAnd => self.infix("&&"),
            LogicalOr => self.infix("||"),
            ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic => {
                let (number, bits) = ((self.value)(ids[0], false)?, (self.value)(ids[1], false)?);
                Ok(format!("({number} {} {kind}({bits}))", if op == ShiftLeftLogical { "<<" } else { ">>" }))
            }
            IEqual | FOrdEqual | LogicalEqual => self.compare("==", "equal"),
            INotEqual | FOrdNotEqual | FUnordNotEqual | LogicalNotEqual => self.compare("!=", "notEqual"),
            SLessThan | ULessThan | FOrdLessThan => self.compare("<", "lessThan"),
            SGreaterThan | UGreaterThan | FOrdGreaterThan => self.compare(">", "greaterThan"),
            SLessThanEqual | ULessThanEqual | FOrdLessThanEqual => self.compare("<=", "lessThanEqual"),
            SGreaterThanEqual | UGreaterThanEqual | FOrdGreaterThanEqual => {
                self.compare(">=", "greaterThanEqual")
            }
            FMod => self.call("mod"),
            Dot | Transpose | Any | All | IsNan | IsInf => self.call(&format!("{op:?}").to_lowercase()),
            OuterProduct => self.call("outerProduct"),
            BitCount => Ok(format!("{kind}({})", self.call("bitCount")?)),
            BitReverse => self.call("bitfieldReverse"),
            BitFieldInsert => self.call("bitfieldInsert"),
            BitFieldSExtract | BitFieldUExtract => self.call("bitfieldExtract"),
            DPdx | DPdxFine | DPdxCoarse => self.call("dFdx"),
            DPdy | DPdyFine | DPdyCoarse => self.call("dFdy"),
            Fwidth | FwidthFine | FwidthCoarse => self.call("fwidth"),
            ImageQuerySizeLod => self.call("textureSize"),
            ImageSampleImplicitLod | ImageSampleExplicitLod | ImageFetch => self.sample(op),
            ExtInst => self.standard(&kind),
            _ => Err(format!("this operation (Op{op:?})")),
        }
    }

    fn sample(&mut self, op: Op) -> Result<String, String> {
        let extras = ImageOperands::from_bits_retain(self.ids.get(2).copied().unwrap_or(0));
        let name = match extras {
            ImageOperands::LOD if op == Op::ImageFetch => "texelFetch",
            ImageOperands::LOD => "textureLod",
            ImageOperands::GRAD => "textureGrad",
            ImageOperands::NONE | ImageOperands::BIAS => "texture",
            _ => return Err("reading an image with an offset".into()),
        };
        let image = (self.value)(self.ids[0], false)?;
        let rest = self.list(&[&self.ids[1..2], self.ids.get(3..).unwrap_or_default()].concat())?;
        let read = format!("{name}({image}, {rest})");
        Ok(if self.module.holds_colors(&image) { format!("from_source({read})") } else { read })
    }

    /// One of GLSL's own functions.
    fn standard(&mut self, kind: &str) -> Result<String, String> {
        use Std::*;
        let function = Std::from_u32(self.ids[1]).ok_or("this function")?;
        self.ids = &self.ids[2..];
        let name = format!("{function:?}");
        match function {
            FAbs | SAbs | FSign | SSign | FMin | UMin | SMin | FMax | UMax | SMax | FClamp | UClamp
            | SClamp | FMix => self.call(&name[1..].to_lowercase()),
            Round | Trunc | Floor | Ceil | Fract | Radians | Degrees | Sin | Cos | Tan | Asin | Acos
            | Atan | Sinh | Cosh | Tanh | Asinh | Acosh | Atanh | Pow | Exp | Log | Exp2 | Log2 | Sqrt
            | InverseSqrt | Determinant | Modf | Step | SmoothStep | Ldexp | Cross | Reflect => {
                self.call(&name.to_lowercase())
            }
            // Godot has these for vectors only.
            Length | Normalize | Distance | FaceForward | Refract
                if self.module.components(self.module.types[&self.ids[0]]).1 > 1 =>
            {
                self.call(&name.to_lowercase())
            }
            Length => self.call("abs"),
            Normalize => self.call("sign"),
            Distance => Ok(format!("abs{}", self.infix("-")?)),
            RoundEven | PackSnorm4x8 | PackUnorm4x8 | PackSnorm2x16 | PackUnorm2x16 | PackHalf2x16
            | UnpackSnorm2x16 | UnpackUnorm2x16 | UnpackHalf2x16 | UnpackSnorm4x8 | UnpackUnorm4x8 => {
                self.call(&(name[..1].to_lowercase() + &name[1..]))
            }
            Atan2 => self.call("atan"),
            MatrixInverse => self.call("inverse"),
            Fma => Ok(format!("({} + {})", self.infix("*")?, (self.value)(self.ids[2], false)?)),
            ModfStruct => {
                Ok(format!("{kind}({0} - trunc({0}), trunc({0}))", (self.value)(self.ids[0], true)?))
            }
            FindILsb => Ok(format!("{kind}({})", self.call("findLSB")?)),
            FindSMsb | FindUMsb => Ok(format!("{kind}({})", self.call("findMSB")?)),
            _ => Err(format!("`{}` with these arguments", name.trim_end_matches("Struct").to_lowercase())),
        }
    }
}
