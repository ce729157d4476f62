package value

import "github.com/zclconf/go-cty/cty"

// Value is a Terraform value as far as it is known before deployment. Values
// are immutable and freely shared; make them with this package's constructors.
//
// A run makes millions of values, so all kinds share three fields for their content:
//
//	Kind    Text                    Keys               Items
//	Bool    "true" or "false"
//	Number  its exact decimal form
//	String  the text
//	List                                               the elements
//	Map                             the sorted keys    the entry for each key
//	Ref     see Instance            an attribute path
//	Param   its Terraform address   see Prefix         see Default
//	Pseudo  its name, as Region                        see Default
//	Concat                                             the parts
//	Call    see IsCall                                 the operation's items
//	Opaque  the reason
//	Native  a name in the template  an attribute path
type Value struct {
	Kind  Kind
	depth uint8
	Flags Flags
	// size is the part of Size that the Keys and Items take.
	size  uint32
	Text  string
	Items []*Value
	Keys  []string
	// Type is what the Kind does not tell of the type, and may be unset. See TypeOf.
	Type cty.Type
	// Uses lists the instances that the value was read from, apart from those
	// that its Items list.
	Uses []Use
	// Object gives the attributes of a Lazy value.
	Object Object
	Origin *Origin
	Note   *Note
}

// Kind says what a Value is, and so which of its fields have meaning.
type Kind uint8

// The order matters: the kinds before List hold no other value, and those after Lazy
// are Pending. The numbers are also stored in artifacts.
const (
	// Null is no value. Type may say of which type.
	Null Kind = iota
	// Bool is known to be true or false.
	Bool
	// Number is a known number.
	Number
	// String is known text.
	String
	// List has a known number of elements, unless it is Unordered. Type is a list
	// or set type, or unset for a tuple.
	List
	// Map has known keys. Type is a map type, or unset for an object.
	Map
	// Lazy is a resource, a module or the like, whose attributes are computed when they are read.
	Lazy
	// Ref is what the cloud will give for an attribute of a resource instance: aws_vpc.main.id.
	Ref
	// Param is an input of the template: var.env, or a data source's answer.
	Param
	// Pseudo is a fact about the deployment, such as its region.
	Pseudo
	// Concat is text of which some part is not known: "${aws_s3_bucket.logs.arn}/*".
	Concat
	// Call is an operation that the deployment will apply, such as OpSplit.
	Call
	// Opaque cannot be expressed in a template. It is an error only if it reaches one.
	Opaque
	// Native refers to the template's own resource or parameter, or to an attribute of it.
	Native
)

// The names of Pseudo values.
const (
	Account   = "account"
	Region    = "region"
	Partition = "partition"
	DNSSuffix = "dns_suffix"
	// StackToken is eight hexadecimal digits that differ from stack to stack.
	StackToken = "stack_token"
	// ShortToken is four such digits, for where eight do not fit.
	ShortToken = "short_token"
	// Zones is the list of the region's availability zones. It is the only one that is not text.
	Zones = "zones"
)

// IsToken reports whether the value is made of digits of the stack's own id.
func (v *Value) IsToken() bool {
	return v.Kind == Pseudo && (v.Text == StackToken || v.Text == ShortToken)
}

// Flags is what is known of a value beyond its content.
type Flags uint16

const (
	// Secret values stay out of all that is published. Whatever holds one is secret too.
	Secret Flags = 1 << iota
	// NotNull marks a value that is not known yet, but will not be null.
	NotNull
	// NotEmpty marks a value that is not known yet, but will not be "".
	NotEmpty
	// Invalid marks an Opaque value on which Terraform itself would fail. So try()
	// passes over it, as it must not over what is merely untranslatable.
	Invalid
	// Unordered marks a List whose order and repeats depend on values not known yet.
	// Terraform sorts toset([a.dns, b.dns]) by the two names, and keeps one if they are
	// equal. Such a list can be looped over or written out, but has no first element.
	Unordered
	// ReadBack marks the unchanged argument of the instance in Uses[0].
	ReadBack
	// Defaulted marks a value that a rule wrote for an unset argument.
	Defaulted
	// Quoted marks a Param that stands inside JSON or YAML quotes.
	Quoted
	// NeedsEscape marks a Param whose value cannot stand inside quotes as it is.
	NeedsEscape
	// Packaged marks text that is the path of an Asset, relative to the template.
	Packaged
	// Verbatim marks a document, whose nulls and empty parts have meaning.
	Verbatim
	// Omissible marks a Param that may be left empty. The property that holds it is then left out.
	Omissible

	// The rest sum up all that a value holds, so that asking takes no walk.

	symbolic // is or holds something that is not known
	unbound  // is or holds something that has no default either
	used     // holds something that has Uses

	// Helpable marks an Opaque value that would be a deferred call if the user asked for helpers.
	Helpable

	// inherited are the flags that a value takes from its Items.
	inherited = Secret | symbolic | unbound | used
)

// Object gives the attributes of a Lazy value.
type Object interface {
	// Attr returns an attribute, or an Opaque value that says why it cannot.
	Attr(name string) *Value
	// Names lists the attributes in order, if the object may be used whole.
	Names() (names []string, ok bool)
}
