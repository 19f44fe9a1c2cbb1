//! What drawings are painted with: ramps of colour, and textures.

use std::ops::Range;

use crate::gfx::{Painting, Pen, Rgb, rgb};

pub struct Materials {
    ramps: Vec<(&'static str, Range<Pen>)>,
    colours: Vec<Rgb>,
    /// Grey pictures that repeat without a seam.
    textures: Vec<(&'static str, Painting)>,
}

impl Materials {
    /// Each line of `ramps` has a name, a number of pens, and the colours that those run through.
    pub fn parse(ramps: &'static str, textures: Vec<(&'static str, Painting)>) -> Self {
        let mut materials = Self { ramps: Vec::new(), colours: Vec::new(), textures };
        for line in super::read::lines(ramps) {
            let mut words = line.split_whitespace();
            let name = words.next().expect("a ramp has a name");
            let pens: u8 = words.next().and_then(|it| it.parse().ok()).expect("a ramp has pens");
            let stops = words.map(|hex| rgb(u32::from_str_radix(hex, 16).expect("a colour")));
            let (stops, first) = (Vec::from_iter(stops), materials.colours.len() as Pen);
            let colour = |pen| along(&stops, f32::from(pen) / f32::from(pens - 1));
            materials.colours.extend((0..pens).map(colour));
            materials.ramps.push((name, first..first + pens));
        }
        materials
    }

    /// From pen 0.
    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    pub fn pens_of(&self, name: &str) -> Option<Range<Pen>> {
        self.ramp_named(name).map(|ramp| self.pens(ramp))
    }

    pub(super) fn ramp_named(&self, name: &str) -> Option<u8> {
        self.ramps.iter().position(|&(known, _)| known == name).map(|place| place as u8)
    }

    pub(super) fn pens(&self, ramp: u8) -> Range<Pen> {
        self.ramps[usize::from(ramp)].1.clone()
    }

    pub(super) fn texture_named(&self, name: &str) -> Option<usize> {
        self.textures.iter().position(|&(known, _)| known == name)
    }

    pub(super) fn texture(&self, place: usize) -> &Painting {
        &self.textures[place].1
    }
}

/// The colour that lies `part` of the way through evenly spaced stops.
fn along(stops: &[Rgb], part: f32) -> Rgb {
    let place = part * (stops.len() - 1) as f32;
    let (from, to) = (stops[place as usize], stops[place.ceil() as usize]);
    let mix =
        |from: u8, to: u8| f32::from(from) * (1.0 - place.fract()) + f32::from(to) * place.fract();
    [0, 1, 2].map(|channel| mix(from[channel], to[channel]).round() as u8)
}
