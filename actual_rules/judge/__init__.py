"""Having a model decide the rules that no check decides."""
