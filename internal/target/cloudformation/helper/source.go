package helper

import (
	"embed"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// A file that serves a kind of custom resource is named after it. The others hold shared code.
//
//go:embed handler/*.py
var handler embed.FS

const core = "core"

// Kinds implements spec.Helpers.
func (Function) Kinds() []string {
	files, _ := fs.ReadDir(handler, "handler") // built-in files cannot fail
	var kinds []string
	for _, entry := range files {
		if kind := strings.TrimSuffix(entry.Name(), ".py"); strings.Contains(file(kind), "\nKINDS[") {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// deletion matches the line that registers a kind with a second function, which deletes.
var deletion = regexp.MustCompile(`(?m)^KINDS\[.*\] = Kind\(.*,`)

// deletingKinds lists those that undo something. An update changes the function before it
// deletes what the template has lost, so the function holds these whether they are used or not.
func deletingKinds() []string {
	return slices.DeleteFunc(Function{}.Kinds(), func(kind string) bool { return !deletion.MatchString(file(kind)) })
}

func file(name string) string {
	text, _ := handler.ReadFile("handler/" + name + ".py") // built-in files cannot fail
	return string(text)
}

var importLine = regexp.MustCompile(`^from (\w+) import `)

// importOf returns the file of the handler that a line imports, or "".
func importOf(line string) string {
	match := importLine.FindStringSubmatch(line)
	if match == nil || file(match[1]) == "" {
		return ""
	}
	return match[1]
}

// importedBy lists the files, other than the core, that hold code which a kind shares with others.
func importedBy(kind string) []string {
	var names []string
	for line := range strings.Lines(file(kind)) {
		if name := importOf(line); name != "" && name != core {
			names = append(names, name)
		}
	}
	return names
}

// Source returns the function's code for some kinds. Inline code is one file, so the
// kinds follow the core in it, without the lines by which they import it.
func Source(kinds []string) string {
	kinds = append(deletingKinds(), kinds...)
	for i := 0; i < len(kinds); i++ { // what is imported may import more
		kinds = append(kinds, importedBy(kinds[i])...)
	}
	slices.Sort(kinds)
	kinds = slices.Compact(kinds)
	var parts []string
	for _, name := range append([]string{core}, kinds...) {
		lines := slices.Collect(strings.Lines(file(name)))
		lines = slices.DeleteFunc(lines, func(line string) bool { return importOf(line) != "" })
		parts = append(parts, strings.Join(lines, ""))
	}
	return strings.Join(parts, "\n\n")
}
