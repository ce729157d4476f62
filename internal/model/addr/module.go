package addr

import "github.com/stackferry/stackferry/internal/model/codec"

// Module is the address of a module instance, such as module.net["a"].module.subnets.
// The zero value is the root module.
type Module struct{ text string }

// ParseModule reads an address as a plan spells it.
func ParseModule(text string) Module { return Module{text} }

// String spells the address as Terraform does. The root module's is empty.
func (m Module) String() string { return m.text }

// IsRoot reports whether this is the root module.
func (m Module) IsRoot() bool { return m.text == "" }

// Call returns the address of a module block in this module.
func (m Module) Call(name string) Module { return Module{m.Qualify("module." + name)} }

// WithKey returns one instance of a call.
func (m Module) WithKey(key Key) Module { return Module{m.text + string(key)} }

// Calls lists the module blocks that lead from the root to this module, each with
// the key of its instance.
func (m Module) Calls() []Step {
	var calls []Step
	for i, step := range Steps(m.text) {
		if i%2 == 1 { // the steps between are the word "module"
			calls = append(calls, step)
		}
	}
	return calls
}

// CallPath joins the names of those blocks with dots: net.subnets. Terraform
// records the modules that it has installed under this.
func (m Module) CallPath() string {
	path := ""
	for _, call := range m.Calls() {
		path = Qualify(path, call.Name)
	}
	return path
}

// Resource returns the address of a block in this module.
func (m Module) Resource(mode Mode, resourceType, name string) Instance {
	return ParseInstance(m.Qualify(Qualify(string(mode), resourceType+"."+name)))
}

// Qualify spells the address of anything else in this module, such as output.id.
func (m Module) Qualify(name string) string { return Qualify(m.text, name) }

// Fields passes the address through an artifact.
func (m *Module) Fields(c *codec.Codec) { c.Text(&m.text) }
