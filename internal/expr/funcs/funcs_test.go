package funcs

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/limits"
)

func TestEachNameHasOneOwner(t *testing.T) {
	for _, name := range Names() {
		for _, prefix := range []string{"", corePrefix} {
			_, isPure := Within(limits.Default()).Pure(prefix + name)
			_, isFile := Within(limits.Default()).File(prefix+name, nil)
			owners, want := 0, 1
			for _, owns := range []bool{isPure, isFile, Impure(prefix + name), slices.Contains(evaluatorOwned, name)} {
				if owns {
					owners++
				}
			}
			if prefix != "" && strings.HasPrefix(name, "provider::") {
				want = 0
			}
			if owners != want {
				t.Errorf("%s has %d owners, want %d", prefix+name, owners, want)
			}
		}
	}
}

func callError(diags hcl.Diagnostics) error {
	for _, diag := range diags {
		if extra, ok := hcl.DiagnosticExtra[hclsyntax.FunctionCallDiagExtra](diag); ok {
			return extra.FunctionCallError()
		}
	}
	return nil
}

func TestLimits(t *testing.T) {
	laughs := "a0: &a0 [x, x]\n"
	chain := "a0: &a0 []\n"
	for i := range 2 * maxDepth {
		laughs += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
		chain += fmt.Sprintf("a%d: &a%[1]d [*a%d]\n", i+1, i)
	}
	member, err := Within(limits.Default()).base64Gzip(make([]byte, 3<<20))
	if err != nil {
		t.Fatal(err)
	}
	packed, err := decodeBase64(member)
	if err != nil {
		t.Fatal(err)
	}
	variables := map[string]cty.Value{}
	for name, s := range map[string]string{
		"mib":    strings.Repeat("a", 1<<20),
		"open":   strings.Repeat("[", 20_000),
		"dashes": strings.Repeat("- ", 20_000),
		"laughs": laughs,
		"chain":  chain,
		"bomb":   base64.StdEncoding.EncodeToString(slices.Repeat(packed, 22)),
	} {
		variables[name] = cty.StringVal(s)
	}
	for _, src := range []string{
		`range(1e9)`,
		`range(0, 1, 1e-9)`,
		`setproduct(range(1000), range(1000), range(1000))`,
		`setproduct(range(100), [mib])`,
		`format("%999999999s", "a")`,
		`format("%.99999999999999999999999f", 1)`,
		`format(join("", [for i in range(100) : "%[1]s"]), mib)`,
		`formatlist("%1000000d", range(100))`,
		`formatlist("%d%s", range(100), mib)`,
		`indent(1e12, "a")`,
		`indent(1e7, "\n\n\n\n\n\n\n")`,
		`join(mib, range(100))`,
		`split("", mib)`,
		`replace(mib, "a", mib)`,
		`replace(substr(mib, 0, 100), "/a/", mib)`,
		`replace(mib, "/.+/", join("", [for i in range(100) : "$0"]))`,
		`regexall("()()()()()()()()()()()", substr(mib, 0, 100000))`,
		`concat([for i in range(100) : [mib]]...)`,
		`flatten([for i in range(100) : [mib]])`,
		`transpose({(mib) = range(100)})`,
		`base64gunzip(bomb)`,
		`tostring(1e99999999)`,
		`ceil(1e99999999)`,
		`sum([1e99999999, 1])`,
		`parseint(mib, 16)`,
		`cidrhost("10.0.0.0/8", 1e99999999)`,
		`jsonencode([for i in range(100) : mib])`,
		`yamlencode([for i in range(100) : mib])`,
		`csvdecode("${mib}${join("\n", range(100))}")`,
		`jsondecode(open)`,
		`yamldecode(open)`,
		`yamldecode(dashes)`,
		`yamldecode(laughs)`,
		`yamldecode("${laughs}: : [")`,
		`yamldecode(chain)`,
		`provider::terraform::decode_tfvars("a = ${open}")`,
	} {
		if _, diags := evaluate(t, src, variables); !errors.Is(callError(diags), ErrTooLarge) {
			t.Errorf("%s: got %.200v, want ErrTooLarge", src, diags)
		}
	}
}

// An error that Terraform has too must be one that try can catch.
func TestOrdinaryErrorsAreNotLimits(t *testing.T) {
	_, cases := readCases(t, "terraform")
	for _, c := range cases {
		if _, diags := evaluate(t, c.expr, nil); errors.Is(callError(diags), ErrTooLarge) {
			t.Errorf("%s: %v", c.expr, diags)
		}
	}
}

func TestFileErrorsAreWrapped(t *testing.T) {
	if _, diags := evaluate(t, `file("missing")`, nil); !errors.Is(callError(diags), fs.ErrNotExist) {
		t.Errorf("got %v, want fs.ErrNotExist", diags)
	}
}

// The key is made here so that the repository holds none.
func TestRSADecrypt(t *testing.T) {
	key, err := rsa.GenerateKey(rand.Reader, 1024)
	if err != nil {
		t.Fatal(err)
	}
	const plain = "héllo"
	padded := "\x00\x02" + strings.Repeat("\x01", key.Size()-len(plain)-3) + "\x00" + plain
	ciphertext := new(big.Int).Exp(new(big.Int).SetBytes([]byte(padded)), big.NewInt(int64(key.E)), key.N)
	got, diags := evaluate(t, "rsadecrypt(ciphertext, key)", map[string]cty.Value{
		"ciphertext": cty.StringVal(base64.StdEncoding.EncodeToString(ciphertext.FillBytes(make([]byte, key.Size())))),
		"key":        cty.StringVal(string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)}))),
	})
	if !got.RawEquals(cty.StringVal(plain)) {
		t.Errorf("got %#v, %v", got, diags)
	}
}

// Terraform answers these with an unrelated network and with part of the matches.
func TestRefusesWhatTerraformGetsWrong(t *testing.T) {
	for _, src := range []string{`cidrsubnet("10.0.0.0/16", 8, -1)`, `fileset("files", "{hello,{empty,x}}.txt")`} {
		if got := outcome(t, src); got != "error" {
			t.Errorf("%s: got %s, want an error", src, got)
		}
	}
}
