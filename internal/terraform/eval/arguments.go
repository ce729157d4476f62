package eval

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

// arguments evaluates the arguments of an instance or a provider block. It does so
// one by one, so that two resources can read each other's.
type arguments struct {
	*declaration
	address addr.Instance
	scope   *expr.Scope
	// cells has one for each of the block's Arguments.
	cells []cell
	// places says where each argument that has been evaluated is written.
	places []graph.Place
}

func newArguments(d *declaration, address addr.Instance, scope *expr.Scope) arguments {
	return arguments{declaration: d, address: address, scope: scope, cells: make([]cell, len(d.Arguments()))}
}

// arg returns a configured argument, or null.
func (a *arguments) arg(name string) *value.Value {
	i, ok := a.ArgumentIndex(name)
	if !ok {
		return value.Nil
	}
	return a.argAt(i)
}

func (a *arguments) argAt(i int) *value.Value {
	argument := &a.Arguments()[i]
	c := &a.cells[i]
	c.owner = a.address.String()
	c.name = argument.Name
	return a.module.once(c, func() *value.Value {
		return a.evaluate(*argument, a.scope, a.facts.body.Child(argument.Name), argument.Name)
	})
}

// args returns a Map of the arguments that are not null.
func (a *arguments) args() *value.Value {
	names := make([]string, 0, len(a.cells))
	values := make([]*value.Value, 0, len(a.cells))
	for i, argument := range a.Arguments() {
		if v := a.argAt(i); v.Kind != value.Null {
			names = append(names, argument.Name)
			values = append(values, v)
		}
	}
	return value.SortedMap(a.module.argumentNames.share(a.Block, names), values)
}

// evaluate evaluates the argument at path, at any depth of blocks. node is its schema, or nil.
func (a *arguments) evaluate(argument config.Argument, scope *expr.Scope, node *schema.Node, path string) *value.Value {
	e := a.module.evaluator
	e.Keep(placeBytes + len(path))
	if a.places == nil {
		a.places = make([]graph.Place, 0, len(a.cells))
	}
	a.places = append(a.places, graph.Place{Path: path, Pos: argument.Pos()})
	if argument.Attribute != nil {
		x := argument.Attribute.Expr
		v := a.module.keeper.compute(a, x, scope, e.Concrete(e.Eval(x, scope)), node, path)
		return conformer{a}.conform(v, node, path)
	}
	isMap := node != nil && node.Kind == schema.Map
	if isMap || builtin.TakesMap(a.Kind(), path) {
		note := &value.Note{Place: diag.Place{Pos: argument.Pos()}, Code: diag.Syntax}
		return value.NewOpaque(config.MapAsBlock(argument.Name)).Typed(node.Type()).Noted(note)
	}
	list := blockList{owner: a, node: node, path: path}
	return list.evaluate(argument, scope)
}

// checkOrder warns if a list whose order is not known feeds an argument that has one.
func (a *arguments) checkOrder(node *schema.Node, path string) {
	isSet := node != nil && node.Kind == schema.Set
	if isSet || !a.isManaged() {
		return
	}
	soFar := graph.Resource{Address: a.address, Pos: a.Pos(), Places: a.places}
	a.module.say(diag.Warning, diag.UnknownOrder, soFar.At(path),
		"Terraform orders these elements by values that are known only at deployment; the template keeps the order of the source. If order matters here, use a list")
}

// blockList evaluates all nested blocks of one type into a List of Maps.
type blockList struct {
	owner *arguments
	node  *schema.Node
	path  string

	items []*value.Value
	size  int
	// loopedOver holds the collections of the dynamic blocks.
	loopedOver []*value.Value
}

func (l *blockList) evaluate(argument config.Argument, scope *expr.Scope) *value.Value {
	firstPlace := len(l.owner.places)
	for _, b := range argument.Blocks {
		if b.Type != "dynamic" {
			l.add(b.Body, scope)
		} else if failed := l.addDynamic(argument.Name, b.Body, scope); failed != nil {
			return failed
		}
	}
	if len(l.items) == 0 {
		return value.Nil.ShapedBy(l.loopedOver...)
	}
	if slices.ContainsFunc(l.loopedOver, func(v *value.Value) bool { return v.Is(value.Unordered) }) {
		l.owner.checkOrder(l.node, l.path)
	}
	list := value.NewList(l.items...).ShapedBy(l.loopedOver...)
	if len(l.items) > 1 && l.node != nil && l.node.Kind == schema.Set {
		return l.merged(list, firstPlace)
	}
	return list
}

// merged returns the blocks of a set without their repeats. The places that were
// noted from firstPlace on follow the blocks to their new indexes.
func (l *blockList) merged(list *value.Value, firstPlace int) *value.Value {
	set := withoutNullsOrRepeats(list, l.node.Elem)
	if set == list {
		return list
	}
	newPaths := map[string]string{}
	for i, block := range list.Items {
		if next := len(newPaths); next < len(set.Items) && set.Items[next] == block {
			newPaths[indexed(l.path, i)] = indexed(l.path, next)
		}
	}
	places := l.owner.places[:firstPlace]
	for _, place := range l.owner.places[firstPlace:] {
		if inside, ok := strings.CutPrefix(place.Path, l.path+"["); ok {
			index, rest, _ := strings.Cut(inside, "]")
			newPath, kept := newPaths[l.path+"["+index+"]"]
			if !kept {
				continue
			}
			place.Path = newPath + rest
		}
		places = append(places, place)
	}
	l.owner.places = places
	return set
}

// addDynamic adds the blocks that a dynamic block makes. If they cannot be told, it
// returns the Opaque value that stands for the whole list.
func (l *blockList) addDynamic(name string, body *hclsyntax.Body, scope *expr.Scope) (failed *value.Value) {
	forEach := config.Expression(body, forEachArgument)
	content := config.Nested(body, "content")
	if forEach == nil || len(content) != 1 {
		return value.NewInvalid("a dynamic block needs for_each and one content block")
	}
	e := l.owner.module.evaluator
	over := e.Collection(e.Eval(forEach, scope), "a dynamic block")
	if over.Kind == value.Opaque {
		return over.Typed(cty.List(cty.EmptyObject))
	}
	iterator := name
	if x := config.Expression(body, "iterator"); x != nil {
		iterator = config.Dotted(x)
	}
	for key, item := range expr.Elements(over) {
		inner := scope.Bind(iterator, keyAndValue(key, item))
		l.owner.module.keeper.noteEach(inner, forEach, l.owner.module, scope, key)
		l.add(content[0].Body, inner)
	}
	l.loopedOver = append(l.loopedOver, over)
	return nil
}

func (l *blockList) add(body *hclsyntax.Body, scope *expr.Scope) {
	e := l.owner.module.evaluator
	held := e.Descend()
	block := l.fields(body, scope)
	e.Ascend(held, block)
	l.size += block.Size()
	e.CheckSize(l.size)
	l.items = append(l.items, block)
}

// fields evaluates the next block into a Map of its arguments that are not null.
func (l *blockList) fields(body *hclsyntax.Body, scope *expr.Scope) *value.Value {
	blockNode := l.node
	if blockNode != nil && blockNode.Kind != schema.Object {
		blockNode = blockNode.Elem
	}
	blockPath := indexed(l.path, len(l.items))
	var names []string
	var values, nulls []*value.Value
	for _, field := range config.Arguments(body) {
		v := l.owner.evaluate(field, scope, blockNode.Child(field.Name), addr.Qualify(blockPath, field.Name))
		if v.Kind == value.Null {
			nulls = append(nulls, v)
			continue
		}
		names = append(names, field.Name)
		values = append(values, v)
	}
	// Whatever decided that a field is null is still a dependency.
	return value.SortedMap(names, values).ShapedBy(nulls...)
}

// indexed returns the path of a list's element.
func indexed(path string, i int) string { return addr.JoinPath(path, strconv.Itoa(i)) }
