package spec

// Source is what the provider makes of Terraform source.
type Source struct {
	// SameAccount lists the arguments of a provider block that cannot point it at
	// another account. Blocks that differ in any other get separate stacks.
	SameAccount []string
	// RegionIsPlainArgument is set if a resource's region argument is one like any
	// other, and does not replace the provider block's region.
	RegionIsPlainArgument bool
	// Formats describes the attributes, of any resource, whose text has fixed fields.
	Formats map[string]Format
}

// Format says that a text has at least so many fields between separators. So
// element(split(":", x), 4) need not allow for an index that wraps round.
type Format struct {
	Separator string
	Fields    int
}
