package main

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

func moduleCall(name, source string) string {
	return fmt.Sprintf("module %q { source = %q }\n", name, source)
}

// converts runs submit on repo, and returns for each root why its modules were not had, or "".
func (m machine) converts(t *testing.T, program string) map[string]string {
	t.Helper()
	output, _ := m.command(program, "--repo", "repo").CombinedOutput() // the report says more than the status
	files := m.files(t, "out")
	result, err := report.Decode([]byte(files[report.FileName]))
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if strings.Contains(fmt.Sprint(files, string(output)), secretWord) {
		t.Errorf("a secret is in the output:\n%s", output)
	}
	problems := map[string]string{}
	for _, stack := range result.Stacks {
		problems[stack.Root] += ""
		for _, d := range stack.Diagnostics {
			if d.Code == diag.ModuleUnavailable || stack.Status == report.Failed {
				problems[stack.Root] += d.Message + "\n"
			}
		}
	}
	for root, problem := range problems {
		template := strings.TrimPrefix(root+"/cloudformation/template.yaml", "./")
		if problem == "" && !strings.Contains(files[template], moduleName) {
			t.Errorf("%s has neither its module nor an error:\n%s", root, output)
		}
	}
	return problems
}

// wantProblem wants none if says is empty.
func wantProblem(t *testing.T, problems map[string]string, root, says string) {
	t.Helper()
	if got, ok := problems[root]; !ok || (got == "") != (says == "") || !strings.Contains(got, says) {
		t.Errorf("%s: got %q, want %q, among %d roots", root, got, says, len(problems))
	}
}

func TestModuleSources(t *testing.T) {
	h := newModuleHost(t)
	files := h.url + "/files/"
	summed := files + "net.tgz?checksum="
	cases := map[string]struct {
		source string
		says   string
		// lenient is set where Terraform refuses what has one clear meaning.
		lenient bool
	}{
		"registry":        {source: h.host + "/acme/net/aws"},
		"expired":         {source: h.host + "/acme/expired/aws", says: "/v1/object/... answers 403"},
		"netrc":           {source: h.url + "/private/files/net.zip"},
		"netrc-git":       {source: "git::" + h.url + "/private/net.git"},
		"renamed":         {source: "git::" + h.url + "/old.git"},
		"page":            {source: h.url + "/page"},
		"zip":             {source: files + "net.zip"},
		"tar.gz":          {source: files + "net.tar.gz"},
		"tar.bz2":         {source: files + "net.tar.bz2"},
		"tar.tbz2":        {source: files + "net.tar.tbz2"},
		"tbz2":            {source: files + "net.tbz2"},
		"tar.xz":          {source: files + "net.tar.xz"},
		"txz":             {source: files + "net.txz"},
		"forced":          {source: files + "net?archive=tgz"},
		"bare":            {source: files + "net", lenient: true},
		"pattern":         {source: files + "nested.tgz//*"},
		"no-match":        {source: files + "nested.tgz//x*", says: "matches 0 names"},
		"cut":             {source: files + "cut.tgz", says: "cannot be unpacked"},
		"login":           {source: files + "login.zip", says: "is no zip"},
		"md5":             {source: fmt.Sprintf("%smd5:%x", summed, md5.Sum(h.tgz))},
		"sha1":            {source: fmt.Sprintf("%s%x", summed, sha1.Sum(h.tgz))},
		"sha256":          {source: fmt.Sprintf("%sSHA256:%X", summed, sha256.Sum256(h.tgz))},
		"sha512":          {source: fmt.Sprintf("%ssha512:%x", summed, sha512.Sum512(h.tgz))},
		"listed":          {source: summed + "file:" + files + "SUMS"},
		"listed-bsd":      {source: summed + "file:" + files + "BSD"},
		"unlisted":        {source: files + "net.zip?checksum=file:" + files + "SUMS", says: "has no checksum for"},
		"changed":         {source: fmt.Sprintf("%ssha256:%x", summed, sha256.Sum256(nil)), says: "SHA-256 checksum is"},
		"malformed":       {source: summed + "crc:12", says: "checksum is malformed"},
		"checksum-of-git": {source: fmt.Sprintf("git::%s/net.git?checksum=%x", h.url, md5.Sum(nil)), says: "only an archive"},
	}
	m := h.member(t)
	for root, c := range cases {
		m.write(t, "repo/"+root+"/main.tf", moduleCall("m", c.source))
	}
	problems := m.converts(t, "submit")
	for root, c := range cases {
		wantProblem(t, problems, root, c.says)
	}

	t.Run("Terraform agrees", func(t *testing.T) {
		terraform := testenv.Program(t, "terraform")
		for root, c := range cases {
			output, err := m.command(terraform, "-chdir=repo/"+root, "get").CombinedOutput()
			if takes := c.says == "" && !c.lenient; takes != (err == nil) {
				t.Errorf("%s: %v\n%s", root, err, output)
			}
		}
	})
}

func TestRegistryCredentials(t *testing.T) {
	h := newModuleHost(t)
	block := func(token string) string {
		return fmt.Sprintf("credentials %q {\r\n  token = %q\r\n}\r\n", h.host, token)
	}
	for name, c := range map[string]struct {
		files map[string]string
		env   string
		says  string
	}{
		"none":                  {says: "terraform login"},
		"the CLI configuration": {files: map[string]string{".terraformrc": "\ufeff" + block(hostToken)}},
		"the folder wins":       {files: map[string]string{".terraformrc": block("old"), ".terraform.d/a.tfrc": block(hostToken)}},
		"the variable wins":     {files: map[string]string{".terraformrc": block("old")}, env: "TF_TOKEN_127_0_0_1=" + hostToken},
		"a chosen file":         {files: map[string]string{"ci.rc": block(hostToken), ".terraform.d/a.tfrc": block("old")}, env: "TF_CLI_CONFIG_FILE=ci.rc"},
		"a broken file":         {files: map[string]string{".terraformrc": "credentials " + hostToken + " {"}, says: "could be read from .terraformrc"},
	} {
		t.Run(name, func(t *testing.T) {
			m := h.user(t).with(strings.Fields(c.env)...)
			for file, text := range c.files {
				m.write(t, file, text)
			}
			m.write(t, "repo/main.tf", moduleCall("m", h.host+"/acme/net/aws"))
			wantProblem(t, m.converts(t, "submit"), ".", c.says)
		})
	}
}

// testPrivateModules has a member and then a stranger convert the same files with one store.
func testPrivateModules(t *testing.T, submit, worker string) {
	h := newModuleHost(t)
	sources := map[string]string{
		"registry": h.host + "/acme/net/aws",
		"archive":  h.url + "/private/files/net.zip",
		"git":      "git::" + h.url + "/private/net.git?ref=" + h.commit,
	}
	converts := func(m machine) map[string]string {
		for root, source := range sources {
			m.write(t, "repo/"+root+"/main.tf", moduleCall("m", source))
		}
		return m.converts(t, submit)
	}
	shared := func(store machine, settings ...string) {
		member := converts(h.member(t).with(settings...))
		stranger := converts(h.user(t).with(settings...))
		for root := range sources {
			wantProblem(t, member, root, "")
			wantProblem(t, stranger, root, "check the")
		}
		if strings.Contains(fmt.Sprint(store.files(t, ".")), secretWord) {
			t.Error("a secret is in the store")
		}
	}
	embedded := newMachine(t)
	shared(embedded, "STACKFERRY_CACHE_DIR="+embedded.dir)

	store := newMachine(t)
	cluster := []string{"STACKFERRY_CACHE_DIR=" + store.dir, "STACKFERRY_NATS_URL=" + testenv.NATS(t)}
	// The worker's home has every credential, and none may count.
	drain := h.member(t).with(cluster...).worker(t, worker)
	shared(store, cluster...)
	// A module that only submit has must not make it send files that nothing reads.
	m := h.member(t).with(cluster...)
	m.write(t, "copy/main.tf", queueModule)
	m.write(t, "copy/.env", secretWord)
	m.write(t, "repo/notes.txt", secretWord)
	m.write(t, "repo/main.tf", moduleCall("a", h.url+"/absent.zip")+moduleCall("b", sources["registry"]))
	m.run(t, 0, submit, "--repo", "repo", "--module-source", "module.a=copy")
	if strings.Contains(fmt.Sprint(store.files(t, ".")), secretWord) {
		t.Error("a file that nothing reads is in the store")
	}
	drain()

	drain = h.user(t).with(cluster...).with("TF_TOKEN_127_0_0_1="+hostToken).worker(t, worker)
	wantProblem(t, converts(h.user(t).with(cluster...)), "registry", "")
	drain()
}

func TestModuleHostDown(t *testing.T) {
	h := newModuleHost(t)
	var down atomic.Bool
	down.Store(true)
	busy := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if down.Load() && !strings.HasPrefix(r.URL.Path, "/files/net.tgz") {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		http.Redirect(w, r, h.url+r.RequestURI, http.StatusFound)
	}))
	defer busy.Close()
	closed := httptest.NewTLSServer(nil)
	closed.Close()

	m := h.user(t)
	m.write(t, "outer/main.tf", "\n"+moduleCall("inner", busy.URL+"/files/net.zip"))
	for _, args := range []string{"init -q", "add .", "commit -qm Start"} {
		m.run(t, 0, "git", append([]string{"-C", "outer"}, strings.Fields(args)...)...)
	}
	cases := map[string]struct{ source, says string }{
		"busy-git":        {"git::" + busy.URL + "/net.git", "503"},
		"busy-archive":    {busy.URL + "/files/net.zip", "503"},
		"busy-nested":     {"git::file://" + m.dir + "/outer", "503"},
		"same-host":       {busy.URL + "/files/net.tgz", ""},
		"closed-git":      {"git::" + closed.URL + "/net.git", "cannot be reached"},
		"closed-archive":  {closed.URL + "/net.zip", "cannot be reached"},
		"closed-registry": {closed.Listener.Addr().String() + "/acme/net/aws", "cannot be reached"},
	}
	for root, c := range cases {
		m.write(t, "repo/"+root+"/main.tf", `resource "aws_sqs_queue" "own" { name = "own" }`+"\n"+moduleCall("m", c.source))
	}
	problems := m.converts(t, "submit")
	for root, c := range cases {
		wantProblem(t, problems, root, c.says)
		if !strings.Contains(m.files(t, "out")[root+"/cloudformation/template.yaml"], "QueueName: own") {
			t.Errorf("%s has lost its own resource", root)
		}
	}
	output := m.run(t, 3, "submit", "--repo", "repo")
	for _, want := range []string{"busy-git/main.tf:2", "cache: 1 of 7"} {
		if !strings.Contains(output, want) {
			t.Errorf("the second run lacks %q:\n%s", want, output)
		}
	}

	down.Store(false)
	problems = m.converts(t, "submit")
	for _, root := range []string{"busy-git", "busy-archive", "busy-nested"} {
		wantProblem(t, problems, root, "")
	}
}
