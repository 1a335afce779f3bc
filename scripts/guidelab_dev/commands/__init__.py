"""What the tools add to the `guidelab` command. scripts/pyproject.toml lists them."""
