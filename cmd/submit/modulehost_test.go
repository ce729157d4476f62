package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ulikunitz/xz"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
)

const (
	// queueModule is also the main.tf in testdata/module.tar.bz2.
	queueModule = `resource "aws_sqs_queue" "q" { name = "from-the-module" }` + "\n"
	moduleName  = "from-the-module"
	// The secrets share a word, so that one search finds any of them.
	secretWord   = "hunter2"
	hostToken    = "hunter2-token"
	hostPassword = "hunter2-password"
	signature    = "hunter2-signature"
)

// moduleHost serves queueModule over https: by a private registry, as archives, and by git.
type moduleHost struct {
	url  string
	host string
	// commit is the git repository's, and tgz the bytes of net.tgz.
	commit string
	tgz    []byte
	// trust makes a program trust the host's certificate.
	trust []string
}

func packTar(t *testing.T, name string, compress func(io.Writer) io.WriteCloser) []byte {
	var packed bytes.Buffer
	stream := compress(&packed)
	archive := tar.NewWriter(stream)
	must(t, archive.AddFS(fstest.MapFS{name: {Data: []byte(queueModule), Mode: 0o644}}))
	must(t, archive.Close())
	must(t, stream.Close())
	return packed.Bytes()
}

func moduleArchives(t *testing.T) map[string][]byte {
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	must(t, archive.AddFS(fstest.MapFS{"main.tf": {Data: []byte(queueModule), Mode: 0o644}}))
	must(t, archive.Close())
	withGzip := func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }
	tgz := packTar(t, "main.tf", withGzip)
	txz := packTar(t, "main.tf", func(w io.Writer) io.WriteCloser {
		stream, err := xz.NewWriter(w)
		must(t, err)
		return stream
	})
	tbz2, err := os.ReadFile("testdata/module.tar.bz2")
	must(t, err)
	return map[string][]byte{
		"net.zip": zipped.Bytes(), "net.tgz": tgz, "net.tar.gz": tgz, "net": tgz, "net.txz": txz, "net.tar.xz": txz,
		"net.tar.bz2": tbz2, "net.tar.tbz2": tbz2, "net.tbz2": tbz2,
		"nested.tgz": packTar(t, "net-1.0/main.tf", withGzip),
		"cut.tgz":    tgz[:len(tgz)/2],
		"login.zip":  []byte("<html>Sign in</html>"),
		"SUMS":       fmt.Appendf(nil, "%x  other.tgz\n%x *net.tgz\n", sha256.Sum256(nil), sha256.Sum256(tgz)),
		"BSD":        fmt.Appendf(nil, "SHA256 (net.tgz) = %x\n", sha256.Sum256(tgz)),
	}
}

func newModuleHost(t *testing.T) moduleHost {
	m := newMachine(t)
	git := testenv.Program(t, "git")
	m.write(t, "net.git/main.tf", queueModule)
	for _, args := range []string{"init -q", "add .", "commit -qm Start"} {
		m.run(t, 0, git, append([]string{"-C", "net.git"}, strings.Fields(args)...)...)
	}
	archives := moduleArchives(t)
	files := http.NewServeMux()
	files.HandleFunc("/files/{name}", func(w http.ResponseWriter, r *http.Request) { _, _ = w.Write(archives[r.PathValue("name")]) })
	files.Handle("/net.git/", &cgi.Handler{Path: git, Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + m.dir, "GIT_HTTP_EXPORT_ALL=1"}})

	// The objects are on another port, as HCP Terraform's are on another host.
	objects := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.Header.Get("Authorization"), hostToken) {
			t.Error("the registry's token went to the host of its objects")
		}
		switch {
		case r.URL.Path != "/v1/object/"+signature:
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Query().Has("terraform-get"):
			w.Header().Set("X-Terraform-Get", "https://"+r.Host+r.URL.Path+"?archive=tgz")
		default:
			_, _ = w.Write(archives["net.tgz"])
		}
	}))
	t.Cleanup(objects.Close)

	mux := http.NewServeMux()
	mux.Handle("/", files)
	mux.HandleFunc("/.well-known/terraform.json", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprint(w, `{"modules.v1": "/registry/"}`)
	})
	mux.HandleFunc("/registry/acme/{name}/aws/", func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Authorization") != "Bearer "+hostToken:
			w.WriteHeader(http.StatusUnauthorized)
		case strings.HasSuffix(r.URL.Path, "/versions"):
			fmt.Fprint(w, `{"modules": [{"versions": [{"version": "1.0.0"}]}]}`)
		case r.PathValue("name") == "expired":
			w.Header().Set("X-Terraform-Get", objects.URL+"/v1/object/"+signature+"-old")
		default:
			w.Header().Set("X-Terraform-Get", objects.URL+"/v1/object/"+signature)
		}
	})
	mux.HandleFunc("/private/", func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != hostPassword {
			w.Header().Set("WWW-Authenticate", `Basic realm="modules"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		http.StripPrefix("/private", files).ServeHTTP(w, r)
	})
	mux.HandleFunc("/page", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `<html><head><meta name="terraform-get" content="https://%s/files/net.zip"></head></html>`, r.Host)
	})
	mux.HandleFunc("/old.git/", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, strings.Replace(r.RequestURI, "old", "net", 1), http.StatusMovedPermanently)
	})
	server := httptest.NewTLSServer(mux)
	t.Cleanup(server.Close)

	m.write(t, "ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})))
	authority := filepath.Join(m.dir, "ca.pem")
	return moduleHost{
		url:    server.URL,
		host:   server.Listener.Addr().String(),
		commit: m.run(t, 0, git, "-C", "net.git", "rev-parse", "HEAD"),
		tgz:    archives["net.tgz"],
		trust:  []string{"SSL_CERT_FILE=" + authority, "GIT_SSL_CAINFO=" + authority},
	}
}

// user returns a machine whose home is its folder, with no credentials.
func (h moduleHost) user(t *testing.T) machine {
	m := newMachine(t).with(h.trust...)
	return m.with("HOME="+m.dir, "CHECKPOINT_DISABLE=1")
}

// member returns a user who has run `terraform login`, and has the host in .netrc.
func (h moduleHost) member(t *testing.T) machine {
	m := h.user(t)
	m.write(t, ".terraform.d/credentials.tfrc.json", fmt.Sprintf(`{"credentials": {%q: {"token": %q}}}`, h.host, hostToken))
	// Terraform looks for the host with its port, and git for the host alone.
	m.write(t, ".netrc", fmt.Sprintf("machine %s login me password %s\nmachine 127.0.0.1 login me password %[2]s\n", h.host, hostPassword))
	return m
}
