package main

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
)

const (
	pairsFile    = "tools/rulegen/pairs.txt"
	pairsHeading = "# stackferry pairs 1: a provider's type and its counterpart, or none. See go doc ./tools/rulegen."
	// unpaired marks a type that must not be paired, whatever its name suggests.
	unpaired = "none"
)

//go:embed pairs.txt
var pairsText string

func parsePairs(file, text string) (map[string]string, error) {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if lines[0] != pairsHeading {
		return nil, fmt.Errorf("%s:1: the first line must be %q", file, pairsHeading)
	}
	pairs := map[string]string{}
	for i, line := range lines[1:] {
		words := strings.Fields(line)
		if len(words) != 2 || pairs[words[0]] != "" {
			return nil, fmt.Errorf("%s:%d: write each provider type once, followed by its counterpart or none", file, i+2)
		}
		pairs[words[0]] = words[1]
	}
	return pairs, nil
}

func pair(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("pair", flag.ContinueOnError)
	file := flags.String("pairs", pairsFile, "`file` of pairs to add to")
	ros := flags.String("ros", "", "`file` of ROS resource types, as for distil")
	var tables []string
	flags.Func("table", "tab-separated `file` of pairs; may be repeated", func(file string) error {
		tables = append(tables, file)
		return nil
	})
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return errors.New("pair takes its sources as flags; see rulegen pair -h")
	}
	text, err := os.ReadFile(*file)
	if err != nil {
		return fmt.Errorf("%w; run rulegen in the repository's root, or give -pairs", err)
	}
	pairs, err := parsePairs(*file, string(text))
	if err != nil {
		return err
	}
	before := len(pairs)
	for _, table := range tables {
		if err := addTable(pairs, table); err != nil {
			return err
		}
	}
	if *ros != "" {
		if err := addROSPairs(pairs, *ros); err != nil {
			return err
		}
	}
	for _, t := range targets {
		t.addPairsByName(pairs)
	}
	lines := []string{pairsHeading}
	for _, from := range sortedKeys(pairs) {
		lines = append(lines, from+" "+pairs[from])
	}
	fmt.Fprintf(out, "%s: %d lines added\n", *file, len(pairs)-before)
	return os.WriteFile(*file, []byte(strings.Join(lines, "\n")+"\n"), 0o644)
}

// addPair keeps what is there, and skips types that the schemas lack.
func addPair(pairs map[string]string, from, to string) {
	t, err := providerTarget(from)
	if err != nil || pairs[from] != "" {
		return
	}
	if to == unpaired || t.service.Type(to) != nil {
		pairs[from] = to
	}
}

// addTable reads a table's pairs. A type that folds into another (fold:T) or
// has several counterparts (A|B) cannot be drafted, so it stays unpaired. A
// table's "none" only says that it knows no counterpart.
func addTable(pairs map[string]string, file string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		cells := strings.Split(line, "\t")
		switch to := cells[len(cells)-1]; {
		case len(cells) < 2:
			return fmt.Errorf("%s:%d: a row needs a type and its counterpart, separated by a tab", file, i+2)
		case strings.HasPrefix(to, "fold:") || strings.Contains(to, "|"):
			addPair(pairs, cells[0], unpaired)
		case to != unpaired:
			addPair(pairs, cells[0], to)
		}
	}
	return nil
}

func addROSPairs(pairs map[string]string, file string) error {
	source, err := readROSFile(file)
	if err != nil {
		return err
	}
	claims := map[string][]string{}
	for to, s := range source.Types {
		if strings.HasPrefix(to, "ALIYUN::") {
			for _, from := range s.TerraformTypes {
				claims[from] = append(claims[from], to)
			}
		}
	}
	for from, to := range claims {
		if len(to) == 1 {
			addPair(pairs, from, to[0])
		}
	}
	return nil
}

var apiVersion = regexp.MustCompile(`_v\d$`)

// addPairsByName pairs types whose service and resource names agree, where only
// one counterpart does and the arguments bear it out.
func (t *target) addPairsByName(pairs map[string]string) {
	byName := map[string][]string{}
	for _, to := range t.service.Names() {
		if !strings.HasPrefix(to, t.namespace) {
			continue
		}
		service, resource := splitType(to)
		for _, word := range append([]string{service}, t.aliases[service]...) {
			if key := fold(t.providerName + word + resource); !slices.Contains(byName[key], to) {
				byName[key] = append(byName[key], to)
			}
		}
	}
	for _, from := range t.provider.Names() {
		name := from
		if t.versioned {
			name = apiVersion.ReplaceAllString(from, "")
		}
		candidates := byName[fold(name)]
		if pairs[from] != "" || len(candidates) != 1 {
			continue
		}
		// A name is weak evidence, so a third of the arguments must match too.
		if _, b, ok := t.draftable(from, candidates[0]); ok && 3*len(b.mapped) >= b.arguments {
			pairs[from] = candidates[0]
		}
	}
}
