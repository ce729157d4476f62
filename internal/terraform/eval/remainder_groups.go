package eval

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/write"
)

// awaitedGroup is a long list of instances for which blocks of the remainder wait. They all name its one piece.
type awaitedGroup struct {
	// helpers lists the members that may yet go along.
	helpers []*instance
	// pulls is what the keeper's count was when those were last looked at.
	pulls int
}

// waitsForAll is waits for the depends_on of a block, which may name a large module.
func (k *keeper) waitsForAll(lists []*value.Value) write.Code {
	var notes write.Code
	for _, list := range lists {
		if len(list.Uses) < graph.LeastGroup {
			notes = notes.With(k.waits(list.Uses))
			continue
		}
		for _, part := range k.groups.of(list.Uses) {
			notes = notes.With(k.waitsForGroup(part.Group))
		}
	}
	return notes
}

func (k *keeper) waitsForGroup(group graph.Group) write.Code {
	awaited := k.awaited[group.Name]
	if awaited == nil {
		awaited = k.addGroup(group)
	}
	// A helper goes along once nothing in a stack needs it, which only another pull can bring about.
	if awaited.pulls != k.pulls {
		awaited.pulls = k.pulls
		for _, helper := range awaited.helpers {
			if k.goesAlong(helper) {
				k.instancePiece(helper)
			}
		}
	}
	return write.Of(graph.Waits, group.Name.String())
}

func (k *keeper) addGroup(group graph.Group) *awaitedGroup {
	awaited := &awaitedGroup{pulls: k.pulls}
	k.awaited[group.Name] = awaited
	members := slices.DeleteFunc(slices.Clone(group.Members), func(address addr.Instance) bool { return k.managed[address] == nil })
	uses := make([]value.Use, len(members))
	for i, address := range members {
		uses[i].Address = address
		if in := k.managed[address]; in.facts.helper || in.onlyPacks() {
			awaited.helpers = append(awaited.helpers, in)
		}
	}
	code := k.waits(uses)
	k.add(&graph.Piece{Kind: graph.GroupPiece, Address: group.Name.String()}, func() write.Code { return code })
	return awaited
}
