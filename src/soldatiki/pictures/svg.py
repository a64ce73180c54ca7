"""Writing a drawing as SVG."""

from html import escape

from soldatiki.pictures.drawing import Disc, Drawing, Line, Point, Polygon, Shape


def as_svg(drawing: Drawing) -> str:
    width, height = drawing.width, drawing.height
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        'style="max-width:100%;height:auto" font-family="sans-serif" stroke-linejoin="round" stroke-linecap="round" '
        f'role="img"><title>{escape(drawing.title)}</title>'
    )
    return "\n".join([opening, *map(_element, drawing.shapes), "</svg>"])


def _points(points: list[Point]) -> str:
    return " ".join(f"{x:.4g},{y:.4g}" for x, y in points)


def _paint(fill: str, outline: str | None, width: float) -> str:
    return f'fill="{fill}"' + (f' stroke="{outline}" stroke-width="{width:.3g}"' if outline else "")


def _element(shape: Shape) -> str:
    if isinstance(shape, Polygon):
        return f'<polygon points="{_points(shape.points)}" {_paint(shape.fill, shape.outline, shape.width)}/>'
    if isinstance(shape, Line):
        return f'<polyline points="{_points(shape.points)}" {_paint("none", shape.colour, shape.width)}/>'
    x, y = shape.at
    if isinstance(shape, Disc):
        paint = _paint(shape.fill, shape.outline, shape.width)
        return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{shape.radius:.1f}" {paint}/>'
    anchor = ' text-anchor="middle" font-weight="bold"' if shape.is_centred else ""
    place = f'x="{x:.1f}" y="{y:.1f}" dy=".35em" font-size="{shape.size:.1f}"'
    return f'<text {place} fill="{shape.colour}"{anchor}>{escape(shape.text)}</text>'
