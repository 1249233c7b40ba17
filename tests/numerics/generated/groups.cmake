# Generated from tools/generate/routines.py; do not edit.
set(routine_groups level1 level2 level3 extensions batch)
