package acceptance

import (
	"archive/zip"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
)

// moduleHost serves a registry, git repositories and an archive over TLS on
// loopback. It returns its address and a count of the requests that git got.
func moduleHost(t *testing.T) (string, *atomic.Int32) {
	t.Helper()
	git, top := testenv.Program(t, "git"), t.TempDir()
	repo := filepath.Join(top, "net.git")
	if err := os.MkdirAll(filepath.Join(repo, "vpc"), 0o755); err != nil {
		t.Fatal(err)
	}
	vpc := func(text string) []byte {
		return fmt.Appendf(nil, "resource \"alicloud_vpc\" \"this\" { description = %q }\n", text)
	}
	for _, version := range []string{"1.0.0", "1.4.0", "2.0.0"} {
		for name, text := range map[string][]byte{"vpc/main.tf": vpc(version), "main.tf": []byte(`module "inner" { source = "./vpc" }`)} {
			if err := os.WriteFile(filepath.Join(repo, name), text, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		for _, args := range []string{"init -q", "add .", "-c user.name=t -c user.email=t@example.com commit -qm m", "tag v" + version} {
			if out, err := exec.Command(git, append([]string{"-C", repo}, strings.Fields(args)...)...).CombinedOutput(); err != nil {
				t.Fatalf("git %s: %v\n%s", args, err, out)
			}
		}
	}
	var clones atomic.Int32
	mux := http.NewServeMux()
	mux.HandleFunc("/.well-known/terraform.json", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"modules.v1":"/api/"}`) })
	mux.HandleFunc("/api/acme/net/alicloud/versions", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"modules":[{"versions":[{"version":"1.4.0"},{"version":"2.0.0"},{"version":"1.5.0-rc1"},{"version":"1.0.0"}]}]}`)
	})
	mux.HandleFunc("/api/acme/net/alicloud/{version}/download", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Terraform-Get", "git::https://"+r.Host+"/net.git?ref=v"+r.PathValue("version"))
		w.WriteHeader(http.StatusNoContent)
	})
	mux.HandleFunc("/packed.zip", func(w http.ResponseWriter, _ *http.Request) {
		archive := zip.NewWriter(w)
		defer archive.Close()
		if file, err := archive.Create("main.tf"); err == nil {
			_, _ = file.Write(vpc("packed")) // the client's test fails if this does
		}
	})
	mux.HandleFunc("/net.git/", func(w http.ResponseWriter, r *http.Request) {
		clones.Add(1)
		(&cgi.Handler{Path: git, Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + top, "GIT_HTTP_EXPORT_ALL=1"}}).ServeHTTP(w, r)
	})
	server := httptest.NewTLSServer(mux)
	t.Cleanup(server.Close)
	authority := filepath.Join(top, "ca.pem")
	if err := os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SSL_CERT_FILE", authority)
	t.Setenv("GIT_SSL_CAINFO", authority)
	return strings.TrimPrefix(server.URL, "https://"), &clones
}

func TestRemoteModules(t *testing.T) {
	host, clones := moduleHost(t)
	t.Setenv(cacheSetting, t.TempDir())
	registry := `module "registry" {
  source  = "` + host + `/acme/net/alicloud"
  version = "~> 1.0"
}
`
	r := convert(t, registry+`
module "newest" { source = "`+host+`/acme/net/alicloud//vpc" }
module "git" { source = "git::https://`+host+`/net.git//vpc?ref=v1.0.0" }
module "archive" { source = "https://`+host+`/packed.zip" }
module "missing" { source = "git::https://user:Hidden-token-1@`+host+`/net.git?ref=v9" }
module "installed" { source = "`+host+`/acme/unknown/alicloud" }
-- .terraform/modules/modules.json --
{"Modules":[{"Key":"installed","Dir":".terraform/modules/installed"}]}
-- .terraform/modules/installed/main.tf --
resource "alicloud_vpc" "this" { description = "installed" }
`)
	for module, want := range map[string]string{"registry.module.inner": "1.4.0", "newest": "2.0.0", "git": "1.0.0", "archive": "packed", "installed": "installed"} {
		r.has("module."+module+".alicloud_vpc.this", "Properties.Description", "'"+want+"'")
	}
	r.reports("module.missing", "source", "v9")
	r.hides("Hidden-token-1")

	stale := convert(t, `
module "version" {
  source  = "`+host+`/acme/net/alicloud//vpc"
  version = ">= 2.0"
}
module "ref" { source = "git::https://`+host+`/net.git//vpc?ref=v1.4.0" }
module "current" { source = "git::https://`+host+`/net.git//vpc?ref=v1.0.0" }
-- .terraform/modules/modules.json --
{"Modules":[{"Key":"version","Source":"`+host+`/acme/net/alicloud//vpc","Version":"1.0.0","Dir":".terraform/modules/old"},
{"Key":"ref","Source":"git::https://`+host+`/net.git//vpc?ref=v1.0.0","Dir":".terraform/modules/old"},
{"Key":"current","Source":"git::https://`+host+`/net.git//vpc?ref=v1.0.0","Dir":".terraform/modules/old"}]}
-- .terraform/modules/old/main.tf --
resource "alicloud_vpc" "this" { description = "installed" }
`).complete()
	for module, want := range map[string]string{"version": "2.0.0", "ref": "1.4.0", "current": "installed"} {
		stale.has("module."+module+".alicloud_vpc.this", "Properties.Description", "'"+want+"'")
	}

	before := clones.Load()
	convert(t, registry).complete()
	if clones.Load() != before {
		t.Error("a released version was cloned again")
	}

	t.Setenv("STACKFERRY_ALLOW_REPOS", "https://"+host+"/acme")
	convert(t, registry).reports("module.registry", "source", "STACKFERRY_ALLOW_REPOS")
}
