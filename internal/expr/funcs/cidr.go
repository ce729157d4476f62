package funcs

import (
	"errors"
	"math/big"
	"net"
	"regexp"
	"strings"

	"github.com/apparentlymart/go-cidr/cidr"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

// maxNewBits is the most that cidrsubnets lets one prefix grow by.
const maxNewBits = 32

func (b Bounds) cidrFuncs() table {
	prefix := param("prefix", cty.String)
	newbits := param("newbits", cty.Number)
	return table{
		"cidrcontains": define(cty.Bool, onNetwork(cidrContains), prefix, param("contained_ip_or_prefix", cty.String)),
		"cidrhost":     define(cty.String, onNetwork(b.cidrHost), prefix, param("hostnum", cty.Number)),
		"cidrnetmask":  define(cty.String, onNetwork(cidrNetmask), prefix),
		"cidrsubnet":   define(cty.String, onNetwork(b.cidrSubnet), prefix, newbits, param("netnum", cty.Number)),
		"cidrsubnets":  defineVariadic(cty.List(cty.String), onNetwork(b.cidrSubnets), &newbits, prefix),
	}
}

var leadingZeros = regexp.MustCompile(`(^|[.:])0+([0-9a-fA-F])`)

// trimZeros lets Go parse 010.0.0.0, which Terraform reads as decimal.
func trimZeros(address string) string { return leadingZeros.ReplaceAllString(address, "$1$2") }

// networkArg reads argument i as a network.
func networkArg(args []cty.Value, i int) (*net.IPNet, error) {
	_, network, err := net.ParseCIDR(trimZeros(args[i].AsString()))
	if err != nil {
		return nil, function.NewArgErrorf(i, "a network in CIDR notation, such as 10.0.0.0/16, is required")
	}
	return network, nil
}

// onNetwork parses the first argument for impl.
func onNetwork(impl func(*net.IPNet, []cty.Value) (cty.Value, error)) implementation {
	return func(args []cty.Value) (cty.Value, error) {
		network, err := networkArg(args, 0)
		if err != nil {
			return cty.NilVal, err
		}
		return impl(network, args)
	}
}

func (b Bounds) cidrHost(network *net.IPNet, args []cty.Value) (cty.Value, error) {
	number, err := b.bigIntArg(args, 1)
	if err != nil {
		return cty.NilVal, err
	}
	ip, err := cidr.HostBig(network, number)
	if err != nil {
		return cty.NilVal, function.NewArgError(1, err)
	}
	return cty.StringVal(ip.String()), nil
}

func cidrNetmask(network *net.IPNet, _ []cty.Value) (cty.Value, error) {
	if !isIPv4(network.IP) {
		return cty.NilVal, function.NewArgErrorf(0, "only an IPv4 network has a netmask")
	}
	return cty.StringVal(net.IP(network.Mask).String()), nil
}

func (b Bounds) cidrSubnet(network *net.IPNet, args []cty.Value) (cty.Value, error) {
	newbits, err := b.intArg(args, 1)
	if err != nil {
		return cty.NilVal, err
	}
	number, err := b.bigIntArg(args, 2)
	if err != nil {
		return cty.NilVal, err
	}
	subnet, err := cidr.SubnetBig(network, newbits, number)
	if err != nil {
		return cty.NilVal, err
	}
	return cty.StringVal(subnet.String()), nil
}

// cidrSubnets puts each subnet at the first aligned address after the last one.
func (b Bounds) cidrSubnets(network *net.IPNet, args []cty.Value) (cty.Value, error) {
	if err := b.check(size{elements: float64(len(args) - 1)}); err != nil {
		return cty.NilVal, err
	}
	if len(args) > 1 && network.IP.IsUnspecified() {
		return cty.NilVal, function.NewArgErrorf(0, "Terraform cannot divide a network that starts at address zero; use cidrsubnet")
	}
	prefixBits, addressBits := network.Mask.Size()
	hostBits := addressBits - prefixBits
	mostNewBits := min(maxNewBits, hostBits)
	var subnets []cty.Value
	used := new(big.Int) // the addresses from the network's start to the end of the last subnet
	for i := 1; i < len(args); i++ {
		newbits, err := b.intArg(args, i)
		if err != nil {
			return cty.NilVal, err
		}
		if newbits < 1 || newbits > mostNewBits {
			return cty.NilVal, function.NewArgErrorf(i, "this prefix must grow by at least 1 bit and at most %d", mostNewBits)
		}
		span := new(big.Int).Lsh(big.NewInt(1), uint(hostBits-newbits))
		number := divideRoundingUp(used, span)
		if number.BitLen() > newbits {
			return cty.NilVal, function.NewArgErrorf(i, "the network has no room left for a /%d subnet", prefixBits+newbits)
		}
		used.Mul(number, span)
		used.Add(used, span)
		subnet, err := cidr.SubnetBig(network, newbits, number)
		if err != nil {
			return cty.NilVal, function.NewArgError(i, err)
		}
		subnets = append(subnets, cty.StringVal(subnet.String()))
	}
	return stringList(subnets), nil
}

func divideRoundingUp(dividend, divisor *big.Int) *big.Int {
	quotient, remainder := new(big.Int).QuoRem(dividend, divisor, new(big.Int))
	return quotient.Add(quotient, big.NewInt(int64(remainder.Sign())))
}

func cidrContains(network *net.IPNet, args []cty.Value) (cty.Value, error) {
	first, last, err := addressRangeArg(args, 1)
	if err != nil {
		return cty.NilVal, err
	}
	if isIPv4(first) != isIPv4(network.IP) {
		return cty.NilVal, errors.New("the arguments must be both IPv4 or both IPv6")
	}
	return cty.BoolVal(network.Contains(first) && network.Contains(last)), nil
}

// addressRangeArg reads argument i as a network or as one address.
func addressRangeArg(args []cty.Value, i int) (first, last net.IP, err error) {
	text := args[i].AsString()
	if strings.Contains(text, "/") {
		network, err := networkArg(args, i)
		if err != nil {
			return nil, nil, err
		}
		first, last = cidr.AddressRange(network)
		return first, last, nil
	}
	address := net.ParseIP(trimZeros(text))
	if address == nil {
		return nil, nil, function.NewArgErrorf(i, "an IP address or a network in CIDR notation is required")
	}
	return address, address, nil
}

func isIPv4(address net.IP) bool { return address.To4() != nil }
