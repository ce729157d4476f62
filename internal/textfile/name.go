package textfile

import (
	"path"
	"strings"
)

// Ext returns the ending that says what a file holds, in either syntax: .tf for main.tf and main.tf.json.
func Ext(name string) string { return path.Ext(strings.TrimSuffix(name, ".json")) }

// IsSource reports whether a name is that of Terraform or OpenTofu source.
func IsSource(name string) bool {
	ext := Ext(name)
	return ext == ".tf" || ext == ".tofu"
}
