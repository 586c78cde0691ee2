//! Infers type arguments.
//!
//! In `List<Number> all = Arrays.asList(1, 2.0)`, the `T` of `asList` becomes an unknown. Checking the arguments and
//! the result as usual leaves it with bounds: `Integer` and `Double` below it, and `Number` equal to it. Each new bound
//! is checked against the others. An unknown that nothing has fixed in the end is the least type above its lower
//! bounds, or else the greatest below its upper ones.
//!
//! All unknowns live in one table, so nested calls constrain each other. Trying an overload leaves a trail of changes,
//! by which it is undone.

use crate::{Compiler, Type, types::Kind};
use alloc::{string::String, vec::Vec};

#[derive(Default)]
pub(crate) struct Inference {
    unknowns: Vec<Unknown>,
    trail: Vec<(u32, Change)>,
    /// How many questions about subtypes are open.
    pub depth: u32,
    /// The first bounds that were found not to agree: the type parameter, and two types with their sides.
    conflict: Option<(Type, [(usize, Type); 2])>,
}

struct Unknown {
    /// The type parameter that it stands for.
    parameter: Type,
    value: Option<Type>,
    /// Lower bounds, then upper ones.
    bounds: [Vec<Type>; 2],
    is_thrown: bool,
}

const LOWER: usize = 0;
const UPPER: usize = 1;
const EQUAL: usize = 2;

enum Change {
    Bound(usize),
    Value,
}

/// A moment to which inference can return.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    unknowns: usize,
    trail: usize,
}

impl Inference {
    pub fn value(&self, index: u32) -> Option<Type> {
        self.unknowns.get(index as usize)?.value
    }

    pub fn parameter(&self, index: u32) -> Type {
        self.unknowns.get(index as usize).map_or(Type::ERROR, |unknown| unknown.parameter)
    }

    pub fn mark(&self) -> Mark {
        Mark { unknowns: self.unknowns.len(), trail: self.trail.len() }
    }

    pub fn undo(&mut self, mark: Mark) {
        for (index, change) in self.trail.drain(mark.trail..) {
            let unknown = &mut self.unknowns[index as usize];
            match change {
                Change::Bound(side) => _ = unknown.bounds[side].pop(),
                Change::Value => unknown.value = None,
            }
        }
    }

    fn bounds(&self, index: u32, side: usize) -> Vec<Type> {
        self.unknowns[index as usize].bounds[side].clone()
    }

    fn set(&mut self, index: u32, value: Type) {
        self.unknowns[index as usize].value = Some(value);
        self.trail.push((index, Change::Value));
    }
}

impl Compiler {
    /// An unknown for each type parameter, within its bounds.
    pub(crate) fn new_unknowns(&mut self, params: &[Type], thrown: &[Type]) -> Vec<Type> {
        let mut unknowns = Vec::new();
        for &parameter in params {
            unknowns.push(self.intern(Kind::Unknown(self.inference.unknowns.len() as u32)));
            let is_thrown = thrown.contains(&parameter);
            self.inference.unknowns.push(Unknown { parameter, value: None, bounds: Default::default(), is_thrown });
        }
        for (&param, &unknown) in params.iter().zip(&unknowns) {
            let bound = self.substitute(self.bound(param), params, &unknowns);
            match self.kind(bound) {
                Kind::Intersection(parts) => parts.iter().all(|&part| self.is_subtype(unknown, part)),
                _ => self.is_subtype(unknown, bound),
            };
        }
        unknowns
    }

    /// Keeps what `test` has found out about unknowns only if it succeeds.
    pub(crate) fn attempt(&mut self, test: &mut dyn FnMut(&mut Self) -> bool) -> bool {
        let mark = self.inference.mark();
        let succeeded = test(self);
        if !succeeded {
            self.inference.undo(mark);
        }
        succeeded
    }

    pub(crate) fn as_unknown(&self, ty: Type) -> Option<u32> {
        if let Kind::Unknown(index) = self.kind(ty) { Some(index) } else { None }
    }

    /// Whether nothing in the type is still unknown.
    pub(crate) fn is_proper(&self, ty: Type) -> bool {
        !self.mentions(ty, &mut |part| self.as_unknown(part).is_some())
    }

    /// Notes that `sub` is a subtype of `sup`, one of which is an unknown. False if that contradicts what we knew.
    pub(crate) fn add_bound(&mut self, sub: Type, sup: Type) -> bool {
        self.add_side(sub, UPPER, sup) && self.add_side(sup, LOWER, sub)
    }

    fn add_side(&mut self, ty: Type, side: usize, bound: Type) -> bool {
        let Some(index) = self.as_unknown(ty) else { return true };
        let known = self.inference.bounds(index, side);
        if known.iter().any(|&old| self.shallow(old) == self.shallow(bound)) {
            return true;
        }
        self.inference.unknowns[index as usize].bounds[side].push(bound);
        self.inference.trail.push((index, Change::Bound(side)));
        if side == UPPER {
            known.iter().for_each(|&other| self.reconcile(bound, other));
        }
        self.agrees(index, (side, bound), 1 - side)
    }

    /// Checks a new bound, or a value, against an unknown's bounds on one side.
    fn agrees(&mut self, index: u32, new: (usize, Type), side: usize) -> bool {
        let holds = |me: &mut Self, old| {
            if side == LOWER { me.is_loose_subtype(old, new.1) } else { me.is_loose_subtype(new.1, old) }
        };
        let Some(old) = self.inference.bounds(index, side).into_iter().find(|&old| !holds(self, old)) else {
            return true;
        };
        let mut pair = [new, (side, old)];
        pair.swap(0, usize::from(side > new.0));
        self.inference.conflict = self.inference.conflict.or(Some((self.inference.parameter(index), pair)));
        false
    }

    /// Runs a test that fails. Says why, if that is because an unknown's bounds do not agree.
    pub(crate) fn conflict_in(&mut self, test: &mut dyn FnMut(&mut Self)) -> Option<String> {
        let mark = self.inference.mark();
        self.inference.conflict = None;
        test(self);
        let reason = self.inference.conflict.take().map(|(parameter, [(one, a), (other, b)])| {
            let names = ["lower bounds", "upper bounds", "equality constraints"];
            let template = "inference variable {} has incompatible bounds\n    {}: {}\n    {}: {}";
            words!(self, template, parameter, names[one], a, names[other], b)
        });
        self.inference.undo(mark);
        reason
    }

    /// What is below both `List<A>` and `Collection<B>` shows that `A` is `B`.
    fn reconcile(&mut self, a: Type, b: Type) {
        for (a, b) in [(a, b), (b, a)] {
            if let Kind::Class(class, wanted) = self.kind(b)
                && let Some(view) = self.as_super(a, class)
            {
                for (&a, &b) in self.args(view).iter().zip(&*wanted) {
                    if !self.is_wildcard(a) && !self.is_wildcard(b) {
                        self.attempt(&mut |me| me.is_same(a, b));
                    }
                }
            }
        }
    }

    /// Fixes an unknown. False if the value is out of its bounds.
    pub(crate) fn equate(&mut self, index: u32, value: Type) -> bool {
        let is_circular = self.mentions(value, &mut |part| self.as_unknown(part) == Some(index));
        if is_circular || !value.is_reference() || self.is_wildcard(value) {
            return false;
        }
        self.inference.set(index, value);
        self.agrees(index, (EQUAL, value), LOWER) && self.agrees(index, (EQUAL, value), UPPER)
    }

    /// Decides the unknowns in a type, and gives the type without them.
    pub(crate) fn resolve(&mut self, ty: Type) -> Type {
        self.resolve_within(ty, &mut Vec::new());
        self.substitute(ty, &[], &[])
    }

    /// Decides every unknown that was made after the mark.
    pub(crate) fn resolve_since(&mut self, mark: Mark) {
        for index in mark.unknowns..self.inference.unknowns.len() {
            self.decide(index as u32, &mut Vec::new());
        }
    }

    fn resolve_within(&mut self, ty: Type, waiting: &mut Vec<u32>) {
        let mut found = Vec::new();
        self.mentions(ty, &mut |part| {
            found.extend(self.as_unknown(part));
            false
        });
        found.into_iter().for_each(|index| self.decide(index, waiting));
    }

    /// `waiting` are the unknowns whose bounds mention this one.
    fn decide(&mut self, index: u32, waiting: &mut Vec<u32>) {
        if self.inference.value(index).is_some() || waiting.contains(&index) || waiting.len() > 50 {
            return;
        }
        if self.decide_by(index, LOWER) {
            return;
        }
        waiting.push(index);
        let is_decided = [LOWER, UPPER].into_iter().any(|side| {
            for bound in self.inference.bounds(index, side) {
                // An unknown above this one has no say: its own bounds are already among ours.
                if self.as_unknown(bound).is_none() {
                    self.resolve_within(bound, waiting);
                }
            }
            self.inference.value(index).is_some() || self.decide_by(index, LOWER) || self.decide_by(index, side)
        });
        waiting.pop();
        if !is_decided {
            // The bounds refer to each other, as in `T extends Comparable<T>`. Raw types satisfy those.
            let mut bounds = self.inference.bounds(index, UPPER);
            bounds.iter_mut().for_each(|bound| *bound = self.erase(*bound));
            let value = self.glb(&bounds);
            self.inference.set(index, value);
        }
    }

    /// Tries to decide an unknown by those of its lower, or upper, bounds that are known.
    fn decide_by(&mut self, index: u32, side: usize) -> bool {
        let mut bounds = self.substitute_all(&self.inference.bounds(index, side), &[], &[]);
        bounds.retain(|&bound| self.is_proper(bound));
        let value = match side {
            LOWER if bounds.is_empty() => return false,
            LOWER => self.lub(&bounds),
            // It might be whatever a lambda's body throws, which only flow analysis knows.
            _ if self.inference.unknowns[index as usize].is_thrown => Type::ERROR,
            _ => self.glb(&bounds),
        };
        self.attempt(&mut |me| me.equate(index, value))
    }

    /// Lets `ty` be a primitive's box. An unknown that could be no box that widens to it becomes that very box.
    pub(crate) fn unboxes_to(&mut self, ty: Type, primitive: Type) -> bool {
        self.attempt(&mut |me| {
            let ty = me.resolve(ty);
            me.unboxed(ty).widens_to(primitive)
        }) || {
            let boxed = self.boxed(primitive);
            self.is_same(ty, boxed)
        }
    }
}
