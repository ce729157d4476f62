package plan

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"testing/fstest"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// savedVersion is the version of the tfplan member since Terraform 0.12, also in OpenTofu.
const savedVersion = 3

// The numbers of the protobuf fields that are read, by message.
const (
	planVersion, planVariables, planChanges, planTargets, planBackend, planErrored = 1, 2, 3, 5, 13, 20

	changeModule, changeMode, changeType, changeName, changeTextKey, changeIntKey = 1, 2, 3, 4, 5, 6 // before Terraform 1.1
	changeDeposed, changeBody, changeAddress                                      = 7, 9, 13

	bodyAction, bodyValues, bodySensitive = 1, 2, 4
	backendWorkspace                      = 3
)

// The actions that matter here.
const actionCreate, actionDelete, actionForget = 1, 5, 8

// readSaved reads the zip that `terraform plan -out` writes.
func (p *Plan) readSaved(data []byte) error {
	members, err := p.unzip(data)
	if err == nil && members["tfplan"] == nil {
		return fmt.Errorf("%s is a zip file, but not a saved plan; %s", p.name, makeOne)
	}
	if err == nil {
		err = cmp.Or(p.readSource(members), p.readState(members["tfstate"]), p.readChanges(members["tfplan"]))
	}
	var tooMuch *limits.Error
	switch {
	case errors.Is(err, errFailed):
		return p.errored()
	case err != nil && !errors.As(err, &tooMuch):
		return fmt.Errorf("%s is a truncated, damaged or unknown kind of saved plan (%w); give the output of `terraform show -json` for it, with the source", p.name, err)
	}
	return err
}

var errFailed = errors.New("the plan failed")

func (p *Plan) unzip(data []byte) (map[string][]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	members, left := map[string][]byte{}, p.limits.PlanBytes
	for _, f := range archive.File {
		if f.Name != "tfplan" && f.Name != "tfstate" && !strings.HasPrefix(f.Name, "tfconfig/") {
			continue
		}
		r, err := f.Open()
		if err != nil {
			return nil, err
		}
		content, err := io.ReadAll(io.LimitReader(r, int64(left)+1))
		if err = errors.Join(err, r.Close()); err != nil {
			return nil, err
		}
		if left -= len(content); left < 0 {
			return nil, limits.Exceeded(limits.PlanBytes, p.limits.PlanBytes, p.name)
		}
		members[f.Name] = content
	}
	return members, nil
}

// readSource puts each module back where it lay, seen from the root.
func (p *Plan) readSource(members map[string][]byte) error {
	var manifest struct{ Modules []struct{ Key, Dir string } }
	if err := json.Unmarshal(members["tfconfig/modules.json"], &manifest.Modules); err != nil {
		return errors.New("it has no list of its modules")
	}
	above := 0
	for i := range manifest.Modules {
		m := &manifest.Modules[i]
		m.Dir = path.Clean(strings.ReplaceAll(m.Dir, `\`, "/"))
		if path.IsAbs(m.Dir) || strings.Contains(m.Dir, ":") {
			m.Dir = path.Join(".terraform/elsewhere", strings.ReplaceAll(m.Dir, ":", ""))
		}
		above = max(above, strings.Count(m.Dir+"/", "../"))
	}
	// A plan does not record the names of the folders above its root.
	p.Root = path.Clean(strings.Repeat("_/", above))
	dirs := map[string]string{}
	for _, m := range manifest.Modules {
		dirs["tfconfig/m-"+m.Key+"/"] = path.Join(p.Root, m.Dir)
	}
	files := fstest.MapFS{}
	for name, content := range members {
		folder, base := path.Split(name)
		if dir, ok := dirs[folder]; ok && base != "" && fs.ValidPath(path.Join(dir, base)) {
			files[path.Join(dir, base)] = &fstest.MapFile{Data: content}
		}
	}
	installed, err := json.Marshal(manifest) // without sources: the plan was made with these very files
	files[path.Join(p.Root, ".terraform/modules/modules.json")] = &fstest.MapFile{Data: installed}
	p.Source = files
	return err
}

// readState takes the answers of data sources from the state that the plan started from.
func (p *Plan) readState(data []byte) error {
	var state struct {
		Version   int
		Resources []struct {
			identity
			Module    string
			Instances []struct {
				Key        json.RawMessage `json:"index_key"`
				Attributes json.RawMessage
				Sensitive  json.RawMessage `json:"sensitive_attributes"`
			}
		}
	}
	if err := p.limits.CheckJSON(data, p.name); err != nil {
		return err
	}
	if json.Unmarshal(data, &state) != nil || state.Version != 4 {
		return errors.New("its tfstate member is not a state of version 4")
	}
	for _, r := range state.Resources {
		if r.Mode != tfjson.DataResourceMode {
			continue
		}
		for _, in := range r.Instances {
			attributes := untyped(parseJSON(in.Attributes))
			for _, steps := range parseJSON(in.Sensitive).Elements() {
				if len(steps.Elements()) == 0 {
					attributes = allSecret(attributes)
				} else if name := steps.Items[0].TextAt("value"); attributes.Get(name) != nil {
					attributes = attributes.Set(name, allSecret(attributes.Get(name)))
				}
			}
			r.Index = in.Key
			p.addData(r.addressIn(r.Module), attributes)
		}
	}
	return nil
}

// untyped unwraps the attributes of no fixed type, which a state holds with their types.
func untyped(attributes *value.Value) *value.Value {
	return attributes.MapItems(func(_ int, v *value.Value) *value.Value {
		if ty, inner := v.Get("type"), v.Get("value"); ty != nil && inner != nil && len(v.Items) == 2 {
			if ty.Kind == value.List || ty.Text == "string" || ty.Text == "number" || ty.Text == "bool" {
				return inner
			}
		}
		return v
	})
}

func (p *Plan) readChanges(data []byte) error {
	w := &wire{}
	plan := w.message(data)
	if version := plan.number(planVersion); w.err == nil && version != savedVersion {
		return fmt.Errorf("its version is %d, and only %d is known", version, savedVersion)
	}
	if plan.number(planErrored) != 0 {
		return errFailed
	}
	p.partial = len(plan[planTargets]) > 0
	p.Workspace = w.message(plan.bytes(planBackend)).text(backendWorkspace)
	for _, data := range plan[planVariables] {
		entry := w.message(data)
		value, _ := w.dynamic(entry.bytes(2), p.limits.Nesting)
		p.Variables[entry.text(1)] = parseJSON(w.json(value))
	}
	for _, data := range plan[planChanges] {
		m := w.message(data)
		body := w.message(m.bytes(changeBody))
		action, values := body.number(bodyAction), body[bodyValues]
		if action == actionDelete || action == actionForget {
			continue
		}
		if len(values) == 0 {
			return errWire
		}
		c := resourceChange{Deposed: m.text(changeDeposed)}
		c.Address, c.Mode = savedAddress(m), tfjson.ManagedResourceMode
		if names := strings.Split(addr.WithoutKeys(c.Address), "."); len(names)%2 == 1 {
			c.Mode = tfjson.DataResourceMode
		}
		c.Type = addr.ParseInstance(c.Address).Type()
		after, mask := w.dynamic(values[len(values)-1], p.limits.Nesting)
		c.Change = change{After: w.json(after), Unknown: w.json(mask), Sensitive: w.json(w.sensitive(body[bodySensitive]))}
		if action != actionCreate {
			c.Change.Before = json.RawMessage("{}")
		}
		p.add(c)
	}
	return w.err
}

func savedAddress(m message) string {
	if address := m.text(changeAddress); address != "" {
		return address
	}
	id := identity{Type: m.text(changeType), Name: m.text(changeName)}
	if m.number(changeMode) == 1 {
		id.Mode = tfjson.DataResourceMode
	}
	address := id.addressIn(m.text(changeModule))
	if m[changeTextKey] != nil {
		return address + keySuffix(value.Str(m.text(changeTextKey)))
	} else if m[changeIntKey] != nil {
		return address + "[" + strconv.FormatUint(m.number(changeIntKey), 10) + "]"
	}
	return address
}

// sensitive returns a mask over each attribute that one of the paths starts with.
func (w *wire) sensitive(paths [][]byte) any {
	mask := map[string]bool{}
	for _, data := range paths {
		steps := w.message(data)[1]
		if len(steps) == 0 {
			return true
		}
		mask[w.message(steps[0]).text(1)] = true
	}
	return mask
}

func (w *wire) json(v any) json.RawMessage {
	text, err := json.Marshal(v)
	if err != nil {
		w.err = errWire
	}
	return text
}
