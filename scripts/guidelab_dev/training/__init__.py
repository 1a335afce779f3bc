"""Training of the two networks that ship in the package."""
