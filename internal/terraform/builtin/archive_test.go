package builtin_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

// pack evaluates an archive_file whose path a resource publishes.
func pack(t *testing.T, arguments string) *graph.Graph {
	t.Helper()
	req := evaltest.Request(`
		data "archive_file" "a" {
			output_path = "out.zip"
			` + arguments + `
		}
		resource "x_a" "a" { code = data.archive_file.a.output_path }`)
	files := req.Files.(fstest.MapFS)
	files["src/run"] = &fstest.MapFile{Data: []byte("R"), Mode: 0o700}
	files["src/lib/a.py"] = &fstest.MapFile{Data: []byte("A")}
	files["src/lib/a.pyc"] = &fstest.MapFile{Data: []byte("C")}
	req.Hints = func(string) graph.Hints { return graph.Hints{Assets: []string{"code"}} }
	return evaltest.Evaluate(t, req)
}

// unpack lists each entry of a zip with its mode and content.
func unpack(t *testing.T, data []byte) []string {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var entries []string
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		if err != nil {
			t.Fatal(err)
		}
		entries = append(entries, fmt.Sprintf("%s %o %d %s", file.Name, file.Mode(), file.Modified.Year(), content))
	}
	return entries
}

func TestArchives(t *testing.T) {
	for arguments, want := range map[string][]string{
		"source_dir = \"src\"\nexcludes = [\"**/*.pyc\"]":             {"lib/a.py 644 1980 A", "run 755 1980 R"},
		"source_file = \"src/lib/a.py\"\noutput_file_mode = \"0600\"": {"a.py 600 1980 A"},
		"source_content = \"T\"\nsource_content_filename = \"t\"":     {"t 644 1980 T"},
		"source {\nfilename = \"s\"\ncontent = \"S\"\n}":              {"s 644 1980 S"},
	} {
		g := pack(t, "type = \"zip\"\n"+arguments)
		if len(g.Assets) != 1 {
			t.Fatalf("%s gives %s", arguments, evaltest.Text(g.Resources[0].Args))
		}
		if diff := cmp.Diff(want, unpack(t, g.Assets[0].Data)); diff != "" {
			t.Errorf("%s: %s", arguments, diff)
		}
	}
}

func TestArchivesThatAreNotBuilt(t *testing.T) {
	for arguments, want := range map[string]string{
		`type = "tar.gz"`:                     `is not of type "zip", the only one that is built`,
		`type = "zip"`:                        "cannot be built: it would hold no file; check its source and excludes",
		"type = \"zip\"\ndepends_on = []":     "packs files that other resources prepare; build the archive yourself and commit it",
		"type = \"zip\"\nsource_dir = \"..\"": "cannot be built: .. is out of reach: it lies outside the repository; copy it in",
	} {
		got := evaltest.Text(pack(t, arguments).Resources[0].Args.Get("code"))
		if got != "opaque(data.archive_file.a "+want+")" {
			t.Errorf("%s gives %s", arguments, got)
		}
	}
}
