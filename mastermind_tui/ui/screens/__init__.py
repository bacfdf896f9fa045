"""The screens that each fit in one file, and the base classes that screens share."""
