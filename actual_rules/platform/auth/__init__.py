"""Getting tokens from the hosted platform."""
