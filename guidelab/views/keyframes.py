"""A video's activity as a plot, and as a widget with a threshold to move."""

from typing import Any

import numpy as np

from ..core.geometry import Box
from ..video.activity import RATE, Activity
from ..video.keyframes import bursts
from .html import render, styled

_DECADES = 5  # the plot shows shares from 0.001% to 100%
_COLUMNS = 1000
_MOST_MAPS = 60


def activity_html(activity: Activity, threshold: float) -> str:
    """How much changed when, and for each burst above the threshold, where."""
    shares = activity.changed_share()
    peaks = np.array([part.max() for part in np.array_split(shares, min(_COLUMNS, len(shares)))])
    return styled(
        render(
            "activity",
            heights=_height(peaks).tolist(),
            level=float(_height(np.array(threshold))),
            threshold=threshold,
            bursts=bursts(activity, threshold),
            most=_MOST_MAPS,
            duration=len(shares) / RATE,
            whole=Box(0, 0, activity.width, activity.height).scaled(activity.scale),
        )
    )


def threshold_slider(activity: Activity, threshold: float = 0.002) -> Any:
    """A widget over `activity_html`. It answers from the record, and decodes nothing."""
    import ipywidgets as w

    # In per cent, since the slider's readout takes a typed "1%" for 1.
    slider = w.FloatLogSlider(100 * threshold, min=2 - _DECADES, max=2, step=0.1, readout_format=".3f")
    slider.description, slider.layout.width = "threshold, %", "60%"
    slider.style.description_width = "initial"
    plot = w.HTML(activity_html(activity, threshold))
    slider.observe(lambda change: setattr(plot, "value", activity_html(activity, change.new / 100)), "value")
    return w.VBox([slider, plot], layout={"max_width": "1200px"})


def _height(shares: np.ndarray) -> np.ndarray:
    """From 0 to 100, on a logarithmic scale."""
    return (100 + 100 * np.log10(np.maximum(shares, 10.0**-_DECADES)) / _DECADES).round(1)
