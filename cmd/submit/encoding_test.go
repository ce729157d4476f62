package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestTextInACodePageIsRefused gives each input with "café" as Windows-1252 spells it.
func TestTextInACodePageIsRefused(t *testing.T) {
	const cafe = "caf\xe9"
	const source = `
variable "note" { default = "" }
resource "aws_sqs_queue" "q" { tags = { note = var.note } }`
	// Half of a surrogate pair, in a file that is otherwise sound UTF-16.
	damaged := "\xff\xfe" + strings.Join(strings.Split(`note = "`, ""), "\x00") + "\x00\x00\xd8\"\x00"
	for _, c := range []struct{ named, file, text, args, env string }{
		{"plan.json", "plan.json", `{"format_version": "1.2", "planned_values": {}, "variables": {"note": {"value": "` + cafe + `"}}}`, "--plan plan.json", ""},
		{"plan.json", "plan.json", "{\x00\"\x00", "--plan plan.json", ""},
		{"list.txt", "list.txt", cafe, "--manifest list.txt", ""},
		{"stackferry.yaml", "repo/stackferry.yaml", "version: 1\nvars: {note: " + cafe + "}", "--repo repo", ""},
		{"a.tfvars", "a.tfvars", `note = "` + cafe + `"`, "--repo repo --var-file a.tfvars", ""},
		{"a.tfvars", "a.tfvars", damaged, "--repo repo --var-file a.tfvars", ""},
		{"a.json", "a.json", `{"note": "` + cafe + `"}`, "--repo repo --var-file a.json", ""},
		{"a.tf.json", "repo/a.tf.json", `{"locals": {"a": "` + cafe + `"}}`, "--repo repo", ""},
		{"--var note", "unused", "", "--repo repo --var note=" + cafe, ""},
		{"TF_VAR_note", "unused", "", "--repo repo", "TF_VAR_note=" + cafe},
		{"--data data.a.b", "unused", "", `--repo repo --data data.a.b={"c":"` + cafe + `"}`, ""},
		{"over.yaml", "over.yaml", "Description: " + cafe, "--repo repo --with over.yaml", ""},
		{"c.yaml", "c.yaml", "a: " + cafe, "--repo repo --constraints c.yaml", ""},
		{"aws_sqs_queue.yaml", "rules/aws_sqs_queue.yaml", "# " + cafe, "--repo repo --rules rules", ""},
		{"--previous", "report.json", `{"format": 1, "stacks": [{"root": "` + cafe + `"}]}`, "--repo repo --previous report.json", ""},
		{"a.json", "a.json", `{"Description": "` + cafe + `"}`, "merge a.json", ""},
	} {
		t.Run(c.named, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for name, text := range map[string]string{"repo/main.tf": source, c.file: c.text} {
				must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
				must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
			}
			submit := exec.CommandContext(t.Context(), "submit", strings.Fields(c.args)...)
			submit.Dir = dir
			submit.Env = append([]string{"STACKFERRY_CACHE_DIR=" + t.TempDir()}, strings.Fields(c.env)...)
			out, err := submit.CombinedOutput()
			if err == nil || !strings.Contains(string(out), c.named) || !strings.Contains(string(out), "UTF-8") {
				t.Errorf("got %v:\n%s", err, out)
			}
		})
	}
}
