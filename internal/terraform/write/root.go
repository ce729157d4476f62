package write

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Root returns the files of one Terraform root of a remainder, by their paths in its folder.
func Root(k *graph.Keeper, r *graph.Remainder) map[string][]byte {
	w := rootWriter{Keeper: k, pieces: map[string]*graph.Piece{}}
	for _, piece := range k.Pieces {
		w.pieces[piece.Address] = piece
	}
	files := w.filesRead(r)
	for name, code := range map[string]Code{
		"versions.tf":  w.settings(r),
		"providers.tf": w.each(w.provider, graph.ProviderPiece),
		"variables.tf": Lines(w.each(w.variable, graph.VariablePiece), w.wiredVariables()),
		"main.tf":      w.main(),
		"outputs.tf":   Lines(w.each(w.output, graph.OutputPiece), w.exports()),
		"moved.tf":     w.each(w.moved, graph.ResourcePiece, graph.CallPiece),
		"removed.tf":   w.removed(),
	} {
		if text := w.fill(code); text != "" {
			files[name] = tidy(text)
		}
	}
	if r.Lock != "" && !k.IsWrapped {
		files[".terraform.lock.hcl"] = []byte(r.Lock)
	}
	return files
}

type rootWriter struct {
	*graph.Keeper
	pieces map[string]*graph.Piece
}

func (w rootWriter) filesRead(r *graph.Remainder) map[string][]byte {
	read := map[string]bool{}
	for _, piece := range w.Pieces {
		for _, token := range piece.Code {
			if token.Kind == graph.ReadsFile {
				read[token.Text] = true
			}
		}
	}
	files := map[string][]byte{}
	for _, file := range r.Files {
		if read[file.Name] {
			files[file.Name] = file.Data
		}
	}
	return files
}

// each writes the pieces of some kinds.
func (w rootWriter) each(write func(*graph.Piece) Code, kinds ...graph.PieceKind) Code {
	var all []Code
	for _, kind := range kinds {
		for _, piece := range w.Pieces {
			if piece.Kind == kind {
				all = append(all, write(piece))
			}
		}
	}
	return Lines(all...)
}

func (w rootWriter) settings(r *graph.Remainder) Code {
	// terraform_data came with 1.4, and removed blocks with 1.7.
	version := ">= 1.4"
	if w.Forgets != nil {
		version = ">= 1.7"
	}
	body := Argument("required_version", Quoted(version))
	required := w.each(func(p *graph.Piece) Code { return Argument(p.Type, codeOf(p)) }, graph.RequirementPiece)
	if required.Tokens != nil {
		body = Lines(body, Block("required_providers", nil, required))
	}
	about := "It has no backend of the source's, as it would destroy all in that state that the stacks now make."
	if w.IsWrapped {
		about = "The stack service runs it, and keeps its state."
	}
	if w.TakesOver {
		about = "It takes the place of the source, and goes on with its state."
		body = Lines(body, Raw(r.Backend))
	}
	return Lines(Comment("This root keeps what no stack holds. Written by stackferry."), Comment(about), Block("terraform", nil, body))
}

func (w rootWriter) provider(p *graph.Piece) Code {
	return Block("provider", []string{p.Type}, codeOf(p))
}

func (w rootWriter) variable(p *graph.Piece) Code {
	body := description(p.Description)
	if w.fill(codeOf(p)) != "any" { // with that type, Terraform would read a value from its environment as HCL
		body = Lines(body, Argument("type", codeOf(p)))
	}
	if p.Default != nil {
		body = Lines(body, Argument("default", Literal(p.Default)))
	}
	return Block("variable", []string{w.Names[p.Address]}, Lines(body, sensitive(p.Secret)))
}

func (w rootWriter) wiredVariables() Code {
	var all []Code
	for _, v := range w.Variables {
		ty := "any"
		if v.IsText {
			ty = "string"
		}
		body := Lines(description(v.Description), Argument("type", Raw(ty)))
		if v.Default != nil {
			body = Lines(body, Argument("default", Literal(v.Default)))
		}
		all = append(all, Block("variable", []string{v.Name}, Lines(body, sensitive(v.Secret))))
	}
	return Lines(all...)
}

func description(text string) Code {
	if text == "" {
		return Code{}
	}
	return Argument("description", Quoted(text))
}

func sensitive(is bool) Code {
	if !is {
		return Code{}
	}
	return Argument("sensitive", Raw("true"))
}

func (w rootWriter) main() Code {
	local := func(p *graph.Piece) Code { return Argument(w.Names[p.Address], codeOf(p)) }
	var locals Code
	if body := w.each(local, graph.LocalPiece, graph.ValuePiece); body.Tokens != nil {
		locals = Block("locals", nil, body)
	}
	return Lines(locals, w.each(w.block, graph.DataPiece, graph.EphemeralPiece, graph.ResourcePiece, graph.CallPiece))
}

var blockTypes = map[graph.PieceKind]string{
	graph.ResourcePiece:  "resource",
	graph.DataPiece:      "data",
	graph.EphemeralPiece: "ephemeral",
	graph.CallPiece:      "module",
}

func (w rootWriter) block(p *graph.Piece) Code {
	labels := []string{p.Type, w.Names[p.Address]}
	if p.Kind == graph.CallPiece {
		labels = labels[1:]
	}
	about := p.Address
	if p.Owner != "" {
		about = "The provisioners of " + p.Owner
	}
	block := Block(blockTypes[p.Kind], labels, Lines(codeOf(p), w.dependsOn(p)))
	block.Tokens[0].Text = strings.TrimPrefix(block.Tokens[0].Text, "\n")
	return Lines(Raw("\n"), Comment(about+", from "+p.Pos.String()), block)
}

// dependsOn names the blocks of this root that a piece waits for, and does not refer to.
func (w rootWriter) dependsOn(p *graph.Piece) Code {
	referred := map[string]bool{p.Address: true}
	w.addReferred(p, referred)
	var names []string
	for _, token := range p.Code {
		if token.Kind != graph.Waits {
			continue
		}
		for _, address := range w.awaited(p, token.Text) {
			if !referred[address] {
				names = append(names, w.reference(w.pieces[address]))
			}
		}
	}
	if names == nil {
		return Code{}
	}
	slices.Sort(names)
	var items []Code
	for _, name := range slices.Compact(names) {
		items = append(items, Raw(name))
	}
	return Lines(Raw("\n"), Argument("depends_on", List(items)))
}

// awaited lists the pieces of this root by which one waits for an instance or a group.
func (w rootWriter) awaited(p *graph.Piece, address string) []string {
	members, isGroup := w.Members[address]
	// Whether a data source is read while planning may turn on the resources that it names itself.
	if w.pieces[address] == nil || isGroup && p.Kind != graph.ResourcePiece {
		return members
	}
	return []string{address}
}

// addReferred adds what a piece refers to, by itself or through locals.
func (w rootWriter) addReferred(p *graph.Piece, referred map[string]bool) {
	for _, token := range p.Code {
		if token.Kind != graph.OfPiece || referred[token.Text] {
			continue
		}
		referred[token.Text] = true
		if local := w.pieces[token.Text]; local != nil && local.Kind == graph.LocalPiece {
			w.addReferred(local, referred)
		}
	}
}

func (w rootWriter) output(p *graph.Piece) Code {
	body := Lines(description(p.Description), Argument("value", codeOf(p)), sensitive(p.Secret))
	return Block("output", []string{w.Names[p.Address]}, body)
}

func (w rootWriter) exports() Code {
	if w.Exports == nil {
		return Code{}
	}
	var all []Code
	if !w.IsWrapped {
		all = []Code{Raw("\n"), Comment("These are handed on at deployment. They are sensitive, as a provider may hold any value to be.")}
	}
	for _, export := range w.Exports {
		v := Along(Of(graph.OfPiece, export.Piece), export.Path)
		var check Code
		switch export.Form {
		case graph.AsText:
			v = Call("tostring", v)
		case graph.AsJSON:
			v = Call("jsonencode", v)
		case graph.AsJoinedList:
			check = joinable(v)
			v = Call("join", Quoted(","), v)
		}
		all = append(all, Block("output", []string{export.Name}, Lines(Argument("value", v), sensitive(!w.IsWrapped), check)))
	}
	return Lines(all...)
}

// joinable has Terraform refuse a list that a stack would read back as another.
func joinable(list Code) Code {
	condition := Format(`length(%s) == length(split(",", join(",", %s)))`, list, list)
	message := Quoted("A stack's parameter cannot hold a list that is empty, or that has a comma in an element.")
	return Block("precondition", nil, Lines(Argument("condition", condition), Argument("error_message", message)))
}

func (w rootWriter) moved(p *graph.Piece) Code {
	to := w.reference(p)
	if p.Owner != "" || to == p.Address || w.IsWrapped {
		return Code{}
	}
	return Block("moved", nil, Lines(Argument("from", Raw(p.Address)), Argument("to", Raw(to))))
}

func (w rootWriter) removed() Code {
	keepLive := Block("lifecycle", nil, Argument("destroy", Raw("false")))
	var all []Code
	for _, address := range w.Forgets {
		all = append(all, Block("removed", nil, Lines(Argument("from", Raw(address)), keepLive)))
	}
	return Lines(all...)
}

func codeOf(p *graph.Piece) Code { return Code{Tokens: p.Code} }

// reference returns how the root's source refers to one of its pieces.
func (w rootWriter) reference(p *graph.Piece) string {
	name := w.Names[p.Address]
	switch p.Kind {
	case graph.ResourcePiece:
		return p.Type + "." + name
	case graph.DataPiece, graph.EphemeralPiece:
		return blockTypes[p.Kind] + "." + p.Type + "." + name
	case graph.CallPiece:
		return "module." + name
	case graph.VariablePiece:
		return addr.Variable(name)
	}
	return "local." + name
}

// fill returns code as text, with its holes filled.
func (w rootWriter) fill(code Code) string {
	var text strings.Builder
	for _, token := range code.Tokens {
		switch token.Kind {
		case graph.Source:
			text.WriteString(token.Text)
		case graph.OfPiece, graph.OfStack:
			text.WriteString(w.fill(w.hole(token)))
		}
	}
	return text.String()
}

func (w rootWriter) hole(token graph.Token) Code {
	if piece := w.pieces[token.Text]; piece != nil && token.Kind == graph.OfPiece {
		code := Raw(w.reference(piece))
		for _, name := range token.Path {
			code = Attribute(code, name)
		}
		return code
	}
	filling := w.Holes[token.Hole()]
	if filling == nil { // the linker has reported it
		return Raw("null")
	}
	return Values{Leaf: variableReference, Text: Text}.Write(filling).Operand()
}

func variableReference(param *value.Value) Code {
	variable := Raw(addr.Variable(param.Text))
	if param.PendingList() {
		return Format(`compact(split(",", %s))`, variable)
	}
	return variable
}

// heredocOrGap matches a heredoc, whose lines are the user's, or an empty line at the start of a block.
var heredocOrGap = regexp.MustCompile(`(?s)<<` + heredocMark + `\n.*?` + heredocMark + `\n|\{\n\n`)

func tidy(text string) []byte {
	closed := heredocOrGap.ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '{' {
			return "{\n"
		}
		return match
	})
	return bytes.TrimLeft(hclwrite.Format([]byte(closed)), "\n")
}
