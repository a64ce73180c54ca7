"""Painting a drawing as an array of pixels."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from soldatiki.pictures.drawing import Disc, Drawing, Line, Point, Polygon, Shape

# Pillow does not smooth edges, so the picture is painted larger and then reduced.
ZOOM = 3

_font = lru_cache(maxsize=32)(ImageFont.load_default)


def paint(drawing: Drawing) -> NDArray[np.uint8]:
    image = Image.new("RGB", (drawing.width * ZOOM, drawing.height * ZOOM))
    brush = ImageDraw.Draw(image)
    for shape in drawing.shapes:
        _paint_shape(brush, shape)
    return np.array(image.reduce(ZOOM))


def _zoomed(points: list[Point]) -> list[Point]:
    return [(x * ZOOM, y * ZOOM) for x, y in points]


def _paint_shape(brush: ImageDraw.ImageDraw, shape: Shape) -> None:
    if isinstance(shape, Polygon):
        points = _zoomed(shape.points)
        brush.polygon(points, shape.fill)
        if shape.outline:
            brush.line([*points, points[0]], shape.outline, round(shape.width * ZOOM))
    elif isinstance(shape, Line):
        brush.line(_zoomed(shape.points), shape.colour, round(shape.width * ZOOM))
        for point in _zoomed(shape.points):
            brush.circle(point, shape.width * ZOOM / 2, shape.colour)
    elif isinstance(shape, Disc):
        radius = (shape.radius + shape.width / 2) * ZOOM
        brush.circle(_zoomed([shape.at])[0], radius, shape.fill, shape.outline, round(shape.width * ZOOM))
    else:
        anchor, bolder = ("mm", 1) if shape.is_centred else ("lm", 0)
        font = _font(shape.size * ZOOM)
        brush.text(_zoomed([shape.at])[0], shape.text, shape.colour, font, anchor, stroke_width=bolder)
