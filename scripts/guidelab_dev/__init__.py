"""Tools for those who work on guidelab: footage, training, and the benchmarks behind the manual."""
