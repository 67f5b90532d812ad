"""The models, each behind one seam."""
