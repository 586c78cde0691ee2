//! Picks one of the methods that share a name.
//!
//! Java tries them all without boxing, then with it, then with varargs, and takes the most specific of those that the
//! first successful round finds. That is why `list.remove(1)` removes by index, and not the `Integer` 1.

use crate::{Compiler, MethodId, MethodKind, Signature, Type, arguments::Arg, conversions::Conversion, messages::Part};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use java_syntax::ast::flags::PROTECTED;

/// The methods that a call might mean.
pub(crate) struct Overloads {
    pub methods: Vec<MethodId>,
    /// The type that they are members of.
    pub site: Type,
    /// The type through which a protected one would be reached. None for `super`.
    pub through: Option<Type>,
    /// Those written in the call.
    pub type_args: Vec<Type>,
    /// The type arguments of `site` are to be inferred too.
    pub is_diamond: bool,
}

impl Overloads {
    pub fn new(methods: Vec<MethodId>, site: Type) -> Self {
        Self { methods, site, through: Some(site), type_args: Vec::new(), is_diamond: false }
    }
}

pub(crate) struct Choice {
    pub method: MethodId,
    /// With unknowns for its type parameters, which `type_params` lists.
    pub signature: Signature,
    /// The type that each argument must have.
    pub formals: Vec<Type>,
    /// The last arguments go into an array.
    pub is_spread: bool,
}

pub(crate) enum Failure {
    Inapplicable,
    Inaccessible(MethodId),
    Ambiguous(MethodId, MethodId),
}

type Round = (Conversion, bool);
const ROUNDS: [Round; 3] = [(Conversion::Widening, false), (Conversion::Boxing, false), (Conversion::Boxing, true)];

impl Compiler {
    pub(crate) fn choose(&mut self, overloads: &Overloads, args: &[Arg]) -> Result<Choice, Failure> {
        let mut failure = Failure::Inapplicable;
        for round in ROUNDS {
            // Each with the cost of its lambdas, or None if they do not compile.
            let mut applicable: Vec<(MethodId, Option<u32>)> = Vec::new();
            for &method in &overloads.methods {
                let mark = self.inference.mark();
                if let Ok(choice) = self.apply(overloads, method, args, round) {
                    let (flags, class) = (self.method(method).flags, self.method(method).class);
                    let is_inherited = overloads.through.is_none() && flags & PROTECTED != 0;
                    if !is_inherited && !self.can_access(flags, class, overloads.through) {
                        failure = Failure::Inaccessible(method);
                    } else if overloads.methods.len() == 1 {
                        return Ok(choice);
                    } else {
                        applicable.push((method, Some(0)));
                    }
                }
                self.inference.undo(mark);
            }
            if applicable.len() > 1 && args.iter().any(|arg| matches!(arg, Arg::Function(_))) {
                self.try_functions(overloads, &mut applicable, args, round);
            }
            if !applicable.is_empty() {
                let method = self.most_specific(overloads, &applicable, args, round.1)?;
                return self.apply(overloads, method, args, round).map_err(|_| Failure::Inapplicable);
            }
        }
        Err(failure)
    }

    fn candidate(&mut self, overloads: &Overloads, method: MethodId) -> Rc<Signature> {
        let mut signature = self.member_signature(overloads.site, method);
        if self.method(method).kind == MethodKind::Constructor {
            let signature = Rc::make_mut(&mut signature);
            signature.returns = overloads.site;
            if overloads.is_diamond {
                let class = self.class(self.method(method).class);
                signature.type_params.extend(&class.params[class.params.len() - class.syntax.type_params.len()..]);
            }
        }
        signature
    }

    /// The parameter that each of so many arguments goes to.
    fn formals(&self, params: &[Type], count: usize, is_spread: bool) -> Vec<Type> {
        let mut formals = params.to_vec();
        if is_spread && let Some(last) = formals.pop() {
            formals.resize(count, self.element_of(last).unwrap_or(Type::ERROR));
        }
        formals
    }

    /// Tries a method. The error is the argument that does not fit with its parameter, or None if their number is wrong.
    fn apply(
        &mut self,
        overloads: &Overloads,
        method: MethodId,
        args: &[Arg],
        (conversion, is_spread): Round,
    ) -> Result<Choice, Option<(usize, Type)>> {
        let (arity, is_varargs) = (self.method(method).arity, self.method(method).is_varargs);
        if if is_spread { !is_varargs || args.len() + 1 < arity } else { args.len() != arity } {
            return Err(None);
        }
        let declared = self.candidate(overloads, method);
        let mut signature = Signature::clone(&declared);
        if !declared.type_params.is_empty() {
            let is_given = overloads.type_args.len() == declared.type_params.len();
            let unknowns =
                if is_given { Vec::new() } else { self.new_unknowns(&declared.type_params, &declared.throws) };
            let type_args = if is_given { &overloads.type_args } else { &unknowns };
            signature = self.substitute_signature(&declared, &declared.type_params, type_args);
            signature.type_params = unknowns;
        }
        let formals = self.formals(&signature.params, args.len(), is_spread);
        match (0..args.len()).find(|&index| !self.fits(&args[index], formals[index], conversion)) {
            Some(index) => Err(Some((index, formals[index]))),
            None => Ok(Choice { method, signature, formals, is_spread }),
        }
    }

    /// Where methods differ in the interfaces that they take, only the lambdas' bodies can tell them apart.
    fn try_functions(
        &mut self,
        overloads: &Overloads,
        methods: &mut Vec<(MethodId, Option<u32>)>,
        args: &[Arg],
        round: Round,
    ) {
        for (method, cost) in methods.iter_mut() {
            let mark = self.inference.mark();
            if let Ok(choice) = self.apply(overloads, *method, args, round) {
                for (arg, &formal) in args.iter().zip(&choice.formals) {
                    if let Arg::Function(function) = arg {
                        *cost = cost.zip(self.function_cost(function, formal)).map(|(sum, own)| sum + own);
                    }
                }
            }
            self.inference.undo(mark);
        }
        let least = methods.iter().filter_map(|method| method.1).min();
        methods.retain(|method| method.1 == least);
    }

    fn most_specific(
        &mut self,
        overloads: &Overloads,
        methods: &[(MethodId, Option<u32>)],
        args: &[Arg],
        is_spread: bool,
    ) -> Result<MethodId, Failure> {
        let mut beats = |one, other| one == other || self.is_as_specific(overloads, [one, other], args, is_spread);
        let methods: Vec<_> = methods.iter().map(|method| method.0).collect();
        if let Some(&best) = methods.iter().find(|&&one| methods.iter().all(|&other| beats(one, other))) {
            return Ok(best);
        }
        let mut unbeaten =
            methods.iter().filter(|&&one| methods.iter().all(|&other| one == other || !beats(other, one)));
        let is_unsure = |arg: &Arg| matches!(arg, Arg::Function(_));
        match (unbeaten.next(), unbeaten.next()) {
            (Some(&one), Some(&other)) if !args.iter().any(is_unsure) => Err(Failure::Ambiguous(one, other)),
            (first, _) => Ok(*first.unwrap_or(&methods[0])),
        }
    }

    /// Whether the second method could take whatever the first takes.
    fn is_as_specific(&mut self, overloads: &Overloads, methods: [MethodId; 2], args: &[Arg], is_spread: bool) -> bool {
        let ([own, other], mark) = (methods.map(|method| self.candidate(overloads, method)), self.inference.mark());
        let unknowns = self.new_unknowns(&other.type_params, &[]);
        let theirs = self.substitute_all(&other.params, &other.type_params, &unknowns);
        let count = args.len().max(own.params.len()).max(theirs.len());
        let (own, theirs) = (self.formals(&own.params, count, is_spread), self.formals(&theirs, count, is_spread));
        let holds = own.into_iter().zip(theirs).enumerate().all(|(index, (own, theirs))| {
            self.attempt(&mut |me| me.is_loose_subtype(own, theirs))
                || matches!(args.get(index), Some(Arg::Function(_)))
                    && matches!((self.function_type(own), self.function_type(theirs)),
                        (Some(own), Some(theirs)) if self.is_subtype(own.1.returns, theirs.1.returns))
        });
        self.inference.undo(mark);
        holds
    }

    pub(crate) fn describe_args(&mut self, args: &[Arg]) -> String {
        args.iter().map(|arg| self.describe_arg(arg)).collect::<Vec<_>>().join(",")
    }

    /// Reports that no one method can be called. `overloads` has all of that name, whatever their arity.
    pub(crate) fn report_failure(&mut self, pos: u32, overloads: &Overloads, args: &[Arg], failure: Failure) {
        let is_unknown = |arg: &Arg| matches!(arg, Arg::Typed(expr) if self.is_erroneous(expr.ty));
        let Some(&first) = overloads.methods.first().filter(|_| !args.iter().any(is_unknown)) else { return };
        let name = self.method_name(first).clone();
        match failure {
            _ if self.report_lacking_overload(pos, overloads.site, first, args) => {}
            Failure::Inaccessible(_) if self.lacks_member(overloads.site, &name) => {
                self.report_lacking_member(pos, overloads.site, &name)
            }
            Failure::Inaccessible(method) => {
                let (flags, class) = (self.method(method).flags, self.method(method).class);
                self.inaccessible(pos, flags, Part::Method(method), Part::Class(class));
            }
            Failure::Ambiguous(one, other) => {
                let (word, class) = (self.method_word(one), |method| self.method(method).class);
                let template = "reference to {} is ambiguous\n  both {} {} in {} and {} {} in {} match";
                error!(self, pos, template, &name, word, one, class(one), word, other, class(other));
            }
            Failure::Inapplicable if overloads.is_diamond => {
                error!(self, pos, "cannot infer type arguments for {}<>", &name);
            }
            Failure::Inapplicable => self.report_inapplicable(pos, overloads, args),
        }
    }

    fn report_inapplicable(&mut self, pos: u32, overloads: &Overloads, args: &[Arg]) {
        // Each method with why it fails, and the argument to blame if that is the whole story.
        let mut all = Vec::new();
        for &method in &overloads.methods {
            let (mark, round) = (self.inference.mark(), (Conversion::Boxing, self.method(method).is_varargs));
            let (signature, misfit) =
                (self.candidate(overloads, method), self.apply(overloads, method, args, round).err());
            let mut reason = match misfit.flatten() {
                Some((index, formal)) => {
                    format!(
                        "{} mismatch; {}",
                        if round.1 { "varargs" } else { "argument" },
                        self.misfit(&args[index], formal)
                    )
                }
                None => "actual and formal argument lists differ in length".into(),
            };
            let is_generic = !signature.type_params.is_empty();
            if is_generic {
                reason =
                    words!(self, "cannot infer type-variable(s) {}\n    ({})", &signature.type_params[..], &reason);
            }
            self.inference.undo(mark);
            let conflict = self.conflict_in(&mut |me| _ = me.apply(overloads, method, args, round));
            all.push((method, conflict.filter(|_| is_generic).unwrap_or(reason), misfit.flatten(), is_generic));
        }
        if all.iter().any(|(_, _, misfit, is_generic)| misfit.is_some() || *is_generic) {
            all.retain(|(_, _, misfit, is_generic)| misfit.is_some() || *is_generic);
            self.simplified |= all.len() < overloads.methods.len();
        }
        let (first, found) = (all[0].0, self.describe_args(args));
        let (word, name) = (self.method_word(first), self.method_name(first).clone());
        let or_none = |list: &str| String::from(if list.is_empty() { "no arguments" } else { list });
        match &all[..] {
            [(_, _, Some((index, formal)), false)] if !self.method(first).is_varargs => {
                self.simplified = true;
                self.report_misfit("", &args[*index], *formal);
            }
            [(_, reason, ..)] => {
                let (class, params) = (self.method(first).class, self.candidate(overloads, first).params.clone());
                let required = or_none(&words!(self, "{}", &params[..]));
                let template =
                    "{} {} in {} {} cannot be applied to given types;\n  required: {}\n  found: {}\n  reason: {}";
                let (kind, this) = (self.class_word(class), self.this_type(class));
                error!(self, pos, template, word, &name, kind, this, &required, &or_none(&found), reason);
            }
            _ => {
                let mut details = String::new();
                for (method, reason, ..) in &all {
                    let (class, reason) = (self.method(*method).class, reason.replace('\n', "\n    "));
                    let signature = self.candidate(overloads, *method);
                    let (generics, params) =
                        (words!(self, "<{}>", &signature.type_params[..]).replace("<>", ""), &signature.params[..]);
                    let template = "\n    {} {}.{}{}({}) is not applicable\n      ({})";
                    details += &words!(self, template, word, class, &generics, &name, params, &reason);
                }
                error!(self, pos, "no suitable {} found for {}({}){}", word, &name, &or_none(&found), &details);
            }
        }
    }
}
