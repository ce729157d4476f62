package value

import (
	"fmt"
	"net"

	"github.com/apparentlymart/go-cidr/cidr"
	"github.com/zclconf/go-cty/cty"
)

// OpSubnets lists the first subnets of a network. Its items are the known number of subnets,
// the known number of host bits in each, and the network. Not every target can express it.
const OpSubnets = "subnets"

// MaxSubnets is the most that one OpSubnets lists.
const MaxSubnets = 256

// computeSubnets applies OpSubnets to a known network.
func computeSubnets(items []*Value) *Value {
	count, _ := items[0].AsInt()
	hostBits, _ := items[1].AsInt()
	_, network, err := net.ParseCIDR(items[2].Text)
	if err != nil {
		return NewInvalid(fmt.Sprintf("%s is no network in CIDR notation", items[2]))
	}
	length, addressBits := network.Mask.Size()
	newBits := addressBits - hostBits - length
	subnets := make([]string, count)
	for i := range subnets {
		subnet, err := cidr.Subnet(network, max(newBits, 0), i)
		if err != nil || newBits < 0 {
			return NewInvalid(fmt.Sprintf("%s has no room for %d subnets with %d host bits", network, count, hostBits))
		}
		subnets[i] = subnet.String()
	}
	return Strings(subnets).Typed(cty.List(cty.String)).computedFrom(items)
}
