package remainder

import (
	"fmt"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
)

// pairWeight is about half of the memory that it takes to write one entry of a depends_on.
const pairWeight = 1100

// groupsOf lists the groups that a piece waits for.
func (l *Layout) groupsOf(p *graph.Piece) []*graph.Piece {
	var groups []*graph.Piece
	for _, token := range p.Code {
		other := l.pieces[token.Text]
		if token.Kind == graph.Waits && other != nil && other.Kind == graph.GroupPiece {
			groups = append(groups, other)
		}
	}
	return groups
}

// groupsAwaitedBy lists the groups that a keeper's pieces wait for, each once.
func (l *Layout) groupsAwaitedBy(k *keeper) []*graph.Piece {
	var groups []*graph.Piece
	seen := map[*graph.Piece]bool{}
	for _, piece := range k.sorted() {
		for _, group := range l.groupsOf(piece) {
			if !seen[group] {
				seen[group] = true
				groups = append(groups, group)
			}
		}
	}
	return groups
}

// membersWithin lists those of a group's members that a keeper holds itself.
func (l *Layout) membersWithin(k *keeper, group *graph.Piece) []*graph.Piece {
	var members []*graph.Piece
	for _, token := range group.Code {
		if member := l.pieces[token.Text]; token.Kind == graph.Waits && k.own[member] {
			members = append(members, member)
		}
	}
	return members
}

// addGroups says how the keeper's blocks wait for groups. Many resources wait through a local value
// that lists the members. Any other block names each, so past the limit it panics with a *limits.Error.
func (p *publisher) addGroups() {
	users := map[*graph.Piece][]*graph.Piece{}
	for _, piece := range p.out.Pieces {
		for _, group := range p.groupsOf(piece) {
			users[group] = append(users[group], piece)
		}
	}
	p.out.Members = map[string][]string{}
	pairs := 0
	for _, group := range p.groupsAwaitedBy(p.keeper) {
		members := p.membersWithin(p.keeper, group)
		for _, member := range members {
			p.out.Members[group.Address] = append(p.out.Members[group.Address], member.Address)
		}
		resources := slices.DeleteFunc(slices.Clone(users[group]), func(user *graph.Piece) bool { return user.Kind != graph.ResourcePiece })
		paired := len(users[group])
		if graph.IsWorthAGroup(len(resources), len(members)) && !overlap(resources, members) {
			p.out.Pieces = append(p.out.Pieces, localFor(group, members))
			paired -= len(resources)
		}
		pairs += paired * len(members)
	}
	if pairs*pairWeight > p.RootBytes {
		what := fmt.Sprintf("what stays in Terraform, with %d entries of depends_on,", pairs)
		panic(limits.Exceeded(limits.RootBytes, p.RootBytes, what))
	}
}

// overlap reports whether a user is a member too, and so would wait for itself through the group.
func overlap(users, members []*graph.Piece) bool {
	isMember := map[*graph.Piece]bool{}
	for _, member := range members {
		isMember[member] = true
	}
	return slices.ContainsFunc(users, func(user *graph.Piece) bool { return isMember[user] })
}

// localFor returns the local value that stands for some members of a group.
func localFor(group *graph.Piece, members []*graph.Piece) *graph.Piece {
	code := []graph.Token{{Text: "[\n"}}
	for _, member := range members {
		code = append(code, graph.Token{Kind: graph.OfPiece, Text: member.Address}, graph.Token{Text: ",\n"})
	}
	code = append(code, graph.Token{Text: "]"})
	return &graph.Piece{Kind: graph.LocalPiece, Address: group.Address, Code: code}
}
