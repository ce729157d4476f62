package merge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

const (
	hotVersion    = "heat_template_version"
	legacyVersion = "HeatTemplateFormatVersion"
	// lastLegacyHOT is the last version of HOT that merge.py met.
	lastLegacyHOT = "2014-10-16"
)

var (
	versionKeys   = []string{hotVersion, "AWSTemplateFormatVersion", "ROSTemplateFormatVersion", legacyVersion}
	namedSections = []string{"parameters", "resources", "outputs", "conditions", "mappings"}
	// hotReleases dates the versions of HOT that also go by a name.
	hotReleases = map[string]string{
		"newton": "2016-10-14", "ocata": "2017-02-24", "pike": "2017-09-01", "queens": "2018-03-02",
		"rocky": "2018-08-31", "wallaby": "2021-04-16",
	}
)

// format is the version line of the output, which decides how its keys are spelled.
type format struct{ versionKey, version string }

func (f format) hot() bool { return f.versionKey == hotVersion }

// key spells a key of one word.
func (f format) key(capitalised string) string {
	if f.hot() {
		return strings.ToLower(capitalised)
	}
	return capitalised
}

func (f format) parameterReference(name string) *value.Value {
	if f.hot() {
		return value.Pair("get_param", value.Str(name))
	}
	return value.Pair("Ref", value.Str(name))
}

func dated(version string) string {
	if date, ok := hotReleases[version]; ok {
		return date
	}
	return version
}

// formatOf gives templates of merge.py's day its fixed version, and others the
// latest of their own. Templates of different formats are an error.
func formatOf(inputs []input, hot bool) (format, error) {
	var f format
	var errs []error
	var decided string
	if hot {
		f.versionKey, decided = hotVersion, "--hot is given"
	}
	for _, in := range inputs {
		for _, key := range versionKeys {
			version := in.doc.Get(key)
			switch {
			case version == nil || key == legacyVersion && !f.hot():
			case f.versionKey != "" && f.versionKey != key:
				errs = append(errs, fmt.Errorf("%s has %s, but %s; merge templates of one format", in.path, key, decided))
			case f.versionKey == "" || dated(version.Text) > dated(f.version):
				f, decided = format{key, version.Text}, in.path+" has "+key
			}
		}
	}
	spelledAsHOT := func(in input) bool {
		return slices.ContainsFunc(namedSections, func(key string) bool { return in.doc.Get(key) != nil })
	}
	if i := slices.IndexFunc(inputs, spelledAsHOT); f.versionKey == "" && i >= 0 {
		f.versionKey, decided = hotVersion, inputs[i].path+" is HOT"
	}
	switch {
	case len(errs) > 0:
		return f, errors.Join(errs...)
	case f.versionKey == "":
		f, decided = format{legacyVersion, "2012-12-12"}, "no template is HOT"
	case f.hot() && dated(f.version) <= lastLegacyHOT:
		f.version = "2013-05-23"
	}
	for _, in := range inputs {
		for _, key := range in.doc.Keys {
			lower := strings.ToLower(key)
			if !slices.Contains(namedSections, lower) {
				continue
			}
			if want := f.key(strings.ToUpper(lower[:1]) + lower[1:]); key != want {
				errs = append(errs, fmt.Errorf("%s has a section %s, but %s, which calls for %s; merge templates of one format", in.path, key, decided, want))
			}
		}
	}
	return f, errors.Join(errs...)
}
