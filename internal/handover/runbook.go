package handover

import (
	"bytes"
	"cmp"
	"embed"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	text "text/template"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

//go:embed runbooks
var runbookFiles embed.FS

var runbooks = sync.OnceValue(func() *text.Template {
	return text.Must(text.New("").Funcs(text.FuncMap{
		"quote": quote, "base": path.Base, "inc": func(i int) int { return i + 1 },
		"keys": func(r Resource) string { return value.JSONText(r.keys()).Text },
	}).ParseFS(runbookFiles, "runbooks/*"))
})

// value is a parameter with its text, which is empty if the user must give it.
type val struct {
	Name, Text string
	Given      bool
}

func (k Kit) runbook(steps []step, r release, parameters map[string]*template.Parameter, large bool) []byte {
	name := strings.Trim(regexp.MustCompile(`[^A-Za-z0-9]+`).ReplaceAllString("tf-"+k.Dir, "-"), "-")
	var values []val
	for _, key := range slices.Sorted(maps.Keys(k.Values)) {
		values = append(values, val{key, parameterText(k.Values[key]), true})
	}
	absent := missing(parameters, k.Values)
	for _, key := range absent {
		values = append(values, val{Name: key})
	}
	upload := k.Packaged || k.Nested != nil || large || slices.ContainsFunc(steps, func(s step) bool { return s.Large })
	var out bytes.Buffer
	if err := runbooks().ExecuteTemplate(&out, k.Dialect.Name()+".md", map[string]any{
		"Kit": k, "Name": name[:min(len(name), 100)], "Region": cmp.Or(k.Region, "REGION"), "Steps": steps, "Values": values, "Missing": absent, "Upload": upload,
		"Blocks": r.blocks, "Commands": r.commands, "Partial": r.partial, "Referrers": r.referrers,
	}); err != nil {
		panic(err) // the templates are this package's own
	}
	return out.Bytes()
}
