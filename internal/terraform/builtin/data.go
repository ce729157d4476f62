package builtin

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

func nullDataSource(in Instance) *value.Value { return value.Pair("outputs", in.Arg("inputs")) }

// templateFile renders a template. The provider passes every variable as text.
func templateFile(in Instance) *value.Value {
	e := in.Evaluator()
	vars := in.Arg("vars")
	if vars.Kind == value.Null {
		vars = value.NewMap(nil)
	}
	template := in.Arg("template")
	vars = e.Convert(vars, cty.Map(cty.String))
	return value.Pair("rendered", e.Render(template, value.Str(in.Address().String()), vars))
}

// localFileAttributes gives the function of the language that computes each attribute of a local_file.
var localFileAttributes = []struct{ name, function string }{
	{"content", "file"},
	{"content_base64", "filebase64"},
	{"content_base64sha256", "filebase64sha256"},
	{"content_base64sha512", "filebase64sha512"},
	{"content_md5", "filemd5"},
	{"content_sha1", "filesha1"},
	{"content_sha256", "filesha256"},
	{"content_sha512", "filesha512"},
	{"id", "filesha1"},
}

func localFile(in Instance) *value.Value {
	filename := in.Arg("filename")
	if in.WaitsForStack() {
		return value.NewOpaque(in.Address().String()+" reads a file that exists only once Terraform has run", in.Args())
	}
	entries := map[string]*value.Value{}
	for _, attribute := range localFileAttributes {
		entries[attribute.name] = in.Evaluator().Call(attribute.function, filename)
	}
	return value.NewMap(entries)
}
