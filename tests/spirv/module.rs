//! SPIR-V as lists of instructions, with every call inlined and local variables turned into values.

use std::collections::{BTreeSet, HashMap};
use std::io::{Seek, Write};
use std::process::Command;

use ::spirv::Op;

const PASSES: &str = "--eliminate-dead-branches --merge-return --inline-entry-points-exhaustive \
                      --eliminate-dead-functions --private-to-local --scalar-replacement=0 --ssa-rewrite - -o -";

pub struct Instruction {
    pub op: Op,
    /// All but the first.
    pub words: Vec<u32>,
    /// Its place among the module's blocks, which are in the order of the source; none for a declaration.
    pub block: Option<usize>,
}

pub struct Module {
    pub instructions: Vec<Instruction>,
    definitions: HashMap<u32, usize>,
    /// The last instruction of each block.
    ends: Vec<usize>,
}

impl Instruction {
    pub fn name(&self) -> String {
        format!("{:?}", self.op)
    }

    pub fn result(&self) -> Option<u32> {
        use Op::*;
        match self.op {
            Label | TypeInt | TypeFloat | TypeBool | TypeVector | TypeMatrix | TypeArray
            | TypeRuntimeArray | TypeStruct | TypePointer => Some(self.words[0]),
            Constant | Variable => Some(self.words[1]),
            Store | AtomicStore | ImageWrite | ControlBarrier | MemoryBarrier | SelectionMerge
            | LoopMerge | Branch | BranchConditional | Switch | CopyMemory | Line => None,
            _ => self.block.and(self.words.get(1).copied()),
        }
    }

    /// The values that a result is made from.
    pub fn operands(&self) -> &[u32] {
        match self.op {
            Op::Load | Op::CompositeExtract => &self.words[2..3],
            Op::CompositeInsert | Op::VectorShuffle => &self.words[2..4],
            Op::ExtInst => &self.words[4..],
            Op::Variable | Op::Constant => &[],
            _ => self.words.get(2..).unwrap_or_default(),
        }
    }
}

impl Module {
    pub fn new(spirv: &[u8]) -> Self {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(spirv).and_then(|()| input.rewind()).unwrap();
        let output = Command::new("spirv-opt").args(PASSES.split_whitespace()).stdin(input).output();
        let output = output.expect("spirv-tools is installed");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

        let mut words = output.stdout.as_chunks().0.iter().copied().map(u32::from_ne_bytes).skip(5);
        let mut module = Self { instructions: Vec::new(), definitions: HashMap::new(), ends: Vec::new() };
        while let Some(first) = words.next() {
            let (op, index) = (Op::from_u32(first & 0xffff).unwrap(), module.instructions.len());
            module.ends.extend((op == Op::Label).then_some(index));
            if let Some(end) = module.ends.last_mut().filter(|_| op != Op::FunctionEnd) {
                *end = index;
            }
            let words = words.by_ref().take((first >> 16) as usize - 1).collect();
            let instruction = Instruction { op, words, block: module.ends.len().checked_sub(1) };
            module.definitions.extend(instruction.result().map(|id| (id, index)));
            module.instructions.push(instruction);
        }
        module
    }

    pub fn get(&self, id: u32) -> Option<&Instruction> {
        self.definitions.get(&id).map(|index| &self.instructions[*index])
    }

    pub fn all(&self, op: Op) -> impl Iterator<Item = &Instruction> {
        self.instructions.iter().filter(move |it| it.op == op)
    }

    pub fn block_of(&self, label: u32) -> usize {
        self.get(label).and_then(|it| it.block).unwrap()
    }

    /// Where a block leads. One past the last block stands for the shader's end.
    pub fn successors(&self, block: usize) -> BTreeSet<usize> {
        let Instruction { op, words, .. } = &self.instructions[self.ends[block]];
        let labels: Vec<_> = match op {
            Op::Branch => words.clone(),
            Op::BranchConditional => words[1..3].into(),
            Op::Switch => words[1..].iter().step_by(2).copied().collect(),
            Op::Unreachable => Vec::new(),
            _ => return [self.ends.len()].into(),
        };
        labels.into_iter().map(|label| self.block_of(label)).collect()
    }

    /// The blocks that only some of a branch's ways lead through, and the block where all meet again.
    pub fn apart(&self, branch: usize) -> (BTreeSet<usize>, Option<usize>) {
        let (mut apart, mut ahead) = (BTreeSet::new(), self.successors(branch));
        while ahead.len() > 1
            && let Some(block) = ahead.pop_first()
        {
            apart.insert(block);
            ahead.extend(self.successors(block).difference(&apart));
        }
        (apart, ahead.pop_first())
    }

    /// `id`, and all that it is made from by instructions that `through` accepts.
    pub fn sources(&self, id: u32, through: impl Fn(&Instruction) -> bool) -> BTreeSet<u32> {
        let (mut found, mut open) = (BTreeSet::new(), vec![id]);
        while let Some(id) = open.pop() {
            if found.insert(id) {
                open.extend(self.get(id).filter(|it| through(it)).map_or(&[][..], Instruction::operands));
            }
        }
        found
    }
}
