package eval

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
)

// dataAttr reads an attribute of a data source or ephemeral resource. In order:
// what is worked out locally, the user's answer, a configured argument, a plan's
// answer, and else a parameter.
func (in *instance) dataAttr(name string) *value.Value {
	b, m := in.block, in.block.module
	node := b.facts.body.Child(name)
	if b.Type == "ephemeral" {
		m.inputs[in.address.String()] = graph.Input{Address: in.address.String(), Description: "An ephemeral value of Terraform's", Pos: b.pos()}
		return value.NewParam(addr.JoinPath(in.address.String(), name), cty.DynamicPseudoType, nil).With(value.Secret)
	}
	given := m.req.Data[in.address.String()].Get(name)
	m.answered[in.address.String()] = true
	if compute := localData[b.kind()]; compute != nil {
		in.computed.name = in.address.String()
		all := m.once(&in.computed, func() *value.Value { return compute(in) })
		if v := all.Get(name); v != nil && (given == nil || v.Kind == value.Pseudo) {
			return v.ShapedBy(all).Using(m.after(&b.after, b.Body)...)
		} else if all.Kind == value.Opaque && given == nil {
			return all.Typed(cty.String)
		}
	}
	secret := node != nil && node.Sensitive || secret.IsName(name)
	if given != nil && !secret {
		return in.answer(given, name)
	}
	if v := in.arg(name); !v.Empty() {
		return in.readBack(v, node, []string{name})
	}
	// The answer holds for these arguments only, so no parameter may change them.
	args := in.args().MapItems(func(_ int, item *value.Value) *value.Value {
		return item.Substitute(func(leaf *value.Value) *value.Value { return m.Shape(leaf) })
	})
	needs := in.needs()
	if planned := m.req.PlanData[in.address.String()].Get(name); planned != nil && planned.Known() && len(needs) == 0 && !secret && !planned.Is(value.Secret) {
		return in.answer(planned, name)
	}
	if len(needs) > 0 && (args.Find(value.Ref) != nil || b.Body.Attributes["depends_on"] != nil) {
		v := value.NewOpaque(fmt.Sprintf("%s is looked up after %s exists, which a template cannot do; refer to the resource itself, or answer it with --data", in.address, needs[0]), args)
		return v.Using(m.after(&b.after, b.Body)...).Typed(node.Type())
	}
	if len(needs) > 0 {
		m.say(diag.Warning, diag.DeferredData, diag.Place{Address: in.address.String(), Pos: b.pos()},
			"it becomes a parameter, though Terraform looks it up only after %s exists; if the answer comes from that resource, refer to the resource itself", needs[0])
	}
	m.inputs[in.address.String()] = graph.Input{Address: in.address.String(), Pos: b.pos(), Lookup: b.kind(), Args: args}
	param := value.NewParam(addr.JoinPath(in.address.String(), name), node.Type(), nil)
	switch {
	case secret:
		param = param.With(value.Secret)
	case b.kind() == "aws_availability_zones" && name == "names": // a zone's name starts with its region's
		param = param.Starting(b.provider().place.Region)
	case name == "id" || name == "arn":
		param = param.With(value.NotEmpty)
	}
	return param.DerivedFrom(args)
}

// answer returns one attribute of a data source's answer.
func (in *instance) answer(v *value.Value, name string) *value.Value {
	b, m := in.block, in.block.module
	in.args().Substitute(func(leaf *value.Value) *value.Value { return m.Shape(leaf) }) // the answer holds for these arguments only
	if converted := m.Convert(v, b.facts.body.Child(name).Type()); converted.Known() {
		v = converted
	}
	return m.Enter(v, &b.TypeRange)
}

// needs lists the managed instances that a data source is read after. Those that
// stay outside the stack do not count: they exist before it.
func (in *instance) needs() []addr.Instance {
	var found []addr.Instance
	for _, use := range append(in.args().AllUses(), in.block.module.after(&in.block.after, in.block.Body)...) {
		if helpers[use.Address.Type()] == nil {
			found = append(found, use.Address)
		}
	}
	return found
}

// localData holds the data sources that need no cloud. Each gives a Map of
// attributes; one that it leaves out is read as any other data source's is.
var localData map[string]func(*instance) *value.Value

func init() {
	localData = map[string]func(*instance) *value.Value{
		"aws_caller_identity":       pseudo(value.Account, "account_id", "id"),
		"aws_region":                awsRegion,
		"aws_partition":             awsPartition,
		"aws_service_principal":     awsServicePrincipal,
		"aws_iam_policy":            awsManagedPolicy,
		"aws_iam_policy_document":   policyDocument,
		"alicloud_account":          pseudo(value.Account, "id"),
		"alicloud_caller_identity":  pseudo(value.Account, "account_id"),
		"alicloud_regions":          alicloudRegions,
		"archive_file":              archiveFile,
		"cloudinit_config":          cloudInit,
		"template_cloudinit_config": cloudInit,
		"template_file":             templateFile,
		"local_file":                localFile,
		"null_data_source":          func(in *instance) *value.Value { return value.Pair("outputs", in.arg("inputs")) },
	}
}

// fact returns a pseudo value, with what the user, a plan or else the
// configuration says that it is.
func (in *instance) fact(name, attribute, configured string) *value.Value {
	m := in.block.module
	for _, answers := range []map[string]*value.Value{m.req.Data, m.req.PlanData} {
		if text := answers[in.address.String()].TextAt(attribute); text != "" {
			configured = text
			break
		}
	}
	// It is a fact about this provider's stack, which may not be the one that uses it.
	return value.NewPseudo(name, configured).Noted(&value.Note{Provider: in.block.provider().place.Name()})
}

func pseudo(name string, attributes ...string) func(*instance) *value.Value {
	return func(in *instance) *value.Value {
		v, entries := in.fact(name, attributes[0], ""), map[string]*value.Value{}
		for _, attribute := range attributes {
			entries[attribute] = v
		}
		return value.NewMap(entries)
	}
}

func awsRegion(in *instance) *value.Value {
	v := in.fact(value.Region, "id", in.block.provider().place.Region)
	for _, name := range []string{"name", "region"} {
		if named := in.arg(name); !named.Empty() {
			v = named
		}
	}
	if !in.arg("endpoint").Empty() {
		return value.NewMap(nil)
	}
	return value.NewMap(map[string]*value.Value{"id": v, "name": v, "region": v})
}

func awsPartition(in *instance) *value.Value {
	var partition, suffix string
	switch region := in.block.provider().place.Region; {
	case strings.HasPrefix(region, "cn-"):
		partition, suffix = "aws-cn", "amazonaws.com.cn"
	case strings.HasPrefix(region, "us-gov-"):
		partition, suffix = "aws-us-gov", "amazonaws.com"
	case region != "" && !strings.Contains(region, "iso") && !strings.HasPrefix(region, "eusc-"):
		partition, suffix = "aws", "amazonaws.com"
	}
	v := in.fact(value.Partition, "partition", partition).Noted(nil)
	return value.NewMap(map[string]*value.Value{"id": v, "partition": v, "dns_suffix": in.fact(value.DNSSuffix, "dns_suffix", suffix).Noted(nil)})
}

// awsServicePrincipal knows the public partition only; the others have exceptions.
func awsServicePrincipal(in *instance) *value.Value {
	if awsPartition(in).Get("partition").Defaults().Text != "aws" {
		return value.NewMap(nil)
	}
	name := in.block.module.Concat(in.arg("service_name"), value.Str(".amazonaws.com"))
	return value.NewMap(map[string]*value.Value{"name": name, "suffix": value.Str("amazonaws.com")})
}

func awsManagedPolicy(in *instance) *value.Value {
	if arn := in.arg("arn"); !arn.Empty() {
		return value.Pair("id", arn)
	}
	return value.NewMap(nil)
}

func alicloudRegions(in *instance) *value.Value {
	if !in.block.module.Shape(in.arg("current")).Truth() {
		return value.NewMap(nil)
	}
	known := in.block.provider().place.Region
	for _, id := range in.block.module.req.PlanData[in.address.String()].Get("ids").Elements() {
		known = id.Text
	}
	v := in.fact(value.Region, "", known)
	listed := func(name string) *value.Value {
		for _, region := range in.block.module.req.PlanData[in.address.String()].Get("regions").Elements() {
			return in.fact(value.Region, "", cmp.Or(region.TextAt(name), known))
		}
		return v
	}
	region := value.NewMap(map[string]*value.Value{"id": listed("id"), "region_id": listed("region_id"), "local_name": value.NewParam(in.address.String()+".regions[0].local_name", cty.String, nil)})
	return value.NewMap(map[string]*value.Value{"ids": value.NewList(v), "regions": value.NewList(region)})
}
