//! The lines from each key range down to its region. Only the browser knows where the boxes fell, so they are
//! measured after every render and every change of size.

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DomRect, Element, ResizeObserver};

use super::dom::visible;

/// With more ranges than this, lines would tangle, so only the changed or selected ones get theirs.
const MAX_LINES: usize = 4;
/// A region this far below the key space is in a lower row, and its line would cross other regions.
const MAX_DROP: f64 = 64.0;
const CORNER: i32 = 4;

#[derive(Default)]
pub struct Links(Option<Watch>);

struct Watch {
    picture: Element,
    observer: ResizeObserver,
    _onresize: Closure<dyn Fn()>,
}

impl Links {
    pub fn follow(&mut self, picture: Option<Element>) {
        if self.0.as_ref().map(|watch| &watch.picture) != picture.as_ref() {
            self.0 = picture.clone().and_then(Watch::new);
        }
        picture.as_ref().and_then(draw);
    }
}

impl Watch {
    fn new(picture: Element) -> Option<Self> {
        let watched = picture.clone();
        let onresize = Closure::<dyn Fn()>::new(move || _ = draw(&watched));
        let observer = ResizeObserver::new(onresize.as_ref().unchecked_ref()).ok()?;
        observer.observe(&picture);
        Some(Self { picture, observer, _onresize: onresize })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

fn draw(picture: &Element) -> Option<()> {
    let origin = picture.get_bounding_client_rect();
    let (spans, regions) = (visible(picture, ".cluster-span"), visible(picture, ".cluster-region"));
    let mut ends = Vec::new();
    for span in &spans {
        let marked = span.matches(".changed, .selected") == Ok(true);
        let id = span.get_attribute("data-region");
        if let Some(region) = regions.iter().find(|region| region.get_attribute("data-region") == id) {
            let (from, to) = (span.get_bounding_client_rect(), region.get_bounding_client_rect());
            if (marked || spans.len() <= MAX_LINES) && to.top() - from.bottom() < MAX_DROP {
                ends.push((from, to, marked));
            }
        }
    }
    if ends.len() > MAX_LINES {
        ends.clear();
    }
    let mut paths = [String::new(), String::new()];
    for (lane, (from, to, marked)) in ends.iter().enumerate() {
        paths[usize::from(*marked)] += &line(&origin, from, to, 4.0 + 2.5 * lane as f64);
    }
    let plain = picture.query_selector(".cluster-links path").ok()??;
    plain.set_attribute("d", &paths[0]).ok()?;
    plain.next_element_sibling()?.set_attribute("d", &paths[1]).ok()
}

/// Straight down if the range lies above its region, and otherwise along a lane `depth` below the key space.
fn line(origin: &DomRect, from: &DomRect, to: &DomRect, depth: f64) -> String {
    let end = to.left() + to.width() / 2.0;
    let inset = (from.width() / 2.0).min(24.0);
    let start = end.max(from.left() + inset).min(from.right() - inset);
    let [start, end] = [start, end].map(|x| (x - origin.left()) as i32);
    let [top, lane, bottom] = [from.bottom(), from.bottom() + depth, to.top()].map(|y| (y - origin.top()) as i32);
    if (end - start).abs() < 2 * CORNER {
        return format!("M{end} {top}V{bottom}");
    }
    let turn = CORNER * (end - start).signum();
    let (down, across) = (lane - CORNER, end - turn);
    format!("M{start} {top}V{down}q0 {CORNER} {turn} {CORNER}H{across}q{turn} 0 {turn} {CORNER}V{bottom}")
}
