"""Seeded walks through real applications, filmed with their input logs."""
