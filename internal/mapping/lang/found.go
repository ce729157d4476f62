package lang

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// The properties of a look-up that give, by the name of an attribute, the path at which it is found.
const (
	readProperty      = "Read"
	readListsProperty = "ReadLists"
)

// found reads what a look-up finds at a path. An answer may be only so long, so the
// look-up is asked for no more than the paths that are read in this way.
func found(c *Context, path *value.Value) *value.Value { return c.ask(readProperty, path) }

func foundList(c *Context, path *value.Value) *value.Value {
	joined := c.ask(readListsProperty, path)
	return value.NewCall(value.OpSplit, value.Str(","), joined).Typed(cty.List(cty.String))
}

func (c *Context) ask(property string, path *value.Value) *value.Value {
	if path.Kind != value.String {
		return value.NewOpaque("the path of what a look-up finds must be known text", path)
	}
	name := attributeFor(path.Text)
	c.Asked = c.Asked.Set(property, c.Asked.Get(property).Set(name, path))
	return c.Native("", name)
}

var notAlphanumeric = regexp.MustCompile(`[^A-Za-z0-9]`)

// attributeFor names the attribute that gives a path: VpcId for VpcId, and for any path that is
// more than a name, its first letters and a digest.
func attributeFor(path string) string {
	const mostLetters = 32
	const digestBytes = 3
	letters := notAlphanumeric.ReplaceAllString(path, "")
	if letters == path {
		return path
	}
	sum := sha256.Sum256([]byte(path))
	return letters[:min(len(letters), mostLetters)] + hex.EncodeToString(sum[:digestBytes])
}

// onlyInGo matches what Python's regular expressions lack, or read otherwise than Terraform's:
// [[:alpha:]], {,3}, \pL, \Q, \z, \x{41}, (?<name>x), (?U), and flags after the start.
var onlyInGo = regexp.MustCompile(`\[:|\{,|\\[pPQzC]|\\x\{|\(\?<|\(\?[a-z-]*U|.\(\?[a-z-]+\)|^\(\?[a-z]*-[a-z]+\)`)

// pattern passes on a regular expression that means to the helper function what it does to Terraform.
func pattern(c *Context, v *value.Value) *value.Value {
	known, ok := c.Known(v)
	if !ok {
		return value.NewOpaque("a regular expression must be known before deployment", v)
	}
	if part := onlyInGo.FindString(known.Text); part != "" {
		return value.NewOpaque("the helper function's regular expressions do not have Terraform's " + part)
	}
	return known
}
