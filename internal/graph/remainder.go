package graph

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/codec"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Remainder is what a root may keep in Terraform, as source with holes. The linker
// picks the pieces that are needed, and says what fills the holes.
type Remainder struct {
	// Wraps is set if nested templates hold what they can, and Keeps if Terraform roots of their own hold the rest.
	Wraps, Keeps bool
	// Refused says, by a piece's address, why no nested template can hold it.
	Refused map[string]string
	// Pieces are in the order of their addresses.
	Pieces []*Piece
	// Sources gives the instance behind each parameter that Terraform could supply, by the
	// start of the parameter's address: data.aws_ami.base for data.aws_ami.base.id.
	Sources map[string]string
	// Secrets lists those of the keys that are secret.
	Secrets []string
	// Files holds what the pieces read, by its path in the remainder's folder.
	Files []Asset
	// Executables lists those of them that are executable in the source.
	Executables []string
	// Backend is the root's backend block without its credentials, and Lock its lock file. Both may be empty.
	Backend, Lock string
	// Destinations is where the user has said that its providers work, in the order of their names.
	Destinations []Destination
}

// Destination is the region and the account of a provider's default configuration. Either may be empty.
type Destination struct {
	Provider, Region, AccountID string
}

// Piece is one block, or one local value, of a remainder.
type Piece struct {
	Kind PieceKind
	// Address is what it stands for in the source, and how other pieces name it.
	Address string
	// Type is that of a resource or data source, or the local name of a provider.
	Type string
	// Owner is the instance that a ValuePiece is computed for, or whose provisioners a ResourcePiece runs.
	Owner string
	// Chosen is set if --leave names it.
	Chosen bool
	// Supplies is set for a data source that answers for the stacks too.
	Supplies bool
	// Code is an expression, or the body of a block.
	Code []Token
	// Default is that of a variable, or nil. Secret is set for a variable or an output.
	Default *value.Value
	Secret  bool
	// TakesList is set for a variable that is a list, and none of the root's own: another root's output, say.
	TakesList bool
	// Description is that of a variable or an output.
	Description string
	Pos         diag.Pos
}

// PieceKind says what a Piece is.
type PieceKind uint8

// The kinds. Those up to OutputPiece are always kept, and the others only if something needs them.
const (
	ResourcePiece PieceKind = iota
	// CallPiece is a module call that stays whole.
	CallPiece
	// OutputPiece is an output of the root.
	OutputPiece
	// ValuePiece is a value that Terraform computes for a stack. Its Address is that of the parameter.
	ValuePiece
	LocalPiece
	DataPiece
	EphemeralPiece
	// VariablePiece has the type as its Code.
	VariablePiece
	ProviderPiece
	// RequirementPiece has a provider's source and versions as its Code.
	RequirementPiece
	// GroupPiece is never written. It Waits for the members of a Group, and what waits for it waits for those.
	GroupPiece
)

// Token is a part of a Piece's code.
type Token struct {
	Kind TokenKind
	Text string
	// Path leads into the piece or instance that Text names.
	Path []string
}

// TokenKind says what a Token's Text is.
type TokenKind uint8

// The kinds. Only the first three are written; the others are notes about the code.
const (
	// Source is Terraform source.
	Source TokenKind = iota
	// OfPiece refers to another piece, and to one attribute of it at most.
	OfPiece
	// OfStack reads an attribute of an instance that a stack holds.
	OfStack
	// Waits names an instance or a piece that must exist first.
	Waits
	// Needs names a piece that must be in the same root.
	Needs
	// ReadsFile names one of the remainder's Files.
	ReadsFile
	// UsesWhole names an instance of which all attributes are needed, which no stack can give.
	UsesWhole
	// MayBeNull is set if the value may be null, which no parameter can be.
	MayBeNull
	// Impure is set if it is another on each run.
	Impure
	// Fault says why the code cannot be applied, and Doubt why it may give another result than the source.
	Fault
	Doubt
)

// ProvisionersOf returns the Address of the piece that runs an instance's provisioners.
func ProvisionersOf(instance string) string { return instance + "#provisioners" }

// ComputedSuffix ends the Address of a ValuePiece, after the path of its argument.
const ComputedSuffix = "#value"

// variableSuffix keeps the Address of a variable apart from that of a local which reads it.
const variableSuffix = "#variable"

// VariableFor returns the Address of the VariablePiece for a parameter.
func VariableFor(parameter string) string { return parameter + variableSuffix }

// Parameter undoes VariableFor.
func (p *Piece) Parameter() string { return strings.TrimSuffix(p.Address, variableSuffix) }

// Has returns the first token of a kind, or nil.
func (p *Piece) Has(kind TokenKind) *Token {
	for i := range p.Code {
		if p.Code[i].Kind == kind {
			return &p.Code[i]
		}
	}
	return nil
}

// IsKept reports whether Terraform roots are written. The remainder may be nil.
func (r *Remainder) IsKept() bool { return r != nil && r.Keeps }

// MayAnswer reports whether a data source can be left to Terraform. The remainder may be nil.
func (r *Remainder) MayAnswer(address string) bool {
	return r != nil && (r.Keeps || r.Refused[address] == "")
}

// All returns the pieces. The remainder may be nil.
func (r *Remainder) All() []*Piece {
	if r == nil {
		return nil
	}
	return r.Pieces
}

// SourceOf returns the entry of Sources that a parameter's address lies within. The remainder may be nil.
func (r *Remainder) SourceOf(parameter string) (instance string, ok bool) {
	if r == nil {
		return "", false
	}
	for ; parameter != ""; parameter = addr.Parent(parameter) {
		if instance, ok := r.Sources[parameter]; ok {
			return instance, true
		}
	}
	return "", false
}

// wantForRemainder tells instances which of their attributes the remainder reads.
func (all directory) wantForRemainder(r *Remainder) {
	for _, piece := range r.Pieces {
		for _, token := range piece.Code {
			if token.Kind != OfStack {
				continue
			}
			if resource := all[addr.ParseInstance(token.Text)]; resource != nil {
				resource.want(token.Path[0])
			}
		}
	}
}

func (c coder) remainder(r *Remainder) {
	codec.Each(c.Codec, &r.Pieces, func(p **Piece) { codec.Optional(c.Codec, p, c.piece) })
	codec.Entries(c.Codec, &r.Sources, c.Text)
	codec.Entries(c.Codec, &r.Refused, c.Text)
	c.Bool(&r.Wraps)
	c.Bool(&r.Keeps)
	codec.Each(c.Codec, &r.Secrets, c.Text)
	codec.Each(c.Codec, &r.Files, c.asset)
	codec.Each(c.Codec, &r.Executables, c.Text)
	c.Texts(&r.Backend, &r.Lock)
	codec.Each(c.Codec, &r.Destinations, func(d *Destination) { c.Texts(&d.Provider, &d.Region, &d.AccountID) })
}

func (c coder) piece(p *Piece) {
	codec.Uint(c.Codec, &p.Kind)
	c.Texts(&p.Address, &p.Type, &p.Owner, &p.Description)
	codec.Each(c.Codec, &p.Code, c.token)
	c.values.Value(&p.Default)
	c.Bool(&p.Secret)
	c.Bool(&p.Supplies)
	c.Bool(&p.Chosen)
	c.Bool(&p.TakesList)
	p.Pos.Fields(c.Codec)
}

func (c coder) token(t *Token) {
	codec.Uint(c.Codec, &t.Kind)
	c.Text(&t.Text)
	codec.Each(c.Codec, &t.Path, c.Text)
}

// Hole spells what a token reads, as a parameter's address does: aws_vpc.main.id.
func (t Token) Hole() string { return addr.JoinPath(t.Text, t.Path...) }
