package handover

import (
	"fmt"
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

// instance is one Terraform instance, and whether this stack takes it over.
type instance struct {
	address   addr.Instance
	pos       diag.Pos
	taken     bool
	dependsOn []addr.Instance
}

// release is how Terraform lets go. The runbooks read its fields.
type release struct {
	// Blocks are taken over whole, and leave the source.
	Blocks []report.Block
	// Commands forget every instance that is taken over, and Partial those of them
	// whose block must stay.
	Commands, Partial []string
	// Referrers lists the blocks that stay and refer to ones that go.
	Referrers []string
}

// sourceBlock tells apart the blocks of a configuration, however often their module is called.
type sourceBlock struct {
	pos      diag.Pos
	name     string
	inModule bool
}

// sourceBlock names the block that makes an instance. A plan alone gives no places, nor
// which calls share a module, so there all blocks of one name in modules count as one.
func (in instance) sourceBlock() sourceBlock {
	if in.pos.File != "" {
		return sourceBlock{pos: in.pos}
	}
	return sourceBlock{name: in.address.Local(), inModule: !in.address.Module().IsRoot()}
}

// releaseOf works out what can leave the source. A block can only if all that it
// makes is taken over, in every call of its module.
func releaseOf(instances []instance) release {
	stays := map[sourceBlock]bool{}
	for _, in := range instances {
		if !in.taken {
			stays[in.sourceBlock()] = true
		}
	}
	r := release{Referrers: referrers(instances)}
	listed := map[addr.Instance]bool{}
	for _, in := range instances {
		if !in.taken {
			continue
		}
		command := "terraform state rm " + quote(in.address.String())
		r.Commands = append(r.Commands, command)
		switch block := in.address.Block(); {
		case stays[in.sourceBlock()]:
			r.Partial = append(r.Partial, command)
		case !listed[block]:
			listed[block] = true
			r.Blocks = append(r.Blocks, report.Block{Address: block.String(), File: in.pos.File, Line: in.pos.Line})
		}
	}
	return r
}

func referrers(instances []instance) []string {
	taken := map[addr.Instance]bool{}
	for _, in := range instances {
		taken[in.address] = in.taken
	}
	isTaken := func(address addr.Instance) bool { return taken[address] }
	var blocks []string
	for _, in := range instances {
		if !in.taken && slices.ContainsFunc(in.dependsOn, isTaken) {
			blocks = append(blocks, in.address.Block().String())
		}
	}
	slices.Sort(blocks)
	return slices.Compact(blocks)
}

const removedBlock = `
removed {
  from = %s

  lifecycle {
    destroy = false
  }
}
`

// file returns the Terraform source that takes the place of the blocks.
func (r release) file() []byte {
	source := []byte("# Makes Terraform forget what the stack has taken over. Nothing is destroyed.\n")
	for _, b := range r.Blocks {
		source = fmt.Appendf(source, removedBlock, b.Address)
	}
	return source
}
