"""Every query, as a whole, named, parameterised file."""
