package provider_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/terraform/provider"
)

func TestChoosesAccount(t *testing.T) {
	for _, c := range []struct {
		provider, argument string
		want               bool
	}{
		{"aws", "profile", true},
		{"aws", "access_key", true},
		{"aws", "assume_role", true},
		{"aws", "an_argument_of_a_later_version", true},
		{"aws", "secret_key", false},
		{"aws", "max_retries", false},
		{"aws", "alias", false},
		{"aws", "version", false},
		{"aws", "region", false},
		{"alicloud", "credentials_uri", true},
		{"alicloud", "max_retry_timeout", false},
		{"openstack", "project_domain_name", true},
		{"openstack", "password", false},
		{"google", "project", false},
	} {
		if got := provider.ChoosesAccount(c.provider, c.argument); got != c.want {
			t.Errorf("ChoosesAccount(%s, %s) = %v", c.provider, c.argument, got)
		}
	}
}

func TestTakesRegion(t *testing.T) {
	withRegion := func(computed bool) *schema.Node {
		return &schema.Node{Kind: schema.Object, Fields: map[string]*schema.Node{"region": {Computed: computed}}}
	}
	for _, c := range []struct {
		name, provider string
		body           *schema.Node
		want           bool
	}{
		{"the provider fills it in", "aws", withRegion(true), true},
		{"an argument of the type's own", "aws", withRegion(false), false},
		{"no schema", "aws", nil, false},
		{"a provider whose resources never move", "alicloud", withRegion(true), false},
	} {
		if got := provider.TakesRegion(c.provider, c.body); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestPlacerNamesEachDestinationOnce(t *testing.T) {
	var p provider.Placer
	audit := map[string]string{"profile": "audit"}
	home := p.Place(provider.Config{Type: "aws", Region: "r1"})
	other := p.Place(provider.Config{Type: "aws", Alias: "audit", Region: "r1", Account: audit})
	places := []provider.Place{
		home,
		other,
		p.Place(provider.Config{Type: "aws", Alias: "same", Region: "r1"}),
		p.Place(provider.Config{Type: "aws", Alias: "again", Region: "r1", Account: audit}),
		p.Place(provider.Config{Type: "aws", Alias: "audit", Region: "r2", Account: audit}),
		p.Place(provider.Config{Type: "aws", Module: addr.Module{}.Call("a").Call("b"), Region: "r3"}),
		p.Place(provider.Config{Type: "openstack", Region: "r1"}),
		p.InRegion(home, "r1"),
		p.InRegion(home, "r2"),
		p.InRegion(home, "r3"),
		p.InRegion(other, "r2"),
	}
	var got []string
	for _, place := range places {
		got = append(got, place.Name()+" "+place.Region)
	}
	want := []string{
		"aws r1", "aws.audit r1", "aws r1", "aws.audit r1", "aws.audit_ r2", "aws.a.b r3", "openstack r1",
		"aws r1", "aws.r2 r2", "aws.a.b r3", "aws.audit_ r2",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestDescriptionsCannotRunTogether(t *testing.T) {
	var p provider.Placer
	one := p.Place(provider.Config{Type: "aws", Account: map[string]string{"a": `1"b="2`}})
	two := p.Place(provider.Config{Type: "aws", Alias: "x", Account: map[string]string{"a": "1", "b": "2"}})
	if one == two {
		t.Errorf("both are placed in %s", one.Name())
	}
}
