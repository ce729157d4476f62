// Package addr holds Terraform's addresses, and is the one place that knows how
// they are spelled. An address is taken apart once, where it enters the program,
// and travels as an Instance or a Module from there on.
package addr

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/codec"
)

// Mode is the kind of block that makes an instance, as its address spells it.
type Mode string

// A managed resource's address does not say its mode.
const (
	Managed   Mode = ""
	Data      Mode = "data"
	Ephemeral Mode = "ephemeral"
)

// Instance is the address of one instance of a resource or data source, such as
// module.net["a"].aws_subnet.this[0]. A block with no count or for_each has the
// address of its only instance. The zero value names nothing.
//
// Instances can be compared with ==, and can be the keys of a map.
type Instance struct {
	text string
	// typeAt and keyAt are where the type and the instance's own key start in text.
	typeAt, keyAt uint32
}

// ParseInstance reads an address. It takes any text, as addresses also come from
// users' files; what Terraform would not have written just matches no instance.
func ParseInstance(text string) Instance {
	a := Instance{text: text}
	nameAt := 0
	for at, step := range scan(text) {
		a.typeAt = uint32(nameAt)
		nameAt = at
		a.keyAt = uint32(at + len(step.Name))
	}
	return a
}

// String spells the address as Terraform does.
func (a Instance) String() string { return a.text }

// IsZero reports whether the address names nothing.
func (a Instance) IsZero() bool { return a.text == "" }

// Compare orders addresses by their text, so [10] comes before [2].
func (a Instance) Compare(b Instance) int { return strings.Compare(a.text, b.text) }

// Type returns the resource type, such as aws_subnet.
func (a Instance) Type() string {
	rest := a.text[a.typeAt:]
	return rest[:nameLength(rest)]
}

// Local returns the type and name, which is how the block's own module refers to it: aws_subnet.this.
func (a Instance) Local() string { return WithoutKeys(a.text[a.typeAt:a.keyAt]) }

// Key returns the instance's own key, which is empty without count or for_each.
func (a Instance) Key() Key { return Key(a.text[a.keyAt:]) }

// WithKey returns one instance of a block.
func (a Instance) WithKey(key Key) Instance {
	if key == "" {
		return a
	}
	return ParseInstance(a.text + string(key))
}

// Block returns the address without any key, also of its modules. All the instances
// that one block of source makes have it in common.
func (a Instance) Block() Instance { return ParseInstance(WithoutKeys(a.text)) }

// Mode returns the kind of block that makes the instance.
func (a Instance) Mode() Mode {
	_, mode := a.prefix()
	return mode
}

// Module returns the module instance that holds the instance.
func (a Instance) Module() Module {
	module, _ := a.prefix()
	return module
}

// prefix reads what stands before the type. Each call takes two steps, so an odd
// one is the mode: in module.data.aws_vpc.a, "data" is a module's name.
func (a Instance) prefix() (Module, Mode) {
	before := strings.TrimSuffix(a.text[:a.typeAt], ".")
	steps := Steps(before)
	if len(steps)%2 == 0 {
		return Module{before}, Managed
	}
	mode := steps[len(steps)-1].Name
	return Module{strings.TrimSuffix(strings.TrimSuffix(before, mode), ".")}, Mode(mode)
}

// Attribute spells a path into the instance, such as aws_lb.a.subnets[0].
func (a Instance) Attribute(path ...string) string { return JoinPath(a.text, path...) }

// MarshalText writes the address in a report.
func (a Instance) MarshalText() ([]byte, error) { return []byte(a.text), nil }

// AppendText is MarshalText without an allocation, which counts in a report of a million edges.
func (a Instance) AppendText(b []byte) ([]byte, error) { return append(b, a.text...), nil }

// UnmarshalText reads the address from a report.
func (a *Instance) UnmarshalText(text []byte) error {
	*a = ParseInstance(string(text))
	return nil
}

// Fields passes the address through an artifact with its parts, so that the next
// stage need not find them again.
func (a *Instance) Fields(c *codec.Codec) {
	c.Text(&a.text)
	codec.Uint(c, &a.typeAt)
	codec.Uint(c, &a.keyAt)
	if a.typeAt > a.keyAt || int(a.keyAt) > len(a.text) {
		*a = Instance{}
		c.Damaged()
	}
}

// ProviderOfType returns the provider that a resource type implies: aws for aws_vpc.
func ProviderOfType(resourceType string) string {
	provider, _, _ := strings.Cut(resourceType, "_")
	return provider
}
