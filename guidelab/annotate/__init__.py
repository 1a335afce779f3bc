"""Annotators: each turns a video into a guide."""

# A new one is a subclass of `annotator.Annotator`, and a line here. It is imported when it is chosen.
ANNOTATORS = {
    "pixels": "annotator:Pixels",
    "refine": "refine:Refine",
    "pairs": "pairs:Pairs",
}
