package spec

// Handover is how the service takes live resources over.
type Handover struct{}
