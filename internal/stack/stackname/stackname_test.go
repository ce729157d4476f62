package stackname

import (
	"regexp"
	"strings"
	"testing"
)

func TestNamesDifferAndAreValid(t *testing.T) {
	long := strings.Repeat("deep/", 40)
	valid := regexp.MustCompile(`^[A-Za-z][-A-Za-z0-9]{0,99}$`)
	seen := map[string]Identity{}
	for _, id := range []Identity{
		{},
		{Repository: "https://example.com/a/infra"},
		{Repository: "https://example.com/b/infra"},
		{Dir: "a/b"},
		{Dir: "a-b"},
		{Dir: "网络"},
		{Dir: "存储"},
		{Dir: long + "one"},
		{Dir: long + "two"},
		{Repository: "a", Dir: "b"},
		{Dir: "a", Workspace: "b"},
		{Dir: "a", Region: "b"},
		{Dir: "a", State: "b"},
	} {
		name := Of(id)
		if other, taken := seen[name]; taken || !valid.MatchString(name) {
			t.Errorf("%+v is named %s; that name's earlier owner is %+v", id, name, other)
		}
		seen[name] = id
	}
}

// A name that changed would make a second stack beside the one that is deployed.
func TestANameLasts(t *testing.T) {
	for _, id := range []Identity{
		{Repository: "https://example.com/acme/shop", Dir: "envs/prod/ros"},
		{Repository: "git@example.com:acme/shop.git", Dir: "envs/prod/ros"},
		{Repository: "ssh://git@example.com/acme/shop.git/", Dir: "envs/prod/ros", Workspace: "default"},
	} {
		if got := Of(id); got != "tf-shop-envs-prod-ros-b196b96e" {
			t.Errorf("%+v is named %s", id, got)
		}
	}
}
