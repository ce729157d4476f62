package handover

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

// release is how Terraform lets go.
type release struct {
	// blocks are taken over whole, and leave the source.
	blocks []report.Block
	// commands forget every instance that is taken over, and partial those of
	// them whose block must stay.
	commands, partial []string
	// referrers lists the blocks that stay and refer to ones that go.
	referrers []string
}

// source tells apart the blocks of a configuration.
type source struct {
	pos      diag.Pos
	name     string
	inModule bool
}

// block names the block that makes an instance. A plan alone gives no places, nor
// which calls share a module, so there all blocks of one name in modules count as one.
func (in Instance) block() source {
	if in.Pos.File != "" {
		return source{pos: in.Pos}
	}
	return source{name: in.Address.Local(), inModule: !in.Address.Module().IsRoot()}
}

// releaseOf works out what can leave the source. A block can only if all that it
// makes is taken over, in every call of its module.
func releaseOf(instances []Instance) release {
	var r release
	stays, taken := map[source]bool{}, map[addr.Instance]bool{}
	for _, in := range instances {
		stays[in.block()], taken[in.Address] = stays[in.block()] || !in.Taken, in.Taken
	}
	listed := map[string]bool{}
	for _, in := range instances {
		block, command := in.Address.Block().String(), "terraform state rm "+quote(in.Address.String())
		switch {
		case !in.Taken:
			if slices.ContainsFunc(in.DependsOn, func(address addr.Instance) bool { return taken[address] }) {
				r.referrers = append(r.referrers, block)
			}
			continue
		case stays[in.block()]:
			r.partial = append(r.partial, command)
		case !listed[block]:
			listed[block], r.blocks = true, append(r.blocks, report.Block{Address: block, File: in.Pos.File, Line: in.Pos.Line})
		}
		r.commands = append(r.commands, command)
	}
	slices.Sort(r.referrers)
	r.referrers = slices.Compact(r.referrers)
	return r
}

func (r release) file() []byte {
	text := []byte("# Makes Terraform forget what the stack has taken over. Nothing is destroyed.\n")
	for _, b := range r.blocks {
		text = fmt.Appendf(text, "\nremoved {\n  from = %s\n\n  lifecycle {\n    destroy = false\n  }\n}\n", b.Address)
	}
	return text
}

// quote makes text one word for a POSIX shell.
func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
