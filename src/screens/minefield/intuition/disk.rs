//! The disks' icons on the backdrop.

use super::look::{BACKGROUND, GLYPH, Look, TEXT};
use super::painter::complement;
use super::{Painter, Relief, text_width};
use crate::gfx::{Point, Rect};
use crate::settings::Workbench;
use crate::widgets::{Spot, Target};

/// From the edge of Workbench 3's box to the picture in it.
const BOX_MARGIN: Point = Point::new(4, 3);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Disk {
    Ram,
    Boot,
}

/// How one release shows a disk.
struct Icon {
    name: &'static str,
    picture: &'static str,
    at: Point,
}

impl Disk {
    pub const ALL: [Self; 2] = [Self::Ram, Self::Boot];

    const fn icon(self, release: Workbench) -> Icon {
        let (name, picture, x, y) = match (release, self) {
            (Workbench::Three, Self::Ram) => ("Ram Disk", "disk", 47, 19),
            (Workbench::Three, Self::Boot) => ("Workbench3.0", "disk", 47, 58),
            (Workbench::OneThree, Self::Ram) => ("RAM DISK", "ram-disk", 576, 17),
            (Workbench::OneThree, Self::Boot) => ("Workbench1.3", "boot-disk", 574, 45),
        };
        Icon { name, picture, at: Point::new(x, y) }
    }

    pub const fn name(self, release: Workbench) -> &'static str {
        self.icon(release).name
    }

    /// The disk that has this name in either release.
    pub fn named(name: &str) -> Option<Self> {
        let has_name =
            |disk: &Self| Workbench::ALL.iter().any(|&release| disk.icon(release).name == name);
        Self::ALL.into_iter().find(has_name)
    }

    pub fn spot(self, look: &Look) -> Spot {
        Spot::new(Target::Label(self.icon(look.release).name), self.rect(look))
    }

    /// The picture, and the box round it if there is one.
    fn rect(self, look: &Look) -> Rect {
        let Icon { picture, at, .. } = self.icon(look.release);
        let picture = look.pictures.get(picture);
        let rect = Rect::at(at, picture.width(), picture.height());
        match look.release {
            Workbench::Three => rect.inset(-BOX_MARGIN.x, -BOX_MARGIN.y),
            Workbench::OneThree => rect,
        }
    }

    fn name_rect(self, look: &Look) -> Rect {
        let rect = self.rect(look);
        let gap = i32::from(look.release == Workbench::Three);
        let line = Rect { y: rect.bottom() + gap, h: GLYPH, ..rect };
        line.centred(text_width(self.icon(look.release).name.len()), GLYPH)
    }

    /// Whether a window there would cover any of the icon or its name.
    pub fn touches(self, window: Rect, look: &Look) -> bool {
        [self.rect(look), self.name_rect(look)].iter().any(|part| !part.overlap(window).is_empty())
    }

    pub fn draw(self, painter: &mut Painter, selected: bool) {
        let look = painter.look;
        let (Icon { name, picture, at }, rect) = (self.icon(look.release), self.rect(look));
        let picture = look.pictures.get(picture);
        painter.frame.fill(rect, BACKGROUND);
        painter.frame.blit_through(picture, at, |pen| if selected { complement(pen) } else { pen });
        if look.release == Workbench::Three {
            // Unlike a requester's, this box has its corners.
            painter.frame.outline(rect, look.white);
            painter.thin_bevel(rect, if selected { Relief::Recessed } else { Relief::Raised });
        }
        painter.text(self.name_rect(look).origin(), name, TEXT);
    }
}
