//! Exact decimals of up to 38 digits: a whole number of units, and how many of its digits follow the point.

use alloc::{format, string::String};
use core::{cmp::Ordering, fmt};

const DIGITS: u8 = 38;

/// Packed, so that it does not widen every [`crate::Value`].
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(8))]
pub struct Decimal {
    pub units: i128,
    pub scale: u8,
}

fn power(exponent: u8) -> Option<i128> {
    10_i128.checked_pow(exponent.into())
}

impl Decimal {
    pub fn new(units: i128, scale: u8) -> Self {
        Self { units, scale }
    }

    /// Takes an exponent too, and drops the digits that do not fit after the point.
    pub fn parse(text: &str) -> Option<Self> {
        let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let room = usize::from(DIGITS).saturating_sub(whole.trim_start_matches(['-', '+', '0']).len());
        let kept = fraction.get(..fraction.len().min(room)).filter(|_| fraction.bytes().all(|b| b.is_ascii_digit()))?;
        let units: i128 = format!("{whole}{kept}").parse().ok()?;
        match kept.len() as i32 - i32::from(exponent.parse::<i16>().ok()?) {
            scale @ ..0 => Some(Self::new(units.checked_mul(power((-scale).try_into().ok()?)?)?, 0)),
            scale => Self::new(units, scale.min(255) as u8).rescale(scale.min(DIGITS.into()) as u8),
        }
    }

    /// Rounds half away from zero. `None` if the digits do not fit.
    pub fn rescale(self, scale: u8) -> Option<Self> {
        let units = match scale.checked_sub(self.scale) {
            Some(more) => self.units.checked_mul(power(more)?)?,
            None => power(self.scale - scale - 1).map_or(0, |unit| (self.units / unit + 5 * self.units.signum()) / 10),
        };
        Some(Self::new(units, scale))
    }

    pub fn fit(self, precision: u8, scale: u8) -> Option<Self> {
        self.rescale(scale).filter(|fitted| fitted.digits() <= precision)
    }

    pub fn digits(self) -> u8 {
        self.units.unsigned_abs().checked_ilog10().map_or(0, |log| log as u8 + 1)
    }

    /// Without zeros at the end of its fraction.
    pub fn trim(mut self) -> Self {
        while self.scale > 0 && self.units % 10 == 0 {
            self = Self::new(self.units / 10, self.scale - 1);
        }
        self
    }

    pub fn truncate(self) -> i128 {
        power(self.scale).map_or(0, |unit| self.units / unit)
    }

    pub fn to_double(self) -> f64 {
        format!("{self}").parse().unwrap_or_default()
    }

    /// Both at the larger of their scales.
    pub(crate) fn align(self, other: Self) -> Option<(i128, i128, u8)> {
        let scale = self.scale.max(other.scale);
        Some((self.rescale(scale)?.units, other.rescale(scale)?.units, scale))
    }

    pub fn compare(self, other: Self) -> Ordering {
        self.align(other).map_or_else(|| self.to_double().total_cmp(&other.to_double()), |(a, b, _)| a.cmp(&b))
    }

    /// Gives up digits after the point if the product is too long.
    pub(crate) fn times(self, other: Self) -> Option<Self> {
        let (mut a, mut b) = (self, other);
        while a.units.checked_mul(b.units).is_none() || a.scale + b.scale > DIGITS {
            let longer = if a.scale > b.scale { &mut a } else { &mut b };
            *longer = longer.rescale(longer.scale.checked_sub(1)?)?;
        }
        Some(Self::new(a.units * b.units, a.scale + b.scale))
    }

    /// By long division, to as many digits as fit.
    pub(crate) fn over(self, other: Self) -> Option<Self> {
        let (a, b, _) = self.align(other)?;
        let (mut quotient, mut rest) = (Self::new(a.checked_div(b)?, 0), a % b);
        while rest != 0 && quotient.digits().max(quotient.scale) < DIGITS {
            let Some(tens) = rest.checked_mul(10) else { break };
            (quotient, rest) = (Self::new(quotient.units * 10 + tens / b, quotient.scale + 1), tens % b);
        }
        Some(quotient)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (units, scale) = (self.units, usize::from(self.scale));
        let mut digits: String = format!("{:01$}", units.unsigned_abs(), scale + 1);
        if scale > 0 {
            digits.insert(digits.len() - scale, '.');
        }
        write!(f, "{}{digits}", if units < 0 { "-" } else { "" })
    }
}
