package helper

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

// Each file but the core serves one kind of custom resource, and is named after it.
//
//go:embed handler/*.py
var handler embed.FS

const core = "core"

// Kinds implements spec.Helpers.
func (Function) Kinds() []string {
	files, _ := fs.ReadDir(handler, "handler") // built-in files cannot fail
	var kinds []string
	for _, file := range files {
		if kind := strings.TrimSuffix(file.Name(), ".py"); kind != core {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// Source returns the function's code for some kinds. Inline code is one file, so the
// kinds follow the core in it, without the lines by which they import it.
func Source(kinds []string) string {
	kinds = slices.Compact(slices.Sorted(slices.Values(kinds)))
	var parts []string
	for _, name := range append([]string{core}, kinds...) {
		text, _ := handler.ReadFile("handler/" + name + ".py")
		lines := slices.Collect(strings.Lines(string(text)))
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "from core import ") })
		parts = append(parts, strings.Join(lines, ""))
	}
	return strings.Join(parts, "\n\n")
}
