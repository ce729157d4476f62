package secret

import (
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
)

func TestWeigh(t *testing.T) {
	for _, c := range []struct {
		key, text string
		want      verdict
	}{
		{"DBPassword", "postgres", sure},
		{"spring.datasource.password", "Xk29", sure},
		{"PASSWORD_2", "123456", sure},
		{"SECRET_KEY_BASE", "/Xk29/aB+c", sure},
		{"DB_PASSWORD", "$2a$10$Xk29", sure},
		{"WEBHOOK_SECRET", "Xk29", sure},
		{"Authorization", "Bearer Xk29", sure},
		{"DB_SECRET", "prod/db-v2", doubtful},
		{"DB_PASSWORD_OLD", "Xk29", doubtful},
		{"Authorization", "AWS_IAM", open},
		{"Authorization", "Bearer $TOKEN", open},
		{"DB_PASSWORD", "{{resolve:ssm-secure:db}}", open},
		{"DB_PASSWORD", "acs:kms:cn-hangzhou:1:secret/db", open},
		{"DB_PASSWORD", "", open},
		{"PASSWORD_REGEX", "^[A-Z0-9]+", open},
		{"PRIVATE_KEY", "keys/App1.pem", open},
		{"kms_master_key", "1234abcd-12ab", open},
		{"ClientToken", "Xk29", open},
		{"BYPASS", "Xk29", open},
	} {
		if got := weigh(c.key, c.text); got != c.want {
			t.Errorf("%s = %q is %d, want %d", c.key, c.text, got, c.want)
		}
	}
}

func TestAWrappedValueIsJudgedByTheKeyAroundIt(t *testing.T) {
	for key, want := range map[string]bool{"password": true, "user": false} {
		if got := Holds(value.Pair(key, value.Pair("S", value.Str("Xk29")))); got != want {
			t.Errorf("under %s, a secret is found: %v", key, got)
		}
	}
}

func TestFinderCutsOutTheSecretAlone(t *testing.T) {
	f := Finder{Hide: func(found Found) *value.Value { return value.Str("<" + found.Text + ">") }}
	for _, want := range []string{
		`a://u:<p/a@ss1>@h:1/x,b://h:80/a@b`,
		`Server=h;Password=<a;1>;Timeout=5`,
		"db:\n  password: <correct horse> # old\n  user: u",
		`run --password <Xk29> --token --verbose`,
		`["--password", "<Xk29>", "--api-key", "--verbose"]`,
		`[{"name":"TOKEN","valueFrom":"A1"},{"value":"A1","name":"B"},{"value":"<Xk29>","name":"DB_PASS"}]`,
		`{"a":"{\"password\":\"<Xk29>\"}"}`,
		"env:\n  secrets-manager:\n    DB_PASSWORD: Prod/db1:password\n  keystore:\n    password: <Xk29>\n",
		`{"parameter-store":{"DB_PASSWORD":"Db1"},"variables":{"DB_PASSWORD":"<Xk29>"}}`,
		`{"user":{"S":"Ann1"},"password":{"S":"<Xk29>"},"adminPassword": { "value": "<Xk30>" }}`,
		`{"password":{"type":"String1"}}`,
		`connect(password=password, token=event.token)`,
		`Enter your password: Then1 wait`,
		"PASSWORD= Run1\nif password == \"A1\"",
	} {
		text := strings.NewReplacer("<", "", ">", "").Replace(want)
		if got := f.Value(value.Str(text), "").Text; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
