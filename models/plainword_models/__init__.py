"""The built models that ship with plainword. The README in `models/` gives their credits."""
