# From the checkout: conda env create -f environment.yml. pyproject.toml owns the dependencies.
name: guidelab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.15
  - pip
  - pip:
      - --constraint constraints.txt
      - --editable .
      - --editable ./scripts
