//! The arithmetic under `BigInteger`: school methods, on digits of 32 bits with the least significant first.

use alloc::{string::String, vec, vec::Vec};
use jvm::{Ref, Result, Vm, natives, not_supported};

natives! { pub NATIVES, vm;
    "java.math.BigInteger" {
        "sum" (a: Ref, b: Ref, sign: i64) => {
            let (mut a, b) = (read(vm, a)?, read(vm, b)?);
            a.resize(a.len().max(b.len()) + 1, 0);
            add_multiple(&mut a, &b, 1, sign < 0);
            write(vm, a)
        };
        "product" (a: Ref, b: Ref) => {
            let (a, b) = (read(vm, a)?, read(vm, b)?);
            afford(vm, a.len(), b.len())?;
            let mut product = vec![0; a.len() + b.len()];
            b.iter().enumerate().for_each(|(place, &digit)| _ = add_multiple(&mut product[place..], &a, digit, false));
            write(vm, product)
        };
        "quotient" (a: Ref, b: Ref, remainder: Ref) => {
            let (mut a, b) = (read(vm, a)?, read(vm, b)?);
            afford(vm, a.len().saturating_sub(b.len()), b.len())?;
            let quotient = divide(&mut a, &b);
            vm.array_mut::<Ref>(remainder)?[0] = write(vm, a);
            write(vm, quotient)
        };
        "digits" (a: Ref, radix: i32) => {
            let (mut a, radix, mut digits) = (read(vm, a)?, radix as u32, Vec::new());
            afford(vm, a.len(), 4 * a.len())?;
            let count = u32::MAX.ilog(radix);
            while !a.is_empty() {
                let quotient = divide(&mut a, &[radix.pow(count)]);
                digits.extend((0..count).filter_map(|place| char::from_digit(a[0] / radix.pow(place) % radix, radix)));
                a = trimmed(quotient);
            }
            digits.into_iter().rev().skip_while(|&digit| digit == '0').collect::<String>()
        };
    }
}

/// Nothing can stop a native, so one that would run for long is refused.
fn afford(vm: &Vm, a: usize, b: usize) -> Result<()> {
    let steps = a as u64 * b as u64;
    vm.charge((steps / 16).min(1 << 20) as usize);
    if steps > 50_000_000 { Err(not_supported("A BigInteger of so many digits")) } else { Ok(()) }
}

fn read(vm: &Vm, array: Ref) -> Result<Vec<u32>> {
    Ok(vm.array::<i32>(array)?.iter().map(|&digit| digit as u32).collect())
}

fn write(vm: &mut Vm, digits: Vec<u32>) -> Ref {
    vm.new_array_of(&trimmed(digits).into_iter().map(|digit| digit as i32).collect::<Vec<_>>())
}

fn trimmed(mut digits: Vec<u32>) -> Vec<u32> {
    while digits.pop_if(|digit| *digit == 0).is_some() {}
    digits
}

/// Adds or subtracts `other * factor`, and tells whether a carry fell off the end.
fn add_multiple(sum: &mut [u32], other: &[u32], factor: u32, subtracts: bool) -> bool {
    let mut carry = 0;
    for (place, digit) in sum.iter_mut().enumerate() {
        if place >= other.len() && carry == 0 {
            break;
        }
        carry += u64::from(other.get(place).copied().unwrap_or(0)) * u64::from(factor);
        let over;
        (*digit, over) =
            if subtracts { digit.overflowing_sub(carry as u32) } else { digit.overflowing_add(carry as u32) };
        carry = (carry >> 32) + u64::from(over);
    }
    carry != 0
}

/// Long division, which leaves the remainder in `rest`. The leading digits give a guess that is at most one too high.
fn divide(rest: &mut Vec<u32>, divisor: &[u32]) -> Vec<u32> {
    let lead = |digits: &[u32]| digits.iter().rev().fold(0, |sum, &digit| sum << 32 | u128::from(digit));
    let skipped = divisor.len().saturating_sub(2);
    rest.push(0);
    let mut quotient = vec![0; rest.len().saturating_sub(divisor.len())];
    for (place, digit) in quotient.iter_mut().enumerate().rev() {
        let window = &mut rest[place..=place + divisor.len()];
        *digit = (lead(&window[skipped..]) / lead(&divisor[skipped..])).min(u32::MAX.into()) as u32;
        let mut is_negative = add_multiple(window, divisor, *digit, true);
        while is_negative {
            (*digit, is_negative) = (*digit - 1, !add_multiple(window, divisor, 1, false));
        }
    }
    quotient
}
