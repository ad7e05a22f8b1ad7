use super::{Color, choice, table};

table! {
    /// A dotted, dashed or solid line on the silhouette alone.
    Outline "outline" {
        /// `trace` follows the outer shape of any mesh; `edges` draws contour edges and can be exported.
        method: OutlineMethod = OutlineMethod::Trace;
        /// The kind of mark.
        style: OutlineStyle = OutlineStyle::Dots;
        /// Colour of the marks.
        color: Color = Color::hex(0xff5c8a);
        /// A colour drawn round each mark, which keeps it readable on any background.
        halo: Option<Color> = None;
        /// Thickness of a mark.
        width: f64 = 7.0, [0.5, 64.0] "px";
        /// Distance from one mark to the next.
        period: f64 = 22.0, [2.0, 512.0] "px";
        /// Length of a dash, caps included, as a share of `period`.
        dash: f64 = 0.6, [0.05, 0.95];
        /// The ends of a dash.
        cap: OutlineCap = OutlineCap::Round;
        /// Distance from the silhouette outward to the middle of the line.
        offset: f64 = 0.0, [0.0, 64.0] "px";
        /// How fast marks march along the line; positive is clockwise.
        speed: f64 = 0.0, [-500.0, 500.0] "px/s";
        /// Also outline see-through holes (`trace` only).
        holes: bool = true;
        /// Draw marks also where other objects hide them, or only there.
        xray: bool = false => "only" hidden_only;
        /// Objects with the same group share one outline, in the first one's style (`trace` only).
        group: Option<String> = None;
    }
}

choice! {
    /// How the silhouette is found.
    OutlineMethod {
        /// Trace the boundary of the object's mask.
        Trace = "trace",
        /// Keep the edges between a front and a back face.
        Edges = "edges",
    }
}

choice! {
    /// What is drawn along the silhouette.
    OutlineStyle {
        /// Round dots.
        Dots = "dots",
        /// Dashes that bend with the line.
        Dashes = "dashes",
        /// An unbroken line.
        Solid = "solid",
    }
}

choice! {
    /// How a dash ends.
    OutlineCap {
        /// In a half circle.
        Round = "round",
        /// Cut straight across.
        Flat = "flat",
    }
}
