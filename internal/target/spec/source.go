package spec

// Source is what the provider makes of Terraform source.
type Source struct{}
