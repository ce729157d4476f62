package expr

import (
	"github.com/stackferry/stackferry/internal/model/value"
)

// The rules here divide a network that is not known yet, but whose size is. A template
// says how many host bits a subnet has, where Terraform says by how much its prefix grows.

const (
	// bitsPerCut is how many bits of a subnet's number one value.OpSubnets can tell apart.
	bitsPerCut = 8
	// maxNewBits is the most that cidrsubnets lets a prefix grow by.
	maxNewBits = 32
)

// hostBits returns how many bits of a network's addresses are not in its prefix, or 0 if that is not known.
func (e *Evaluator) hostBits(network *value.Value) int {
	switch {
	case network.Kind == value.Ref && e.Cloud != nil:
		return e.Cloud.HostBits(network)
	case isSubnet(network):
		bits, _ := network.Operand().Items[1].AsInt()
		return bits
	}
	return 0
}

func isSubnet(v *value.Value) bool {
	return v.IsCall(value.OpSelect) && v.Operand().IsCall(value.OpSubnets)
}

func cidrsubnet(e *Evaluator, args []*value.Value) *value.Value {
	room := e.hostBits(args[0])
	if room == 0 {
		return nil
	}
	newBits, bitsKnown := e.Shape(args[1]).AsInt()
	number, numberKnown := e.Shape(args[2]).AsInt()
	if !bitsKnown || !numberKnown || newBits < 0 || number < 0 {
		return nil
	}
	if newBits > room || number>>newBits != 0 {
		return value.NewInvalid(e.operation("cidrsubnet()") + " fails: the network has no such subnet")
	}
	if newBits == room { // the services make no subnet of one address
		return nil
	}
	return subnet(args[0], number, room-newBits).ShapedBy(args[1:]...)
}

func cidrsubnets(e *Evaluator, args []*value.Value) *value.Value {
	room := e.hostBits(args[0])
	if room == 0 {
		return nil
	}
	return consecutiveSubnets(e, args[1:], func(newBits, number int) *value.Value {
		if newBits >= room {
			return nil
		}
		return subnet(args[0], number, room-newBits)
	})
}

// consecutiveSubnets puts each subnet at the first aligned address after the last one.
// cut gives one as cidrsubnet() would, or nil.
func consecutiveSubnets(e *Evaluator, sizes []*value.Value, cut func(newBits, number int) *value.Value) *value.Value {
	subnets := make([]*value.Value, len(sizes))
	used := 0 // in the smallest subnets that there can be
	for i, size := range sizes {
		newBits, known := e.Shape(size).AsInt()
		if !known || newBits < 1 || newBits > maxNewBits {
			return nil
		}
		span := 1 << (maxNewBits - newBits)
		number := (used + span - 1) / span
		if number>>newBits != 0 {
			return value.NewInvalid(e.operation("cidrsubnets()") + " fails: the network has no room left for a subnet")
		}
		used = (number + 1) * span
		subnets[i] = cut(newBits, number)
		if subnets[i] == nil {
			return nil
		}
	}
	return value.NewList(subnets...).Typed(textList).ShapedBy(sizes...)
}

// subnet picks one of a network's subnets that have so many host bits. One with a
// number that no single list reaches is cut out of a larger subnet.
func subnet(network *value.Value, number, hostBits int) *value.Value {
	if number >= value.MaxSubnets {
		network = subnet(network, number>>bitsPerCut, hostBits+bitsPerCut)
		number %= value.MaxSubnets
	}
	subnets := value.NewCall(value.OpSubnets, value.Int(number+1), value.Int(hostBits), network)
	return value.NewCall(value.OpSelect, value.Int(number), subnets).With(value.NotEmpty)
}
