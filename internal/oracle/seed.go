package oracle

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// subjectPrefix starts the name of each block of a seed that is under test.
const subjectPrefix = "it"

// neededMark, in a comment on its first line, keeps an optional argument in every
// variant as it is written. The schema does not say which of them the provider insists on.
const neededMark = "# needed"

// Seed is the Terraform from which a type's variants are made.
type Seed struct {
	Type string
	Hash string
	// subjects are the blocks under test. A type has several if its arguments exclude each other.
	subjects []*Node
	// support holds every other block by its address.
	support map[string]supportBlock
}

type supportBlock struct {
	text string
	uses []string
}

// Node is a block of a subject, or one of its arguments.
type Node struct {
	Name string
	// Expression is an argument's source. It is empty for a block, which has Children.
	Expression string
	Children   []*Node
	Needed     bool
	// Original is the Expression before a variant changed it, and Varied is set if one
	// did. An argument that a variant added has no Original.
	Original string
	Varied   bool
	uses     []string
}

// Seed reads a type's seed. Its own blocks take the place of those of the support file.
func (f Folder) Seed(resourceType string) (*Seed, error) {
	s := &Seed{Type: resourceType, support: map[string]supportBlock{}}
	for _, name := range []string{SupportFile, resourceType + ".tf"} {
		source, err := os.ReadFile(filepath.Join(string(f), name))
		if err != nil {
			return nil, err
		}
		file, faults := hclsyntax.ParseConfig(source, name, hcl.InitialPos)
		if faults.HasErrors() {
			return nil, faults
		}
		s.Hash = fmt.Sprintf("%.6x", sha256.Sum256(source))
		for _, block := range file.Body.(*hclsyntax.Body).Blocks {
			s.add(block, source)
		}
	}
	if s.subjects == nil {
		return nil, fmt.Errorf("%s.tf has no resource of that type whose name starts with %q", resourceType, subjectPrefix)
	}
	return s, nil
}

func (s *Seed) add(block *hclsyntax.Block, source []byte) {
	address := strings.Join(block.Labels, ".")
	if block.Type == "resource" && strings.HasPrefix(address, s.Type+"."+subjectPrefix) {
		subject := blockNode(block, source)
		subject.Name = block.Labels[1]
		subject.uses = usesOf(block.Body)
		s.subjects = append(s.subjects, subject)
		return
	}
	if block.Type == "locals" {
		for name, attribute := range block.Body.Attributes {
			text := "locals {\n  " + string(attribute.SrcRange.SliceBytes(source)) + "\n}"
			s.support["local."+name] = supportBlock{text: text, uses: usesOf(attribute)}
		}
		return
	}
	if block.Type == "data" {
		address = "data." + address
	}
	s.support[address] = supportBlock{text: string(block.Range().SliceBytes(source)), uses: usesOf(block.Body)}
}

func blockNode(block *hclsyntax.Block, source []byte) *Node {
	n := &Node{Name: block.Type, Needed: isNeeded(block.TypeRange, source)}
	for _, name := range slices.Sorted(maps.Keys(block.Body.Attributes)) {
		attribute := block.Body.Attributes[name]
		n.Children = append(n.Children, &Node{
			Name:       name,
			Expression: string(attribute.Expr.Range().SliceBytes(source)),
			Needed:     isNeeded(attribute.SrcRange, source),
		})
	}
	for _, inner := range block.Body.Blocks {
		n.Children = append(n.Children, blockNode(inner, source))
	}
	return n
}

func isNeeded(at hcl.Range, source []byte) bool {
	line, _, _ := strings.Cut(string(source[at.Start.Byte:]), "\n")
	return strings.Contains(line, neededMark)
}

// usesOf lists the addresses that something refers to.
func usesOf(node hclsyntax.Node) []string {
	var uses []string
	_ = hclsyntax.VisitAll(node, func(n hclsyntax.Node) hcl.Diagnostics { // the visitor finds no faults
		reference, ok := n.(*hclsyntax.ScopeTraversalExpr)
		if !ok {
			return nil
		}
		address := reference.Traversal.RootName()
		for _, step := range reference.Traversal[1:] {
			if attribute, ok := step.(hcl.TraverseAttr); ok {
				address += "." + attribute.Name
				uses = append(uses, address)
			}
		}
		return nil
	})
	return uses
}

func (n *Node) isBlock() bool { return n.Expression == "" }

// copyWith copies a tree. change gives the children that each block has in the copy,
// from copies of its own; path holds the names of the blocks that lead there.
func (n *Node) copyWith(path []string, change func(path []string, children []*Node) []*Node) *Node {
	copied := *n
	copied.Children = nil
	for _, child := range n.Children {
		copied.Children = append(copied.Children, child.copyWith(append(slices.Clip(path), child.Name), change))
	}
	if n.isBlock() {
		copied.Children = change(path, copied.Children)
	}
	return &copied
}
