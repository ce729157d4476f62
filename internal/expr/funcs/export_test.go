package funcs

import "testing"

// Cases returns the expressions of a file in testdata/cases, each with its stored result.
func Cases(t *testing.T, name string) [][2]string {
	t.Helper()
	_, cases := readCases(t, name)
	pairs := make([][2]string, len(cases))
	for i, c := range cases {
		pairs[i] = [2]string{c.expr, c.want}
	}
	return pairs
}

var (
	Testdata   Files = diskFiles("testdata")
	TypeString       = typeString
)
