//! The loop that runs instructions.
//!
//! It holds only what is common. An instruction that meets anything else (a null, a method that was never called, a
//! full stack) stops the loop, and [`Vm::resume`] works out why.

use crate::{
    Body, Error, Ref, Value, Vm,
    heap::Kind,
    thread::{Frame, Thread},
};
use bytecode::{Code, FRAME, Op, Target};

/// Arrays that are longer than this are made after a look at the heap's limit.
const SMALL_ARRAY: u64 = 1 << 16;

/// Why the loop returned. The thread's `pc` is after the instruction that is to blame.
pub(crate) enum Stop {
    Finished(Value),
    /// The fuel is used up, or the heap wants attention.
    Tired,
    /// The instruction has done nothing.
    Stuck,
    Failed(Error),
}

#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub(crate) fn interpret(vm: &mut Vm, thread: &mut Thread, code: &Code, bodies: &[Option<Body>]) -> Stop {
    // All else stays in memory, since few processor registers are left over for it.
    let (ops, mut pc) = (&code.ops[..], thread.pc as usize);
    let Some(mut window) = registers(&mut thread.stack, thread.base) else { return Stop::Stuck };

    let stop = 'run: loop {
        macro_rules! r {
            ($register:expr) => {
                window[$register as usize]
            };
        }
        /// Gives the value of an `Option`, or leaves the instruction to the slow path.
        macro_rules! or_stuck {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => break 'run Stop::Stuck,
                }
            };
        }
        macro_rules! ensure {
            ($condition:expr) => {
                if !$condition {
                    break 'run Stop::Stuck;
                }
            };
        }
        macro_rules! compute {
            ($result:expr, |$($operand:ident: $type:ty),*| $value:expr) => {{
                $(let $operand: $type = r![$operand].get();)*
                r![$result] = Value::from($value)
            }};
        }
        /// Every loop passes here, so this is where fuel burns.
        macro_rules! jump {
            ($to:expr) => {{
                pc = $to as usize;
                vm.fuel -= 1;
                if vm.fuel < 0 {
                    break 'run Stop::Tired;
                }
            }};
            ($condition:expr, $to:expr) => {
                if $condition {
                    jump!($to)
                }
            };
        }
        macro_rules! step {
            ($counter:ident, $skipped:expr, $limit:expr, $to:expr) => {{
                let next = Value::from(r![$counter].get::<i32>().wrapping_add(1));
                r![$counter] = next;
                if next.0 < $limit { jump!($to) } else { pc += $skipped }
            }};
        }
        macro_rules! load {
            ($result:expr, $array:expr, $index:expr, $type:ty) => {
                r![$result] = Value::from(*or_stuck!(vm.heap.element::<$type>(r![$array], r![$index])))
            };
        }
        macro_rules! store {
            ($value:expr, $array:expr, $index:expr, $type:ty) => {
                *or_stuck!(vm.heap.element::<$type>(r![$array], r![$index])) = r![$value].get()
            };
        }
        /// Keeps a result that may have taken memory or time.
        macro_rules! made {
            ($result:expr, $value:expr) => {{
                r![$result] = Value::from($value);
                if vm.heap.is_strained() {
                    break 'run Stop::Tired;
                }
            }};
        }
        macro_rules! or_failed {
            ($outcome:expr) => {
                match $outcome {
                    Ok(value) => value,
                    Err(error) => break 'run Stop::Failed(error),
                }
            };
        }
        macro_rules! pass {
            ($site:ident) => {
                (r![$site.frame], r![$site.frame.wrapping_add(1)]) = (r![$site.first], r![$site.second()])
            };
        }
        macro_rules! call {
            ($site:ident, $to:expr) => {{
                let callee = thread.base + u32::from($site.frame);
                pass!($site);
                window = or_stuck!(registers(&mut thread.stack, callee));
                ensure!(thread.frames.len() != thread.frames.capacity());
                thread.frames.push(Frame { pc: pc as u32, size: $site.frame, result: $site.result });
                thread.base = callee;
                jump!($to)
            }};
        }
        macro_rules! call_native {
            ($site:ident, $method:expr) => {{
                let body = or_stuck!(bodies.get($method as usize).copied().flatten());
                pass!($site);
                vm.fuel -= 2;
                made!($site.result, or_failed!(body(vm, &window[$site.frame as usize..])))
            }};
        }
        macro_rules! call_setter {
            ($site:ident, $slot:expr) => {{
                *or_stuck!(vm.heap.field(r![$site.first], $slot)) = r![$site.second()];
                r![$site.result] = r![$site.first];
            }};
        }
        macro_rules! get_field {
            ($result:expr, $object:expr, $slot:expr) => {
                r![$result] = *or_stuck!(vm.heap.field(r![$object], $slot))
            };
        }
        macro_rules! leave {
            ($value:expr) => {{
                let (value, caller) = (r![$value], or_stuck!(thread.frames.pop()));
                (pc, thread.base) = (caller.pc as usize, thread.base - u32::from(caller.size));
                window = or_stuck!(registers(&mut thread.stack, thread.base));
                r![caller.result] = value;
            }};
        }
        macro_rules! cast {
            ($object:expr, $class:expr) => {
                ensure!(
                    vm.heap.find(r![$object]).is_none_or(|of| of.class == $class || vm.is_subclass(of.class, $class))
                )
            };
        }
        /// Runs the next instruction too, if it is of a kind that often follows. A test costs less than a dispatch.
        macro_rules! then {
            ($($op:pat => $body:expr),*) => {{$(
                if let $op = ops[pc] {
                    pc += 1;
                    $body;
                }
            )*}};
        }
        macro_rules! then_test {
            () => {
                then!(
                    Op::IfEqK(a, k, to) => jump!(r![a].0 == k.into(), to),
                    Op::IfNeK(a, k, to) => jump!(r![a].0 != k.into(), to)
                )
            };
        }
        macro_rules! multiply {
            ($result:expr, $a:ident, $b:ident) => {{
                compute!($result, |$a: f64, $b: f64| $a * $b);
                then!(Op::AddDouble(to, a, b) => compute!(to, |a: f64, b: f64| a + b));
            }};
        }

        let op = &ops[pc];
        pc += 1;
        match *op {
            Op::Move(to, from) => r![to] = r![from],
            Op::Const(to, k) => {
                r![to] = k.into();
                then!(Op::Return(value) => leave!(value));
            }
            Op::Wide(to, index) => r![to] = code.constants[index as usize].into(),
            Op::Literal(to, slot) => r![to] = *or_stuck!(vm.statics.get(slot as usize).filter(|string| string.0 != 0)),
            Op::Mirror(to, class) => r![to] = vm.mirror(class).into(),

            Op::AddInt(to, a, b) => compute!(to, |a: i32, b: i32| a.wrapping_add(b)),
            Op::SubInt(to, a, b) => compute!(to, |a: i32, b: i32| a.wrapping_sub(b)),
            Op::MulInt(to, a, b) => compute!(to, |a: i32, b: i32| a.wrapping_mul(b)),
            Op::DivInt(to, a, b) => compute!(to, |a: i32, b: i32| a.wrapping_div(or_stuck!((b != 0).then_some(b)))),
            Op::RemInt(to, a, b) => compute!(to, |a: i32, b: i32| a.wrapping_rem(or_stuck!((b != 0).then_some(b)))),
            Op::ShlInt(to, a, b) => compute!(to, |a: i32, b: i32| a.wrapping_shl(b as u32)),
            Op::ShrInt(to, a, b) => compute!(to, |a: i32, b: i32| a.wrapping_shr(b as u32)),
            Op::UshrInt(to, a, b) => compute!(to, |a: i32, b: i32| (a as u32).wrapping_shr(b as u32) as i32),
            Op::AddLong(to, a, b) => compute!(to, |a: i64, b: i64| a.wrapping_add(b)),
            Op::SubLong(to, a, b) => compute!(to, |a: i64, b: i64| a.wrapping_sub(b)),
            Op::MulLong(to, a, b) => compute!(to, |a: i64, b: i64| a.wrapping_mul(b)),
            Op::DivLong(to, a, b) => compute!(to, |a: i64, b: i64| a.wrapping_div(or_stuck!((b != 0).then_some(b)))),
            Op::RemLong(to, a, b) => compute!(to, |a: i64, b: i64| a.wrapping_rem(or_stuck!((b != 0).then_some(b)))),
            Op::ShlLong(to, a, b) => compute!(to, |a: i64, b: i32| a.wrapping_shl(b as u32)),
            Op::ShrLong(to, a, b) => compute!(to, |a: i64, b: i32| a.wrapping_shr(b as u32)),
            Op::UshrLong(to, a, b) => compute!(to, |a: i64, b: i32| (a as u64).wrapping_shr(b as u32) as i64),
            Op::And(to, a, b) => compute!(to, |a: i64, b: i64| a & b),
            Op::Or(to, a, b) => compute!(to, |a: i64, b: i64| a | b),
            Op::Xor(to, a, b) => compute!(to, |a: i64, b: i64| a ^ b),
            Op::Min(to, a, b) => compute!(to, |a: i64, b: i64| a.min(b)),
            Op::Max(to, a, b) => compute!(to, |a: i64, b: i64| a.max(b)),
            Op::Compare(to, a, b) => compute!(to, |a: i64, b: i64| a.cmp(&b) as i32),
            Op::AddDouble(to, a, b) => compute!(to, |a: f64, b: f64| a + b),
            Op::SubDouble(to, a, b) => {
                compute!(to, |a: f64, b: f64| a - b);
                then!(Op::MulDouble(to, a, b) => multiply!(to, a, b));
            }
            Op::MulDouble(to, a, b) => multiply!(to, a, b),
            Op::DivDouble(to, a, b) => compute!(to, |a: f64, b: f64| a / b),
            Op::RemDouble(to, a, b) => compute!(to, |a: f64, b: f64| a % b),
            Op::AddK(to, a, k) => compute!(to, |a: i32| a.wrapping_add(k)),
            Op::MulK(to, a, k) => compute!(to, |a: i32| a.wrapping_mul(k)),
            Op::AndK(to, a, k) => compute!(to, |a: i64| a & i64::from(k)),
            Op::XorK(to, a, k) => compute!(to, |a: i64| a ^ i64::from(k)),
            Op::ShlK(to, a, k) => compute!(to, |a: i32| a.wrapping_shl(k as u32)),
            Op::ShrK(to, a, k) => compute!(to, |a: i32| a.wrapping_shr(k as u32)),
            Op::UshrK(to, a, k) => compute!(to, |a: i32| (a as u32).wrapping_shr(k as u32) as i32),
            Op::NegateDouble(to, a) => compute!(to, |a: f64| -a),
            Op::Sqrt(to, a) => compute!(to, |a: f64| sqrt(a)),

            // Rust's casts from floating point saturate, and turn NaN into 0, just as Java's do.
            Op::ToByte(to, a) => compute!(to, |a: i8| a),
            Op::ToShort(to, a) => compute!(to, |a: i16| a),
            Op::LongToFloat(to, a) => compute!(to, |a: i64| a as f32),
            Op::LongToDouble(to, a) => compute!(to, |a: i64| a as f64),
            Op::DoubleToInt(to, a) => compute!(to, |a: f64| a as i32),
            Op::DoubleToLong(to, a) => compute!(to, |a: f64| a as i64),
            Op::DoubleToFloat(to, a) => compute!(to, |a: f32| a),

            Op::Jump(to) => jump!(to),
            Op::IfEq(a, b, to) => jump!(r![a].0 == r![b].0, to),
            Op::IfNe(a, b, to) => jump!(r![a].0 != r![b].0, to),
            Op::IfLt(a, b, to) => jump!(r![a].0 < r![b].0, to),
            Op::IfLe(a, b, to) => jump!(r![a].0 <= r![b].0, to),
            Op::IfEqK(a, k, to) => jump!(r![a].0 == k.into(), to),
            Op::IfNeK(a, k, to) => jump!(r![a].0 != k.into(), to),
            Op::IfLtK(a, k, to) => jump!(r![a].0 < k.into(), to),
            Op::IfGeK(a, k, to) => jump!(r![a].0 >= k.into(), to),
            Op::IfEqDouble(a, b, when, to) => jump!((r![a].get::<f64>() == r![b].get()) == when, to),
            Op::IfLtDouble(a, b, when, to) => jump!((r![a].get::<f64>() < r![b].get()) == when, to),
            Op::IfLeDouble(a, b, when, to) => jump!((r![a].get::<f64>() <= r![b].get()) == when, to),
            Op::IfSameText(a, b, to) => jump!(vm.same_text(r![a].get(), r![b].get()), to),
            Op::StepIfLt(i, limit, to) => step!(i, 1, r![limit].0, to),
            Op::StepIfLtK(i, limit, to) => step!(i, 1, limit.into(), to),
            Op::StepWithin(i, array, length, to) => match vm.heap.find(r![array]) {
                Some(header) => {
                    r![length] = Value(header.length.into());
                    step!(i, 2, header.length.into(), to);
                }
                None => compute!(i, |i: i32| i.wrapping_add(1)),
            },
            Op::Gosub(way_back, to) => (r![way_back], pc) = (pc.into(), to as usize),
            Op::Resume(way_back) => pc = r![way_back].get(),

            Op::GetField(to, object, slot) => {
                get_field!(to, object, slot);
                then!(Op::GetField(to, object, slot) => get_field!(to, object, slot));
                then_test!();
            }
            Op::SetField(from, object, slot) => *or_stuck!(vm.heap.field(r![object], slot)) = r![from],
            Op::GetStatic(to, slot) => r![to] = vm.statics[slot as usize],
            Op::SetStatic(from, slot) => vm.statics[slot as usize] = r![from],
            Op::Initialize(_, slot) => ensure!(vm.statics[slot as usize].0 > 0),
            Op::Length(to, array) => r![to] = Value(or_stuck!(vm.heap.find(r![array])).length.into()),
            Op::CharAt(to, text, index) if vm.heap.header(r![text].get()).kind == Kind::Latin1 => {
                r![to] = Value((*or_stuck!(vm.heap.element::<u8>(r![text], r![index]))).into());
            }
            Op::CharAt(to, array, index) | Op::GetChar(to, array, index) => load!(to, array, index, u16),
            Op::GetByte(to, array, index) => load!(to, array, index, i8),
            Op::GetShort(to, array, index) => load!(to, array, index, i16),
            Op::GetInt(to, array, index) => load!(to, array, index, i32),
            Op::GetFloat(to, array, index) => load!(to, array, index, f32),
            Op::GetLong(to, array, index) => load!(to, array, index, i64),
            Op::SetByte(from, array, index) => store!(from, array, index, i8),
            Op::SetShort(from, array, index) => store!(from, array, index, i16),
            Op::SetInt(from, array, index) => store!(from, array, index, i32),
            Op::SetFloat(from, array, index) => store!(from, array, index, f32),
            Op::SetLong(from, array, index) => store!(from, array, index, i64),
            Op::SetReference(from, array, index) => {
                ensure!(vm.can_hold(r![array].get(), r![from].get()));
                store!(from, array, index, Ref);
            }

            Op::New(to, class, slots) => made!(to, vm.heap.allocate(class, Kind::Fields, slots as usize)),
            Op::NewArray(to, length, dimensions, class) => {
                ensure!(dimensions == 1 && (r![length].0 as u64) < SMALL_ARRAY);
                made!(to, or_failed!(vm.new_array(class, r![length].get())));
            }
            Op::CloneArray(to, array) => made!(to, or_failed!(vm.duplicate(r![array].get()))),
            Op::Box(to, value, primitive, class) => made!(to, vm.box_as(primitive, class, r![value])),
            Op::Concat(to, first, count, kinds) => {
                vm.fuel -= 4;
                made!(to, or_failed!(vm.concat(&window[first as usize..][..count as usize], kinds)));
            }
            Op::Cast(object, class) => cast!(object, class),
            Op::InstanceOf(to, object, class) => {
                r![to] = vm.is_instance(r![object].get(), class).into();
                then_test!();
            }
            Op::NotNull(object) => ensure!(r![object].0 != 0),

            Op::Call(ref site) => call!(site, site.callee()),
            Op::CallOn(ref site) => {
                ensure!(r![site.first].0 != 0);
                call!(site, site.callee());
            }
            Op::CallSetter(ref site) => call_setter!(site, site.callee()),
            Op::CallNative(ref site) => {
                call_native!(site, site.callee());
                then_test!();
            }
            Op::CallVirtual(ref site) => {
                let (row, class) =
                    (code.dispatch.get(site.callee() as usize), or_stuck!(vm.heap.find(r![site.first])).class);
                match *or_stuck!(row.and_then(|row| row.get(class.0 as usize))) {
                    Target::Code(to) => call!(site, to),
                    Target::Native(method) => call_native!(site, method.0),
                    Target::Getter(slot) => get_field!(site.result, site.first, slot),
                    Target::Setter(slot) => call_setter!(site, slot),
                    Target::Indexer(size, array, to) => {
                        match vm.heap.item(r![site.first], size, array, r![site.second()]) {
                            Some(item) => {
                                r![site.result] = item;
                                then!(Op::Cast(object, class) => cast!(object, class));
                            }
                            None => call!(site, to),
                        }
                    }
                    Target::Unlinked => break Stop::Stuck,
                }
            }
            Op::Return(value) => {
                leave!(value);
                then_test!();
                then!(Op::Cast(object, class) => cast!(object, class));
            }
            Op::Finish(value) => break Stop::Finished(r![value]),
            Op::Link(..) | Op::Throw(_) | Op::Backtrace(_) => break Stop::Stuck,
        }
    };
    thread.pc = pc as u32;
    stop
}

/// Without std, only wasm's vector instructions reach the processor's own square root.
#[inline]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn sqrt(number: f64) -> f64 {
    #[cfg(target_arch = "wasm32")]
    {
        use core::arch::wasm32::{f64x2_extract_lane, f64x2_splat, f64x2_sqrt};
        f64x2_extract_lane::<0>(f64x2_sqrt(f64x2_splat(number)))
    }
    #[cfg(not(target_arch = "wasm32"))]
    libm::sqrt(number)
}

#[inline(always)]
fn registers(stack: &mut [Value], base: u32) -> Option<&mut [Value; FRAME]> {
    stack.get_mut(base as usize..)?.first_chunk_mut()
}
