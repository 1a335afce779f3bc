"""Playing inputs on a private screen, and publishing the recording as a clean or an edited video."""
