// Package plan reads Terraform plans. A plan is a witness for a graph that was
// evaluated from source or, where there is no source, gives the graph itself.
package plan

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/textfile"
)

// Plan is one plan. It holds secrets in plain text.
type Plan struct {
	// Variables holds the values of root variables, by name.
	Variables map[string]*value.Value
	// Data holds a Map of the known attributes of each data source, by instance
	// address. What is under a sensitive mask is flagged graph.Secret.
	Data map[string]*value.Value

	// Source holds the Terraform files of a saved plan, and is nil for JSON. Modules
	// that are not local lie where terraform.Installed finds them.
	Source fs.FS
	// Root is the root module's folder in Source: ".", unless a module lies above it.
	Root string
	// Workspace is the workspace of a saved plan. JSON does not name one.
	Workspace string

	name   string
	limits limits.Limits
	// managed holds the instances that exist once the plan is applied.
	managed []*planned
	// deleted lists the instances that it destroys.
	deleted []string
	// partial is set if Terraform was told to plan only some resources, or deferred some.
	partial bool
	config  *configuration
	outputs map[string]change
}

// planned is one resource instance. Its values are decoded when they are needed.
type planned struct {
	address    addr.Instance
	module     addr.Module
	kind, name string
	// key is the instance key as JSON, or empty.
	key      json.RawMessage
	provider string
	change
}

// live reports whether the instance exists already.
func (in *planned) live() bool { return len(in.Before) > 0 && in.Before[0] == '{' }

const makeOne = "make one with `terraform plan -out tfplan && terraform show -json tfplan > plan.json`"

// Read reads a saved plan, or the output of `terraform show -json` for one. Either
// may be gzipped; the JSON may be UTF-16, and have other lines around it. Errors
// start with name, and quote no value.
func Read(data []byte, name string, l limits.Limits) (*Plan, error) {
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		// Measuring first costs no memory, where a growing buffer would take twice the limit.
		size, err := gunzip(io.Discard, data, l.PlanBytes+1)
		if err != nil {
			return nil, fmt.Errorf("%s is a truncated or damaged gzip file (%w); copy it again", name, err)
		}
		if size > l.PlanBytes {
			return nil, limits.Exceeded(limits.PlanBytes, l.PlanBytes, name)
		}
		whole := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		_, _ = gunzip(whole, data, size) // it has succeeded once
		data = whole.Bytes()
	}
	if len(data) > l.PlanBytes {
		return nil, limits.Exceeded(limits.PlanBytes, l.PlanBytes, name)
	}
	p := &Plan{Variables: map[string]*value.Value{}, Data: map[string]*value.Value{}, name: name, limits: l, config: &configuration{}}
	var err error
	if bytes.HasPrefix(data, []byte("PK")) {
		err = p.readSaved(data)
	} else {
		err = p.readShown(textfile.Clean(data))
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func gunzip(to io.Writer, data []byte, most int) (int, error) {
	zipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return 0, err
	}
	n, err := io.Copy(to, io.LimitReader(zipped, int64(most)))
	return int(n), err
}

// addData records what is known of a data source.
func (p *Plan) addData(address string, attributes *value.Value) {
	known := map[string]*value.Value{}
	for name, v := range attributes.All() {
		if v.Known() {
			known[name] = v
		}
	}
	p.Data[address] = value.NewMap(known)
}
