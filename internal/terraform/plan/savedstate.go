package plan

import (
	"errors"

	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/plan/jsonvalue"
)

// stateVersion is the version of state files since Terraform 0.12.
const stateVersion = 4

type savedState struct {
	Version   int
	Resources []struct {
		identity
		Module    string
		Instances []savedInstance
	}
}

type savedInstance struct {
	Key        jsontext.Value `json:"index_key"`
	Attributes jsontext.Value
	// Sensitive lists paths, each a list of steps such as {"type": "get_attr", "value": "password"}.
	Sensitive jsontext.Value `json:"sensitive_attributes"`
}

// readState takes the answers of data sources from the state that the plan started from.
func (p *Plan) readState(data []byte) error {
	if err := p.Limits.CheckJSON(data, p.Name); err != nil {
		return err
	}
	var state savedState
	if jsonv1.Unmarshal(data, &state) != nil || state.Version != stateVersion {
		return errors.New("its tfstate member is not a state of version 4")
	}
	for _, r := range state.Resources {
		if r.Mode != tfjson.DataResourceMode {
			continue
		}
		for _, in := range r.Instances {
			address := r.addressIn(addr.ParseModule(r.Module), keyOf(in.Key))
			p.addData(address.String(), in.attributes())
		}
	}
	return nil
}

// attributes decodes them. One that has a sensitive part is secret as a whole.
func (in savedInstance) attributes() *value.Value {
	attributes := jsonvalue.Parse(in.Attributes).MapItems(func(_ int, v *value.Value) *value.Value { return withoutType(v) })
	for _, path := range jsonvalue.Parse(in.Sensitive).Elements() {
		steps := path.Elements()
		if len(steps) == 0 {
			attributes = AllSecret(attributes)
			continue
		}
		name := steps[0].TextAt("value")
		if v := attributes.Get(name); v != nil {
			attributes = attributes.Set(name, AllSecret(v))
		}
	}
	return attributes
}

// withoutType unwraps an attribute of no fixed type, which a state holds
// as {"type": "string", "value": "a"}.
func withoutType(v *value.Value) *value.Value {
	ty := v.Get("type")
	inner := v.Get("value")
	if ty == nil || inner == nil || len(v.Items) != 2 {
		return v
	}
	if ty.Kind == value.List || ty.Text == "string" || ty.Text == "number" || ty.Text == "bool" {
		return inner
	}
	return v
}
