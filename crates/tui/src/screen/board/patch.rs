//! Rectangles on a board. A pixel is one column wide and half a row high, which makes it nearly
//! square.

/// A point between pixels.
pub type Point = (f32, f32);

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Patch {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Patch {
        Patch { x, y, width, height }
    }

    /// Part of one row of text.
    pub const fn line(x: i32, row: i32, width: i32) -> Patch {
        Patch::new(x, 2 * row, width, 2)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        (self.x as f32 + self.width as f32 / 2.0, self.y as f32 + self.height as f32 / 2.0)
    }

    /// The first row of text that lies wholly inside.
    pub const fn first_row(self) -> i32 {
        (self.y + 1).div_euclid(2)
    }

    /// The last row of text that lies wholly inside.
    pub const fn last_row(self) -> i32 {
        self.bottom().div_euclid(2) - 1
    }

    pub const fn middle_row(self) -> i32 {
        (self.first_row() + self.last_row()).div_euclid(2)
    }

    /// The column at which something this wide is centred.
    pub const fn centred(self, width: i32) -> i32 {
        self.x + (self.width - width + 1).div_euclid(2)
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Patch {
        Patch::new(self.x + dx, self.y + dy, self.width, self.height)
    }

    pub const fn shrunk(self, dx: i32, dy: i32) -> Patch {
        Patch::new(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)
    }

    /// The mirror image, left for right, in a board this wide.
    pub const fn mirrored(self, width: i32) -> Patch {
        Patch { x: width - self.right(), ..self }
    }

    /// The mirror image, top for bottom, in a board this high.
    pub const fn flipped(self, height: i32) -> Patch {
        Patch { y: height - self.bottom(), ..self }
    }

    pub const fn overlaps(self, other: Patch) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// The part of this size that lies nearest to another patch.
    pub fn part_beside(self, other: Patch, width: i32, height: i32) -> Patch {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let x = other.centred(width).clamp(self.x, self.right() - width);
        let y = (other.y + (other.height - height) / 2).clamp(self.y, self.bottom() - height);
        Patch::new(x, y, width, height)
    }

    pub fn corners(self) -> Vec<Point> {
        let (left, top) = (self.x as f32, self.y as f32);
        let (right, bottom) = (self.right() as f32, self.bottom() as f32);
        vec![(left, top), (right, top), (right, bottom), (left, bottom)]
    }
}

/// The point this share of the way from one point to another.
pub fn between(from: Point, to: Point, share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// The way that pieces travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    /// The nearest heading from one patch to another.
    pub fn from_to(from: Patch, to: Patch) -> Heading {
        let ((x0, y0), (x1, y1)) = (from.centre(), to.centre());
        match ((x1 - x0).abs() > (y1 - y0).abs(), x1 > x0, y1 > y0) {
            (true, true, _) => Heading::Right,
            (true, false, _) => Heading::Left,
            (false, _, true) => Heading::Down,
            (false, _, false) => Heading::Up,
        }
    }

    pub const fn arrow(self) -> &'static str {
        ["↑", "↓", "←", "→"][self as usize]
    }
}
