"""Each module turns the routine list into one kind of file: `files(groups)` maps paths to text."""
