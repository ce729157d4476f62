package eval

import (
	"bytes"
	"runtime"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"golang.org/x/sync/errgroup"
)

// pieceBytes is about how much of a large file is parsed at once.
const pieceBytes = 64 << 10

// parseInPieces parses a large file on all cores, cut after lines that hold only
// a closing brace. A cut inside a block, a heredoc or a comment makes its piece
// fail to parse. Then, or if the file is small, it returns nil.
func parseInPieces(src []byte, file string) *hclsyntax.Body {
	if len(src) < 2*pieceBytes {
		return nil
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var bodies []*hclsyntax.Body
	for at := hcl.InitialPos; at.Byte < len(src); {
		piece := src[at.Byte:]
		if cut := bytes.Index(piece[min(pieceBytes, len(piece)):], []byte("\n}\n")); cut >= 0 {
			piece = piece[:pieceBytes+cut+len("\n}\n")]
		}
		body, start := &hclsyntax.Body{}, at
		group.Go(func() error {
			parsed, diags := hclsyntax.ParseConfig(piece, file, start)
			if diags.HasErrors() {
				return diags
			}
			*body = *parsed.Body.(*hclsyntax.Body)
			return nil
		})
		bodies, at.Byte, at.Line = append(bodies, body), at.Byte+len(piece), at.Line+bytes.Count(piece, []byte{'\n'})
	}
	if group.Wait() != nil {
		return nil
	}
	whole := &hclsyntax.Body{}
	for _, body := range bodies {
		if len(body.Attributes) > 0 { // a variables file, whose repeats only one parser can see
			return nil
		}
		whole.Blocks = append(whole.Blocks, body.Blocks...)
	}
	return whole
}
