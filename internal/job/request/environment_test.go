package request

import (
	"slices"
	"testing"
)

func TestWhatNoRootDeclaresIsNotStored(t *testing.T) {
	env := readEnvironment([]string{"TF_VAR_mine=a=b", "TF_VAR_theirs=secret", "HOME=/home", "TF_CLI_ARGS=-no-color"}, ".")
	env = withhold(env, map[string]bool{"mine": true})
	if len(env.Variables) != 1 || string(env.Variables["mine"]) != "a=b" {
		t.Errorf("the variables are %q", env.Variables)
	}
	if !slices.Equal(env.Withheld, []string{"theirs"}) || env.Arguments != nil {
		t.Errorf("got %+v", env)
	}
}
