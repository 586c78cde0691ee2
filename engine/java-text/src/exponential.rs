//! `Math.exp`, `log` and `pow`. Java's give the nearest double, and libm's often the next, which shows when printed.

const LN_2_HIGH: f64 = 0.693_147_180_369_123_8;
const LN_2_LOW: f64 = 1.908_214_929_270_587_7e-10;

/// A large part and a small one, whose sum has about seven bits more than a double.
fn exp_parts(x: f64) -> [f64; 2] {
    let twos = libm::round(x * core::f64::consts::LOG2_E);
    let rest = x - twos * LN_2_HIGH;
    // So few bits that the first three terms of the series add up exactly.
    let high = libm::round(rest * 65536.0) / 65536.0;
    let (low, start) = (rest - high - twos * LN_2_LOW, 1.0 + high + high * high / 2.0);
    let tail = high * high * high / 6.0 * (4..17).rev().fold(1.0, |sum, n| 1.0 + sum * high / f64::from(n));
    [start, tail + (start + tail) * libm::expm1(low)].map(|part| libm::scalbn(part, twos as i32))
}

pub fn exp(x: f64) -> f64 {
    if x.abs() < 600.0 { exp_parts(x).iter().sum() } else { libm::exp(x) }
}

/// One step of Newton's method on libm's answer.
pub fn log(x: f64) -> f64 {
    let guess = libm::log(x);
    if !(0.1..600.0).contains(&guess.abs()) {
        return guess;
    }
    guess + log_error(x, guess)
}

fn log_error(x: f64, guess: f64) -> f64 {
    let [large, small] = exp_parts(guess);
    (x - large - small) / x
}

/// The product of two numbers, each in a large part and a small one.
fn times([a, a_rest]: [f64; 2], [b, b_rest]: [f64; 2]) -> [f64; 2] {
    [a * b, libm::fma(a, b, -a * b) + a * b_rest + a_rest * b]
}

pub fn pow(x: f64, y: f64) -> f64 {
    if y == 2.0 {
        return x * x;
    }
    let guess = if x.abs() == 1.0 && !y.is_finite() { f64::NAN } else { libm::pow(x, y) };
    let is_whole = y == f64::from(y as i16);
    let is_moderate = |number: f64| (1e-250..1e250).contains(&number.abs());
    // A large exponent would magnify the logarithm's error beyond libm's own. Its square root is exact.
    if !is_moderate(guess) || !is_moderate(x) || !is_whole && (y.abs() > 16.0 || y == 0.5) {
        return guess;
    }
    if is_whole {
        let count = (y as i16).unsigned_abs();
        let base = if y < 0.0 { [1.0 / x, libm::fma(-x, 1.0 / x, 1.0) / x] } else { [x, 0.0] };
        let power = (0..u16::BITS - count.leading_zeros()).rev().fold([1.0, 0.0], |power, bit| {
            if count >> bit & 1 == 1 { times(times(power, power), base) } else { times(power, power) }
        });
        return power[0] + power[1];
    }
    let log = libm::log(x);
    let [exponent, rest] = times([log, log_error(x, log)], [y, 0.0]);
    let [large, small] = exp_parts(exponent);
    large + (small + guess * rest)
}
