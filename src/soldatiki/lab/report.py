"""Findings as one HTML file that needs nothing else and runs no script."""

import base64
import math
from functools import partial
from typing import Any

import jinja2

from soldatiki.lab.findings import Findings, Language, Phrase
from soldatiki.lab.rendering import worded

_pages = jinja2.Environment(
    loader=jinja2.PackageLoader("soldatiki.lab", "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _download(content: bytes) -> str:
    return f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"


def as_html(findings: Findings[Any], language: Language, records: list[bytes] | None = None) -> str:
    """`records` are those of the samples, if they have been played already."""
    return _pages.get_template("report.html").render(
        findings=findings,
        language=language,
        say=partial(worded, language=language),
        word=lambda key: worded(Phrase(key), language),
        records=[_download(record) for record in records or sample_records(findings)],
        files={name: _download(text.encode()) for name, text in findings.files.items()},
        log=math.log,
    )


def sample_records(findings: Findings[Any]) -> list[bytes]:
    return [sample.fixture.play(sample.number)[0].record().encode() for sample in findings.samples]
