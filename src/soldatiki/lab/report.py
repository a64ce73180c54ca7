"""Findings as one HTML file that needs nothing else and runs no script."""

import base64
import math
from functools import partial
from pathlib import Path
from typing import Any

from soldatiki.lab.findings import Findings, Language, Phrase
from soldatiki.lab.rendering import worded


def _download(content: bytes) -> str:
    return f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"


def as_html(findings: Findings[Any], language: Language, records: list[bytes] | None = None) -> str:
    """`records` are those of the samples, if they have been played already."""
    import jinja2  # here, so that the server starts sooner

    source = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    page: jinja2.Template = jinja2.Template(
        source, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return page.render(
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
