package main

import (
	"regexp"
	"testing"

	"github.com/stackferry/stackferry/internal/model/diag"
)

func TestExplanationsNameRealFlags(t *testing.T) {
	flags := rootCommand().Flags()
	for _, entry := range diag.Entries() {
		for _, match := range regexp.MustCompile(`--([a-z-]+)`).FindAllStringSubmatch(explanation(entry), -1) {
			if flags.Lookup(match[1]) == nil {
				t.Errorf("%s names %s, which is not a flag of submit", entry.Code, match[0])
			}
		}
	}
}
