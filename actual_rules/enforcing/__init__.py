"""Turning rules into checks: three drafters, and one proof for all of them."""
