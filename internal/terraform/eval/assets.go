package eval

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

const (
	// assetDigestBytes is how much of a file's hash goes into its published name.
	assetDigestBytes = 10
	// hashedBytesPerStep is how much of a file counts as one step of evaluation.
	hashedBytesPerStep = 64
	// assetCopies is how many times an asset is in memory, with the artifact that holds it.
	assetCopies = 3
	// inlineBytes is the size up to which a rule gets a file's content.
	inlineBytes = 16 << 10
)

// assets gathers the files that are published beside the templates.
type assets struct {
	evaluator *expr.Evaluator
	checkout  *checkout
	files     *rootFiles
	// built holds what Terraform would write as it runs, by its path in the repository.
	built map[string][]byte
	// orders holds the paths of the files that would tell a script to make one of those.
	orders map[string]bool
	// published holds the assets by their paths beside the templates.
	published map[string][]byte
}

func newAssets(e *expr.Evaluator, c *checkout) assets {
	return assets{
		evaluator: e,
		checkout:  c,
		files:     c.files,
		built:     map[string][]byte{},
		orders:    map[string]bool{},
		published: map[string][]byte{},
	}
}

func (a *assets) addBuilt(name string, data []byte) { a.built[a.files.Locate(name)] = data }

// publish takes the local file that an argument names, and returns its new path.
func (a *assets) publish(argument *value.Value) *value.Value {
	name, ok := a.evaluator.Known(a.checkout.forFiles(a.evaluator, argument))
	if !ok || !name.Scalar() {
		return expr.Unknown("packaging a file", argument).Typed(cty.EmptyObject)
	}
	data, err := a.read(name.Text)
	if err != nil {
		reason := fmt.Sprintf("the file %s cannot be packaged (%v); build and commit it, or upload it and name the bucket instead", a.files.Locate(name.Text), err)
		return value.NewOpaque(reason, argument).Typed(cty.EmptyObject)
	}
	digest := sha256.Sum256(data)
	a.evaluator.Spend(len(data) / hashedBytesPerStep)
	published := fmt.Sprintf("assets/%x%s", digest[:assetDigestBytes], path.Ext(name.Text))
	if a.published[published] == nil {
		a.evaluator.Keep(assetCopies * len(data))
	}
	a.published[published] = data
	return value.Str(published).With(value.Packaged).DerivedFrom(name)
}

// describe is publish for a rule that may put the content itself into the template.
func (a *assets) describe(argument *value.Value) *value.Value {
	if argument.Empty() {
		return value.Nil
	}
	published := a.publish(argument)
	if !published.Is(value.Packaged) {
		return published
	}
	data := a.published[published.Text]
	file := map[string]*value.Value{
		"path":   published,
		"size":   value.Int(len(data)),
		"sha256": value.Str(fmt.Sprintf("%x", sha256.Sum256(data))),
	}
	if len(data) <= inlineBytes {
		file["base64"] = value.Str(base64.StdEncoding.EncodeToString(data))
	}
	return value.NewMap(file)
}

func (a *assets) read(name string) ([]byte, error) {
	if data, ok := a.built[a.files.Locate(name)]; ok {
		return data, nil
	}
	return a.files.ReadFile(name)
}

// list returns the assets in the order of their names.
func (a *assets) list() []graph.Asset {
	var list []graph.Asset
	for _, name := range slices.Sorted(maps.Keys(a.published)) {
		list = append(list, graph.Asset{Name: name, Data: a.published[name]})
	}
	return list
}
