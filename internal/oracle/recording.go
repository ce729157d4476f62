// Package oracle judges the CloudFormation rules by what the real AWS provider does.
//
// A seed is a few lines of Terraform that use one resource type. Generate makes
// variants of it from the provider's schema. Package record applies those to an
// emulator, and keeps the provider's requests and the state that it read back as a
// Recording. Compare, which needs nothing but Go, converts each variant and lists
// where the template differs. docs/oracle.md has the method and its limits.
package oracle

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Format is the version of a recording.
const Format = 1

// What every recording was made with. The account is the emulator's.
const (
	Region  = "us-east-1"
	Account = "123456789012"
)

// Recording is what the provider did with the variants of one seed.
type Recording struct {
	Format int    `json:"format"`
	Type   string `json:"type"`
	// Provider is the provider's version, and Seed a hash of the seed that was recorded.
	Provider string    `json:"provider"`
	Seed     string    `json:"seed"`
	Variants []Variant `json:"variants"`
}

// Variant is one configuration of the type under test, the subject.
type Variant struct {
	// Name is the subject's name in the seed and how it was varied, such as it/least.
	Name string `json:"name"`
	// Subject is its block, and Support all else that it needs, line by line.
	Subject []string `json:"subject"`
	Support []string `json:"support"`
	// Skipped, if set, is why the provider would not plan the variant.
	Skipped  string    `json:"skipped,omitempty"`
	Requests []Request `json:"requests,omitempty"`
	// Failed, if set, is why the provider gave up. Requests and State may then lack something.
	Failed string `json:"failed,omitempty"`
	// State holds the subject's attributes, and Others those of the support that it refers to, by path.
	State  map[string]any `json:"state,omitempty"`
	Others map[string]any `json:"others,omitempty"`
}

// Request is one call that changes something.
type Request struct {
	Call string `json:"call"`
	// Status is the emulator's answer, if that was a refusal.
	Status int `json:"status,omitempty"`
	// Path holds the segments of the URL, in which some services take names.
	Path []string `json:"path,omitempty"`
	// Parameters holds each scalar of the request as PATH=VALUE.
	Parameters []string `json:"parameters,omitempty"`
}

// Source returns the variant as one module.
func (v Variant) Source() string {
	return strings.Join(v.Subject, "\n") + "\n" + strings.Join(v.Support, "\n") + "\n"
}

// SubjectName returns the name of the subject's block.
func (v Variant) SubjectName() string {
	name, _, _ := strings.Cut(v.Name, "/")
	return name
}

// Folder holds a seed TYPE.tf and a recording TYPE.json for each type, and SupportFile.
type Folder string

// SupportFile holds the resources that any seed may refer to.
const SupportFile = "support.tf"

// Types lists the types that have a seed.
func (f Folder) Types() ([]string, error) {
	names, err := filepath.Glob(filepath.Join(string(f), "aws_*.tf"))
	for i, name := range names {
		names[i] = strings.TrimSuffix(filepath.Base(name), ".tf")
	}
	return names, err
}

// Recording reads a type's recording.
func (f Folder) Recording(resourceType string) (*Recording, error) {
	name := filepath.Join(string(f), resourceType+".json")
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	r := &Recording{}
	if err := decoder.Decode(r); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if r.Format != Format {
		return nil, fmt.Errorf("%s is not of format %d; record it again", name, Format)
	}
	return r, nil
}

// Save writes a recording.
func (f Folder) Save(r *Recording) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	if err := encoder.Encode(r); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(string(f), r.Type+".json"), text.Bytes(), 0o644)
}

// ArchiveName is a zip file that lies beside every variant, for the types that upload code.
const ArchiveName = "code.zip"

// Archive returns that file.
func Archive() []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	// Writing to memory cannot fail.
	file, _ := w.CreateHeader(&zip.FileHeader{Name: "index.py", Method: zip.Store})
	_, _ = file.Write([]byte("def handler(event, context):\n    return event\n"))
	_ = w.Close()
	return data.Bytes()
}
