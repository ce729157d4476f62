package spec

// Linking is what the linker must know of the service, beyond its schema.
type Linking struct{}
