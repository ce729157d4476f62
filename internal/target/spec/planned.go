package spec

// Planned is how the provider respells configured values in a plan.
type Planned struct{}
