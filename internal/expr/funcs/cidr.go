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

func (b Bounds) cidrFuncs() table {
	prefix, newbits := param("prefix", cty.String), param("newbits", cty.Number)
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
	if network.IP.To4() == nil {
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
	ones, bits := network.Mask.Size()
	var subnets []cty.Value
	used := new(big.Int)
	for i := 1; i < len(args); i++ {
		newbits, err := b.intArg(args, i)
		if err != nil {
			return cty.NilVal, err
		}
		if most := min(32, bits-ones); newbits < 1 || newbits > most {
			return cty.NilVal, function.NewArgErrorf(i, "this prefix must grow by at least 1 bit and at most %d", most)
		}
		span := new(big.Int).Lsh(big.NewInt(1), uint(bits-ones-newbits))
		number, rest := new(big.Int).QuoRem(used, span, new(big.Int))
		number.Add(number, big.NewInt(int64(rest.Sign())))
		if number.BitLen() > newbits {
			return cty.NilVal, function.NewArgErrorf(i, "the network has no room left for a /%d subnet", ones+newbits)
		}
		used.Mul(number, span).Add(used, span)
		subnet, err := cidr.SubnetBig(network, newbits, number)
		if err != nil {
			return cty.NilVal, function.NewArgError(i, err)
		}
		subnets = append(subnets, cty.StringVal(subnet.String()))
	}
	return stringList(subnets), nil
}

func cidrContains(network *net.IPNet, args []cty.Value) (cty.Value, error) {
	var first, last net.IP
	if s := args[1].AsString(); strings.Contains(s, "/") {
		inner, err := networkArg(args, 1)
		if err != nil {
			return cty.NilVal, err
		}
		first, last = cidr.AddressRange(inner)
	} else if first = net.ParseIP(trimZeros(s)); first != nil {
		last = first
	} else {
		return cty.NilVal, function.NewArgErrorf(1, "an IP address or a network in CIDR notation is required")
	}
	if (first.To4() == nil) != (network.IP.To4() == nil) {
		return cty.NilVal, errors.New("the arguments must be both IPv4 or both IPv6")
	}
	return cty.BoolVal(network.Contains(first) && network.Contains(last)), nil
}
