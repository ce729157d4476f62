package oracle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestVariantsComeFromTheSchema(t *testing.T) {
	const seed = `
resource "aws_ebs_volume" "it" {
  availability_zone = "us-east-1a"
  size              = 8 # needed
  type              = "gp3"
}`
	dir := t.TempDir()
	for name, text := range map[string]string{"aws_ebs_volume.tf": seed, "support.tf": ""} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s, err := Folder(dir).Seed("aws_ebs_volume")
	if err != nil {
		t.Fatal(err)
	}
	sources := map[string]string{}
	for _, d := range s.Generate() {
		sources[d.Name] = d.Variant().Source()
	}
	for _, c := range []struct {
		variant, text string
		has           bool
	}{
		{"it/most", `type = "gp3"`, true},
		{"it/most", "iops", false},
		{"it/least", "size = 8", true},
		{"it/least", "gp3", false},
		{"it/zero", "iops = 0", true},
		{"it/false", "encrypted = false", true},
	} {
		if source := sources[c.variant]; source == "" || strings.Contains(source, c.text) != c.has {
			t.Errorf("%s: want %v for %q in\n%s", c.variant, c.has, c.text, source)
		}
	}
}
