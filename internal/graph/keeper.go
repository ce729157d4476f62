package graph

import "github.com/stackferry/stackferry/internal/model/value"

// Keeper is one Terraform root of a remainder, as the linker has laid it out.
type Keeper struct {
	Folder string
	// Pieces are its own, in order.
	Pieces []*Piece
	// Names gives the name that each piece has here, by its Address: db_suffix_0, without a type.
	Names map[string]string
	// Holes gives what fills each token that leads out of this root, by its Hole: a known
	// value, or a Param whose Text is the name of one of the Variables. A list's is text with commas.
	Holes     map[string]*value.Value
	Variables []Variable
	Exports   []Export
	// Members gives, by the Address of a GroupPiece, those of its members that are among the Pieces.
	// A LocalPiece with that Address, if there is one, refers to them all.
	Members map[string][]string
	// IsWrapped is set if it is a nested template, which a stack service runs.
	IsWrapped bool
	// TakesOver is set if it is to go on with the source's state. It then forgets the blocks in Forgets.
	TakesOver bool
	Forgets   []string
}

// Variable is a value that a stack or an earlier Keeper gives.
type Variable struct {
	Name, Description string
	// IsText is set if a stack gives it.
	IsText bool
	Secret bool
	// Default is the live value, or nil.
	Default *value.Value
}

// Export is an output for a stack or a later Keeper.
type Export struct {
	Name string
	// Piece is the address of one of the Keeper's, and Path leads into it as in a parameter's address: .ids[0].
	Piece, Path string
	Form        Form
}

// Form says how an Export is given.
type Form uint8

// The forms.
const (
	// AsItIs is for another Keeper.
	AsItIs Form = iota
	AsText
	// AsJoinedList is a list, with commas between its elements.
	AsJoinedList
	// AsJSON is for another nested template, to which only text can pass.
	AsJSON
)
