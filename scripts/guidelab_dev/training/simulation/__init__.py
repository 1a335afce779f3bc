"""Made-up recordings: a drawn application, a person who uses it, and the log of what they did."""
