package template

// Named returns the dialect of a target, or nil.
func Named(name string) Dialect {
	for _, d := range Dialects() {
		if d.Name() == name {
			return d
		}
	}
	return nil
}
